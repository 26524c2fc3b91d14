//! Over the viewer's area: the prompt, numbers to pick, and buttons for steps that are tied to nothing.

use egui::{Align2, Button, DragValue, Rect, RichText, Slider, Stroke, Ui, Vec2, vec2};
use parlour_framework::client::{AnyClient, Described, Offer, Tie};
use parlour_framework::layout::Picker;
use parlour_framework::{tr, trc};

use super::arrange::{flow, width_in_letters};
use super::faces::{self, CHALK};
use crate::widgets::{self, FrameNotes, Theme, fonts};

const PROMPT: f32 = 26.0;
/// Large enough for a finger.
const BUTTON: f32 = 44.0;
const GAP: f32 = 6.0;
/// More numbers than this get a slider, and not a button each.
const FEW: usize = 8;
const SLIDER: f32 = 150.0;

#[derive(Default)]
pub struct Picking {
    /// How many moves had been made when they were set.
    moves: usize,
    /// For each picker, the number that it stands at.
    numbers: Vec<i32>,
}

/// What a click asks of the client.
#[derive(Clone, Copy)]
pub enum Ask {
    /// What the tie with that index offers.
    Click(usize),
    /// The step that is held.
    Confirm,
    /// Not that step after all.
    Change,
}

enum Control<'a> {
    Change,
    Confirm(&'a str),
    Step(&'a Tie, &'a str),
    /// The legal numbers of the picker with that index.
    Slider(usize, &'a str, Vec<(i32, &'a Tie)>),
    Number(i32, &'a Tie, &'a str),
}

fn label(tie: &Tie) -> Option<&str> {
    if let Offer::Legal(label) = &tie.offer { Some(label) } else { None }
}

fn controls(described: &Described) -> Vec<Control<'_>> {
    if let Some(held) = described.held.as_ref().and_then(label) {
        return vec![Control::Change, Control::Confirm(held)];
    }
    let mut controls = Vec::new();
    for (index, Picker { title, numbers, .. }) in described.layout.pickers.iter().enumerate() {
        let legal = numbers.iter().filter_map(|(number, tie)| Some((*number, tie, label(tie)?)));
        if legal.clone().count() > FEW {
            controls.push(Control::Slider(
                index,
                title,
                legal.map(|(number, tie, _)| (number, tie)).collect(),
            ));
        } else {
            controls.extend(legal.map(|(number, tie, label)| Control::Number(number, tie, label)));
        }
    }
    controls
        .extend(described.buttons.iter().filter_map(|tie| Some(Control::Step(tie, label(tie)?))));
    controls
}

fn change() -> &'static str {
    trc!("a move that is held", "Change")
}

fn width_of(label: &str) -> f32 {
    (width_in_letters(label) as f32 * 7.8 + 28.0).clamp(BUTTON, 320.0)
}

fn sizes(controls: &[Control<'_>], room: f32) -> Vec<Vec2> {
    let width = |control: &Control<'_>| match control {
        Control::Change => width_of(change()).max(90.0),
        Control::Confirm(label) => width_of(label).clamp(120.0, (room - 100.0).max(120.0)),
        Control::Step(_, label) => width_of(label).min(room),
        Control::Number(..) => BUTTON,
        Control::Slider(..) => (2.0 * BUTTON + SLIDER + 220.0).min(room),
    };
    controls.iter().map(|control| vec2(width(control), BUTTON)).collect()
}

/// The height that they need in that width. One line of buttons is kept free for a finger, and in a
/// game with numbers to pick, so that the table does not jump.
pub fn height(described: &Described, width: f32, for_fingers: bool) -> f32 {
    let needed = flow(&sizes(&controls(described), width), Vec2::splat(GAP), width).1.y;
    let least = if for_fingers || !described.layout.pickers.is_empty() { BUTTON } else { 0.0 };
    PROMPT + needed.clamp(least, 4.0 * (BUTTON + GAP))
}

