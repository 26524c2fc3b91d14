//! The players' panels.

use brass_birmingham::{Card, Income, Player};
use egui::{Align2, Rect, Ui, vec2};
use parlour_framework::{Seat, tr, trc, trn};

use super::figures::pounds;
use super::frame::{Overlay, Sheet, TableFrame};
use super::overlay;
use crate::widgets::{self, PlayerPanel, Spot, fitted_text, fonts};

pub fn panel(ui: &mut Ui, frame: &mut TableFrame<'_>, seat: Seat) {
    let links = Player::LINK_TILES - frame.board.players()[seat].links.len();
    let panel =
        PlayerPanel::new(seat, &frame.sight.names).moving(frame.sight.to_move == Some(seat));
    let shown = panel
        .note(format!("{} · {}", trn!("{n} link", "{n} links", n = links), points(frame, seat)))
        .show(ui, |ui| money(ui, &frame.board.players()[seat]));
    spot(ui, shown.response.rect, frame, seat);
}

/// While Score now is on, what they would have, with the action that is being made or pointed at.
fn points(frame: &TableFrame<'_>, seat: Seat) -> String {
    let board = frame.preview.outcome.as_ref().map_or(frame.board, |outcome| &outcome.view.board);
    match frame.overlays.contains(&Overlay::Score) && frame.sight.to_move.is_some() {
        true => tr!("→{vp} VP", vp = overlay::projection(board, seat)[4]),
        false => tr!("{vp} VP", vp = frame.board.players()[seat].vp),
    }
}

/// All the players in a row, in turn order.
pub fn chips(ui: &mut Ui, area: Rect, frame: &mut TableFrame<'_>) {
    let pitch = (area.width() + 4.0) / frame.board.order().len() as f32;
    for (place, &seat) in frame.board.order().iter().enumerate() {
        let corner = area.min + vec2(pitch * place as f32, 0.0);
        let rect = Rect::from_min_size(corner, vec2(pitch - 4.0, area.height()));
        let (player, to_move) = (&frame.board.players()[seat], frame.sight.to_move == Some(seat));
        let (cash, level) = (pounds(player.money), player.income.level());
        let (note, income) = (points(frame, seat), format!("{level:+}").replace('-', "−"));
        let line = widgets::seat_chip(ui, rect, (seat, &frame.sight.names), to_move, &note);
        let (painter, theme) = (ui.painter(), frame.theme);
        let cash =
            fitted_text(painter, line, Align2::LEFT_CENTER, &cash, fonts::bold(14.0), theme.ink);
        let rest = match pitch > 175.0 {
            true => tr!("{income} income, {spent} spent", income, spent = pounds(player.spending)),
            false => income,
        };
        let line = line.with_min_x(cash.right() + 5.0);
        fitted_text(painter, line, Align2::LEFT_CENTER, &rest, fonts::text(13.0), theme.muted);
        spot(ui, rect, frame, seat);
    }
}

fn spot(ui: &mut Ui, rect: Rect, frame: &mut TableFrame<'_>, seat: Seat) {
    let spot = Spot::new(tr!("Mat and discards of {who}", who = frame.sight.names[seat]));
    let response = spot.show(ui, rect).on_hover_ui(|ui| {
        details(ui, frame, seat);
        ui.weak(widgets::worded(ui.ctx(), tr!("Click for the mat and discards")));
    });
    if response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
        Sheet::Mat(seat).toggle(frame.sheet);
    }
}

pub fn money(ui: &mut Ui, player: &Player) {
    ui.spacing_mut().interact_size.y = 16.0;
    ui.spacing_mut().item_spacing.x = 10.0;
    ui.horizontal(|ui| {
        widgets::figure(ui, pounds(player.money), trc!("Brass", "cash"));
        widgets::figure(ui, pounds(player.income.level()), trc!("Brass", "income"));
        widgets::figure(ui, pounds(player.spending), trc!("Brass", "spent"));
    });
}

/// What a panel has no room for.
pub fn details(ui: &mut Ui, frame: &TableFrame<'_>, seat: Seat) {
    let (player, view) = (&frame.board.players()[seat], &frame.sight.view);
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.label(income(player.income));
    let wild: Vec<&str> = view.wild_cards[seat].iter().map(Card::name).collect();
    let n = view.hand_sizes[seat];
    ui.label(match wild[..] {
        [] => trn!("Holds {n} card", "Holds {n} cards", n),
        [wild] => {
            trn!("Holds {n} card, with the {wild}", "Holds {n} cards, with the {wild}", n, wild)
        }
        [wild, other, ..] => trn!(
            "Holds {n} card, with the {wild}, with the {other}",
            "Holds {n} cards, with the {wild}, with the {other}",
            n,
            wild,
            other
        ),
    });
    let links = Player::LINK_TILES - player.links.len();
    ui.label(trn!("{n} link tile left", "{n} link tiles left", n = links));
}

/// Where the marker is on the income track, and how far it is from the next level.
pub fn income(income: Income) -> String {
    let rise = (1..=4).find(|&spaces| income.advanced(spaces).level() > income.level());
    match rise {
        Some(spaces) => trn!(
            "Income space {space}, {n} space short of {pounds}",
            "Income space {space}, {n} spaces short of {pounds}",
            n = spaces,
            space = income.space(),
            pounds = pounds(income.level() + 1)
        ),
        None => tr!("Income space {space}", space = income.space()),
    }
}
