//! Games played as fast as the server takes them, by players who remember what it acknowledged.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::thread::JoinHandle;

use parlour_framework::Seat;
use parlour_framework::bots::BotKind;
use parlour_framework::online::{Chance, DistantBot};
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::harness::*;

/// What one thread plays, over and over.
#[derive(Clone)]
pub enum Lane {
    /// Whole games at tables made with this body.
    Games(Value),
    /// Union Pacific's opening, with each sealed pick left waiting through a disturbance.
    Openings,
}

impl Lane {
    pub fn all() -> Vec<Self> {
        let with_bot = json!({"setup": short_brass(), "seats": [{}, {"bot": "random"}]});
        let games = [short_brass(), short_hearts(), union_pacific(3)];
        let games = games.map(|setup| json!({"setup": setup})).into_iter().chain([with_bot]);
        games.map(Self::Games).chain([Self::Openings]).collect()
    }
}

#[derive(Debug, Default)]
pub struct Counts {
    pub acknowledged: AtomicUsize,
    pub sealed: AtomicUsize,
    /// Sealed choices that were acknowledged before a disturbance and opened after it.
    pub sealed_across: AtomicUsize,
    /// Submissions that had to be sent more than once.
    pub resent: AtomicUsize,
    /// Submissions refused with 503.
    pub unavailable: AtomicUsize,
    pub games: AtomicUsize,
    pub disturbances: AtomicUsize,
    is_ending: AtomicBool,
}

pub struct Load {
    pub counts: Arc<Counts>,
    threads: Vec<JoinHandle<()>>,
}

impl Load {
    /// Each call goes to any of the `servers`.
    pub fn start(servers: &[Api], lanes: Vec<Lane>) -> Self {
        let counts = Arc::<Counts>::default();
        let start = |lane: Lane| {
            let (servers, counts) = (servers.to_vec(), Arc::clone(&counts));
            std::thread::spawn(move || {
                while !counts.is_ending.load(SeqCst) {
                    match &lane {
                        Lane::Games(body) => Ledger::open(&servers, &counts, body).play_game(),
                        Lane::Openings => {
                            let body = json!({"setup": union_pacific(3)});
                            Ledger::open(&servers, &counts, &body).play_opening();
                        }
                    }
                }
            })
        };
        let threads = lanes.into_iter().map(start).collect();
        Self { counts, threads }
    }

    pub fn has_failed(&self) -> bool {
        self.threads.iter().any(JoinHandle::is_finished)
    }

    /// Waits until that many more moves have been acknowledged.
    #[track_caller]
    pub fn advance(&self, moves: usize) {
        let goal = self.counts.acknowledged.load(SeqCst) + moves;
        wait_until("moves to be acknowledged", || {
            assert!(!self.has_failed(), "A player found a fault");
            self.counts.acknowledged.load(SeqCst) >= goal
        });
    }

    pub fn note_disturbance(&self) {
        self.counts.disturbances.fetch_add(1, SeqCst);
    }

    /// Plays the games under way to their ends, and gives the first fault that a player found.
    pub fn finish(mut self) -> Result<Arc<Counts>, String> {
        self.counts.is_ending.store(true, SeqCst);
        for thread in std::mem::take(&mut self.threads) {
            thread.join().map_err(|panic| *panic.downcast::<String>().unwrap_or_default())?;
        }
        Ok(Arc::clone(&self.counts))
    }
}

impl Drop for Load {
    fn drop(&mut self) {
        self.counts.is_ending.store(true, SeqCst);
    }
}

/// One table, and all that its players have been promised.
struct Ledger<'a> {
    servers: &'a [Api],
    counts: &'a Counts,
    table: Table,
    bot: DistantBot,
    /// The newest sight of any seat.
    latest: Value,
    /// The events that each seat has been told, by its number.
    told: Vec<Vec<Value>>,
    /// Each acknowledged move, and its index in the record.
    acknowledged: Vec<(usize, String)>,
    /// The seats whose sealed choices wait, each with the number of disturbances before it was stored.
    waiting: Vec<(usize, usize)>,
}

impl<'a> Ledger<'a> {
    fn open(servers: &'a [Api], counts: &'a Counts, body: &Value) -> Self {
        let table = Table::full(servers[0], body);
        Self {
            servers,
            counts,
            latest: table.sight(None),
            table,
            bot: bot_for(&body["setup"], BotKind::Random),
            told: vec![Vec::new(); 7],
            acknowledged: Vec::new(),
            waiting: Vec::new(),
        }
    }

    fn deciding(&self) -> Vec<usize> {
        self.latest["deciding"].as_array().unwrap().iter().map(number).collect()
    }

