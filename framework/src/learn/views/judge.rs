//! What a step is worth to each seat, by the network.

use std::fmt::Display;

use super::WIDE;
use super::inputs::{Inputs, Key};
use super::vocabulary::Vocabulary;
use crate::learn::network::{Evaluator, Position, vectorised};
use crate::learn::weights::Weights;
use crate::{Audience, Dealer, Game, Random, Seat, Silent, aim};

/// By seat: 1 for a win, and a half for each usual size of lead in its points.
pub(super) type Worths = [f32; Seat::MAX];

/// Scores run larger than leads, so the network counts them in this many wins.
const SCORE_UNIT: f32 = 2.5;

/// Each seat's lead in points by the scores so far, less the cost of a game that is lost.
pub(super) fn leads<G: Game>(state: &G) -> [f32; Seat::MAX] {
    let cost = if aim::is_lost(state) { G::INFO.loss_cost as f32 } else { 0.0 };
    aim::leads(state, &scores(state)).map(|lead| lead - cost)
}

/// The scores so far, signed so that more is better.
fn scores<G: Game>(state: &G) -> [f32; Seat::MAX] {
    let mut points = [0.0; Seat::MAX];
    for seat in Seat::each(state.players()) {
        points[seat] = aim::signed::<G>(state.running_score(seat)) as f32;
    }
    points
}

/// A dealer that notes whether a step shows anything new.
struct Watchful<'a> {
    random: &'a mut Random,
    has_shown: bool,
}

impl<E> Dealer<E> for Watchful<'_> {
    fn shuffle<T: Copy + Display>(&mut self, pile: &'static str, cards: &mut [T]) {
        self.has_shown = true;
        Dealer::<E>::shuffle(&mut Silent(self.random), pile, cards);
    }

    fn roll(&mut self, name: &'static str, sides: u8, dice: &mut [u8]) {
        self.has_shown = true;
        Dealer::<E>::roll(&mut Silent(self.random), name, sides, dice);
    }

    #[inline]
    fn tell(&mut self, _audience: Audience, _event: E) {}

    fn reveal(&mut self) {
        self.has_shown = true;
    }
}

/// A step's worth, and the state after it if that can be foreseen.
pub(super) struct Judged<G> {
    pub worths: Worths,
    pub after: Option<G>,
}

pub(super) struct Judge<'a> {
    vocabulary: &'a Vocabulary,
    evaluator: Evaluator<'a, WIDE>,
    inputs: Inputs,
    flags: Vec<u64>,
    numbers: Vec<i16>,
    /// The part of the last position's worths that its scores gave. The network gives the rest.
    pub banked: Worths,
}

impl<'a> Judge<'a> {
    pub fn new(vocabulary: &'a Vocabulary, weights: &'a Weights) -> Self {
        Self {
            vocabulary,
            evaluator: Evaluator::new(weights),
            inputs: vocabulary.survey.inputs(),
            flags: vec![0; vocabulary.flags().div_ceil(64)],
            numbers: vec![0; vocabulary.numbers()],
            banked: [0.0; Seat::MAX],
        }
    }

    /// Whether it has learned only the viewer's worth.
    pub fn hides(&self) -> bool {
        self.vocabulary.survey.hides
    }

    /// The inputs of the step that was judged last.
    pub fn position(&self) -> Position<'_> {
        Position { network: 0, head: 0, flags: &self.flags, numbers: &self.numbers }
    }

    /// Among several rivals, what a step does to their mean is slight and hard to foresee, and
    /// learning it drowns the rest. They then count only through who wins.
    fn is_by_own_score<G: Game>(&self, state: &G) -> bool {
        let sides = Seat::each(state.players()).filter(|&seat| aim::speaks_for_team(state, seat));
        self.vocabulary.survey.by_own_score && sides.count() > 2
    }

    /// The worth of 1 in the network's outputs.
    pub fn unit<G: Game>(&self, state: &G) -> f32 {
        if self.is_by_own_score(state) { SCORE_UNIT } else { 1.0 }
    }

    /// The worths by the scores so far, which at the end are the result.
    pub fn standing<G: Game>(&self, state: &G) -> Worths {
        let scale = 0.5 / self.vocabulary.survey.spread;
        let points = if self.is_by_own_score(state) { scores(state) } else { leads(state) };
        let mut worths = points.map(|points| scale * points);
        let level = 1.0 / state.players() as f32;
        if state.deciding().is_empty() {
            for (seat, place) in Seat::each(state.players()).zip(aim::places(state)) {
                worths[seat] += f32::from(place == 1) - level;
            }
        }
        worths
    }

    /// Judges the view after the step. If the step shows something new, such as a drawn card, it
    /// judges the view before it and the step's name, and so learns what such a step tends to bring.
    pub fn judge<G: Game>(
        &mut self,
        world: &G,
        seat: Seat,
        step: G::Step,
        random: &mut Random,
    ) -> Judged<G> {
        let (mut after, mut dealer) = (world.clone(), Watchful { random, has_shown: false });
        after.apply(seat, step, &mut dealer);
        let after = Some(after).filter(|_| !dealer.has_shown);
        let seen = after.as_ref().unwrap_or(world);
        self.inputs.read(seen, seat);
        let own = Key(1).with(seat.index() as u32).with(world.players() as u32);
        self.inputs.flags.push(own);
        if after.is_none() {
            self.inputs.flags.extend([Key(2), Key(2).with_word(&format!("{step:?}"))]);
        }
        self.banked = self.standing(seen);
        let unit = self.unit(world);
        self.vocabulary.encode(
            &self.inputs,
            self.banked[seat] / unit,
            &mut self.flags,
            &mut self.numbers,
        );
        let mut worths = self.banked;
        if !seen.deciding().is_empty() {
            let outputs = self.outputs(world.players());
            for places in 0..world.players() {
                worths[seat.left(places, world.players())] += unit * outputs[places];
            }
        }
        Judged { worths, after }
    }

    /// One for each seat, from the viewer's to the left.
    fn outputs(&mut self, players: usize) -> Worths {
        let mut outputs = [0.0; Seat::MAX];
        let position = Position { network: 0, head: 0, flags: &self.flags, numbers: &self.numbers };
        vectorised(
            #[inline(always)]
            || self.evaluator.evaluate(position, &mut outputs[..players]),
        );
        outputs
    }
}
