//! Hints before a move and judgement after it, from a game's [`Advisor`](crate::bots::Advisor).
//! Both go only by what the mover could know.

use std::sync::Arc;

use rayon::prelude::*;
use serde::Serialize;

use crate::bots::{Appraisal, Decision, Stop};
use crate::dealer::stream;
use crate::language::{Language, clauses, decimal, sentences, translated};
use crate::matches::{OnMismatch, Recorder, labels, read_move};
use crate::text::capitalised;
use crate::{Aim, AnyMatch, Game, Seat, Seats, Shuffles, tr};

/// A move worth considering.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// The move in record notation.
    pub notation: String,
    /// The move in a player's words.
    pub words: String,
    /// What it is expected to lead to, as in [`Appraisal::worth`].
    pub worth: f32,
    /// What it does, in a few words each. Nothing that it would reveal is among them.
    pub effects: Vec<String>,
}

/// How good one move was. It serialises as an entry of the `review` command's JSON.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Verdict {
    /// The move, counted from 1.
    #[serde(rename = "move")]
    pub move_number: usize,
    /// Who made it.
    #[serde(serialize_with = "seat_number")]
    pub seat: Seat,
    /// What was played, in record notation.
    pub played: String,
    /// The best move found, which is `played` if that lost nothing.
    pub best: String,
    /// How many points worse than `best` it is thought to be. Never negative.
    pub loss: f64,
    /// The [worth](Appraisal::worth) of the move that was played.
    pub prospects: f64,
    /// Why `best` is better, or that it is not, as a sentence or two.
    pub why: String,
    /// The better moves in record notation, or none if nothing was lost: `best`, and after
    /// [`Position::follow_up`] the rest of that turn.
    pub line: Vec<String>,
    /// The played move in a player's words.
    #[serde(skip)]
    pub played_words: String,
    /// The same for `best`.
    #[serde(skip)]
    pub best_words: String,
    /// What the played move did.
    #[serde(skip)]
    pub played_effects: Vec<String>,
    /// What the best move would have done.
    #[serde(skip)]
    pub best_effects: Vec<String>,
}

impl Verdict {
    /// A smaller loss than this, in the game's points, is within what a judge misjudges.
    pub const CLOSE: f64 = 0.5;
}

fn seat_number<S: serde::Serializer>(seat: &Seat, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_u64(seat.index() as u64 + 1)
}

/// The advisor's findings, best first, and among them the move that was played.
type Findings = (Vec<Hint>, Option<Hint>);

/// Asks the advisor, with or without the move that was played.
type Appraise = dyn Fn(bool, &Stop) -> Findings + Send + Sync;

/// The mover's next decision after these moves, if it is in the same turn.
type After = dyn Fn(&[String]) -> Option<Position> + Send + Sync;

/// One decision in a match of any game, ready to be thought about on any thread. The same decision
/// always gets the same answers.
#[derive(Clone)]
pub struct Position {
    move_number: usize,
    seat: Seat,
    /// What a loss is counted in.
    unit: &'static str,
    /// What losing the game costs in that unit, where all play together.
    loss_cost: Option<String>,
    appraise: Arc<Appraise>,
    after: Arc<After>,
}

impl Position {
    pub(crate) fn new<G: Game>(
        state: &G,
        move_number: usize,
        played: Option<Vec<G::Step>>,
        names: Vec<String>,
    ) -> Option<Self> {
        let seat = state.deciding().first()?;
        Some(Self::of_view::<G>(state.view(Some(seat)), seat, move_number, played, names))
    }

