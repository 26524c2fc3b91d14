//! Slow work, as plain data that can be sent to a thread or a web worker.

use parlour_framework::bots::{BotKind, Stop};
use parlour_framework::client::{Snapshot, Source};
use parlour_framework::language::{Language, clauses, uncapitalised};
use parlour_framework::review::{Hint, Position, Review, Verdict};
use parlour_framework::text::capitalised;
use parlour_framework::{AnyMatch, Catalogue, Player, Record, RecordError, Seat, Seats, tr, trn};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::outcome::{headline, unstopped};

/// Each `record` is a record's text.
#[derive(Serialize, Deserialize)]
pub enum Task {
    /// The bot's move for the seat to move.
    Think { record: String, bot: BotKind },
    /// The best moves for the seat to move.
    Hints { record: String },
    /// The same for a game on a server, from the view of the seat with that index.
    HintsFromView { game: String, view: Value, seat: usize, moves: usize, players: Vec<Player> },
    /// Verdicts on these moves, counted from 1, roughly in this order.
    Review { record: String, moves: Vec<usize> },
    /// What the launcher says of each of these records.
    Summarise { records: Vec<String> },
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// In notation, or why there is none.
    Move(Result<String, String>),
    /// Best first, each with the lead that it is expected to end in. They come again as each is
    /// followed to the end of its turn.
    Hints(Vec<(Described, f32)>),
    Verdict(Box<Judged>),
    /// For each record what it holds, or why it is refused.
    Summaries(Vec<Result<Summary, String>>),
}

/// A move, for the rules and for a reader.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Described {
    pub notation: String,
    pub words: String,
    pub effects: String,
}

/// A [`Verdict`] with its moves in words.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Judged {
    pub move_number: usize,
    /// How far the game had come, and which move of the turn it was.
    pub stage: String,
    pub why: String,
    /// The mover's index.
    pub seat: usize,
    pub played: Described,
    pub best: Described,
    pub loss: f64,
    pub prospects: f64,
    /// The code of the language that its words are in.
    #[serde(default = "english")]
    language: String,
}

fn english() -> String {
    Language::ENGLISH.code().to_owned()
}

#[derive(Serialize, Deserialize)]
pub struct Summary {
    /// The game's name, in English.
    pub game: String,
    pub names: Vec<String>,
    pub progress: String,
    pub finished: bool,
    pub players: Vec<Player>,
    /// Each seat's score and place, once the game is over.
    pub result: Vec<(i32, usize)>,
}

impl Task {
    /// Does the work and sends what comes of it, which is nothing if it is stopped.
    pub fn run(self, catalogue: &Catalogue, stop: &Stop, send: &(dyn Fn(Reply) + Sync)) {
        let open = |text: &str| -> Result<Box<dyn AnyMatch>, RecordError> {
            catalogue.open(&Record::parse(text)?, None)
        };
        match self {
            Self::Think { record, bot } => {
                if let Some(thought) = open(&record).ok().and_then(|game| game.think(bot)) {
                    send(Reply::Move(thought(stop).map_err(|error| error.to_string())));
                }
            }
            Self::Hints { record } => {
                let game = open(&record).ok();
                if let Some(position) = game.and_then(|game| game.position(game.move_count())) {
                    hints(&position, stop, send);
                }
            }
            Self::HintsFromView { game, view, seat, moves, players } => {
                let seat = Seat::new(seat);
                let snapshot = Snapshot {
                    viewer: Some(seat),
                    in_charge: true,
                    players: &players,
                    moves,
                    deciding: Seats::only(seat),
                    view: &view,
                    events: &[],
                };
                let client = catalogue
                    .entry(&game)
                    .ok()
                    .and_then(|entry| entry.client(Source::Server(snapshot)).ok());
                if let Some(position) = client.and_then(|client| client.position()) {
                    hints(&position, stop, send);
                }
            }
            Self::Review { record, moves } => {
                if let Ok(game) = open(&record) {
                    review(game.as_ref(), moves, stop, send);
                }
            }
            Self::Summarise { records } => {
                let summarise = |text: &String| match open(text) {
                    Ok(game) => Ok(summary(game.as_ref())),
                    Err(error) => Err(error.to_string()),
                };
                send(Reply::Summaries(records.iter().map(summarise).collect()));
            }
        }
    }
}

impl Described {
    fn new(notation: &str, words: &str, effects: &[String]) -> Self {
        let effects = clauses(effects.iter().map(|effect| unstopped(effect)));
        Self { notation: notation.into(), words: words.into(), effects: capitalised(&effects) }
    }
}

impl Judged {
    /// Whether its words are in the language that is spoken now.
    pub fn is_readable(&self) -> bool {
        self.language == Language::spoken().code()
    }

    /// Whether it lost too little to be called a mistake.
    pub fn is_sound(&self) -> bool {
        self.loss < Verdict::CLOSE
    }
}

fn hints(position: &Position, stop: &Stop, send: &(dyn Fn(Reply) + Sync)) {
    let Some(mut hints) = position.hints(stop) else { return };
    let reply = |hints: &[Hint]| {
        let describe = |hint: &Hint| Described::new(&hint.notation, &hint.words, &hint.effects);
        send(Reply::Hints(hints.iter().map(|hint| (describe(hint), hint.worth)).collect()));
    };
    reply(&hints);
    for at in 0..hints.len() {
        for next in position.rest_of_turn(&hints[at].notation, stop) {
            hints[at].words = tr!(
                "{moves}, then {next_move}",
                moves = hints[at].words,
                next_move = uncapitalised(&next.words)
            );
            hints[at].effects.extend(next.effects);
            reply(&hints);
        }
    }
}

fn review(game: &dyn AnyMatch, moves: Vec<usize>, stop: &Stop, send: &(dyn Fn(Reply) + Sync)) {
    let made = game.moves();
    Review::of_moves(game, moves).with_lines().run(stop, &|verdict| {
        let before = verdict.move_number - 1;
        let stage = game.stage(Some(before));
        let is_same_turn =
            |&at: &usize| made[at].seat == verdict.seat && game.stage(Some(at)) == stage;
        let earlier = (0..before).rev().take_while(is_same_turn).count();
        let stage = match (stage.is_empty(), earlier) {
            (true, _) => tr!("Move {number}", number = verdict.move_number),
            (_, 0) => stage,
            _ => tr!("{stage}, move {number} of the turn", stage, number = earlier + 1),
        };
        send(Reply::Verdict(Box::new(Judged {
            move_number: verdict.move_number,
            stage,
            why: verdict.why.clone(),
            seat: verdict.seat.index(),
            played: Described::new(&verdict.played, &verdict.played_words, &verdict.played_effects),
            best: Described::new(&verdict.best, &verdict.best_words, &verdict.best_effects),
            loss: verdict.loss,
            prospects: verdict.prospects,
            language: Language::spoken().code().to_owned(),
        })));
    });
}

fn summary(game: &dyn AnyMatch) -> Summary {
    let finished = game.to_move(None).is_none();
    let progress = match game.stage(None) {
        _ if finished => headline(game),
        stage if stage.is_empty() => trn!("{n} move", "{n} moves", n = game.move_count()),
        stage => stage,
    };
    let result = game.standings().into_iter().filter_map(|seat| Some((seat.score, seat.rank?)));
    Summary {
        game: game.info().name.to_owned(),
        names: game.names(),
        progress,
        finished,
        players: game.players(),
        result: result.collect(),
    }
}
