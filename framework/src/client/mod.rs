//! The seam between a game and whoever plays it: a client that is bound to one viewer.
//!
//! It is public only so that the `parlour` program can use it, and is no part of the released
//! interface. `docs/architecture.md` follows a click through it.

mod any;
mod described;
mod draft;
mod local;
mod program;
mod remote;
mod typed;
mod viewpoint;

pub use any::{AnyClient, Edit, StepButton};
pub use described::{Described, Offer, Tie};
pub use draft::Draft;
pub use local::WholeGame;
pub use program::ProgramSeat;
pub use remote::{DistantGame, Outgoing, Snapshot};
pub use typed::{Choice, Client, Source};
