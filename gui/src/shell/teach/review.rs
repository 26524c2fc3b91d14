//! The drawer's page that reviews a game: everyone's prospects, and their costliest moves.

use std::collections::BTreeSet;
use std::rc::Rc;

use egui::{Button, Label, RichText, Stroke, Ui};
use parlour_framework::client::AnyClient;
use parlour_framework::language::{decimal, translated};
use parlour_framework::{Aim, Seat, tr, trc, trn};

use crate::client::{Client, LocalGame, Scope};
use crate::platform::Job;
use crate::shell::chart::Chart;
use crate::shell::command::{Branch, GameCommand};
use crate::task::{Judged, Reply};
use crate::verdicts::Verdicts;
use crate::widgets::{self, Theme, fonts};

/// How many of each player's moves are listed.
const COSTLIEST: usize = 3;

#[derive(Default)]
pub(crate) struct Review {
    study: Option<Study>,
}

struct Study {
    scope: Scope,
    /// How many moves had been made when it began.
    moves: usize,
    /// The numbers of the moves that the viewer may see judged.
    wanted: BTreeSet<usize>,
    judging: Option<Job<Reply>>,
    kept: Verdicts,
    /// The move whose verdict has the move played marked, instead of the better.
    marks_played: Option<usize>,
}

impl Review {
    pub fn is_running(&self) -> bool {
        self.study.as_ref().is_some_and(|study| study.judging.is_some())
    }

    pub fn poll(&mut self, client: &Client) {
        let Some(study) = &mut self.study else { return };
        let mut has_news = false;
        while let Some(Reply::Verdict(verdict)) = study.judging.as_mut().and_then(Job::poll) {
            study.kept.add(*verdict);
            has_news = true;
        }
        if has_news {
            study.kept.keep(client.platform().storage.as_ref());
        }
        study.judging.take_if(|job| job.has_ended());
    }

    /// Forgets a review of moves that have been taken back, or that this viewer may not see.
    pub fn forget_if_stale(&mut self, client: &Client) {
        let scope = client.local_state().map(LocalGame::scope);
        self.study.take_if(|study| {
            Some(study.scope) != scope || client.game().move_count() < study.moves
        });
    }

    /// The move to mark when `viewer` looks at the table after that many moves.
    pub fn marked(&self, moves: usize, viewer: Option<Seat>) -> Option<&str> {
        let study = self.study.as_ref()?;
        let is_own = |verdict: &&Judged| viewer.map(Seat::index) == Some(verdict.seat);
        let verdict = study.verdict(moves + 1).filter(is_own)?;
        let played = study.marks_played == Some(moves + 1);
        Some(if played { &verdict.played.notation } else { &verdict.best.notation })
    }

    pub fn show(&mut self, ui: &mut Ui, client: &mut Client) -> Option<GameCommand> {
        let local = client.local_state()?;
        let (scope, can_unveil) = (local.scope(), local.can_unveil());
        if scope != Scope::Everyone {
            ui.weak(match scope {
                Scope::Nobody => tr!("The game is not over, so each player may review only their own moves, in their own turn."),
                _ => tr!("The game is not over, so only your own moves are reviewed."),
            });
            if can_unveil && ui.button(tr!("Show all hands and review everyone")).clicked() {
                return Some(GameCommand::Unveil);
            }
        }
        self.forget_if_stale(client);
        if self.study.is_none() {
            self.study = Study::begin(client, scope);
        }
        let (study, game) = (self.study.as_mut()?, client.game());
        if study.progress(ui, game.move_count()) {
            self.study = None;
            ui.ctx().request_repaint();
            return None;
        }
        let names = game.names();
        let mut command = study.chart(ui, game);
        command = study.shown(ui, game).or(command);
        // Stepping through the moves, each is seen as its player saw it.
        if let Some(moves) = game.at().filter(|_| scope == Scope::Everyone && command.is_none()) {
            let mover = game.shown_to_move().filter(|&seat| game.viewer() != Some(seat));
            command = mover.map(|seat| GameCommand::LookAt { moves, eyes: Some(seat) });
        }
        for seat in Seat::each(names.len())
            .filter(|&seat| scope == Scope::Everyone || scope == Scope::Only(seat))
        {
            command = study.player(ui, game, seat).or(command);
        }
        ui.add_space(8.0);
        ui.label(RichText::new(tr!("These are a bot's estimates. Each move is judged only on what its player could know.")).small().weak());
        command
    }
}

impl Study {
    fn begin(client: &mut Client, scope: Scope) -> Option<Self> {
        let moves = client.game().move_count();
        let storage = Rc::clone(&client.platform().storage);
        let local = client.local().filter(|_| scope != Scope::Nobody)?;
        let (kept, wanted) = (Verdicts::of(&local.record(), storage.as_ref()), local.reviewable());
        let is_due = |&at: &usize| !kept.on(at).is_some_and(Judged::is_readable);
        let due: Vec<usize> = wanted.iter().copied().filter(is_due).collect();
        let judging = (!due.is_empty()).then(|| local.judge(due));
        let wanted = wanted.into_iter().collect();
        Some(Self { scope, moves, wanted, judging, kept, marks_played: None })
    }

    fn verdict(&self, move_number: usize) -> Option<&Judged> {
        let verdict = self.kept.on(move_number).filter(|verdict| verdict.is_readable());
        verdict.filter(|_| self.wanted.contains(&move_number))
    }

    /// In the order of the moves.
    fn verdicts(&self) -> impl Iterator<Item = &Judged> {
        self.wanted.iter().filter_map(|&number| self.verdict(number))
    }

