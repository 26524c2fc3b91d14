//! `parlour train`

use std::path::PathBuf;
use std::sync::OnceLock;
use std::time::Duration;

use parlour_framework::bots::{BotKind, Stop};
use parlour_framework::learn::{Measure, Training, Update};
use parlour_framework::text::count;
use parlour_framework::{Catalogue, Record};

use super::arguments::at_least_one;
use super::output::{self, Fault, Outcome, say};

/// The progress bar has this many steps.
const STEPS: u64 = 1_000;

#[derive(clap::Args)]
pub struct Train {
    /// The game's id, as `list` prints it
    game: String,
    /// How long to train, by the clock
    #[arg(long, value_name = "N", value_parser = minutes, required_unless_present = "games")]
    minutes: Option<Duration>,
    /// How many games to learn from. Without --minutes, a seed then gives the same weights anywhere
    #[arg(long, value_name = "N", value_parser = at_least_one)]
    games: Option<u64>,
    /// The file of weights. If it is there, training goes on from it [default: GAME.weights]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Learn only this player count
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// Measure strength against these bots [default: ones that answer quickly]
    #[arg(long, value_name = "BOT,BOT,...", value_delimiter = ',')]
    against: Vec<BotKind>,
    /// Learn to beat these weights, which take all the other seats
    #[arg(long, value_name = "FILE")]
    exploit: Option<PathBuf>,
    /// Read the game's view, even if the game has inputs of its own
    #[arg(long)]
    default_inputs: bool,
    /// Decides the first weights, the deals and what is explored
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// How many cores to use [default: all]
    #[arg(long, value_name = "T")]
    threads: Option<usize>,
    /// Print each point of the curve as a line of JSON
    #[arg(long)]
    json: bool,
}

fn minutes(text: &str) -> Result<Duration, &'static str> {
    let time = |minutes: f64| Duration::try_from_secs_f64(60.0 * minutes).ok();
    let time = text.parse().ok().and_then(time).filter(|time| !time.is_zero());
    time.ok_or("it must be a number of minutes above 0")
}

impl Train {
    pub fn run(self, catalogue: &Catalogue) -> Outcome {
        let entry = catalogue.entry(&self.game).map_err(Fault::usage)?;
        let id = entry.info.id;
        if let Some(players) = self.players {
            catalogue.setup(&Record::new(id, players)).map_err(Fault::usage)?;
        }
        let file = self.out.unwrap_or_else(|| format!("{id}.weights").into());
        let mut training = Training::new(&file, Duration::ZERO);
        (training.time, training.games) = (self.minutes, self.games);
        (training.seed, training.threads) = (self.seed, self.threads.unwrap_or(0));
        (training.players, training.default_inputs) = (self.players, self.default_inputs);
        (training.against, training.exploit) = (self.against, self.exploit);
        stop_on_ctrl_c(training.stop.clone()).map_err(Fault::failed)?;

        let (bar, unwritten) = (output::share_done(STEPS), OnceLock::new());
        let print = |update: Update| match update {
            Update::Progress { done, games } => {
                bar.set_position((done * STEPS as f32) as u64);
                bar.set_message(count(games, "game"));
                Ok(())
            }
            Update::Measured(measure) if self.json => bar.suspend(|| output::json(&measure)),
            Update::Measured(measure) => bar.suspend(|| say(point(&measure))),
            Update::Resumed(games) if !self.json => bar.suspend(|| {
                say(format!("Going on from {}, after {}", file.display(), count(games, "game")))
            }),
            _ => Ok(()),
        };
        let tell = |update: Update| drop(print(update).map_err(|fault| unwritten.set(fault)));
        let games = entry.train(&training, &tell);
        bar.finish_and_clear();
        let games = count(games.map_err(Fault::failed)?, "game");
        if !self.json {
            let file = file.display();
            let how = if training.stop.is_requested() { "Stopped. " } else { "" };
            say(format!(
                "\n{how}{file} has learned from {games}. The same command trains it further.\n\
                 To seat it in `simulate`, name it as weights:{file}"
            ))?;
        }
        unwritten.into_inner().map_or(Ok(()), Err)
    }
}

/// Has Ctrl-C end the training and not the process, so that the last round is saved too.
fn stop_on_ctrl_c(stop: Stop) -> std::io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
    std::thread::Builder::new().spawn(move || {
        if runtime.block_on(tokio::signal::ctrl_c()).is_ok() {
            stop.request();
        }
    })?;
    Ok(())
}

/// A line for each opponent, with a bar as long as the share of wins.
fn point(measure: &Measure) -> String {
    let seconds = measure.seconds as u64;
    let mut when = format!("{:>3}:{:02} {:>9} games", seconds / 60, seconds % 60, measure.games);
    let lines = measure.strengths.iter().map(|strength| {
        let (wins, error) = (100.0 * strength.win_rate, 100.0 * strength.win_rate_error);
        format!(
            "{:22}  against {:<9} {:·<20} {wins:>5.1}% ± {error:<4.1} mean score {:.1}",
            std::mem::take(&mut when),
            strength.against,
            "█".repeat((wins / 5.0).round() as usize),
            strength.mean_score
        )
    });
    parlour_framework::text::join(lines, "\n")
}
