//! The faces of the standard pack.

use std::f32::consts::PI;

use egui::epaint::TextShape;
use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Stroke, StrokeKind, vec2};
use parlour_framework::cards::{Card, Suit};

use super::{Pen, Theme, fonts};

const RED: Color32 = Color32::from_rgb(0xb8, 0x26, 0x22);

fn ink(suit: Suit) -> Color32 {
    if matches!(suit, Suit::Diamonds | Suit::Hearts) { RED } else { Theme::LIGHT.ink }
}

/// Paints text whose ink is centred on `centre`, upside down if `turned`.
fn stamp(painter: &Painter, centre: Pos2, text: &str, font: FontId, colour: Color32, turned: bool) {
    let galley = painter.layout_no_wrap(text.to_owned(), font, colour);
    let middle = galley.mesh_bounds.center().to_vec2();
    let (corner, angle) = if turned { (centre + middle, PI) } else { (centre - middle, 0.0) };
    painter.add(TextShape::new(corner, galley, colour).with_angle(angle));
}

fn pip(painter: &Painter, centre: Pos2, size: f32, suit: Suit, turned: bool) {
    let sign = ["♣", "♦", "♠", "♥"][suit];
    stamp(painter, centre, sign, fonts::text((size * 1.3).round().max(1.0)), ink(suit), turned);
}

/// Paints the suit's sign in its colour, about `size` high. It needs a light ground.
pub fn suit_sign(painter: &Painter, centre: Pos2, size: f32, suit: Suit) {
    pip(painter, centre, size, suit, false);
}

/// How far down the pips of a number card are: those that come in pairs, and those in the middle.
fn rows(rank: u8) -> (&'static [f32], &'static [f32]) {
    match rank {
        2 => (&[], &[24.0, 76.0]),
        3 => (&[], &[24.0, 50.0, 76.0]),
        4 => (&[24.0, 76.0], &[]),
        5 => (&[24.0, 76.0], &[50.0]),
        6 => (&[24.0, 50.0, 76.0], &[]),
        7 => (&[24.0, 50.0, 76.0], &[37.0]),
        8 => (&[24.0, 50.0, 76.0], &[37.0, 63.0]),
        9 => (&[22.0, 41.0, 59.0, 78.0], &[50.0]),
        _ => (&[22.0, 41.0, 59.0, 78.0], &[31.5, 68.5]),
    }
}

/// Paints a card of the standard pack on a [blank face](super::card_face). Its left edge is enough
/// to tell it in a [hand](super::hand).
pub fn playing_card(painter: &Painter, rect: Rect, card: Card) {
    let (pen, suit) = (Pen::new(painter, rect), card.suit());
    let font = |size: f32| fonts::bold(pen.length(size).round().max(1.0));
    if rect.width() < 56.0 {
        stamp(painter, pen.at(50.0, 29.0), card.corner(), font(56.0), ink(suit), false);
        return pip(painter, pen.at(50.0, 68.0), pen.length(48.0), suit, false);
    }
    for (x, rank_y, pip_y, turned) in [(15.0, 11.0, 25.0, false), (85.0, 89.0, 75.0, true)] {
        stamp(painter, pen.at(x, rank_y), card.corner(), font(23.0), ink(suit), turned);
        pip(painter, pen.at(x, pip_y), pen.length(13.0), suit, turned);
    }
    match card.rank() {
        Card::ACE => pip(painter, rect.center(), pen.length(48.0), suit, false),
        Card::JACK..=Card::KING => {
            court(painter, Rect::from_two_pos(pen.at(27.0, 15.0), pen.at(73.0, 85.0)), card)
        }
        rank => {
            let (pairs, middle) = rows(rank);
            let pairs = pairs.iter().flat_map(|&y| [(37.0, y), (63.0, y)]);
            for (x, y) in pairs.chain(middle.iter().map(|&y| (50.0, y))) {
                pip(painter, pen.at(x, y), pen.length(15.0), suit, y > 50.0);
            }
        }
    }
}

/// A framed initial, under a crown with more points the higher the rank.
fn court(painter: &Painter, frame: Rect, card: Card) {
    let (pen, brass) = (Pen::new(painter, frame), Theme::LIGHT.brass);
    painter.rect(frame, 2, brass.gamma_multiply(0.16), Stroke::new(1.0, brass), StrokeKind::Inside);
    let crown = Pen::new(
        painter,
        Align2::CENTER_CENTER.anchor_size(pen.at(50.0, 19.0), vec2(0.66, 0.4) * frame.width()),
    );
    let points = 1 + 2 * (card.rank() - Card::JACK);
    let width = 100.0 / f32::from(points.max(2));
    for point in 0..points {
        let x = 50.0 + (f32::from(point) - f32::from(points - 1) / 2.0) * width;
        crown.polygon(
            &[(x, 10.0), ((x + width).min(92.0), 85.0), ((x - width).max(8.0), 85.0)],
            brass,
        );
        crown.disc((x, 10.0), 11.0, brass);
    }
    crown.block((8.0, 76.0), (92.0, 100.0), 6.0, ink(card.suit()));
    let font = fonts::display(pen.length(72.0).round());
    stamp(painter, pen.at(50.0, 50.0), card.corner(), font, ink(card.suit()), false);
    pip(painter, pen.at(50.0, 81.0), pen.length(42.0), card.suit(), false);
}
