//! Telling the players apart: by colour, shape and letter.

use std::f32::consts::TAU;

use egui::{
    Align2, Color32, InnerResponse, Label, Painter, Pos2, Rect, Response, RichText, Sense, Shape,
    Stroke, Ui, Vec2,
};
use parlour_framework::{Seat, tr};

use super::{Palette, Theme, fitted_text, fonts, ink_on, lettering};

/// Each of the palette's colours, and its shape: the corners, their turn, and their reach.
const MARKS: [(Color32, u8, f32, f32); 8] = [
    (Color32::from_rgb(0xc4, 0x3c, 0x2f), 24, 0.0, 1.0),
    (Color32::from_rgb(0x2f, 0x74, 0xc0), 4, 0.125, 1.26),
    (Color32::from_rgb(0xe5, 0xb0, 0x25), 4, 0.0, 1.22),
    (Color32::from_rgb(0x8a, 0x55, 0xb8), 6, 0.0, 1.1),
    (Color32::from_rgb(0x37, 0x8f, 0x55), 5, 0.0, 1.13),
    (Color32::from_rgb(0xe8, 0x8f, 0xa8), 3, 0.5, 1.35),
    (Color32::from_rgb(0x4c, 0xbf, 0xc4), 8, 0.0625, 1.06),
    (Color32::from_rgb(0x85, 0x7a, 0x6e), 3, 0.0, 1.35),
];

/// The seat's colour, the same in both themes. [`ink_on`] gives the colour of text on it.
pub fn seat_colour(seat: Seat) -> Color32 {
    MARKS[Palette::in_use().place(seat)].0
}

/// The name's initial. If another name has the same, the first character that is its own follows,
/// or stands alone if it is a digit. Failing that, the seat's number.
fn letters(seat: Seat, names: &[String]) -> String {
    let at = |name: &str, place: usize| name.chars().nth(place)?.to_uppercase().next();
    let Some(own) = names.get(seat.index()) else { return seat.to_string() };
    let Some(initial) = at(own, 0) else { return seat.to_string() };
    let rivals = || names.iter().filter(|name| at(name, 0) == Some(initial));
    if rivals().count() == 1 {
        return initial.into();
    }
    let is_own = |&(place, letter): &(usize, char)| {
        letter.is_alphanumeric()
            && rivals().filter(|name| at(name, place) == at(own, place)).count() == 1
    };
    match own.chars().enumerate().find(is_own) {
        Some((_, digit)) if digit.is_numeric() => digit.into(),
        Some((_, letter)) => format!("{initial}{letter}"),
        None => seat.to_string(),
    }
}

/// Paints the seat's shape in its colour, with its letter if `radius` is 6 or more.
pub fn paint_seat(painter: &Painter, centre: Pos2, radius: f32, seat: Seat, names: &[String]) {
    paint_mark(painter, centre, radius, Palette::in_use().place(seat));
    if radius >= 6.0 {
        let (letters, ink) = (letters(seat, names), ink_on(seat_colour(seat)));
        let size = radius * if letters.chars().count() > 1 { 1.15 } else { 1.35 };
        lettering(painter, centre, Align2::CENTER_CENTER, letters, fonts::bold(size), ink);
    }
}

/// Paints the shape of the colour with that place in the palette.
pub(crate) fn paint_mark(painter: &Painter, centre: Pos2, radius: f32, place: usize) {
    let (colour, corners, turn, reach) = MARKS[place];
    let corner = |at: u8| {
        centre
            + Vec2::angled(TAU * (f32::from(at) / f32::from(corners) + turn - 0.25))
                * radius
                * reach
    };
    let edge = Stroke::new((radius / 9.0).max(0.8), colour.lerp_to_gamma(Color32::BLACK, 0.5));
    painter.add(Shape::convex_polygon((0..corners).map(corner).collect(), colour, edge));
}

/// The seat's shape and letter, as high as a line of text.
pub fn seat_badge(ui: &mut Ui, seat: Seat, names: &[String]) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(20.0), Sense::hover());
    paint_seat(ui.painter(), rect.center(), 8.5, seat, names);
    response
}

/// A framed panel for one player, as wide as its `Ui`: badge and name, then the game's figures.
#[must_use]
pub struct PlayerPanel<'a> {
    seat: Seat,
    names: &'a [String],
    to_move: bool,
    note: String,
}

impl<'a> PlayerPanel<'a> {
    /// The panel of `seat`.
    pub fn new(seat: Seat, names: &'a [String]) -> Self {
        Self { seat, names, to_move: false, note: String::new() }
    }

