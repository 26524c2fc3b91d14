//! Listing, checking and applying steps. Each action's rules are in its own file.
//!
//! Lists are worked out with masks for speed, and checks one condition at a time for the reason.
//! The conformance kit holds the two together.

mod build;
mod develop;
mod loan_scout_pass;
mod network;
mod sell;

use parlour_framework::{Dealer, Progress};

use crate::{Action, Board, Cards, Event, Refusal, Resource, Source, Stage, Step};

impl Board {
    /// Calls `add` with each legal step of the player to move, who holds `hand`.
    #[inline]
    pub(crate) fn each_step(&self, hand: Cards, mut add: impl FnMut(Step)) {
        match self.stage {
            Stage::Action => {
                let open = Action::ALL
                    .into_iter()
                    .filter(|&action| self.check_action(action, hand).is_ok());
                open.map(Step::Action).for_each(&mut add);
            }
            Stage::Build => {
                for (industry, slots) in self.sites(hand) {
                    slots.iter().for_each(|slot| add(Step::Build(industry, slot)));
                }
            }
            Stage::Link | Stage::SecondRail => {
                self.open_routes().iter().map(Step::Link).for_each(&mut add)
            }
            Stage::Develop { .. } if self.check_develop_iron().is_err() => {}
            Stage::Develop { .. } | Stage::Bonus => {
                self.developable().map(Step::Develop).for_each(&mut add)
            }
            Stage::Sell { .. } => self.saleable().map(Step::Sell).for_each(&mut add),
            Stage::SellTo { goods } => self.buyers(goods).map(Step::SellTo).for_each(&mut add),
            Stage::Shortfall { .. } => {
                self.player().tiles.iter().map(Step::Liquidate).for_each(&mut add)
            }
            Stage::EndTurn | Stage::Settled => add(Step::EndTurn),
            stage => {
                if let Some(resource) = stage.resource() {
                    let (tiles, other) = self.sources(resource);
                    tiles
                        .iter()
                        .map(Source::Tile)
                        .chain(other)
                        .for_each(|source| add(Step::Take(resource, source)));
                }
            }
        }
        (self.stage.cards() & hand).iter().map(Step::Card).for_each(add);
    }

    #[inline]
    fn check_action(&self, action: Action, hand: Cards) -> Result<(), Refusal> {
        match action {
            Action::Build => require(
                self.sites(hand).any(|(_, slots)| !slots.is_empty()),
                Refusal::NothingToBuild,
            ),
            Action::Network => self.check_network(),
            Action::Sell => require(self.saleable().next().is_some(), Refusal::NothingToSell),
            Action::Develop => {
                require(self.developable().next().is_some(), Refusal::NothingToDevelop)
                    .and_then(|()| self.check_develop_iron())
            }
            Action::Loan => self.check_loan(),
            Action::Scout => self.check_scout(hand),
            Action::Pass => Ok(()),
        }
    }

    /// Whether the player to move, who holds `hand`, may take the step.
    pub(crate) fn check(&self, step: Step, hand: Cards) -> Result<(), Refusal> {
        match (self.stage, step) {
            (Stage::Over, _) => Err(Refusal::GameOver),
            (Stage::Action, Step::Action(action)) => self.check_action(action, hand),
            (Stage::Build, Step::Build(industry, slot)) => self.check_build(industry, slot, hand),
            (Stage::Link | Stage::SecondRail, Step::Link(route)) => self.check_link(route),
            (Stage::Card(_), Step::Link(_)) => {
                Err([Refusal::OneCanal, Refusal::TwoRails][self.era])
            }
            (Stage::Develop { .. }, Step::Develop(industry)) => {
                self.check_developable(industry).and_then(|()| self.check_develop_iron())
            }
            (Stage::Bonus, Step::Develop(industry)) => self.check_developable(industry),
            (Stage::Card(_), Step::Develop(_)) => Err(Refusal::TwoTiles),
            (Stage::Sell { .. }, Step::Develop(_)) => Err(Refusal::NoBonus),
            (Stage::Sell { .. }, Step::Sell(goods)) => self.check_goods(goods),
            (Stage::SellTo { goods }, Step::SellTo(merchant)) => self.check_buyer(goods, merchant),
            (Stage::Shortfall { .. }, Step::Liquidate(slot)) => {
                require(self.player().tiles.contains(slot), Refusal::NotOwnTile)
            }
            (_, Step::Liquidate(_)) => Err(Refusal::NoShortfall),
            (_, Step::Take(resource, source)) => self.check_source(resource, source),
            (stage, Step::Card(card)) if !stage.cards().is_empty() => {
                require(hand.contains(card), Refusal::NotInHand(card))?;
                require(stage.cards().contains(card), Refusal::WrongCard(card))
            }
            (Stage::EndTurn | Stage::Settled, Step::EndTurn) => Ok(()),
            (stage, _) => Err(Refusal::NotNow(stage)),
        }
    }