    pub(crate) fn of_view<G: Game>(
        view: G::View,
        seat: Seat,
        move_number: usize,
        played: Option<Vec<G::Step>>,
        names: Vec<String>,
    ) -> Self {
        let after = {
            let (view, names) = (view.clone(), names.clone());
            move |moves: &[String]| {
                let view = view_after::<G>(&view, seat, moves)?;
                Some(Self::of_view::<G>(view, seat, move_number + moves.len(), None, names.clone()))
            }
        };
        let appraise = move |judging: bool, stop: &Stop| {
            let mut random = stream(0, move_number as u64);
            let state = G::sample(&view, &mut random);
            let mut steps = Vec::new();
            state.steps(seat, &mut steps);
            let played = played.as_deref().filter(|_| judging);
            let mut found = G::advisor().appraise(
                &Decision::new(&state, seat, &steps, stop),
                played,
                &mut random,
            );
            found.sort_by(|a, b| b.worth.total_cmp(&a.worth));
            let hint = |Appraisal { steps, worth }: &Appraisal<G::Step>| {
                let events = certain_events(&state, seat, steps);
                let words = match G::summary(&view, &events, &names) {
                    phrase if phrase.is_empty() => labels(&state, seat, steps).join(" · "),
                    phrase => capitalised(&phrase),
                };
                let mut effects = G::effects(&view, seat, &events, &names);
                effects.retain(|effect| !effect.is_empty());
                Hint { notation: state.write_move(steps), words, worth: *worth, effects }
            };
            let played = played.map(|steps| state.write_move(steps));
            let played = found.iter().find(|found| Some(state.write_move(&found.steps)) == played);
            (found.iter().take(3).map(hint).collect(), played.map(hint))
        };
        let (appraise, after) = (Arc::new(appraise), Arc::new(after));
        let loss_cost = (G::INFO.aim == Aim::Together).then(|| G::INFO.loss_cost.to_string());
        Self { move_number, seat, unit: G::INFO.unit, loss_cost, appraise, after }
    }

    /// The three best moves, or all if there are fewer, best first. `None` if stopped.
    pub fn hints(&self, stop: &Stop) -> Option<Vec<Hint>> {
        let (hints, _) = (self.appraise)(false, stop);
        (!stop.is_requested()).then_some(hints)
    }

    /// Judges the move that was made here. `None` if stopped, or if none has been made.
    pub fn judge(&self, stop: &Stop) -> Option<Verdict> {
        let (hints, played) = (self.appraise)(true, stop);
        let played = played.filter(|_| !stop.is_requested())?;
        let tenths = |points: f32| (f64::from(points) * 10.0).round() / 10.0;
        let best = hints.into_iter().next().filter(|best| tenths(best.worth - played.worth) > 0.0);
        let best = best.unwrap_or_else(|| played.clone());
        let loss = tenths(best.worth - played.worth);
        Some(Verdict {
            move_number: self.move_number,
            seat: self.seat,
            loss,
            why: self.why(&played, &best, loss),
            line: (loss > 0.0).then(|| best.notation.clone()).into_iter().collect(),
            prospects: tenths(played.worth),
            played: played.notation,
            played_words: played.words,
            played_effects: played.effects,
            best_words: best.words,
            best: best.notation,
            best_effects: best.effects,
        })
    }

    /// The moves that the judge would go on with after `first`, which is in notation, for as long as
    /// the turn lasts and shows nothing new.
    pub fn rest_of_turn(&self, first: &str, stop: &Stop) -> Vec<Hint> {
        let (mut line, mut rest) = (vec![first.to_owned()], Vec::new());
        while line.len() < LONGEST_LINE
            && let Some(next) = (self.after)(&line)
            && let Some(best) = next.hints(stop).and_then(|hints| hints.into_iter().next())
        {
            line.push(best.notation.clone());
            rest.push(best);
        }
        rest
    }

    /// Adds the [rest of the turn](Self::rest_of_turn) to the line of this position's verdict, and
    /// to its reason.
    pub fn follow_up(&self, verdict: &mut Verdict, stop: &Stop) {
        let [best] = &verdict.line[..] else { return };
        let rest = self.rest_of_turn(best, stop);
        if !rest.is_empty() && verdict.loss >= Verdict::CLOSE {
            let moves = sentences(rest.iter().map(|hint| tr!("{words}.", words = hint.words)));
            verdict.why = sentences([&verdict.why, &tr!("After the better move: {moves}", moves)]);
        }
        verdict.line.extend(rest.into_iter().map(|hint| hint.notation));
    }

    fn why(&self, played: &Hint, best: &Hint, loss: f64) -> String {
        if loss <= 0.0 {
            return tr!("No better move was found.").into();
        }
        let words = &best.words;
        if loss < Verdict::CLOSE {
            return tr!("It is too close to call between this move and: {words}.", words);
        }
        let (loss, unit) = (decimal(loss, 1), translated(self.unit));
        let better = match &self.loss_cost {
            Some(cost) => tr!(
                "Better by {loss} {unit}, where losing the game costs {cost}: {words}.",
                loss,
                unit,
                cost,
                words
            ),
            None => tr!("Better by {loss} {unit}: {words}.", loss, unit, words),
        };
        let gained =
            differences(best, played).map(|effects| tr!("Only that move: {effects}.", effects));
        let kept =
            differences(played, best).map(|effects| tr!("Only this one: {effects}.", effects));
        sentences([Some(better), gained, kept].into_iter().flatten())
    }
}