    /// True if the review is to start again.
    fn progress(&mut self, ui: &mut Ui, moves: usize) -> bool {
        let (done, expected) = (self.verdicts().count(), self.wanted.len());
        let words =
            trn!("{done} of {n} move judged", "{done} of {n} moves judged", n = expected, done);
        let unfinished = done < expected || self.moves < moves;
        let (_, again) = egui::Sides::new().show(
            ui,
            |ui| ui.label(words),
            |ui| {
                if self.judging.is_some() {
                    self.judging.take_if(|_| ui.button(trc!("a review", "Stop")).clicked());
                    return false;
                }
                unfinished && ui.button(tr!("Review again")).clicked()
            },
        );
        if self.judging.is_some() {
            let bar =
                egui::ProgressBar::new(done as f32 / expected.max(1) as f32).desired_height(6.0);
            ui.add(bar).accessible_name(tr!("Progress of the review"));
        }
        again
    }

    fn chart(&self, ui: &mut Ui, game: &dyn AnyClient) -> Option<GameCommand> {
        let (names, at) = (game.names(), game.at());
        let mut lines = vec![Vec::new(); names.len()];
        for verdict in self.verdicts().filter(|verdict| verdict.seat < names.len()) {
            lines[verdict.seat].push([verdict.move_number as f64, verdict.prospects]);
        }
        let caption = match game.info().aim {
            Aim::Together => tr!("Expected result, move by move"),
            _ => tr!("Expected lead, move by move"),
        };
        widgets::caption(ui, caption);
        let chart = Chart {
            title: tr!("Chart of the prospects"),
            lines: &lines,
            names,
            moves: self.moves,
            cursor: at,
        };
        let clicked = chart.show(ui, 110.0)?;
        let nearest = self.wanted.iter().min_by_key(|number| number.abs_diff(clicked))?;
        Some(GameCommand::LookAt { moves: nearest - 1, eyes: None })
    }

    /// The verdict on the move that comes next on the table.
    fn shown(&mut self, ui: &mut Ui, game: &dyn AnyClient) -> Option<GameCommand> {
        let Some((moves, seat)) = game.at().zip(game.shown_to_move()) else {
            let first =
                self.wanted.first().filter(|_| ui.button(tr!("Step through the moves")).clicked());
            return first.map(|number| GameCommand::LookAt { moves: number - 1, eyes: None });
        };
        let mut played = self.marks_played == Some(moves + 1);
        let verdict = self.verdict(moves + 1)?;
        let tries_again = compare(ui, verdict, &game.names()[seat], &mut played);
        self.marks_played = played.then_some(moves + 1);
        tries_again.then_some(GameCommand::Branch(Branch {
            moves,
            seat: Some(seat),
            agreed: false,
        }))
    }

    fn player(&self, ui: &mut Ui, game: &dyn AnyClient, seat: Seat) -> Option<GameCommand> {
        let (names, at) = (game.names(), game.at());
        let mut own: Vec<&Judged> =
            self.verdicts().filter(|verdict| verdict.seat == seat.index()).collect();
        let mean = own.iter().map(|verdict| verdict.loss).sum::<f64>() / own.len().max(1) as f64;
        if own.is_empty() {
            return None;
        }
        own.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            widgets::seat_badge(ui, seat, names);
            let name = |ui: &mut Ui| {
                ui.add(Label::new(RichText::new(&names[seat]).font(fonts::bold(15.0))).truncate())
            };
            let (loss, unit) = (decimal(mean.abs(), 1), translated(game.info().unit));
            let loss = RichText::new(tr!("loses {loss} {unit} a move", loss, unit)).small().weak();
            egui::Sides::new().shrink_left().show(ui, name, |ui| ui.label(loss));
        });
        let mut command = None;
        for verdict in own.into_iter().take(COSTLIEST).filter(|verdict| !verdict.is_sound()) {
            let (number, moves) = (verdict.move_number, verdict.move_number - 1);
            let loss = decimal(verdict.loss, 1);
            let cost = RichText::new(format!("−{loss}")).font(fonts::bold(14.5));
            let words = RichText::new(tr!(
                "{stage}: {the_move}",
                stage = verdict.stage,
                the_move = verdict.played.words
            ));
            let row =
                Button::new(words.size(13.0)).wrap().right_text(cost).selected(at == Some(moves));
            let row = row.min_size(egui::vec2(ui.available_width(), 0.0));
            if ui
                .add(row)
                .accessible_name(tr!(
                    "Move {number} by {name} lost {loss}",
                    number,
                    name = names[seat],
                    loss
                ))
                .clicked()
            {
                command = Some(GameCommand::LookAt { moves, eyes: Some(seat) });
            }
        }
        command
    }
}

/// The move played beside the better one, either of which can be marked. True to try again.
fn compare(ui: &mut Ui, verdict: &Judged, name: &str, played: &mut bool) -> bool {
    let theme = Theme::of(ui.ctx());
    let frame = widgets::panel(theme).stroke(Stroke::new(1.0, theme.marked));
    let shown = frame.show(ui, |ui| {
        ui.take_available_width();
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.label(
            RichText::new(tr!("{stage}. {name}:", stage = verdict.stage, name)).small().weak(),
        );
        ui.label(RichText::new(&verdict.played.words).font(fonts::bold(14.5)));
        let colour = if verdict.is_sound() { theme.good } else { theme.ink };
        ui.label(RichText::new(&verdict.why).size(13.5).color(colour));
        ui.add_space(4.0);
        if verdict.loss > 0.0 {
            for (is_played, label) in
                [(true, tr!("Mark the move played")), (false, tr!("Mark the better move"))]
            {
                if ui.radio_value(played, is_played, label).changed() {
                    ui.ctx().request_repaint();
                }
            }
        }
        let again = ui.add(widgets::primary(theme, tr!("Try again from here")));
        widgets::deliberate(&again.on_hover_text(tr!("As a new game. This one is kept.")))
    });
    shown.inner
}
