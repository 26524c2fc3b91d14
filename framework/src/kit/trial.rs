//! One game under the conformance kit: the checks on steps, notation, records and undo.

use std::collections::HashSet;

use rand::RngExt;

use super::doubts::Doubts;
use super::secrets::{self, Variety};
use super::{Promise, online};
use crate::bots::{Level, Stop, pick, whole_move};
use crate::matches::{Recorder, read_move};
use crate::{AnyMatch, Game, Match, Progress, Random, Record, Seat, Setup, aim};

pub(super) type Checked = Result<(), (Promise, String)>;

/// Returns a broken promise unless the condition holds.
macro_rules! ensure {
    ($holds:expr, $promise:ident, $($detail:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            return Err((Promise::$promise, format!($($detail)+)));
        }
    };
}
pub(super) use ensure;

const LONGEST_GAME: usize = 50_000;
const LONGEST_MOVE: usize = 1_000;

pub(super) struct Trial<G: Game> {
    pub game: Match<G>,
    seed: u64,
    random: Random,
    taken: Vec<(Seat, G::Step)>,
    variety: Variety,
}

impl<G: Game> Trial<G> {
    pub fn new(setup: Setup<G>, seed: u64, random: Random) -> Self {
        Self {
            game: Match::new(setup, seed),
            seed,
            random,
            taken: Vec::new(),
            variety: Variety::default(),
        }
    }

    /// Plays to the end. `seen` gathers steps from all games, to try where they are not listed.
    pub fn run(
        &mut self,
        with_bot: bool,
        seen: &mut Vec<G::Step>,
        mut doubts: Option<&mut Doubts>,
    ) -> Checked {
        let mut known: HashSet<G::Step> = seen.iter().copied().collect();
        let mut bot = G::bot(Level::Easy);
        // A generator of their own, so that opting in changes none of the games.
        let mut sending = self.random.clone();
        loop {
            self.inspect(seen, &mut known, doubts.as_deref_mut())?;
            online::check_view(self.game.state(), &mut sending)?;
            online::check_any_order(self.game.state(), &mut sending)?;
            let Some(seat) = self.game.to_move(None) else { break };
            let before = self.game.state().clone();
            self.try_earlier_move()?;
            let plan = with_bot.then(|| {
                whole_move(&before, seat, bot.as_mut(), &mut self.random, &Stop::default())
            });
            let plan =
                plan.transpose().map_err(|error| (Promise::OneLegality, error.to_string()))?;
            let mut plan = plan.into_iter().flatten();
            let mut steps = Vec::new();
            loop {
                ensure!(
                    self.taken.len() < LONGEST_GAME,
                    Ends,
                    "It goes on after {LONGEST_GAME} steps"
                );
                let step =
                    plan.next().unwrap_or_else(|| pick(&self.game.steps(), &mut self.random));
                steps.push(step);
                if self.take(seat, step)? == Progress::Moved {
                    break;
                }
                self.inspect(seen, &mut known, doubts.as_deref_mut())?;
            }
            check_notation(&before, seat, &steps)?;
            secrets::check_sealed_move(&before, seat, &steps, &mut sending)?;
            if let Some(doubts) = doubts.as_deref_mut() {
                doubts.check_sealed(&before, seat);
                // Samples need not be like a bot's choices, and close moves show the same cards.
                if !with_bot && self.game.move_count() % 16 == 1 {
                    doubts.check_state(self.game.state());
                }
            }
        }
        check_teams(self.game.state())?;
        self.check_record()?;
        online::check_events(&self.game)?;
        self.variety.check()?;
        secrets::check_other_deals(
            self.game.setup(),
            &self.game.record(),
            &self.taken,
            &mut self.random,
        )
    }

