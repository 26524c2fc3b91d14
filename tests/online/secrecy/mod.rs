//! Twin games are played through the server, and every byte that one viewer is sent is compared.

mod twins;

use std::collections::BTreeSet;

use parlour_framework::online::Chance;
use parlour_framework::{Record, Seat};
use serde_json::{Value, json};

use crate::harness::*;
use twins::{random_game, twin_of};

/// A seat or an onlooker, and all that they have been sent.
struct Witness {
    table: Table,
    seat: Option<usize>,
    socket: Socket,
    revision: usize,
    transcript: Vec<String>,
}

impl Witness {
    fn new(table: &Table, seat: Option<usize>) -> Self {
        let mut socket = table.api.socket(&table.id);
        socket.say(&json!({"token": table.token(seat)}));
        let mut witness =
            Self { table: table.clone(), seat, socket, revision: 0, transcript: Vec::new() };
        witness.hear();
        witness
    }

    /// Only the table's id and the time of day may differ between twins.
    fn note(&mut self, text: &str) {
        let mut text = text.replace(&self.table.id, "TABLE");
        for key in ["\"changed_at\":", "\"at\":"] {
            let parts = text.split(key).enumerate().map(|(index, part)| match index {
                0 => part,
                _ => part.trim_start_matches(|letter: char| letter.is_ascii_digit()),
            });
            text = parts.collect::<Vec<_>>().join(key);
        }
        let lines = text.lines().filter(|line| !line.starts_with("date: "));
        self.transcript.push(lines.collect::<Vec<_>>().join("\n"));
    }

    fn note_reply(&mut self, reply: &Reply) {
        self.note(&format!("{}\n{}", reply.head, reply.body));
    }

    fn hear(&mut self) {
        let text = self.socket.hear().expect("the socket was closed");
        self.revision = number(&serde_json::from_str::<Value>(&text).unwrap()["revision"]);
        self.note(&text);
    }

    fn get(&mut self, route: &str) -> Reply {
        let reply = self.table.api.call(route, self.table.token(self.seat), None);
        self.note_reply(&reply);
        reply
    }

    fn submit(&mut self, after: usize, moves: &[&str]) -> u16 {
        let reply = self.table.submit(self.seat, after, moves);
        self.note_reply(&reply);
        reply.status
    }

    /// Waits for the push of the latest change, so that no two are ever rolled into one.
    fn catch_up(&mut self, moves: usize) -> Value {
        let sight = self.get(&self.table.route(&format!("?since={}", moves + 1))).ok();
        while self.revision < number(&sight["revision"]) {
            self.hear();
        }
        sight
    }

    /// Asks for everything that can be asked for.
    fn look_around(&mut self) {
        for route in [self.table.route(""), self.table.route("/record"), "/me/tables".into()] {
            self.get(&route);
        }
        let page = Api::request("GET", &format!("/t/{}", self.table.id), None, b"");
        self.note_reply(&self.table.api.exchange(&page).unwrap());
    }

    /// Sends moves that will be refused, in the hope that the refusals differ.
    fn probe(&mut self, sight: &Value, guesses: &[String]) {
        let after = number(&sight["moves"]);
        let deciding = sight["deciding"].as_array().unwrap();
        let is_deciding = deciding.contains(&json!(self.seat));
        for guess in guesses {
            assert_ne!(self.submit(after, &[guess, "nonsense"]), 200);
            self.submit(after.saturating_sub(1), &[guess, guess]);
            if is_deciding {
                assert_ne!(self.submit(after, &[&format!("{guess} extra")]), 200);
            } else {
                // A right guess at another's waiting choice must not pass for a repeated submission.
                self.submit(after, &[guess]);
            }
        }
    }
}

/// The record's moves as `(after, seat, move)`, with sealed choices in the reverse of seat order.
fn submissions(record: &Record) -> Vec<(usize, usize, String)> {
    let mut start = record.clone();
    start.moves.clear();
    let mut game = catalogue().referee(&start, Chance::Seed).unwrap();
    let mut sent = Vec::new();
    while game.move_count() < record.moves.len() {
        let (after, at) = (game.move_count(), sent.len());
        for (seat, line) in game.deciding().iter().zip(&record.moves[after..]) {
            game.play(seat, std::slice::from_ref(line)).unwrap();
            sent.insert(at, (after, seat.index() + 1, line.clone()));
        }
    }
    sent
}

