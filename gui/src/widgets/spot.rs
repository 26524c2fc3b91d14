//! Painted things that can be clicked, hovered and reached by keyboard.

use egui::{
    Color32, CursorIcon, Painter, Pos2, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo,
};

use super::{Signals, Theme};

/// How a [`Spot`] is lit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Highlight {
    /// Not at all.
    #[default]
    None,
    /// It may be chosen now.
    Legal,
    /// It has been chosen.
    Selected,
}

/// Makes something that has been painted into a control. Show it after the painting, since it draws
/// its rings on top. Where spots overlap, the later one gets the pointer.
///
/// A [refused](Self::refused) spot is disabled for screen readers and tests. Its response still
/// reports a click, on which the shell shows the reason with a link to its rule.
#[derive(Clone, Debug)]
#[must_use]
pub struct Spot {
    label: String,
    highlight: Highlight,
    refusal: Option<String>,
    tip: Option<String>,
    marked: bool,
    recent: bool,
    radius: f32,
}

impl Spot {
    /// A spot with this accessible name, by which tests click it and lessons point at it.
    pub fn new(label: impl Into<String>) -> Self {
        let label = label.into();
        Self {
            label,
            highlight: Highlight::None,
            refusal: None,
            tip: None,
            marked: false,
            recent: false,
            radius: 4.0,
        }
    }

    /// Lights it as something that may be chosen, if `legal`. Being selected comes first.
    pub fn legal(self, legal: bool) -> Self {
        if legal && self.highlight == Highlight::None {
            Self { highlight: Highlight::Legal, ..self }
        } else {
            self
        }
    }

    /// Lights it as chosen, if `selected`.
    pub fn selected(self, selected: bool) -> Self {
        if selected { Self { highlight: Highlight::Selected, ..self } } else { self }
    }

    /// Says why it cannot be chosen.
    pub fn refused(self, reason: impl ToString) -> Self {
        Self { refusal: Some(reason.to_string()), ..self }
    }

    /// Makes it legal or refused, by the rules' answer: `.checked(sight.check(step))`.
    pub fn checked(self, answer: Result<(), impl ToString>) -> Self {
        match answer {
            Ok(()) => self.legal(true),
            Err(reason) => self.refused(reason),
        }
    }

    /// Text for its tooltip, above any refusal. For more, use the response's `on_hover_ui`.
    pub fn tip(self, tip: impl Into<String>) -> Self {
        Self { tip: Some(tip.into()), ..self }
    }

    /// Rings it as part of a [marked](crate::Context::marked) move.
    pub fn marked(self, marked: bool) -> Self {
        Self { marked, ..self }
    }

    /// Rings it as something that others have just done.
    pub fn recent(self, recent: bool) -> Self {
        Self { recent, ..self }
    }

    /// The radius of its corners, in points. `f32::INFINITY` makes a square spot round.
    pub fn radius(self, radius: f32) -> Self {
        Self { radius, ..self }
    }

    /// How it is lit.
    pub fn highlight(&self) -> Highlight {
        self.highlight
    }

    /// Whether it has been [refused](Self::refused).
    pub fn is_refused(&self) -> bool {
        self.refusal.is_some()
    }

    /// Shows the spot over `rect`, on screen. It takes no room in the layout.
    pub fn show(self, ui: &mut Ui, rect: Rect) -> Response {
        let response = self.interact(ui, rect);
        self.paint(ui, rect, &response);
        response
    }

    /// Shows a spot that answers anywhere in `rect`, such as a table's row, but rings only `lit`.
    pub fn show_around(self, ui: &mut Ui, rect: Rect, lit: Rect) -> Response {
        let response = self.interact(ui, rect);
        self.paint(ui, lit, &response);
        response
    }

    /// Shows the spot along a line on screen that is `width` wide. Its glow surrounds that width,
    /// so show it first and paint the line on top.
    pub fn show_path(self, ui: &mut Ui, points: &[Pos2], width: f32) -> Response {
        let reach = width / 2.0 + 3.0;
        let middle = match points.len() {
            0 => Pos2::ZERO,
            count => points[(count - 1) / 2].lerp(points[count / 2], 0.5),
        };
        // egui knows only rectangles, so a small one follows the pointer along the line.
        let near = |pointer: &Pos2| {
            points.windows(2).any(|ends| distance(*pointer, ends[0], ends[1]) <= reach)
        };
        let centre = ui.input(|input| input.pointer.interact_pos()).filter(near).unwrap_or(middle);
        let response = self.interact(ui, Rect::from_center_size(centre, Vec2::splat(reach * 2.0)));
        for (colour, from, to) in self.rings(ui, &response).into_iter().flatten() {
            ui.painter().line(points.to_vec(), Stroke::new(width + from + to + 3.0, colour));
        }
        landmark(ui, Rect::from_center_size(middle, Vec2::splat(reach * 4.0)), &self.label);
        response
    }