    /// Checks all that can be said of the present state by itself.
    fn inspect(
        &mut self,
        seen: &mut Vec<G::Step>,
        known: &mut HashSet<G::Step>,
        mut doubts: Option<&mut Doubts>,
    ) -> Checked {
        let state = self.game.state();
        state.audit().map_err(|loss| (Promise::Conservation, loss))?;
        ensure!(
            state.players() == self.game.setup().players(),
            Conservation,
            "The player count is not the setup's"
        );
        // Any answer will do, short of a panic.
        let _ = (self.game.stage(None), self.game.standings(), self.game.dummies());
        let mut steps = Vec::new();
        for seat in state.deciding().iter() {
            steps.clear();
            state.steps(seat, &mut steps);
            ensure!(!steps.is_empty(), NoDeadEnd, "Seat {seat} must decide, but has no step");
            seen.extend(steps.iter().filter(|&&step| known.insert(step)));
            let strangers: Vec<G::Step> = (0..48).map(|_| pick(seen, &mut self.random)).collect();
            for &step in steps.iter().chain(&strangers) {
                let (listed, checked) = (
                    steps.iter().filter(|&&listed| listed == step).count(),
                    state.check(seat, step),
                );
                let rule = checked.as_ref().err().and_then(G::rule);
                let checked = checked.map_err(|refusal| refusal.to_string());
                if let (Some(rule), Err(sentence)) = (rule, &checked) {
                    ensure!(sentence.contains(rule), Words, "{sentence:?} does not cite {rule}");
                }
                if let (Some(doubts), Err(sentence)) = (doubts.as_deref_mut(), &checked) {
                    doubts.check_citation::<G>(rule, sentence);
                }
                ensure!(listed <= 1, OneLegality, "{step:?} is listed {listed} times");
                match checked {
                    Ok(()) => {
                        ensure!(listed == 1, OneLegality, "{step:?} is accepted, but not listed");
                    }
                    Err(why) => {
                        ensure!(listed == 0, OneLegality, "{step:?} is listed, but refused: {why}");
                    }
                }
            }
            ensure!(
                steps.len() == 1 || !steps.iter().any(|&step| G::is_confirmation(step)),
                Notation,
                "A confirmation is not the only step"
            );
            for &step in &steps {
                finish_move(state, seat, step, &mut self.random)?;
            }
            let view = state.view(Some(seat));
            let labels: HashSet<String> = steps.iter().map(|&step| G::label(&view, step)).collect();
            ensure!(
                labels.len() == steps.len() && !labels.contains(""),
                Words,
                "The labels of {steps:?} are {labels:?}"
            );
            let ids: HashSet<String> = steps.iter().map(|&step| G::step_id(&view, step)).collect();
            ensure!(
                ids.len() == steps.len() && !ids.contains(""),
                Words,
                "The ids of {steps:?} are {ids:?}"
            );
            ensure!(!G::prompt(&view).is_empty(), Words, "The prompt is empty");
        }
        if state.deciding().is_empty() {
            let accepted = seen.iter().find(|&&step| state.check(Seat::new(0), step).is_ok());
            if let Some(step) = accepted {
                return Err((Promise::OneLegality, format!("{step:?} is accepted after the end")));
            }
        }
        secrets::check_samples(state, &mut self.variety, &mut self.random)
    }

    /// Takes a step, and checks what it tells and whether it can be undone.
    fn take(&mut self, seat: Seat, step: G::Step) -> Result<Progress, (Promise, String)> {
        let before = self.game.state().clone();
        secrets::check_step(&before, seat, step, &mut self.random)?;
        secrets::check_sealed(&before, seat, step, &mut self.random)?;
        let progress =
            self.game.play(step).map_err(|refusal| (Promise::OneLegality, refusal.to_string()))?;
        self.taken.push((seat, step));
        let after = self.game.state().clone();
        if self.game.undo() {
            ensure!(self.game.state() == &before, Undo, "Undoing {step:?} gives another state");
            ensure!(
                self.game.redo() && self.game.state() == &after,
                Undo,
                "Redoing {step:?} gives another state"
            );
        }
        Ok(progress)
    }

    /// An earlier move is mostly illegal now but reaches deep into the reader, as does one mistyped.
    fn try_earlier_move(&mut self) -> Checked {
        let Some(line) = self.game.some_move(&mut self.random) else { return Ok(()) };
        let mut typo: Vec<char> = line.chars().collect();
        let from = self.random.random_range(0..=typo.len());
        let to = pick(&[from, typo.len().min(from + 1), typo.len()], &mut self.random);
        typo.splice(from..to, pick(&["", " ", ",", "0", "999", "é"], &mut self.random).chars());
        self.try_line(&line)?;
        self.try_line(&String::from_iter(typo))
    }