    /// Carries out the public part of a legal step. The caller moves the cards themselves.
    #[inline]
    pub(crate) fn apply(&mut self, step: Step, dealer: &mut impl Dealer<Event>) -> Progress {
        self.stage = match step {
            Step::Action(Action::Build) => Stage::Build,
            Step::Action(Action::Network) => Stage::Link,
            Step::Action(Action::Sell) => Stage::Sell { sold: false },
            Step::Action(Action::Develop) => Stage::Develop { second: false },
            Step::Action(Action::Loan) => self.take_loan(dealer),
            Step::Action(Action::Scout) => self.scout(dealer),
            Step::Action(Action::Pass) => self.pass(dealer),
            Step::Build(industry, slot) => self.build(industry, slot, dealer),
            Step::Link(route) => self.lay_link(route, dealer),
            Step::Develop(industry) => self.develop(industry, dealer),
            Step::Sell(goods) => Stage::SellTo { goods },
            Step::SellTo(merchant) => self.sell_to(merchant, dealer),
            Step::Take(resource, source) => self.take(resource, source, dealer),
            Step::Card(card) => {
                dealer.announce(Event::Discarded { seat: self.mover(), card });
                self.spend_card()
            }
            Step::Liquidate(slot) => self.liquidate(slot, dealer),
            Step::EndTurn => {
                self.end_turn(dealer);
                return Progress::Moved;
            }
        };
        if matches!(self.stage, Stage::Action | Stage::Shortfall { .. }) {
            Progress::Moved
        } else {
            Progress::Midway
        }
    }

    fn take(
        &mut self,
        resource: Resource,
        source: Source,
        dealer: &mut impl Dealer<Event>,
    ) -> Stage {
        self.consume(resource, source, dealer);
        match self.stage {
            Stage::Materials { slot, coal: 0, iron, cards } => {
                self.await_materials(slot, 0, iron - 1, cards, dealer)
            }
            Stage::Materials { slot, coal, iron, cards } => {
                self.await_materials(slot, coal - 1, iron, cards, dealer)
            }
            Stage::RailCoal { second: false, .. } => Stage::SecondRail,
            Stage::RailCoal { route, second: true } => Stage::RailBeer { route },
            Stage::DevelopIron { second: false } => Stage::Develop { second: true },
            Stage::SaleBeer { goods, merchant, barrels, develop } => {
                let develop = develop
                    | (source == Source::Merchant(merchant) && self.give_bonus(merchant, dealer));
                self.await_beer(goods, merchant, barrels - 1, develop, dealer)
            }
            _ => Stage::Card(Cards::ALL),
        }
    }

    /// Scout takes three cards and gives two, so every action shrinks the hand by one (B4.10).
    fn spend_card(&mut self) -> Stage {
        if let Stage::Scout { left: left @ 2.. } = self.stage {
            return Stage::Scout { left: left - 1 };
        }
        self.player_mut().hand_size -= 1;
        self.actions_left -= 1;
        if self.actions_left == 0 { Stage::EndTurn } else { Stage::Action }
    }

    /// B4.8: all of an action must be paid for.
    #[inline]
    fn check_price(&self, cost: u16) -> Result<(), Refusal> {
        let money = self.player().money;
        require(cost <= money, Refusal::CannotPay { cost, money })
    }
}

#[inline]
fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}
