//! Reads and changes tables. The database decides what happened; memory only saves reading it again.

mod attendance;
mod slots;

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use parlour_framework::{Catalogue, phrase};
use tokio::sync::{Notify, Semaphore, mpsc};

pub use attendance::Attendance;
pub use slots::Slot;

use crate::ids::TableId;
use crate::metrics::Metrics;
use crate::presence::Present;
use crate::protocol::{ErrorCode, Refusal, Status};
use crate::refuse::{Outcome, fault};
use crate::store::{Append, Store};
use crate::table::{Change, Entry, Index, Origin, Table};
use crate::time::{PlayClock, wall_ms};
use crate::webhooks::Webhooks;
use slots::{Held, Slots};

/// How many times in a row a change may lose to another server's before it is given up.
const ATTEMPTS: usize = 16;

/// How many tables may be dealt or replayed at once.
const OPENINGS: usize = 4;

pub struct Hall {
    pub store: Store,
    pub catalogue: Arc<Catalogue>,
    pub clock: PlayClock,
    pub metrics: Arc<Metrics>,
    pub webhooks: Webhooks,
    pub slots: Slots,
    /// Takes each table where a bot has come to move.
    bots: mpsc::UnboundedSender<TableId>,
    /// Whether another server may be using the database.
    shared: AtomicBool,
    openings: Semaphore,
    /// The tables whose sockets have changed since the other servers were told.
    unpublished: Mutex<HashSet<TableId>>,
    has_unpublished: Notify,
}

/// What surrounds a table when it is looked at or changed.
pub struct Moment {
    pub present: Present,
    /// By the players' clocks.
    pub now: i64,
}

/// A change, and the rematch that it names.
pub struct Decided {
    pub change: Change,
    pub rematch: Option<Arc<(Table, Entry)>>,
}

impl From<Change> for Decided {
    fn from(change: Change) -> Self {
        Self { change, rematch: None }
    }
}

impl Hall {
    pub fn new(
        store: Store,
        catalogue: Catalogue,
        clock: PlayClock,
        metrics: Arc<Metrics>,
        webhooks: Webhooks,
        bots: mpsc::UnboundedSender<TableId>,
    ) -> Self {
        Self {
            shared: AtomicBool::new(store.is_postgres()),
            store,
            catalogue: Arc::new(catalogue),
            clock,
            metrics,
            webhooks,
            slots: Slots::default(),
            bots,
            openings: Semaphore::new(OPENINGS),
            unpublished: Mutex::default(),
            has_unpublished: Notify::new(),
        }
    }

    pub fn is_shared(&self) -> bool {
        self.shared.load(Ordering::Relaxed)
    }

    /// Gives what it was before.
    pub fn set_shared(&self, shared: bool) -> bool {
        self.shared.swap(shared, Ordering::Relaxed)
    }

    /// Deals a table that is not stored yet.
    pub async fn deal(
        &self,
        origin: impl FnOnce(&Catalogue) -> Outcome<Origin> + Send + 'static,
    ) -> Outcome<(Table, Entry)> {
        let (at, played) = (wall_ms(), self.clock.now());
        self.with_catalogue(move |catalogue| {
            let entry = Entry { at, played, change: Change::Made(Box::new(origin(catalogue)?)) };
            Ok((Table::begin(TableId::random(), &entry, catalogue)?, entry))
        })
        .await
    }

    pub async fn add(&self, table: Table, entry: &Entry) -> Outcome<TableId> {
        self.store.add_table(&table, entry).await?;
        let id = table.id().clone();
        self.follow_up_new(&table);
        let slot = self.slots.get(&id);
        let mut held = slot.held.lock().await;
        if matches!(*held, Held::Unread) {
            *held = Held::Open(Box::new(table));
        }
        Ok(id)
    }

    /// Looks at the table as the database has it.
    pub async fn read<T>(
        &self,
        id: &TableId,
        look: impl FnOnce(&Table, &Moment) -> T,
    ) -> Outcome<T> {
        self.look(&self.slots.get(id), true, look).await
    }

    /// Looks at the table as this server last knew it.
    pub async fn peek<T>(
        &self,
        slot: &Arc<Slot>,
        look: impl FnOnce(&Table, &Moment) -> T,
    ) -> Outcome<T> {
        self.look(slot, false, look).await
    }

    async fn look<T>(
        &self,
        slot: &Arc<Slot>,
        refresh: bool,
        look: impl FnOnce(&Table, &Moment) -> T,
    ) -> Outcome<T> {
        let mut held = slot.held.lock().await;
        let table = self.take(slot, &mut held, refresh).await?;
        let seen = look(&table, &self.moment(slot));
        *held = Held::Open(table);
        Ok(seen)
    }

