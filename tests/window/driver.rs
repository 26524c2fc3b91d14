//! Drives the window as a user would, finding things by their accessible names.
//!
//! After every action the window runs until it is at rest: bots have moved and nothing repaints.
// Not every helper is needed at all times.
#![allow(dead_code)]

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers, PointerButton, Role};
use egui_kittest::kittest::NodeT;
use egui_kittest::{Harness, Node};
use parlour::framework::bots::BotKind;
use parlour::framework::{AnyMatch, Player, Record};
use parlour::{Parlour, Window};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::languages::pictures::Textures;

pub struct Driver {
    pub harness: Harness<'static, Window>,
    pub textures: Textures,
    parlour: Parlour,
    folder: TempDir,
}

/// A game not yet begun. `None` seats a person. The seats are named Ann, Bob, Cyd, Dee, Eve and Fay.
pub fn new_game(game: &str, seats: &[Option<BotKind>], seed: u64) -> Record {
    let mut record = Record::new(game, seats.len());
    record.seed = seed;
    record.seats = ["Ann", "Bob", "Cyd", "Dee", "Eve", "Fay"]
        .iter()
        .zip(seats)
        .map(|(&name, &bot)| Player::new(name, bot))
        .collect();
    record
}

/// The events of one click.
pub fn mouse_click(pos: egui::Pos2) -> [Event; 3] {
    let button = |pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    [Event::PointerMoved(pos), button(true), button(false)]
}

/// What a touch screen says of one finger, beside the mouse's events that it makes of the first.
pub fn touch(finger: u64, phase: egui::TouchPhase, pos: egui::Pos2) -> Event {
    let (device_id, id) = (egui::TouchDeviceId(0), egui::TouchId(finger));
    Event::Touch { device_id, id, phase, pos, force: None }
}

/// The events of a finger's tap.
fn tap_events(pos: egui::Pos2) -> Vec<Event> {
    let [moved, press, release] = mouse_click(pos);
    let [start, end] = [egui::TouchPhase::Start, egui::TouchPhase::End].map(|it| touch(0, it, pos));
    vec![start, moved, press, end, release]
}

fn name(node: &Node<'_>) -> Option<String> {
    let node = node.accesskit_node();
    if node.role() == Role::Label { node.value() } else { node.label() }
}

fn is_control(node: &Node<'_>) -> bool {
    let node = node.accesskit_node();
    !node.is_disabled()
        && !matches!(
            node.role(),
            Role::Label | Role::TextRun | Role::Group | Role::GenericContainer
        )
}

fn harness(parlour: &Parlour, folder: &Path, textures: &Textures) -> Harness<'static, Window> {
    Harness::builder().with_size([1280.0, 720.0]).renderer(textures.clone()).build_ui_state(
        |ui, window: &mut Window| {
            // The harness's own margin would make the window smaller than it says.
            let whole = ui.ctx().content_rect();
            let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(whole));
            ui.set_clip_rect(whole);
            window.show(&mut ui);
        },
        parlour.window(folder),
    )
}

impl Driver {
    /// The launcher of the built-in games, with an empty data folder and bots that do not pause.
    pub fn launcher() -> Self {
        Self::with(Parlour::new(), json!({}))
    }

    /// The launcher of these games, with these keys in `settings.json`.
    pub fn with(parlour: Parlour, keys: Value) -> Self {
        let folder = TempDir::new().unwrap();
        let mut settings =
            json!({"pace": "instant", "animation": "off", "volume": 0, "system_dialogs": false});
        settings.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
        std::fs::write(folder.path().join("settings.json"), settings.to_string()).unwrap();
        let textures = Textures::default();
        let harness = harness(&parlour, folder.path(), &textures);
        let mut driver = Self { harness, textures, parlour, folder };
        driver.settle();
        driver
    }

    /// The record's game at its own table. A record with no `seats` is played by people.
    pub fn at(record: &Record) -> Self {
        let mut driver = Self::launcher();
        driver.open(record, None);
        driver
    }

    /// The record's game at the generic table.
    pub fn at_generic(record: &Record) -> Self {
        let mut driver = Self::with(Parlour::new(), json!({"generic_table": true}));
        driver.open(record, None);
        driver
    }

