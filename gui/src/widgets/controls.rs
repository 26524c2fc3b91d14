//! Frames, headings and buttons in the house style.

use egui::{
    Button, Frame, Key, Rect, Response, RichText, Shape, Stroke, Ui, UiBuilder, Vec2, vec2,
};
use parlour_framework::trc;

use super::{FrameNotes, Screen, Theme, fonts, ink_on};

/// The frame of a panel that lies on the desk.
pub fn panel(theme: &Theme) -> Frame {
    Frame::new()
        .fill(theme.panel)
        .stroke(Stroke::new(1.0, theme.line))
        .corner_radius(6)
        .inner_margin(8)
}

/// Lays `contents` out from the top of `rect`, whatever the layout of `ui`. What strays more than a
/// highlight's width outside is clipped.
pub fn region<R>(ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let rect = Rect::from_min_size(rect.min, rect.size().max(Vec2::ZERO));
    let mut inner = ui.new_child(
        UiBuilder::new().max_rect(rect).layout(egui::Layout::top_down(egui::Align::Min)),
    );
    inner.shrink_clip_rect(rect.expand(6.0));
    contents(&mut inner)
}

/// A title in the display face.
pub fn heading(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(fonts::display(size))
}

/// A small heading in capitals, over a group of things.
pub fn caption(ui: &mut Ui, text: &str) -> Response {
    let font = fonts::bold(Screen::of(ui.ctx()).text(11.5));
    let text = RichText::new(text.to_uppercase()).font(font).extra_letter_spacing(0.9);
    ui.label(text.color(Theme::of(ui.ctx()).muted))
}

/// The one button that a player is most likely to want.
pub fn primary(theme: &Theme, text: impl Into<String>) -> Button<'static> {
    Button::new(RichText::new(text).font(fonts::bold(14.5)).color(ink_on(theme.accent)))
        .fill(theme.accent)
}

/// A brass rule with a lozenge in the middle, as wide as `ui`.
pub fn ornament(ui: &mut Ui) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 10.0));
    let (centre, brass) = (rect.center(), Theme::of(ui.ctx()).brass);
    for reach in [rect.left()..=centre.x - 10.0, centre.x + 10.0..=rect.right()] {
        ui.painter().hline(reach, centre.y, Stroke::new(1.0, brass.gamma_multiply(0.7)));
    }
    let lozenge = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|way| centre + way * 4.0);
    ui.painter().add(Shape::convex_polygon(lozenge.to_vec(), brass, Stroke::NONE));
}

/// Whether `key` was pressed by itself, and not while typing. For a table's own shortcuts.
pub fn pressed(ui: &Ui, key: Key) -> bool {
    !ui.ctx().text_edit_focused()
        && ui.input(|input| input.modifiers.is_none() && input.key_pressed(key))
}

/// Adds a button of that size. One that is made taller for a finger only afterwards hangs below its row.
pub(crate) fn sized(ui: &mut Ui, [width, height]: [f32; 2], button: Button<'_>) -> Response {
    ui.add_sized([width, Screen::of(ui.ctx()).target(height)], button)
}

/// A button with a sign or a figure on it, which is still wide enough for a finger.
pub(crate) fn short_button<'a>(ui: &Ui, text: impl egui::IntoAtoms<'a>) -> Button<'a> {
    Button::new(text).min_size(vec2(Screen::of(ui.ctx()).target(0.0), 0.0))
}

/// A link, which for fingers is as high as a button.
pub(crate) fn link(ui: &mut Ui, text: impl Into<RichText>) -> Response {
    if !Screen::of(ui.ctx()).finger_sized {
        return ui.link(text.into());
    }
    let text = text.into().color(Theme::of(ui.ctx()).accent);
    ui.add(short_button(ui, text).frame_when_inactive(false))
}

/// Makes the controls of `ui` that high, or as high as fingers need.
pub(crate) fn row_height(ui: &mut Ui, for_mouse: f32) {
    ui.spacing_mut().interact_size.y = Screen::of(ui.ctx()).target(for_mouse);
}

/// Whether it was clicked, and not by the second half of a double click. For a control that binds,
/// and may have turned up under the pointer.
pub(crate) fn deliberate(response: &Response) -> bool {
    response.clicked() && !response.double_clicked() && !response.triple_clicked()
}

/// Words about the mouse, put in terms of fingers if those are in use.
pub(crate) fn worded(ctx: &egui::Context, text: &str) -> String {
    if !Screen::of(ctx).touch {
        return text.to_owned();
    }
    let terms = trc!(
        "your own pairs, one mouse=finger a line, which are swapped in order on a touch screen",
        "clicking=tapping\nClicking=Tapping\nclicked=tapped\nclick=tap\nClick=Tap\n\
         Hover over=Hold a finger on\nhover over=hold a finger on\nPoint at=Hold a finger on\n\
         press Escape=tap Undo\nEscape=Undo"
    );
    let terms = terms.lines().filter_map(|line| line.split_once('='));
    terms.fold(text.to_owned(), |text, (mouse, finger)| text.replace(mouse, finger))
}

/// A text field with that accessible name.
pub(crate) fn field(ui: &mut Ui, name: &str, edit: egui::TextEdit<'_>) -> Response {
    // egui outlines the focused field in the colour of selected text, which is pale on buttons.
    let theme = Theme::of(ui.ctx());
    let own = egui::style::Selection {
        bg_fill: theme.brass.gamma_multiply(0.35),
        stroke: Stroke::new(1.5, theme.accent),
    };
    let usual = std::mem::replace(&mut ui.visuals_mut().selection, own);
    let response = ui.add(edit.margin(vec2(6.0, 3.0)).align(egui::Align2::LEFT_CENTER));
    ui.visuals_mut().selection = usual;
    if response.has_focus() || response.lost_focus() {
        FrameNotes::with(ui.ctx(), |notes| notes.typing = true);
    }
    response.accessible_name(name)
}
