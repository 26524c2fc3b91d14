//! The ruled table that both sheets are made of: a title on the left, and a column for each holder.

use egui::{Align, Align2, Label, Layout, Rect, RichText, Ui, UiBuilder, vec2};
use parlour_framework::language::all_of;
use parlour_framework::tr;
use union_pacific::{Share, millions};

use crate::tables::union_pacific::art;
use crate::tables::union_pacific::frame::TableFrame;
use crate::tables::union_pacific::holder::Holder;
use crate::widgets::{Spot, fitted_text, fonts};

pub struct Grid<'a> {
    pub frame: &'a TableFrame<'a>,
    pub holders: &'a [Holder],
    /// How far from the left the holders' columns begin.
    pub indent: f32,
    /// The width of each.
    pub pitch: f32,
}

/// Takes the room for one row.
pub fn row(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

impl Grid<'_> {
    pub fn width(&self) -> f32 {
        self.indent + self.pitch * self.holders.len() as f32
    }

    pub fn cells(&self, row: Rect) -> impl Iterator<Item = (Holder, Rect)> {
        self.holders.iter().enumerate().map(move |(at, &holder)| {
            let corner = row.min + vec2(self.indent + self.pitch * at as f32, 0.0);
            (holder, Rect::from_min_size(corner, vec2(self.pitch, row.height())))
        })
    }

    /// The holders' badges and names. Returns the row.
    pub fn heading(&self, ui: &mut Ui, title: &str) -> Rect {
        let (head, names) = (row(ui, 40.0), self.frame.names);
        let room = head.with_max_x(head.left() + self.indent).shrink2(vec2(6.0, 3.0));
        let (title, muted) = (title.to_uppercase(), self.frame.theme.muted);
        fitted_text(ui.painter(), room, Align2::LEFT_BOTTOM, &title, fonts::bold(12.0), muted);
        for (holder, cell) in self.cells(head) {
            holder.paint(ui.painter(), cell.center_top() + vec2(0.0, 11.0), 8.5, names);
            let name = RichText::new(holder.name(names)).font(fonts::bold(13.0));
            let place = UiBuilder::new().max_rect(cell.with_min_y(cell.top() + 21.0));
            let mut place = ui.new_child(place.layout(Layout::top_down(Align::Center)));
            place.add(Label::new(name).truncate());
        }
        head
    }

    /// Every other row is shaded.
    pub fn striped_row(&self, ui: &mut Ui, index: usize, height: f32) -> Rect {
        let row = row(ui, height);
        if index.is_multiple_of(2) {
            ui.painter().rect_filled(row, 3, self.frame.theme.line.gamma_multiply(0.22));
        }
        row
    }

    /// A share's plate, and its name if that fits in the first `width` of the row.
    pub fn share(&self, ui: &Ui, row: Rect, width: f32, share: Share) {
        let size = vec2(26.0, (row.height() - 5.0).min(21.0));
        let plate = Rect::from_center_size(row.left_center() + vec2(19.0, 0.0), size);
        art::plate(ui.painter(), plate, share);
        if width < 100.0 {
            return;
        }
        let name = row.with_min_x(row.left() + 40.0).with_max_x(row.left() + width);
        let (font, ink) = (fonts::bold(14.0), self.frame.theme.ink);
        fitted_text(ui.painter(), name, Align2::LEFT_CENTER, share.name(), font, ink);
    }

    /// A row with a title, and a figure for each holder that is paid.
    pub fn titled(&self, ui: &mut Ui, row: Rect, title: &str, figure: impl Fn(Holder) -> String) {
        let room = row.with_min_x(row.left() + 6.0).with_max_x(row.left() + self.indent);
        let (font, ink) = (fonts::bold(14.0), self.frame.theme.ink);
        fitted_text(ui.painter(), room, Align2::LEFT_CENTER, title, font, ink);
        self.figures(ui, row, title, figure);
    }

    /// The same, on a band of brass.
    pub fn total(&self, ui: &mut Ui, title: &str, figure: impl Fn(Holder) -> String) -> Rect {
        ui.add_space(4.0);
        let row = row(ui, 28.0);
        ui.painter().rect_filled(row, 3, self.frame.theme.brass.gamma_multiply(0.25));
        self.titled(ui, row, title, figure);
        row
    }

    /// The figures alone. `title` is for screen readers.
    pub fn figures(&self, ui: &mut Ui, row: Rect, title: &str, figure: impl Fn(Holder) -> String) {
        let (frame, nothing) = (self.frame, millions(0));
        let mut words = Vec::new();
        for (holder, cell) in self.cells(row).filter(|(holder, _)| holder.is_paid(frame.view)) {
            let figure = figure(holder);
            let (shown, colour) = match figure.as_str() {
                figure if figure == nothing => ("–", frame.theme.muted),
                figure => (figure, frame.theme.ink),
            };
            fitted_text(
                ui.painter(),
                cell,
                Align2::CENTER_CENTER,
                shown,
                fonts::bold(14.5),
                colour,
            );
            words.push(holder.with_amount(frame.names, &figure));
        }
        Spot::new(tr!("{title}: {amounts}", title, amounts = all_of(words))).note().show(ui, row);
    }
}
