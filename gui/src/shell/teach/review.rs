//! The drawer's page that reviews a game: everyone's prospects, and their costliest moves.

use egui::{Button, Label, RichText, Stroke, Ui};
use parlour_framework::review::{self, Position, Verdict};
use parlour_framework::{AnyMatch, MoveSummary, Seat};

use super::{effects_line, in_words};
use crate::shell::chart::Chart;
use crate::shell::job::Job;
use crate::widgets::{self, Theme, fonts};

/// How many of each player's moves are listed.
const COSTLIEST: usize = 3;

/// Whose moves may be shown. Even a figure for another's move would tell of their hand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scope {
    Everyone,
    Only(Seat),
    Nobody,
}

/// Where the player asks to go.
pub(crate) enum Visit {
    Look { moves: usize, eyes: Option<Seat> },
    TryAgain { moves: usize, seat: Seat },
}

#[derive(Default)]
pub(crate) struct Review {
    study: Option<Study>,
    /// Whether the player has asked to see every hand of an unfinished record.
    unveiled: bool,
}

struct Study {
    scope: Scope,
    moves: Vec<MoveSummary>,
    expected: usize,
    judging: Option<Job<Verdict>>,
    /// In the order of the moves.
    verdicts: Vec<Verdict>,
    /// The move that is on the table, and whether the move played is marked instead of the better.
    shown: Option<(usize, bool)>,
}

impl Review {
    pub fn is_unveiled(&self) -> bool {
        self.unveiled
    }

    pub fn is_running(&self) -> bool {
        self.study.as_ref().is_some_and(|study| study.judging.is_some())
    }

    pub fn poll(&mut self) {
        let Some(study) = &mut self.study else { return };
        while let Some(verdict) = study.judging.as_mut().and_then(Job::poll) {
            let place =
                study.verdicts.partition_point(|earlier| earlier.move_number < verdict.move_number);
            study.verdicts.insert(place, verdict);
        }
        study.judging.take_if(|job| job.has_ended());
    }

    /// Forgets a review of moves that have been taken back, or that this viewer may not see.
    pub fn keep_if_true(&mut self, game: &dyn AnyMatch, scope: Scope) {
        self.study.take_if(|study| study.scope != scope || !game.moves().starts_with(&study.moves));
    }

    /// The move to mark when `viewer` looks at the table after that many moves.
    pub fn marked(&self, moves: usize, viewer: Option<Seat>) -> Option<&str> {
        let study = self.study.as_ref()?;
        let (number, played) = study.shown.filter(|&(number, _)| number == moves + 1)?;
        let verdict = study
            .verdicts
            .iter()
            .find(|verdict| verdict.move_number == number && Some(verdict.seat) == viewer)?;
        Some(if played { &verdict.played } else { &verdict.best })
    }

    /// `foreign` says that the game came from a file, and may be unveiled.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        game: &dyn AnyMatch,
        scope: Scope,
        foreign: bool,
        at: Option<usize>,
    ) -> Option<Visit> {
        if scope != Scope::Everyone {
            ui.weak(match scope {
                Scope::Nobody => "The game is not over, so each player may review only their own moves, in their own turn.",
                _ => "The game is not over, so only your own moves are reviewed.",
            });
            if foreign && ui.button("Show all hands and review everyone").clicked() {
                (self.unveiled, self.study) = (true, None);
                return Some(Visit::Look { moves: game.move_count(), eyes: None });
            }
        }
        self.keep_if_true(game, scope);
        if scope == Scope::Nobody {
            return None;
        }
        let study = self.study.get_or_insert_with(|| Study::begin(ui.ctx(), game, scope));
        if study.progress(ui, game) {
            *study = Study::begin(ui.ctx(), game, scope);
        }
        let names = game.names();
        let mut visit = study.chart(ui, &names, at);
        for seat in Seat::each(names.len())
            .filter(|&seat| scope == Scope::Everyone || scope == Scope::Only(seat))
        {
            visit = study.player(ui, game, seat, &names, at).or(visit);
        }
        ui.add_space(8.0);
        ui.label(RichText::new("These are a bot's estimates. Each move is judged only on what its player could know.").small().weak());
        visit
    }
}

impl Study {
    fn begin(ctx: &egui::Context, game: &dyn AnyMatch, scope: Scope) -> Self {
        let moves = game.moves();
        let (expected, judging) = if let Scope::Only(seat) = scope {
            let own: Vec<Position> = (0..moves.len())
                .filter(|&at| moves[at].seat == seat)
                .filter_map(|at| game.position(at))
                .collect();
            (
                own.len(),
                Job::stream(ctx, move |stop, send| {
                    own.iter()
                        .take_while(|_| !stop.is_requested())
                        .filter_map(|position| position.judge(stop))
                        .for_each(send);
                }),
            )
        } else {
            let all = review::Review::of(game);
            (
                moves.len(),
                Job::stream(ctx, move |stop, send| {
                    drop(all.run(stop, &|verdict| send(verdict.clone())))
                }),
            )
        };
        Self { scope, moves, expected, judging: Some(judging), verdicts: Vec::new(), shown: None }
    }

