//! One table on a server: its seats, clocks and chat, and all that can be done there but to move.

use std::sync::Arc;
use std::time::Duration;

use parlour_framework::{Record, Seat, tr};
use parlour_server::protocol::{ChatLine, Join, Notice, Sight, Status, Submission, Webhook};
use web_time::Instant;

use super::call;
use crate::net::{Client, Connection, Link, NetError, Origin, State, Verdict};
use crate::platform::{Job, Platform};

pub struct OnlineTable {
    client: Client,
    id: String,
    /// The server's address for others.
    shared: Origin,
    platform: Platform,
    connection: Connection,
    pub state: State,
    sight: Arc<Sight>,
    received: Instant,
    calls: Vec<Job<Result<Done, (Action, NetError)>>>,
    /// The new link that I have just given a seat.
    pub seat_link: Option<(Seat, Link)>,
    /// What I am typing.
    pub message: String,
    /// The number of the last line of chat that has been on screen.
    pub read: u64,
    record: Option<Record>,
    /// How many submissions have no verdict yet.
    unanswered: usize,
    tidings: Vec<Tidings>,
}

#[derive(Clone)]
pub enum Action {
    Sit(Seat),
    Leave,
    Delete,
    Say(String),
    Resign,
    ComeBack,
    Rematch,
    Remove(Seat),
    CallBot(Seat),
    NewLink(Seat),
    SetWebhook(Option<Webhook>),
    FetchRecord,
}

enum Done {
    Nothing,
    Gone,
    Rematch(String),
    SeatLink(Seat, Link),
    Record(Box<Record>),
}

/// What has happened at a table that the window must show or act on.
pub enum Tidings {
    Said(ChatLine),
    Told(Notice),
    Refused(String),
    /// I have left the table, or deleted it.
    Gone,
    /// I have a seat at this table now.
    Rematch(Client, String),
}

