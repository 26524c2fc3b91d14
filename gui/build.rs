//! Lists the files that the program carries: its languages, and the web build that `PARLOUR_SITE` names.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-env-changed=PARLOUR_SITE");
    let mut entries = String::new();
    if let Some(site) = env::var_os("PARLOUR_SITE").map(PathBuf::from) {
        assert!(
            site.is_absolute() && site.join("index.html").is_file(),
            "PARLOUR_SITE must be the whole path of the folder that `cargo xtask web` wrote"
        );
        println!("cargo::rerun-if-changed={}", site.display());
        list(&site, "", &mut entries)?;
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    fs::write(out.join("site.rs"), format!("&[{entries}]"))?;
    fs::write(out.join("languages.rs"), format!("&[{}]", languages()?))
}

/// A `Folder` of `src/languages/files.rs` for each language.
fn languages() -> io::Result<String> {
    println!("cargo::rerun-if-changed=languages");
    let is_page = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32");
    let bytes = |path: &Path, is_carried: bool| match is_carried {
        true => format!("include_bytes!({path:?})"),
        false => "&[]".to_owned(),
    };
    let mut folders = String::new();
    for (code, folder) in sorted(&env::current_dir()?.join("languages"))? {
        let (name, face) = (folder.join("name.txt"), folder.join("name.otf"));
        let face = bytes(&face, face.exists());
        folders += &format!(
            "Folder {{ code: {code:?}, name: include_str!({name:?}), name_face: {face}, files: &["
        );
        for (name, path) in sorted(&folder)? {
            if name.ends_with(".po") || ["text.otf", "bold.otf"].contains(&name.as_str()) {
                folders += &format!("({name:?}, {}),\n", bytes(&path, !is_page));
            }
        }
        folders += "] },\n";
    }
    Ok(folders)
}

/// What a folder holds, by name, less what a file manager hides in it.
fn sorted(folder: &Path) -> io::Result<BTreeMap<String, PathBuf>> {
    let named = |entry: fs::DirEntry| (entry.file_name().display().to_string(), entry.path());
    let mut entries: BTreeMap<_, _> =
        fs::read_dir(folder)?.map(|entry| entry.map(named)).collect::<io::Result<_>>()?;
    entries.retain(|name, _| !name.starts_with('.'));
    Ok(entries)
}

fn list(folder: &Path, prefix: &str, entries: &mut String) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (path, name) = (entry.path(), format!("{prefix}{}", entry.file_name().display()));
        if path.is_dir() {
            list(&path, &format!("{name}/"), entries)?;
        } else {
            *entries += &format!("({name:?}, include_bytes!({path:?})),\n");
        }
    }
    Ok(())
}
