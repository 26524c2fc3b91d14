//! The table for fingers: the players over the map, and a dock with the prompt, the shares to take
//! and the hand. A tablet has the share table at its side, and a phone in a sheet.

use egui::{Button, Rect, RichText, ScrollArea, Ui, vec2};
use parlour_framework::{tr, trc};

use super::frame::TableFrame;
use super::map::RailMap;
use super::{cards, prompt, shares};
use crate::widgets::dock::{GAP, foot, side};
use crate::widgets::{self, FINGER, Form, fonts};

const PLAYERS: f32 = 44.0;
const SUPPLY: f32 = 78.0;
const HAND: f32 = 118.0;
const PROMPT: f32 = 96.0;
/// Eleven rows for fingers, with the heading and the totals.
const SHARE_TABLE: f32 = 11.0 * FINGER + 150.0;

/// `shows_shares` is whether a phone's sheet with the share table is open.
pub(super) fn show(
    ui: &mut Ui,
    map: &mut RailMap,
    shows_shares: &mut bool,
    frame: &TableFrame<'_>,
) {
    let (whole, form) = (ui.max_rect(), frame.screen.form);
    let (area, table_width) = (whole.shrink(GAP), shares::width(frame.view.players(), 1.0));
    let (board, words, supply, hand) = if form == Form::Roomy {
        let (rest, table) = side(area, table_width);
        widgets::region(ui, table, |ui| {
            ScrollArea::vertical().id_salt("shares").show(ui, |ui| share_table(ui, frame))
        });
        let (rest, dock) = foot(rest, HAND);
        let (supply, hand) = side(dock, (dock.width() - 300.0).min(380.0));
        let (board, words) = foot(rest, 54.0);
        (board, words, supply, hand)
    } else {
        let (board, dock) = match form {
            Form::Sideways => side(area, (area.width() * 0.6).min(386.0)),
            _ => foot(area, PROMPT + SUPPLY + HAND + 2.0 * GAP),
        };
        let (dock, hand) = foot(dock, HAND);
        let (words, supply) = foot(dock, SUPPLY);
        (board, words, supply, hand)
    };
    prompt::for_fingers(ui, words, frame);
    cards::for_fingers(ui, supply, hand, frame);
    let (players, chart) = board.split_top_bottom_at_y(board.top() + PLAYERS);
    let chart = chart.with_min_y(chart.top() + GAP);
    widgets::region(ui, chart, |ui| map.show(ui, frame));
    prompt::players(ui, players, frame);
    if form == Form::Roomy {
        *shows_shares = false;
        return;
    }
    *shows_shares |= table_button(ui, chart.shrink(9.0), frame);
    if *shows_shares {
        let closed = widgets::sheet(ui, whole, table_width, tr!("Shares and dividends"), |ui| {
            share_table(ui, frame)
        });
        let has_chosen = frame.input.clicked.get().is_some() || frame.input.sheet.get().is_some();
        *shows_shares = !closed && !has_chosen;
    }
}

fn table_button(ui: &mut Ui, area: Rect, frame: &TableFrame<'_>) -> bool {
    let (view, name) = (frame.view, trc!("Union Pacific", "Share table"));
    let words = tr!(
        "Shares · {paid} of {all} paid",
        paid = view.dividends_paid(),
        all = view.options().final_dividend()
    );
    let button = Button::new(RichText::new(words).font(fonts::bold(13.5))).corner_radius(22);
    let button = ui.place(Rect::from_min_size(area.min, vec2(156.0, FINGER)), button);
    let contents = ["#company", "#holders", "#dividend", "#prizes", "#unseen", "#up-payouts", name];
    widgets::stands_for(ui, button.rect, name, &contents);
    button.accessible_name(name).clicked()
}

fn share_table(ui: &mut Ui, frame: &TableFrame<'_>) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), SHARE_TABLE));
    shares::show(ui, rect, frame);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), FINGER + 2.0));
    cards::dividend_row(ui, rect, frame);
}
