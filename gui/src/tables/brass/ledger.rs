//! The account of the action in hand, with its confirmation. Between actions it is the log.

use brass_birmingham::{Brass, Era, Stage, Step};
use egui::{Align2, Key, Label, Rect, RichText, ScrollArea, Ui, Vec2, vec2};

use super::art::{cards, icons, tokens};
use super::figures::pounds;
use super::lens::{self, Lens};
use super::offers::Target;
use super::preview::{Entry, Sign};
use super::scene::Scene;
use crate::Context;
use crate::widgets::{self, Pen, Theme, fonts};

const FOOT: f32 = 30.0;

pub fn show(ui: &mut Ui, rect: Rect, scene: &mut Scene<'_>, cx: &Context<'_, Brass>) {
    ui.painter().add(widgets::panel(scene.theme).inner_margin(0).paint(rect.shrink(1.0)));
    widgets::landmark(ui, rect, "Ledger");
    let inner = rect.shrink2(vec2(8.0, 5.0));
    if scene.preview.entries.is_empty() {
        return widgets::region(ui, inner, |ui| {
            if scene.lenses.contains(&Lens::Score) { lens::scores(ui, scene) } else { cx.log(ui) }
        });
    }
    let (body, foot) = inner.split_top_bottom_at_y(inner.bottom() - FOOT);
    widgets::region(ui, body, |ui| {
        ui.spacing_mut().item_spacing = vec2(5.0, 1.0);
        ui.spacing_mut().interact_size.y = 16.0;
        let area =
            ScrollArea::vertical().id_salt("ledger").auto_shrink(false).min_scrolled_height(0.0);
        area.stick_to_bottom(true).animated(false).show(ui, |ui| {
            for entry in &scene.preview.entries {
                line(ui, entry, scene.board.era());
            }
        });
    });
    ui.painter().hline(foot.x_range(), foot.top() + 1.0, (1.0, scene.theme.line));
    widgets::region(ui, foot.with_min_y(foot.top() + 5.0), |ui| {
        let total = total(scene);
        egui::Sides::new().shrink_left().truncate().show(
            ui,
            |ui| ui.label(RichText::new(total).font(fonts::bold(14.0))),
            |ui| confirmation(ui, scene),
        );
    });
}

fn total(scene: &Scene<'_>) -> String {
    let board = scene.preview.outcome.as_ref().map_or(scene.board, |outcome| &outcome.view.board);
    let left = board.players()[scene.me()].money;
    match scene.preview.cost() {
        0 => format!("Leaves you £{left}"),
        cost => format!("Costs £{cost}, leaves £{left}"),
    }
}

fn line(ui: &mut Ui, entry: &Entry, era: Era) {
    let theme = Theme::of(ui.ctx());
    ui.horizontal_top(|ui| {
        let right = ui.max_rect().right_top();
        let (_, rect) = ui.allocate_space(Vec2::splat(17.0));
        let pen = Pen::new(ui.painter(), rect);
        match entry.sign {
            Sign::Industry(industry) => icons::industry(&pen, industry),
            Sign::Resource(resource) => {
                tokens::resource(&pen.part((14.0, 14.0), (86.0, 86.0)), resource)
            }
            Sign::Action(action) => icons::action(&pen, action, era),
            Sign::Income => tokens::income(&pen.part((8.0, 8.0), (92.0, 92.0)), ""),
            Sign::Bonus(bonus) => tokens::bonus(&pen, bonus),
            Sign::Points => tokens::points(&pen, ""),
            Sign::Card => {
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

/// Whether Enter was pressed with no control in focus to take it.
pub fn is_entered(ui: &Ui) -> bool {
    widgets::pressed(ui, Key::Enter) && ui.memory(|memory| memory.focused().is_none())
}

/// The button that spends the card, if it is plain which, or that ends the turn.
fn confirmation(ui: &mut Ui, scene: &mut Scene<'_>) {
    let spendable = scene.board.stage().cards() & scene.sight.view.hand.kinds();
    let only = spendable.first().filter(|_| spendable.len() == 1);
    let card = scene.selection.card.map(|(card, _)| card).or(only);
    let (label, target, tip) = match (scene.board.stage(), card) {
        _ if !scene.offers.is_live() || scene.preview.outcome.is_some() => return,
        (Stage::EndTurn, _) => ("End my turn", Target::EndTurn, "Draws your new cards".to_owned()),
        (Stage::Settled, _) => ("Settle", Target::EndTurn, "Confirms what you gave up".to_owned()),
        (_, Some(card)) if spendable.contains(card) => {
            ("Confirm", Target::of(Step::Card(card)), format!("Spends the {} card", card.name()))
        }
        _ if !spendable.is_empty() => {
            ui.label(RichText::new("Click a card").font(fonts::bold(13.5)).color(scene.theme.good));
            return;
        }
        _ => return,
    };
    let button =
        ui.add(widgets::primary(scene.theme, label)).on_hover_text(format!("{tip} (Enter)"));
    let entered = scene.sheet.is_none() && is_entered(ui);
    if button.clicked() || entered {
        scene.clicked = Some(target);
    }
}
