//! One of my mistakes, set as a puzzle: the same position, and one move to find.

use std::sync::Arc;

use egui::{Button, Label, RichText, Ui};
use parlour_framework::client::AnyClient;
use parlour_framework::language::{decimal, translated};
use parlour_framework::{tr, trc};

use crate::client::Client;
use crate::platform::Job;
use crate::shell::command::{Command, GameCommand};
use crate::shell::notice::strip;
use crate::task::{Judged, Reply};
use crate::verdicts::Mistake;
use crate::widgets::{self, Theme, fonts};

pub(crate) struct Puzzle {
    mistakes: Arc<[Mistake]>,
    index: usize,
    attempt: Attempt,
    shows_answer: bool,
}

enum Attempt {
    Awaited,
    Judging(Job<Reply>),
    Judged(Option<Box<Judged>>),
}

impl Puzzle {
    /// `index` must be one of `mistakes`.
    pub fn new(mistakes: Arc<[Mistake]>, index: usize) -> Self {
        Self { mistakes, index, attempt: Attempt::Awaited, shows_answer: false }
    }

    fn mistake(&self) -> &Judged {
        &self.mistakes[self.index].verdict
    }

    /// Whether the move has been made, after which play stands still.
    pub fn is_attempted(&self, game: &dyn AnyClient) -> bool {
        game.move_count() >= self.mistake().move_number
    }

    pub fn is_judging(&self) -> bool {
        matches!(self.attempt, Attempt::Judging(_))
    }

    /// Has the attempt judged again, in the language that is spoken now.
    pub fn reword(&mut self) {
        self.attempt = Attempt::Awaited;
    }

    pub fn show_answer(&mut self) {
        self.shows_answer = true;
    }

    pub fn marked(&self) -> Option<&str> {
        self.shows_answer.then_some(&self.mistake().best.notation)
    }

    pub fn poll(&mut self, client: &mut Client) {
        let (number, is_attempted) = (self.mistake().move_number, self.is_attempted(client.game()));
        match &mut self.attempt {
            _ if !is_attempted => self.attempt = Attempt::Awaited,
            Attempt::Awaited if let Some(local) = client.local() => {
                self.attempt = Attempt::Judging(local.judge(vec![number]));
            }
            Attempt::Judging(job) => {
                let Some(reply) = job.finish() else { return };
                self.attempt = Attempt::Judged(match reply {
                    Some(Reply::Verdict(verdict)) => Some(verdict),
                    _ => None,
                });
            }
            _ => {}
        }
    }

    /// A heading, and what is said under it.
    fn words(&self, game: &dyn AnyClient) -> (String, String) {
        let (unit, mut mistake) = (translated(game.info().unit), self.mistake().clone());
        if !mistake.is_readable() {
            mistake.stage = tr!("Move {number}", number = mistake.move_number);
            for own in [&mut mistake.played, &mut mistake.best] {
                (own.words, own.effects) = (own.notation.clone(), String::new());
            }
        }
        let Judged { played, best, loss, stage, .. } = &mistake;
        let loss = decimal(*loss, 1);
        match &self.attempt {
            Attempt::Awaited if self.shows_answer => {
                (tr!("The better move: {the_move}", the_move = best.words), best.effects.clone())
            }
            Attempt::Awaited => (
                tr!(
                    "Puzzle {number} of {total}. Find a better move",
                    number = self.index + 1,
                    total = self.mistakes.len()
                ),
                tr!(
                    "Your move here lost {loss} {unit}. {stage}: {the_move}.",
                    loss,
                    unit,
                    stage,
                    the_move = played.words
                ),
            ),
            Attempt::Judging(_) => (tr!("Judging your move…").into(), String::new()),
            Attempt::Judged(None) => (tr!("That move could not be judged").into(), String::new()),
            Attempt::Judged(Some(attempt)) if attempt.is_sound() => (
                tr!("Solved. In the game you lost {loss} {unit} here", loss, unit),
                attempt.why.clone(),
            ),
            Attempt::Judged(Some(attempt)) => (
                tr!("Not yet: that loses {loss} {unit}", loss = decimal(attempt.loss, 1), unit),
                tr!("Try again, or look at the answer.").into(),
            ),
        }
    }

    pub fn show(&self, ui: &mut Ui, game: &dyn AnyClient) -> Option<Command> {
        let (theme, (heading, text)) = (Theme::of(ui.ctx()), self.words(game));
        let practise = |index: usize, shows_answer: bool| Command::Practise {
            mistakes: Arc::clone(&self.mistakes),
            index,
            shows_answer,
        };
        let is_attempted = self.is_attempted(game);
        let answer =
            if is_attempted { practise(self.index, true) } else { GameCommand::ShowAnswer.into() };
        let (way_on, next) = match self.index + 1 < self.mistakes.len() {
            true => (tr!("Next puzzle"), practise(self.index + 1, false)),
            false => (trc!("the puzzles", "Finish"), Command::Results),
        };
        let offers = [
            (Button::new(trc!("a puzzle", "Try again")), is_attempted, practise(self.index, false)),
            (Button::new(tr!("Show the answer")), is_attempted || !self.shows_answer, answer),
            (widgets::primary(theme, way_on), true, next),
        ];
        let words = |ui: &mut Ui| {
            ui.vertical(|ui| {
                ui.set_min_height(44.0);
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.add(Label::new(RichText::new(heading).font(fonts::bold(15.0))).wrap());
                ui.add(Label::new(text).wrap());
            });
        };
        let buttons = |ui: &mut Ui| {
            let mut command = None;
            for (button, is_enabled, own) in offers.into_iter().rev() {
                let is_clicked = widgets::deliberate(&ui.add_enabled(is_enabled, button));
                command = command.or(is_clicked.then_some(own));
            }
            command
        };
        strip(ui, "puzzle", theme.brass, |ui| {
            if ui.available_width() > 700.0 {
                return egui::Sides::new().shrink_left().show(ui, words, buttons).1;
            }
            words(ui);
            egui::Sides::new().show(ui, |_| (), buttons).1
        })
    }
}
