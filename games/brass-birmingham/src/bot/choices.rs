//! Lists a player's sensible whole actions, and judges each by the position that it leaves.

use parlour_framework::{Dealer, Pile};

use super::evaluator::{Estimate, Evaluator};
use crate::{Action, Board, Card, Cards, Event, Hand, Stage, Step};

/// A list of steps that needs no allocation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Steps {
    steps: [Step; Self::MOST],
    len: u8,
}

impl Steps {
    const MOST: usize = 36;
    /// The most steps that one more sale and the card can take.
    const ROOM: usize = 6;
    pub const NONE: Self = Self { steps: [Step::EndTurn; Self::MOST], len: 0 };

    pub fn push(&mut self, step: Step) {
        self.steps[usize::from(self.len)] = step;
        self.len += 1;
    }

    fn with(mut self, step: Step) -> Self {
        self.push(step);
        self
    }

    /// The steps before the cards.
    pub fn deed(&self) -> &[Step] {
        deed(self)
    }
}

/// An action's steps without its cards and confirmation.
pub(crate) fn deed(steps: &[Step]) -> &[Step] {
    &steps[..steps.iter().take_while(|step| !matches!(step, Step::Card(_) | Step::EndTurn)).count()]
}

impl std::ops::Deref for Steps {
    type Target = [Step];

    fn deref(&self) -> &[Step] {
        &self.steps[..self.len.into()]
    }
}

/// A whole action with its card, or one tile given up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Choice {
    pub steps: Steps,
    pub estimate: Estimate,
    pub worth: f32,
    /// Whether a second rail, tile or sale could come before the card.
    open: bool,
}

/// What one player's actions can change: the board and their own hand.
#[derive(Clone, PartialEq)]
pub(crate) struct Position {
    pub board: Board,
    pub hand: Hand,
}

/// Steps short of [`Step::EndTurn`] need no chance, and nobody listens to a bot's thoughts.
struct NoDealer;

impl Dealer<Event> for NoDealer {
    fn shuffle<T>(&mut self, _pile: &'static str, _cards: &mut [T]) {}
    fn roll(&mut self, _name: &'static str, _sides: u8, _dice: &mut [u8]) {}
    #[inline]
    fn tell(&mut self, _audience: parlour_framework::Audience, _event: Event) {}
    fn reveal(&mut self) {}
}

impl Position {
    #[inline]
    fn take(&mut self, step: Step) {
        if let Step::Card(card) = step {
            crate::cards::spend(&mut self.hand, card, self.board.stage);
        }
        self.board.apply(step, &mut NoDealer);
    }

    /// The position after these steps, up to any [`Step::EndTurn`].
    #[inline]
    pub fn after(&self, steps: &[Step]) -> Self {
        let mut after = self.clone();
        steps.iter().filter(|&&step| step != Step::EndTurn).for_each(|&step| after.take(step));
        after
    }
}

pub(crate) struct Chooser<'a> {
    pub evaluator: Evaluator<'a>,
    /// How many of the best single rails, developments and sales are tried with one more.
    breadth: usize,
    /// The kinds of card in hand, the least missed first.
    spare: Pile<Card, 10>,
    choices: Vec<Choice>,
    /// A stack of the steps that wait to be tried, shared by all depths.
    waiting: Vec<Step>,
}

impl<'a> Chooser<'a> {
    pub fn new(evaluator: Evaluator<'a>, breadth: usize) -> Self {
        Self { evaluator, breadth, spare: Pile::new(), choices: Vec::new(), waiting: Vec::new() }
    }

    /// The choices at the start of an action or in a shortfall, best first. Each has the card that
    /// is least missed, and no two have the same steps before the card.
    pub fn choices(&mut self, position: &Position) -> &[Choice] {
        self.choices.clear();
        if position.board.stage == Stage::Action {
            self.rank_cards(position);
        }
        self.branch(position, Steps::NONE);
        let mut level = 0..self.choices.len();
        while !level.is_empty() {
            self.choices[level.clone()].sort_by(|a, b| b.worth.total_cmp(&a.worth));
            let mut extended = [0; Action::ALL.len()];
            for at in level.clone() {
                let Choice { steps, open, .. } = self.choices[at];
                if let (true, Step::Action(action)) = (open, steps[0])
                    && extended[action] < self.breadth
                {
                    extended[action] += 1;
                    let begun = Steps { len: steps.deed().len() as u8, ..steps };
                    self.branch(&position.after(&begun), begun);
                }
            }
            level = level.end..self.choices.len();
        }
        self.choices.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        &self.choices
    }

