//! The join between the shell, which knows no game's types, and a table, which does.

use std::any::Any;

use egui::Ui;
use parlour_framework::{AnyMatch, Game, LogLine, Match, Player, Progress, Seat, Sight};

use crate::widgets::{Signals, Theme};
use crate::{Context, Table};

/// Which game is looked at, when, and by whom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Moment {
    pub revision: u64,
    pub viewer: Option<Seat>,
    /// After that many moves, or `None` for now.
    pub at: Option<usize>,
}

/// What the shell and any table show of a moment. It is worked out once, not every frame.
#[derive(Default)]
pub(crate) struct Seen {
    pub moment: Moment,
    pub names: Vec<String>,
    pub players: Vec<Player>,
    pub to_move: Option<Seat>,
    pub stage: String,
    pub log: Vec<LogLine>,
}

impl Seen {
    pub fn new(game: &dyn AnyMatch, moment: Moment) -> Self {
        Self {
            moment,
            names: game.names(),
            players: game.players(),
            to_move: game.to_move(moment.at),
            stage: game.stage(moment.at),
            log: game.log(moment.viewer, moment.at),
        }
    }
}

/// A table of any game.
pub(crate) trait Host {
    /// Turns to a new moment.
    fn refresh(&mut self, game: &dyn AnyMatch, moment: Moment);
    /// Marks a move that could be made at this moment, given in notation, or nothing.
    fn mark(&mut self, game: &dyn AnyMatch, moment: Moment, notation: Option<&str>);
    /// Draws the table. True if it asks to step back.
    fn show(&mut self, ui: &mut Ui, seen: &Seen, live: bool) -> bool;
    /// Takes the steps that the table has just asked for, and says how many there were.
    fn play(&mut self, ctx: &egui::Context, game: &mut dyn AnyMatch) -> usize;

    fn shows_sheet(&self) -> bool {
        false
    }

    fn can_step_back(&self) -> bool {
        false
    }

    fn step_back(&mut self) {}

    fn shortcuts(&self) -> &'static [(&'static str, &'static str)] {
        &[]
    }
}

/// The host of a game's own table.
pub(crate) struct Typed<G: Game, T> {
    table: T,
    sight: Option<Sight<G>>,
    /// How many moves had been made when the table last saw the present.
    moves: usize,
    marked: Vec<G::Step>,
    asked: Vec<G::Step>,
}

impl<G: Game, T: Table<G>> Typed<G, T> {
    pub fn new(table: T) -> Self {
        Self { table, sight: None, moves: usize::MAX, marked: Vec::new(), asked: Vec::new() }
    }

    /// The only way on in a move, if the player need not be asked for it.
    fn unasked(&self, game: &Match<G>) -> Option<G::Step> {
        let [only] = game.steps()[..] else { return None };
        let harmless = || {
            let mut trial = game.clone();
            trial.play(only).is_ok() && trial.can_undo()
        };
        (!G::is_confirmation(only) && self.table.takes_unasked(only) && harmless()).then_some(only)
    }
}

fn typed<G: Game>(game: &dyn AnyMatch) -> Option<&Match<G>> {
    (game as &dyn Any).downcast_ref()
}

impl<G: Game, T: Table<G>> Host for Typed<G, T> {
    fn refresh(&mut self, game: &dyn AnyMatch, moment: Moment) {
        let Some(game) = typed::<G>(game) else { return };
        let sight = game.sight(moment.viewer, moment.at);
        let end = sight.events.partition_point(|told| told.move_number <= sight.moves);
        let start = sight.events[..end].partition_point(|told| told.move_number <= self.moves);
        self.table
            .refresh(&sight, if moment.at.is_none() { &sight.events[start..end] } else { &[] });
        self.moves = game.move_count();
        self.sight = Some(sight);
    }

    fn mark(&mut self, game: &dyn AnyMatch, moment: Moment, notation: Option<&str>) {
        let steps = typed::<G>(game).zip(notation).and_then(|(game, notation)| {
            game.sight(moment.viewer, moment.at.or(Some(game.move_count())))
                .read_move(notation)
                .ok()
        });
        self.marked = steps.unwrap_or_default();
    }

    fn show(&mut self, ui: &mut Ui, seen: &Seen, live: bool) -> bool {
        let Some(sight) = &self.sight else { return false };
        let mut cx = Context {
            live,
            theme: Theme::of(ui.ctx()),
            viewer: sight.viewer,
            names: &seen.names,
            players: &seen.players,
            log: &seen.log,
            marked: &self.marked,
            egui: ui.ctx().clone(),
            asked: Vec::new(),
            steps_back: false,
        };
        self.table.show(ui, sight, &mut cx);
        self.asked = if live { cx.asked } else { Vec::new() };
        cx.steps_back
    }

    fn play(&mut self, ctx: &egui::Context, game: &mut dyn AnyMatch) -> usize {
        let asked = std::mem::take(&mut self.asked);
        let game = (game as &mut dyn Any).downcast_mut::<Match<G>>();
        let Some(game) = game.filter(|_| !asked.is_empty()) else { return 0 };
        let (mut trial, mut progress, mut taken) = (game.clone(), Progress::Moved, 0);
        // A table may never step for the next player.
        for step in asked {
            if trial.to_move(None) != game.to_move(None) {
                break;
            }
            match trial.play(step) {
                Ok(made) => (progress, taken) = (made, taken + 1),
                Err(refusal) => {
                    Signals::with(ctx, |signals| signals.refusal = Some(refusal.to_string()));
                    return 0;
                }
            }
        }
        while progress == Progress::Midway
            && let Some(Ok(made)) = self.unasked(&trial).map(|step| trial.play(step))
        {
            (progress, taken) = (made, taken + 1);
        }
        *game = trial;
        taken
    }

    fn shows_sheet(&self) -> bool {
        self.table.shows_sheet()
    }

    fn can_step_back(&self) -> bool {
        self.table.can_step_back()
    }

    fn step_back(&mut self) {
        self.table.step_back();
    }

    fn shortcuts(&self) -> &'static [(&'static str, &'static str)] {
        self.table.shortcuts()
    }
}
