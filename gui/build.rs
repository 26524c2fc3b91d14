//! Lists the files of the web build that `PARLOUR_SITE` names, for the program to carry.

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
    fs::write(out.join("site.rs"), format!("&[{entries}]"))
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
