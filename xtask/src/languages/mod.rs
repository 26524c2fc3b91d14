//! Keeping the catalogues in `gui/languages` in step with the source.

mod check;
mod extract;
#[cfg(test)]
mod tests;
mod update;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use parlour_framework::language::read_po;
use polib::catalog::Catalog;

use crate::shell::{load, names_in, root};
use check::Letters;

/// The crate whose catalogue has the header that the others copy.
const MAIN: &str = "parlour";

pub fn keep_in_step(only_checks: bool) -> Result<()> {
    let crates = extract::crates(root())?;
    let mut faults = Vec::new();
    for folder in fs::read_dir(root().join("gui/languages"))? {
        let Some(folder) = Some(folder?.path()).filter(|path| path.is_dir()) else { continue };
        let code = folder.file_name().unwrap_or_default().display().to_string();
        let letters = Letters::of(&folder)?;
        let name = String::from_utf8(load(&folder.join("name.txt"))?)?;
        let lacked = Letters::before_choosing(&folder)?.lacked_in(&name);
        faults.extend(lacked.map(|fault| format!("{code}/name.txt: {fault}")));
        let header = read(&folder, MAIN)?.metadata;
        for (domain, messages) in &crates {
            let file = folder.join(format!("{domain}.po"));
            let old = file.exists().then(|| read(&folder, domain)).transpose()?;
            // A game is translated only if its author wishes. Any language has the rest whole.
            let Some(mut catalogue) =
                old.or_else(|| domain.starts_with(MAIN).then(|| Catalog::new(header.clone())))
            else {
                continue;
            };
            if !only_checks {
                catalogue = update::updated(&catalogue, messages);
                polib::po_file::write_to_file(&catalogue, &file)?;
            }
            let found = check::faults(&catalogue, messages, &letters);
            faults.extend(found.iter().map(|fault| format!("{code}/{domain}.po: {fault}")));
        }
        for file in names_in(&folder)? {
            if file.strip_suffix(".po").is_some_and(|domain| !crates.contains_key(domain)) {
                faults.push(format!("{code}/{file}: no crate has that name"));
            }
        }
    }
    faults.iter().for_each(|fault| println!("{fault}"));
    ensure!(faults.is_empty(), "The translations have {} faults", faults.len());
    Ok(())
}

/// An empty file is a catalogue that is yet to be filled.
fn read(folder: &Path, domain: &str) -> Result<Catalog> {
    let file = folder.join(format!("{domain}.po"));
    let place = || file.display().to_string();
    let text = String::from_utf8(load(&file)?).with_context(place)?;
    if text.trim().is_empty() && domain != MAIN {
        return Ok(Catalog::new(read(folder, MAIN)?.metadata));
    }
    read_po(domain, &text).with_context(place)
}
