//! The conformance kit's checks on a game that plays online.

use serde_json::Value;

use super::Promise;
use super::secrets::viewers;
use super::trial::{Checked, ensure};
use crate::bots::{RandomBot, Stop, whole_move};
use crate::matches::{Recorder, read_move};
use crate::{Game, Match, Random, Seat, Seats};

/// The JSON as the other end has it.
fn sent(json: &Value) -> Value {
    serde_json::from_str(&json.to_string()).unwrap_or_default()
}

/// Between moves, a viewer's view must read back as itself.
pub(super) fn check_view<G: Game>(state: &G, random: &mut Random) -> Checked {
    let Some(online) = G::ONLINE else { return Ok(()) };
    let view = state.view(crate::bots::pick(&viewers(state), random));
    let json = (online.write_view)(&view);
    let read = (online.read_view)(&sent(&json))
        .map_err(|error| (Promise::Online, format!("{view:?} is sent as {json}. {error}")))?;
    ensure!(read == view, Online, "{view:?} is sent as {json}, and read as {read:?}");
    let (text, again) = (json.to_string(), (online.write_view)(&read).to_string());
    ensure!(again == text, Online, "{view:?} is not always sent as the same text");
    Ok(())
}

/// Every event of the game must read back as itself.
pub(super) fn check_events<G: Game>(game: &Match<G>) -> Checked {
    let Some(online) = G::ONLINE else { return Ok(()) };
    let state = game.state();
    for viewer in viewers(state) {
        let view = state.view(viewer);
        for told in game.events(viewer, None) {
            let (event, json) = (&told.event, (online.write_event)(&told.event));
            let read = (online.read_event)(&sent(&json)).map_err(|error| {
                (Promise::Online, format!("{event:?} is sent as {json}. {error}"))
            })?;
            ensure!(read == *event, Online, "{event:?} is sent as {json}, and read as {read:?}");
            (online.check_event)(&view, state.players(), event)
                .map_err(|error| (Promise::Online, format!("{event:?} is refused: {error}")))?;
        }
    }
    Ok(())
}

/// Online, the seats that decide at once each make one move without waiting for the others, and the
/// moves are entered in seat order when the last is in.
pub(super) fn check_any_order<G: Game>(state: &G, random: &mut Random) -> Checked {
    let deciding = state.deciding();
    if G::ONLINE.is_none() || deciding.len() < 2 {
        return Ok(());
    }
    let mut entered = state.clone();
    for seat in deciding.iter() {
        let steps = whole_move(state, seat, &mut RandomBot, random, &Stop::default());
        let line = state.write_move(&steps.map_err(|error| (Promise::Online, error.to_string()))?);

        let mut alone = state.clone();
        let revealed = play(&mut alone, seat, &line)?;
        ensure!(!revealed, Online, "`{line}` shows seat {seat} something before all have chosen");
        ensure!(
            alone.deciding() == deciding - Seats::only(seat),
            Online,
            "If seat {seat} is the first of {deciding:?} to choose, `{line}` leaves {:?} to decide",
            alone.deciding()
        );
        check_view(&alone, random)?;

        ensure!(
            entered.deciding().first() == Some(seat),
            Online,
            "The choice of seat {seat} cannot be entered in its turn"
        );
        play(&mut entered, seat, &line)?;
    }
    Ok(())
}

/// Plays a sealed choice, and says whether it revealed anything.
fn play<G: Game>(state: &mut G, seat: Seat, line: &str) -> Result<bool, (Promise, String)> {
    let steps = read_move(state, seat, line).map_err(|refusal| {
        let detail = format!("Whether seat {seat} may choose `{line}` depends on who chose before");
        (Promise::Online, format!("{detail}: {refusal}"))
    })?;
    let mut recorder = Recorder::scratch();
    for step in steps {
        state.apply(seat, step, &mut recorder);
    }
    Ok(recorder.revealed)
}
