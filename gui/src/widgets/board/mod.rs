//! A board that fits its area, zooms and pans.

mod canvas;
mod guide;

use egui::emath::TSTransform;
use egui::{Pos2, Rect, Response, Role, Sense, Ui, UiBuilder, Vec2, WidgetInfo, vec2};
use parlour_framework::tr;

pub use canvas::Canvas;
pub(crate) use guide::Interest;

use super::lens::{Lens, Motion};
use super::{FINGER, Screen};
use canvas::Taps;
use guide::Guide;

const CLOSEST: f32 = 5.0;
/// A board that has been still for this many seconds is drawn sharp again.
const SETTLING: f64 = 0.15;
/// In this many seconds a glide covers about two thirds of what is left of its way.
const GLIDE: f32 = 0.08;
/// How far past its edge a board goes for fingers, in points, to clear the buttons that lie on it.
const OVERSHOOT: f32 = 52.0;

/// Which part of a board is in view. The wheel or a pinch zooms, dragging pans, and buttons in the
/// corner do the same for the keyboard. The view follows the keyboard's focus.
#[derive(Clone, Debug)]
pub struct Board {
    view: View,
    /// The corner that holds the zoom buttons.
    corner: egui::Align2,
    /// Where the view is going by itself.
    glide: Option<View>,
    /// The scale from which fingers can read the board and hit its spots.
    legible: Option<f32>,
    /// The last frame's scale for the whole board, while it is guided.
    fitted: Option<f32>,
    guide: Guide,
    /// The number of the line that the last frame's tap was nearest to.
    tapped_line: Option<usize>,
    moved_at: f64,
    lens: Lens,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct View {
    /// 1 shows the whole board.
    zoom: f32,
    /// From the board's centre to the view's, in the board's units.
    offset: Vec2,
}

/// How the board lies in its area in one frame.
#[derive(Clone, Copy)]
struct Fit {
    area: Rect,
    world: Rect,
    /// The scale that shows the whole board.
    scale: f32,
    /// The zoom for fingers, if the board is guided.
    legible: Option<f32>,
}

impl Fit {
    fn closest(self) -> f32 {
        CLOSEST.max(2.0 * self.legible.unwrap_or_default())
    }

    fn overshoot(self) -> f32 {
        if self.legible.is_some() { OVERSHOOT } else { 0.0 }
    }

    fn confine(self, view: View) -> View {
        let zoom = view.zoom.clamp(1.0, self.closest());
        let overshoot = self.overshoot() * ((zoom - 1.0) * 4.0).min(1.0);
        let seen = (self.area.size() - Vec2::splat(2.0 * overshoot)) / (self.scale * zoom);
        let slack = ((self.world.size() - seen) / 2.0).max(Vec2::ZERO);
        View { zoom, offset: view.offset.clamp(-slack, slack) }
    }

    fn transform(self, view: View) -> TSTransform {
        let (scale, centre) = (self.scale * view.zoom, self.world.center() + view.offset);
        TSTransform::new(self.area.center().to_vec2() - centre.to_vec2() * scale, scale)
    }

    /// A view of that place, near enough for fingers.
    fn close_up(self, from: View, place: Pos2) -> View {
        let zoom = from.zoom.max(self.legible.unwrap_or(1.0));
        self.confine(View { zoom, offset: place - self.world.center() })
    }

    fn is_far(self, view: View) -> bool {
        self.legible.is_some_and(|legible| view.zoom < legible * 0.99)
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::with_buttons_at(egui::Align2::RIGHT_BOTTOM)
    }
}

impl Board {
    /// A board whose zoom buttons are in that corner. By default they are at the bottom right.
    pub fn with_buttons_at(corner: egui::Align2) -> Self {
        Self {
            view: View { zoom: 1.0, offset: Vec2::ZERO },
            corner,
            glide: None,
            legible: None,
            fitted: None,
            guide: Guide::default(),
            tapped_line: None,
            moved_at: f64::NEG_INFINITY,
            lens: Lens::default(),
        }
    }

    /// Makes it a board to play on. For fingers it then opens at `scale`, goes by itself to the spots
    /// that are lit, and takes a tap from further away as a wish to come closer. While it moves, its
    /// [stamps](super::stamp) are carried along, so their keys must not depend on the view.
    pub(crate) fn legible_at(&mut self, scale: f32) -> &mut Self {
        self.legible = Some(scale);
        self
    }

