//! `parlour replay`

use std::path::{Path, PathBuf};

use parlour_framework::language::translated;
use parlour_framework::{AnyMatch, Catalogue, Record, RecordError, kit, tr, trc, trn};
use serde_json::{Value, json};

use super::language::Lang;
use super::output::{self, Fault, Outcome, columns, say};
use crate::languages::Languages;

#[derive(clap::Args)]
pub struct Replay {
    /// The records to check
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Check at most the first N moves of each
    #[arg(long, value_name = "N")]
    until: Option<usize>,
    /// Also print what happened, as an onlooker saw it
    #[arg(long, conflicts_with = "json")]
    log: bool,
    /// Print one line of JSON for each file
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    lang: Lang,
}

/// A file's game, and what is doubtful in the file.
pub struct Loaded {
    pub game: Box<dyn AnyMatch>,
    pub warnings: Vec<String>,
}

/// The file's game after its confirmed moves, or at most the first `until`.
pub fn load(
    catalogue: &Catalogue,
    file: &Path,
    until: Option<usize>,
) -> Result<Loaded, RecordError> {
    let record = Record::load(file)?;
    let mut game = catalogue.open(&record, until)?;
    game.take_back_to(game.move_count());
    let mut warnings = catalogue.warnings(&record);
    warnings.extend(record.changed_result(game.as_ref()));
    Ok(Loaded { game, warnings })
}

impl Loaded {
    pub fn warn(&self, file: &Path) {
        for warning in &self.warnings {
            output::complain(tr!("warning: {file}: {warning}", file = file.display(), warning));
        }
    }
}

/// The line of JSON for a refused file.
pub fn refusal(file: &Path, error: &RecordError) -> Value {
    json!({
        "file": file.to_string_lossy(),
        "error": { "move": error.move_number, "reason": error.reason },
    })
}

/// Prints how a game stands as `replay` does, with `source` in place of a file's name.
pub fn print_result(source: &Path, game: Box<dyn AnyMatch>, json: bool) -> Outcome {
    let loaded = Loaded { game, warnings: Vec::new() };
    if json {
        return output::json(&result(source, &loaded));
    }
    Replay { files: Vec::new(), until: None, log: false, json, lang: Lang::default() }
        .print(source, loaded.game.as_ref())
}

impl Replay {
    pub fn run(self, catalogue: &Catalogue, languages: &Languages) -> Outcome {
        let _speaking = self.lang.speak(languages)?;
        let mut outcome = Ok(());
        for file in &self.files {
            let game = load(catalogue, file, self.until).inspect(|loaded| loaded.warn(file));
            match (&game, self.json) {
                (Ok(loaded), true) => output::json(&result(file, loaded)),
                (Ok(loaded), false) => self.print(file, loaded.game.as_ref()),
                (Err(error), true) => output::json(&refusal(file, error)),
                (Err(error), false) => {
                    say(tr!("{file}: refused. {error}", file = file.display(), error))
                }
            }?;
            if game.is_err() {
                outcome = Err(Fault::Reported);
            }
        }
        outcome
    }

    fn print(&self, file: &Path, game: &dyn AnyMatch) -> Outcome {
        let (info, names, standings) = (game.info(), game.names(), game.standings());
        let (file, title, n) = (file.display(), translated(info.name), game.move_count());
        say(match game.to_move(None) {
            Some(seat) => trn!(
                "{file}: {title}, {n} move, {who} to move",
                "{file}: {title}, {n} moves, {who} to move",
                n,
                file,
                title,
                who = names[seat.index()]
            ),
            None => trn!(
                "{file}: {title}, {n} move, finished. {outcome}",
                "{file}: {title}, {n} moves, finished. {outcome}",
                n,
                file,
                title,
                outcome = crate::outcome::headline(game)
            ),
        })?;
        if self.log {
            for line in game.log(None, None) {
                say(format!("  {:>4}  {}", line.move_number, line.text))?;
            }
        }
        let mut heading = [
            trc!("column", "seat"),
            trc!("column", "player"),
            trc!("column", "rank"),
            trc!("column", "score"),
        ]
        .map(String::from)
        .to_vec();
        let figures = standings.iter().take(1).flat_map(|standing| &standing.figures);
        heading.extend(figures.map(|(name, _)| translated(name).replace('_', " ")));
        let rows = standings.iter().zip(names).zip(1..).map(|((standing, name), seat)| {
            let rank = standing.rank.map_or("-".into(), |rank| rank.to_string());
            let mut row = vec![format!("{seat}"), name, rank, standing.score.to_string()];
            row.extend(standing.figures.iter().map(|(_, figure)| figure.to_string()));
            row
        });
        let dummies = game.dummies().into_iter().map(|dummy| {
            let rank = dummy.rank.map_or("-".into(), |rank| rank.to_string());
            vec!["-".into(), translated(&dummy.name).into(), rank, dummy.score.to_string()]
        });
        say(columns("><", &std::iter::once(heading).chain(rows).chain(dummies).collect::<Vec<_>>()))
    }
}

fn result(file: &Path, loaded: &Loaded) -> Value {
    let mut line = kit::outcome(loaded.game.as_ref());
    if let Some(keys) = line.as_object_mut() {
        keys.shift_insert(0, "file".into(), file.to_string_lossy().into());
        if !loaded.warnings.is_empty() {
            keys.insert("warnings".into(), json!(loaded.warnings));
        }
    }
    line
}
