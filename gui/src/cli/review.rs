//! `parlour review`

use std::path::PathBuf;

use parlour_framework::bots::Stop;
use parlour_framework::review::{self, Verdict};
use parlour_framework::text::count;
use parlour_framework::{AnyMatch, Catalogue};

use super::output::{self, Fault, Outcome, say};
use super::replay::{load, refusal};

#[derive(clap::Args)]
pub struct Review {
    /// The record, finished or not
    file: PathBuf,
    /// Print every move's verdict as one line of JSON
    #[arg(long)]
    json: bool,
}

impl Review {
    pub fn run(self, catalogue: &Catalogue) -> Outcome {
        let game = match load(catalogue, &self.file, None) {
            Ok(loaded) => {
                loaded.warn(&self.file);
                loaded.game
            }
            Err(error) if self.json => {
                return output::json(&refusal(&self.file, &error)).and(Err(Fault::Reported));
            }
            Err(error) => return Err(Fault::Failed(format!("{}: {error}", self.file.display()))),
        };
        let bar = output::progress(game.move_count() as u64, "moves");
        let review = review::Review::of(game.as_ref());
        let review = if self.json { review.with_lines() } else { review };
        let verdicts = review.run(&Stop::default(), &|_| bar.inc(1));
        bar.finish_and_clear();
        if self.json {
            return output::json(&serde_json::json!({ "moves": verdicts }));
        }
        print(game.as_ref(), &verdicts)
    }
}

fn print(game: &dyn AnyMatch, verdicts: &[Verdict]) -> Outcome {
    let info = game.info();
    say(format!(
        "{}, {}. Losses are a bot's estimates, in {}.",
        info.name,
        count(verdicts.len(), "move"),
        info.unit
    ))?;
    for (seat, name) in game.names().iter().enumerate() {
        let mut own: Vec<&Verdict> =
            verdicts.iter().filter(|verdict| verdict.seat.index() == seat).collect();
        if own.is_empty() {
            say(format!("\n{name} has not moved"))?;
            continue;
        }
        let mean = own.iter().map(|verdict| verdict.loss).sum::<f64>() / own.len() as f64;
        say(format!("\n{name} lost {mean:.2} a move over {}", count(own.len(), "move")))?;
        own.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        for verdict in own.iter().take(3).filter(|verdict| verdict.loss > 0.0) {
            say(format!("  Move {} lost {:.1}", verdict.move_number, verdict.loss))?;
            say(format!("    played  {}", verdict.played))?;
            say(format!("    better  {}", verdict.best))?;
            say(format!("    {}", verdict.why))?;
        }
    }
    Ok(())
}
