//! `cargo xtask`: builds the site and the desktop's archive, and keeps the translations in step.

mod dist;
mod languages;
mod licences;
mod shell;
mod site;
mod toolchain;

use anyhow::Result;
use clap::Parser;

use shell::{cargo, run};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
struct Call {
    #[command(subcommand)]
    task: Task,
    /// Build fast, at the cost of size and speed
    #[arg(long, global = true)]
    quick: bool,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Write the static site to target/web
    Web,
    /// Build the site, and start the server with it
    Serve {
        /// Flags for `parlour serve`
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        flags: Vec<String>,
    },
    /// Write this system's archive to target/dist, with the site inside the program
    Dist,
    /// Run clippy on the program as it is compiled for the browser
    Clippy,
    /// Add new messages to the catalogues in gui/languages and drop unused ones, then check them
    Languages {
        /// Only check, and change nothing
        #[arg(long)]
        check: bool,
    },
}

fn main() -> Result<()> {
    let Call { task, quick } = Call::parse();
    match task {
        Task::Web => site::build(quick).map(drop),
        Task::Serve { flags } => {
            let site = site::build(quick)?;
            let profile = if quick { "dev" } else { "release" };
            let program = ["run", "--package", "parlour", "--profile", profile, "--"];
            run(cargo().args(program).args(["serve", "--site"]).arg(site).args(flags))
        }
        Task::Dist => dist::build(&site::build(quick)?, quick),
        Task::Clippy => run(toolchain::wasm("clippy")?.args(["--", "-D", "warnings"])),
        Task::Languages { check } => languages::keep_in_step(check),
    }
}
