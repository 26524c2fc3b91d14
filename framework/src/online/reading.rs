//! Reading what a server sent, which may be damaged or of another version of the game.

use std::panic::{AssertUnwindSafe, catch_unwind};

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::bots::{RandomBot, Stop, whole_move};
use crate::dealer::stream;
use crate::{Game, Seat, tr, trc};

/// Why a view or an event was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unreadable {
    /// It is not the JSON that this version of the game writes.
    #[error("{}", tr!("The server sent what this version of the game cannot read: {cause}", cause = .0))]
    Shape(String),
    /// It has the right shape, but cannot come about by the rules.
    #[error("{}", tr!("The server sent what cannot happen in this game: {cause}", cause = .0))]
    Impossible(String),
}

pub(super) fn shape<T: DeserializeOwned>(json: &Value) -> Result<T, Unreadable> {
    T::deserialize(json).map_err(|error| Unreadable::Shape(error.to_string()))
}

/// A derived `Deserialize` cannot know that a game of three has no fourth seat, and rules index
/// arrays freely. So they are tried on the value here, where a panic is only a refusal.
fn rehearse(rules: impl FnOnce() -> Result<(), String>) -> Result<(), Unreadable> {
    let outcome = catch_unwind(AssertUnwindSafe(rules));
    outcome
        .unwrap_or_else(|_| Err(tr!("a value is out of range").into()))
        .map_err(Unreadable::Impossible)
}

pub(super) fn view<G: Game>(json: &Value) -> Result<G::View, Unreadable>
where
    G::View: DeserializeOwned,
{
    let view = shape(json)?;
    rehearse(|| check_view::<G>(&view))?;
    Ok(view)
}

fn check_view<G: Game>(view: &G::View) -> Result<(), String> {
    let mut random = stream(0, 0);
    let state = G::sample(view, &mut random);
    let players = state.players();
    if !(G::INFO.min_players..=G::INFO.max_players).contains(&players) {
        return Err(trc!("impossible view", "{players} players", players));
    }
    state.audit()?;
    let mut viewers = Seat::each(players).map(Some).chain([None]);
    if !viewers.any(|viewer| state.view(viewer) == *view) {
        return Err(tr!("no state has this view").into());
    }
    for seat in state.deciding().iter() {
        if seat.index() >= players {
            return Err(tr!("seat {seat} is to move", seat));
        }
        let _ = G::prompt(&state.view(Some(seat)));
        let made = whole_move(&state, seat, &mut RandomBot, &mut random, &Stop::default());
        made.map_err(|error| error.to_string())?;
    }
    let _ = (G::describe(view, &vec![String::new(); players]), G::stage(view));
    Ok(())
}

pub(super) fn check_event<G: Game>(
    view: &G::View,
    players: usize,
    event: &G::Event,
) -> Result<(), Unreadable> {
    rehearse(|| {
        let _ = G::narrate(view, event, &vec![String::new(); players]);
        Ok(())
    })
}
