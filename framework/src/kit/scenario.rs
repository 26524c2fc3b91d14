//! A rule's test as a situation, a move and a result.

use serde_json::Value;

use crate::matches::OnMismatch;
use crate::{AnyMatch, Game, Match, Record, Seat};

/// A game under test. Each method panics, naming the line at fault, when it is disappointed.
///
/// ```text
/// Scenario::<Brass>::setup(2)
///     .stack("order", "1 2")
///     .stack("deck", "cannock")
///     .deal()
///     .refuses("build coal cannock.1 card=cannock", "B8.6")
///     .play("build coal cannock.2 card=cannock")
///     .expect_figure(1, "money", 12);
/// ```
#[derive(Clone, Debug)]
pub struct Scenario<G: Game> {
    game: Match<G>,
    /// How many moves had been made before the last [`Self::play`].
    before: Option<usize>,
}

/// A [`Scenario`] before the deal.
#[derive(Clone, Debug)]
#[must_use = "call `deal` to start the game"]
pub struct Stacking<G> {
    record: Record,
    game: std::marker::PhantomData<G>,
}

impl<G: Game> Stacking<G> {
    /// Sets an option.
    pub fn option(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.record.setup.insert(key.to_owned(), value.into());
        self
    }

    /// Plays by an older version of the rules, which the game must [keep](crate::Info::keeps_rules_from).
    #[track_caller]
    pub fn rules_version(mut self, version: u32) -> Self {
        assert!(
            G::INFO.kept_rules().contains(&version),
            "the game does not keep version {version}"
        );
        self.record.rules_version = Some(version);
        self
    }

    /// Sets the seed, which decides whatever is not stacked.
    pub fn seed(mut self, seed: u64) -> Self {
        self.record.seed = seed;
        self
    }

    /// Fixes the top cards of the pile's next shuffle, or the dice of the next roll of that name.
    pub fn stack(mut self, pile: &str, top: &str) -> Self {
        self.record.shuffles.entry(pile.to_owned()).or_default().push(top.to_owned());
        self
    }

    /// Starts the game.
    #[track_caller]
    pub fn deal(self) -> Scenario<G> {
        let setup = Match::<G>::setup_of(&self.record);
        match setup.and_then(|setup| Match::deal_with(setup, &self.record, OnMismatch::Complete)) {
            Ok(game) => Scenario { game, before: None },
            Err(error) => panic!("the game cannot be dealt: {error}"),
        }
    }
}

impl<G: Game> Scenario<G> {
    /// A game for that many players, whose options and piles can be set before the deal.
    pub fn setup(players: usize) -> Stacking<G> {
        let mut record = Record::new(G::INFO.id, players);
        record.rules_version = Some(G::INFO.rules_version);
        Stacking { record, game: std::marker::PhantomData }
    }

    /// A game for that many players with default options, dealt from seed 0.
    #[track_caller]
    pub fn new(players: usize) -> Self {
        Self::setup(players).deal()
    }

    /// Changes the state directly, for a situation that would take many moves to reach.
    pub fn arrange(&mut self, change: impl FnOnce(&mut G)) -> &mut Self {
        change(self.game.state_mut());
        self
    }

    /// Plays moves in record notation, one a line or separated by `;`.
    #[track_caller]
    pub fn play(&mut self, moves: &str) -> &mut Self {
        self.before = Some(self.game.move_count());
        for line in moves.split(['\n', ';']).map(str::trim).filter(|line| !line.is_empty()) {
            if let Err(refusal) = self.game.play_move(line) {
                panic!("`{line}` was refused: {refusal}");
            }
            if let Some(fault) = self.game.take_fault() {
                panic!("`{line}` met a badly stacked pile: {fault}");
            }
        }
        self
    }

    /// Expects the move to be legal, and does not play it.
    #[track_caller]
    pub fn allows(&mut self, line: &str) -> &mut Self {
        self.clone().play(line);
        self
    }

    /// Expects the move to be refused, to change nothing, and to give a reason that holds `cause`:
    /// a rule number or some words. `B8.1` does not match `B8.11`.
    #[track_caller]
    pub fn refuses(&mut self, line: &str, cause: &str) -> &mut Self {
        let before = self.state().clone();
        let Err(refusal) = self.game.play_move(line) else {
            panic!("`{line}` was accepted, but should be refused for {cause}");
        };
        let reason = refusal.to_string();
        let ends_there = |(at, _): (usize, &str)| {
            !reason[at + cause.len()..].starts_with(|next: char| next.is_ascii_digit())
        };
        assert!(
            reason.match_indices(cause).any(ends_there),
            "`{line}` should be refused for {cause}, not: {reason}"
        );
        assert_eq!(self.state(), &before, "the refusal of `{line}` changed the state");
        self
    }

    /// Expects these scores, in seat order.
    #[track_caller]
    pub fn expect_scores(&mut self, scores: &[i32]) -> &mut Self {
        let found: Vec<i32> = self.game.standings().iter().map(|standing| standing.score).collect();
        assert_eq!(found, scores, "the scores");
        self
    }

    /// Expects the game to be over with these places, in seat order.
    #[track_caller]
    pub fn expect_ranks(&mut self, ranks: &[usize]) -> &mut Self {
        let found: Option<Vec<usize>> =
            self.game.standings().iter().map(|standing| standing.rank).collect();
        assert_eq!(found.as_deref(), Some(ranks), "the final places");
        self
    }

    /// Expects that seat, counted from 1, to be the one to move.
    #[track_caller]
    pub fn expect_to_move(&mut self, seat: usize) -> &mut Self {
        assert_eq!(
            self.game.to_move(None).map(|seat| seat.index() + 1),
            Some(seat),
            "the seat to move"
        );
        self
    }

    /// Expects one of the [figures](Game::figures) of a seat, counted from 1.
    #[track_caller]
    pub fn expect_figure(&mut self, seat: usize, name: &str, value: i32) -> &mut Self {
        let figures = self.state().figures(Seat::new(seat - 1));
        let found = figures.iter().find(|figure| figure.0 == name).map(|figure| figure.1);
        assert_eq!(found, Some(value), "the {name} of seat {seat}");
        self
    }

    /// The whole state.
    pub fn state(&self) -> &G {
        self.game.state()
    }

    /// The view of a seat, counted from 1.
    pub fn view(&self, seat: usize) -> G::View {
        self.state().view(Some(Seat::new(seat - 1)))
    }

    /// What a seat, counted from 1, was told by the last [`Self::play`], or else by the deal.
    pub fn events(&self, seat: usize) -> Vec<G::Event> {
        let told = self.game.events(Some(Seat::new(seat - 1)), None).into_iter();
        told.filter(|told| Some(told.move_number) > self.before).map(|told| told.event).collect()
    }

    /// The match, for single steps, undo, logs and records.
    pub fn game(&mut self) -> &mut Match<G> {
        &mut self.game
    }
}