    /// Opens the record from a file, after at most `until` moves.
    pub fn open(&mut self, record: &Record, until: Option<usize>) {
        let file = self.path("opened.json");
        std::fs::write(&file, record.to_json()).unwrap();
        self.open_file(&file, until);
    }

    pub fn open_file(&mut self, file: &Path, until: Option<usize>) {
        self.harness.state_mut().open(file, until);
        self.settle();
    }

    /// Drops the window with no warning, as a kill would, and starts another on the same folder.
    pub fn restart(&mut self) {
        self.harness = harness(&self.parlour, self.folder.path(), &self.textures);
        self.settle();
    }

    /// The texts that a screen reader says as they appear.
    pub fn announced(&self) -> Vec<String> {
        let nodes = self.harness.root().children_recursive();
        let live = nodes.filter(|node| {
            let node = node.accesskit_node();
            node.live() != egui::accesskit::Live::Off && node.role() != Role::TextRun
        });
        live.filter_map(|node| name(&node)).collect()
    }

    /// A path in the data folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The files of the saved games.
    pub fn saves(&self) -> Vec<PathBuf> {
        std::fs::read_dir(self.path("saves"))
            .into_iter()
            .flatten()
            .map(|entry| entry.unwrap().path())
            .collect()
    }

    /// The record of the game at the table.
    #[track_caller]
    pub fn record(&self) -> Record {
        self.harness
            .state()
            .record()
            .unwrap_or_else(|| panic!("no game is open: {:#?}", self.names()))
    }

    /// That record's game, to ask about. It lacks any move that is half made.
    pub fn game(&self) -> Box<dyn AnyMatch> {
        self.parlour.catalogue().open(&self.record(), None).unwrap()
    }

    /// Runs frames until the bots have moved and the window asks for no more.
    #[track_caller]
    pub fn settle(&mut self) {
        let (began, mut restless) = (Instant::now(), 0);
        loop {
            self.harness.step();
            let repaints = self.harness.output().viewport_output[&egui::ViewportId::ROOT]
                .repaint_delay
                .is_zero();
            if self.harness.state().is_busy() {
                assert!(began.elapsed() < Duration::from_secs(300), "the window is still busy");
                restless = 0;
                std::thread::sleep(Duration::from_millis(if repaints { 0 } else { 3 }));
            } else if repaints {
                restless += 1;
                assert!(
                    restless < 60,
                    "the window never rests: {:?}",
                    self.harness.ctx.repaint_causes()
                );
            } else {
                return self.harness.check_accessibility();
            }
        }
    }

    fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.harness
            .root()
            .children_recursive()
            .filter(|node| node.accesskit_node().role() != Role::TextRun)
    }

    /// All text on screen, and the name of every control.
    pub fn names(&self) -> Vec<String> {
        self.nodes().filter_map(|node| name(&node)).collect()
    }

    /// The names of the controls that are enabled.
    pub fn controls(&self) -> Vec<String> {
        self.nodes().filter(is_control).filter_map(|node| name(&node)).collect()
    }

    /// The same for those that can be clicked, with where they are.
    pub fn control_rects(&self) -> Vec<(String, egui::Rect)> {
        let is_target =
            |node: &Node<'_>| is_control(node) && node.accesskit_node().role() != Role::Image;
        self.nodes()
            .filter(is_target)
            .filter_map(|node| Some((name(&node)?, node.rect())))
            .collect()
    }

    /// Whether something on screen is ringed for that entry of a lesson's `point`.
    pub fn points_at(&self, pointer: &str) -> bool {
        self.nodes().any(|node| node.accesskit_node().author_id() == Some(pointer))
    }

    /// Whether some text or name contains `part`.
    pub fn shows(&self, part: &str) -> bool {
        self.names().iter().any(|name| name.contains(part))
    }

    #[track_caller]
    pub fn assert_shows(&self, part: &str) {
        assert!(self.shows(part), "{part:?} is not among {:#?}", self.names());
    }

    /// Whether an enabled control has exactly that name.
    pub fn can_click(&self, label: &str) -> bool {
        self.controls().iter().any(|name| name == label)
    }

    /// The first enabled control with exactly that name.
    #[track_caller]
    pub fn control(&self, label: &str) -> Node<'_> {
        let found =
            self.nodes().find(|node| is_control(node) && name(node).as_deref() == Some(label));
        found.unwrap_or_else(|| panic!("{label:?} is not among {:#?}", self.controls()))
    }

    /// The first thing whose name contains `part`, enabled or not.
    #[track_caller]
    pub fn find(&self, part: &str) -> Node<'_> {
        let found = self.nodes().find(|node| name(node).is_some_and(|name| name.contains(part)));
        found.unwrap_or_else(|| panic!("{part:?} is not among {:#?}", self.names()))
    }

    /// Clicks with the mouse in the middle of that [control](Self::control).
    #[track_caller]
    pub fn click(&mut self, label: &str) {
        self.click_at_once(self.control(label).rect().center());
    }

    /// Taps that control with a finger.
    #[track_caller]
    pub fn tap(&mut self, label: &str) {
        let pos = self.control(label).rect().center();
        self.harness.input_mut().events.extend(tap_events(pos));
        self.harness.run_steps(3);
        self.settle();
    }

    /// Clicks whatever [`Self::find`] finds.
    #[track_caller]
    pub fn click_containing(&mut self, part: &str) {
        self.click_at_once(self.find(part).rect().center());
    }

    /// Moves the mouse there, presses and lets go, in a frame each, as a slider or a line needs.
    #[track_caller]
    pub fn click_at(&mut self, pos: egui::Pos2) {
        mouse_click(pos).into_iter().for_each(|event| self.harness.event(event));
        self.let_go();
    }

    /// The same in one frame, which is enough for anything else and makes whole games quicker.
    #[track_caller]
    fn click_at_once(&mut self, pos: egui::Pos2) {
        self.harness.input_mut().events.extend(mouse_click(pos));
        self.let_go();
    }

    #[track_caller]
    fn let_go(&mut self) {
        self.harness.step();
        self.harness.input_mut().events.push(Event::PointerGone);
        self.settle();
    }

    /// Clicks as a screen reader does, which also reaches what is scrolled out of view.
    #[track_caller]
    pub fn activate(&mut self, label: &str) {
        self.control(label).click_accesskit();
        self.harness.step();
        self.settle();
    }

    /// Rests the mouse on whatever [`Self::find`] finds, until its tooltip is up.
    #[track_caller]
    pub fn hover(&mut self, part: &str) {
        self.find(part).hover();
        self.harness.run_steps(5);
    }

    pub fn key(&mut self, key: Key) {
        self.keys(Modifiers::NONE, key);
    }

    pub fn keys(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.harness.step();
        self.settle();
    }

    /// Types over the text of the field with that name.
    #[track_caller]
    pub fn type_in(&mut self, field: &str, text: &str) {
        self.click(field);
        self.keys(Modifiers::COMMAND, Key::A);
        self.harness.event(Event::Text(text.to_owned()));
        self.settle();
    }

    /// Picks an item of the menu.
    #[track_caller]
    pub fn menu(&mut self, item: &str) {
        self.click("Menu");
        self.click(item);
    }

    /// Lifts the curtain, if it is down.
    pub fn lift_curtain(&mut self) {
        if self.can_click("Show my hand") {
            self.click("Show my hand");
        }
    }

    /// The names of the generic table's step buttons.
    pub fn steps(&self) -> Vec<String> {
        self.steps_in("Steps")
    }

    /// The same, where their group has that name.
    pub fn steps_in(&self, group: &str) -> Vec<String> {
        let group = self.nodes().find(|node| {
            node.accesskit_node().role() == Role::Group && name(node).as_deref() == Some(group)
        });
        group
            .iter()
            .flat_map(|group| group.children_recursive())
            .filter(is_control)
            .filter_map(|node| name(&node))
            .collect()
    }

    /// Whether the final screen is up.
    pub fn is_over(&self) -> bool {
        self.can_click("Review the game")
    }
}
