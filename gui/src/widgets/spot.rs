//! Painted things that can be clicked, hovered and reached by keyboard.

use egui::response::Flags;
use egui::{Color32, CursorIcon, Pos2, Rect, Response, Role, Sense, Stroke, Ui, Vec2, WidgetInfo};
use parlour_framework::Seat;

use super::landmark::{point_at, pointer_at, ring};
use super::{FINGER, FrameNotes, Palette, Reason, Screen, Theme, paint_mark, worded};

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

/// Which taps a spot takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tap {
    /// Those on it.
    Own,
    /// None: its board sees to them.
    PassedOn,
    /// One that its board has found to be meant for it.
    Given,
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
    id: Option<String>,
    highlight: Highlight,
    refusal: Option<Reason>,
    tip: Option<String>,
    marked: bool,
    recent: bool,
    changed_by: Option<Seat>,
    radius: f32,
    tap: Tap,
    is_note: bool,
}

impl Spot {
    /// A spot with this accessible name, by which tests click it.
    pub fn new(label: impl Into<String>) -> Self {
        let label = label.into();
        Self {
            label,
            id: None,
            highlight: Highlight::None,
            refusal: None,
            tip: None,
            marked: false,
            recent: false,
            changed_by: None,
            radius: 4.0,
            tap: Tap::Own,
            is_note: false,
        }
    }

    /// Gives it an id for lessons to point at, which stays the same however its name is worded.
    pub fn id(self, id: impl Into<String>) -> Self {
        Self { id: Some(id.into()), ..self }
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
        self.because(Reason::read(&reason.to_string()))
    }

    pub(crate) fn because(self, reason: Reason) -> Self {
        Self { refusal: Some(reason), ..self }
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

    /// Rings it as [recent](Self::recent), with the badge of the seat that changed it, if one did.
    pub fn changed_by(self, seat: Option<Seat>) -> Self {
        Self { recent: seat.is_some(), changed_by: seat, ..self }
    }

    /// The radius of its corners, in points. `f32::INFINITY` makes a square spot round.
    pub fn radius(self, radius: f32) -> Self {
        Self { radius, ..self }
    }

    /// Says that there is nothing to choose here, only to read. A finger's tap shows its tip.
    pub(crate) fn note(self) -> Self {
        Self { is_note: true, ..self }
    }

    pub(super) fn tap(self, tap: Tap) -> Self {
        Self { tap, ..self }
    }

    pub(super) fn label(&self) -> &str {
        &self.label
    }

    /// Whether it is marked, or a lesson points at it.
    pub(super) fn is_pointed_out(&self, ctx: &egui::Context) -> bool {
        self.marked || pointer_at(ctx, self.id.as_deref(), &self.label).is_some()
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
        let side = if self.tap == Tap::Own { reach * 2.0 } else { FINGER };
        let response = self.interact(ui, Rect::from_center_size(centre, Vec2::splat(side)));
        for (colour, from, to) in self.rings(ui, &response).into_iter().flatten() {
            ui.painter().line(points.to_vec(), Stroke::new(width + from + to + 3.0, colour));
        }
        let around = Rect::from_center_size(middle, Vec2::splat(reach * 4.0));
        point_at(ui, around, self.id.as_deref(), &self.label);
        response
    }

    pub(super) fn interact(&self, ui: &mut Ui, rect: Rect) -> Response {
        let id = ui.next_auto_id();
        ui.skip_ahead_auto_ids(1);
        let mut response = ui.interact(rect, id, Sense::click());
        if self.tap != Tap::Own {
            response.flags.remove(Flags::CLICKED);
        }
        if self.tap == Tap::Given {
            response.flags.insert(Flags::FAKE_PRIMARY_CLICKED);
        }
        let is_note = self.is_note && Screen::of(ui.ctx()).finger_sized;
        if let Some(tip) = self.tip.as_ref().filter(|_| is_note && response.clicked()) {
            Reason::plain(tip.replace('\n', " ")).report(ui.ctx());
        }
        response.widget_info(|| WidgetInfo {
            selected: (self.highlight == Highlight::Selected).then_some(true),
            ..WidgetInfo::labeled(
                if is_note { Role::Label } else { Role::Button },
                self.refusal.is_none() && ui.is_enabled(),
                &self.label,
            )
        });
        if self.highlight != Highlight::None {
            FrameNotes::with(ui.ctx(), |notes| notes.lit.push(id));
            if response.hovered() {
                ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
            }
        }
        if let Some(reason) = self.refusal.as_ref().filter(|_| response.clicked()) {
            reason.clone().report(ui.ctx());
        }
        if self.tip.is_none() && self.refusal.is_none() {
            return response;
        }
        let tooltip = |ui: &mut Ui| {
            ui.set_max_width(ui.spacing().tooltip_width);
            if let Some(tip) = &self.tip {
                ui.label(worded(ui.ctx(), tip));
            }
            if let Some(reason) = &self.refusal {
                ui.colored_label(Theme::of(ui.ctx()).bad, reason.to_string());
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
        if self.highlight == Highlight::None && self.recent && !self.marked {
            // Pale inside dark shows on any ground.
            let [dark, pale] = [Theme::LIGHT.recent, Theme::DARK.recent];
            let focus = response.has_focus().then_some((theme.ink, 5.5, 7.5));
            return [focus, Some((dark, 1.5, 3.5)), Some((pale, 0.0, 2.0)), None];
        }
        let own = match self.highlight {
            Highlight::Selected => Some(theme.selected),
            Highlight::Legal => Some(theme.legal),
            Highlight::None => None,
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
        if let Some(seat) = self.changed_by {
            // In a hand, only the left of a card shows.
            let across = (rect.width() * 0.45).min(24.0);
            pin(ui.painter(), rect.left_top() + egui::vec2(across, -4.0), seat);
        }
        point_at(ui, rect, self.id.as_deref(), &self.label);
    }
}

/// Paints the small badge that says whose doing a change is.
pub(crate) fn pin(painter: &egui::Painter, centre: Pos2, seat: Seat) {
    painter.circle(centre, 8.0, Theme::LIGHT.raised, (1.5, Theme::LIGHT.recent));
    paint_mark(painter, centre, 4.6, Palette::in_use().place(seat));
}

pub(super) fn distance(point: Pos2, from: Pos2, to: Pos2) -> f32 {
    let along = (point - from).dot(to - from) / (to - from).length_sq().max(f32::EPSILON);
    point.distance(from.lerp(to, along.clamp(0.0, 1.0)))
}
