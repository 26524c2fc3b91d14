//! All that leaves the server about a table. Every reply and push is made here.

use parlour_framework::bots::BotKind;
use parlour_framework::{Player, Record, Seat};
use serde_json::Map;
use serde_json::value::{RawValue, to_raw_value};

use super::entry::Holder;
use super::{Table, number};
use crate::ids::PlayerId;
use crate::presence::Present;
use crate::protocol::{Clock, FinalStanding, SeatSight, Sight, Status, Summary};
use crate::refuse::Outcome;

/// A sight in the form that is quickest to send.
pub type WireSight = Sight<Box<RawValue>, Box<RawValue>>;

/// What a caller has already. The default is nothing.
#[derive(Clone, Copy, Default)]
pub struct Since {
    /// The first move whose events are wanted.
    pub move_number: usize,
    /// Chat and notices up to this revision are left out.
    pub revision: u64,
}

impl Table {
    pub fn sight(
        &self,
        caller: Option<PlayerId>,
        since: Since,
        present: &Present,
        now: i64,
    ) -> WireSight {
        let status = self.status();
        let seat = caller.and_then(|player| self.seat_of(player));
        // Before the start, one could look at each hand in turn by changing seats.
        let [view, events] = if status == Status::Waiting {
            [RawValue::NULL.to_owned(), to_raw_value(&[(); 0]).unwrap_or_default()]
        } else {
            let sealed = seat.and_then(|seat| self.chair(seat).sealed.as_deref());
            self.referee.written(seat, since.move_number, sealed)
        };
        let is_whole = since.move_number == 0;
        let new_chat = self.chat.partition_point(|line| line.number <= since.revision);
        let new_notices = self.notices.partition_point(|notice| notice.number <= since.revision);

        Sight {
            status,
            seat: seat.map(number),
            moves: self.moves,
            deciding: self.deciding().map(number).collect(),
            stacked: self.stacked,
            view,
            events,
            since: since.move_number,
            revision: self.revision,
            setup: if is_whole { self.referee.setup().clone() } else { Map::new() },
            rules_version: self.info().rules_version,
            seats: self.seat_sights(present, now),
            spectators: present.onlookers(|player| self.seat_of(player).is_some()),
            maker: caller == Some(self.maker),
            hints: self.hints,
            listed: self.listed,
            webhook: self.webhook.is_some(),
            clock: self.clock,
            chat: self.chat.range(new_chat..).cloned().collect(),
            notices: self.notices.range(new_notices..).cloned().collect(),
            rematch: self.rematch.as_ref().map(String::from),
            standings: self.standings(),
            dummies: if status == Status::Finished { self.referee.dummies() } else { Vec::new() },
        }
    }

    pub fn summary(&self, caller: Option<PlayerId>, present: &Present, now: i64) -> Summary {
        let seat = caller.and_then(|player| self.seat_of(player));
        Summary {
            table: self.id.to_string(),
            game: self.info().id.to_owned(),
            status: self.status(),
            seat: seat.map(number),
            your_turn: seat.is_some_and(|seat| self.awaited.contains(seat)),
            maker: caller == Some(self.maker),
            moves: self.moves,
            deciding: self.deciding().map(number).collect(),
            seats: self.seat_sights(present, now),
            clock: self.clock,
            hints: self.hints,
            stacked: self.stacked,
            changed_at: self.changed_at / 1000,
        }
    }

    /// It holds every secret, so nobody gets it before the end.
    pub fn record(&self) -> Outcome<Record> {
        self.require(Status::Finished)?;
        let mut record = self.referee.record();
        record.seats =
            self.seats().map(|seat| Player::new(self.name(seat), self.own_bot(seat))).collect();
        Ok(record)
    }

    /// The names of those in first place, be they seats or players that the rules run.
    pub fn winners(&self) -> Vec<String> {
        let seats = self.seats().zip(self.referee.standings());
        let seats = seats.map(|(seat, standing)| (self.name(seat), standing.rank));
        let dummies = self.referee.dummies().into_iter().map(|dummy| (dummy.name, dummy.rank));
        dummies.chain(seats).filter(|(_, rank)| *rank == Some(1)).map(|(name, _)| name).collect()
    }

    /// Empty before the end.
    fn standings(&self) -> Vec<FinalStanding> {
        if self.status() != Status::Finished {
            return Vec::new();
        }
        let standings = (1..).zip(self.referee.standings()).map(|(seat, standing)| FinalStanding {
            seat,
            score: standing.score,
            rank: standing.rank.unwrap_or_default(),
        });
        standings.collect()
    }

    fn seat_sights(&self, present: &Present, now: i64) -> Vec<SeatSight> {
        let sight = |seat: Seat| {
            let chair = self.chair(seat);
            let is_kept = chair.key_hash.is_some() || matches!(chair.holder, Holder::KeptFor(_));
            let has_clock = self.clock != Clock::None && self.own_bot(seat).is_none();
            SeatSight {
                name: self.name(seat),
                bot: self.own_bot(seat),
                taken: chair.is_taken(),
                reserved: is_kept && !chair.is_taken(),
                connected: chair.person().is_some_and(|person| present.sockets_of(person.id) > 0),
                stand_in: chair.stand_in,
                time_left_ms: has_clock.then(|| self.time_left(seat, now).cast_unsigned()),
            }
        };
        self.seats().map(sight).collect()
    }

    fn own_bot(&self, seat: Seat) -> Option<BotKind> {
        match self.chair(seat).holder {
            Holder::Bot(bot) => Some(bot),
            _ => None,
        }
    }
}
