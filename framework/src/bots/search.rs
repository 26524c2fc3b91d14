//! Information-set Monte Carlo tree search, using only the [`Game`] trait.
//!
//! Each iteration samples a world from the view and walks one tree shared by all worlds, choosing
//! among the steps that are legal in that world. A rollout then says what the leaf is worth.
//!
//! Another seat's sealed choice is not in the tree, where it would learn to answer the searcher's.
//! The guide makes it, as in a rollout.

use rand::{RngExt, SeedableRng};

use super::{Advisor, Appraisal, Bot, BotError, Decision, Level, pick};
use crate::game::list_steps;
use crate::{Game, Progress, Random, Seat, Seats, Silent, aim};

/// What a game may tell a [`Search`] about itself. Each method has a default that knows nothing.
pub trait Guide<G: Game>: Send {
    /// The score that `seat` can expect from a state where a rollout stopped before the game's end.
    fn evaluate(&self, state: &G, seat: Seat) -> f32 {
        state.score(seat) as f32
    }

    /// The step that `seat` takes in a rollout or a sealed choice, out of the legal `steps`.
    fn rollout_step(
        &self,
        _state: &G,
        _seat: Seat,
        steps: &[G::Step],
        random: &mut Random,
    ) -> G::Step {
        pick(steps, random)
    }

    /// Whether a rollout stops at `state`, `depth` steps after it began. `root` is the world that
    /// the search set out from.
    fn stops(&self, _root: &G, _state: &G, depth: usize) -> bool {
        depth >= 200
    }
}

/// The [`Guide`] that knows nothing of the game: random rollouts, judged by the score.
#[derive(Clone, Copy, Debug, Default)]
pub struct Unguided;

impl<G: Game> Guide<G> for Unguided {}

/// A [`Bot`] and [`Advisor`] for any game.
#[derive(Clone, Debug)]
pub struct Search<T = Unguided> {
    work: usize,
    guide: T,
}

impl Search {
    /// A search with that level's usual amount of work.
    pub fn at(level: Level) -> Self {
        Self::new(match level {
            Level::Easy => 4_000,
            Level::Medium => 150_000,
            Level::Hard => 1_000_000,
        })
    }

    /// A search that applies about `work` steps for each decision.
    pub fn new(work: usize) -> Self {
        Self { work, guide: Unguided }
    }

    /// The same search with a game's own evaluation or rollouts.
    pub fn guided<T>(self, guide: T) -> Search<T> {
        Search { work: self.work, guide }
    }
}

/// How far a rarely tried step is favoured, in spreads of the outcomes.
const EXPLORATION: f32 = 1.5;
/// What winning adds to an outcome, in the same unit.
const WIN: f32 = 1.0;
/// The work charged for sampling a world.
const SAMPLING: usize = 10;
/// Fewer visits than this do not settle a step.
const SETTLED: f32 = 8.0;
/// Listing this many steps is charged as one step's work. Of more, only some are tried.
const WIDE: usize = 64;
/// A decision that is wider than that tries one step for each so many visits.
const VISITS_A_STEP: usize = 16;
/// How many steps of others' sealed choices one walk down the tree may pass.
const LONGEST_WAIT: usize = 200;

struct Node<S> {
    seat: Seat,
    step: Option<S>,
    /// Where in the list of steps it was last found, which saves searching a long one.
    place: usize,
    children: Vec<usize>,
    visits: f32,
    /// How often the step was legal when its parent was visited.
    offers: f32,
    leads: f32,
    wins: f32,
}

impl<S> Node<S> {
    fn new(seat: Seat, step: Option<S>) -> Self {
        Self {
            seat,
            step,
            place: 0,
            children: Vec::new(),
            visits: 0.0,
            offers: 0.0,
            leads: 0.0,
            wins: 0.0,
        }
    }

    fn utility(&self, spread: f32) -> f32 {
        (self.leads / spread + WIN * self.wins) / self.visits
    }
}

struct Tree<S> {
    nodes: Vec<Node<S>>,
    /// The sum of the squares of the root's leads.
    squares: f32,
}

impl<S: Copy + Eq> Tree<S> {
    /// The standard deviation of the outcomes, which makes the search blind to a game's scale.
    fn spread(&self) -> f32 {
        let (count, sum) = (self.nodes[0].visits.max(1.0), self.nodes[0].leads);
        (self.squares / count - (sum / count) * (sum / count)).max(0.01).sqrt()
    }

