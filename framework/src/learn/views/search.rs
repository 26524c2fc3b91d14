//! The bot of weights that read the view: a best-first search of the steps that it can foresee.
//!
//! Where the view hides nothing, that includes the others' steps. Otherwise it ends with the bot's
//! own turn, since a rival in a sampled world would seem to know what the sample only supposes.

use std::sync::Arc;

use super::judge::{Judge, Judged};
use super::self_play::thin_out;
use super::vocabulary::Vocabulary;
use crate::bots::{Bot, BotError, Decision};
use crate::learn::course::Pace;
use crate::learn::weights::Weights;
use crate::{Game, Random, Seat, Silent};

/// How many positions one decision may judge.
const WORK: usize = 3_000;
/// How far a step that has been little searched is favoured, in wins.
const EXPLORATION: f32 = 0.3;
/// The view hides nothing if this many more samples are all the same.
const SAMPLES: usize = 8;

pub(super) struct Searcher {
    pub vocabulary: Arc<Vocabulary>,
    pub weights: Arc<Weights>,
    pub pace: Pace,
}

struct Node<G: Game> {
    step: G::Step,
    /// Its worths are those of the best line below it. Its state is dropped once it is searched.
    judged: Judged<G>,
    /// Who decides after the step, and what they can do.
    below: Option<(Seat, Vec<Node<G>>)>,
    visits: f32,
    /// Whether nothing below it is left to search.
    is_done: bool,
}

pub(super) struct Search<'a> {
    judge: Judge<'a>,
    /// The only seat whose steps are searched, if the view hides something.
    only: Option<Seat>,
    work: usize,
}

impl<'a> Search<'a> {
    /// `world` is a sample of the decision's view.
    pub fn new<G: Game>(
        judge: Judge<'a>,
        decision: &Decision<'_, G>,
        world: &G,
        random: &mut Random,
    ) -> Self {
        let view = decision.view();
        let is_open = !judge.hides() && (0..SAMPLES).all(|_| G::sample(&view, random) == *world);
        Self { judge, only: (!is_open).then_some(decision.seat()), work: 0 }
    }

    /// The steps of the decision, best first.
    pub fn ranked<G: Game>(
        &mut self,
        decision: &Decision<'_, G>,
        world: &G,
        random: &mut Random,
    ) -> Vec<G::Step> {
        let seat = decision.seat();
        self.work = 0;
        let mut nodes = self.branch(world, seat, random);
        self.exhaust(decision, &mut nodes, random);
        nodes.sort_by(|a, b| a.judged.worths[seat].total_cmp(&b.judged.worths[seat]));
        nodes.iter().rev().map(|node| node.step).collect()
    }

    /// What these steps are worth to the seat that decides, after a whole search of their own.
    pub fn worth<G: Game>(
        &mut self,
        decision: &Decision<'_, G>,
        world: &G,
        steps: &[G::Step],
        random: &mut Random,
    ) -> f32 {
        let Some((&last, earlier)) = steps.split_last() else { return 0.0 };
        let (seat, mut state) = (decision.seat(), world.clone());
        for &step in earlier {
            state.apply(seat, step, &mut Silent(random));
        }
        self.work = 0;
        let mut nodes = [self.node(&state, seat, last, random)];
        self.exhaust(decision, &mut nodes, random);
        nodes[0].judged.worths[seat]
    }

    fn exhaust<G: Game>(
        &mut self,
        decision: &Decision<'_, G>,
        nodes: &mut [Node<G>],
        random: &mut Random,
    ) {
        while self.work < WORK
            && !decision.is_interrupted()
            && self.deepen(decision.seat(), nodes, random)
        {}
    }

    fn decider<G: Game>(&self, state: &G) -> Option<Seat> {
        let deciding = state.deciding();
        deciding
            .first()
            .filter(|&seat| deciding.len() == 1 && self.only.is_none_or(|own| own == seat))
    }

    fn branch<G: Game>(&mut self, state: &G, seat: Seat, random: &mut Random) -> Vec<Node<G>> {
        let mut steps = Vec::new();
        state.steps(seat, &mut steps);
        thin_out(&mut steps, random);
        self.work += steps.len().max(1);
        steps.into_iter().map(|step| self.node(state, seat, step, random)).collect()
    }

    fn node<G: Game>(
        &mut self,
        state: &G,
        seat: Seat,
        step: G::Step,
        random: &mut Random,
    ) -> Node<G> {
        let judged = self.judge.judge(state, seat, step, random);
        let is_done = judged.after.as_ref().and_then(|after| self.decider(after)).is_none();
        Node { step, judged, below: None, visits: 1.0, is_done }
    }

    /// Searches one more position below the most promising of `nodes`. False if none is left.
    fn deepen<G: Game>(&mut self, seat: Seat, nodes: &mut [Node<G>], random: &mut Random) -> bool {
        let visits: f32 = nodes.iter().map(|node| node.visits).sum();
        let promise = |node: &Node<G>| {
            node.judged.worths[seat] + EXPLORATION * (visits.sqrt().sqrt() / node.visits).sqrt()
        };
        let open = nodes.iter_mut().filter(|node| !node.is_done);
        let Some(node) = open.max_by(|a, b| promise(a).total_cmp(&promise(b))) else {
            return false;
        };
        node.visits += 1.0;
        if let Some((next, below)) = &mut node.below {
            self.deepen(*next, below, random);
        } else if let Some(state) = node.judged.after.take() {
            node.below = self.decider(&state).map(|next| (next, self.branch(&state, next, random)));
        }
        node.is_done = true;
        if let Some((next, below)) = &node.below
            && let Some(best) = best(*next, below)
        {
            node.judged.worths = best.judged.worths;
            node.is_done = below.iter().all(|node| node.is_done);
        }
        true
    }
}

fn best<G: Game>(seat: Seat, nodes: &[Node<G>]) -> Option<&Node<G>> {
    nodes.iter().max_by(|a, b| a.judged.worths[seat].total_cmp(&b.judged.worths[seat]))
}

impl<G: Game> Bot<G> for Searcher {
    fn plan(
        &mut self,
        decision: &Decision<'_, G>,
        random: &mut Random,
        plan: &mut Vec<G::Step>,
    ) -> Result<(), BotError> {
        if let [only] = decision.steps() {
            plan.push(*only);
            return Ok(());
        }
        let (seat, view) = (decision.seat(), decision.view());
        let world = G::sample(&view, random);
        let judge = Judge::new(&self.vocabulary, &self.weights);
        if self.pace == Pace::Full {
            let mut search = Search::new(judge, decision, &world, random);
            plan.extend(search.ranked(decision, &world, random).first());
        } else {
            let nodes = Search { judge, only: Some(seat), work: 0 }.branch(&world, seat, random);
            plan.extend(best(seat, &nodes).map(|node| node.step));
        }
        Ok(())
    }
}
