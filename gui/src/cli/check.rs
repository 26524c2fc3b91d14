//! `parlour check`

use std::path::{Path, PathBuf};

use parlour_framework::Catalogue;
use parlour_framework::kit::{Conformance, Failure, Findings};
use parlour_framework::text::count;
use serde_json::json;

use super::output::{self, Fault, Outcome, say};

#[derive(clap::Args)]
pub struct Check {
    /// The game's id, as `list` prints it
    game: String,
    /// How many games to play at each player count
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = super::arguments::at_least_one)]
    games: u64,
    /// Decides the games
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Where to write the record of a failure
    #[arg(long, value_name = "DIR", default_value = ".")]
    save_dir: PathBuf,
    /// Fail on a warning too
    #[arg(long)]
    strict: bool,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

impl Check {
    pub fn run(self, catalogue: &Catalogue) -> Outcome {
        let entry = catalogue.entry(&self.game).map_err(Fault::usage)?;
        let mut conformance = Conformance::new(self.games);
        (conformance.seed, conformance.strict) = (self.seed, self.strict);
        let spinner = output::spinner(format!("Checking {}", entry.info.name));
        let checked = entry.examine(&conformance);
        spinner.finish_and_clear();

        let (id, name) = (entry.info.id, entry.info.name);
        let failure = match checked {
            Ok(Findings { passed, warnings, .. }) if self.json => {
                let mut line = json!({"game": id, "passed": true, "games": passed.games, "moves": passed.moves});
                if !warnings.is_empty() {
                    line["warnings"] = warnings.into();
                }
                return output::json(&line);
            }
            Ok(Findings { passed, warnings, .. }) => {
                warnings.iter().for_each(|warning| output::complain(format!("warning: {warning}")));
                let (games, moves) = (count(passed.games, "game"), count(passed.moves, "move"));
                return say(format!("{name} passed every check, in {games} and {moves}"));
            }
            Err(failure) => failure,
        };
        // The record is the evidence, so a folder that cannot be written must not lose it.
        let saved =
            save(&failure, &self.save_dir).or_else(|_| save(&failure, &std::env::temp_dir()));
        if self.json {
            let file = saved.as_ref().ok().map(|path| path.to_string_lossy());
            output::json(
                &json!({"game": id, "passed": false, "reason": failure.to_string(), "file": file}),
            )?;
        } else {
            say(format!("{name} failed. {failure}"))?;
            say(match saved {
                Ok(path) => format!("The game is saved as {}", path.display()),
                Err(error) => {
                    format!("The game cannot be saved ({error}):\n{}", failure.record.to_json())
                }
            })?;
        }
        Err(Fault::Reported)
    }
}

fn save(failure: &Failure, folder: &Path) -> std::io::Result<PathBuf> {
    std::fs::create_dir_all(folder)?;
    failure.save_in(folder)
}