    /// The child to visit, and whether it is new. Leaves the untried steps in `steps`.
    fn select(
        &mut self,
        parent: usize,
        seat: Seat,
        steps: &mut Vec<S>,
        random: &mut Random,
    ) -> (usize, bool) {
        let (spread, offered) = (self.spread(), steps.len());
        let mut best = (parent, f32::MIN);
        for at in 0..self.nodes[parent].children.len() {
            let child = self.nodes[parent].children[at];
            let node = &mut self.nodes[child];
            let legal = if steps.get(node.place) == node.step.as_ref() {
                Some(node.place)
            } else {
                steps.iter().position(|&step| node.step == Some(step))
            };
            if let Some(legal) = legal.filter(|_| node.seat == seat) {
                node.place = legal;
                steps.swap_remove(legal);
                node.offers += 1.0;
                // Square roots, unlike logarithms, are the same on every machine.
                let bound = node.utility(spread)
                    + EXPLORATION * (node.offers.sqrt().sqrt() / node.visits).sqrt();
                if bound > best.1 {
                    best = (child, bound);
                }
            }
        }
        let tried = offered - steps.len();
        let most = WIDE.max(self.nodes[parent].visits as usize / VISITS_A_STEP);
        if steps.is_empty() || tried >= most {
            return (best.0, false);
        }
        // A step unlike the rest, such as a pass among bids, is mostly listed first or last. Removing
        // the first has put the last in its place.
        let step = if offered > WIDE && tried < 2 { steps[0] } else { pick(steps, random) };
        let child = self.nodes.len();
        self.nodes.push(Node::new(seat, Some(step)));
        self.nodes[parent].children.push(child);
        (child, true)
    }

    /// The node's children, most visited first.
    fn favourites(&self, parent: usize) -> Vec<usize> {
        let merit =
            |child: usize| (self.nodes[child].visits, self.nodes[child].utility(self.spread()));
        let mut children = self.nodes[parent].children.clone();
        children.sort_by(|&a, &b| {
            merit(b).0.total_cmp(&merit(a).0).then(merit(b).1.total_cmp(&merit(a).1))
        });
        children
    }

    /// The node's step, then its seat's favourite steps for as long as they are settled.
    fn line(&self, node: usize) -> Vec<S> {
        let seat = self.nodes[node].seat;
        let settled =
            |&child: &usize| self.nodes[child].seat == seat && self.nodes[child].visits >= SETTLED;
        let nodes = std::iter::successors(Some(node), |&node| {
            self.favourites(node).first().copied().filter(settled)
        });
        nodes.filter_map(|node| self.nodes[node].step).collect()
    }
}

/// Each seat's lead over the mean of its rivals, and whether it won.
type Outcome = [(f32, bool); Seat::MAX];

impl<T> Search<T> {
    /// Plays `state` on, and adds the steps that it took to `work`.
    fn roll_out<G: Game>(
        &self,
        root: &G,
        mut state: G,
        steps: &mut Vec<G::Step>,
        work: &mut usize,
        random: &mut Random,
    ) -> Outcome
    where
        T: Guide<G>,
    {
        let mut depth = 0;
        while !self.guide.stops(root, &state, depth)
            && let Some(seat) = list_steps(&state, steps).filter(|_| !steps.is_empty())
        {
            let step = self.guide.rollout_step(&state, seat, steps, random);
            state.apply(seat, step, &mut Silent(random));
            depth += 1;
            *work += steps.len() / WIDE;
        }
        *work += depth + SAMPLING;
        self.outcome(&state)
    }

    fn outcome<G: Game>(&self, state: &G) -> Outcome
    where
        T: Guide<G>,
    {
        let seats = Seat::each(state.players());
        let (mut points, mut won) = ([0.0; Seat::MAX], [false; Seat::MAX]);
        if state.deciding().is_empty() {
            for (seat, place) in seats.zip(aim::places(state)) {
                (points[seat], won[seat]) =
                    (aim::signed::<G>(state.score(seat)) as f32, place == 1);
            }
        } else {
            let sign = aim::signed::<G>(1) as f32;
            seats.for_each(|seat| points[seat] = sign * self.guide.evaluate(state, seat));
        }
        let cost = if aim::is_lost(state) { G::INFO.loss_cost as f32 } else { 0.0 };
        let leads = aim::leads(state, &points);
        std::array::from_fn(|at| (leads[at] - cost, won[at]))
    }

    /// Plays `state` down the tree as far as a new node, and adds the nodes that it meets to `path`.
    /// Gives the work that this took.
    fn descend<G: Game>(
        &self,
        tree: &mut Tree<G::Step>,
        state: &mut G,
        path: &mut Vec<usize>,
        steps: &mut Vec<G::Step>,
        random: &mut Random,
    ) -> usize
    where
        T: Guide<G>,
    {
        let searcher = tree.nodes[0].seat;
        let (mut node, mut seat, mut work, mut waited) = (0, searcher, 0, 0);
        // The seats that have yet to make a sealed choice. The last of them is alone in deciding.
        let mut sealing = Seats::EMPTY;
        while waited < LONGEST_WAIT {
            let deciding = state.deciding();
            if deciding != sealing {
                sealing = if deciding.len() > 1 { deciding } else { Seats::EMPTY };
            }
            steps.clear();
            state.steps(seat, steps);
            work += steps.len() / WIDE;
            let (step, new) = if seat != searcher && sealing.contains(seat) && !steps.is_empty() {
                waited += 1;
                (self.guide.rollout_step(state, seat, steps, random), false)
            } else {
                let (child, new) = tree.select(node, seat, steps, random);
                let Some(step) = tree.nodes[child].step.filter(|_| child != node) else { break };
                node = child;
                path.push(child);
                (step, new)
            };
            if state.apply(seat, step, &mut Silent(random)) == Progress::Moved {
                sealing.remove(seat);
                let Some(next) = state.deciding().first() else { break };
                seat = next;
            }
            if new {
                break;
            }
        }
        work + waited + path.len()
    }

