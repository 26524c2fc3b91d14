//! The cloth, the four players round it, and the trick.

use egui::{
    Align2, Color32, Label, Painter, Pos2, Rect, RichText, Stroke, StrokeKind, Ui, Vec2, pos2, vec2,
};
use hearts::{JACK, QUEEN, Trick};
use parlour_framework::cards::{Card, Suit};
use parlour_framework::language::any_of;
use parlour_framework::{Seat, tr, trc, trn};

use super::scene::Scene;
use crate::widgets::{self, CARD_ASPECT, FINGER, Form, FrameNotes, PlayerPanel, Theme, fonts};

pub const CLOTH: Color32 = Color32::from_rgb(0x1f, 0x52, 0x40);
pub const CHALK: Color32 = Theme::DARK.ink;
const BACK: Color32 = Color32::from_rgb(0x7c, 0x24, 0x24);
const PANEL_HEIGHT: f32 = 52.0;
/// On a phone, the height of a row of the hand, and how far a second row is under the first.
const ROW: f32 = 96.0;
const SECOND_ROW: f32 = 60.0;

pub fn paint_card(painter: &Painter, rect: Rect, card: Card) {
    widgets::card_face(painter, rect);
    widgets::playing_card(painter, rect, card);
}

/// The id of a card of the trick.
pub fn played(card: Card) -> String {
    format!("played-{card}")
}

/// The place where a card will go.
pub fn paint_gap(painter: &Painter, rect: Rect) {
    let edge = Stroke::new(1.0, CHALK.gamma_multiply(0.25));
    painter.rect(rect, 6, Color32::from_black_alpha(24), edge, StrokeKind::Inside);
}

parlour_framework::kinds! {
    /// In the order of play.
    enum Side { Near = "near", Left = "left", Far = "far", Right = "right" }
}

pub struct Felt {
    rect: Rect,
    /// Inside its margin.
    inner: Rect,
    near: Seat,
    form: Form,
}

impl Felt {
    pub fn new(rect: Rect, near: Seat, form: Form) -> Self {
        Self { rect, inner: rect.shrink(if form == Form::Roomy { 18.0 } else { 12.0 }), near, form }
    }

    pub fn hand(&self) -> Rect {
        let height = match self.form {
            Form::Upright => ROW + SECOND_ROW,
            Form::Sideways => ROW,
            _ => self.rect.height() * 0.215,
        };
        self.inner.with_min_y(self.inner.bottom() - height)
    }

    /// The rows of a hand of that many cards, each with its number of them. An upright phone has two
    /// while one would leave a card less than a finger's width.
    pub fn rows(&self, cards: usize) -> Vec<(Rect, usize)> {
        let hand = self.hand();
        let lower = hand.with_min_y(hand.bottom() - ROW);
        match self.form {
            Form::Upright if cards > 7 => {
                vec![
                    (lower.translate(vec2(0.0, -SECOND_ROW)), cards - cards / 2),
                    (lower, cards / 2),
                ]
            }
            Form::Upright => vec![(lower, cards)],
            _ => vec![(hand, cards)],
        }
    }

    /// Between the far player and the prompt.
    fn middle(&self) -> Rect {
        let (above, below) = match self.form {
            Form::Upright => (2.0 * PANEL_HEIGHT - 8.0, PANEL_HEIGHT + 40.0),
            Form::Sideways => (0.0, 30.0),
            _ => (PANEL_HEIGHT + 12.0, PANEL_HEIGHT + 12.0),
        };
        self.inner.with_min_y(self.inner.top() + above).with_max_y(self.hand().top() - below)
    }

    /// Where a phone has the button for the scores and the last trick.
    pub fn corner_button(&self) -> Rect {
        Align2::RIGHT_BOTTOM
            .anchor_size(self.hand().right_top() - vec2(0.0, 10.0), vec2(84.0, FINGER))
    }

    pub fn centre(&self) -> Pos2 {
        self.middle().center()
    }

    pub fn card_size(&self) -> Vec2 {
        let (of_height, of_width) =
            if self.form == Form::Roomy { (0.4, 0.17) } else { (0.43, 0.34) };
        let height = (self.middle().height() * of_height).min(self.rect.width() * of_width);
        vec2(CARD_ASPECT, 1.0) * height.max(20.0)
    }

    fn side(&self, seat: Seat) -> Side {
        Side::ALL[(seat.index() + 4 - self.near.index()) % 4]
    }

