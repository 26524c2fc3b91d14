//! What a connection has learned, kept until its owner asks.

use std::sync::Arc;

use parlour_server::protocol::{Sight, Submission};

use super::error::NetError;

/// How a connection stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum State {
    /// The first try is under way.
    #[default]
    Connecting,
    Online,
    /// The socket is down or a submission does not get through, for this reason. It keeps trying.
    Offline(NetError),
    /// It has given up, since the table is gone, the token is unknown or the versions differ.
    Closed(NetError),
}

/// What became of a submission.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The moves are stored.
    Accepted(Submission),
    /// They are not, and never will be.
    Refused(Submission, NetError),
}

/// What has happened since the last poll.
#[derive(Clone, Debug, Default)]
pub struct News {
    /// The whole sight, if it has changed. It is never older than the verdicts.
    pub sight: Option<Arc<Sight>>,
    /// In the order of their submissions.
    pub verdicts: Vec<Verdict>,
    /// How the connection stands now.
    pub state: State,
}

#[derive(Default)]
pub(super) struct Mailbox {
    sight: Option<Arc<Sight>>,
    is_unread: bool,
    pub verdicts: Vec<Verdict>,
    pub socket: State,
    /// Why the submission under way has not got through yet.
    pub delay: Option<NetError>,
}

impl Mailbox {
    pub fn sight(&self) -> Option<&Sight> {
        self.sight.as_deref()
    }

    /// False if the update does not follow from what is here, so that a whole sight is needed.
    pub fn merge(&mut self, update: Sight) -> bool {
        let follows = match &mut self.sight {
            Some(sight) => Arc::make_mut(sight).merge(update),
            None if update.since == 0 => {
                self.sight = Some(Arc::new(update));
                true
            }
            None => false,
        };
        self.is_unread |= follows;
        follows
    }

    /// Takes a whole sight that was asked for when the newest known revision was `known`. One that
    /// is older still is not late: the host has gone back to a backup, and the server is right.
    pub fn settle(&mut self, whole: Sight, known: u64) -> bool {
        if whole.since == 0 && whole.revision < known {
            self.sight = None;
        }
        self.merge(whole)
    }

    pub fn take_news(&mut self) -> News {
        let is_unread = std::mem::take(&mut self.is_unread);
        let state = match (&self.socket, &self.delay) {
            (State::Online, Some(delay)) => State::Offline(delay.clone()),
            (socket, _) => socket.clone(),
        };
        let sight = self.sight.clone().filter(|_| is_unread);
        News { sight, verdicts: std::mem::take(&mut self.verdicts), state }
    }
}

#[cfg(test)]
mod tests {
    use parlour_server::protocol::Status;
    use serde_json::json;

    use super::*;

    /// The sight after `moves` moves, each with one event, from move `since` on.
    fn sight(moves: usize, since: usize) -> Sight {
        let mut sight = Sight::default();
        (sight.status, sight.moves, sight.since) = (Status::Playing, moves, since);
        sight.revision = moves as u64;
        sight.events = (since..=moves).map(|number| json!({"move": number})).collect();
        sight
    }

    fn unread(mailbox: &mut Mailbox) -> Option<Sight> {
        mailbox.take_news().sight.map(Arc::unwrap_or_clone)
    }

    #[test]
    fn parts_add_up_to_the_whole_and_late_ones_change_nothing() {
        let mut mailbox = Mailbox::default();
        assert!(!mailbox.merge(sight(2, 2)));
        assert_eq!(unread(&mut mailbox), None);
        for update in [sight(2, 0), sight(4, 3), sight(3, 3), sight(5, 4), sight(1, 0)] {
            assert!(mailbox.merge(update));
        }
        assert_eq!(unread(&mut mailbox), Some(sight(5, 0)));
        assert!(!mailbox.merge(sight(7, 7)));
        assert_eq!(unread(&mut mailbox), None);
    }

    #[test]
    fn a_restored_backup_is_told_from_a_late_answer() {
        let mut mailbox = Mailbox::default();
        assert!(mailbox.merge(sight(5, 0)) && mailbox.settle(sight(4, 0), 4));
        assert_eq!(unread(&mut mailbox), Some(sight(5, 0)));
        assert!(mailbox.settle(sight(4, 0), 5));
        assert_eq!(unread(&mut mailbox), Some(sight(4, 0)));
    }
}