    /// Whether to light the panel as the mover's.
    pub fn moving(self, to_move: bool) -> Self {
        Self { to_move, ..self }
    }

    /// A few words at the end of the name's line, such as the score.
    pub fn note(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }

    /// Shows the panel, with `contents` under the name.
    pub fn show<R>(self, ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> InnerResponse<R> {
        let theme = Theme::of(ui.ctx());
        let name = self.names.get(self.seat.index()).map_or("", String::as_str);
        let mut frame = super::panel(theme).inner_margin(egui::Margin::symmetric(8, 4));
        if self.to_move {
            frame = frame.fill(theme.raised);
        }
        let shown = frame.show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing = egui::vec2(6.0, 1.0);
            ui.spacing_mut().interact_size.y = 20.0;
            egui::Sides::new().shrink_left().show(
                ui,
                |ui| {
                    seat_badge(ui, self.seat, self.names);
                    ui.add(Label::new(RichText::new(name).font(fonts::bold(15.0))).truncate());
                },
                |ui| {
                    (!self.note.is_empty())
                        .then(|| ui.label(RichText::new(&self.note).font(fonts::bold(14.0))))
                },
            );
            ui.vertical(contents).inner
        });
        if self.to_move {
            let ring = Stroke::new(2.0, seat_colour(self.seat));
            ui.painter().rect_stroke(shown.response.rect, 6, ring, egui::StrokeKind::Inside);
        }
        let (id, name) = (format!("player-{}", self.seat), tr!("Player {seat}", seat = self.seat));
        super::landmark_with_id(ui, shown.response.rect, &id, &name);
        shown
    }
}

/// Paints a player's small panel for a screen of fingers: the badge and what fits of the name, with
/// `note` at the end of that line. Returns the room for a second line.
pub(crate) fn seat_chip(
    ui: &Ui,
    rect: Rect,
    (seat, names): (Seat, &[String]),
    to_move: bool,
    note: &str,
) -> Rect {
    let (theme, painter) = (Theme::of(ui.ctx()), ui.painter());
    let (fill, edge) = match to_move {
        true => (theme.raised, Stroke::new(2.0, seat_colour(seat))),
        false => (theme.panel, Stroke::new(1.0, theme.line)),
    };
    painter.rect(rect, 6, fill, edge, egui::StrokeKind::Inside);
    let (upper, lower) = rect.shrink2(egui::vec2(6.0, 3.0)).split_top_bottom_at_fraction(0.52);
    paint_seat(painter, upper.left_center() + egui::vec2(8.0, 0.0), 8.0, seat, names);
    let note =
        fitted_text(painter, upper, Align2::RIGHT_CENTER, note, fonts::bold(14.0), theme.ink);
    let room = upper.with_min_x(upper.left() + 20.0).with_max_x(note.left() - 8.0);
    if room.width() > 24.0 {
        fitted_text(painter, room, Align2::LEFT_CENTER, &names[seat], fonts::bold(13.5), theme.ink);
    }
    super::landmark_with_id(ui, rect, &format!("player-{seat}"), &tr!("Player {seat}", seat));
    lower
}

/// A figure in bold with its meaning after it, such as "£17 money".
pub fn figure(ui: &mut Ui, value: impl ToString, meaning: &str) -> Response {
    let theme = Theme::of(ui.ctx());
    let format = |font, color| egui::TextFormat {
        font_id: font,
        color,
        valign: egui::Align::Center,
        ..Default::default()
    };
    let mut job = egui::text::LayoutJob::default();
    job.append(&value.to_string(), 0.0, format(fonts::bold(15.0), theme.ink));
    job.append(&format!(" {meaning}"), 0.0, format(fonts::text(12.5), theme.muted));
    ui.add(Label::new(job).extend())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_with_one_initial_are_told_apart_by_a_letter() {
        let badges = |names: &[&str]| {
            let names: Vec<String> = names.iter().map(|&name| name.into()).collect();
            Seat::each(names.len()).map(|seat| letters(seat, &names)).collect::<Vec<_>>()
        };
        assert_eq!(badges(&["Ben", "ada", "Brunel"]), ["Be", "A", "Br"]);
        assert_eq!(badges(&["Player 1", "Player 2"]), ["1", "2"]);
        assert_eq!(badges(&["Ann", "Ann", "", "Anna"]), ["1", "2", "3", "Aa"]);
    }
}
