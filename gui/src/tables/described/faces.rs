//! What each kind of thing looks like.

use std::f32::consts::TAU;

use egui::text::LayoutJob;
use egui::{
    Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, pos2, vec2,
};
use parlour_framework::layout::{Arrangement, Colour, Face};

use super::arrange::{Form, Spread};
use crate::widgets::{self, Pen, Theme, fitted_text, fonts, ink_on, rgb};

pub const CLOTH: Color32 = rgb(0x1f4a46);
pub const WOOD: Color32 = rgb(0x4a2f1b);
pub const CHALK: Color32 = Theme::DARK.ink;
const BACK: Color32 = rgb(0x7c2424);
const IVORY: Color32 = rgb(0xfbf5e6);
const SQUARES: [Color32; 2] = [rgb(0xdcc08c), rgb(0xd0b078)];

fn colour_of(colour: Colour) -> Color32 {
    match colour {
        Colour::Of(seat) => widgets::seat_colour(seat),
        Colour::Black => rgb(0x23211f),
        Colour::White => IVORY,
        Colour::Red => rgb(0xb8352b),
        Colour::Orange => rgb(0xd9772a),
        Colour::Yellow => rgb(0xe5b825),
        Colour::Green => rgb(0x3b8a4c),
        Colour::Blue => rgb(0x2f6cb3),
        Colour::Purple => rgb(0x7d4fa8),
        Colour::Brown => rgb(0x7d5333),
        _ => rgb(0x8b8780),
    }
}

fn darker(colour: Color32, by: f32) -> Color32 {
    colour.lerp_to_gamma(Color32::BLACK, by)
}

/// One line of text in `rect`, cut short if it is too long.
pub fn line(
    painter: &Painter,
    rect: Rect,
    align: Align2,
    text: &str,
    font: FontId,
    colour: Color32,
) {
    let mut job = LayoutJob::simple_singleline(text.to_owned(), font, colour);
    job.wrap = egui::text::TextWrapping::truncate_at_width(rect.width());
    let galley = painter.layout_job(job);
    painter.galley(align.align_size_within_rect(galley.size(), rect).min, galley, colour);
}

/// Paints what lies under a group's things: a board's frame, a pile's depth, an empty place.
pub fn ground<S>(painter: &Painter, spread: &Spread<'_, S>) {
    let rect = spread.rect;
    match spread.group.arrangement {
        _ if spread.things.is_empty() => {
            let edge = Stroke::new(1.0, CHALK.gamma_multiply(0.22));
            painter.rect(rect, 6, Color32::from_black_alpha(22), edge, StrokeKind::Inside);
        }
        Arrangement::Grid(columns) => {
            let shadow = egui::Shadow {
                offset: [0, 3],
                blur: 12,
                spread: 0,
                color: Color32::from_black_alpha(90),
            };
            painter.add(shadow.as_shape(rect, 6));
            painter.rect(rect, 6, WOOD, Stroke::new(1.0, darker(WOOD, 0.4)), StrokeKind::Inside);
            if spread.things[0].thing.name == "a1" {
                coordinates(painter, spread, columns);
            }
        }
        Arrangement::Track => {
            let centres = spread.things.iter().map(|placed| placed.rect.center()).collect();
            painter.line(centres, Stroke::new(spread.things[0].rect.width() * 0.3, SQUARES[1]));
        }
        Arrangement::Pile(count) => {
            let rect = spread.things[0].rect;
            for depth in (1..count.min(4)).rev() {
                let under = rect.translate(Vec2::splat(depth as f32 * 1.6));
                let top = &spread.things[0].thing.face;
                if matches!(top, Face::Card(_) | Face::OwnCard(..)) {
                    widgets::card_face(painter, under);
                } else {
                    face(painter, under, top, "", Form::Loose);
                }
            }
        }
        _ => {}
    }
}

/// Paints the number of things in a pile, over its corner.
pub fn pile_count(painter: &Painter, pile: Rect, count: usize) {
    let galley = painter.layout_no_wrap(count.to_string(), fonts::bold(13.0), CHALK);
    let badge = Rect::from_center_size(
        pile.right_bottom() - vec2(3.0, 3.0),
        vec2((galley.size().x + 12.0).max(22.0), 22.0),
    );
    painter.rect(
        badge,
        11,
        darker(CLOTH, 0.5),
        Stroke::new(1.0, Theme::DARK.brass),
        StrokeKind::Inside,
    );
    painter.galley(badge.center() - galley.size() / 2.0, galley, CHALK);
}

