//! The static site. All but its few fixed files are in a folder that is named by their contents, so
//! they can be cached for ever, and two versions never mix.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use wasm_bindgen_cli_support::Bindgen;

use crate::licences;
use crate::shell::{load, names_in, remove, root, run, store, target};
use crate::toolchain::{self, WASM};

const MODULE: &str = "parlour_bg.wasm";

type Files = BTreeMap<String, Vec<u8>>;

/// Gives the site's folder.
pub fn build(quick: bool) -> Result<PathBuf> {
    let mut app = compile(quick)?;
    let page = root().join("web/page");
    add_folder(&mut app, &page.join("app"), "", |name| !name.ends_with(".d.ts"))?;
    add_folder(&mut app, &root().join("gui/assets/fonts"), "fonts/", |name| {
        name.ends_with("-Subset.ttf") || name == "DejaVuSans.ttf"
    })?;
    for language in std::fs::read_dir(root().join("gui/languages"))? {
        let language = language?;
        let prefix = format!("languages/{}/", language.file_name().display());
        if language.path().is_dir() {
            add_folder(&mut app, &language.path(), &prefix, |name| !name.starts_with("name."))?;
        }
    }
    let weights = add_weights(&mut app)?;
    let mut files = Files::new();
    add_folder(&mut files, &page, "", |_| true)?;
    files.insert("licences.txt".into(), licences::text(WASM)?.into());

    let mut hasher = DefaultHasher::new();
    (&app, &files).hash(&mut hasher);
    let version = format!("{:016x}", hasher.finish());
    let is_for_all = |name: &&str| !name.starts_with("fonts/") && !name.starts_with("languages/");
    let offline: Vec<&str> = app.keys().map(String::as_str).filter(is_for_all).collect();
    let blanks = [
        ("{{version}}", version.clone()),
        ("{{module bytes}}", app[MODULE].len().to_string()),
        ("{{weights}}", weights.join(" ")),
        ("{{offline files}}", offline.join(" ")),
    ];
    for name in ["index.html", "service-worker.js"] {
        let text = String::from_utf8_lossy(&files[name]).into_owned();
        let text = blanks.iter().fold(text, |text, (blank, value)| text.replace(blank, value));
        files.insert(name.into(), text.into());
    }
    files.extend(app.into_iter().map(|(name, bytes)| (format!("app/{version}/{name}"), bytes)));

    let site = target().join("web");
    remove(&site)?;
    for (name, bytes) in &files {
        store(&site.join(name), bytes)?;
        if name.starts_with("app/") {
            store_compressed(&site, name, bytes, quick)?;
        }
    }
    eprintln!("The site is in {}", site.display());
    Ok(site)
}

/// Adds the files in each game's folder `weights`, which its bots fetch, and gives their names.
fn add_weights(app: &mut Files) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for game in std::fs::read_dir(root().join("games"))? {
        let folder = game?.path().join("weights");
        for file in if folder.is_dir() { names_in(&folder)? } else { Vec::new() } {
            let Some(name) = file.strip_suffix(".weights") else { continue };
            app.insert(format!("weights/{name}.bin"), load(&folder.join(&file))?);
            names.push(name.to_owned());
        }
    }
    names.sort();
    Ok(names)
}

/// The module, and the script that loads it.
fn compile(quick: bool) -> Result<Files> {
    let profile = if quick { "web-quick" } else { "web-release" };
    run(toolchain::wasm("build")?.args(["--profile", profile]))?;
    let built = target().join(WASM).join(profile);
    let bound = built.join("bound");
    remove(&bound)?;
    Bindgen::new()
        .input_path(built.join("parlour.wasm"))
        .web(true)?
        .omit_default_module_path(true)
        .remove_name_section(!quick)
        .generate(&bound)?;
    let mut files = Files::new();
    add_folder(&mut files, &bound, "", |_| true)?;
    Ok(files)
}

fn add_folder(
    files: &mut Files,
    folder: &Path,
    prefix: &str,
    takes: fn(&str) -> bool,
) -> Result<()> {
    for name in names_in(folder)?.into_iter().filter(|name| takes(name)) {
        files.insert(format!("{prefix}{name}"), load(&folder.join(name))?);
    }
    Ok(())
}

/// Browsers ask for brotli only over https and on localhost, so there is gzip as well.
fn store_compressed(site: &Path, name: &str, bytes: &[u8], quick: bool) -> Result<()> {
    let level = if quick { Compression::fast() } else { Compression::best() };
    let mut gzip = GzEncoder::new(Vec::new(), level);
    gzip.write_all(bytes)?;
    store(&site.join(format!("{name}.gz")), gzip.finish()?)?;
    if !quick {
        let mut brotli = brotli::CompressorWriter::new(Vec::new(), 1 << 16, 11, 24);
        brotli.write_all(bytes)?;
        store(&site.join(format!("{name}.br")), brotli.into_inner())?;
    }
    Ok(())
}