impl OnlineTable {
    pub(super) fn new(
        client: Client,
        id: String,
        sight: Arc<Sight>,
        shared: Origin,
        platform: &Platform,
    ) -> Self {
        let waker = platform.waker.clone();
        Self {
            connection: Connection::open(&client, &id, move || waker.wake()),
            client,
            id,
            shared,
            platform: platform.clone(),
            state: State::Connecting,
            read: sight.chat.last().map_or(0, |line| line.number),
            sight,
            received: Instant::now(),
            calls: Vec::new(),
            seat_link: None,
            message: String::new(),
            record: None,
            unanswered: 0,
            tidings: Vec::new(),
        }
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn sight(&self) -> &Arc<Sight> {
        &self.sight
    }

    /// The id of the table's game.
    pub fn game(&self) -> &str {
        self.sight.setup.get("game").and_then(|game| game.as_str()).unwrap_or_default()
    }

    pub fn link(&self) -> Link {
        Link::to_table(&self.shared, &self.id)
    }

    /// The seat with that number, which counts from 1, if the table has it.
    pub fn seat(&self, number: usize) -> Option<Seat> {
        (1..=self.sight.seats.len().min(Seat::MAX)).contains(&number).then(|| Seat::new(number - 1))
    }

    pub fn my_seat(&self) -> Option<Seat> {
        self.seat(self.sight.seat?)
    }

    /// Whether I have a seat, and no bot plays it for me.
    pub fn is_in_charge(&self) -> bool {
        self.my_seat().is_some_and(|seat| self.sight.seats[seat.index()].stand_in.is_none())
    }

    pub fn is_my_turn(&self) -> bool {
        self.is_in_charge()
            && self.sight.seat.is_some_and(|seat| self.sight.deciding.contains(&seat))
    }

    pub fn can_chat(&self) -> bool {
        self.sight.seat.is_some() || self.sight.maker
    }

    /// Whether I am known to the server, and so could take a seat.
    pub fn is_identified(&self) -> bool {
        self.client.token().is_some()
    }

    pub fn unread(&self) -> usize {
        self.sight.chat.iter().filter(|line| line.number > self.read).count()
    }

    /// The time that a seat's person has left, if there is a clock, and whether it is running.
    pub fn time_left(&self, seat: Seat) -> Option<(Duration, bool)> {
        let sitter = self.sight.seats.get(seat.index())?;
        let left = Duration::from_millis(sitter.time_left_ms?);
        let runs = sitter.stand_in.is_none() && self.sight.deciding.contains(&(seat.index() + 1));
        Some((if runs { left.saturating_sub(self.received.elapsed()) } else { left }, runs))
    }

    pub fn is_calling(&self) -> bool {
        !self.calls.is_empty()
    }

    /// Whether moves of mine would be lost if the table were dropped now.
    pub fn is_sending(&self) -> bool {
        self.unanswered > 0 && !matches!(self.state, State::Closed(_))
    }

    pub fn submit(&mut self, after: usize, moves: Vec<String>) {
        self.unanswered += 1;
        self.connection.submit(Submission::new(after, moves));
    }

    pub fn act(&mut self, action: Action) {
        let (client, id) = (self.client.clone(), self.id.clone());
        self.calls.push(call::start(&self.platform.waker, |outcome| async move {
            outcome
                .send(perform(&client, &id, action.clone()).await.map_err(|error| (action, error)));
        }));
    }

    /// The finished game's record, once it has been [fetched](Action::FetchRecord).
    pub fn take_record(&mut self) -> Option<Record> {
        self.record.take()
    }

    pub fn take_tidings(&mut self) -> Vec<Tidings> {
        std::mem::take(&mut self.tidings)
    }

    /// Takes in what has come. Returns true if the server has refused my moves.
    pub fn poll(&mut self) -> bool {
        let news = self.connection.poll();
        self.state = news.state;
        if let Some(sight) = news.sight.filter(|sight| *sight != self.sight) {
            self.replace(sight);
        }
        for mut job in std::mem::take(&mut self.calls) {
            match job.finish() {
                None => self.calls.push(job),
                Some(Some(outcome)) => self.conclude(outcome),
                Some(None) => {}
            }
        }
        self.unanswered = self.unanswered.saturating_sub(news.verdicts.len());
        let mut refused = false;
        for verdict in news.verdicts {
            if let Verdict::Refused(_, error) = verdict {
                self.tidings.push(Tidings::Refused(tr!("Your move was not taken. {error}", error)));
                refused = true;
            }
        }
        refused
    }

    fn replace(&mut self, sight: Arc<Sight>) {
        let (was_my_turn, old) = (self.is_my_turn(), std::mem::replace(&mut self.sight, sight));
        self.received = Instant::now();
        let sight = &self.sight;
        let is_news =
            |number: u64, seat: Option<usize>| number > old.revision && seat != sight.seat;
        let said = sight.chat.iter().filter(|line| is_news(line.number, line.seat));
        let told = sight.notices.iter().filter(|notice| notice.number > old.revision);
        self.tidings
            .extend(said.cloned().map(Tidings::Said).chain(told.cloned().map(Tidings::Told)));
        // My turn may have come round again between two sights.
        let is_new_turn = self.is_my_turn() && (!was_my_turn || sight.moves > old.moves);
        if is_new_turn || (sight.status != old.status && sight.status != Status::Waiting) {
            self.platform.notifier.beckon();
        }
    }

    fn conclude(&mut self, outcome: Result<Done, (Action, NetError)>) {
        match outcome {
            Ok(Done::Nothing) => {}
            Ok(Done::Gone) => self.tidings.push(Tidings::Gone),
            Ok(Done::Rematch(table)) => {
                self.tidings.push(Tidings::Rematch(self.client.clone(), table))
            }
            Ok(Done::SeatLink(seat, Link::Table { table, seat_key, .. })) => {
                self.seat_link =
                    Some((seat, Link::Table { origin: self.shared.clone(), table, seat_key }));
            }
            Ok(Done::SeatLink(..)) => {}
            Ok(Done::Record(record)) => self.record = Some(*record),
            Err((action, error)) => {
                if let (Action::Say(text), true) = (action, self.message.is_empty()) {
                    self.message = text;
                }
                self.tidings.push(Tidings::Refused(error.to_string()));
            }
        }
    }
}

async fn perform(client: &Client, table: &str, action: Action) -> Result<Done, NetError> {
    let number = |seat: Seat| seat.index() + 1;
    // The socket brings the sight that follows.
    let done = |_: Sight| Done::Nothing;
    match action {
        Action::Sit(seat) => {
            let mut join = Join::default();
            join.seat = Some(number(seat));
            client.join(table, &join).await.map(|_| Done::Nothing)
        }
        Action::Leave => client
            .leave(table)
            .await
            .map(|sight| if sight.maker { Done::Nothing } else { Done::Gone }),
        Action::Delete => client.delete_table(table).await.map(|()| Done::Gone),
        Action::Say(text) => client.chat(table, &text).await.map(done),
        Action::Resign => client.resign(table).await.map(done),
        Action::ComeBack => client.come_back(table).await.map(done),
        Action::Rematch => client.rematch(table).await.map(Done::Rematch),
        Action::Remove(seat) => client.remove_player(table, number(seat)).await.map(done),
        Action::CallBot(seat) => client.call_bot(table, number(seat)).await.map(done),
        Action::NewLink(seat) => {
            client.new_seat_link(table, number(seat)).await.map(|link| Done::SeatLink(seat, link))
        }
        Action::SetWebhook(webhook) => client.set_webhook(table, webhook).await.map(done),
        Action::FetchRecord => {
            client.record(table).await.map(|record| Done::Record(Box::new(record)))
        }
    }
}
