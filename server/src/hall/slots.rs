//! The tables in memory. They are only a cache: any can be dropped, and read again.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tokio::sync::watch;

use crate::ids::TableId;
use crate::lock;
use crate::presence::Present;
use crate::protocol::Refusal;
use crate::table::Table;

/// How many tables that nobody is using are kept, and for how long.
const MOST_IDLE: usize = 4_096;
const LONGEST_IDLE: Duration = Duration::from_secs(300);

/// The place of one table.
pub struct Slot {
    pub id: TableId,
    pub held: tokio::sync::Mutex<Held>,
    pub sockets: Mutex<Sockets>,
    /// Wakes the sockets. It has no queue, so a slow reader costs nothing but its own delay.
    pub changed: watch::Sender<()>,
}

/// A table is taken out while it is being changed, so that whatever goes wrong, be it a panic,
/// leaves it to be read again.
#[derive(Default)]
pub enum Held {
    #[default]
    Unread,
    Open(Box<Table>),
    /// Its entries are refused, and will be again.
    Broken(Refusal),
}

#[derive(Default)]
pub struct Sockets {
    pub here: Present,
    pub elsewhere: Present,
}

impl Slot {
    pub fn present(&self) -> Present {
        let sockets = lock(&self.sockets);
        [sockets.here.clone(), sockets.elsewhere.clone()].into_iter().sum()
    }

    pub fn set_elsewhere(&self, present: Present) {
        let mut sockets = lock(&self.sockets);
        if sockets.elsewhere != present {
            sockets.elsewhere = present;
            self.wake();
        }
    }

    pub fn is_watched(&self) -> bool {
        !lock(&self.sockets).here.is_empty()
    }

    pub fn wake(&self) {
        self.changed.send_replace(());
    }
}

#[derive(Default)]
pub struct Slots(Mutex<Cache>);

#[derive(Default)]
struct Cache {
    slots: HashMap<TableId, (Arc<Slot>, Instant)>,
    /// How many were in use when they were last counted.
    in_use: usize,
}

impl Slots {
    pub fn get(&self, id: &TableId) -> Arc<Slot> {
        let mut cache = lock(&self.0);
        if let Some((slot, used)) = cache.slots.get_mut(id) {
            *used = Instant::now();
            return Arc::clone(slot);
        }
        if cache.slots.len() >= cache.in_use + MOST_IDLE {
            cache.trim(MOST_IDLE * 7 / 8);
        }
        let slot = Arc::new(Slot {
            id: id.clone(),
            held: Default::default(),
            sockets: Default::default(),
            changed: watch::Sender::new(()),
        });
        cache.slots.insert(id.clone(), (Arc::clone(&slot), Instant::now()));
        slot
    }

    pub fn find(&self, id: &TableId) -> Option<Arc<Slot>> {
        lock(&self.0).slots.get(id).map(|(slot, _)| Arc::clone(slot))
    }

    /// Forgets the slot of a table that does not exist, unless others hold it too, so that made-up
    /// ids do not push real tables out.
    pub fn forget(&self, slot: &Arc<Slot>) {
        let mut cache = lock(&self.0);
        if Arc::strong_count(slot) == 2 {
            cache.slots.remove(&slot.id);
        }
    }

    pub fn watched(&self) -> Vec<TableId> {
        let cache = lock(&self.0);
        let watched = cache.slots.values().filter(|(slot, _)| slot.is_watched());
        watched.map(|(slot, _)| slot.id.clone()).collect()
    }

    /// Drops the tables that have been idle for long, and says how many are left.
    pub fn sweep(&self) -> usize {
        let mut cache = lock(&self.0);
        cache.trim(MOST_IDLE);
        cache.slots.len()
    }
}

impl Cache {
    /// Keeps those in use, and the `most` idle ones that were used last.
    fn trim(&mut self, most: usize) {
        let is_idle = |slot: &Arc<Slot>| Arc::strong_count(slot) == 1;
        let idle = self.slots.values().filter(|(slot, _)| is_idle(slot));
        let mut uses: Vec<Instant> = idle.map(|(_, used)| *used).collect();
        self.in_use = self.slots.len() - uses.len();

        uses.sort_unstable();
        let last_to_go = uses.len().checked_sub(most + 1).map(|index| uses[index]);
        let now = Instant::now();
        self.slots.retain(|_, (slot, used)| {
            !is_idle(slot) || (Some(*used) > last_to_go && now - *used < LONGEST_IDLE)
        });
    }
}
