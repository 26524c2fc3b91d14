//! The archive of the desktop program, for the system that this runs on.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::licences;
use crate::shell::{cargo, read, remove, root, run, store, target};

/// Where each is in the checkout, and its name in the archive.
const FILES: [(&str, &str); 3] = [
    ("LICENSE-MIT", "LICENSE-MIT"),
    ("LICENSE-APACHE", "LICENSE-APACHE"),
    ("xtask/dist/README.txt", "README.txt"),
];
const LINUX_FILES: [(&str, &str); 2] =
    [("xtask/dist/parlour.desktop", "parlour.desktop"), ("web/page/icon.svg", "parlour.svg")];

pub fn build(site: &Path, quick: bool) -> Result<()> {
    let (profile, built) = if quick { ("dev", "debug") } else { ("release", "release") };
    let build = ["build", "--locked", "--package", "parlour", "--profile", profile];
    run(cargo().args(build).env("PARLOUR_SITE", site))?;

    let platform = read(Command::new("rustc").args(["--print", "host-tuple"]))?;
    let name = format!("parlour-{}-{platform}", env!("CARGO_PKG_VERSION"));
    let (dist, program) = (target().join("dist"), format!("parlour{EXE_SUFFIX}"));
    let folder = dist.join(&name);
    remove(&dist)?;
    store(&folder.join("LICENSES-OTHER.txt"), licences::text(&platform)?)?;
    fs::copy(target().join(built).join(&program), folder.join(program))?;
    let for_linux = LINUX_FILES.into_iter().filter(|_| cfg!(target_os = "linux"));
    for (source, copy) in FILES.into_iter().chain(for_linux) {
        fs::copy(root().join(source), folder.join(copy))?;
    }

    // Windows has a tar of its own that writes zip files, but Git's may come first on the path.
    let (tar, ending) = match std::env::var_os("SystemRoot").filter(|_| cfg!(windows)) {
        Some(windows) => (Path::new(&windows).join("System32/tar.exe"), "zip"),
        None => ("tar".into(), "tar.gz"),
    };
    let archive = format!("{name}.{ending}");
    run(Command::new(tar).current_dir(&dist).args(["-a", "-cf", &archive, &name]))?;
    remove(&folder)?;
    eprintln!("The archive is {}", dist.join(archive).display());
    Ok(())
}