/// Plays the record from its deal, and gives what the seat or an onlooker is sent. The `guesses` at
/// other seats' moves are the same for both twins.
fn witness(api: Api, record: &Record, seat: Option<usize>, guesses: &[String]) -> Vec<String> {
    let mut deal = record.clone();
    deal.moves.clear();
    let mut table = Table::make(api, &json!({"record": deal, "listed": true}));
    let players = number(&record.setup["players"]);
    seat.into_iter().for_each(|seat| table.sit(seat));
    let mut witness = Witness::new(&table, seat);
    witness.look_around();
    for other in (1..=players).filter(|&other| Some(other) != seat) {
        table.sit(other);
        witness.catch_up(0);
    }
    witness.look_around();

    for (after, mover, line) in submissions(record) {
        if Some(mover) == seat {
            assert_eq!(witness.submit(after, &[&line]), 200);
        } else {
            table.submit(Some(mover), after, &[&line]).ok();
        }
        let sight = witness.catch_up(after);
        let is_sealed = sight["moves"] == after;
        let next = guesses.iter().cycle().skip(number(&sight["moves"]));
        let near: Vec<String> = next.take(if is_sealed { players } else { 2 }).cloned().collect();
        witness.probe(&sight, &near);
        if is_sealed || after % 16 == 0 {
            witness.look_around();
        }
    }
    witness.look_around();
    // The list holds the tables of earlier games too, so only this one's entry is compared.
    let listed = api.call("/tables", table.token(seat), None).ok();
    let entry =
        listed["tables"].as_array().unwrap().iter().find(|entry| entry["table"] == table.id);
    witness.note(&json!(entry).to_string());
    witness.transcript.extend(Witness::new(&table, seat).transcript);
    witness.transcript
}

/// The first thing sent to the viewer that tells the games apart.
fn difference(api: Api, games: [&Record; 2], seat: Option<usize>) -> Option<String> {
    let [one, other] = games.map(|game| witness(api, game, seat, &games[0].moves));
    let differing = one.iter().zip(&other).find(|(one, other)| one != other);
    let lengths = || (one.len() != other.len()).then(|| "more is sent in one game".into());
    differing
        .map(|(one, other)| format!("{one}\n--- but in the twin ---\n{other}"))
        .or_else(lengths)
}

/// Tries each `(moves, viewer)`, and gives the verbs of the moves in which any twins differed.
fn keeps_secrets(setup: &Value, trials: &[(usize, Option<usize>)]) -> BTreeSet<String> {
    let server = Server::start();
    let mut verbs = BTreeSet::new();
    for (seed, &(moves, seat)) in (1..).zip(trials) {
        let game = random_game(setup, seed, moves);
        let twin = twin_of(&game, seat.map(|seat| Seat::new(seat - 1)));
        assert_ne!(game.shuffles, twin.shuffles, "No twin was found after {moves} moves");
        let changed = game.moves.iter().zip(&twin.moves).filter(|(one, other)| one != other);
        verbs.extend(changed.map(|(line, _)| line.split(' ').next().unwrap().to_owned()));
        if let Some(leak) = difference(server.api(), [&game, &twin], seat) {
            panic!("Seat {seat:?} can tell twins of {moves} moves apart:\n{leak}");
        }
    }
    verbs
}

#[test]
fn brass_keeps_hands_and_the_deck() {
    let setup = json!({"game": "brass-birmingham", "players": 3});
    keeps_secrets(&setup, &[(4, Some(1)), (20, None), (30, Some(2)), (70, Some(3)), (70, None)]);
}

#[test]
fn union_pacific_keeps_hands_decks_picks_and_swaps() {
    let trials = [(2, Some(1)), (2, Some(3)), (2, None), (40, Some(2)), (90, None), (150, Some(1))];
    assert_eq!(keeps_secrets(&union_pacific(3), &trials), ["open".into(), "swap".into()].into());
}

#[test]
fn hearts_keeps_hands_and_passes() {
    let setup = json!({"game": "hearts", "players": 4});
    let trials = [(3, Some(1)), (3, Some(4)), (3, None), (16, Some(2)), (30, None), (70, Some(3))];
    assert_eq!(keeps_secrets(&setup, &trials), ["pass".into()].into());
}

/// The tests above can fail: a seat whose own cards were changed does tell the twins apart.
#[test]
fn a_difference_is_found_where_there_is_one() {
    let server = Server::start();
    for setup in [short_brass(), union_pacific(2), short_hearts()] {
        let game = random_game(&setup, 1, 1);
        let twin = twin_of(&game, Some(Seat::new(0)));
        assert_eq!(difference(server.api(), [&game, &twin], Some(1)), None);
        assert!(difference(server.api(), [&game, &twin], Some(2)).is_some(), "{setup}");
    }
}
