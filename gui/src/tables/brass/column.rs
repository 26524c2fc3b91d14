//! The column beside the map: the round, the players, the markets, the mat and the ledger.

use brass_birmingham::{Brass, Era};
use egui::{Align2, Key, Rect, ScrollArea, Ui, Vec2, pos2, vec2};
use parlour_framework::language::in_turn;
use parlour_framework::text::capitalised;
use parlour_framework::{tr, trc, trn};

use super::art::{cards, icons};
use super::frame::{Sheet, TableFrame};
use super::sheets;
use super::{ledger, markets, mat, players};
use crate::Context;
use crate::widgets::{self, Pen, Spot, fonts};

/// The ledger keeps this much height, and the rest scrolls if it must.
const LEDGER: f32 = 122.0;

pub fn show(ui: &mut Ui, frame: &mut TableFrame<'_>, cx: &Context<'_, Brass>) {
    let area = ui.max_rect();
    ui.spacing_mut().item_spacing.y = 3.0;
    let upper = ScrollArea::vertical().id_salt("column").max_height(area.height() - LEDGER - 3.0);
    upper.show(ui, |ui| {
        let rect = panel(ui, frame, 42.0);
        round(ui, rect, frame);
        for &seat in frame.board.order() {
            players::panel(ui, frame, seat);
        }
        let rect = panel(ui, frame, markets::HEIGHT);
        markets::show(ui, rect, frame);
        let rect = panel(ui, frame, mat::ROW * 3.0);
        mat::next_tiles(ui, rect, 2, frame);
    });
    ledger::show(ui, area.with_min_y(ui.cursor().top()), frame, cx);
    for (key, sheet) in [(Key::M, Sheet::Mat(frame.me())), (Key::X, Sheet::Discards)] {
        if widgets::pressed(ui, key) {
            sheet.toggle(frame.sheet);
        }
    }
}

/// Makes room for a panel, and gives its inside.
pub fn panel(ui: &mut Ui, frame: &TableFrame<'_>, height: f32) -> Rect {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height + 6.0));
    ui.painter().add(widgets::panel(frame.theme).inner_margin(0).paint(rect.shrink(1.0)));
    rect.shrink2(vec2(4.0, 3.0))
}

/// The era, the round, the next turn order and the deck.
pub fn round(ui: &mut Ui, rect: Rect, frame: &mut TableFrame<'_>) {
    let (board, theme, names) = (frame.board, frame.theme, &frame.sight.names);
    let (words, deck) = rect.split_left_right_at_x(rect.right() - 62.0);
    let (top, bottom) = words.shrink2(vec2(3.0, 0.0)).split_top_bottom_at_fraction(0.5);
    let painter = ui.painter().clone();
    let icon = Rect::from_center_size(top.left_center() + vec2(12.0, 0.0), Vec2::splat(22.0));
    widgets::stamp(&painter, icon, board.era(), |painter| {
        icons::action(&Pen::new(painter, icon), brass_birmingham::Action::Network, board.era());
    });
    let stage = tr!(
        "{era}, round {round} of {rounds}",
        era = capitalised(board.era().name()),
        round = board.round(),
        rounds = board.rounds()
    );
    widgets::fitted_text(
        &painter,
        top.with_min_x(icon.right() + 8.0),
        Align2::LEFT_CENTER,
        &stage,
        fonts::display(13.5),
        theme.ink,
    );
    match Era::ALL.into_iter().rfind(|&era| sheets::is_scored(frame.sight, era)) {
        Some(era) => {
            let label = tr!("Score sheet of the {era}", era = era.name());
            if Spot::new(&label).tip(label).show(ui, top).clicked() {
                Sheet::Score(era).toggle(frame.sheet);
            }
        }
        None => widgets::landmark_with_id(ui, top, "round", trc!("Brass", "Round")),
    }

    if board.is_last_round() {
        widgets::fitted_text(
            &painter,
            bottom,
            Align2::LEFT_CENTER,
            tr!("The last round: no income"),
            fonts::text(13.0),
            theme.muted,
        );
    } else {
        let order = frame
            .preview
            .outcome
            .as_ref()
            .map_or(board, |outcome| &outcome.view.board)
            .next_order();
        let label = widgets::fitted_text(
            &painter,
            bottom.with_max_x(bottom.right() - order.len() as f32 * 22.0),
            Align2::LEFT_CENTER,
            tr!("Next turn order"),
            fonts::text(13.0),
            theme.muted,
        );
        for (place, &seat) in order.iter().enumerate() {
            widgets::paint_seat(
                &painter,
                pos2(label.right() + 15.0 + place as f32 * 22.0, bottom.center().y),
                8.0,
                seat,
                names,
            );
        }
        let order = in_turn(order.iter().map(|&seat| &names[seat]));
        let label = tr!("Next turn order: {order}", order);
        let tip = tr!(
            "Next turn order: {order}.\nWhoever spends least in this round goes first in the next.",
            order
        );
        Spot::new(label).id("turn-order").note().tip(tip).show(ui, bottom);
    }

    let size = frame.sight.view.deck_size;
    let back = Rect::from_min_size(deck.left_center() + vec2(2.0, -18.0), vec2(25.0, 36.0));
    widgets::stamp(&painter, back, size == 0, |painter| {
        widgets::card_back(painter, back, if size == 0 { theme.line } else { cards::BACK });
    });
    let middle = pos2((back.right() + deck.right()) / 2.0 + 1.0, deck.center().y);
    painter.text(
        middle + vec2(0.0, 4.0),
        Align2::CENTER_BOTTOM,
        size,
        fonts::bold(16.0),
        theme.ink,
    );
    painter.text(
        middle + vec2(0.0, 1.0),
        Align2::CENTER_TOP,
        trc!("Brass", "deck"),
        fonts::text(12.0),
        theme.muted,
    );
    let label = trn!(
        "Deck and discards: {n} card to draw",
        "Deck and discards: {n} cards to draw",
        n = size
    );
    let spot = Spot::new(label).id("deck");
    if spot.tip(tr!("The deck. Click for everyone's discards (X)")).show(ui, deck).clicked() {
        Sheet::Discards.toggle(frame.sheet);
    }
}
