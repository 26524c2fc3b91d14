//! Frames, headings and buttons in the house style.

use egui::{
    Button, Frame, Key, Margin, Rect, Response, RichText, Shape, Stroke, Ui, UiBuilder, Vec2, vec2,
};

use super::{Signals, Theme, fonts, ink_on};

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
    let text = RichText::new(text.to_uppercase()).font(fonts::bold(11.5)).extra_letter_spacing(0.9);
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

/// The sentence before the brackets at the end of a refusal, and the rule numbers in them.
fn citation(text: &str) -> Option<(&str, Vec<&str>)> {
    let (sentence, numbers) = text.trim_end_matches('.').strip_suffix(')')?.rsplit_once('(')?;
    let numbers: Vec<&str> = numbers.split(',').map(str::trim).collect();
    let is_number = |word: &&str| {
        word.starts_with(|first: char| first.is_ascii_uppercase())
            && word.contains(|letter: char| letter.is_ascii_digit())
            && word.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '.')
    };
    numbers.iter().all(is_number).then_some((sentence.trim_end(), numbers))
}

/// Refusals, one to a line. The rule that each cites, as in "(B8.7)", becomes a link to the rules.
pub fn cited(ui: &mut Ui, text: &str) {
    ui.vertical(|ui| text.lines().for_each(|line| cited_line(ui, line)));
}

fn cited_line(ui: &mut Ui, text: &str) {
    let (sentence, numbers) = citation(text).unwrap_or((text, Vec::new()));
    ui.horizontal_wrapped(|ui| {
        ui.label(sentence);
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        for number in numbers {
            if ui.link(RichText::new(format!("Rule {number}")).underline()).clicked() {
                Signals::with(ui.ctx(), |signals| signals.rule = Some(number.to_owned()));
            }
        }
    });
}

/// A score sheet, at most `width` wide, in the middle of `area` and over whatever is there. Its
/// contents scroll if they must. Returns true when its "Continue" button is clicked.
pub fn sheet(
    ui: &mut Ui,
    area: Rect,
    width: f32,
    title: &str,
    contents: impl FnOnce(&mut Ui),
) -> bool {
    let theme = Theme::of(ui.ctx());
    let frame = panel(theme).inner_margin(Margin::symmetric(20, 14)).shadow(theme.shadow());
    let place =
        egui::Area::new(egui::Id::unique(("sheet", title))).pivot(egui::Align2::CENTER_CENTER);
    let shown = place.fixed_pos(area.center()).default_size(area.size()).constrain_to(area).show(
        ui.ctx(),
        |ui| {
            let sheet = frame.stroke(Stroke::new(1.5, theme.brass)).show(ui, |ui| {
                ui.set_width(width.min(area.width() - 60.0).max(100.0));
                ui.vertical_centered(|ui| ui.label(heading(title, 22.0)));
                ornament(ui);
                let room = (area.height() - 150.0).max(60.0);
                egui::ScrollArea::both()
                    .max_height(room)
                    .min_scrolled_height(room)
                    .auto_shrink([false, true])
                    .show(ui, contents);
                ui.add_space(6.0);
                ui.vertical_centered(|ui| {
                    ui.add(primary(theme, "Continue").min_size(vec2(140.0, 28.0))).clicked()
                })
                .inner
            });
            sheet.inner
        },
    );
    shown.inner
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
    let response = ui.add(edit.margin(vec2(6.0, 3.0)));
    ui.visuals_mut().selection = usual;
    response.accessible_name(name)
}
