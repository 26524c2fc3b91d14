//! The strip under the map: all its problems, and its totals beside the box's.

use egui::{Align, Button, Color32, Layout, RichText, ScrollArea, Ui, vec2};
use parlour_framework::text::capitalised;
use parlour_framework::{tr, trn};

use super::totals;
use super::work::Work;
use crate::widgets::{self, Theme, fonts};

const TOTALS: f32 = 262.0;

pub fn show(ui: &mut Ui, work: &mut Work) {
    let area = ui.available_rect_before_wrap();
    let (left, right) = area.split_left_right_at_x(area.right() - TOTALS);
    ui.painter().vline(right.left() - 12.0, area.y_range(), (1.0, Theme::of(ui.ctx()).line));
    widgets::region(ui, left.with_max_x(left.right() - 24.0), |ui| problems(ui, work));
    widgets::region(ui, right, |ui| totals(ui, work));
}

/// The same with the totals above the problems.
pub fn show_narrow(ui: &mut Ui, work: &mut Work) {
    ui.scope(|ui| totals(ui, work));
    ui.add_space(6.0);
    problems(ui, work);
}

/// The colour of what is allowed but doubtful.
pub fn amber(theme: &Theme) -> Color32 {
    if theme.dark {
        Color32::from_rgb(0xf0, 0xb0, 0x48)
    } else {
        Color32::from_rgb(0x96, 0x5a, 0x00)
    }
}

fn problems(ui: &mut Ui, work: &mut Work) {
    let (theme, findings) = (Theme::of(ui.ctx()), &work.findings);
    let problems = trn!("{n} problem", "{n} problems", n = findings.problems.len());
    let title = match (findings.problems.len(), findings.doubts.len()) {
        (0, 0) => tr!("No problems").to_owned(),
        (_, 0) => problems,
        (0, n) => {
            trn!("No problems, and {n} thing to check", "No problems, and {n} things to check", n)
        }
        (_, n) => trn!(
            "{problems}, and {n} thing to check",
            "{problems}, and {n} things to check",
            n,
            problems
        ),
    };
    widgets::caption(ui, &title);
    if findings.problems.is_empty() && findings.doubts.is_empty() {
        ui.colored_label(theme.good, tr!("The map is ready to play on."));
        return;
    }
    let problems = findings.problems.iter().map(|problem| (problem, "●", theme.bad));
    let doubts = findings.doubts.iter().map(|doubt| (doubt, "○", amber(theme)));
    let mut clicked = None;
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = 19.0;
    ui.spacing_mut().button_padding = vec2(2.0, 0.0);
    ui.spacing_mut().scroll = egui::style::ScrollStyle::solid();
    ScrollArea::vertical().id_salt("problems").auto_shrink(false).min_scrolled_height(0.0).show(
        ui,
        |ui| {
            for (problem, mark, colour) in problems.chain(doubts) {
                let cause = capitalised(&problem.cause);
                let line =
                    RichText::new(format!("{mark}  {cause}")).font(fonts::text(14.0)).color(colour);
                let button = ui.add(Button::new(line).frame_when_inactive(false).wrap());
                if button.accessible_name(&cause).clicked() {
                    clicked = Some(problem.part);
                }
            }
        },
    );
    if let Some(part) = clicked {
        work.show_part(part);
    }
}

fn totals(ui: &mut Ui, work: &Work) {
    let theme = Theme::of(ui.ctx());
    widgets::caption(ui, tr!("Beside the box"));
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = 19.0;
    for total in totals::of(work.map()) {
        let (label, figure) = (total.label, &total.figure);
        let (mark, colour, name) = match total.agrees {
            Some(true) => {
                ("✓ ", theme.good, tr!("{label}: {figure}, as in the box", label, figure))
            }
            Some(false) => {
                ("", amber(theme), tr!("{label}: {figure}, unlike the box", label, figure))
            }
            None => ("", theme.ink, tr!("{label}: {figure}", label, figure)),
        };
        ui.horizontal(|ui| {
            ui.label(RichText::new(label).size(14.0)).on_hover_text(&total.detail);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let figure = RichText::new(format!("{mark}{figure}"));
                let figure = ui.label(figure.font(fonts::bold(14.0)).color(colour));
                figure.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, &name));
                figure.on_hover_text(&total.detail);
            });
        });
    }
}
