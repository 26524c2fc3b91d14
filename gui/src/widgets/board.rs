//! A board that fits its area, zooms and pans.

use egui::emath::TSTransform;
use egui::{Painter, Pos2, Rect, Response, Sense, Ui, UiBuilder, Vec2, vec2};

use super::Spot;

const CLOSEST: f32 = 5.0;

/// Which part of a board is in view. The wheel or a pinch zooms, dragging pans, and buttons in the
/// corner do the same for the keyboard. The view follows the keyboard's focus.
#[derive(Clone, Debug)]
pub struct Board {
    /// 1 shows the whole board.
    zoom: f32,
    /// From the board's centre to the view's, in the board's units.
    offset: Vec2,
    /// The corner that holds the zoom buttons.
    corner: egui::Align2,
}

impl Default for Board {
    fn default() -> Self {
        Self::with_buttons_at(egui::Align2::RIGHT_BOTTOM)
    }
}

impl Board {
    /// A board whose zoom buttons are in that corner. By default they are at the bottom right.
    pub fn with_buttons_at(corner: egui::Align2) -> Self {
        Self { zoom: 1.0, offset: Vec2::ZERO, corner }
    }

    /// Fills `ui` with the board, whose extent in its own units is `world`. What `paint` draws is
    /// clipped to the area.
    pub fn show<R>(
        &mut self,
        ui: &mut Ui,
        world: Rect,
        paint: impl FnOnce(&mut Canvas<'_>) -> R,
    ) -> R {
        let (area, background) =
            ui.allocate_exact_size(ui.available_size().max(Vec2::splat(1.0)), Sense::DRAG);
        let fit = (area.size() / world.size().max(Vec2::splat(1e-3))).min_elem();
        self.offset -= background.drag_delta() / (fit * self.zoom);
        if let Some(pointer) =
            ui.ctx().pointer_hover_pos().filter(|_| ui.rect_contains_pointer(area))
        {
            let factor = ui
                .input(|input| input.zoom_delta() * (input.smooth_scroll_delta().y / 300.0).exp());
            let from_centre = (pointer - area.center()) / fit;
            let zoom = (self.zoom * factor).clamp(1.0, CLOSEST);
            self.offset += from_centre / self.zoom - from_centre / zoom;
            self.zoom = zoom;
        }
        let scale = fit * self.zoom;
        let slack = ((world.size() - area.size() / scale) / 2.0).max(Vec2::ZERO);
        self.offset = self.offset.clamp(-slack, slack);
        let centre = world.center() + self.offset;
        let transform = TSTransform::new(area.center().to_vec2() - centre.to_vec2() * scale, scale);

        let mut inner = ui.new_child(UiBuilder::new().max_rect(area));
        inner.shrink_clip_rect(area);
        let mut canvas = Canvas { ui: &mut inner, transform, zoom: self.zoom, focused: None };
        let painted = paint(&mut canvas);
        if let Some(focused) = canvas.focused.filter(|&rect| !area.contains_rect(rect)) {
            self.offset += (focused.center() - area.center()) / scale;
            ui.ctx().request_repaint();
        }
        self.buttons(ui, area);
        painted
    }

    fn buttons(&mut self, ui: &mut Ui, area: Rect) {
        let strip = self.corner.align_size_within_rect(vec2(24.0, 76.0), area.shrink(6.0));
        let mut ui = ui.new_child(UiBuilder::new().max_rect(strip));
        ui.spacing_mut().button_padding = Vec2::ZERO;
        ui.spacing_mut().item_spacing.y = 2.0;
        for (sign, name, factor) in
            [("+", "Zoom in", 1.4), ("−", "Zoom out", 1.0 / 1.4), ("□", "Fit the board", 0.0)]
        {
            let button = ui.add_sized([24.0, 24.0], egui::Button::new(sign));
            if button.accessible_name(name).on_hover_text(name).clicked() {
                self.zoom = (self.zoom * factor).clamp(1.0, CLOSEST);
            }
        }
    }
}

/// A [`Board`] being painted. It turns the board's units into points on screen, so that text and
/// lines stay sharp at any zoom.
pub struct Canvas<'a> {
    ui: &'a mut Ui,
    transform: TSTransform,
    zoom: f32,
    focused: Option<Rect>,
}

impl Canvas<'_> {
    /// The painter, which works in points on screen.
    pub fn painter(&self) -> &Painter {
        self.ui.painter()
    }

    /// The board's area, to lay things over it.
    pub fn ui(&mut self) -> &mut Ui {
        self.ui
    }

    /// From the board's units to the screen.
    pub fn transform(&self) -> TSTransform {
        self.transform
    }

    /// Points on screen for each of the board's units.
    pub fn scale(&self) -> f32 {
        self.transform.scaling
    }

    /// How far the player has zoomed in: 1 when the whole board is in view.
    pub fn zoom(&self) -> f32 {
        self.zoom
    }

    /// Where a point of the board is on screen.
    pub fn pos(&self, pos: Pos2) -> Pos2 {
        self.transform * pos
    }

    /// Where a rectangle of the board is on screen.
    pub fn rect(&self, rect: Rect) -> Rect {
        self.transform * rect
    }

    /// Shows a spot over `rect`, in the board's units.
    pub fn spot(&mut self, spot: Spot, rect: Rect) -> Response {
        let rect = self.rect(rect);
        let response = spot.show(self.ui, rect);
        self.follow(response)
    }

    /// Shows a spot [along a line](Spot::show_path), in the board's units.
    pub fn path_spot(&mut self, spot: Spot, points: &[Pos2], width: f32) -> Response {
        let points: Vec<Pos2> = points.iter().map(|&point| self.pos(point)).collect();
        let response = spot.show_path(self.ui, &points, width * self.transform.scaling);
        self.follow(response)
    }

    fn follow(&mut self, response: Response) -> Response {
        if response.gained_focus() {
            self.focused = Some(response.rect);
        }
        response
    }
}
