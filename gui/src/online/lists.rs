//! A server's list of tables, fetched now and then.

use parlour_server::protocol::Summary;

use super::call;
use crate::net::{Client, NetError};
use crate::platform::{Job, Waker};

type Fetched = Result<Vec<Summary>, NetError>;

pub struct TableList {
    pub client: Client,
    /// The last that came, which stay while the server cannot be reached.
    pub tables: Vec<Summary>,
    pub failure: Option<NetError>,
    is_mine: bool,
    fetching: Option<Job<Fetched>>,
    /// When the last fetch ended.
    fetched: Option<f64>,
}

impl TableList {
    /// The tables of the client's player.
    pub(super) fn mine(client: Client) -> Self {
        Self::new(client, true)
    }

    /// The tables that anyone may find.
    pub fn listed(client: Client) -> Self {
        Self::new(client, false)
    }

    fn new(client: Client, is_mine: bool) -> Self {
        Self { client, tables: Vec::new(), failure: None, is_mine, fetching: None, fetched: None }
    }

    pub fn is_loading(&self) -> bool {
        self.fetched.is_none()
    }

    pub(super) fn waiting(&self) -> usize {
        self.tables.iter().filter(|table| table.your_turn).count()
    }

    pub(super) fn expire(&mut self) {
        (self.fetched, self.fetching) = (None, None);
    }

    /// Fetches the list if it is `period` seconds old.
    pub fn tick(&mut self, now: f64, period: f64, waker: &Waker) {
        if let Some(job) = &mut self.fetching {
            let Some(fetched) = job.finish() else { return };
            (self.fetching, self.fetched) = (None, Some(now));
            self.failure = fetched.and_then(|list| list.map(|tables| self.tables = tables).err());
        }
        let wait = self.fetched.map_or(0.0, |fetched| fetched + period - now);
        if wait > 0.0 {
            return waker.wake_after(wait);
        }
        let (client, is_mine) = (self.client.clone(), self.is_mine);
        self.fetching = Some(call::start(waker, |list| async move {
            list.send(if is_mine {
                client.my_tables().await
            } else {
                client.listed_tables().await
            });
        }));
    }
}