/// The most moves in a [`Verdict::line`].
const LONGEST_LINE: usize = 4;

/// The effects that only `own` has, if there are any.
fn differences(own: &Hint, other: &Hint) -> Option<String> {
    let effects = own.effects.iter().filter(|effect| !other.effects.contains(effect));
    let effects = clauses(effects.map(|effect| effect.trim_end_matches(['.', '。'])));
    (!effects.is_empty()).then_some(effects)
}

/// The seat's view after these moves, if it is still their turn and they have learnt nothing.
fn view_after<G: Game>(view: &G::View, seat: Seat, moves: &[String]) -> Option<G::View> {
    let mut state = G::sample(view, &mut stream(0, 0));
    let mut recorder = Recorder::scratch();
    for line in moves {
        let was_sealed = state.deciding().len() > 1;
        for step in read_move(&state, seat, line).ok()? {
            state.apply(seat, step, &mut recorder);
        }
        if was_sealed || recorder.revealed || state.deciding() != Seats::only(seat) {
            return None;
        }
    }
    Some(state.view(Some(seat)))
}

/// The move's events, up to its confirmation or the point where it reveals something.
fn certain_events<G: Game>(state: &G, seat: Seat, steps: &[G::Step]) -> Vec<G::Event> {
    let tell = |state: &G, seed: u64| {
        let mut state = state.clone();
        let mut recorder = Recorder::new(seed, Shuffles::new(), OnMismatch::Ignore);
        for &step in steps.iter().filter(|&&step| !G::is_confirmation(step)) {
            state.apply(seat, step, &mut recorder);
        }
        let heard =
            recorder.events.into_iter().filter(|(audience, _)| audience.includes(Some(seat)));
        heard.map(|(_, event)| event).collect::<Vec<_>>()
    };
    // What happens alike in many sampled worlds does not rest on a secret.
    let view = state.view(Some(seat));
    let mut certain = tell(state, 0);
    for world in 1..=16 {
        let other = tell(&G::sample(&view, &mut stream(1, world)), world);
        certain.truncate(certain.iter().zip(&other).take_while(|(a, b)| a == b).count());
    }
    certain
}

/// The moves of a match, ready to be judged on any thread.
#[derive(Clone)]
pub struct Review {
    positions: Vec<Position>,
    follows_up: bool,
}

impl Review {
    /// A review of every complete move.
    pub fn of(game: &dyn AnyMatch) -> Self {
        Self::of_moves(game, 1..=game.move_count())
    }

    /// A review of these moves, counted from 1, which are judged roughly in this order.
    pub fn of_moves(game: &dyn AnyMatch, moves: impl IntoIterator<Item = usize>) -> Self {
        let position = |number: usize| game.position(number.checked_sub(1)?);
        let positions = moves.into_iter().filter_map(position).collect();
        Self { positions, follows_up: false }
    }

    /// The same review with each better move [followed up](Position::follow_up), which takes longer.
    pub fn with_lines(self) -> Self {
        Self { follows_up: true, ..self }
    }

    /// Judges the moves on every core, roughly in order, calling `judged` as each verdict comes.
    /// Returns them in order: all of them, unless stopped. Their words are in the caller's language.
    pub fn run(&self, stop: &Stop, judged: &(dyn Fn(&Verdict) + Sync)) -> Vec<Verdict> {
        let wanted = self.positions.iter().take_while(|_| !stop.is_requested()).par_bridge();
        let language = Language::spoken();
        let judge = |position: &Position| {
            let _speaking = language.speak();
            let mut verdict = position.judge(stop)?;
            if self.follows_up {
                position.follow_up(&mut verdict, stop);
            }
            judged(&verdict);
            Some(verdict)
        };
        let mut verdicts: Vec<Verdict> = wanted.filter_map(judge).collect();
        verdicts.sort_by_key(|verdict| verdict.move_number);
        verdicts
    }
}