fn coordinates<S>(painter: &Painter, spread: &Spread<'_, S>, columns: usize) {
    let margin = spread.things[0].rect.left() - spread.rect.left();
    if spread.things[0].rect.width() < 24.0 {
        return;
    }
    let mark = |at: Pos2, text: String| {
        painter.text(
            at,
            Align2::CENTER_CENTER,
            text,
            fonts::bold((margin * 0.62).clamp(12.0, 15.0)),
            SQUARES[0],
        );
    };
    for (placed, letter) in spread.things.iter().take(columns).zip('a'..='z') {
        mark(pos2(placed.rect.center().x, spread.rect.top() + margin / 2.0), letter.to_string());
    }
    for (placed, number) in spread.things.iter().step_by(columns.max(1)).zip(1..) {
        mark(pos2(spread.rect.left() + margin / 2.0, placed.rect.center().y), number.to_string());
    }
}

/// The radius of the corners of a ring round it.
pub fn corner(face: &Face, form: Form, rect: Rect) -> f32 {
    match (face, form) {
        (Face::Token(..), _) | (_, Form::Place | Form::Hexagon | Form::Link(_)) => f32::INFINITY,
        (Face::Die(_), _) => rect.width() * 0.18,
        (Face::Space(..), _) => 1.0,
        _ => (rect.width() * 0.08).clamp(2.0, 9.0),
    }
}

/// `name` is what a counter counts.
pub fn face(painter: &Painter, rect: Rect, face: &Face, name: &str, form: Form) {
    match face {
        Face::Card(card) => {
            widgets::card_face(painter, rect);
            widgets::playing_card(painter, rect, *card);
        }
        Face::OwnCard(colour, sign, words) => {
            own_card(painter, rect, colour_of(*colour), sign, words)
        }
        Face::Die(number) => die(painter, rect, *number),
        Face::Token(colour, sign) => token(painter, rect, colour_of(*colour), sign),
        Face::Counter(figure) => counter(painter, rect, figure, name),
        Face::Space(colour, _) => space(painter, rect, colour.map(colour_of), form),
        _ => widgets::card_back(painter, rect, BACK),
    }
}

fn font(face: fn(f32) -> FontId, size: f32) -> FontId {
    face(size.round().max(1.0))
}

fn own_card(painter: &Painter, rect: Rect, colour: Color32, sign: &str, words: &str) {
    widgets::card_face(painter, rect);
    let (pen, ink) = (Pen::new(painter, rect), ink_on(colour));
    let foot = if words.is_empty() { 95.0 } else { 64.0 };
    pen.block((7.0, 5.0), (93.0, foot), 5.0, colour);
    if rect.width() >= 56.0 {
        let corner = pen.area((10.0, 7.0), (34.0, 22.0));
        fitted_text(
            painter,
            corner,
            Align2::LEFT_CENTER,
            sign,
            font(fonts::bold, pen.length(20.0)),
            ink,
        );
    }
    let middle = pen.area((14.0, 12.0), (86.0, foot - if words.is_empty() { 7.0 } else { 0.0 }));
    fitted_text(
        painter,
        middle,
        Align2::CENTER_CENTER,
        sign,
        font(fonts::display, pen.length(48.0)),
        ink,
    );
    let below = pen.area((5.0, 66.0), (95.0, 97.0));
    let mut job = LayoutJob::simple(
        words.to_owned(),
        font(fonts::bold, pen.length(15.0).max(12.0)),
        Theme::LIGHT.ink,
        below.width(),
    );
    (job.halign, job.wrap.max_rows) =
        (egui::Align::Center, if rect.width() < 56.0 { 1 } else { 2 });
    let galley = painter.layout_job(job);
    painter.galley(below.center() - vec2(0.0, galley.size().y / 2.0), galley, Theme::LIGHT.ink);
}

fn die(painter: &Painter, rect: Rect, number: Option<u8>) {
    let pen = Pen::new(painter, rect);
    let body = if number.is_some() { IVORY } else { BACK };
    pen.block((1.0, 6.0), (101.0, 106.0), 18.0, Color32::from_black_alpha(70));
    pen.block((0.0, 0.0), (100.0, 100.0), 18.0, darker(body, 0.24));
    pen.block((2.0, 1.0), (98.0, 93.0), 17.0, body);
    let Some(number) = number else {
        return pen.text((50.0, 47.0), "?", fonts::display, 56.0, Theme::DARK.accent);
    };
    if !(1..=6).contains(&number) {
        return pen.text((50.0, 47.0), number, fonts::bold, 56.0, Theme::LIGHT.ink);
    }
    if number % 2 == 1 {
        let (radius, ink) = if number == 1 { (14.0, BACK) } else { (9.5, Theme::LIGHT.ink) };
        pen.disc((50.0, 47.0), radius, ink);
    }
    for (x, y) in
        [(23.0, -23.0), (23.0, 23.0), (23.0, 0.0)].into_iter().take(usize::from(number / 2))
    {
        pen.disc((50.0 + x, 47.0 + y), 9.5, Theme::LIGHT.ink);
        pen.disc((50.0 - x, 47.0 - y), 9.5, Theme::LIGHT.ink);
    }
}

