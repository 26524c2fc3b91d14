//! `parlour review`

use std::path::PathBuf;

use parlour_framework::bots::Stop;
use parlour_framework::language::{decimal, translated};
use parlour_framework::review::{self, Verdict};
use parlour_framework::{AnyMatch, Catalogue, tr, trn};

use super::language::Lang;
use super::output::{self, Fault, Outcome, say};
use super::replay::{load, refusal};
use crate::languages::Languages;

#[derive(clap::Args)]
pub struct Review {
    /// The record, finished or not
    file: PathBuf,
    /// Print every move's verdict as one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    lang: Lang,
}

impl Review {
    pub fn run(self, catalogue: &Catalogue, languages: &Languages) -> Outcome {
        let _speaking = self.lang.speak(languages)?;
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
    say(trn!(
        "{title}, {n} move. Losses are a bot's estimates, in {unit}.",
        "{title}, {n} moves. Losses are a bot's estimates, in {unit}.",
        n = verdicts.len(),
        title = translated(info.name),
        unit = translated(info.unit)
    ))?;
    for (seat, name) in game.names().iter().enumerate() {
        let mut own: Vec<&Verdict> =
            verdicts.iter().filter(|verdict| verdict.seat.index() == seat).collect();
        say("")?;
        if own.is_empty() {
            say(tr!("{name} has not moved", name))?;
            continue;
        }
        let mean = own.iter().map(|verdict| verdict.loss).sum::<f64>() / own.len() as f64;
        say(trn!(
            "{name} lost {loss} a move over {n} move",
            "{name} lost {loss} a move over {n} moves",
            n = own.len(),
            name,
            loss = decimal(mean, 2)
        ))?;
        own.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        for verdict in own.iter().take(3).filter(|verdict| verdict.loss > 0.0) {
            let (number, loss) = (verdict.move_number, decimal(verdict.loss, 1));
            say(format!("  {}", tr!("Move {number} lost {loss}", number, loss)))?;
            let played = tr!("played  {notation}", notation = verdict.played);
            let better = tr!("better  {notation}", notation = verdict.best);
            for line in [&played, &better, &verdict.why] {
                say(format!("    {line}"))?;
            }
        }
    }
    Ok(())
}
