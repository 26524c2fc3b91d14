//! The drawer at the side, which makes room for itself instead of covering the table. For fingers
//! there is no room to make, and it is a sheet. The log is read with the board, so it lies over the
//! table's side instead.

use egui::{Frame, Margin, Ui};
use parlour_framework::{tr, trc};

use super::command::Page;
use super::notice::close_button;
use crate::widgets::{self, Screen, Slide, Theme};

/// The height that the log leaves free for the hand and what confirms a move.
const FOOT: f32 = 128.0;

impl Page {
    fn title(self) -> &'static str {
        match self {
            Self::Log => tr!("The game so far"),
            Self::Rules => tr!("How it is played"),
            Self::Review => tr!("Review of the moves"),
            Self::Seats => tr!("The seats"),
            Self::Table => tr!("At the table"),
            Self::Debug => tr!("Behind the table"),
            Self::Settings => tr!("Your settings"),
            Self::Shortcuts => tr!("The keyboard"),
        }
    }
}

/// Shows the page in its frame. False if it is closed.
pub(crate) fn show(ui: &mut Ui, page: Page, contents: impl FnOnce(&mut Ui)) -> bool {
    if Screen::of(ui.ctx()).finger_sized {
        let area = ui.available_rect_before_wrap();
        let (button, order) =
            ((trc!("verb", "Close"), tr!("Close the drawer")), egui::Order::Foreground);
        return !Slide { title: page.title(), button, width: 420.0, order }.show(ui, area, |ui| {
            ui.push_id(page, contents);
            // A review marks its moves on the board, which must stay in sight.
            if page == Page::Review { area.height() * 0.42 } else { f32::INFINITY }
        });
    }
    let theme = Theme::of(ui.ctx());
    let (margin, area) = (Margin::symmetric(14, 10), ui.available_rect_before_wrap());
    let width = (area.width() * 0.265).clamp(340.0, 440.0);
    let show = |ui: &mut Ui| {
        let title = |ui: &mut Ui| ui.label(widgets::heading(page.title(), 18.0));
        let (_, closed) =
            egui::Sides::new().show(ui, title, |ui| close_button(ui, tr!("Close the drawer")));
        widgets::ornament(ui);
        ui.push_id(page, contents);
        closed
    };
    if page != Page::Log {
        let frame = Frame::new().fill(theme.panel).inner_margin(margin);
        let panel = egui::Panel::right("drawer").exact_size(width).resizable(false).frame(frame);
        return !panel.show(ui, show).inner;
    }
    let rect = area.with_min_x(area.right() - width).with_max_y(area.bottom() - FOOT).shrink(4.0);
    let place = egui::Area::new(egui::Id::unique("log")).order(egui::Order::Foreground);
    let shown = place.fixed_pos(rect.min).constrain(false).fade_in(false).show(ui.ctx(), |ui| {
        ui.allocate_space(rect.size());
        let frame = widgets::panel(theme).inner_margin(0).stroke((1.5, theme.brass));
        ui.painter().add(frame.shadow(theme.shadow()).paint(rect.shrink(1.5)));
        widgets::region(ui, rect - margin, show)
    });
    !shown.inner
}

/// Lets a page scroll.
pub(crate) fn scrolling(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    egui::ScrollArea::vertical()
        .auto_shrink(false)
        .content_margin(Margin { right: 6, ..Margin::ZERO })
        .show(ui, contents);
}
