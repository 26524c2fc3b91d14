//! One table, followed through every loss of the network and every restart of the server.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use futures_util::future::{AbortHandle, FutureExt, abortable, join};
use parlour_framework::marked;
use parlour_server::protocol::{ErrorCode, Sight, Submission};
use tokio::sync::Notify;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use super::backoff::Backoff;
use super::client::Client;
use super::error::NetError;
use super::http::{Caller, table_path};
use super::mailbox::{Mailbox, News, State, Verdict};
use super::runtime::{sleep, spawn};
use super::socket::Socket;

/// One table, kept up to date in the background. No method blocks. Dropping it closes the
/// socket, and gives up any submission that has no verdict yet.
pub struct Connection {
    shared: Arc<Shared>,
    outbox: UnboundedSender<Submission>,
    work: AbortHandle,
}

struct Shared {
    caller: Caller,
    table: String,
    mailbox: Mutex<Mailbox>,
    wake: Box<dyn Fn() + Send + Sync>,
    /// Says that the socket has opened, so that the network is worth trying again at once.
    reopened: Notify,
}

impl Connection {
    /// Begins to follow the table. `wake` is called, from the network's thread, whenever there is
    /// something to [poll](Self::poll). It must not block.
    pub fn open(client: &Client, table: &str, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let shared = Arc::new(Shared {
            caller: client.0.clone(),
            table: table.to_owned(),
            mailbox: Mutex::default(),
            wake: Box::new(wake),
            reopened: Notify::new(),
        });
        let (outbox, submissions) = unbounded_channel();
        let (work, handle) =
            abortable(join(Arc::clone(&shared).follow(), Arc::clone(&shared).deliver(submissions)));
        if let Err(error) = spawn(work.map(drop)) {
            shared.post(|mailbox| mailbox.socket = State::Closed(error));
        }
        Self { shared, outbox, work: handle }
    }

    /// What has happened since the last call.
    pub fn poll(&self) -> News {
        self.shared.mailbox().take_news()
    }

    /// Sends the moves, after any sent before, until the server accepts or refuses them. A later
    /// poll has the [`Verdict`].
    pub fn submit(&self, submission: Submission) {
        // Nobody receives only if the connection never began, which its state says.
        let _ = self.outbox.send(submission);
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.work.abort();
    }
}

/// Whether the server has said something that no later try will change.
fn is_final(error: &NetError) -> bool {
    use ErrorCode::{ClientTooOld, Forbidden, NotFound, ServerTooOld, Unauthorized};
    matches!(error, NetError::Local(_))
        || matches!(
            error.code(),
            Some(NotFound | Unauthorized | Forbidden | ClientTooOld | ServerTooOld)
        )
}

impl Shared {
    fn mailbox(&self) -> MutexGuard<'_, Mailbox> {
        self.mailbox.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn post<T>(&self, change: impl FnOnce(&mut Mailbox) -> T) -> T {
        let result = change(&mut self.mailbox());
        (self.wake)();
        result
    }

    fn known_revision(&self) -> u64 {
        self.mailbox().sight().map_or(0, |sight| sight.revision)
    }

    fn settle(&self, whole: Sight, known: u64) -> Result<(), NetError> {
        let settled = self.post(|mailbox| mailbox.settle(whole, known));
        settled
            .then_some(())
            .ok_or_else(|| NetError::Garbled(marked!("it is only part of a sight").into()))
    }

    async fn fetch_whole(&self) -> Result<(), NetError> {
        let known = self.known_revision();
        self.settle(self.caller.get(&table_path(&self.table, "")?).await?, known)
    }

    async fn take_in(&self, update: Sight) -> Result<(), NetError> {
        if self.post(|mailbox| mailbox.merge(update)) { Ok(()) } else { self.fetch_whole().await }
    }

    async fn follow(self: Arc<Self>) {
        let mut backoff = Backoff::new();
        loop {
            let Err(error) = self.listen(&mut backoff).await;
            if is_final(&error) {
                return self.post(|mailbox| mailbox.socket = State::Closed(error));
            }
            self.post(|mailbox| mailbox.socket = State::Offline(error));
            sleep(backoff.next_pause()).await;
        }
    }

    /// Opens a socket, and takes in what it pushes until it fails.
    async fn listen(&self, backoff: &mut Backoff) -> Result<std::convert::Infallible, NetError> {
        let known = self.known_revision();
        let (mut socket, whole) = Socket::open(&self.caller, &self.table).await?;
        self.settle(whole, known)?;
        self.post(|mailbox| mailbox.socket = State::Online);
        self.reopened.notify_waiters();
        *backoff = Backoff::new();
        loop {
            self.take_in(socket.next_sight().await?).await?;
        }
    }

    async fn deliver(self: Arc<Self>, mut submissions: UnboundedReceiver<Submission>) {
        while let Some(submission) = submissions.recv().await {
            let mut backoff = Backoff::new();
            let verdict = loop {
                // A try that began before the network came back may hang, and sending twice is safe.
                tokio::select! {
                    verdict = self.send_or_pause(&submission, &mut backoff) => match verdict {
                        Some(verdict) => break verdict,
                        None => continue,
                    },
                    () = self.reopened.notified() => continue,
                }
            };
            self.post(|mailbox| {
                mailbox.delay = None;
                mailbox.verdicts.push(verdict);
            });
        }
    }

    async fn send_or_pause(
        &self,
        submission: &Submission,
        backoff: &mut Backoff,
    ) -> Option<Verdict> {
        match self.send(submission).await {
            Ok(verdict) => Some(verdict),
            Err(error) if is_final(&error) => Some(Verdict::Refused(submission.clone(), error)),
            Err(error) => {
                self.post(|mailbox| mailbox.delay = Some(error));
                sleep(backoff.next_pause()).await;
                None
            }
        }
    }

    /// Only the server's own word is a verdict: after anything else the moves may be stored or not.
    async fn send(&self, submission: &Submission) -> Result<Verdict, NetError> {
        let since = self.mailbox().sight().map_or(0, |sight| sight.moves.saturating_add(1));
        let path = table_path(&self.table, &format!("/moves?since={since}"))?;
        match self.caller.post(&path, submission).await {
            Ok(update) => {
                self.take_in(update).await?;
                Ok(Verdict::Accepted(submission.clone()))
            }
            Err(NetError::Refused(refusal)) if !refusal.code.is_passing() => {
                // The moves may have been chosen from a sight that is out of date.
                self.fetch_whole().await?;
                Ok(Verdict::Refused(submission.clone(), refusal.into()))
            }
            Err(error) => Err(error),
        }
    }
}
