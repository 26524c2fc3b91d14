//! `parlour join`

use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::sync_channel;
use std::time::Duration;

use indicatif::ProgressBar;
use parlour_framework::online::DistantBot;
use parlour_framework::simulate::Entrant;
use parlour_framework::text::{count, quote};
use parlour_framework::{Catalogue, Entry, Record, Seat};
use parlour_server::protocol::{self, ErrorCode, Sight, Status, Submission};

use super::output::{self, Fault, Outcome};
use crate::net::{Client, Connection, Link, NetError, Secret, State, Verdict, persist};

/// How long a server that has never answered is tried. After that it is tried for ever.
const FIRST_CONTACT: Duration = Duration::from_secs(4);

#[derive(clap::Args)]
pub struct Join {
    /// The link of a table, or of one seat at it
    link: String,
    /// Who plays: random, easy, medium, hard, expert, search, a specialist that `list` names, weights:FILE or exec:COMMAND
    #[arg(long)]
    bot: String,
    /// The name that the other players see [default: the bot's]
    #[arg(long)]
    name: Option<String>,
    /// How long an exec: bot may take over one answer
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = super::arguments::seconds)]
    time_limit: Duration,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

impl Join {
    pub fn run(self, catalogue: &Catalogue) -> Outcome {
        // Which bots there are depends on the table's game, but a name that no game has is a
        // wrong call even if the server is down.
        let fits = |entry: &Entry| Entrant::parse_for(&self.bot, &entry.info).is_ok();
        let unknown = self.bot.parse::<Entrant>().is_err() && !catalogue.entries().iter().any(fits);
        let Link::Table { origin, table, seat_key } = self.link.parse().map_err(Fault::usage)?
        else {
            return Err(Fault::usage("That link carries a player's identity, and names no table"));
        };
        // The seat's key stays out of everything that is printed.
        let link = Link::to_table(&origin, &table).to_string();
        let failed = |error: NetError| Fault::Failed(format!("{link}: {error}"));

        // The bot starts first, so that a game which cannot be played here takes nobody's seat.
        let onlooker = Client::new(origin, None);
        let sight = persist(FIRST_CONTACT, || onlooker.sight(&table));
        let sight = sight.map_err(|error| match unknown {
            true => Fault::Usage(format!("There is no bot {}. See `list`", quote(&self.bot))),
            false => failed(error),
        })?;
        let mut record = Record::new("", 0);
        record.setup = sight.setup;
        let entry = catalogue.entry(record.game()).map_err(Fault::failed)?;
        let entrant = Entrant::parse_for(&self.bot, &entry.info).map_err(Fault::Usage)?;
        let bot = entry.distant_bot(&record, &entrant, self.time_limit).map_err(Fault::failed)?;

        let name = self.name.unwrap_or_else(|| match entrant {
            Entrant::Bot(kind) => format!("{} bot", entry.info.bot_name(kind)),
            _ => "program".into(),
        });
        let client = persist(Duration::MAX, || onlooker.register(&name)).map_err(failed)?;
        take_seat(&client, &table, seat_key, entry.info.rules_version).map_err(failed)?;

        let spinner = output::spinner("Connecting".into());
        let played = SeatedBot::new(&client, &table, bot).play_to_the_end(&spinner);
        spinner.finish_and_clear();
        played.map_err(|cause| Fault::Failed(format!("{link}: {cause}")))?;

        let record = persist(Duration::MAX, || client.record(&table)).map_err(failed)?;
        let game = catalogue.open(&record, None).map_err(Fault::failed)?;
        super::replay::print_result(Path::new(&link), game, self.json)
    }
}

fn take_seat(
    client: &Client,
    table: &str,
    key: Option<Secret>,
    rules_version: u32,
) -> Result<(), NetError> {
    let mut join = protocol::Join::default();
    join.key = key.map(|key| key.expose().to_owned());
    join.rules_version = Some(rules_version);
    let Err(refusal) = persist(Duration::MAX, || client.join(table, &join)) else { return Ok(()) };
    // A key works once, so it is refused on a second try even if only the first answer was lost.
    let sight = persist(Duration::MAX, || client.sight(table))?;
    sight.seat.map(drop).ok_or(refusal)
}