    /// Fills `ui` with the board, whose extent in its own units is `world`. What `paint` draws is
    /// clipped to the area.
    pub fn show<R>(
        &mut self,
        ui: &mut Ui,
        world: Rect,
        paint: impl FnOnce(&mut Canvas<'_>) -> R,
    ) -> R {
        let legible = self.legible.filter(|_| Screen::of(ui.ctx()).finger_sized);
        let sense = if legible.is_some() { Sense::CLICK | Sense::DRAG } else { Sense::DRAG };
        let (area, background) =
            ui.allocate_exact_size(ui.available_size().max(Vec2::splat(1.0)), sense);
        if legible.is_some() {
            background.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("The board")));
        }
        let scale = (area.size() / world.size().max(Vec2::splat(1e-3))).min_elem();
        let fit = Fit { area, world, scale, legible: legible.map(|at| (at / scale).max(1.0)) };
        let is_new = self.keep_scale(fit);
        self.steer(ui, fit, &background);

        let mut inner = ui.new_child(UiBuilder::new().max_rect(area));
        inner.shrink_clip_rect(area);
        let tap = ui.input(|input| {
            input.pointer.interact_pos().filter(|_| input.pointer.primary_clicked())
        });
        let whole = fit.transform(View { zoom: 1.0, offset: Vec2::ZERO }).inverse();
        let mut canvas = Canvas {
            ui: &mut inner,
            transform: fit.transform(self.view),
            zoom: self.view.zoom,
            reach: whole * area.expand(fit.overshoot()),
            is_moving: self.lens.motion != Motion::Still,
            focused: None,
            taps: legible.map(|_| Taps::new(tap, fit.is_far(self.view), self.tapped_line.take())),
            wanted: Vec::new(),
        };
        let painted = self.lens.over(ui.ctx(), || paint(&mut canvas));
        let Canvas { focused, taps, wanted, transform, .. } = canvas;
        if let Some(focused) = focused.filter(|&rect| !area.contains_rect(rect)) {
            self.view.offset += (focused.center() - area.center()) / transform.scaling;
            ui.ctx().request_repaint();
        }
        match taps {
            Some(taps) => {
                self.take_tap(ui, fit, &taps, background.clicked());
                self.follow(ui, fit, &wanted, is_new);
                guide::point_beyond(inner.painter(), area, transform, &wanted);
                self.overview_button(ui, fit);
            }
            None => self.buttons(ui, fit),
        }
        painted
    }

    /// Keeps a guided board's scale when its area changes. True when it has just become guided.
    fn keep_scale(&mut self, fit: Fit) -> bool {
        match (std::mem::replace(&mut self.fitted, fit.legible.map(|_| fit.scale)), fit.legible) {
            (None, Some(legible)) => {
                (self.view.zoom, self.guide) = (legible, Guide::default());
                return true;
            }
            (Some(before), Some(legible)) if before != fit.scale => {
                let least = if self.lens.is_far { 1.0 } else { legible };
                for view in self.glide.iter_mut().chain([&mut self.view]) {
                    view.zoom = (view.zoom * before / fit.scale).max(least);
                }
            }
            (Some(_), None) => (self.view.zoom, self.glide) = (1.0, None),
            _ => {}
        }
        false
    }

    /// Moves the view as the wheel, the fingers or a glide would have it.
    fn steer(&mut self, ui: &Ui, fit: Fit, background: &Response) {
        let before = fit.confine(self.view);
        let mut view = fit.confine(gesture(ui, fit, background, before));
        if view != before {
            self.glide = None;
        } else if let Some(goal) = self.glide.map(|goal| fit.confine(goal)) {
            let left = (-ui.input(|input| input.stable_dt) / GLIDE).exp();
            view.zoom = goal.zoom + (view.zoom - goal.zoom) * left;
            view.offset = goal.offset + (view.offset - goal.offset) * left;
            let is_there = (view.offset - goal.offset).length() * fit.scale * view.zoom < 1.0
                && (view.zoom / goal.zoom - 1.0).abs() < 0.003;
            if is_there {
                (view, self.glide) = (goal, None);
            }
            ui.ctx().request_repaint();
        }
        if background.drag_stopped() && Screen::of(ui.ctx()).touch && fit.legible.is_some() {
            let fling = ui.input(|input| input.pointer.velocity()) * 2.0 * GLIDE;
            self.glide =
                Some(View { offset: view.offset - fling / (fit.scale * view.zoom), ..view });
            ui.ctx().request_repaint();
        }
        self.view = view;

        let now = ui.input(|input| input.time);
        if view != before && self.legible.is_some() {
            self.moved_at = now;
        }
        self.lens.motion = match (self.lens.motion, now - self.moved_at < SETTLING) {
            (Motion::Still, true) => Motion::Starting,
            (Motion::Still, false) => Motion::Still,
            (_, false) if !background.dragged() => Motion::Still,
            _ => Motion::Moving,
        };
        if self.lens.motion == Motion::Still {
            self.lens.is_far = fit.is_far(view);
        } else {
            ui.ctx().request_repaint_after_secs(SETTLING as f32);
        }
    }