    /// True if the review is to start again.
    fn progress(&mut self, ui: &mut Ui, game: &dyn AnyMatch) -> bool {
        let done = self.verdicts.len();
        let words =
            format!("{done} of {} judged", parlour_framework::text::count(self.expected, "move"));
        let unfinished = done < self.expected || self.moves.len() < game.move_count();
        let (_, again) = egui::Sides::new().show(
            ui,
            |ui| ui.label(words),
            |ui| {
                if self.judging.is_some() {
                    self.judging.take_if(|_| ui.button("Stop").clicked());
                    return false;
                }
                unfinished && ui.button("Review again").clicked()
            },
        );
        if self.judging.is_some() {
            let bar = egui::ProgressBar::new(done as f32 / self.expected.max(1) as f32)
                .desired_height(6.0);
            ui.add(bar).accessible_name("Progress of the review");
        }
        again
    }

    fn chart(&mut self, ui: &mut Ui, names: &[String], at: Option<usize>) -> Option<Visit> {
        let mut lines = vec![Vec::new(); names.len()];
        for verdict in &self.verdicts {
            lines[verdict.seat].push([verdict.move_number as f64, verdict.prospects]);
        }
        widgets::caption(ui, "Expected lead, move by move");
        let chart = Chart {
            title: "Chart of the prospects",
            lines: &lines,
            names,
            moves: self.moves.len(),
            cursor: at,
        };
        let clicked = chart.show(ui, 150.0)?;
        let nearest =
            self.verdicts.iter().min_by_key(|verdict| verdict.move_number.abs_diff(clicked))?;
        self.shown = Some((nearest.move_number, false));
        Some(Visit::Look { moves: nearest.move_number - 1, eyes: Some(nearest.seat) })
    }

    fn player(
        &mut self,
        ui: &mut Ui,
        game: &dyn AnyMatch,
        seat: Seat,
        names: &[String],
        at: Option<usize>,
    ) -> Option<Visit> {
        let mut own: Vec<&Verdict> =
            self.verdicts.iter().filter(|verdict| verdict.seat == seat).collect();
        let mean = own.iter().map(|verdict| verdict.loss).sum::<f64>() / own.len().max(1) as f64;
        own.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            widgets::seat_badge(ui, seat, names);
            let name = |ui: &mut Ui| {
                ui.add(Label::new(RichText::new(&names[seat]).font(fonts::bold(15.0))).truncate())
            };
            let loss =
                RichText::new(format!("loses {:.1} {} a move", mean.abs(), game.info().unit))
                    .small()
                    .weak();
            egui::Sides::new().shrink_left().show(ui, name, |ui| ui.label(loss));
        });
        let mut visit = None;
        for (place, verdict) in own.into_iter().enumerate() {
            let (number, moves) = (verdict.move_number, verdict.move_number - 1);
            let open = at == Some(moves) && self.shown.is_some_and(|(shown, _)| shown == number);
            if !(open || place < COSTLIEST && verdict.loss > 0.0) {
                continue;
            }
            let cost = RichText::new(format!("−{:.1}", verdict.loss)).font(fonts::bold(14.5));
            let row = Button::new(format!("Move {number}"))
                .right_text(cost)
                .selected(open)
                .min_size(egui::vec2(ui.available_width(), 0.0));
            if ui
                .add(row)
                .accessible_name(format!(
                    "Move {number} by {} lost {:.1}",
                    names[seat], verdict.loss
                ))
                .clicked()
            {
                self.shown = Some((number, false));
                visit = Some(Visit::Look { moves, eyes: Some(seat) });
            }
            if let Some((_, played)) = self.shown.as_mut().filter(|_| open)
                && compare(ui, game, verdict, played)
            {
                visit = Some(Visit::TryAgain { moves, seat });
            }
        }
        visit
    }
}

/// The move played beside the better one, either of which can be marked. True to try again.
fn compare(ui: &mut Ui, game: &dyn AnyMatch, verdict: &Verdict, played: &mut bool) -> bool {
    let theme = Theme::of(ui.ctx());
    let frame = widgets::panel(theme).stroke(Stroke::new(1.0, theme.marked));
    let shown = frame.show(ui, |ui| {
        ui.take_available_width();
        ui.spacing_mut().item_spacing.y = 2.0;
        let better = if verdict.loss > 0.0 { "Mark the better move" } else { "Mark the best move" };
        for (is_played, label, notation, effects) in [
            (true, "Mark the move played", &verdict.played, &verdict.played_effects),
            (false, better, &verdict.best, &verdict.best_effects),
        ] {
            if ui
                .radio_value(played, is_played, RichText::new(label).font(fonts::bold(14.0)))
                .changed()
            {
                ui.ctx().request_repaint();
            }
            ui.label(in_words(game, verdict.move_number - 1, notation));
            ui.label(RichText::new(effects_line(effects)).size(13.0).weak());
            ui.add_space(4.0);
        }
        ui.add(widgets::primary(theme, "Try again from here"))
            .on_hover_text("As a new game. This one is kept.")
            .clicked()
    });
    shown.inner
}