    fn try_line(&mut self, line: &str) -> Checked {
        let (before, moves) = (self.game.state().clone(), self.game.move_count());
        if self.game.play_move(line).is_ok() {
            self.game.take_back_to(moves);
            ensure!(self.game.state() == &before, Undo, "Taking back `{line}` gives another state");
        }
        ensure!(
            self.game.state() == &before && self.game.move_count() == moves,
            RefusalChangesNothing,
            "The state is another after `{line}`"
        );
        Ok(())
    }

    fn check_record(&mut self) -> Checked {
        let mut record = self.game.record();
        // The listed shuffles alone must decide the game.
        record.seed = !self.seed;
        let reopened =
            Record::parse(&record.to_json()).and_then(|record| Match::<G>::open(&record));
        let reopened = reopened.map_err(|error| (Promise::Records, error.to_string()))?;
        ensure!(
            reopened.state() == self.game.state(),
            Records,
            "The record replays to another state"
        );
        ensure!(reopened.record() == record, Records, "The record is written back otherwise");
        for viewer in secrets::viewers(self.game.state()) {
            ensure!(
                reopened.log(viewer, None) == self.game.log(viewer, None),
                Records,
                "The record replays with another log"
            );
            for moves in (0..=record.moves.len()).step_by(7) {
                ensure!(
                    !self.game.describe(viewer, Some(moves)).is_empty(),
                    Words,
                    "A view has no description"
                );
            }
        }
        Ok(())
    }
}

/// At the end, team-mates must have the same score and tie-breaks, so that they share a place.
fn check_teams<G: Game>(state: &G) -> Checked {
    let merit = |seat: Seat| (state.score(seat), state.tie_breaks(seat));
    for seat in Seat::each(state.players()) {
        for mate in Seat::each(seat.index()) {
            ensure!(
                aim::team(state, mate) != aim::team(state, seat) || merit(mate) == merit(seat),
                Aim,
                "Seats {mate} and {seat} are one team, but their scores and tie-breaks are {:?} and {:?}",
                merit(mate),
                merit(seat)
            );
        }
    }
    Ok(())
}

/// Finishes at random the move that goes on with `first`.
fn finish_move<G: Game>(state: &G, seat: Seat, first: G::Step, random: &mut Random) -> Checked {
    let (mut state, mut step, mut steps) = (state.clone(), first, Vec::new());
    let mut recorder = Recorder::scratch();
    for _ in 0..LONGEST_MOVE {
        if state.apply(seat, step, &mut recorder) == Progress::Moved {
            for (pile, _) in &recorder.outcomes {
                ensure!(G::INFO.piles.contains(pile), Records, "Info::piles lacks \"{pile}\"");
            }
            return Ok(());
        }
        ensure!(!recorder.revealed, Undo, "{step:?} reveals something, but does not end its move");
        ensure!(
            !G::is_confirmation(step),
            Notation,
            "The confirmation {step:?} does not end its move"
        );
        ensure!(
            state.deciding().contains(seat),
            NoDeadEnd,
            "After {step:?} the move is neither over nor seat {seat}'s"
        );
        steps.clear();
        state.steps(seat, &mut steps);
        ensure!(
            !steps.is_empty(),
            NoDeadEnd,
            "After {first:?}, and last {step:?}, the move cannot be finished"
        );
        step = pick(&steps, random);
    }
    Err((Promise::NoDeadEnd, format!("After {first:?} the move goes on for {LONGEST_MOVE} steps")))
}

/// The move's line, also in other case and spacing, must read back as a move with the same result.
fn check_notation<G: Game>(before: &G, seat: Seat, steps: &[G::Step]) -> Checked {
    let result = |steps: &[G::Step]| {
        let (mut state, mut recorder) = (before.clone(), Recorder::scratch());
        for &step in steps {
            state.apply(seat, step, &mut recorder);
        }
        state
    };
    let line = before.write_move(steps);
    for text in [line.clone(), format!(" {}\t", line.to_uppercase().replace(' ', "  "))] {
        let read = read_move(before, seat, &text)
            .map_err(|refusal| (Promise::Notation, format!("`{text}` is refused: {refusal}")))?;
        ensure!(
            result(&read) == result(steps),
            Notation,
            "{steps:?} is written `{text}`, which reads as {read:?}"
        );
        ensure!(
            before.write_move(&read) == line,
            Notation,
            "`{line}` is written back as `{}`",
            before.write_move(&read)
        );
    }
    Ok(())
}
