//! The curtain between people who share a screen.
//!
//! What keeps the secrets is that the table is given an onlooker's sight. So the curtain need only
//! hang where the hand would be, and everyone can study the board.

use egui::{Color32, Key, Mesh, Rect, Sense, Shape, Stroke, Ui, pos2, vec2};
use parlour_framework::{Seat, tr};

use crate::shell::command::GameCommand;
use crate::widgets::{self, Screen, Theme};

const HEIGHT: f32 = 108.0;
const FOLD: Color32 = Color32::from_rgb(0x45, 0x10, 0x14);
const PLEAT: Color32 = Color32::from_rgb(0x7a, 0x20, 0x24);

/// Hangs the curtain at the foot of `area`, for `seat` to lift and those `waiting` to peek under.
pub(super) fn show(
    ui: &Ui,
    area: Rect,
    seat: Seat,
    waiting: &[Seat],
    names: &[String],
) -> Option<GameCommand> {
    let rect = area.with_min_y(area.bottom() - HEIGHT);
    let place = egui::Area::new(egui::Id::unique("curtain"))
        .fixed_pos(rect.min)
        .constrain(false)
        .fade_in(false);
    let shown = place.show(ui.ctx(), |ui| {
        ui.allocate_space(rect.size());
        ui.painter().add(Shape::mesh(velvet(rect)));
        ui.painter().hline(rect.x_range(), rect.top() + 2.0, Stroke::new(4.0, Theme::DARK.brass));
        let width = (rect.width() - 24.0).min(480.0);
        let plaque = Rect::from_center_size(rect.center() + vec2(0.0, 2.0), vec2(width, 92.0));
        ui.painter().rect(
            plaque,
            8,
            Color32::from_black_alpha(150),
            Stroke::new(1.0, Theme::DARK.brass),
            egui::StrokeKind::Inside,
        );
        widgets::paint_seat(
            ui.painter(),
            plaque.left_center() + vec2(48.0, 0.0),
            22.0,
            seat,
            names,
        );
        widgets::region(
            ui,
            plaque.shrink2(vec2(10.0, 7.0)).with_min_x(plaque.left() + 94.0),
            |ui| {
                let size = if width < 480.0 { 17.0 } else { 20.0 };
                let call =
                    widgets::heading(tr!("Pass the screen to {name}", name = names[seat]), size)
                        .color(Theme::DARK.ink);
                ui.add(egui::Label::new(call).truncate());
                ui.add_space(if widgets::Screen::of(ui.ctx()).finger_sized { 0.0 } else { 8.0 });
                let lift =
                    widgets::primary(&Theme::DARK, tr!("Show my hand")).min_size(vec2(0.0, 32.0));
                let row = ui.horizontal(|ui| {
                    // The first of two clicks may have been the last player's, on a card in the same place.
                    let is_lifted = widgets::deliberate(&ui.add(lift));
                    let peeks =
                        egui::ScrollArea::horizontal().show(ui, |ui| peeks(ui, waiting, names));
                    is_lifted.then_some(GameCommand::LiftCurtain).or(peeks.inner)
                });
                row.inner
            },
        )
    });
    shown.inner
}

fn peeks(ui: &mut Ui, waiting: &[Seat], names: &[String]) -> Option<GameCommand> {
    let screen = Screen::of(ui.ctx());
    ui.spacing_mut().item_spacing.x = 3.0;
    if !waiting.is_empty() && !screen.is_phone() {
        ui.add_space(6.0);
        ui.label(egui::RichText::new(tr!("Hold to peek")).size(13.0).color(Theme::DARK.muted));
    }
    let mut command = None;
    for &seat in waiting {
        let size = egui::Vec2::splat(screen.target(28.0));
        let button = ui.add(egui::Button::new("").min_size(size).sense(Sense::click_and_drag()));
        widgets::paint_seat(ui.painter(), button.rect.center(), 9.0, seat, names);
        // A click that has slipped here from the last turn is over before this.
        let has_rested = ui.input(|input| {
            input.pointer.press_start_time().is_some_and(|start| input.time - start > 0.25)
        });
        let is_pressed = button.is_pointer_button_down_on();
        if (is_pressed && has_rested)
            || (button.has_focus() && ui.input(|it| it.key_down(Key::Space)))
        {
            command = Some(GameCommand::Peek(Some(seat)));
        } else if is_pressed {
            ui.ctx().request_repaint_after_secs(0.05);
        }
        let name = tr!("Hold to peek at {name}'s hand", name = names[seat]);
        button.accessible_name(&name).on_hover_text(name);
    }
    command
}

/// Says whose hand it is, and drops the curtain when they let go.
pub(super) fn while_peeking(ui: &Ui, area: Rect, name: &str) -> Option<GameCommand> {
    let words = tr!("{name}'s hand. Let go to hide it", name);
    let galley = ui.painter().layout_no_wrap(words, widgets::fonts::bold(15.0), Theme::DARK.ink);
    let rect = Rect::from_center_size(area.center_top() + vec2(0.0, 24.0), galley.size());
    ui.painter().rect(
        rect.expand(8.0),
        8,
        PLEAT,
        (1.0, Theme::DARK.brass),
        egui::StrokeKind::Inside,
    );
    ui.painter().galley(rect.min, galley, Theme::DARK.ink);
    let is_held = ui.input(|input| {
        input.pointer.any_down() || input.any_touches() || input.key_down(Key::Space)
    });
    (!is_held).then_some(GameCommand::Peek(None))
}

fn velvet(rect: Rect) -> Mesh {
    let mut mesh = Mesh::default();
    for at in 0..=(rect.width() / 4.0).ceil() as u32 {
        let across = at as f32 * 4.0;
        let light = (across / 9.0 + (across / 47.0).sin()).sin() * 0.5 + 0.5;
        let (x, colour) =
            ((rect.left() + across).min(rect.right()), FOLD.lerp_to_gamma(PLEAT, light));
        mesh.colored_vertex(pos2(x, rect.top()), colour.lerp_to_gamma(Color32::BLACK, 0.3));
        mesh.colored_vertex(pos2(x, rect.bottom()), colour);
        if at > 0 {
            mesh.add_triangle(at * 2 - 2, at * 2 - 1, at * 2);
            mesh.add_triangle(at * 2 - 1, at * 2, at * 2 + 1);
        }
    }
    mesh
}
