//! From a request for a table to its first entry.

use parlour_framework::online::Chance;
use parlour_framework::text::count;
use parlour_framework::{Catalogue, Info, Record, phrase};
use serde_json::{Map, Value, json};

use super::entry::Holder;
use super::{Origin, Table, clocks};
use crate::ids::PlayerId;
use crate::protocol::limits::{PACE_MS, RECORD_MOVES};
use crate::protocol::{NewSeat, NewTable, Status};
use crate::refuse::{Outcome, fault, invalid, malformed, too_large};

/// Checks the request and deals the game.
pub fn origin(request: NewTable, maker: PlayerId, catalogue: &Catalogue) -> Outcome<Origin> {
    clocks::check(request.clock)?;
    if request.pace_ms > PACE_MS {
        return Err(invalid(format!("\"pace_ms\" can be at most {PACE_MS}")));
    }
    let (record, chance) = match (request.setup, request.record) {
        (Some(setup), None) => (blank_record(setup)?, Chance::Secure),
        (None, Some(record)) => (uploaded_record(record)?, Chance::Seed),
        _ => return Err(malformed("A table needs either \"setup\" or \"record\"")),
    };
    let referee = catalogue.referee(&record, chance).map_err(invalid)?;

    let mut seats: Vec<Holder> = match request.seats {
        Some(seats) => {
            seats.iter().map(|seat| holder(seat, &referee.info())).collect::<Outcome<_>>()?
        }
        None => {
            record.seats.iter().map(|seat| seat.bot.map_or(Holder::Free, Holder::Bot)).collect()
        }
    };
    if seats.len() > referee.players() {
        let (players, given) = (count(referee.players(), "player"), seats.len());
        return Err(invalid(format!(
            "The game is set up for {players}, but {given} seats are given"
        )));
    }
    seats.resize(referee.players(), Holder::Free);

    Ok(Origin {
        record: stored(referee.record())?,
        stacked: chance == Chance::Seed,
        rules_version: referee.info().rules_version,
        maker,
        seats,
        clock: request.clock,
        hints: request.hints,
        listed: request.listed,
        pace_ms: request.pace_ms,
        webhook: request.webhook,
    })
}

impl Table {
    /// Deals the same game anew, with the same seats kept for the same people.
    pub fn rematch_deal(
        &self,
        asker: PlayerId,
    ) -> Outcome<impl FnOnce(&Catalogue) -> Outcome<Origin> + use<>> {
        self.own_seat(asker)?;
        self.require(Status::Finished)?;
        let request = NewTable {
            setup: Some(self.referee.setup().clone()),
            clock: self.clock,
            hints: self.hints,
            listed: self.listed,
            pace_ms: self.pace_ms,
            webhook: self.webhook.clone(),
            ..NewTable::default()
        };
        let seats = self.chairs.iter().map(|chair| match &chair.holder {
            Holder::Person(person) => Holder::KeptFor(person.clone()),
            other => other.clone(),
        });
        let seats = seats.collect();
        Ok(move |catalogue: &Catalogue| Ok(Origin { seats, ..origin(request, asker, catalogue)? }))
    }
}

fn blank_record(setup: Map<String, Value>) -> Outcome<Record> {
    let record = json!({"format": Record::FORMAT, "setup": setup, "moves": []});
    Record::from_value(record).map_err(invalid)
}

fn uploaded_record(json: Value) -> Outcome<Record> {
    let record = Record::from_value(json).map_err(invalid)?;
    if record.moves.len() > RECORD_MOVES {
        return Err(too_large(phrase!(
            "A record can have at most {most} moves",
            most = RECORD_MOVES
        )));
    }
    Ok(record)
}

fn holder(seat: &NewSeat, game: &Info) -> Outcome<Holder> {
    match &seat.bot {
        Some(bot) => game.bot(bot).map(Holder::Bot).map_err(invalid),
        None => Ok(Holder::Free),
    }
}

/// Names and a program's own keys are the uploader's business, and stay with them.
fn stored(mut record: Record) -> Outcome<Value> {
    record.seats.clear();
    record.extra.clear();
    record.pending = None;
    serde_json::to_value(record).map_err(|_| fault())
}
