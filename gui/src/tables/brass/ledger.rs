//! The account of the action in hand, with its confirmation. Between actions it is the log.

use brass_birmingham::{Brass, Era, Stage, Step};
use egui::{Align2, Label, Rect, RichText, ScrollArea, Ui, Vec2, vec2};
use parlour_framework::{tr, trc};

use super::art::{cards, icons, tokens};
use super::figures::pounds;
use super::frame::{Overlay, TableFrame, is_entered};
use super::offers::Target;
use super::overlay;
use super::preview::{Entry, Icon};
use crate::Context;
use crate::widgets::{self, FINGER, Pen, Theme, fonts};

const FOOT: f32 = 30.0;
/// The width of the total and its button, beside the lines.
const SIDE: f32 = 112.0;

pub fn show(ui: &mut Ui, rect: Rect, frame: &mut TableFrame<'_>, cx: &Context<'_, Brass>) {
    ui.painter().add(widgets::panel(frame.theme).inner_margin(0).paint(rect.shrink(1.0)));
    widgets::landmark_with_id(ui, rect, "ledger", trc!("Brass", "Ledger"));
    let inner = rect.shrink2(vec2(8.0, 5.0));
    if frame.preview.entries.is_empty() {
        return widgets::region(ui, inner, |ui| {
            if frame.overlays.contains(&Overlay::Score) {
                overlay::scores(ui, frame)
            } else {
                cx.log(ui)
            }
        });
    }
    let (body, foot) = inner.split_top_bottom_at_y(inner.bottom() - FOOT);
    widgets::region(ui, body, |ui| lines(ui, frame));
    ui.painter().hline(foot.x_range(), foot.top() + 1.0, (1.0, frame.theme.line));
    widgets::region(ui, foot.with_min_y(foot.top() + 5.0), |ui| {
        let total = total(frame, false);
        egui::Sides::new().shrink_left().truncate().show(
            ui,
            |ui| ui.label(RichText::new(total).font(fonts::bold(14.0))),
            |ui| confirmation(ui, frame),
        );
    });
}

/// For fingers, it has the prompt at its head and the confirmation at its side.
pub fn with_prompt(
    ui: &mut Ui,
    rect: Rect,
    (prompt, colour): (&str, egui::Color32),
    frame: &mut TableFrame<'_>,
    cx: &Context<'_, Brass>,
) {
    let (theme, live) = (frame.theme, frame.offers.is_live());
    let panel = widgets::panel(theme).inner_margin(0);
    let panel = if live { panel.fill(theme.raised).stroke((1.0, theme.brass)) } else { panel };
    ui.painter().add(panel.paint(rect.shrink(1.0)));
    widgets::landmark_with_id(ui, rect, "ledger", trc!("Brass", "Ledger"));
    let mut words = rect.shrink2(vec2(8.0, 5.0));
    let has_entries = !frame.preview.entries.is_empty();
    if has_entries {
        let side = words.with_min_x(words.right() - SIDE);
        words.max.x = side.left() - 8.0;
        widgets::region(ui, side, |ui| {
            ui.label(RichText::new(total(frame, true)).font(fonts::bold(13.0)));
        });
        widgets::region(ui, side.with_min_y(side.bottom() - FINGER), |ui| {
            ui.centered_and_justified(|ui| confirmation(ui, frame));
        });
    }
    widgets::region(ui, words, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        if frame.overlays.contains(&Overlay::Score) && !has_entries {
            let area = ScrollArea::vertical().id_salt("scores").min_scrolled_height(0.0);
            area.auto_shrink(false).show(ui, |ui| overlay::scores(ui, frame));
            return;
        }
        let prompt = RichText::new(widgets::worded(ui.ctx(), prompt)).font(fonts::bold(14.5));
        ui.label(prompt.color(colour));
        ui.shrink_clip_rect(ui.available_rect_before_wrap().expand2(vec2(4.0, 0.0)));
        if has_entries { lines(ui, frame) } else { cx.log(ui) }
    });
}