    /// Holds a reply against everything that was acknowledged before it.
    fn check(&mut self, seat: usize, reply: Reply) {
        assert!(reply.status == 200, "Something was lost: {}", reply.body);
        let sight = reply.json();
        let (before, now) = (number(&self.latest["moves"]), number(&sight["moves"]));
        assert!(now >= before, "Moves were lost: there were {before}, and are {now}");
        self.latest = sight;
        if now > before {
            let disturbances = self.counts.disturbances.load(SeqCst);
            let across = self.waiting.drain(..).filter(|&(_, then)| then < disturbances);
            self.counts.sealed_across.fetch_add(across.count(), SeqCst);
        }
        let is_asked_again = |(seat, _): &&(usize, usize)| self.deciding().contains(seat);
        let lost = self.waiting.iter().find(is_asked_again);
        assert!(lost.is_none(), "A sealed choice was lost: {lost:?}");

        // Others' sealed choices may be entered ahead of the seat's own, but nothing may go or change.
        let events = self.latest["events"].as_array().unwrap();
        let mut rest = events.iter();
        let lost = self.told[seat].iter().find(|old| !rest.any(|event| event == *old));
        assert!(lost.is_none(), "An event was lost: {lost:?}");
        self.told[seat] = events.clone();
    }

    fn switch_server(&mut self) {
        self.table.api = *self.servers.choose(&mut rand::rng()).unwrap();
    }

    fn look(&mut self, seat: usize) {
        self.switch_server();
        self.check(seat, self.table.call("", Some(seat), None));
    }

    /// Sends the same submission until it is answered.
    fn send(&mut self, seat: usize, submission: &Value) -> Reply {
        let mut tries = 0;
        let reply = wait_for("a submission to be answered", || {
            tries += 1;
            self.switch_server();
            let (route, token) = (self.table.route("/moves"), self.table.token(Some(seat)));
            let reply = self.table.api.try_call(&route, token, Some(submission))?;
            self.counts.unavailable.fetch_add((reply.status == 503).into(), SeqCst);
            Some(reply).filter(|reply| reply.status != 503)
        });
        self.counts.resent.fetch_add((tries > 1).into(), SeqCst);
        reply
    }

    /// Moves for any of the deciding people. Returns false if only the server's bot is to move.
    fn make_move(&mut self) -> bool {
        let mut people = self.deciding();
        people.retain(|&seat| self.table.token(Some(seat)).is_some());
        let Some(&seat) = people.choose(&mut rand::rng()) else {
            self.look(1);
            return false;
        };
        self.look(seat);
        let after = number(&self.latest["moves"]);
        let is_sealed = self.deciding().len() + self.waiting.len() > 1;
        let line = self.bot.choose(Seat::new(seat - 1), &self.latest["view"]).unwrap();
        let reply = self.send(seat, &json!({"after": after, "moves": [line]}));
        // In these games every seat takes part in a sealed choice.
        self.acknowledged.push((after + if is_sealed { seat - 1 } else { 0 }, line));
        if is_sealed {
            self.waiting.push((seat, self.counts.disturbances.load(SeqCst)));
            self.counts.sealed.fetch_add(1, SeqCst);
        }
        self.check(seat, reply);
        self.counts.acknowledged.fetch_add(1, SeqCst);
        true
    }

    fn play_game(mut self) {
        while self.latest["status"] != "finished" {
            wait_until("the bot to move", || self.make_move() || self.deciding().is_empty());
        }
        let record = self.table.record();
        for (index, line) in &self.acknowledged {
            let found = record.moves.get(*index);
            assert!(found == Some(line), "Move {} was lost: `{line}` is {found:?}", index + 1);
        }
        let game = catalogue().referee(&record, Chance::Secure).unwrap();
        let is_person = |seat: Seat| self.table.token(Some(seat.index() + 1)).is_some();
        let made = game.moves(0).iter().filter(|made| is_person(made.seat)).count();
        assert_eq!(made, self.acknowledged.len(), "The record has moves that nobody sent");
        self.look(1);
        assert_eq!(self.told[1], game.events(Some(Seat::new(0)), 0, None));
        self.counts.games.fetch_add(1, SeqCst);
    }

    fn play_opening(mut self) {
        while self.latest["moves"] == 0 {
            self.make_move();
            let disturbances = self.counts.disturbances.load(SeqCst);
            wait_until("a disturbance", || {
                self.waiting.is_empty()
                    || self.counts.disturbances.load(SeqCst) > disturbances
                    || self.counts.is_ending.load(SeqCst)
            });
        }
        self.look(1);
        let opened =
            self.told[1].iter().filter_map(|told| told["event"]["opened"]["share"].as_str());
        self.acknowledged.sort();
        let picked = self.acknowledged.iter().map(|(_, line)| line.trim_start_matches("open "));
        assert_eq!(opened.collect::<Vec<_>>(), picked.collect::<Vec<_>>(), "A pick was lost");
    }
}
