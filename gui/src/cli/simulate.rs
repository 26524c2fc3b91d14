//! `parlour simulate`

use std::path::PathBuf;
use std::time::Instant;

use parlour_framework::simulate::{Entrant, Report, Results, Simulation};
use parlour_framework::text::{count, quote};
use parlour_framework::{Aim, AnySetup, Catalogue, Info, OptionKind, Record};

use super::output::{self, Fault, Outcome, columns, say};

#[derive(clap::Args)]
pub struct Simulate {
    /// The game's id, as `list` prints it
    game: String,
    /// One bot a player: random, easy, medium, hard, expert, search, a specialist, weights:FILE or exec:COMMAND
    ///
    /// `list` names each game's specialists, such as `cotton`. `search` uses nothing that is particular
    /// to a game. `exec:COMMAND` is a program of your own, started by the shell, that speaks JSON
    /// lines. `weights:FILE` plays by what `train` wrote. A comma within quotes belongs to the command.
    #[arg(long, value_name = "BOT,BOT,...")]
    seats: String,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = super::arguments::at_least_one)]
    games: u64,
    /// Decides every deal and every bot's choices, whatever the number of threads
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// How many games to play at once [default: one a core]
    #[arg(long, value_name = "T")]
    threads: Option<usize>,
    /// Set one of the game's options, which `list` shows. May be repeated
    #[arg(long = "option", value_name = "KEY=VALUE")]
    options: Vec<String>,
    /// Write each game's record into this folder
    #[arg(long, value_name = "DIR")]
    save_dir: Option<PathBuf>,
    /// How long an exec: bot may take over one answer
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = super::arguments::seconds)]
    time_limit: std::time::Duration,
    /// Count a game in which an exec: bot fails as its loss, and go on
    #[arg(long)]
    keep_going: bool,
    /// Stop at a game that is not over after this many moves, and save it
    #[arg(long, value_name = "N", default_value_t = Simulation::MOVE_LIMIT, value_parser = super::arguments::at_least_one)]
    move_limit: u64,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

impl Simulate {
    pub fn run(self, catalogue: &Catalogue) -> Outcome {
        let info = catalogue.entry(&self.game).map_err(Fault::usage)?.info;
        let entrants = entrants(&self.seats, &info)?;
        let setup = self.setup(catalogue, &info, entrants.len())?;
        let mut simulation = Simulation::new(entrants, self.games);
        simulation.seed = self.seed;
        simulation.threads = self.threads.unwrap_or(0);
        simulation.save_dir.clone_from(&self.save_dir);
        simulation.time_limit = self.time_limit;
        simulation.move_limit = self.move_limit;
        simulation.keep_going = self.keep_going;

        let (bar, began) = (output::progress(self.games, "games"), Instant::now());
        let report = setup.typed().simulate(&simulation, &|games| bar.inc(games));
        bar.finish_and_clear();
        let report = report.map_err(Fault::failed)?;
        if self.json {
            return output::json(&report);
        }
        let (games, moves) = (count(report.games, "game"), count(report.moves, "move"));
        let took = duration(began.elapsed().as_secs_f64());
        say(format!("{}: {games} and {moves} in {took}, from seed {}\n", info.name, self.seed))?;
        print(&report)?;
        self.save_dir
            .map_or(Ok(()), |folder| say(format!("The records are in {}", folder.display())))
    }