    /// Stores the change that `decide` asks for, if any, and then looks at the table. `decide` is
    /// asked again if the table turns out to have changed meanwhile.
    pub async fn change<D: Into<Decided>, T>(
        &self,
        id: &TableId,
        decide: impl Fn(&mut Table, &Moment) -> Outcome<Option<D>>,
        look: impl FnOnce(&Table, &Moment) -> T,
    ) -> Outcome<T> {
        let slot = self.slots.get(id);
        let mut held = slot.held.lock().await;
        // A lone server goes by its memory, since the commit fails if that was out of date.
        let mut refresh = self.is_shared();
        for _ in 0..ATTEMPTS {
            let mut table = self.take(&slot, &mut held, refresh).await?;
            let was_fresh = std::mem::replace(&mut refresh, true);
            let (before, awaited) = (table.index(), table.awaited());
            let moment = self.moment(&slot);

            let outcome = match decide(&mut table, &moment).map(|decided| decided.map(D::into)) {
                Ok(Some(decided)) => {
                    let stored = self.commit(&mut table, decided, &before, moment.now).await;
                    // Even a commit that seems to have failed may have happened.
                    slot.wake();
                    if !stored? {
                        continue;
                    }
                    self.webhooks.tell(&table, before.status, awaited);
                    Ok(())
                }
                Ok(None) | Err(_) if !was_fresh => {
                    *held = Held::Open(table);
                    continue;
                }
                Ok(None) => Ok(()),
                Err(refusal) => Err(refusal),
            };
            let seen = outcome.map(|()| look(&table, &self.moment(&slot)));
            *held = Held::Open(table);
            return seen;
        }
        Err(Refusal::phrased(ErrorCode::Unavailable, phrase!("The table is too busy just now")))
    }

    /// False if another entry got there first.
    async fn commit(
        &self,
        table: &mut Table,
        Decided { change, rematch }: Decided,
        before: &Index,
        played: i64,
    ) -> Outcome<bool> {
        let entry = Entry { at: wall_ms(), played, change };
        table.enter(&entry)?;
        let timer = self.metrics.commit_seconds.start_timer();
        let append = Append { table, entry: &entry, before, rematch: rematch.as_deref() };
        if !self.store.append(append).await? {
            return Ok(false);
        }
        drop(timer);

        if let Change::Played { moves, .. } = &entry.change {
            self.metrics.moves.inc_by(moves.len() as u64);
        }
        if table.status() != before.status {
            let what = if table.status() == Status::Finished { "ended" } else { "began" };
            tracing::info!(table = table.id().for_log(), game = table.info().id, "a game {what}");
        }
        if table.bot_turn().is_some() && !before.bot_to_move {
            self.call_bot(table.id());
        }
        if let Some((rematch, _)) = rematch.as_deref() {
            self.follow_up_new(rematch);
        }
        Ok(true)
    }

    fn follow_up_new(&self, table: &Table) {
        tracing::info!(table = table.id().for_log(), game = table.info().id, "a table was made");
        if table.bot_turn().is_some() {
            self.call_bot(table.id());
        }
    }

    pub fn call_bot(&self, table: &TableId) {
        // It fails only when the server is stopping, and then the lease passes on.
        let _ = self.bots.send(table.clone());
    }

    /// Deletes a table that has not started. False if it has.
    pub async fn delete(&self, id: &TableId) -> Outcome<bool> {
        let deleted = self.store.delete_waiting(id).await?;
        if deleted && let Some(slot) = self.slots.find(id) {
            *slot.held.lock().await = Held::Unread;
            slot.wake();
        }
        Ok(deleted)
    }

    /// Takes in what other servers have done to a table that has sockets here. `revision` is the
    /// stored one if it is known, and 0 for a table that is gone.
    pub async fn catch_up(&self, id: &TableId, revision: Option<u64>) {
        let Some(slot) = self.slots.find(id).filter(|slot| slot.is_watched()) else { return };
        let known = self.peek(&slot, |table, _| table.revision()).await.ok();
        if revision.is_none() || revision != known {
            // A failure wakes the sockets, which then meet it themselves.
            if self.look(&slot, true, |_, _| ()).await.is_err() {
                slot.wake();
            }
        }
    }

    fn moment(&self, slot: &Slot) -> Moment {
        Moment { present: slot.present(), now: self.clock.now() }
    }

    /// Takes the table out of its slot, after reading what is missing from the database.
    async fn take(&self, slot: &Arc<Slot>, held: &mut Held, refresh: bool) -> Outcome<Box<Table>> {
        let known = match held {
            Held::Unread => None,
            Held::Open(table) => Some(table.revision()),
            Held::Broken(refusal) => return Err(refusal.clone()),
        };
        let mut entries = Vec::new();
        if refresh || known.is_none() {
            // The last known entry comes too, to show that the table still exists.
            entries = self.store.entries(&slot.id, known.map_or(0, |known| known - 1)).await?;
            if entries.is_empty() {
                *held = Held::Unread;
                self.slots.forget(slot);
                return Err(crate::refuse::no_table());
            }
            let is_shared = self.is_shared();
            let elsewhere = if is_shared {
                self.store.present_elsewhere(&slot.id).await?
            } else {
                Present::default()
            };
            slot.set_elsewhere(elsewhere);
        }

        let opened = match std::mem::take(held) {
            Held::Open(table) if entries.len() <= 1 => return Ok(table),
            Held::Open(mut table) => table.catch_up(&entries[1..]).map(|()| table),
            Held::Unread | Held::Broken(_) => {
                let id = slot.id.clone();
                let rebuild = move |catalogue: &Catalogue| Table::rebuild(id, &entries, catalogue);
                self.with_catalogue(rebuild).await.map(Box::new)
            }
        };
        slot.wake();
        opened.inspect_err(|refusal| *held = Held::Broken(refusal.clone()))
    }

    /// Runs work that grows with a game away from the threads that serve requests.
    async fn with_catalogue<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Catalogue) -> Outcome<T> + Send + 'static,
    ) -> Outcome<T> {
        let _permit = self.openings.acquire().await;
        let catalogue = Arc::clone(&self.catalogue);
        tokio::task::spawn_blocking(move || work(&catalogue)).await.map_err(|_| fault())?
    }
}
