//! The window's dealings with servers, apart from any one screen: who I am there, which tables are
//! mine, and the server that this computer may host.

mod call;
mod entering;
mod hosting;
mod identities;
mod lists;
mod table;

use std::sync::Arc;

use parlour_framework::{Catalogue, tr};

pub use entering::Errand;
pub use hosting::Hosting;
pub use lists::TableList;
pub use table::{Action, OnlineTable, Tidings};

use crate::net::{Client, Origin};
use crate::platform::{Job, Platform};
use entering::Progress;
use identities::Identities;

/// How often the lists of tables are fetched, in seconds: while they are on screen, and otherwise.
const REFRESH: (f64, f64) = (5.0, 60.0);

pub struct Online {
    platform: Platform,
    identities: Identities,
    errand: Option<Job<Progress>>,
    is_abandoned: bool,
    /// Why the last errand failed.
    pub failure: Option<String>,
    /// One list for each identity.
    mine: Vec<TableList>,
    pub hosting: Option<Hosting>,
}

/// What the window must act on.
pub enum Update {
    /// An errand has led to this table.
    Entered(Box<OnlineTable>),
    /// This device now plays under that name too.
    Adopted(String),
    /// Something that the player should be told.
    Fault(String),
}

impl Online {
    pub fn new(platform: &Platform) -> Self {
        let (identities, failure) = Identities::load(platform.storage.as_ref());
        let mine = identities.all().iter().cloned().map(TableList::mine).collect();
        Self {
            platform: platform.clone(),
            identities,
            errand: None,
            is_abandoned: false,
            failure,
            mine,
            hosting: None,
        }
    }

    pub fn is_on_errand(&self) -> bool {
        self.errand.is_some() && !self.is_abandoned
    }

    /// My tables under each identity, the newest identity first.
    pub fn my_tables(&self) -> &[TableList] {
        &self.mine
    }

    /// How many tables wait for my move.
    pub fn waiting(&self) -> usize {
        self.mine.iter().map(TableList::waiting).sum()
    }

    /// Takes in the identities that another tab has made or forgotten.
    #[cfg(target_arch = "wasm32")]
    pub fn reload(&mut self) {
        self.identities = Identities::load(self.platform.storage.as_ref()).0;
        self.mine = self.identities.all().iter().cloned().map(TableList::mine).collect();
    }

    /// The server that this page came from.
    pub fn home(&self) -> Option<Origin> {
        self.platform.home.as_ref()?.parse().ok()
    }

    /// Has the lists fetched again at the next tick.
    pub fn refresh(&mut self) {
        self.mine.iter_mut().for_each(TableList::expire);
    }

    /// Sets off on an errand under that name, in place of any that is under way.
    pub fn begin(&mut self, errand: Errand, name: &str, catalogue: Catalogue) {
        let known = self.identities.on(errand.origin());
        let name = name.trim().to_owned();
        (self.failure, self.is_abandoned) = (None, false);
        self.errand = Some(call::start(&self.platform.waker, |progress| async move {
            errand.run(known, &name, &catalogue, &progress).await;
        }));
    }

    /// Lets the errand finish, so that an identity that it makes is kept, but leads to no table.
    pub fn abandon_errand(&mut self) {
        self.is_abandoned = true;
    }

    /// Stops listing the tables of a server that is gone for good.
    pub fn forget(&mut self, identity: &Client) {
        match self.identities.remove(identity, self.platform.storage.as_ref()) {
            Ok(()) => self.mine.retain(|list| list.client != *identity),
            Err(error) => {
                self.failure = Some(tr!("The server could not be forgotten: {error}", error))
            }
        }
    }

    /// The address by which others reach `origin`, which differs for this computer's own server.
    pub fn shared_origin(&self, origin: &Origin) -> Origin {
        let hosted = self.hosting.as_ref().filter(|hosting| hosting.own == *origin);
        hosted.and_then(|hosting| hosting.shared.first()).unwrap_or(origin).clone()
    }

    /// The reverse of [`Self::shared_origin`], so that the host is one player under all its addresses.
    pub fn own_origin(&self, origin: &Origin) -> Origin {
        let hosted = self.hosting.as_ref().filter(|hosting| hosting.shared.contains(origin));
        hosted.map_or(origin, |hosting| &hosting.own).clone()
    }

    /// Goes on with the errand and the lists. `watched` says that the lists are on screen.
    pub fn tick(&mut self, now: f64, watched: bool) -> Option<Update> {
        let waiting = self.waiting();
        let period = if watched { REFRESH.0 } else { REFRESH.1 };
        self.mine.iter_mut().for_each(|list| list.tick(now, period, &self.platform.waker));
        if self.waiting() > waiting {
            self.platform.notifier.beckon();
        }
        let progress = self.errand.as_mut()?.finish()?;
        self.platform.waker.wake();
        if let Some(Progress::Identified(identity)) = progress {
            return self.keep(identity).map(Update::Fault);
        }
        self.errand = None;
        self.refresh();
        match progress {
            _ if self.is_abandoned => {}
            Some(Progress::Entered { client, table, sight }) => {
                let shared = self.shared_origin(client.origin());
                let table =
                    OnlineTable::new(client, table, Arc::from(sight), shared, &self.platform);
                return Some(Update::Entered(Box::new(table)));
            }
            Some(Progress::Adopted(name)) => return Some(Update::Adopted(name)),
            Some(Progress::Failed(error)) => self.failure = Some(error.to_string()),
            _ => self.failure = Some(tr!("The call to the server stopped unexpectedly").into()),
        }
        None
    }

    /// Says what is wrong if the identity cannot be stored.
    fn keep(&mut self, identity: Client) -> Option<String> {
        if self.identities.all().contains(&identity) {
            return None;
        }
        self.mine.insert(0, TableList::mine(identity.clone()));
        let error = self.identities.add(identity, self.platform.storage.as_ref()).err()?;
        Some(tr!(
            "Your identity could not be stored, so your seats there last only until you quit: {error}",
            error
        ))
    }
}
