//! A game that is played on a server: sights come in, and bound moves go out.

use std::sync::Arc;

use parlour_framework::client::{Snapshot, Source};
use parlour_framework::language::Language;
use parlour_framework::{Info, Player, Record, RecordError, Seat};
use parlour_server::protocol::{SeatSight, Sight, Status};

use super::host::Host;
use crate::net::State;
use crate::online::{Action, OnlineTable};
use crate::platform::Waker;
use crate::task::Task;

/// How long to wait before asking again for a finished game's record, in seconds.
const RETRY: f64 = 5.0;

pub struct RemoteGame {
    pub table: OnlineTable,
    /// The sight that the client was last given.
    given: Arc<Sight>,
    /// The language that its bots were named in.
    named_in: Language,
    /// Why the client could not take it.
    pub failure: Option<String>,
    /// When the record was last asked for.
    asked: Option<f64>,
}

/// Bots keep the server's names until the game is known.
fn with_snapshot<R>(
    table: &OnlineTable,
    info: Option<&Info>,
    with: impl FnOnce(Snapshot<'_>) -> R,
) -> R {
    let sight = table.sight();
    let player = |(seat, number): (&SeatSight, usize)| {
        let name =
            seat.bot.zip(info).map(|(bot, info)| crate::bot_names::online(bot, info, number));
        Player::new(name.as_ref().unwrap_or(&seat.name), seat.bot)
    };
    let players: Vec<Player> = sight.seats.iter().zip(1..=Seat::MAX).map(player).collect();
    with(Snapshot {
        viewer: table.my_seat(),
        in_charge: table.is_in_charge(),
        players: &players,
        moves: sight.moves,
        deciding: sight.deciding.iter().filter_map(|&number| table.seat(number)).collect(),
        view: &sight.view,
        events: &sight.events,
    })
}

impl RemoteGame {
    /// The client of a table whose game has begun, as `open` makes it.
    pub(super) fn host(
        table: &OnlineTable,
        open: impl FnOnce(Source<'_>) -> Result<Host, RecordError>,
    ) -> Result<Host, RecordError> {
        with_snapshot(table, None, |snapshot| open(Source::Server(snapshot)))
    }

    pub(super) fn new(table: OnlineTable) -> Self {
        Self {
            given: Arc::clone(table.sight()),
            named_in: Language::ENGLISH,
            table,
            failure: None,
            asked: None,
        }
    }

    /// Sends what has been bound, and gives the client what has come.
    pub(super) fn exchange(&mut self, host: &mut Host) {
        let (refused, info) = (self.table.poll(), host.game().info());
        let Some(mut game) = host.distant_game() else { return };
        if let Some(outgoing) = game.take_outgoing() {
            self.table.submit(outgoing.after, outgoing.moves);
        }
        if refused {
            game.refused();
        }
        if !Arc::ptr_eq(&self.given, self.table.sight()) || self.named_in != Language::spoken() {
            self.named_in = Language::spoken();
            self.given = Arc::clone(self.table.sight());
            let received =
                with_snapshot(&self.table, Some(&info), |snapshot| game.receive(snapshot));
            self.failure = received.err().map(|error| error.to_string());
        }
    }

    /// The record, once the game is over and it has come.
    pub(super) fn fetch_record(&mut self, now: f64, waker: &Waker) -> Option<Record> {
        let record = self.table.take_record();
        let is_due = self.asked.is_none_or(|asked| now - asked > RETRY)
            && !self.table.is_calling()
            && self.table.state == State::Online;
        if record.is_none() && is_due && self.table.sight().status == Status::Finished {
            self.asked = Some(now);
            waker.wake_after(RETRY + 0.1);
            self.table.act(Action::FetchRecord);
        }
        record
    }

    /// The task of finding the viewer's best moves from their view alone.
    pub(super) fn hints(&self, host: &mut Host) -> Option<Task> {
        let game = host.game();
        let (id, seat, moves) =
            (game.info().id.to_owned(), game.viewer()?.index(), game.move_count());
        let players = game.players().to_vec();
        let view = host.distant_game()?.view_at_move_start();
        Some(Task::HintsFromView { game: id, view, seat, moves, players })
    }
}
