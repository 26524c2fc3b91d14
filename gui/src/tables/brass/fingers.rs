//! The table for fingers: the players over the map, and a dock with the ledger, the actions and the
//! hand. The mat, the markets and the overlays' switches are in sheets.

use brass_birmingham::{Brass, Industry, Resource};
use egui::{Align, Button, Layout, Rect, RichText, Ui, UiBuilder};
use parlour_framework::{Kind, tr, trc};

use super::frame::{Sheet, TableFrame};
use super::offers::Target;
use super::{column, ledger, map, markets, mat, overlay, players, sheets, tray};
use crate::Context;
use crate::widgets::dock::{GAP, foot, side};
use crate::widgets::{self, Board, FINGER, Form, fonts};

const PLAYERS: f32 = 46.0;
const ACTIONS: f32 = 54.0;
const HAND: f32 = 108.0;
/// The height of a tile of the mat, or of a market.
const ROW: f32 = 50.0;

/// Where the parts lie.
struct Plan {
    /// The players and the map.
    board: Rect,
    ledger: Rect,
    actions: Rect,
    hand: Rect,
}

impl Plan {
    fn new(area: Rect, form: Form) -> Self {
        if form == Form::Roomy {
            let (board, dock) = foot(area, HAND + 8.0);
            let (dock, hand) = side(dock, 400.0);
            let (ledger, actions) = side(dock, 240.0);
            return Self { board, ledger, actions, hand };
        }
        let (board, dock) = match form {
            Form::Sideways => side(area, (area.width() * 0.6).min(378.0)),
            _ => {
                foot(area, (area.height() * 0.145).clamp(84.0, 130.0) + ACTIONS + HAND + 2.0 * GAP)
            }
        };
        let (dock, hand) = foot(dock, HAND);
        let (ledger, actions) = foot(dock, ACTIONS);
        Self { board, ledger, actions, hand }
    }
}

pub fn show(ui: &mut Ui, board: &mut Board, frame: &mut TableFrame<'_>, cx: &Context<'_, Brass>) {
    let plan = Plan::new(ui.max_rect().shrink(GAP), frame.screen.form);
    let prompt = (&tray::prompt(frame)[..], tray::prompt_colour(frame));
    ledger::with_prompt(ui, plan.ledger, prompt, frame, cx);
    tray::actions(ui, plan.actions.expand(2.5), frame);
    tray::hand(ui, plan.hand, frame);
    let (seats, chart) = plan.board.split_top_bottom_at_y(plan.board.top() + PLAYERS);
    players::chips(ui, seats, frame);
    let chart = asked_for(ui, chart.with_min_y(chart.top() + GAP), frame);
    widgets::region(ui, chart, |ui| map::show(ui, board, frame));
    sheet_buttons(ui, chart.shrink(9.0), frame);

    let (whole, open) = (ui.max_rect(), *frame.sheet);
    let closed = match open {
        Some(Sheet::Supplies) => {
            widgets::sheet(ui, whole, 400.0, tr!("Mat and markets"), |ui| supplies(ui, frame))
        }
        Some(Sheet::Views) => {
            widgets::sheet(ui, whole, 320.0, tr!("Show on the map"), |ui| views(ui, frame))
        }
        _ => return sheets::show(ui, whole, frame),
    };
    if closed {
        *frame.sheet = None;
    }
}

/// Lays the mat or the markets at the foot of the map while the choice is among them, and returns
/// what is left for the map.
fn asked_for(ui: &mut Ui, chart: Rect, frame: &mut TableFrame<'_>) -> Rect {
    let is_offered = |target: Target| !frame.offers.ways(target).is_empty();
    let is_mat = Industry::all().map(Target::Mat).any(is_offered);
    if !is_mat && !Resource::all().map(Target::Market).any(is_offered) {
        return chart;
    }
    let (chart, rect) = foot(chart, 2.0 * ROW + 4.0);
    ui.painter().add(widgets::panel(frame.theme).inner_margin(0).paint(rect.shrink(1.0)));
    if is_mat {
        mat::next_tiles(ui, rect.shrink(2.0), 3, frame);
    } else {
        markets::show(ui, rect.shrink(2.0), frame);
    }
    chart
}

/// The first also tells the going prices.
fn sheet_buttons(ui: &mut Ui, area: Rect, frame: &mut TableFrame<'_>) {
    let price = |resource| frame.board.market(resource).map_or(0, |market| market.price());
    let supplies = tr!(
        "Mat · Coal £{coal} · Iron £{iron}",
        coal = price(Resource::Coal),
        iron = price(Resource::Iron)
    );
    let row = UiBuilder::new().max_rect(area.with_max_y(area.top() + FINGER));
    let mut ui = ui.new_child(row.layout(Layout::left_to_right(Align::Center)));
    let in_supplies = ["#mat", "#market", "#next-tiles", "#deck", "#round", "#turn-order"];
    let in_views = ["#score-now", "#connections", "#my-network"];
    for (sheet, words, name, on, contents) in [
        (Sheet::Supplies, &supplies[..], tr!("Mat and markets"), false, &in_supplies[..]),
        (
            Sheet::Views,
            trc!("Brass", "Show"),
            tr!("Show on the map"),
            !frame.overlays.is_empty(),
            &in_views[..],
        ),
    ] {
        let button = Button::new(RichText::new(words).font(fonts::bold(13.5))).corner_radius(22);
        let button = ui.add(button.selected(on)).accessible_name(name);
        widgets::stands_for(&ui, button.rect, name, contents);
        if button.clicked() {
            sheet.toggle(frame.sheet);
        }
    }
}

fn supplies(ui: &mut Ui, frame: &mut TableFrame<'_>) {
    let rect = column::panel(ui, frame, 3.0 * ROW);
    mat::next_tiles(ui, rect, 2, frame);
    let rect = column::panel(ui, frame, 2.0 * ROW);
    markets::show(ui, rect, frame);
    let rect = column::panel(ui, frame, 2.0 * FINGER);
    column::round(ui, rect, frame);
}

fn views(ui: &mut Ui, frame: &mut TableFrame<'_>) {
    let before = frame.overlays.clone();
    ui.vertical_centered_justified(|ui| overlay::switches(ui, frame));
    if *frame.overlays != before {
        *frame.sheet = None;
    }
}
