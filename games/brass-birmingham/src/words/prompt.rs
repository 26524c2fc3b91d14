use parlour_framework::{tr, trn};

use super::{capitalised, located};
use crate::{Board, Card, Era, MerchantSlot, MerchantTile, Slot, Source, Stage, Step};

/// What the player to move is asked.
pub(crate) fn prompt(board: &Board) -> String {
    let text = match board.stage {
        Stage::Action if (board.era, board.round) == (Era::Canal, 1) => {
            tr!("Choose your one action of the first round")
        }
        Stage::Action if board.actions_left == 2 => tr!("Choose your first action"),
        Stage::Action => tr!("Choose your second action"),
        Stage::Build => tr!("Choose what to build, and where"),
        Stage::Materials { coal: 1.., .. } | Stage::RailCoal { .. } => {
            tr!("Choose where the coal comes from")
        }
        Stage::Materials { .. } | Stage::DevelopIron { .. } => {
            tr!("Choose where the iron comes from")
        }
        Stage::RailBeer { .. } | Stage::SaleBeer { .. } => tr!("Choose where the beer comes from"),
        Stage::Link if board.era == Era::Canal => tr!("Choose a route for the canal"),
        Stage::Link => tr!("Choose a route for the rail"),
        Stage::SecondRail => tr!("Lay a second rail, or spend a card to finish"),
        Stage::Develop { second: false } => tr!("Choose a tile to develop"),
        Stage::Develop { second: true } => tr!("Develop a second tile, or spend a card to finish"),
        Stage::Sell { sold: false } => tr!("Choose the goods to sell"),
        Stage::Sell { sold: true } => tr!("Sell more, or spend a card to finish"),
        Stage::SellTo { .. } => tr!("Choose the merchant to sell to"),
        Stage::Bonus => tr!("Choose the tile that Gloucester develops for free"),
        Stage::Card(_) => tr!("Choose the card to spend"),
        Stage::Scout { left: 1 } => tr!("Choose the last card to discard"),
        Stage::Scout { left } => {
            return trn!("Choose {n} card to discard", "Choose {n} cards to discard", n = left);
        }
        Stage::EndTurn => tr!("End your turn, or undo"),
        Stage::Shortfall { owed } => return tr!("You owe £{owed}: choose a tile to give up", owed),
        Stage::Settled => tr!("The shortfall is settled: confirm it, or undo"),
        Stage::Over => tr!("The game is over"),
    };
    text.into()
}

/// What must come next, for a refusal.
pub(crate) fn awaited(stage: Stage) -> (&'static str, &'static str) {
    match stage {
        Stage::Action => (tr!("an action must be chosen first"), "B4.3"),
        Stage::Build => (tr!("the tile and its slot must be chosen first"), "B8.1"),
        Stage::Materials { .. } => (tr!("the tile needs its coal and iron first"), "B8.8"),
        Stage::Link | Stage::SecondRail => (tr!("the action is Network"), "B9.1"),
        Stage::RailCoal { .. } => (tr!("the rail needs its coal first"), "B9.4"),
        Stage::RailBeer { .. } => (tr!("the double rail needs its beer first"), "B9.5"),
        Stage::Develop { .. } => (tr!("the action is Develop"), "B11.1"),
        Stage::DevelopIron { .. } => (tr!("the developed tile needs its iron first"), "B11.1"),
        Stage::Sell { .. } => (tr!("the action is Sell"), "B10.1"),
        Stage::SellTo { .. } => (tr!("the sale needs a merchant first"), "B10.2"),
        Stage::SaleBeer { .. } => (tr!("the sale needs its beer first"), "B10.4"),
        Stage::Bonus => (tr!("Gloucester's bonus must remove a tile from the mat first"), "B10.7"),
        Stage::Card(_) => (tr!("the action needs its card first"), "B4.4"),
        Stage::Scout { .. } => (tr!("Scout needs its three cards first"), "B12.4"),
        Stage::EndTurn => (tr!("the turn's actions have been taken"), "B4.2"),
        Stage::Shortfall { .. } => (tr!("a shortfall must be settled first"), "B13.4"),
        Stage::Settled => (tr!("the shortfall has been settled"), "B13.5"),
        Stage::Over => (tr!("the game is over"), "B15.1"),
    }
}

/// What a card can build, for a refusal.
pub(crate) fn card_use(card: Card) -> &'static str {
    match card {
        Card::WildLocation => tr!("it builds in any town, but never at a farm"),
        Card::WildIndustry => tr!("it builds only in the player's network"),
        _ if card.town().is_some() => tr!("it builds only in the town that it names"),
        _ => tr!("it builds only what it shows, in the player's network"),
    }
}

impl Slot {
    /// Its place's name, with its number where there are several: "Dudley 2".
    pub fn name(self) -> String {
        let place = self.place();
        if place.slots().len() == 1 {
            place.name().into()
        } else {
            format!("{} {}", place.name(), self.number())
        }
    }
}

impl MerchantSlot {
    /// Its merchant's name, with its number where there are two: "Oxford 1".
    pub fn name(self) -> String {
        let place = self.place();
        if place.merchant_slots().len() == 1 {
            place.name().into()
        } else {
            format!("{} {}", place.name(), self.number())
        }
    }
}

pub(crate) fn label(board: &Board, step: Step) -> String {
    let next = |industry: crate::Industry| {
        board.player().next_tile(industry).map_or(industry.noun().into(), ToString::to_string)
    };
    let tile = |slot: Slot| {
        let face = board.tile(slot).map_or(tr!("tile").into(), |tile| tile.face().to_string());
        located(face, &slot.name())
    };
    match step {
        Step::Action(action) => action.name().into(),
        Step::Build(industry, slot) => capitalised(&located(next(industry), &slot.name())),
        Step::Link(route) => route.name(),
        Step::Develop(industry) => tr!("Develop {tile}", tile = next(industry)),
        Step::Sell(goods) => tr!("Sell {tile}", tile = tile(goods)),
        Step::SellTo(merchant) => tr!(
            "To {merchant}, which buys {wares}",
            merchant = merchant.name(),
            wares = board.merchant(merchant).unwrap_or(MerchantTile::Blank).name()
        ),
        Step::Take(resource, Source::Tile(slot)) => tr!(
            "{resource} from {tile}",
            resource = capitalised(resource.name()),
            tile = tile(slot)
        ),
        Step::Take(resource, Source::Market) => tr!(
            "Buy {resource} for £{price}",
            resource = resource.name(),
            price = board.market(resource).map_or(0, |market| market.price())
        ),
        Step::Take(_, Source::Merchant(merchant)) => {
            tr!("Beer from the merchant at {merchant}", merchant = merchant.name())
        }
        Step::Card(card) => tr!("Spend {card}", card = card.name()),
        Step::Liquidate(slot) => tr!(
            "Give up {tile} for £{money}",
            tile = tile(slot),
            money = board.tile(slot).map_or(0, |tile| tile.face().salvage())
        ),
        Step::EndTurn => tr!("End turn").into(),
    }
}
