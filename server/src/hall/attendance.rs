//! Counts a socket as connected, here and on the other servers.

use std::sync::Arc;

use futures_util::StreamExt;
use parlour_framework::phrase;

use super::{Hall, Slot};
use crate::ids::{PlayerId, TableId};
use crate::lock;
use crate::presence::Present;
use crate::refuse::{Outcome, too_many};
use crate::time::BEAT;

/// The sockets to one table, on one server. Those with a seat are let in even when it is full.
const SOCKETS_OF_A_TABLE: usize = 200;
const SOCKETS_OF_A_PLAYER: usize = 16;

/// The caller is connected until this is dropped.
pub struct Attendance {
    hall: Arc<Hall>,
    pub slot: Arc<Slot>,
    pub caller: Option<PlayerId>,
}

impl Drop for Attendance {
    fn drop(&mut self) {
        lock(&self.slot.sockets).here.remove(self.caller);
        self.slot.wake();
        self.hall.mark_unpublished([self.slot.id.clone()]);
    }
}

impl Hall {
    pub async fn attend(
        self: &Arc<Self>,
        id: &TableId,
        caller: Option<PlayerId>,
    ) -> Outcome<Attendance> {
        let slot = self.slots.get(id);
        let seat =
            self.read(id, |table, _| caller.and_then(|player| table.seat_of(player))).await?;
        {
            let here = &mut lock(&slot.sockets).here;
            if caller.is_some_and(|player| here.sockets_of(player) >= SOCKETS_OF_A_PLAYER) {
                let most = SOCKETS_OF_A_PLAYER;
                return Err(too_many(phrase!("A player can have {most} sockets to a table", most)));
            }
            if seat.is_none() && here.sockets() >= SOCKETS_OF_A_TABLE {
                let most = SOCKETS_OF_A_TABLE;
                return Err(too_many(phrase!(
                    "The table has {most} sockets, and no room for more",
                    most
                )));
            }
            here.add(caller);
        }
        slot.wake();
        self.mark_unpublished([id.clone()]);
        Ok(Attendance { hall: Arc::clone(self), slot, caller })
    }

    pub fn mark_unpublished(&self, tables: impl IntoIterator<Item = TableId>) {
        if self.is_shared() {
            lock(&self.unpublished).extend(tables);
            self.has_unpublished.notify_one();
        }
    }

    /// Keeps the other servers told of who is connected here. It never returns.
    pub async fn publish_presence(&self) {
        loop {
            self.has_unpublished.notified().await;
            let tables = std::mem::take(&mut *lock(&self.unpublished));
            let failures = futures_util::stream::iter(tables).map(|id| self.publish(id));
            let failures: Vec<_> = failures.buffer_unordered(4).collect().await;
            if failures.iter().any(Option::is_some) {
                tokio::time::sleep(BEAT).await;
                self.mark_unpublished(failures.into_iter().flatten());
            }
        }
    }

    /// Gives the table back if it fails.
    async fn publish(&self, id: TableId) -> Option<TableId> {
        let slot = self.slots.find(&id);
        let here = slot.map_or_else(Present::default, |slot| lock(&slot.sockets).here.clone());
        self.store.publish(&id, &here).await.is_err().then_some(id)
    }
}
