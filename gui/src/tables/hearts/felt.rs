//! The cloth, the four players round it, and the trick.

use egui::{
    Align2, Color32, Label, Painter, Pos2, Rect, RichText, Stroke, StrokeKind, Ui, Vec2, pos2, vec2,
};
use hearts::{Hearts, QUEEN, points};
use parlour_framework::cards::{Card, Suit};
use parlour_framework::text::{count, series};
use parlour_framework::{Seat, Sight};

use crate::widgets::{self, CARD_ASPECT, PlayerPanel, Theme, fonts};

pub const CLOTH: Color32 = Color32::from_rgb(0x1f, 0x52, 0x40);
pub const CHALK: Color32 = Theme::DARK.ink;
const BACK: Color32 = Color32::from_rgb(0x7c, 0x24, 0x24);
const MARGIN: f32 = 18.0;
const PANEL_HEIGHT: f32 = 52.0;

pub fn paint_card(painter: &Painter, rect: Rect, card: Card) {
    widgets::card_face(painter, rect);
    widgets::playing_card(painter, rect, card);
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
    near: Seat,
}

impl Felt {
    pub fn new(rect: Rect, near: Seat) -> Self {
        Self { rect, near }
    }

    pub fn hand(&self) -> Rect {
        let inner = self.rect.shrink(MARGIN);
        inner.with_min_y(inner.bottom() - self.rect.height() * 0.215)
    }

    /// Between the far player and the prompt.
    fn middle(&self) -> Rect {
        let inner = self.rect.shrink(MARGIN);
        inner
            .with_min_y(inner.top() + PANEL_HEIGHT + 12.0)
            .with_max_y(self.hand().top() - PANEL_HEIGHT - 12.0)
    }

    pub fn centre(&self) -> Pos2 {
        self.middle().center()
    }

    pub fn card_size(&self) -> Vec2 {
        vec2(CARD_ASPECT, 1.0)
            * (self.middle().height() * 0.4).min(self.rect.width() * 0.17).max(20.0)
    }

    fn side(&self, seat: Seat) -> Side {
        Side::ALL[(seat.index() + 4 - self.near.index()) % 4]
    }

    fn panel(&self, seat: Seat) -> Rect {
        let (inner, size) = (
            self.rect.shrink(MARGIN),
            vec2((self.rect.width() * 0.21).clamp(130.0, 230.0), PANEL_HEIGHT),
        );
        let (align, anchor) = match self.side(seat) {
            Side::Left => (Align2::LEFT_BOTTOM, pos2(inner.left(), self.centre().y)),
            Side::Right => (Align2::RIGHT_BOTTOM, pos2(inner.right(), self.centre().y)),
            Side::Far => (Align2::RIGHT_TOP, inner.center_top() - vec2(4.0, 0.0)),
            Side::Near => (Align2::LEFT_BOTTOM, self.hand().left_top() - vec2(0.0, 6.0)),
        };
        align.anchor_size(anchor, size)
    }

    pub fn show(&self, ui: &mut Ui, sight: &Sight<Hearts>) {
        let cloth =
            if Theme::of(ui.ctx()).dark { CLOTH.lerp_to_gamma(Color32::BLACK, 0.3) } else { CLOTH };
        ui.painter().rect_filled(self.rect, 10, cloth);
        let inlay = Stroke::new(1.0, Theme::DARK.brass.gamma_multiply(0.6));
        ui.painter().rect_stroke(self.rect.shrink(7.0), 6, inlay, StrokeKind::Inside);
        for seat in Seat::each(4) {
            widgets::region(ui, self.panel(seat), |ui| show_player(ui, seat, sight));
            if Some(seat) != sight.viewer {
                self.paint_backs(ui.painter(), seat, 13 - sight.view.table.played[seat].len());
            }
        }
    }

    fn paint_backs(&self, painter: &Painter, seat: Seat, cards: usize) {
        let panel = self.panel(seat);
        let row = match self.side(seat) {
            Side::Near => self.hand(),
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
        let line = Rect::from_center_size(
            pos2(self.centre().x, panel.center().y),
            vec2(self.hand().width() - 2.0 * panel.width() - 16.0, 28.0),
        );
        ui.place(line, Label::new(RichText::new(prompt).font(fonts::display(18.0)).color(CHALK)));
    }

    /// The open trick, or until the next is led the one just taken.
    pub fn show_trick(&self, ui: &mut Ui, sight: &Sight<Hearts>) {
        let table = &sight.view.table;
        let taken = table.trick.cards.is_empty() && !table.gone().is_empty();
        let (trick, size) = (if taken { table.last_trick } else { table.trick }, self.card_size());
        for at in 0..4 {
            let seat = trick.leader.left(at, 4);
            let way = [Vec2::DOWN, Vec2::LEFT, Vec2::UP, Vec2::RIGHT][self.side(seat)];
            let rect = Rect::from_center_size(self.centre() + way * size * vec2(1.14, 0.56), size);
            let Some(&card) = trick.cards.get(at) else {
                paint_gap(ui.painter(), rect);
                continue;
            };
            let wins = trick.winning() == Some((card, seat));
            let label = format!("{} played the {}", sight.names[seat], card.name());
            let spot = widgets::Spot::new(&label).tip(label);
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
        let broken = if table.gone().meets(Suit::Hearts.cards()) {
            "Hearts are broken"
        } else {
            "Hearts are not broken"
        };
        let queen = if table.gone().contains(QUEEN) {
            "The queen has been played"
        } else {
            "The queen is still to come"
        };
        let corner = self.rect.shrink(MARGIN + 2.0).left_top();
        ui.painter().text(
            corner,
            Align2::LEFT_TOP,
            format!("{broken}\n{queen}"),
            fonts::text(13.5),
            CHALK.gamma_multiply(0.85),
        );
    }
}

fn show_player(ui: &mut Ui, seat: Seat, sight: &Sight<Hearts>) {
    let table = &sight.view.table;
    let (taken, score) = (table.taken[seat], table.scores[seat]);
    let panel = PlayerPanel::new(seat, &sight.names).moving(sight.to_move == Some(seat));
    let shown = panel.note(score.to_string()).show(ui, |ui| {
        ui.horizontal(|ui| {
            widgets::figure(ui, points(taken), "this deal");
            if taken.contains(QUEEN) {
                ui.label(
                    RichText::new("Q♠").font(fonts::bold(14.0)).color(Theme::of(ui.ctx()).bad),
                );
            }
        });
    });
    shown.response.on_hover_ui(|ui| {
        ui.label(format!("{} from finished deals", count(score, "point")));
        ui.label(format!("{} taken in this one", count(taken.len() / 4, "trick")));
        let void = |suit: &Suit| (suit.cards() - table.lacks[seat]).is_empty();
        let voids = series(Suit::ALL.into_iter().filter(void), "or");
        if !voids.is_empty() {
            ui.label(format!("Has no {voids}"));
        }
    });
}