    /// The choice that these steps make, if they are few enough to hold.
    pub fn choice_of(&mut self, position: &Position, steps: &[Step]) -> Option<Choice> {
        let steps = steps.strip_suffix(&[Step::EndTurn]).unwrap_or(steps);
        let held = (steps.len() <= Steps::MOST)
            .then(|| steps.iter().fold(Steps::NONE, |held, &step| held.with(step)))?;
        Some(self.judged(&position.after(steps), held, false))
    }

    /// Tries each other card that could pay for the choice. Only Scout's last card is changed.
    pub fn with_best_card(&mut self, position: &Position, choice: Choice) -> Choice {
        let Some((&Step::Card(spent), rest)) = choice.steps.split_last() else { return choice };
        let begun = Steps { len: rest.len() as u8, ..choice.steps };
        let unpaid = position.after(&begun);
        let others = (unpaid.board.stage.cards() & unpaid.hand.kinds()) - Cards::only(spent);
        others.iter().fold(choice, |best, card| {
            let other = self.judged(
                &unpaid.after(&[Step::Card(card)]),
                begun.with(Step::Card(card)),
                false,
            );
            if other.worth > best.worth { other } else { best }
        })
    }

    fn judged(&mut self, after: &Position, steps: Steps, open: bool) -> Choice {
        let estimate = self.evaluator.estimate(&after.board, &after.hand);
        Choice { steps, estimate, worth: self.evaluator.worth(estimate), open }
    }

    /// A card is missed by as much as passing with it is worse.
    fn rank_cards(&mut self, position: &Position) {
        let mut worths = [0.0; Card::ALL.len()];
        let passed = position.after(&[
            Step::Action(Action::Pass),
            Step::Card(position.hand.kinds().first().unwrap_or(Card::Coal)),
        ]);
        self.spare = position.hand.kinds().iter().collect();
        for &card in self.spare.iter() {
            let mut hand = position.hand;
            hand.remove(card);
            let estimate = self.evaluator.estimate(&passed.board, &hand);
            worths[card] = self.evaluator.worth(estimate);
        }
        self.spare.sort_by(|&a, &b| worths[b].total_cmp(&worths[a]));
    }

    /// Tries each step that is not a card, and follows it as far as the first point where a card
    /// could end the action.
    fn branch(&mut self, position: &Position, steps: Steps) {
        let start = self.waiting.len();
        // Without a barrel one merchant tile is as good as another.
        let mut dry_merchants = 0;
        position.board.each_step(position.hand.kinds(), |step| match step {
            Step::Card(_) => {}
            Step::SellTo(merchant) if !position.board.has_barrel(merchant) => {
                dry_merchants += 1;
                self.waiting.extend((dry_merchants == 1).then_some(step));
            }
            _ => self.waiting.push(step),
        });
        for at in start..self.waiting.len() {
            let step = self.waiting[at];
            let (mut after, mut steps) = (position.clone(), steps.with(step));
            after.take(step);
            let stage = after.board.stage;
            if stage.cards().is_empty() && !matches!(step, Step::Liquidate(_)) {
                self.branch(&after, steps);
                continue;
            }
            let open =
                matches!(stage, Stage::SecondRail | Stage::Develop { .. } | Stage::Sell { .. })
                    && steps.len() + Steps::ROOM <= Steps::MOST;
            while let Some(&card) = self.spare.iter().find(|&&card| {
                after.board.stage.cards().contains(card) && after.hand.contains(card)
            }) {
                after.take(Step::Card(card));
                steps.push(Step::Card(card));
            }
            let choice = self.judged(&after, steps, open);
            self.choices.push(choice);
        }
        self.waiting.truncate(start);
    }
}
