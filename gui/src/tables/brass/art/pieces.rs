//! Industry tiles, link tiles and merchant tiles.

use brass_birmingham::{Era, Industry, MerchantTile, Resource, Tile, TileFace};
use egui::{Color32, Painter, Rect, Shadow, vec2};
use parlour_framework::Seat;

use super::{CREAM, GOLD, OLD_GOLD, SOOT, darker, icons, paler, rgb, tokens};
use crate::widgets::{Pen, fonts, ink_on, paint_seat, seat_colour, stamp};

fn shadow(painter: &Painter, rect: Rect, radius: f32) {
    let shadow =
        Shadow { offset: [1, 2], blur: 4, spread: 0, color: Color32::from_black_alpha(120) };
    painter.add(shadow.as_shape(rect, radius));
}

/// The side of a tile that is up when it is built, with nothing on it.
pub fn front(pen: &Pen<'_>, face: &TileFace, owner: Seat) {
    let colour = seat_colour(owner);
    pen.block((0.0, 0.0), (100.0, 100.0), 9.0, darker(colour, 0.65));
    pen.block((3.0, 3.0), (97.0, 97.0), 7.0, colour);
    pen.disc((50.0, 54.0), 39.0, paler(colour, 0.68));
    icons::industry(&pen.part((19.0, 22.0), (81.0, 84.0)), face.industry);
    level(pen, face);
}

/// A level as the tiles have it, so that it cannot be taken for a number of anything.
pub fn numeral(level: u8) -> &'static str {
    ["I", "II", "III", "IV", "V", "VI", "VII", "VIII"][usize::from(level.clamp(1, 8) - 1)]
}

fn level(pen: &Pen<'_>, face: &TileFace) {
    let numeral = numeral(face.level);
    let width: f32 = numeral.chars().map(|letter| if letter == 'I' { 10.0 } else { 19.0 }).sum();
    let width = (width + 11.0).max(26.0);
    pen.block((1.0, 1.0), (1.0 + width, 33.0), 8.0, SOOT);
    pen.text((1.0 + width / 2.0, 16.5), numeral, fonts::bold, 32.0, CREAM);
}

/// The flipped side: black above, and with what it scores.
fn back(pen: &Pen<'_>, face: &TileFace, owner: Seat) {
    let colour = seat_colour(owner);
    pen.block((0.0, 0.0), (100.0, 100.0), 9.0, SOOT);
    pen.block((3.0, 49.0), (97.0, 97.0), 7.0, colour);
    pen.disc((29.0, 73.0), 23.0, paler(colour, 0.6));
    icons::industry(&pen.part((9.0, 53.0), (49.0, 93.0)), face.industry);
    for at in (0..face.link_icons).map(f32::from) {
        let left = 4.0 + at * 31.0;
        tokens::link_icon(&pen.part((left, 24.0), (left + 29.0, 53.0)));
    }
    level(pen, face);
    tokens::points(&pen.part((53.0, 50.0), (97.0, 96.0)), face.vp);
}

/// A tile as it lies on the board.
pub fn tile(painter: &Painter, rect: Rect, tile: Tile, names: &[String]) {
    bare_tile(painter, rect, (tile.owner, tile.face()), tile.flipped, names);
    if let Some(resource) = tile.industry.resource().filter(|_| tile.stock > 0) {
        stamp(painter, rect, (resource, tile.stock), |painter| {
            stock(&Pen::new(painter, rect), resource, tile.stock);
        });
    }
}

/// The same with nothing on it.
pub fn bare_tile(
    painter: &Painter,
    rect: Rect,
    (owner, face): (Seat, &TileFace),
    flipped: bool,
    names: &[String],
) {
    stamp(painter, rect, (owner, face.industry, face.level, flipped, names), |painter| {
        let pen = Pen::new(painter, rect);
        shadow(painter, rect, pen.length(9.0));
        if flipped {
            back(&pen, face, owner)
        } else {
            front(&pen, face, owner)
        }
        owner_mark(painter, pen.at(83.0, 17.0), pen.length(16.0), owner, names);
    });
}

fn owner_mark(painter: &Painter, centre: egui::Pos2, radius: f32, owner: Seat, names: &[String]) {
    // A little smaller than this, and it would lose its letter.
    let radius = if radius > 5.0 { radius.max(6.0) } else { radius };
    painter.circle_filled(centre, radius * 1.22, CREAM);
    paint_seat(painter, centre, radius, owner, names);
}

/// At the map's size a figure is read where cubes cannot be counted.
fn stock(pen: &Pen<'_>, resource: Resource, count: u8) {
    pen.outlined(2.5, SOOT, |pen| pen.block((40.0, 66.0), (99.0, 99.0), 8.0, CREAM));
    pen.text((55.0, 81.5), count, fonts::bold, 38.0, SOOT);
    tokens::resource(&pen.part((69.0, 69.0), (96.0, 96.0)), resource);
}

/// A tile on a mat, or one that is being considered.
pub fn loose_tile(painter: &Painter, rect: Rect, face: &TileFace, owner: Seat) {
    stamp(painter, rect, (owner, face.industry, face.level), |painter| {
        front(&Pen::new(painter, rect), face, owner);
    });
}

pub fn link(painter: &Painter, rect: Rect, era: Era, owner: Seat, names: &[String]) {
    stamp(painter, rect, (era, owner, names), |painter| {
        let (pen, colour) = (Pen::new(painter, rect), seat_colour(owner));
        shadow(painter, rect, pen.length(40.0));
        pen.outlined(6.0, darker(colour, 0.7), |pen| {
            pen.block((2.0, 4.0), (98.0, 96.0), 40.0, colour)
        });
        tokens::vehicle(&pen.part((33.0, 12.0), (94.0, 86.0)), era, ink_on(colour), colour);
        owner_mark(painter, pen.at(15.0, 50.0), pen.length(34.0), owner, names);
    });
}

pub fn merchant(painter: &Painter, rect: Rect, tile: MerchantTile, barrel: bool) {
    stamp(painter, rect, (tile, barrel), |painter| {
        let pen = Pen::new(painter, rect);
        let blank = tile == MerchantTile::Blank;
        pen.block((3.0, 3.0), (97.0, 97.0), 22.0, if blank { rgb(0x6a5c48) } else { GOLD });
        pen.block(
            (8.0, 8.0),
            (92.0, 92.0),
            18.0,
            if blank { rgb(0x493e32) } else { rgb(0xf1e3bd) },
        );
        let goods: Vec<Industry> =
            Industry::ALL.into_iter().filter(|&goods| tile.buys(goods)).collect();
        match goods[..] {
            [] => pen.line(&[(36.0, 50.0), (64.0, 50.0)], 5.0, OLD_GOLD),
            [only] => icons::industry(&pen.part((14.0, 13.0), (80.0, 79.0)), only),
            _ => {
                for (&goods, (x, y)) in goods.iter().zip([(9.0, 9.0), (49.0, 9.0), (17.0, 48.0)]) {
                    icons::industry(&pen.part((x, y), (x + 42.0, y + 42.0)), goods);
                }
            }
        }
        if barrel {
            let place = Rect::from_min_size(pen.at(60.0, 57.0), vec2(1.0, 1.0) * pen.length(45.0));
            tokens::resource(&Pen::new(painter, place), Resource::Beer);
        }
    });
}