    fn setup(
        &self,
        catalogue: &Catalogue,
        info: &Info,
        players: usize,
    ) -> Outcome<Box<dyn AnySetup>> {
        let mut record = Record::new(info.id, players);
        let mut files = Vec::new();
        let mut given = Vec::new();
        for typed in &self.options {
            let (key, value) = typed.split_once('=').ok_or_else(|| {
                Fault::Usage(format!("--option takes KEY=VALUE, not {}", quote(typed)))
            })?;
            let option = info.option(key.trim()).map_err(Fault::usage)?;
            if given.contains(&option.key) {
                return Err(Fault::Usage(format!("The option {} is given twice", option.key)));
            }
            given.push(option.key);
            if matches!(option.kind, OptionKind::File { .. }) {
                files.push((option, value));
            } else {
                record.setup.insert(option.key.into(), option.parse(value).map_err(Fault::usage)?);
            }
        }
        // Files come last, because a fault in one is a refused file and not a wrong call.
        let mut setup = catalogue.setup(&record).map_err(Fault::usage)?;
        for (option, path) in files {
            record.setup.insert(option.key.into(), option.parse(path).map_err(Fault::failed)?);
            setup = catalogue
                .setup(&record)
                .map_err(|error| Fault::Failed(format!("{path}: {error}")))?;
        }
        Ok(setup)
    }
}

/// Reads `--seats`, which is cut at each comma that is not within quotes.
fn entrants(seats: &str, info: &Info) -> Outcome<Vec<Entrant>> {
    let mut open = None;
    let cut = |letter: char| {
        if matches!(letter, '"' | '\'') && open.is_none_or(|mark| mark == letter) {
            open = open.xor(Some(letter));
        }
        letter == ',' && open.is_none()
    };
    let entrants =
        seats.split(cut).map(|seat| Entrant::parse_for(seat, info).map_err(Fault::Usage)).collect();
    match open {
        Some(mark) => Err(Fault::Usage(format!("--seats has a {mark} that is never closed"))),
        None => entrants,
    }
}

fn print(report: &Report) -> Outcome {
    let figures = |who: String, results: &Results| {
        let ([low, high], [least, most]) = (results.mean_score_interval, results.win_rate_interval);
        // One game shows nothing of how scores spread.
        let scores =
            if low.is_finite() { format!("({low:.1} to {high:.1})") } else { String::new() };
        let wins = format!("({:.1} to {:.1})", 100.0 * least, 100.0 * most);
        vec![
            who,
            if results.mean_score.is_nan() {
                "-".into()
            } else {
                format!("{:.1}", results.mean_score)
            },
            scores,
            format!("{:.1}%", 100.0 * results.win_rate),
            wins,
        ]
    };
    let mut rows =
        vec![["", "mean score", "", "wins", "", "a move", "longest"].map(String::from).to_vec()];
    rows.extend(report.bots.iter().map(|bot| {
        let times = [bot.seconds_per_move, bot.longest_move_seconds].map(duration);
        figures(bot.bot.clone(), &bot.results).into_iter().chain(times).collect()
    }));
    rows.push(Vec::new());
    rows.extend(
        report
            .seats
            .iter()
            .zip(1..)
            .map(|(results, seat)| figures(format!("seat {seat}"), results)),
    );
    rows.extend(report.dummies.iter().map(|dummy| figures(dummy.name.into(), &dummy.results)));
    say(columns("<><><>>", &rows))?;
    let wins = match report.aim {
        Aim::Teams => "A team's win counts for each of its seats.",
        Aim::Together => "All win or lose together.",
        _ => "A shared win counts as a fraction.",
    };
    say(format!("\nBrackets hold 95% confidence intervals. {wins}"))?;
    print_failures(report)
}

fn print_failures(report: &Report) -> Outcome {
    if report.failed_games == 0 {
        return Ok(());
    }
    say(format!(
        "\nA program failed in {} of {}. Each counts as its loss, and is left out of the scores.",
        report.failed_games,
        count(report.games, "game")
    ))?;
    for bot in &report.bots {
        if let Some(first) = &bot.first_failure {
            say(format!("{} failed in {}. {first}", bot.bot, count(bot.failures, "game")))?;
        }
    }
    Ok(())
}

fn duration(seconds: f64) -> String {
    match seconds {
        ..1e-3 => format!("{:.1} µs", seconds * 1e6),
        ..1.0 => format!("{:.1} ms", seconds * 1e3),
        _ => format!("{seconds:.1} s"),
    }
}
