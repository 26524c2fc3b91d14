//! The parts that tables are made of.
//!
//! Whatever is painted and can be clicked or hovered gets a [`Spot`], which gives it an accessible
//! name, a place in the keyboard's order, a highlight and a tooltip.

mod board;
mod card;
mod controls;
mod cue;
pub(crate) mod dock;
mod fingers;
pub mod fonts;
mod frame_notes;
mod landmark;
mod lens;
mod log;
mod ornaments;
mod pack;
mod palette;
mod pen;
mod raster;
mod reason;
mod screen;
pub(crate) mod scripts;
mod seat;
mod sheet;
mod slide;
mod spot;
mod stamp;
mod theme;
pub(crate) mod typesetting;

pub(crate) use board::Interest;
pub use board::{Board, Canvas};
pub(crate) use card::card_grid;
pub use card::{CARD_ASPECT, card, card_back, card_face, hand};
pub use controls::{caption, heading, ornament, panel, pressed, primary, region};
pub(crate) use controls::{deliberate, field, link, row_height, short_button, sized, worded};
pub use cue::Cue;
pub(crate) use cue::{Effect, Playing};
pub(crate) use frame_notes::FrameNotes;
pub(crate) use landmark::stands_for;
pub use landmark::{landmark, landmark_with_id};
pub(crate) use lens::least_text;
pub(crate) use log::{first_news, log, shown_moves, whole_log};
pub use ornaments::{compass, compass_rose, map_border};
pub use pack::{playing_card, suit_sign};
pub(crate) use palette::{COLOURS, Palette};
pub(crate) use pen::lettering;
pub use pen::{Pen, fitted_text};
pub(crate) use reason::Reason;
pub use reason::cited;
pub use screen::{FINGER, Form, SMALLEST_TEXT, Screen};
pub use seat::{PlayerPanel, figure, paint_seat, seat_badge, seat_colour};
pub(crate) use seat::{paint_mark, seat_chip};
pub use sheet::sheet;
pub(crate) use slide::Slide;
pub(crate) use spot::pin;
pub use spot::{Highlight, Spot};
pub use stamp::stamp;
pub(crate) use theme::rgb;
pub use theme::{Theme, ink_on};
