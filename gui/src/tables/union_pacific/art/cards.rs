//! The faces of share certificates, track cards and dividend cards.

use std::f32::consts::TAU;

use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};
use parlour_framework::text::capitalised;
use parlour_framework::trc;
use union_pacific::{Share, Track, TrackCard};

use super::colours::{GOLD, INK, IVORY, colour};
use super::track::track;
use super::train::engraving;
use crate::widgets::{Pen, Screen, fitted_text, fonts, ink_on, lettering, rgb, stamp};

const CRIMSON: Color32 = Color32::from_rgb(0xb3, 0x2b, 0x2b);

/// The lathe work of a banknote: waves round a circle.
fn rosette(painter: &Painter, centre: Pos2, radius: f32, colour: Color32) {
    for phase in [0.0, TAU / 2.0] {
        let point = |at: u8| {
            let angle = TAU * f32::from(at) / 84.0;
            centre + Vec2::angled(angle) * radius * (0.91 + 0.09 * (14.0 * angle + phase).sin())
        };
        painter.add(Shape::closed_line((0..84).map(point).collect(), Stroke::new(0.7, colour)));
    }
}

pub fn certificate(painter: &Painter, rect: Rect, share: Share) {
    let is_stub = Screen::of(painter.ctx()).finger_sized && rect.height() < 80.0;
    stamp(painter, rect, (share, is_stub), |painter| {
        if is_stub { stub(painter, rect, share) } else { print(painter, rect, share) }
    });
}

/// A certificate with no room for the company's name: its mark over its engine.
fn stub(painter: &Painter, rect: Rect, share: Share) {
    let (fill, frame) = (colour(share), rect.shrink(2.0));
    let (banner, body) = frame.split_top_bottom_at_y(frame.top() + 18.0);
    painter.rect_filled(frame, 2, fill.gamma_multiply(0.1));
    painter.rect_filled(banner, 2, fill);
    painter.rect_stroke(frame, 2, (1.0, fill.lerp_to_gamma(INK, 0.45)), StrokeKind::Inside);
    painter.text(
        banner.center(),
        Align2::CENTER_CENTER,
        share.mark(),
        fonts::display(13.5),
        ink_on(fill),
    );
    let height = (body.height() - 6.0).min(body.width() * 0.6);
    if share == Share::UnionPacific {
        medal(Pen::new(painter, Rect::from_center_size(body.center(), Vec2::splat(height))), fill);
    } else {
        let engine =
            Rect::from_center_size(body.center() + vec2(0.0, 1.5), vec2(1.2, 0.9) * height);
        engraving(painter, engine, fill);
    }
}

fn print(painter: &Painter, rect: Rect, share: Share) {
    let (pen, fill, unit) = (Pen::new(painter, rect), colour(share), rect.width() / 66.0);
    let line = fill.lerp_to_gamma(INK, if fill.intensity() > 0.6 { 0.45 } else { 0.1 });
    let frame = rect.shrink(3.0 * unit);
    let banner = frame.with_max_y(pen.at(0.0, 22.0).y);
    painter.rect_filled(frame, 2, fill.gamma_multiply(0.1));
    painter.rect_filled(banner, 2, fill);
    painter.rect_stroke(frame, 2, Stroke::new(1.2 * unit, line), StrokeKind::Inside);
    painter.hline(banner.x_range(), banner.bottom(), Stroke::new(unit, line));
    let (mark, font) = (banner.left_center() + vec2(4.0 * unit, 0.5), fonts::display(12.5 * unit));
    lettering(painter, mark, Align2::LEFT_CENTER, share.mark(), font, ink_on(fill));
    let middle = pen.at(50.0, 46.0);
    rosette(painter, middle, 22.0 * unit, line.gamma_multiply(0.4));
    if share == Share::UnionPacific {
        medal(Pen::new(painter, Rect::from_center_size(middle, Vec2::splat(35.0 * unit))), fill);
    } else {
        let engine = Rect::from_center_size(middle + vec2(0.0, unit), vec2(38.0, 28.5) * unit);
        engraving(painter, engine, fill);
    }
    let (top, bottom) = (pen.at(50.0, 70.0), pen.at(50.0, 82.5));
    for (words, at) in two_lines(share.name()).into_iter().zip([top, bottom]) {
        let room = Rect::from_min_size(at - vec2(28.5 * unit, 0.0), vec2(57.0, 12.0) * unit);
        fitted_text(painter, room, Align2::CENTER_CENTER, words, fonts::bold(11.0 * unit), INK);
    }
}

/// Breaks a name at the space nearest its middle.
fn two_lines(name: &str) -> [&str; 2] {
    let spaces = name.match_indices(' ').map(|(at, _)| at);
    let middle = spaces.min_by_key(|&at| (2 * at + 1).abs_diff(name.len()));
    middle.map_or([name, ""], |at| [&name[..at], &name[at + 1..]])
}

