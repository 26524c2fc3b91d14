//! The far side of a client whose match is on a server.

use serde_json::Value;

use super::draft::Draft;
use super::viewpoint::Viewpoint;
use crate::online::Online;
use crate::{Game, Player, RecordError, Seat, Seats, Sight, Told};

/// What a server has told one viewer of its game.
#[derive(Clone, Copy)]
pub struct Snapshot<'a> {
    /// The viewer's seat, or `None` for an onlooker.
    pub viewer: Option<Seat>,
    /// Whether the viewer plays that seat just now, and not a bot in their place.
    pub in_charge: bool,
    /// Who sits in each seat.
    pub players: &'a [Player],
    /// How many moves are in the record.
    pub moves: usize,
    /// The seats still to act.
    pub deciding: Seats,
    /// The game's view, as JSON.
    pub view: &'a Value,
    /// All that the viewer has been told, each as `{"move": n, "seat": s, "event": ...}`.
    pub events: &'a [Value],
}

/// A turn's moves, for the server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outgoing {
    /// How many moves were in the record when they were chosen.
    pub after: usize,
    /// In notation.
    pub moves: Vec<String>,
}

/// What is done only with a client of a server.
pub trait DistantGame {
    /// Takes in the server's latest word. The draft stays if it is still for the same turn.
    ///
    /// # Errors
    /// If that is no sight of this game, which changes nothing.
    fn receive(&mut self, snapshot: Snapshot<'_>) -> Result<(), RecordError>;
    /// The moves that have just been bound, once.
    fn take_outgoing(&mut self) -> Option<Outgoing>;
    /// Gives the draft back to the viewer, since the server has refused it.
    fn refused(&mut self);
    /// The viewer's view at the start of the move being made, as JSON.
    fn view_at_move_start(&self) -> Value;
}

/// All of a snapshot but its events, which follow from the rest.
#[derive(PartialEq)]
struct Known {
    viewer: Option<Seat>,
    acting: bool,
    moves: usize,
    deciding: Seats,
    view: Value,
}

pub(super) struct Remote<G: Game> {
    online: Online<G>,
    known: Known,
    /// While the server has yet to answer, how many steps the draft had before the one that bound it.
    sent: Option<usize>,
    outgoing: Option<Outgoing>,
}

impl Known {
    fn of(snapshot: Snapshot<'_>) -> Self {
        let Snapshot { viewer, moves, deciding, .. } = snapshot;
        let acting = snapshot.in_charge && viewer.is_some_and(|seat| deciding.contains(seat));
        Self { viewer, acting, moves, deciding, view: snapshot.view.clone() }
    }
}

impl<G: Game> Remote<G> {
    pub fn new(snapshot: Snapshot<'_>) -> Result<(Self, Viewpoint<G>), RecordError> {
        let offline = || RecordError::new(format!("{} cannot be played online", G::INFO.name));
        let online = G::ONLINE.ok_or_else(offline)?;
        let remote = Self { online, known: Known::of(snapshot), sent: None, outgoing: None };
        let sight = remote.read(snapshot, &remote.known, 0)?;
        Ok((remote, Viewpoint::new(sight, snapshot.players.to_vec())))
    }

    pub fn is_sending(&self) -> bool {
        self.sent.is_some()
    }

    /// Sends the draft with the step that binds it. If all that follows from that step can be
    /// foreseen, it is shown without waiting for the server.
    pub fn send(&mut self, viewpoint: &mut Viewpoint<G>, binding: G::Step) {
        let draft = &mut viewpoint.draft;
        self.outgoing = Some(Outgoing { after: self.known.moves, moves: draft.notation(binding) });
        self.sent = Some(draft.steps().len());
        if draft.sight().foresees(binding) {
            draft.anticipate(binding);
            viewpoint.redrafted();
        }
    }

    /// The snapshot's sight, without its first `skipped` events.
    fn read(
        &self,
        snapshot: Snapshot<'_>,
        known: &Known,
        skipped: usize,
    ) -> Result<Sight<G>, RecordError> {
        let view = (self.online.read_view)(snapshot.view).map_err(RecordError::new)?;
        let players = snapshot.players.len();
        let read_event = |told: &Value| {
            let event = (self.online.read_event)(&told["event"]).map_err(RecordError::new)?;
            (self.online.check_event)(&view, players, &event).map_err(RecordError::new)?;
            let number =
                |key: &str| told[key].as_u64().and_then(|number| usize::try_from(number).ok());
            let mover = number("seat").filter(|seat| (1..=players).contains(seat));
            let move_number = number("move").unwrap_or_default();
            Ok(Told { move_number, mover: mover.map(|seat| Seat::new(seat - 1)), event })
        };
        let events = snapshot.events.iter().skip(skipped).map(read_event);
        let events = events.collect::<Result<_, RecordError>>()?;
        let to_move = if known.acting { known.viewer } else { known.deciding.first() };
        let names = crate::matches::names(snapshot.players);
        Sight::distant(view, events, names, known.moves, (known.viewer, to_move), known.acting)
            .ok_or_else(|| RecordError::new("The server's view does not fit the table's seats"))
    }
}

/// A remote client's two sides, borrowed together.
pub(super) struct Distant<'a, G: Game> {
    pub remote: &'a mut Remote<G>,
    pub viewpoint: &'a mut Viewpoint<G>,
}

impl<G: Game> DistantGame for Distant<'_, G> {
    fn receive(&mut self, snapshot: Snapshot<'_>) -> Result<(), RecordError> {
        let Self { remote, viewpoint } = self;
        let (old, new) = (&remote.known, Known::of(snapshot));
        let same_players = viewpoint.players == snapshot.players;
        if new == *old && same_players {
            return Ok(());
        }
        // The events of recorded moves never change. Those of a sealed choice are told again.
        let settled = &viewpoint.draft.sight().events[..viewpoint.draft.settled_events()];
        let goes_on = new.viewer == old.viewer && new.moves >= old.moves;
        let kept = settled.partition_point(|told| goes_on && told.move_number <= old.moves);
        let mut sight = remote.read(snapshot, &new, kept)?;
        let mut events = viewpoint.draft.take_settled_events();
        events.truncate(kept);
        events.append(&mut sight.events);
        sight.events = events;
        if goes_on && new.moves == old.moves && new.acting && old.acting {
            viewpoint.draft.rebase(sight);
        } else {
            viewpoint.draft = Draft::new(sight);
            (remote.sent, remote.outgoing) = (None, None);
        }
        viewpoint.players = snapshot.players.to_vec();
        viewpoint.changed(if same_players { kept } else { 0 });
        remote.known = new;
        Ok(())
    }

    fn take_outgoing(&mut self) -> Option<Outgoing> {
        self.remote.outgoing.take()
    }

    fn refused(&mut self) {
        if let Some(drafted) = self.remote.sent.take() {
            self.viewpoint.draft.withdraw(drafted);
            self.viewpoint.redrafted();
        }
    }

    fn view_at_move_start(&self) -> Value {
        (self.remote.online.write_view)(&self.viewpoint.draft.move_start().view)
    }
}