pub fn show(
    ui: &mut Ui,
    rect: Rect,
    described: &Described,
    (prompt, live): (&str, bool),
    game: &dyn AnyClient,
    picking: &mut Picking,
) -> Option<Ask> {
    let (line, rest) = rect.split_top_bottom_at_y(rect.top() + PROMPT - 2.0);
    let (words, font) = match game.shown_to_move() {
        _ if live && described.held.is_some() => {
            (tr!("Is that your move?").into(), fonts::bold(16.0))
        }
        _ if live => (prompt.to_owned(), fonts::bold(16.0)),
        Some(seat) => (tr!("{who} is to move", who = game.names()[seat]), fonts::italic(15.0)),
        None => (tr!("The game is over").to_owned(), fonts::italic(15.0)),
    };
    if live {
        widgets::fitted_text(ui.painter(), line, Align2::CENTER_CENTER, &words, font, CHALK);
    } else {
        faces::line(
            ui.painter(),
            line,
            Align2::CENTER_CENTER,
            &words,
            font,
            CHALK.gamma_multiply(0.75),
        );
    }
    let note = ui.interact(line, ui.make_persistent_id("prompt"), egui::Sense::hover());
    note.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, &words));
    if !live || game.move_count() != picking.moves {
        *picking = Picking { moves: game.move_count(), numbers: Vec::new() };
    }
    if !live {
        return None;
    }
    let controls = controls(described);
    let sizes = sizes(&controls, rest.width());
    let (corners, whole) = flow(&sizes, Vec2::splat(GAP), rest.width());
    let mut chosen = None;
    widgets::region(ui, rest, |ui| {
        egui::ScrollArea::vertical().id_salt("controls").min_scrolled_height(0.0).show(ui, |ui| {
            let origin = ui.allocate_space(vec2(rest.width(), whole.y)).1.min
                + vec2((rest.width() - whole.x) / 2.0, 0.0);
            for ((control, corner), size) in controls.iter().zip(corners).zip(sizes) {
                let rect = Rect::from_min_size(origin + corner.to_vec2(), size);
                chosen = chosen.or(match control {
                    Control::Change => {
                        ui.place(rect, Button::new(change())).clicked().then_some(Ask::Change)
                    }
                    Control::Confirm(label) => {
                        let button = widgets::primary(&Theme::DARK, *label).truncate();
                        let name = tr!("Confirm: {step}", step = label);
                        ui.place(rect, button)
                            .accessible_name(name)
                            .clicked()
                            .then_some(Ask::Confirm)
                    }
                    Control::Step(tie, label) => button(ui, rect, tie, label, label),
                    Control::Number(number, tie, label) => {
                        button(ui, rect, tie, &number.to_string(), label)
                    }
                    Control::Slider(index, title, numbers) => {
                        picking.numbers.resize(picking.numbers.len().max(index + 1), i32::MIN);
                        slider(ui, rect, title, numbers, &mut picking.numbers[*index])
                    }
                });
            }
        });
    });
    chosen
}

fn button(ui: &mut Ui, rect: Rect, tie: &Tie, words: &str, name: &str) -> Option<Ask> {
    let mut button = widgets::primary(&Theme::DARK, words).truncate();
    if tie.marked {
        button = button.stroke(Stroke::new(3.5, Theme::of(ui.ctx()).marked));
    }
    let response = ui.place(rect, button).accessible_name(name);
    FrameNotes::with(ui.ctx(), |notes| notes.lit.push(response.id));
    widgets::landmark(ui, rect, name);
    response.clicked().then_some(Ask::Click(tie.index))
}

/// `wanted` is the number that the player last set. The nearest legal one at or above it is offered.
fn slider(
    ui: &mut Ui,
    rect: Rect,
    title: &str,
    numbers: &[(i32, &Tie)],
    wanted: &mut i32,
) -> Option<Ask> {
    let last = numbers.len().checked_sub(1)?;
    let marked = numbers.iter().position(|(_, tie)| tie.marked).filter(|_| *wanted == i32::MIN);
    let shown = marked.unwrap_or(numbers.partition_point(|(number, _)| number < wanted).min(last));
    let (mut at, mut typed) = (shown, numbers[shown].0);
    let (dial, confirm) = rect.split_left_right_at_x(rect.right() - 150.0);
    let dial = egui::UiBuilder::new()
        .max_rect(dial)
        .layout(egui::Layout::left_to_right(egui::Align::Center));
    let ui = &mut ui.new_child(dial);
    ui.spacing_mut().item_spacing.x = GAP;
    ui.spacing_mut().interact_size = vec2(52.0, BUTTON);
    let nudge = |ui: &mut Ui, sign: &str, name: String| {
        let button = ui.add_sized(Vec2::splat(BUTTON), Button::new(RichText::new(sign).size(20.0)));
        button.accessible_name(name).clicked()
    };
    at -= usize::from(nudge(ui, "−", tr!("{title}: less", title)) && at > 0);
    let field = ui
        .add(DragValue::new(&mut typed).range(numbers[0].0..=numbers[last].0))
        .accessible_name(title);
    at += usize::from(nudge(ui, "+", tr!("{title}: more", title)) && at < last);
    if ui.available_width() > 70.0 {
        ui.spacing_mut().slider_width = ui.available_width() - 10.0;
        ui.spacing_mut().interact_size.y = 24.0;
        ui.add(Slider::new(&mut at, 0..=last).show_value(false).smart_aim(false))
            .accessible_name(tr!("{title}: slider", title));
    }
    if field.changed() || at != shown {
        *wanted = if at == shown { typed } else { numbers[at].0 };
        ui.ctx().request_repaint();
    }
    let tie = numbers[shown].1;
    button(ui, confirm, tie, label(tie)?, label(tie)?)
}