fn lines(ui: &mut Ui, frame: &TableFrame<'_>) {
    ui.spacing_mut().item_spacing = vec2(5.0, 1.0);
    ui.spacing_mut().interact_size.y = 16.0;
    let area = ScrollArea::vertical().id_salt("ledger").auto_shrink(false).min_scrolled_height(0.0);
    area.stick_to_bottom(true).animated(false).show(ui, |ui| {
        for entry in &frame.preview.entries {
            line(ui, entry, frame.board.era());
        }
    });
}

fn total(frame: &TableFrame<'_>, is_narrow: bool) -> String {
    let board = frame.preview.outcome.as_ref().map_or(frame.board, |outcome| &outcome.view.board);
    let left = board.players()[frame.me()].money;
    match frame.preview.cost() {
        0 => tr!("Leaves you £{left}", left),
        cost if is_narrow => tr!("Costs £{cost}\nLeaves £{left}", cost, left),
        cost => tr!("Costs £{cost}, leaves £{left}", cost, left),
    }
}

fn line(ui: &mut Ui, entry: &Entry, era: Era) {
    let theme = Theme::of(ui.ctx());
    ui.horizontal_top(|ui| {
        let right = ui.max_rect().right_top();
        let (_, rect) = ui.allocate_space(Vec2::splat(17.0));
        let pen = Pen::new(ui.painter(), rect);
        match entry.icon {
            Icon::Industry(industry) => icons::industry(&pen, industry),
            Icon::Resource(resource) => {
                tokens::resource(&pen.part((14.0, 14.0), (86.0, 86.0)), resource)
            }
            Icon::Action(action) => icons::action(&pen, action, era),
            Icon::Income => tokens::income(&pen.part((8.0, 8.0), (92.0, 92.0)), ""),
            Icon::Bonus(bonus) => icons::bonus(&pen, bonus),
            Icon::Points => tokens::points(&pen, ""),
            Icon::Card => {
                widgets::card_back(ui.painter(), rect.shrink2(vec2(3.0, 1.0)), cards::BACK)
            }
        }
        let mut room = ui.available_width();
        if entry.money != 0 {
            let (plus, colour) = if entry.money > 0 { ("+", theme.good) } else { ("", theme.ink) };
            let sum = format!("{plus}{}", pounds(entry.money));
            room -=
                ui.painter().text(right, Align2::RIGHT_TOP, sum, fonts::bold(13.0), colour).width()
                    + 4.0;
        }
        let words = ui.painter().layout(entry.text.clone(), fonts::text(13.0), theme.ink, room);
        ui.add(Label::new(words));
    });
}

/// The button that spends the card, if it is plain which, or that ends the turn.
fn confirmation(ui: &mut Ui, frame: &mut TableFrame<'_>) {
    let spendable = frame.board.stage().cards() & frame.sight.view.hand.kinds();
    let only = spendable.first().filter(|_| spendable.len() == 1);
    let card = frame.selection.card.map(|(card, _)| card).or(only);
    let (label, target, tip) = match (frame.board.stage(), card) {
        _ if !frame.offers.is_live() || frame.preview.outcome.is_some() => return,
        (Stage::EndTurn, _) => {
            (tr!("End my turn"), Target::EndTurn, tr!("Draws your new cards").to_owned())
        }
        (Stage::Settled, _) => {
            (trc!("Brass", "Settle"), Target::EndTurn, tr!("Confirms what you gave up").to_owned())
        }
        (_, Some(card)) if spendable.contains(card) => (
            trc!("Brass", "Confirm"),
            Target::of(Step::Card(card)),
            tr!("Spends the {card} card", card = card.name()),
        ),
        _ if !spendable.is_empty() => {
            ui.label(
                RichText::new(widgets::worded(ui.ctx(), tr!("Click a card")))
                    .font(fonts::bold(13.5))
                    .color(frame.theme.good),
            );
            return;
        }
        _ => return,
    };
    let button = ui.add(widgets::primary(frame.theme, label)).on_hover_text(tr!(
        "{help} ({key})",
        help = tip,
        key = "Enter"
    ));
    let entered = frame.sheet.is_none() && is_entered(ui);
    if widgets::deliberate(&button) || entered {
        frame.clicked = Some(target);
    }
}