    fn grow<G: Game>(&self, decision: &Decision<'_, G>, random: &mut Random) -> Tree<G::Step>
    where
        T: Guide<G>,
    {
        let view = decision.view();
        let mut tree = Tree { nodes: vec![Node::new(decision.seat(), None)], squares: 0.0 };
        let (mut steps, mut path, mut work) = (Vec::new(), Vec::new(), 0);
        while work == 0 || (work < self.work && !decision.is_interrupted()) {
            let root = G::sample(&view, random);
            let mut state = root.clone();
            path.clear();
            path.push(0);
            work += self.descend(&mut tree, &mut state, &mut path, &mut steps, random);
            let outcome = self.roll_out(&root, state, &mut steps, &mut work, random);
            tree.squares += outcome[decision.seat()].0 * outcome[decision.seat()].0;
            for &visited in &path {
                let node = &mut tree.nodes[visited];
                let (lead, won) = outcome[node.seat];
                node.visits += 1.0;
                node.leads += lead;
                node.wins += f32::from(won);
            }
        }
        tree
    }

    /// The whole move that begins with as much of `line` as belongs to one, finished by the guide.
    fn complete<G: Game>(
        &self,
        mut state: G,
        seat: Seat,
        line: &[G::Step],
        random: &mut Random,
    ) -> Vec<G::Step>
    where
        T: Guide<G>,
    {
        let (mut taken, mut steps) = (Vec::new(), Vec::new());
        loop {
            steps.clear();
            state.steps(seat, &mut steps);
            let planned = line.get(taken.len()).copied().filter(|step| steps.contains(step));
            let step =
                planned.unwrap_or_else(|| self.guide.rollout_step(&state, seat, &steps, random));
            taken.push(step);
            if state.apply(seat, step, &mut Silent(random)) == Progress::Moved {
                return taken;
            }
        }
    }
}

impl<G: Game, T: Guide<G>> Bot<G> for Search<T> {
    fn plan(
        &mut self,
        decision: &Decision<'_, G>,
        random: &mut Random,
        plan: &mut Vec<G::Step>,
    ) -> Result<(), BotError> {
        if let [only] = decision.steps() {
            plan.push(*only);
        } else {
            let tree = self.grow(decision, random);
            plan.extend(tree.favourites(0).first().into_iter().flat_map(|&best| tree.line(best)));
        }
        Ok(())
    }
}

impl<G: Game, T: Guide<G>> Advisor<G> for Search<T> {
    fn appraise(
        &mut self,
        decision: &Decision<'_, G>,
        played: Option<&[G::Step]>,
        random: &mut Random,
    ) -> Vec<Appraisal<G::Step>> {
        let (seat, view) = (decision.seat(), decision.view());
        let tree = self.grow(decision, random);
        let world = G::sample(&view, random);
        let mut moves: Vec<Vec<G::Step>> = played.map(<[_]>::to_vec).into_iter().collect();
        for favourite in tree.favourites(0).into_iter().take(4) {
            let steps = self.complete(world.clone(), seat, &tree.line(favourite), random);
            if moves.iter().all(|other| world.write_move(other) != world.write_move(&steps)) {
                moves.push(steps);
            }
        }

        // The tree tries moves unequally often. Here each meets the same worlds and the same luck.
        let mut leads = vec![0.0; moves.len()];
        let (mut steps, mut work, mut rounds) = (Vec::new(), 0, 0.0);
        while rounds == 0.0 || (work < 2 * self.work && !decision.is_interrupted()) {
            let (root, luck) = (G::sample(&view, random), random.random());
            for (taken, lead) in moves.iter().zip(&mut leads) {
                let (mut state, mut luck) = (root.clone(), Random::seed_from_u64(luck));
                for &step in taken {
                    state.apply(seat, step, &mut Silent(&mut luck));
                }
                *lead += self.roll_out(&root, state, &mut steps, &mut work, &mut luck)[seat].0;
            }
            rounds += 1.0;
        }
        moves
            .into_iter()
            .zip(leads)
            .map(|(steps, lead)| Appraisal::new(steps, lead / rounds))
            .collect()
    }
}
