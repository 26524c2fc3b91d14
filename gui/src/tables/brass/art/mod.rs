//! The artwork. Nothing here knows whose turn it is, or answers a click.

pub mod cards;
pub mod icons;
pub mod pieces;
pub mod routes;
pub mod scenes;
pub mod terrain;
pub mod tokens;
pub mod towns;

use brass_birmingham::{Place, Region};
use egui::{Color32, Painter};

use crate::widgets::Theme;
pub(super) use crate::widgets::rgb;

pub const SOOT: Color32 = rgb(0x211a15);
pub const CREAM: Color32 = rgb(0xfdf5e0);
pub const GOLD: Color32 = rgb(0xe9bd55);
pub const OLD_GOLD: Color32 = rgb(0xa87d2c);

pub fn darker(colour: Color32, share: f32) -> Color32 {
    colour.lerp_to_gamma(SOOT, share)
}

pub fn paler(colour: Color32, share: f32) -> Color32 {
    colour.lerp_to_gamma(CREAM, share)
}

/// The colour of a place's banner.
pub fn region_colour(place: Place) -> Color32 {
    match place.region() {
        Some(Region::Teal) => rgb(0x1d6f6b),
        Some(Region::Blue) => rgb(0x2b5288),
        Some(Region::Red) => rgb(0x8f2b2b),
        Some(Region::Yellow) => rgb(0x8f6410),
        Some(Region::Purple) => rgb(0x5b3a78),
        None if place.bonus().is_some() => rgb(0x2e2620),
        None => rgb(0x55602f),
    }
}

/// The map's colours: by day in the light theme, and by night in the dark.
pub struct Palette {
    pub paper: Color32,
    pub meadow: Color32,
    pub moor: Color32,
    /// The engraver's line.
    pub ink: Color32,
    pub leaf: Color32,
    pub river: Color32,
    pub canal: Color32,
    pub bank: Color32,
    pub sleeper: Color32,
    pub steel: Color32,
    pub roof: Color32,
    /// An empty slot.
    pub plot: Color32,
}

impl Palette {
    const DAY: Self = Self {
        paper: rgb(0xeadcb4),
        meadow: rgb(0xbcc78f),
        moor: rgb(0xd2b583),
        ink: rgb(0x5c4a30),
        leaf: rgb(0x839b62),
        river: rgb(0x9dbdb8),
        canal: rgb(0x5aa5c9),
        bank: rgb(0x2e566b),
        sleeper: rgb(0x8a6740),
        steel: rgb(0x2f2a28),
        roof: rgb(0xb0704f),
        plot: rgb(0xf3ead0),
    };

    const NIGHT: Self = Self {
        paper: rgb(0x2f3431),
        meadow: rgb(0x24382f),
        moor: rgb(0x3e382f),
        ink: rgb(0x9b937a),
        leaf: rgb(0x2f4d3b),
        river: rgb(0x35535e),
        canal: rgb(0x4f9cc4),
        bank: rgb(0x10222c),
        sleeper: rgb(0x7d6448),
        steel: rgb(0xd3cdc0),
        roof: rgb(0x6b4a3a),
        plot: rgb(0x8f8872),
    };

    pub fn of(painter: &Painter) -> &'static Self {
        if Theme::of(painter.ctx()).dark { &Self::NIGHT } else { &Self::DAY }
    }
}

/// A number from 0 to 1 that looks random, and is always the same for the same arguments.
pub fn scatter(first: i32, second: i32) -> f32 {
    let mixed =
        (first as u32).wrapping_mul(0x9e37_79b1) ^ (second as u32).wrapping_mul(0x85eb_ca77);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d);
    let mixed = (mixed ^ (mixed >> 13)).wrapping_mul(0x297a_2d39);
    (mixed >> 16) as f32 / 65536.0
}
