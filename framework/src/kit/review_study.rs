//! Measures whether a game's reviews mean anything.

use rand::RngExt;

use crate::bots::{BotError, BotKind, Stop};
use crate::dealer::stream;
use crate::{AnyMatch, Game, Match, Seat, Setup};

/// Two experiments on a game's [`Advisor`](crate::bots::Advisor). Both take minutes, so they belong
/// in an example program and not in a test.
#[derive(Clone, Debug)]
pub struct ReviewStudy<G: Game> {
    setup: Setup<G>,
    seed: u64,
}

impl<G: Game> ReviewStudy<G> {
    /// A study of games with that setup, dealt from `seed` and the seeds after it.
    pub fn new(setup: Setup<G>, seed: u64) -> Self {
        Self { setup, seed }
    }

    /// The mean loss a move of each of two bots, in games where they take every other seat.
    pub fn mean_losses(&self, bots: [BotKind; 2], games: u64) -> Result<[f64; 2], BotError> {
        let mut losses = [Vec::new(), Vec::new()];
        for number in 0..games {
            let side = |seat: Seat| (seat.index() + number as usize) % 2;
            let mut game = Match::new(self.setup.clone(), self.seed + number);
            while let Some(seat) = game.to_move(None) {
                play(&mut game, bots[side(seat)])?;
            }
            for (at, made) in game.moves().iter().enumerate() {
                losses[side(made.seat)].extend(loss(&game, at));
            }
        }
        Ok(losses.map(|losses| losses.iter().sum::<f64>() / losses.len() as f64))
    }

    /// Plants one blunder in each of `games` games of `bot` against itself, and gives its place
    /// among its player's costliest moves, from 1. Moves that cost as much count against it.
    ///
    /// From a random move below `latest` on, `blunder` is shown the game until it names a move.
    /// A game in which it never does gives `None`.
    pub fn planted_blunders(
        &self,
        bot: BotKind,
        games: u64,
        latest: usize,
        blunder: impl Fn(&Match<G>) -> Option<String>,
    ) -> Result<Vec<Option<usize>>, BotError> {
        let study = |seed: u64| {
            let mut game = Match::new(self.setup.clone(), seed);
            let earliest = stream(seed, u64::MAX).random_range(0..latest.max(1) as u64) as usize;
            let mut planted = None;
            while let Some(seat) = game.to_move(None) {
                let at = game.move_count();
                let due = planted.is_none() && at >= earliest;
                if due && blunder(&game).is_some_and(|line| game.play_move(&line).is_ok()) {
                    planted = Some((seat, at));
                } else {
                    play(&mut game, bot)?;
                }
            }
            Ok(planted.and_then(|(seat, at)| {
                let cost = loss(&game, at)?;
                let own =
                    game.moves().into_iter().enumerate().filter(|(_, made)| made.seat == seat);
                Some(
                    own.filter(|&(other, _)| other == at || loss(&game, other) >= Some(cost))
                        .count(),
                )
            }))
        };
        (self.seed..self.seed + games).map(study).collect()
    }
}

fn play(game: &mut dyn AnyMatch, bot: BotKind) -> Result<(), BotError> {
    let thought = game.think(bot).ok_or_else(|| BotError::new("The game is over"))?;
    game.play_move(&thought(&Stop::default())?)
        .map_err(|refusal| BotError::new(refusal.to_string()))
}

fn loss(game: &dyn AnyMatch, moves: usize) -> Option<f64> {
    Some(game.position(moves)?.judge(&Stop::default())?.loss)
}
