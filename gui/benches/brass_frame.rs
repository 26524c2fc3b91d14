//! The CPU time of one frame of a late four-player game of Brass, up to the triangles that are
//! handed to the graphics card.

use divan::Bencher;
use egui::{Context, Event, RawInput, Rect, pos2, vec2};
use parlour::framework::Record;
use parlour::{Parlour, Window};
use serde_json::{Value, json};
use tempfile::TempDir;

fn main() {
    divan::main();
}

/// A window with a person to move in the last round but one of a recorded game.
fn late_game(folder: &TempDir) -> Window {
    let mut cases = include_str!("../../games/brass-birmingham/tests/cases.jsonl").lines();
    let case = cases.find(|case| case.contains(r#""name":"game-23""#)).expect("the case is there");
    let mut record = serde_json::from_str::<Value>(case).expect("it is JSON")["record"].take();
    record["seats"] = json!([
        {"name": "Ann"},
        {"name": "Bob", "bot": "random"},
        {"name": "Cyd", "bot": "random"},
        {"name": "Dee", "bot": "random"},
    ]);
    let (parlour, file) = (Parlour::new(), folder.path().join("late.json"));
    let record = Record::from_value(record).expect("it is a record");
    let moves = parlour.catalogue().open(&record, None).expect("it replays").moves();
    let until = moves.iter().rposition(|made| made.seat.index() == 0).map(|last| last - 1);
    record.save(&file).expect("it can be saved");
    let mut window = parlour.window(folder.path());
    window.open(&file, until);
    assert!(window.record().is_some(), "the game is open");
    window
}

/// Times frames whose input events come from `events`, which is given the frame's number.
fn frames(bencher: Bencher<'_, '_>, events: fn(f32) -> Vec<Event>) {
    let folder = TempDir::new().expect("there is a temporary folder");
    let (mut window, ctx, mut number) = (late_game(&folder), Context::default(), 0.0);
    let mut frame = || {
        number += 1.0;
        let screen_rect = Some(Rect::from_min_size(pos2(0.0, 0.0), vec2(1280.0, 720.0)));
        let input = RawInput { screen_rect, events: events(number), ..RawInput::default() };
        let mut output = ctx.run_ui(input, |ui| window.show(ui));
        output.textures_delta.clear();
        ctx.tessellate(output.shapes, output.pixels_per_point)
    };
    (0..10).for_each(|_| drop(frame()));
    bencher.bench_local(frame);
}

#[divan::bench]
fn at_rest(bencher: Bencher<'_, '_>) {
    frames(bencher, |_| vec![Event::PointerMoved(pos2(640.0, 10.0))]);
}

/// The pointer sweeps the map, so that previews are worked out.
#[divan::bench]
fn pointing(bencher: Bencher<'_, '_>) {
    frames(bencher, |at| {
        vec![Event::PointerMoved(pos2(at * 37.0 % 950.0, 60.0 + at * 23.0 % 500.0))]
    });
}

#[divan::bench]
fn zooming(bencher: Bencher<'_, '_>) {
    frames(bencher, |at| {
        vec![
            Event::PointerMoved(pos2(500.0, 230.0)),
            Event::Zoom(if at % 2.0 == 1.0 { 1.1 } else { 0.91 }),
        ]
    });
}

/// The map is zoomed in, and then dragged to and fro.
#[divan::bench]
fn panning(bencher: Bencher<'_, '_>) {
    frames(bencher, |at| {
        let pos = pos2(500.0 + 60.0 * (at / 9.0).sin(), 230.0);
        let (button, modifiers) = (egui::PointerButton::Primary, egui::Modifiers::NONE);
        let press = Event::PointerButton { pos, button, pressed: true, modifiers };
        let more = [Event::Zoom(2.0), press].into_iter().nth((at as usize).wrapping_sub(3));
        [Event::PointerMoved(pos)].into_iter().chain(more).collect()
    });
}