    fn panel(&self, seat: Seat) -> Rect {
        let (inner, width) = (self.inner, (self.rect.width() * 0.21).clamp(130.0, 230.0));
        let (size, lower) = (vec2(width, PANEL_HEIGHT), vec2(0.0, PANEL_HEIGHT + 6.0));
        let (align, anchor) = match self.side(seat) {
            Side::Left if self.form == Form::Upright => {
                (Align2::LEFT_TOP, inner.left_top() + lower)
            }
            Side::Right if self.form == Form::Upright => {
                (Align2::RIGHT_TOP, inner.right_top() + lower)
            }
            Side::Far if self.form == Form::Upright => (Align2::CENTER_TOP, inner.center_top()),
            Side::Far if self.form == Form::Sideways => {
                (Align2::LEFT_TOP, inner.center_top() + vec2(self.card_size().x / 2.0 + 12.0, 0.0))
            }
            Side::Left | Side::Right if self.form == Form::Sideways => {
                let (align, edge) = match self.side(seat) {
                    Side::Left => (Align2::LEFT_CENTER, inner.left()),
                    _ => (Align2::RIGHT_CENTER, inner.right()),
                };
                (align, pos2(edge, self.centre().y))
            }
            Side::Left => (Align2::LEFT_BOTTOM, pos2(inner.left(), self.centre().y)),
            Side::Right => (Align2::RIGHT_BOTTOM, pos2(inner.right(), self.centre().y)),
            Side::Far => (Align2::RIGHT_TOP, inner.center_top() - vec2(4.0, 0.0)),
            Side::Near => (Align2::LEFT_BOTTOM, self.hand().left_top() - vec2(0.0, 6.0)),
        };
        align.anchor_size(anchor, size)
    }

    pub fn show(&self, ui: &mut Ui, scene: &Scene<'_>) {
        let cloth =
            if Theme::of(ui.ctx()).dark { CLOTH.lerp_to_gamma(Color32::BLACK, 0.3) } else { CLOTH };
        ui.painter().rect_filled(self.rect, 10, cloth);
        let inlay = Stroke::new(1.0, Theme::DARK.brass.gamma_multiply(0.6));
        ui.painter().rect_stroke(self.rect.shrink(7.0), 6, inlay, StrokeKind::Inside);
        for seat in Seat::each(4) {
            widgets::region(ui, self.panel(seat), |ui| show_player(ui, seat, scene));
            if Some(seat) != scene.viewer && (self.form == Form::Roomy || seat == self.near) {
                self.paint_backs(ui.painter(), seat, 13 - scene.view.table.played[seat].len());
            }
        }
    }

    fn paint_backs(&self, painter: &Painter, seat: Seat, cards: usize) {
        let panel = self.panel(seat);
        let row = match self.side(seat) {
            Side::Near => self.rows(0)[0].0,
            Side::Far => panel.translate(vec2(panel.width() + 8.0, 0.0)),
            Side::Left | Side::Right => panel.translate(vec2(0.0, PANEL_HEIGHT + 8.0)),
        };
        let size = vec2(CARD_ASPECT, 1.0) * row.height();
        let pitch = (row.width() - size.x) / 12.0;
        for at in 0..cards {
            let across = (at as f32 - (cards - 1) as f32 / 2.0) * pitch;
            widgets::card_back(
                painter,
                Rect::from_center_size(row.center() + vec2(across, 0.0), size),
                BACK,
            );
        }
    }

    pub fn show_prompt(&self, ui: &mut Ui, prompt: &str) {
        let panel = self.panel(self.near);
        let between = self.hand().width() - 2.0 * panel.width() - 16.0;
        let (y, width, size) = match self.form {
            Form::Upright => (panel.top() - 18.0, self.inner.width(), 16.0),
            Form::Sideways => (self.hand().top() - 14.0, between, 16.0),
            _ => (panel.center().y, between, 18.0),
        };
        let line = Rect::from_center_size(pos2(self.centre().x, y), vec2(width, 28.0));
        ui.place(line, Label::new(RichText::new(prompt).font(fonts::display(size)).color(CHALK)));
    }

    /// Where the seat's card of a trick lies.
    pub fn place(&self, seat: Seat) -> Rect {
        let way = [Vec2::DOWN, Vec2::LEFT, Vec2::UP, Vec2::RIGHT][self.side(seat)];
        Rect::from_center_size(
            self.centre() + way * self.card_size() * vec2(1.14, 0.56),
            self.card_size(),
        )
    }

