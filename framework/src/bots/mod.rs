//! Computer players, and judges of moves. They see a game only through a [`Decision`].

#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod fetched;
mod kind;
mod outside;
mod search;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rand::RngExt;

pub use kind::{BotKind, Level, Specialist};
pub(crate) use outside::Outside;
pub use search::{Guide, Search, Unguided};

use crate::{Game, Progress, Random, Seat, Silent, tr};

/// A signal, shared between threads, that a result is no longer wanted.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// Asks whoever holds a clone to finish soon.
    pub fn request(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether that has been asked.
    pub fn is_requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// What a deciding seat has to go on: its view and its legal steps, and never the state.
pub struct Decision<'a, G: Game> {
    state: &'a G,
    seat: Seat,
    steps: &'a [G::Step],
    stop: &'a Stop,
}

impl<'a, G: Game> Decision<'a, G> {
    /// The decision of `seat`, whose legal steps in `state` are `steps`.
    #[inline]
    pub fn new(state: &'a G, seat: Seat, steps: &'a [G::Step], stop: &'a Stop) -> Self {
        Self { state, seat, steps, stop }
    }

    /// The seat that decides.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// The legal steps: at least one.
    pub fn steps(&self) -> &'a [G::Step] {
        self.steps
    }

    /// The seat's view, built when it is asked for.
    pub fn view(&self) -> G::View {
        self.state.view(Some(self.seat))
    }

    /// Whether the answer is no longer wanted. A bot that thinks for long asks now and then, and
    /// if so gives any legal answer.
    pub fn is_interrupted(&self) -> bool {
        self.stop.is_requested()
    }
}

/// Why a bot made no move, as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BotError(String);

impl BotError {
    /// An error with this message.
    pub fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }
}

/// A computer player.
pub trait Bot<G: Game>: Send {
    /// Adds to the empty `plan` at least one step, each legal after the one before. They are taken
    /// as far as the move's end; if they stop short of it, the bot is asked again.
    ///
    /// Budgets are counted in work, never in time, and chance comes only from `random`, so that a
    /// seed gives the same game everywhere.
    fn plan(
        &mut self,
        decision: &Decision<'_, G>,
        random: &mut Random,
        plan: &mut Vec<G::Step>,
    ) -> Result<(), BotError>;

    /// Called by `simulate` and `join` once the game is over. An error fails the bot as one in a move does.
    fn finish(&mut self) -> Result<(), BotError> {
        Ok(())
    }
}

/// A whole move, and what it is thought to lead to.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Appraisal<S> {
    /// The move's steps. A closing confirmation may be there or not.
    pub steps: Vec<S>,
    /// The lead that the mover can expect at the end over the mean of the seats outside its
    /// team, in the game's points. With no such seat it is the score. Higher is better, also where
    /// the lowest score wins.
    pub worth: f32,
}

impl<S> Appraisal<S> {
    /// A move with that worth.
    pub fn new(steps: Vec<S>, worth: f32) -> Self {
        Self { steps, worth }
    }
}

/// The judge behind hints and reviews.
pub trait Advisor<G: Game>: Send {
    /// Appraises whole moves from a decision at the start of a move, in any order: the best that it
    /// finds (three or more if there are so many), and exactly the steps `played` if they are given.
    /// Other moves that differ only in the card spent are given once.
    fn appraise(
        &mut self,
        decision: &Decision<'_, G>,
        played: Option<&[G::Step]>,
        random: &mut Random,
    ) -> Vec<Appraisal<G::Step>>;
}

/// Takes each legal step with equal chance, so that every legal move can come up.
#[derive(Clone, Copy, Debug, Default)]
pub struct RandomBot;

impl<G: Game> Bot<G> for RandomBot {
    #[inline]
    fn plan(
        &mut self,
        decision: &Decision<'_, G>,
        random: &mut Random,
        plan: &mut Vec<G::Step>,
    ) -> Result<(), BotError> {
        plan.push(pick(decision.steps, random));
        Ok(())
    }
}

/// One of `items`, each with equal chance. Panics if there are none.
#[inline]
pub fn pick<T: Copy>(items: &[T], random: &mut Random) -> T {
    match items {
        [only] => *only,
        _ => items[random.random_range(0..items.len() as u32) as usize],
    }
}

/// More steps than this in one move mean that the bot is going round in circles.
const LONGEST_MOVE: usize = 10_000;

/// The buffers for asking bots, kept from move to move.
pub(crate) struct Asker<G: Game> {
    steps: Vec<G::Step>,
    plan: Vec<G::Step>,
}

impl<G: Game> Asker<G> {
    pub fn new() -> Self {
        Self { steps: Vec::with_capacity(256), plan: Vec::with_capacity(32) }
    }

    /// Has the bot make one move on `state`. `take` applies each step, once it is known to be legal.
    #[inline]
    pub fn make_move(
        &mut self,
        state: &mut G,
        seat: Seat,
        bot: &mut dyn Bot<G>,
        random: &mut Random,
        stop: &Stop,
        mut take: impl FnMut(&mut G, G::Step) -> Progress,
    ) -> Result<(), BotError> {
        for _ in 0..LONGEST_MOVE {
            self.steps.clear();
            state.steps(seat, &mut self.steps);
            if self.steps.is_empty() {
                return Err(BotError::new(tr!("The rules list no legal step")));
            }
            self.plan.clear();
            bot.plan(&Decision::new(state, seat, &self.steps, stop), random, &mut self.plan)?;
            if self.plan.is_empty() {
                return Err(BotError::new(tr!("The bot chose no step")));
            }
            for (at, &step) in self.plan.iter().enumerate() {
                if at > 0 || !self.steps.contains(&step) {
                    let illegal = |refusal: G::Refusal| {
                        BotError::new(tr!("The bot chose an illegal step: {refusal}", refusal))
                    };
                    state.check(seat, step).map_err(illegal)?;
                }
                if take(state, step) == Progress::Moved {
                    return Ok(());
                }
            }
        }
        Err(BotError::new(tr!("The bot's move goes on after {most} steps", most = LONGEST_MOVE)))
    }
}

/// The steps of the move that `bot` would make, from wherever in a move `state` stands.
pub fn whole_move<G: Game>(
    state: &G,
    seat: Seat,
    bot: &mut dyn Bot<G>,
    random: &mut Random,
    stop: &Stop,
) -> Result<Vec<G::Step>, BotError> {
    let mut steps = Vec::new();
    let mut chance = crate::dealer::stream(0, 0);
    Asker::new().make_move(&mut state.clone(), seat, bot, random, stop, |state, step| {
        steps.push(step);
        state.apply(seat, step, &mut Silent(&mut chance))
    })?;
    Ok(steps)
}
