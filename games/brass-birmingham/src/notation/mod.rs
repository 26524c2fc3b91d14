//! Moves as lines of a record, as `docs/records.md` describes them.

mod parse;
mod resolve;
mod write;

use parlour_framework::{Line, MoveError, Seat};

pub(crate) use write::{step_id, write};

use crate::{Brass, Step};

pub(crate) fn read(game: &Brass, seat: Seat, line: &mut Line) -> Result<Vec<Step>, MoveError> {
    let wanted = parse::parse(&game.board, line)?;
    line.finish()?;
    resolve::resolve(game, seat, &wanted)
}
