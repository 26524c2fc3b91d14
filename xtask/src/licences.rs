//! The licences of all that is in the program.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::shell::{cargo, load, names_in, read, root};

const DATA: &str = "Map outlines are from Natural Earth (public domain), and city positions from \
                    GeoNames (CC BY 4.0).";

/// Ours, the typefaces', and those of the crates that are compiled for `platform`. A text that
/// several crates share is given once.
pub fn text(platform: &str) -> Result<String> {
    let mut out = format!("Parlour is under MIT or Apache-2.0, at your choice.\n{DATA}\n");
    let mut holders: BTreeMap<String, Vec<String>> = BTreeMap::new();
    let mut add = |holder: &str, folder: &Path| -> Result<()> {
        for name in names_in(folder)?.into_iter().filter(|name| is_licence(name)) {
            let text = String::from_utf8_lossy(&load(&folder.join(&name))?).trim().to_owned();
            holders.entry(text).or_default().push(format!("{holder}: {name}"));
        }
        Ok(())
    };
    add("Parlour", root())?;
    add("Typefaces", &root().join("gui/assets/fonts"))?;

    let tree =
        ["tree", "--locked", "--package", "parlour", "--edges", "normal", "--prefix", "none"];
    let used = read(cargo().args(tree).args(["--target", platform]))?;
    let metadata = ["metadata", "--locked", "--format-version", "1", "--filter-platform", platform];
    let metadata: Value = serde_json::from_str(&read(cargo().args(metadata))?)?;
    out += "\nIt is built with these crates:\n\n";
    for package in metadata["packages"].as_array().context("cargo lists no packages")? {
        let field = |key: &str| package[key].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if !package["source"].is_null() && used.lines().any(|line| line.starts_with(&name)) {
            out += &format!("{name}, {}, {}\n", field("license"), field("repository"));
            let folder = Path::new(field("manifest_path")).with_file_name("");
            add(&name, &folder)?;
            // egui's typefaces have licences of their own.
            if folder.join("fonts").is_dir() {
                add(&name, &folder.join("fonts"))?;
            }
        }
    }
    for (text, holders) in holders {
        out += &format!("\n{}\n{}\n\n{text}\n", "=".repeat(80), holders.join("\n"));
    }
    Ok(out)
}

fn is_licence(file: &str) -> bool {
    let words = ["licen", "copying", "copyright", "notice", "ofl.", "ufl.", "hack-regular.txt"];
    words.iter().any(|word| file.to_lowercase().contains(word))
}
