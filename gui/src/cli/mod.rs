//! The command line, as `docs/commands.md` describes it.

mod arguments;
mod check;
mod games;
mod join;
mod language;
mod new_game;
mod opponent;
mod output;
mod replay;
mod review;
mod serve;
mod simulate;
mod train;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use parlour_framework::text::series;

use crate::net::Link;
use crate::{Parlour, WindowError};
use opponent::Opponent;
use output::{Fault, Outcome};

/// Card-and-board games on the desktop, with friends or bots.
///
/// With no command, opens the launcher. Only that and `open` need a display.
#[derive(Parser)]
#[command(version, after_help = AFTER_HELP)]
struct Call {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    opponent: Opponent,
}

const AFTER_HELP: &str = "Examples:
  parlour list
  parlour simulate GAME --seats hard,easy,easy,easy --games 20 --save-dir games
  parlour replay game.json
  parlour open game.json --until 30
  parlour --bot \"exec:python3 bot.py\"

Exit status: 0 for success, 1 for a refused file or a failed check, 2 for a wrong call.";

#[derive(clap::Subcommand)]
enum Command {
    /// Open a record at its table, or join an online table by its link
    Open {
        /// The record, or the link
        file: PathBuf,
        /// Open it after at most the first N moves
        #[arg(long, value_name = "N")]
        until: Option<usize>,
        #[command(flatten)]
        opponent: Opponent,
    },
    /// Check every move of records, and print how each game stands
    Replay(replay::Replay),
    /// Judge each move of a record, and print each player's costliest
    Review(review::Review),
    /// Play games between bots, moving them round the seats, and print how they did
    Simulate(simulate::Simulate),
    /// Learn a game by self-play, and write weights that a bot can play by
    Train(train::Train),
    /// Take a seat at an online table, and play it with a bot to the end
    Join(join::Join),
    /// Keep tables for distant players, until stopped
    Serve(serve::Serve),
    /// Print the games, with their options and bots
    List(games::List),
    /// Print a file to start from, for an option that takes one, such as a map
    Template(games::Template),
    /// Play a game at random, checking that its rules keep the framework's promises
    Check(check::Check),
    /// Add a small working game to Parlour's source, to make into your own
    NewGame(new_game::NewGame),
}

impl Parlour {
    /// Does what the command line asks with these games, and gives the exit status. It is all that
    /// a `main` needs:
    ///
    /// ```no_run
    /// # use hearts as my_game;
    /// fn main() -> std::process::ExitCode {
    ///     parlour::Parlour::new().game(my_game::ENTRY).run()
    /// }
    /// ```
    #[must_use]
    pub fn run(self) -> ExitCode {
        let call = match Call::try_parse() {
            Ok(call) => call,
            Err(message) => return output::usage(&message),
        };
        let catalogue = self.catalogue();
        let outcome = match call.command {
            None => call.opponent.offer_in(self).show(None, None),
            Some(Command::Open { file, until, opponent }) => {
                let parlour = opponent.offer_in(call.opponent.offer_in(self));
                match as_link(&file) {
                    Some(link) => parlour.join(link),
                    None => parlour.show(Some(&file), until),
                }
            }
            Some(_) if call.opponent.is_named() => Err(Fault::usage(
                "--bot before a command is for the window, and goes only with `open`",
            )),
            Some(Command::Replay(command)) => command.run(&catalogue, &self.languages),
            Some(Command::Review(command)) => command.run(&catalogue, &self.languages),
            Some(Command::Simulate(command)) => command.run(&catalogue),
            Some(Command::Train(command)) => command.run(&catalogue),
            Some(Command::Join(command)) => command.run(&catalogue),
            Some(Command::Serve(command)) => command.run(&catalogue),
            Some(Command::List(command)) => command.run(&catalogue),
            Some(Command::Template(command)) => command.run(&catalogue),
            Some(Command::Check(command)) => command.run(&catalogue),
            Some(Command::NewGame(command)) => command.run(&catalogue),
        };
        outcome.map_or_else(|fault| fault.report(), |()| ExitCode::SUCCESS)
    }

    fn join(&self, link: &str) -> Outcome {
        link.parse::<Link>().map_err(Fault::usage)?;
        self.open_window_at(link).map_err(no_window)
    }

    fn show(&self, file: Option<&Path>, until: Option<usize>) -> Outcome {
        // The window shows a refusal too, and offers what can be saved of the game.
        let refused = file.and_then(|file| {
            let error = replay::load(&self.catalogue(), file, until).err()?;
            Some(Fault::Failed(format!("{}: {error}", file.display())).report())
        });
        self.open_window(file, until).map_err(no_window)?;
        refused.map_or(Ok(()), |_| Err(Fault::Reported))
    }
}

/// The argument of `open`, if it is no file and is meant as a link.
fn as_link(file: &Path) -> Option<&str> {
    let is_link = |text: &&str| {
        text.contains("://") || (file.extension().is_none() && text.parse::<Link>().is_ok())
    };
    file.to_str().filter(|_| !file.exists()).filter(is_link)
}

fn no_window(error: WindowError) -> Fault {
    let named = match (&error, crate::display::variables()) {
        (WindowError::NoDisplay, variables) if !variables.is_empty() => format!(
            ": none answers at {}. Run Parlour from your desktop, or correct that",
            series(variables, "or")
        ),
        _ => String::new(),
    };
    Fault::Failed(format!(
        "{error}{named}\nThese commands need no window: replay, review, simulate, train, serve, join, \
         list, template, check and new-game. See --help"
    ))
}