/// The golden spike that joined the two coasts, on a medal.
fn medal(pen: Pen<'_>, navy: Color32) {
    pen.disc((50.0, 50.0), 50.0, navy);
    pen.ring((50.0, 50.0), 44.0, 2.5, GOLD);
    for down in [53.0, 65.0] {
        pen.line(&[(14.0, down), (86.0, down)], 3.0, IVORY);
    }
    for across in [22.0, 34.0, 66.0, 78.0] {
        pen.line(&[(across, 48.0), (across, 70.0)], 3.0, IVORY);
    }
    pen.polygon(&[(43.0, 24.0), (57.0, 24.0), (56.0, 70.0), (50.0, 88.0), (44.0, 70.0)], GOLD);
    pen.polygon(&[(33.0, 28.0), (38.0, 18.0), (50.0, 15.0), (62.0, 18.0), (67.0, 28.0)], GOLD);
    pen.line(&[(53.0, 30.0), (52.5, 72.0)], 2.5, GOLD.lerp_to_gamma(INK, 0.35));
}

/// A line running across the prairie, in the card's pattern. A wild card has all four.
pub fn track_card(painter: &Painter, rect: Rect, card: TrackCard) {
    let (pen, unit) = (Pen::new(painter, rect), rect.width() / 66.0);
    let frame = rect.shrink(3.0 * unit);
    let view = painter.with_clip_rect(frame);
    let scene = Pen::new(&view, rect);
    let [sky, hills, plain] = match card {
        TrackCard::Plain => [0xf6e3b4, 0xd9a86c, 0xecd39a],
        TrackCard::Dashed => [0xd7e8d2, 0x86a98a, 0xc6d6a0],
        TrackCard::Black => [0xf3cdb4, 0xb9796a, 0xe2b48e],
        TrackCard::White => [0xcfe3ee, 0x7f9db8, 0xadc4cf],
        TrackCard::Wild => [0xf7dd8f, 0xa98bb5, 0xe8d6c6],
    }
    .map(rgb);
    scene.block((0.0, 0.0), (100.0, 100.0), 0.0, sky);
    scene.disc((72.0, 34.0), 11.0, IVORY);
    for (left, peak, right) in
        [(-14.0, (20.0, 29.0), 54.0), (24.0, (50.0, 35.0), 80.0), (62.0, (92.0, 37.0), 120.0)]
    {
        scene.polygon(&[(left, 51.0), peak, (right, 51.0)], hills);
        scene.polygon(&[peak, (right, 51.0), (peak.0 + 6.0, 51.0)], hills.lerp_to_gamma(INK, 0.2));
    }
    scene.block((0.0, 50.0), (100.0, 100.0), 0.0, plain);
    let across = |down: f32, rise: f32| [pen.at(-4.0, down + rise), pen.at(104.0, down - rise)];
    match card.track() {
        Some(kind) => track(&view, across(73.0, 7.0), 8.5 * unit, kind),
        None => {
            for (kind, down) in Track::ALL.into_iter().zip([57.0, 68.0, 79.0, 90.0]) {
                track(&view, across(down, 1.5), 5.5 * unit, kind);
            }
        }
    }
    painter.rect_stroke(frame, 2, Stroke::new(unit, INK.gamma_multiply(0.7)), StrokeKind::Inside);
    if unit > 0.5 && Screen::of(painter.ctx()).finger_sized && rect.height() < 80.0 {
        let (word, room) = (capitalised(caption(card)), frame.expand2(vec2(4.0, 0.0)));
        fitted_text(painter, room, Align2::CENTER_TOP, &word, fonts::bold(12.0), INK);
    } else if unit > 0.5 {
        let (word, font) = (caption(card).to_uppercase(), fonts::bold(11.5 * unit));
        let room = Rect::from_min_max(pen.at(11.0, 3.5), pen.at(93.0, 23.5));
        fitted_text(painter, room, Align2::LEFT_CENTER, &word, font, INK);
    }
}

pub fn caption(card: TrackCard) -> &'static str {
    match card {
        TrackCard::Plain => trc!("printed on a track card", "plain"),
        TrackCard::Dashed => trc!("printed on a track card", "dashed"),
        TrackCard::Black => trc!("printed on a track card", "black"),
        TrackCard::White => trc!("printed on a track card", "white"),
        TrackCard::Wild => trc!("printed on a track card", "wild"),
    }
}

pub fn coin(painter: &Painter, centre: Pos2, radius: f32, legend: &str) {
    let rim = Stroke::new(1.0, GOLD.lerp_to_gamma(INK, 0.55));
    painter.circle(centre, radius, GOLD, rim);
    painter.circle_stroke(centre, radius * 0.8, Stroke::new(0.7, rim.color.gamma_multiply(0.6)));
    lettering(painter, centre, Align2::CENTER_CENTER, legend, fonts::bold(radius * 1.25), INK);
}

/// The dividend card that was paid with that number.
pub fn dividend_card(painter: &Painter, rect: Rect, number: u8) {
    let side = rect.size().min_elem();
    painter.rect_filled(rect.shrink(side * 0.08), 2, CRIMSON);
    rosette(painter, rect.center(), side * 0.41, GOLD);
    coin(painter, rect.center(), side * 0.29, &number.to_string());
}
