//! The client that the window uses, against the real server.

use std::sync::Arc;
use std::time::Duration;

use parlour_framework::Seat;
use parlour_framework::bots::BotKind;
use parlour_server::protocol::{ErrorCode, Join, NewTable, Sight, Status, Submission};
use serde_json::json;
use tempfile::TempDir;

use crate::harness::*;
use crate::net::{Client, Connection, Link, NetError, Secret, State, Verdict, persist};

pub fn client(table: &Table, seat: Option<usize>) -> Client {
    Client::new(table.link().parse().unwrap(), table.token(seat).map(Secret::new))
}

fn once<T, Call: Future<Output = Result<T, NetError>>>(
    call: impl FnMut() -> Call,
) -> Result<T, NetError> {
    persist(Duration::ZERO, call)
}

/// A connection, and what its polls have added up to.
pub struct Follower {
    pub connection: Connection,
    pub sight: Arc<Sight>,
    pub state: State,
    pub verdicts: Vec<Verdict>,
}

impl Follower {
    pub fn new(table: &Table, seat: Option<usize>) -> Self {
        let connection = Connection::open(&client(table, seat), &table.id, || {});
        Self { connection, sight: Arc::default(), state: State::Connecting, verdicts: Vec::new() }
    }

    /// Returns whether there is a new sight.
    pub fn poll(&mut self) -> bool {
        let news = self.connection.poll();
        self.state = news.state;
        self.verdicts.extend(news.verdicts);
        news.sight.map(|sight| self.sight = sight).is_some()
    }

    #[track_caller]
    fn until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) {
        wait_until(what, || {
            self.poll();
            holds(self)
        });
    }

    /// A random move of the follower's seat.
    pub fn choose(&self) -> Submission {
        let mut bot = bot_for(&json!(self.sight.setup), BotKind::Random);
        let line = bot.choose(Seat::new(self.sight.seat.unwrap() - 1), &self.sight.view);
        Submission::new(self.sight.moves, vec![line.unwrap()])
    }

    #[track_caller]
    fn verdict(&mut self) -> Verdict {
        self.until("a verdict", |follower| !follower.verdicts.is_empty());
        self.verdicts.remove(0)
    }
}

fn online(table: &Table, seat: Option<usize>) -> Follower {
    let mut follower = Follower::new(table, seat);
    follower.until("the socket to open", |follower| follower.state == State::Online);
    follower
}

#[test]
fn a_move_made_while_the_server_is_down_is_delivered_once() {
    let folder = TempDir::new().unwrap();
    let database = folder.path().join("server.db");
    let mut server = Server::on(&database);
    let relay = Relay::to(&server);
    let table = Table::full(relay.api(), &json!({"setup": union_pacific(2)}));
    let [mut first, mut second] = [1, 2].map(|seat| online(&table, Some(seat)));

    relay.kill(&mut server);
    second.until("the loss to show", |follower| matches!(follower.state, State::Offline(_)));
    let pick = second.choose();
    second.connection.submit(pick.clone());
    relay.lose_answers(2);
    let _server = relay.lead_to(Server::on(&database));
    assert_eq!(second.verdict(), Verdict::Accepted(pick));
    assert_eq!((second.sight.moves, &second.sight.deciding[..]), (0, &[1][..]));

    first.connection.submit(first.choose());
    for (seat, follower) in [(1, &mut first), (2, &mut second)] {
        follower.until("the picks to open", |f| f.sight.moves == 2 && f.state == State::Online);
        let whole = table.sight(Some(seat));
        assert_eq!(json!(follower.sight.events), whole["events"]);
        assert_eq!(follower.sight.view, whole["view"]);
    }
}

#[test]
fn a_refusal_is_a_verdict_and_a_deleted_table_closes_the_connection() {
    let server = Server::start();
    let table = Table::full(server.api(), &json!({"setup": short_hearts()}));
    let mut follower = online(&table, Some(1));
    for (after, code) in [(0, ErrorCode::Illegal), (9, ErrorCode::Stale)] {
        follower.connection.submit(Submission::new(after, vec!["play 1z".into()]));
        let verdict = follower.verdict();
        assert!(
            matches!(&verdict, Verdict::Refused(_, e) if e.code() == Some(code)),
            "{verdict:?}"
        );
    }

    let table = Table::make(server.api(), &json!({"setup": short_hearts()}));
    let mut follower = online(&table, None);
    let maker = Client::new(table.link().parse().unwrap(), Some(Secret::new(&table.maker)));
    once(|| maker.delete_table(&table.id)).unwrap();
    follower.until("the end", |follower| {
        matches!(&follower.state, State::Closed(error) if error.code() == Some(ErrorCode::NotFound))
    });
}

#[test]
fn the_owner_is_woken_for_news() {
    let server = Server::start();
    let mut table = Table::make(server.api(), &json!({"setup": short_brass()}));
    let (wake, woken) = std::sync::mpsc::channel();
    let connection = Connection::open(&client(&table, None), &table.id, move || {
        let _ = wake.send(());
    });
    table.sit(1);
    table.sit(2);
    while connection.poll().sight.is_none_or(|sight| sight.status != Status::Playing) {
        woken.recv_timeout(PATIENCE).unwrap();
    }
}

#[test]
fn every_route_has_its_call() -> Result<(), NetError> {
    let server = Server::start();
    let onlooker = Client::new(server.address.to_string().parse().unwrap(), None);
    assert_eq!(once(|| onlooker.name()).unwrap_err().code(), Some(ErrorCode::Unauthorized));
    assert_eq!(once(|| onlooker.sight("../me")).unwrap_err().code(), Some(ErrorCode::NotFound));
    let (maker, guest) =
        (once(|| onlooker.register("Maker"))?, once(|| onlooker.register("Guest"))?);
    assert_eq!(
        (once(|| maker.rename("Host"))?, once(|| maker.name())?),
        ("Host".into(), "Host".into())
    );

    let mut new = NewTable::default();
    (new.setup, new.listed) = (short_brass().as_object().cloned(), true);
    let (id, any_seat) = (&once(|| maker.make_table(&new))?, Join::default());
    assert_eq!(&once(|| onlooker.listed_tables())?[0].table, id);
    assert_eq!(once(|| guest.join(id, &any_seat))?, 1);
    assert_eq!(once(|| guest.leave(id))?.seat, None);
    once(|| guest.join(id, &any_seat))?;
    assert!(!once(|| maker.remove_player(id, 1))?.seats[0].taken);
    assert!(!once(|| maker.set_webhook(id, None))?.webhook);

    let Link::Table { seat_key: Some(key), .. } = once(|| maker.new_seat_link(id, 2))? else {
        panic!()
    };
    let mut join = Join::default();
    join.key = Some(key.expose().into());
    assert_eq!(once(|| maker.join(id, &join))?, 2);
    assert_eq!(once(|| maker.call_bot(id, 1))?.status, Status::Playing);
    assert_eq!(once(|| maker.my_tables())?[0].seat, Some(2));
    assert_eq!(once(|| maker.chat(id, "Good luck"))?.chat[0].text, "Good luck");
    assert_eq!(once(|| maker.record(id)).unwrap_err().code(), Some(ErrorCode::Forbidden));

    assert!(once(|| maker.resign(id))?.seats[1].stand_in.is_some());
    assert!(once(|| maker.come_back(id))?.seats[1].stand_in.is_none());
    once(|| maker.resign(id))?;
    let record = wait_for("the bots to finish", || once(|| maker.record(id)).ok());
    assert_eq!(record.seats[1].name, "Host");
    assert_ne!(&once(|| maker.rematch(id))?, id);
    Ok(())
}