    /// The open trick, or until the next is led the one just taken.
    pub fn show_trick(&self, ui: &mut Ui, scene: &Scene<'_>) {
        let table = &scene.view.table;
        let taken = table.trick.cards.is_empty() && !table.gone().is_empty();
        self.show_cards(ui, if taken { table.last_trick } else { table.trick }, scene);
        self.show_state(ui, scene);
    }

    pub fn show_cards(&self, ui: &mut Ui, trick: Trick, scene: &Scene<'_>) {
        let playing = FrameNotes::with(ui.ctx(), |notes| notes.playing.clone());
        let taken = trick.cards.len() == 4;
        for at in 0..4 {
            let seat = trick.leader.left(at, 4);
            let rect = self.place(seat);
            let Some(&card) = trick.cards.get(at) else {
                paint_gap(ui.painter(), rect);
                continue;
            };
            let wins = trick.winning() == Some((card, seat));
            let label = tr!("{who} played the {card}", who = scene.names[seat], card = card.name());
            let spot = widgets::Spot::new(&label).id(played(card)).note().tip(label);
            let way = playing.landing(|| played(card)).map_or(0.0, |down| (1.0 - down).powi(3));
            let rect = rect.translate((self.panel(seat).center() - rect.center()) * way);
            widgets::card(ui, rect, spot, |painter, rect| {
                widgets::playing_card(painter, rect, card)
            });
            if wins {
                ui.painter().rect_stroke(
                    rect,
                    7,
                    Stroke::new(2.5, Theme::DARK.brass),
                    StrokeKind::Outside,
                );
            } else if taken {
                ui.painter().rect_filled(rect, 7, CLOTH.gamma_multiply(0.45));
            }
        }
    }

    fn show_state(&self, ui: &Ui, scene: &Scene<'_>) {
        let (gone, is_brief) = (scene.view.table.gone(), self.form == Form::Upright);
        let broken = match (scene.house.are_broken(gone), is_brief) {
            (true, false) => tr!("Hearts are broken"),
            (true, true) => tr!("Hearts broken"),
            (false, false) => tr!("Hearts are not broken"),
            (false, true) => tr!("Hearts not broken"),
        };
        let queen = match (gone.contains(QUEEN), is_brief) {
            (true, false) => tr!("The queen has been played"),
            (true, true) => tr!("Queen played"),
            (false, false) => tr!("The queen is still to come"),
            (false, true) => tr!("Queen to come"),
        };
        let (corner, size) = match self.form {
            Form::Upright => (self.panel(self.near).right_top() + vec2(8.0, 9.0), 13.0),
            _ => (self.inner.left_top() + Vec2::splat(2.0), 13.5),
        };
        ui.painter().text(
            corner,
            Align2::LEFT_TOP,
            format!("{broken}\n{queen}"),
            fonts::text(size),
            CHALK.gamma_multiply(0.85),
        );
    }
}

fn show_player(ui: &mut Ui, seat: Seat, scene: &Scene<'_>) {
    let table = &scene.view.table;
    let (taken, score) = (table.taken[seat], table.scores[seat]);
    let panel = PlayerPanel::new(seat, scene.names).moving(scene.to_move == Some(seat));
    let shown = panel.note(score.to_string()).show(ui, |ui| {
        ui.horizontal(|ui| {
            widgets::figure(ui, scene.house.points(taken), trc!("Hearts", "this deal"));
            if taken.contains(QUEEN) {
                ui.label(RichText::new("Q♠").font(fonts::bold(14.0)));
            }
            if taken.contains(JACK) && scene.house.jack_of_diamonds {
                ui.label(RichText::new("J♦").font(fonts::bold(14.0)));
            }
        });
    });
    shown.response.on_hover_ui(|ui| {
        ui.label(trn!(
            "{n} point from finished deals",
            "{n} points from finished deals",
            n = score
        ));
        let tricks = taken.len() / 4;
        ui.label(trn!("{n} trick taken in this one", "{n} tricks taken in this one", n = tricks));
        let void = |suit: &Suit| (suit.cards() - table.lacks[seat]).is_empty();
        let voids = any_of(Suit::ALL.into_iter().filter(void).map(Suit::name));
        if !voids.is_empty() {
            ui.label(tr!("Has no {suits}", suits = voids));
        }
    });
}
