//! The screen of an open map: a toolbar, the steps at the side, the map, and the report under it.

use egui::{Align, Button, Frame, Layout, Margin, Panel, RichText, TextEdit, Ui, Vec2, vec2};
use parlour_framework::{tr, trn};
use union_pacific::editing::PartialMap;

use super::work::{Work, tidy_name};
use super::{canvas, report, steps};
use crate::editor::Request;
use crate::widgets::{self, Theme};

/// In less room than this, the report takes the place of the steps when it is asked for.
const ROOMY: Vec2 = vec2(900.0, 520.0);

pub enum Choice {
    Shell(Request),
    /// Back to the list, if the map is safe.
    Leave,
    /// Back to the list even so.
    Abandon,
}

pub fn show(ui: &mut Ui, work: &mut Work) -> Option<Choice> {
    work.check();
    let theme = Theme::of(ui.ctx());
    let frame = |x, y| Frame::new().fill(theme.panel).inner_margin(Margin::symmetric(x, y));
    let room = ui.available_size();
    let is_roomy = room.x >= ROOMY.x && room.y >= ROOMY.y;
    let top = Panel::top("editor tools").resizable(false).frame(frame(12, 7));
    let mut choice = top.show(ui, |ui| toolbar(ui, work, is_roomy).or(failure(ui, work))).inner;

    let side = if room.x < ROOMY.x && room.x < room.y {
        Panel::bottom("editor steps below").exact_size(room.y * 0.42)
    } else {
        Panel::left("editor steps").exact_size(312.0)
    };
    let side = side.resizable(false).frame(frame(12, 10)).show(ui, |ui| {
        if work.shows_report && !is_roomy {
            report::show_narrow(ui, work);
            return None;
        }
        steps::show(ui, work)
    });
    choice = choice.or(side.inner.map(Choice::Shell));
    // The steps may have removed something that a finding is about.
    work.check();
    if is_roomy {
        let foot = Panel::bottom("editor report").resizable(false).exact_size(120.0);
        foot.frame(frame(14, 8)).show(ui, |ui| report::show(ui, work));
    }

    let area = ui.available_rect_before_wrap();
    widgets::region(ui, area, |ui| canvas::show(ui, work));
    work.end_frame(ui.ctx());
    choice
}

fn toolbar(ui: &mut Ui, work: &mut Work, is_roomy: bool) -> Option<Choice> {
    let mut choice = None;
    ui.horizontal_wrapped(|ui| {
        let back = tr!("All maps");
        if ui.button(format!("‹  {back}")).accessible_name(back).clicked() {
            choice = Some(Choice::Leave);
        }
        let name = &mut work.document.map.name;
        let width = if is_roomy { 200.0 } else { 100.0 };
        let field =
            TextEdit::singleline(name).char_limit(PartialMap::LONGEST_NAME).desired_width(width);
        let field = field.hint_text(tr!("The map's name"));
        if widgets::field(ui, tr!("Name of the map"), field).changed() {
            *name = tidy_name(name);
        }
        if ui.add_enabled(work.can_undo(), Button::new(tr!("Undo"))).clicked() {
            work.undo();
        }
        if ui.add_enabled(work.can_redo(), Button::new(tr!("Redo"))).clicked() {
            work.redo();
        }
        if !is_roomy {
            let problems = trn!("{n} problem", "{n} problems", n = work.findings.problems.len());
            work.shows_report ^=
                ui.add(Button::new(problems).selected(work.shows_report)).clicked();
            choice = choice.take().or(ways_out(ui, work));
            return;
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            choice = choice.take().or(ways_out(ui, work));
            if work.is_in_library() && work.failure.is_none() {
                let saved = RichText::new(tr!("Every change is saved")).size(13.0).weak();
                ui.add(egui::Label::new(saved).truncate());
            }
        });
    });
    choice
}

fn ways_out(ui: &mut Ui, work: &mut Work) -> Option<Choice> {
    let mut choice = None;
    let play = widgets::primary(Theme::of(ui.ctx()), tr!("Play on this map"));
    let play = ui.add_enabled(work.findings.problems.is_empty(), play);
    if play.on_disabled_hover_text(tr!("First mend the map's problems")).clicked() {
        work.keep();
        choice = Some(Choice::Shell(Request::Use(work.map().to_toml())));
    }
    if ui
        .button(tr!("Export…"))
        .on_hover_text(tr!("Write the map to a file, without the photo"))
        .clicked()
    {
        choice = Some(Choice::Shell(Request::Export));
    }
    choice
}

fn failure(ui: &mut Ui, work: &mut Work) -> Option<Choice> {
    let cause = work.failure.clone()?;
    let mut choice = None;
    ui.horizontal_wrapped(|ui| {
        let advice = tr!("{cause}. Export keeps it in a file.", cause);
        ui.colored_label(Theme::of(ui.ctx()).bad, advice);
        if ui.button(tr!("Try again")).clicked() && work.save().is_ok() {
            ui.ctx().request_repaint();
        }
        if ui.button(tr!("Leave without saving")).clicked() {
            choice = Some(Choice::Abandon);
        }
    });
    choice
}
