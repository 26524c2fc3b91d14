//! The parts that tables are made of.
//!
//! Whatever is painted and can be clicked or hovered gets a [`Spot`], which gives it an accessible
//! name, a place in the keyboard's order, a highlight and a tooltip.

mod board;
mod card;
mod controls;
pub mod fonts;
mod log;
mod ornaments;
mod pack;
mod pen;
mod raster;
mod seat;
mod signals;
mod spot;
mod stamp;
mod theme;

pub use board::{Board, Canvas};
pub use card::{CARD_ASPECT, card, card_back, card_face, hand};
pub(crate) use controls::field;
pub use controls::{caption, cited, heading, ornament, panel, pressed, primary, region, sheet};
pub(crate) use log::log;
pub use ornaments::{compass, compass_rose, map_border};
pub use pack::{playing_card, suit_sign};
pub use pen::{Pen, fitted_text};
pub use seat::{PlayerPanel, figure, paint_seat, seat_badge, seat_colour};
pub(crate) use signals::Signals;
pub use spot::{Highlight, Spot, landmark};
pub use stamp::stamp;
pub(crate) use theme::rgb;
pub use theme::{Theme, ink_on};