fn token(painter: &Painter, rect: Rect, colour: Color32, sign: &str) {
    let pen = Pen::new(painter, rect);
    let lighter = |by: f32| colour.lerp_to_gamma(Color32::WHITE, by);
    pen.oval((51.5, 54.5), (49.0, 49.0), Color32::from_black_alpha(70));
    pen.oval((50.0, 50.0), (49.0, 49.0), darker(colour, 0.35));
    pen.oval((50.0, 48.0), (47.0, 46.0), colour);
    pen.oval((50.0, 47.5), (36.0, 35.0), darker(lighter(0.16), 0.12));
    pen.oval((50.0, 48.5), (34.0, 33.0), lighter(0.05));
    let middle = pen.area((18.0, 18.0), (82.0, 78.0));
    fitted_text(
        painter,
        middle,
        Align2::CENTER_CENTER,
        sign,
        font(fonts::bold, pen.length(48.0)),
        ink_on(colour),
    );
}

fn counter(painter: &Painter, rect: Rect, figure: &str, name: &str) {
    painter.rect(
        rect,
        6,
        darker(CLOTH, 0.45),
        Stroke::new(1.0, Theme::DARK.brass),
        StrokeKind::Inside,
    );
    let (upper, lower) = rect.shrink(3.0).split_top_bottom_at_fraction(0.62);
    fitted_text(
        painter,
        upper,
        Align2::CENTER_CENTER,
        figure,
        font(fonts::display, rect.height() * 0.46),
        CHALK,
    );
    let size = (rect.height() * 0.2).clamp(12.0, 14.0);
    fitted_text(
        painter,
        lower,
        Align2::CENTER_CENTER,
        name,
        font(fonts::text, size),
        Theme::DARK.accent,
    );
}

fn space_colour(colour: Option<Color32>, form: Form) -> Color32 {
    colour.unwrap_or(SQUARES[usize::from(form == Form::Square(true))])
}

fn space(painter: &Painter, rect: Rect, colour: Option<Color32>, form: Form) {
    let fill = space_colour(colour, form);
    let edge = Stroke::new(1.0, darker(fill, 0.35));
    match form {
        Form::Hexagon => {
            let corner = |at: u8| {
                rect.center()
                    + Vec2::angled(TAU * (f32::from(at) + 0.5) / 6.0) * (rect.height() / 2.0 - 1.0)
            };
            painter.add(Shape::convex_polygon((0..6).map(corner).collect(), fill, edge));
        }
        Form::Place => {
            painter.circle(rect.center(), rect.width() / 2.0, fill, Stroke::new(2.0, edge.color));
        }
        Form::Link(half) => {
            let (ends, width) = ([rect.center() - half, rect.center() + half], rect.width() * 0.26);
            painter.line_segment(ends, Stroke::new(width + 2.0, edge.color));
            painter.line_segment(ends, Stroke::new(width, fill));
        }
        Form::Square(_) | Form::Loose => {
            painter.rect(rect, 0, fill, Stroke::new(0.6, edge.color), StrokeKind::Inside);
        }
    }
}

/// Paints a space's words: in its middle, or at its top if things lie on it.
pub fn space_words(painter: &Painter, rect: Rect, face: &Face, form: Form, is_covered: bool) {
    let Face::Space(colour, words) = face else { return };
    if words.is_empty() {
        return;
    }
    let fill = space_colour(colour.map(colour_of), form);
    if let Form::Link(_) = form {
        painter.circle(
            rect.center(),
            rect.width() / 2.0,
            fill,
            Stroke::new(1.0, darker(fill, 0.35)),
        );
    }
    // A hexagon is as wide as its box only in the middle.
    let tip = if form == Form::Hexagon && is_covered { 0.2 } else { 0.08 };
    let inner = rect.shrink2(rect.size() * vec2(0.08, tip));
    let lines = match words.rsplit_once(' ') {
        Some((first, last)) if !is_covered && words.chars().count() > 7 => vec![first, last],
        _ => vec![words.as_str()],
    };
    let (centre, share) = match (is_covered, lines.len()) {
        (true, _) => (inner.split_top_bottom_at_fraction(0.3).0.center(), 0.22),
        (_, 1) => (inner.center(), 0.32),
        _ => (inner.center(), 0.18),
    };
    let size = (rect.width() * share).max(12.0);
    for (at, line) in lines.iter().enumerate() {
        let down = (at as f32 - (lines.len() - 1) as f32 / 2.0) * size * 1.15;
        let place = Rect::from_center_size(centre + vec2(0.0, down), vec2(inner.width(), size));
        fitted_text(
            painter,
            place,
            Align2::CENTER_CENTER,
            line,
            font(fonts::bold, size),
            ink_on(fill),
        );
    }
}
