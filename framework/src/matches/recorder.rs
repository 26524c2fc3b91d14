//! The dealer of a match: it replays listed outcomes, records every outcome and keeps the events.

use std::collections::HashMap;
use std::fmt::Display;

use rand::RngExt;
use rand::rand_core::UnwrapErr;
use rand::rngs::SysRng;
use rand::seq::SliceRandom;

use crate::dealer::Seeded;
use crate::text::quote;
use crate::{Audience, Dealer, Shuffles, tr, trn};

/// What is done with a listed outcome that is not a rearrangement of what is being shuffled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OnMismatch {
    /// It is a fault: a record is being read.
    Refuse,
    /// The seed decides instead: play has left the path that the outcome belonged to.
    Ignore,
    /// It names only the top cards, as in a test. It is a fault if they are not all there.
    Complete,
}

#[derive(Clone, Debug)]
pub(crate) struct Recorder<E> {
    pub seed: u64,
    /// Whether the system's secure generator decides in place of the seed.
    pub secure: bool,
    pub listed: Shuffles,
    pub on_mismatch: OnMismatch,
    pub outcomes: Vec<(&'static str, String)>,
    pub events: Vec<(Audience, E)>,
    pub revealed: bool,
    pub fault: Option<String>,
}

impl<E> Recorder<E> {
    pub fn new(seed: u64, listed: Shuffles, on_mismatch: OnMismatch) -> Self {
        Self {
            seed,
            secure: false,
            listed,
            on_mismatch,
            outcomes: Vec::new(),
            events: Vec::new(),
            revealed: false,
            fault: None,
        }
    }

    /// A dealer for steps that are only tried.
    pub fn scratch() -> Self {
        Self::new(0, Shuffles::new(), OnMismatch::Ignore)
    }

    /// Every outcome so far, then the listed ones that still wait their turn.
    pub fn shuffles(&self) -> Shuffles {
        let mut all = Shuffles::new();
        for (pile, outcome) in &self.outcomes {
            all.entry((*pile).to_owned()).or_default().push(outcome.clone());
        }
        for (pile, listed) in self.listed.iter().filter(|(_, listed)| !listed.is_empty()) {
            let outcomes = all.entry(pile.clone()).or_default();
            outcomes.extend(listed.iter().skip(outcomes.len()).cloned());
        }
        all
    }

    fn seeded(&self) -> Seeded {
        Seeded { seed: self.seed, drawn: self.outcomes.len() as u64 }
    }

    /// Lets the pile's next listed outcome, if any, `replace` the seed's; then records the result.
    fn settle<T: Display>(
        &mut self,
        pile: &'static str,
        items: &mut [T],
        replace: impl FnOnce(&[&str], &mut [T]) -> Result<(), Misfit>,
    ) {
        let turn = self.outcomes.iter().filter(|(name, _)| *name == pile).count();
        if let Some(listed) = self.listed.get(pile).and_then(|outcomes| outcomes.get(turn)) {
            let listed = listed.to_lowercase();
            if let Err(cause) = replace(&listed.split_whitespace().collect::<Vec<_>>(), items)
                && self.on_mismatch != OnMismatch::Ignore
            {
                self.fault.get_or_insert(cause.in_words(pile, turn + 1));
            }
        }
        self.outcomes.push((pile, crate::text::join(items.iter(), " ")));
        self.revealed = true;
    }
}

/// Why a listed outcome cannot be taken.
enum Misfit {
    /// The cards are not those of the pile, for this cause.
    Cards(String),
    Dice {
        count: usize,
        sides: u8,
    },
}

impl Misfit {
    fn in_words(self, pile: &str, number: usize) -> String {
        match self {
            Self::Cards(cause) => tr!(
                "Outcome {number} of \"{pile}\" is not a rearrangement of what is being shuffled: \
                 {cause}",
                number,
                pile,
                cause
            ),
            Self::Dice { count, sides } => trn!(
                "Outcome {number} of \"{pile}\" must be {count} number from 1 to {sides}",
                "Outcome {number} of \"{pile}\" must be {count} numbers from 1 to {sides}",
                count,
                number,
                pile,
                sides
            ),
        }
    }
}

/// Puts `cards` in the order of `words`, or leaves them alone and says why not.
fn arrange<T: Copy + Display>(words: &[&str], cards: &mut [T], whole: bool) -> Result<(), Misfit> {
    let mismatch = |cause: String| Err(Misfit::Cards(cause));
    let mut places: HashMap<String, Vec<usize>> = HashMap::new();
    for (place, card) in cards.iter().enumerate() {
        places.entry(card.to_string()).or_default().push(place);
    }
    let mut order = Vec::with_capacity(cards.len());
    for &word in words {
        match places.get_mut(word).map(Vec::pop) {
            Some(Some(place)) => order.push(place),
            Some(None) => return mismatch(tr!("it has {card} too often", card = quote(word))),
            None => return mismatch(tr!("{card} is not in the pile", card = quote(word))),
        }
    }
    let rest: Vec<usize> = (0..cards.len()).filter(|place| !order.contains(place)).collect();
    if whole && let Some(&place) = rest.first() {
        return mismatch(tr!(
            "it lists {listed} of {all}, and lacks \"{card}\"",
            listed = words.len(),
            all = cards.len(),
            card = cards[place]
        ));
    }
    let arranged: Vec<T> = order.iter().chain(&rest).map(|&place| cards[place]).collect();
    cards.copy_from_slice(&arranged);
    Ok(())
}

impl<E> Dealer<E> for Recorder<E> {
    fn shuffle<T: Copy + Display>(&mut self, pile: &'static str, cards: &mut [T]) {
        if self.secure {
            cards.shuffle(&mut UnwrapErr(SysRng));
        } else {
            Dealer::<E>::shuffle(&mut self.seeded(), pile, cards);
        }
        let whole = self.on_mismatch != OnMismatch::Complete;
        self.settle(pile, cards, |words, cards| arrange(words, cards, whole));
    }

    fn roll(&mut self, name: &'static str, sides: u8, dice: &mut [u8]) {
        if self.secure {
            dice.fill_with(|| UnwrapErr(SysRng).random_range(1..=sides.max(1)));
        } else {
            Dealer::<E>::roll(&mut self.seeded(), name, sides, dice);
        }
        self.settle(name, dice, |words, dice| {
            let face = |word: &&str| word.parse().ok().filter(|face| (1..=sides).contains(face));
            let faces = words.iter().map(face).collect::<Option<Vec<u8>>>();
            let Some(faces) = faces.filter(|faces| faces.len() == dice.len()) else {
                return Err(Misfit::Dice { count: dice.len(), sides });
            };
            dice.copy_from_slice(&faces);
            Ok(())
        });
    }

    fn tell(&mut self, audience: Audience, event: E) {
        self.events.push((audience, event));
    }

    fn reveal(&mut self) {
        self.revealed = true;
    }
}