    /// Answers a tap that no spot took.
    fn take_tap(&mut self, ui: &Ui, fit: Fit, taps: &Taps, is_on_ground: bool) {
        let Some(tap) = taps.at.filter(|_| is_on_ground || taps.is_passed_on) else { return };
        if fit.is_far(self.view) {
            self.glide = Some(fit.close_up(self.view, fit.transform(self.view).inverse() * tap));
        } else {
            self.tapped_line = taps.nearest_line();
        }
        ui.ctx().request_repaint();
    }

    /// Goes to what is wanted, if that has changed and is out of view.
    fn follow(&mut self, ui: &Ui, fit: Fit, wanted: &[guide::Wanted], at_once: bool) {
        // What is lit may be lit only because a finger is on something.
        if ui.input(|input| input.pointer.any_down() || input.pointer.any_released()) {
            return;
        }
        let view = self.glide.unwrap_or(self.view);
        let clear = fit.area.shrink2((fit.area.size() / 4.0).min(vec2(30.0, OVERSHOOT)));
        let seen = fit.transform(view).inverse() * clear;
        let near = clear.size() / (fit.scale * fit.close_up(view, Pos2::ZERO).zoom);
        let Some(place) = self.guide.aim(wanted, seen, near, fit.is_far(view)) else { return };
        if at_once {
            self.view = fit.close_up(view, place);
        } else {
            self.glide = Some(fit.close_up(view, place));
        }
        ui.ctx().request_repaint();
    }

    /// Goes out to the whole board, and back.
    fn overview_button(&mut self, ui: &mut Ui, fit: Fit) {
        let is_far = fit.is_far(self.view);
        if !is_far && self.view.zoom == 1.0 {
            return;
        }
        let (sign, name) =
            if is_far { ("+", tr!("Zoom in")) } else { ("−", tr!("Fit the board")) };
        let rect = self.corner.align_size_within_rect(Vec2::splat(FINGER), fit.area.shrink(9.0));
        let button = egui::Button::new(egui::RichText::new(sign).size(20.0)).corner_radius(22);
        if ui.place(rect, button).accessible_name(name).clicked() {
            let zoom = if is_far { fit.legible.unwrap_or(1.0) } else { 1.0 };
            self.glide = Some(View { zoom, ..self.view });
            ui.ctx().request_repaint();
        }
    }

    fn buttons(&mut self, ui: &mut Ui, fit: Fit) {
        let side = Screen::of(ui.ctx()).target(24.0);
        let strip = vec2(side, 3.0 * side + 4.0);
        let strip = self.corner.align_size_within_rect(strip, fit.area.shrink(6.0));
        let mut ui = ui.new_child(UiBuilder::new().max_rect(strip));
        ui.spacing_mut().button_padding = Vec2::ZERO;
        ui.spacing_mut().item_spacing.y = 2.0;
        for (sign, name, factor) in [
            ("+", tr!("Zoom in"), 1.4),
            ("−", tr!("Zoom out"), 1.0 / 1.4),
            ("□", tr!("Fit the board"), 0.0),
        ] {
            let button = ui.add_sized([side, side], egui::Button::new(sign));
            if button.accessible_name(name).on_hover_text(name).clicked() {
                self.view.zoom = (self.view.zoom * factor).clamp(1.0, fit.closest());
            }
        }
    }
}

/// The view after this frame's drag, pinch or turn of the wheel.
fn gesture(ui: &Ui, fit: Fit, background: &Response, view: View) -> View {
    let is_on_board = |pos: Pos2| {
        fit.area.contains(pos) && ui.ctx().layer_id_at(pos).is_none_or(|top| top == ui.layer_id())
    };
    let (shift, pivot, factor) = match ui.input(|input| input.multi_touch()) {
        Some(pinch) if is_on_board(pinch.center_pos) => {
            (pinch.translation_delta, pinch.center_pos, pinch.zoom_delta)
        }
        Some(_) => return view,
        None => {
            let pointer =
                ui.ctx().pointer_hover_pos().filter(|_| ui.rect_contains_pointer(fit.area));
            let wheel = ui
                .input(|input| input.zoom_delta() * (input.smooth_scroll_delta().y / 300.0).exp());
            (background.drag_delta(), pointer.unwrap_or_default(), pointer.map_or(1.0, |_| wheel))
        }
    };
    let from_centre = (pivot - fit.area.center()) / fit.scale;
    let zoom = (view.zoom * factor).clamp(1.0, fit.closest());
    let slide = from_centre / view.zoom - from_centre / zoom - shift / (fit.scale * view.zoom);
    View { zoom, offset: view.offset + slide }
}
