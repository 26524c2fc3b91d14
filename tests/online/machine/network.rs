//! Players on two bad links to a server in another network namespace.

use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::time::{Duration, Instant};

use parlour_framework::Seat;
use parlour_framework::online::Chance;
use parlour_server::protocol::{Sight, Status};
use serde_json::{Value, json};

use super::link::BadLink;
use super::{require_own_namespaces, run};
use crate::connection::Follower;
use crate::harness::*;
use crate::net::{State, Verdict};

const NAMESPACE: &str = "parlour-server";
const SUBNETS: [&str; 2] = ["10.77.1", "10.77.2"];

fn ip(arguments: &str) {
    run(Command::new("ip").args(arguments.split(' ')));
}

fn api(subnet: &str) -> Api {
    Api(format!("{subnet}.2:7878").parse().unwrap())
}

/// The window's client in one seat or as an onlooker, with every sight that it was handed.
struct Player {
    follower: Follower,
    seat: Option<usize>,
    link: usize,
    is_sending: bool,
    accepted: usize,
    sights: Vec<Arc<Sight>>,
}

impl Player {
    fn new(table: &Table, seat: Option<usize>, link: usize) -> Self {
        let mut table = table.clone();
        table.api = api(SUBNETS[link]);
        let follower = Follower::new(&table, seat);
        Self { follower, seat, link, is_sending: false, accepted: 0, sights: Vec::new() }
    }

    fn play(&mut self) {
        let follower = &mut self.follower;
        if follower.poll() {
            self.sights.push(Arc::clone(&follower.sight));
        }
        assert!(!matches!(follower.state, State::Closed(_)), "{:?}", follower.state);
        if let Some(verdict) = follower.verdicts.pop() {
            assert!(matches!(verdict, Verdict::Accepted(_)), "{verdict:?}");
            (self.is_sending, self.accepted) = (false, self.accepted + 1);
        }
        let is_deciding = self.seat.is_some_and(|seat| follower.sight.deciding.contains(&seat));
        if is_deciding && !self.is_sending {
            follower.connection.submit(follower.choose());
            self.is_sending = true;
        }
    }

    fn is_done(&self) -> bool {
        self.follower.sight.status == Status::Finished && !self.is_sending
    }

    /// Every sight must be the one that the final record gives for its move, so that no two players
    /// were ever shown different games.
    fn check(&self, table: &Table) {
        let record = table.record();
        let mut start = record.clone();
        start.moves.clear();
        let mut game = catalogue().referee(&start, Chance::Seed).unwrap();
        let viewer = self.seat.map(|seat| Seat::new(seat - 1));
        assert!(self.sights.is_sorted_by_key(|sight| sight.revision));
        for sight in &self.sights {
            for line in &record.moves[game.move_count()..sight.moves] {
                game.play(game.deciding().first().unwrap(), std::slice::from_ref(line)).unwrap();
            }
            let place = game.deciding().iter().position(|seat| Some(seat) == viewer);
            let has_chosen = self.seat.is_some_and(|seat| !sight.deciding.contains(&seat));
            let sealed =
                place.filter(|_| has_chosen).map(|place| &*record.moves[sight.moves + place]);
            assert_eq!(sight.view, game.view(viewer, sealed), "after {} moves", sight.moves);
            assert_eq!(sight.events, game.events(viewer, 0, sealed), "after {} moves", sight.moves);
        }
        assert_eq!(game.move_count(), record.moves.len());
        let made = game.moves(0).iter().filter(|made| Some(made.seat) == viewer).count();
        assert_eq!(self.accepted, made);
    }
}

fn seat_players(setup: &Value) -> (Table, Vec<Player>) {
    let table = Table::full(api(SUBNETS[0]), &json!({"setup": setup}));
    let seats = (1..=number(&setup["players"])).map(Some).chain([None, None]);
    let players = seats.zip([0, 1].into_iter().cycle());
    let players = players.map(|(seat, link)| Player::new(&table, seat, link)).collect();
    (table, players)
}

struct Evening {
    games: Vec<(Table, Vec<Player>)>,
}

impl Evening {
    fn players(&self) -> impl Iterator<Item = &Player> {
        self.games.iter().flat_map(|(_, players)| players)
    }

    fn accepted(&self) -> usize {
        self.players().map(|player| player.accepted).sum()
    }

    #[track_caller]
    fn play_until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) {
        wait_until(what, || {
            self.games.iter_mut().flat_map(|(_, players)| players).for_each(Player::play);
            holds(self)
        });
    }

    fn is_over(&self) -> bool {
        self.players().all(Player::is_done)
    }

    fn play_moves(&mut self, moves: usize) {
        let goal = self.accepted() + moves;
        self.play_until("moves", |evening| evening.accepted() >= goal || evening.is_over());
    }
}

#[test]
#[ignore = "needs root, iproute2 and socat: run .ci/online-faults"]
fn a_bad_network_never_leaves_two_clients_disagreeing() {
    require_own_namespaces();
    ip(&format!("netns add {NAMESPACE}"));
    let links = SUBNETS.map(|subnet| BadLink::to(NAMESPACE, subnet));
    let mut command = Command::new("ip");
    command.args(["netns", "exec", NAMESPACE]).arg(parlour().get_program());
    command.args([
        "serve",
        "--listen",
        "0.0.0.0:7878",
        "--no-rate-limit",
        "--database",
        "server.db",
    ]);
    let mut server = Server::run(&mut command);

    let setups = [short_brass(), short_hearts(), union_pacific(2)];
    let mut evening = Evening { games: setups.iter().map(seat_players).collect() };
    evening.play_moves(8);

    // A cut that swallows everything in silence must be noticed, by pings alone.
    links[1].traffic.is_cut.store(true, SeqCst);
    evening.play_until("the cut to be noticed", |evening| {
        let mut cut_off = evening.players().filter(|player| player.link == 1);
        cut_off.all(|player| matches!(player.follower.state, State::Offline(_)))
    });
    links[1].traffic.is_cut.store(false, SeqCst);

    let mut cuts = 1;
    while !evening.is_over() {
        evening.play_moves(25);
        let cut = &links[cuts % 2].traffic.is_cut;
        let end = Instant::now() + Duration::from_millis(rand::random_range(200..3000));
        cut.store(true, SeqCst);
        evening.play_until("a short cut to end", |_| Instant::now() >= end);
        cut.store(false, SeqCst);
        cuts += 1;
    }

    for (table, players) in &evening.games {
        players.iter().for_each(|player| player.check(table));
    }
    server.assert_unharmed();
    let sights: usize = evening.players().map(|player| player.sights.len()).sum();
    println!("{} moves, {sights} sights, {cuts} cuts", evening.accepted());
    links.iter().for_each(|link| println!("{:?}", link.traffic));
}