/// Why a bot left its seat before the end.
#[derive(Debug, thiserror::Error)]
enum Quit {
    #[error(transparent)]
    Net(#[from] NetError),
    #[error(transparent)]
    Bot(#[from] parlour_framework::bots::BotError),
    #[error("The table's maker has taken the seat away")]
    Unseated,
    #[error("The server refused the move \"{0}\": {1}")]
    Refused(String, NetError),
}

struct SeatedBot<'a> {
    client: &'a Client,
    table: &'a str,
    bot: DistantBot,
    /// The revision that the submission under way was chosen from.
    sending: Option<u64>,
    /// The revision at which the seat was last asked back from a stand-in.
    asked_back: Option<u64>,
}

impl<'a> SeatedBot<'a> {
    fn new(client: &'a Client, table: &'a str, bot: DistantBot) -> Self {
        Self { client, table, bot, sending: None, asked_back: None }
    }

    fn play_to_the_end(&mut self, spinner: &ProgressBar) -> Result<(), Quit> {
        let (wake, woken) = sync_channel(1);
        // A full channel means that a wake-up is waiting already.
        let connection = Connection::open(self.client, self.table, move || {
            let _ = wake.try_send(());
        });
        let mut latest: Option<Arc<Sight>> = None;
        while woken.recv().is_ok() {
            let news = connection.poll();
            if let State::Closed(error) = news.state {
                return Err(error.into());
            }
            latest = news.sight.or(latest);
            spinner.set_message(progress(latest.as_deref(), &news.state));
            let Some(sight) = &latest else { continue };
            if sight.status == Status::Finished {
                break;
            }
            for verdict in news.verdicts {
                self.hear(verdict, sight)?;
            }
            self.act(sight, &connection)?;
        }
        Ok(self.bot.finish()?)
    }

    fn hear(&mut self, verdict: Verdict, sight: &Sight) -> Result<(), Quit> {
        let chosen_from = self.sending.take();
        let Verdict::Refused(submission, error) = verdict else { return Ok(()) };
        // The table moved on first, as when the clock ran out and a stand-in played.
        let overtaken = matches!(error.code(), Some(ErrorCode::Stale | ErrorCode::Forbidden))
            && chosen_from != Some(sight.revision);
        if overtaken { Ok(()) } else { Err(Quit::Refused(submission.moves.join("; "), error)) }
    }

    fn act(&mut self, sight: &Sight, connection: &Connection) -> Result<(), Quit> {
        let number = sight.seat.filter(|number| (1..=Seat::MAX).contains(number));
        let number = number.ok_or(Quit::Unseated)?;
        if sight.seats.get(number - 1).is_some_and(|seat| seat.stand_in.is_some()) {
            if self.asked_back.replace(sight.revision) != Some(sight.revision) {
                // If it is refused, the stand-in plays on, and the socket says so either way.
                let _ = persist(Duration::MAX, || self.client.come_back(self.table));
            }
        } else if self.sending.is_none() && sight.deciding.contains(&number) {
            let line = self.bot.choose(Seat::new(number - 1), &sight.view)?;
            self.sending = Some(sight.revision);
            connection.submit(Submission::new(sight.moves, vec![line]));
        }
        Ok(())
    }
}

fn progress(sight: Option<&Sight>, state: &State) -> String {
    match (sight, state) {
        (_, State::Offline(_)) => "Reconnecting".into(),
        (None, _) => "Connecting".into(),
        (Some(sight), _) if sight.status == Status::Waiting => "Waiting for the others".into(),
        (Some(sight), _) => format!("Playing, {} made", count(sight.moves, "move")),
    }
}
