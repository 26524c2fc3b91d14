//! `parlour list` and `parlour template`

use parlour_framework::bots::{BotKind, Specialist};
use parlour_framework::text::{join, series};
use parlour_framework::{Catalogue, Entry, OptionKind, OptionSpec};
use serde_json::json;

use super::output::{self, Fault, Outcome, columns, say};

#[derive(clap::Args)]
pub struct List {
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

impl List {
    pub fn run(self, catalogue: &Catalogue) -> Outcome {
        if self.json {
            let game = |Entry { info, .. }: &Entry| {
                json!({
                    "id": info.id,
                    "name": info.name,
                    "min_players": info.min_players,
                    "max_players": info.max_players,
                })
            };
            return output::json(&catalogue.entries().iter().map(game).collect::<Vec<_>>());
        }
        say(join(catalogue.entries().iter().map(describe), "\n\n"))?;
        let common = BotKind::ALL.into_iter().filter(|kind| kind.specialist().is_none());
        say(format!("\nEvery game has the bots {}.", series(common, "and")))
    }
}

fn describe(entry: &Entry) -> String {
    let (info, defaults) = (entry.info, entry.default_options());
    let players = match (info.min_players, info.max_players) {
        (min, max) if min == max => min.to_string(),
        (min, max) => format!("{min} to {max}"),
    };
    let option = |option: &OptionSpec| {
        let values = match option.kind {
            OptionKind::Switch => "true|false".into(),
            OptionKind::Choice(choices) => join(choices.iter().map(|(word, _)| word), "|"),
            OptionKind::Number(min, max) => format!("{min}..{max}"),
            _ => "FILE".into(),
        };
        let default =
            defaults.get(option.key).map(|value| format!(", default {value}").replace('"', ""));
        vec![
            format!("{}={values}", option.key),
            format!("{}{}", option.label, default.unwrap_or_default()),
        ]
    };
    let specialist = |bot: &Specialist| {
        vec![format!("bot {}", bot.name.to_lowercase()), bot.description.to_owned()]
    };
    let rows = info.options.iter().map(option).chain(info.specialists.iter().map(specialist));
    let rows = columns("<<", &rows.collect::<Vec<_>>());
    format!("{}: {}, for {players} players\n{rows}", info.id, info.name).trim_end().into()
}

#[derive(clap::Args)]
pub struct Template {
    /// The game's id, as `list` prints it
    game: String,
    /// The option that takes the file. Not needed if the game has only one
    option: Option<String>,
}

impl Template {
    pub fn run(self, catalogue: &Catalogue) -> Outcome {
        let info = catalogue.entry(&self.game).map_err(Fault::usage)?.info;
        let options = match &self.option {
            Some(key) => std::slice::from_ref(info.option(key).map_err(Fault::usage)?),
            None => info.options,
        };
        let template = |option: &OptionSpec| match option.kind {
            OptionKind::File { template, .. } => Some((option.key, template)),
            _ => None,
        };
        match (&options.iter().filter_map(template).collect::<Vec<_>>()[..], self.option) {
            ([(_, template)], _) => output::write(template),
            ([], Some(key)) => Err(Fault::Usage(format!("The option {key} does not take a file"))),
            ([], None) => {
                Err(Fault::Usage(format!("{} has no option that takes a file", info.name)))
            }
            (several, _) => {
                let keys = series(several.iter().map(|(key, _)| key), "or");
                Err(Fault::Usage(format!("Name the option after the game: {keys}")))
            }
        }
    }
}