    pub(super) fn interact(&self, ui: &mut Ui, rect: Rect) -> Response {
        let id = ui.next_auto_id();
        ui.skip_ahead_auto_ids(1);
        let response = ui.interact(rect, id, Sense::click());
        response.widget_info(|| WidgetInfo {
            selected: (self.highlight == Highlight::Selected).then_some(true),
            ..WidgetInfo::labeled(
                Role::Button,
                self.refusal.is_none() && ui.is_enabled(),
                &self.label,
            )
        });
        if self.highlight != Highlight::None {
            Signals::with(ui.ctx(), |signals| signals.lit.push(id));
            if response.hovered() {
                ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
            }
        }
        if response.clicked() && self.refusal.is_some() {
            Signals::with(ui.ctx(), |signals| signals.refusal.clone_from(&self.refusal));
        }
        if self.tip.is_none() && self.refusal.is_none() {
            return response;
        }
        let tooltip = |ui: &mut Ui| {
            ui.set_max_width(ui.spacing().tooltip_width);
            if let Some(tip) = &self.tip {
                ui.label(tip);
            }
            if let Some(reason) = &self.refusal {
                ui.colored_label(Theme::of(ui.ctx()).bad, reason);
            }
        };
        if response.has_focus() && !response.hovered() {
            response.show_tooltip_ui(tooltip);
            return response;
        }
        response.on_hover_ui(tooltip)
    }

    /// Each ring's colour, and how far outside the edge it starts and ends. The outermost is first.
    fn rings(&self, ui: &Ui, response: &Response) -> [Option<(Color32, f32, f32)>; 4] {
        if self.highlight == Highlight::None
            && !self.marked
            && !self.recent
            && !response.has_focus()
        {
            return [None; 4];
        }
        let theme = Theme::of(ui.ctx());
        let own = match self.highlight {
            Highlight::Selected => Some(theme.selected),
            Highlight::Legal => Some(theme.legal),
            Highlight::None => self.recent.then_some(theme.recent),
        };
        let width =
            if response.hovered() || self.highlight == Highlight::Selected { 3.0 } else { 2.0 };
        let inside = if own.is_some() { width } else { 0.0 };
        [
            response.has_focus().then_some((theme.ink, 5.5, 7.5)),
            own.map(|colour| (colour.gamma_multiply(0.28), width, width + 2.5)),
            self.marked.then_some((theme.marked, inside, inside + 3.5)),
            own.map(|colour| (colour, 0.0, width)),
        ]
    }

    pub(super) fn paint(&self, ui: &Ui, rect: Rect, response: &Response) {
        let radius = self.radius.min(rect.size().min_elem() / 2.0);
        for (colour, from, to) in self.rings(ui, response).into_iter().flatten() {
            ring(ui.painter(), rect.expand(from), radius + from, Stroke::new(to - from, colour));
        }
        landmark(ui, rect, &self.label);
    }
}

fn ring(painter: &Painter, rect: Rect, radius: f32, stroke: Stroke) {
    painter.rect_stroke(rect, radius, stroke, StrokeKind::Outside);
}

fn distance(point: Pos2, from: Pos2, to: Pos2) -> f32 {
    let along = (point - from).dot(to - from) / (to - from).length_sq().max(f32::EPSILON);
    point.distance(from.lerp(to, along.clamp(0.0, 1.0)))
}

/// Names a part of the table, so that a lesson can point at it. Every [`Spot`] is one already.
pub fn landmark(ui: &Ui, rect: Rect, name: &str) {
    let pointer = Signals::with(ui.ctx(), |signals| {
        signals.pointed.iter().find(|start| name.starts_with(*start)).cloned()
    });
    let Some(pointer) = pointer.filter(|_| ui.is_rect_visible(rect)) else { return };
    let colour = Theme::of(ui.ctx()).marked;
    // On a layer of its own, so that nothing painted later hides it.
    let layer = egui::LayerId::new(egui::Order::Middle, egui::Id::unique("pointers"));
    let painter = ui.ctx().layer_painter(layer).with_clip_rect(ui.clip_rect().expand(6.0));
    ring(&painter, rect.expand(1.0), 6.0, Stroke::new(7.0, colour.gamma_multiply(0.25)));
    ring(&painter, rect.expand(1.0), 6.0, Stroke::new(3.0, colour));
    let id = ui.next_auto_id().with((name, rect.min.x.to_bits(), rect.min.y.to_bits()));
    let note = ui.interact(Rect::from_min_size(rect.min, Vec2::ZERO), id, Sense::hover());
    note.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("Look here: {pointer}")));
}
