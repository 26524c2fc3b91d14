//! A game and a table that are just large enough to try the shell's promises to a table.
//!
//! A move picks one or two stones and then carries them, which is no choice. A turn is two moves
//! and a confirmation, and the game is three rounds.

use egui::{Painter, Rect, Ui, pos2, vec2};
use parlour::framework::bots::{Bot, BotError, Decision, Level};
use parlour::framework::*;
use parlour::widgets::{self, Board, Spot};
use parlour::{Context, Parlour, Table};
use serde_json::json;

use crate::driver::{Driver, new_game};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Quarry {
    moves: usize,
    picked: Option<u8>,
    confirming: bool,
    stones: [i32; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    Pick(u8),
    Carry,
    Rest,
}

#[derive(Debug, thiserror::Error)]
#[error("That is too heavy (Q2.1)")]
pub struct TooHeavy;

register!(Quarry, "quarry");

impl Quarry {
    fn legal(&self) -> Vec<Step> {
        match self.picked {
            _ if self.confirming => vec![Step::Rest],
            Some(_) => vec![Step::Carry],
            None => vec![Step::Pick(1), Step::Pick(2)],
        }
    }
}

impl Game for Quarry {
    type Options = ();
    type Step = Step;
    type View = Self;
    /// The round that has ended.
    type Event = usize;
    type Refusal = TooHeavy;

    const INFO: Info = Info::new("quarry", "Quarry", 2, 2)
        .how_to_play("Carry ![stones](icon:stone) and ![planks](icon:unknown).")
        .rules(include_str!("toy-rules.md"))
        .guided_game(include_str!("toy-lesson.json"));

    fn start(_: &Setup<Self>, _: &mut impl Dealer<usize>) -> Self {
        Self::default()
    }

    fn players(&self) -> usize {
        2
    }

    fn deciding(&self) -> Seats {
        (self.moves < 12).then(|| Seat::new(self.moves / 2 % 2)).into_iter().collect()
    }

    fn steps(&self, _: Seat, steps: &mut Vec<Step>) {
        steps.extend(self.legal());
    }

    fn check(&self, _: Seat, step: Step) -> Result<(), TooHeavy> {
        self.legal().contains(&step).then_some(()).ok_or(TooHeavy)
    }

    fn apply(&mut self, seat: Seat, step: Step, dealer: &mut impl Dealer<usize>) -> Progress {
        match step {
            Step::Pick(stones) => self.picked = Some(stones),
            Step::Carry => self.stones[seat] += i32::from(self.picked.take().unwrap()),
            Step::Rest => {}
        }
        self.confirming = step == Step::Carry && self.moves % 2 == 1;
        if self.picked.is_some() || self.confirming {
            return Progress::Midway;
        }
        self.moves += 1;
        if self.moves == 6 {
            dealer.announce(self.moves);
        }
        Progress::Moved
    }

    fn is_confirmation(step: Step) -> bool {
        step == Step::Rest
    }

    fn view(&self, _: Option<Seat>) -> Self {
        self.clone()
    }

    fn sample(view: &Self, _: &mut Random) -> Self {
        view.clone()
    }

    fn score(&self, seat: Seat) -> i32 {
        self.stones[seat]
    }

    fn audit(&self) -> Result<(), String> {
        Ok(())
    }

    fn write_move(&self, steps: &[Step]) -> String {
        if steps[0] == Step::Pick(1) { "one" } else { "two" }.into()
    }

    fn read_move(&self, _: Seat, line: &mut Line) -> Result<Vec<Step>, MoveError> {
        let stones = ["one", "two"]
            .iter()
            .position(|&verb| verb == line.verb())
            .map_or(3, |at| at as u8 + 1);
        Ok(vec![Step::Pick(stones), Step::Carry])
    }

    fn prompt(_: &Self) -> String {
        "Fetch stones".into()
    }

    fn label(_: &Self, step: Step) -> String {
        format!("{step:?}")
    }

    fn describe(_: &Self, _: &Names) -> Vec<Panel> {
        Vec::new()
    }

    fn narrate(_: &Self, _: &usize, _: &Names) -> String {
        "Half time".into()
    }

    fn bot(level: Level) -> Box<dyn Bot<Self>> {
        Box::new(Labourer(level))
    }
}

/// Easy always takes one stone, Medium fails, and Hard thinks until it is interrupted.
struct Labourer(Level);

pub static INTERRUPTED: std::sync::atomic::AtomicBool = std::sync::atomic::AtomicBool::new(false);

impl Bot<Quarry> for Labourer {
    fn plan(
        &mut self,
        decision: &Decision<'_, Quarry>,
        _: &mut Random,
        plan: &mut Vec<Step>,
    ) -> Result<(), BotError> {
        match self.0 {
            Level::Easy => {}
            Level::Medium => return Err(BotError::new("It dropped a stone on its foot")),
            Level::Hard => {
                while !decision.is_interrupted() {
                    std::thread::sleep(std::time::Duration::from_millis(1));
                }
                INTERRUPTED.store(true, std::sync::atomic::Ordering::Relaxed);
            }
        }
        plan.push(decision.steps()[0]);
        Ok(())
    }
}

#[derive(Default)]
struct QuarryTable {
    board: Board,
    sheet: bool,
    chisel: bool,
}

impl Table<Quarry> for QuarryTable {
    fn show(&mut self, ui: &mut Ui, sight: &Sight<Quarry>, cx: &mut Context<'_, Quarry>) {
        let area = ui.max_rect();
        ui.label(format!("Stones {:?}, marked {:?}", sight.view.stones, cx.marked()));
        ui.checkbox(&mut self.chisel, "Chisel");
        self.board.show(ui, Rect::from_min_size(pos2(0.0, 0.0), vec2(400.0, 200.0)), |canvas| {
            for stones in 1..=3 {
                let rect =
                    Rect::from_center_size(pos2(100.0 * f32::from(stones), 60.0), vec2(40.0, 40.0));
                let spot =
                    Spot::new(format!("Heap of {stones}")).checked(sight.check(Step::Pick(stones)));
                if canvas.spot(spot, rect).clicked() {
                    cx.play(Step::Pick(stones));
                }
            }
            let path = [pos2(40.0, 120.0), pos2(200.0, 120.0), pos2(360.0, 120.0)];
            if canvas.path_spot(Spot::new("Ramp"), &path, 6.0).clicked() {
                cx.play_all([Step::Pick(2), Step::Carry, Step::Pick(3)]);
            }
        });
        self.sheet = self.sheet
            && !widgets::sheet(ui, area, 300.0, "The tally", |ui| drop(ui.label("Half way")));
    }

    fn refresh(&mut self, _: &Sight<Quarry>, fresh: &[Told<usize>]) {
        self.sheet |= !fresh.is_empty();
    }

    fn shows_sheet(&self) -> bool {
        self.sheet
    }

    fn can_step_back(&self) -> bool {
        self.chisel
    }

    fn step_back(&mut self) {
        self.chisel = false;
    }

    fn icon(painter: &Painter, rect: Rect, name: &str) -> bool {
        (name == "stone")
            .then(|| painter.circle_filled(rect.center(), 8.0, egui::Color32::GRAY))
            .is_some()
    }
}

pub fn parlour() -> Parlour {
    Parlour::empty().game_with_table(ENTRY, QuarryTable::default)
}

/// Ann at the table after these moves, against Bob, who is that bot or a person.
pub fn against(bob: Option<bots::BotKind>, moves: &[&str]) -> Driver {
    let mut record = new_game("quarry", &[None, bob], 0);
    record.moves = moves.iter().map(|&line| line.to_owned()).collect();
    let mut driver = Driver::with(parlour(), json!({}));
    driver.open(&record, None);
    driver
}
