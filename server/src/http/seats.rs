//! The routes that change who sits where.

use std::sync::Arc;

use axum::Extension;

use super::request::{AtTable, Json, Reply, SeatNumber, reply};
use super::throttle::Address;
use crate::hall::{Decided, Moment};
use crate::ids::{TableId, secret};
use crate::protocol::{Join, Joined, Made, SeatKey};
use crate::refuse::{Outcome, fault};
use crate::table::Table;

pub async fn join(at: AtTable, Json(request): Json<Join>) -> Reply {
    reply(&Joined { seat: take_seat(&at, &at.table, &request).await? })
}

async fn take_seat(at: &AtTable, id: &TableId, request: &Join) -> Outcome<usize> {
    at.app.allow_table(at.player, Some(id)).await?;
    let person = at.app.person(at.player).await?;
    let seat_of = |table: &Table, _: &Moment| table.seat_of(at.player);
    let seat = at.app.hall.change(id, |table, _| table.join(&person, request), seat_of).await?;
    seat.map(|seat| seat.index() + 1).ok_or_else(fault)
}

pub async fn leave(at: AtTable) -> Reply {
    at.change(|table, _| table.leave(at.player)).await
}

pub async fn resign(at: AtTable) -> Reply {
    at.change(|table, _| table.resign(at.player)).await
}

pub async fn come_back(at: AtTable) -> Reply {
    at.change(|table, _| table.come_back(at.player)).await
}

pub async fn remove(at: AtTable, SeatNumber(seat): SeatNumber) -> Reply {
    at.change(|table, _| table.remove(at.player, seat)).await
}

pub async fn call_bot(at: AtTable, SeatNumber(seat): SeatNumber) -> Reply {
    at.change(|table, moment| table.call_bot(at.player, seat, &moment.present)).await
}

pub async fn new_link(at: AtTable, SeatNumber(seat): SeatNumber) -> Reply {
    let key = secret();
    at.app
        .hall
        .change(&at.table, |table, _| table.new_link(at.player, seat, &key), |_, _| ())
        .await?;
    reply(&SeatKey { key })
}

pub async fn rematch(at: AtTable, Extension(address): Extension<Address>) -> Reply {
    let hall = &at.app.hall;
    let look =
        |table: &Table, _: &Moment| (table.rematch().cloned(), table.rematch_deal(at.player));
    let (made, deal) = hall.read(&at.table, look).await?;
    let deal = deal?;

    let id = match made {
        Some(id) => id,
        None => {
            at.app.throttle.new_tables.check(address)?;
            at.app.allow_table(at.player, None).await?;
            let dealt = Arc::new(hall.deal(deal).await?);
            // Of two who ask at once, one makes the table and both get it.
            let decide = |table: &mut Table, _: &Moment| {
                let change = table.ask_for_rematch(at.player, dealt.0.id())?;
                Ok(change.map(|change| Decided { change, rematch: Some(Arc::clone(&dealt)) }))
            };
            let made = hall.change(&at.table, decide, |table, _| table.rematch().cloned());
            made.await?.ok_or_else(fault)?
        }
    };
    take_seat(&at, &id, &Join::default()).await?;
    reply(&Made { table: id.to_string() })
}
