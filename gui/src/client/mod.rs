//! The shell's one line to a game. It is bound to a viewer, and gives nothing that the viewer may not
//! know. What needs the whole game is asked of [`Client::local`].

mod host;
mod local;
mod remote;

use parlour_framework::RecordError;
use parlour_framework::client::{AnyClient, Source};

pub use host::Host;
pub use local::{Local, LocalGame, OpenedFrom, SAVES, Scope};

use crate::online::OnlineTable;
use crate::platform::{Job, Platform};
use crate::task::Reply;
use remote::RemoteGame;

/// Makes a client of one game, at its table.
type Opener<'a> = &'a dyn Fn(Source<'_>) -> Result<Host, RecordError>;

/// An online game that has finished is both: it is looked back on here, and its chat goes on.
pub struct Client {
    pub table: Host,
    platform: Platform,
    local: Option<LocalGame>,
    remote: Option<RemoteGame>,
    /// A finished online game, saved already, that waits for the table's last sheet to be closed.
    finished: Option<(Host, LocalGame)>,
}

impl Client {
    /// A game that is played in this program, on a table that was opened on its record.
    pub fn at_this_screen(mut table: Host, origin: OpenedFrom, platform: &Platform) -> Self {
        let local = LocalGame::new(&mut table, origin, platform);
        Self { table, platform: platform.clone(), local, remote: None, finished: None }
    }

    /// A game that has begun on a server.
    pub fn at_server(
        online: OnlineTable,
        open: Opener<'_>,
        platform: &Platform,
    ) -> Result<Self, RecordError> {
        let table = RemoteGame::host(&online, open)?;
        let remote = Some(RemoteGame::new(online));
        Ok(Self { table, platform: platform.clone(), local: None, remote, finished: None })
    }

    /// All that the viewer may know.
    pub fn game(&self) -> &dyn AnyClient {
        self.table.game()
    }

    /// Writes the log again, in the language that is spoken now.
    pub fn reword(&mut self) {
        self.table.reword();
        self.finished.iter_mut().for_each(|(host, _)| host.reword());
    }

    pub fn platform(&self) -> &Platform {
        &self.platform
    }

    /// How a game in this program stands with its bots, its save and its curtain.
    pub fn local_state(&self) -> Option<&LocalGame> {
        self.local.as_ref()
    }

    /// What can be done only to a game in this program.
    pub fn local(&mut self) -> Option<Local<'_>> {
        self.local.as_mut()?.with(&mut self.table)
    }

    /// The game's table on a server.
    pub fn online(&self) -> Option<&OnlineTable> {
        self.remote.as_ref().map(|remote| &remote.table)
    }

    pub fn online_mut(&mut self) -> Option<&mut OnlineTable> {
        self.remote.as_mut().map(|remote| &mut remote.table)
    }

    /// Why what the server sent cannot be shown.
    pub fn unreadable(&self) -> Option<&str> {
        self.remote.as_ref()?.failure.as_deref()
    }

    /// Sends the moves that have been bound, and takes in what the server has sent.
    pub fn exchange(&mut self) {
        if let Some(remote) = &mut self.remote {
            remote.exchange(&mut self.table);
        }
    }

    /// Saves an online game that is over, and makes it one in this program.
    pub fn bring_home(&mut self, now: f64, open: Opener<'_>) {
        let Some(remote) = self.remote.as_mut().filter(|_| self.local.is_none()) else { return };
        if self.finished.is_none()
            && let Some(record) = remote.fetch_record(now, &self.platform.waker)
        {
            let origin = OpenedFrom::Server {
                table: remote.table.id().to_owned(),
                seat: remote.table.my_seat(),
            };
            match open(Source::Record { record: &record, until: None }) {
                Ok(mut host) => {
                    let mut local = LocalGame::new(&mut host, origin, &self.platform);
                    local
                        .as_mut()
                        .and_then(|local| local.with(&mut host))
                        .iter_mut()
                        .for_each(Local::save);
                    self.finished = local.map(|local| (host, local));
                }
                Err(error) => remote.failure = Some(error.to_string()),
            }
        }
        if let Some((host, local)) = self.finished.take_if(|_| !self.table.shows_sheet()) {
            (self.table, self.local) = (host, Some(local));
            self.platform.waker.wake();
        }
    }

    pub fn allows_hints(&self) -> bool {
        match (&self.local, &self.remote) {
            (_, Some(remote)) => remote.table.sight().hints && remote.table.my_seat().is_some(),
            (local, None) => local.as_ref().is_some_and(LocalGame::allows_hints),
        }
    }

    /// Sets a bot thinking about the viewer's best moves.
    pub fn ask_for_hints(&mut self) -> Option<Job<Reply>> {
        if !(self.allows_hints() && self.game().is_acting()) {
            return None;
        }
        let task = match &self.remote {
            Some(remote) => remote.hints(&mut self.table)?,
            None => self.local()?.hints(),
        };
        Some(self.platform.jobs.start(task))
    }
}
