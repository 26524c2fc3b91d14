use super::capitalised;
use crate::{Board, Card, Era, MerchantSlot, MerchantTile, Slot, Source, Stage, Step};

/// What the player to move is asked.
pub(crate) fn prompt(board: &Board) -> String {
    let text = match board.stage {
        Stage::Action if (board.era, board.round) == (Era::Canal, 1) => {
            "Choose your one action of the first round"
        }
        Stage::Action if board.actions_left == 2 => "Choose your first action",
        Stage::Action => "Choose your second action",
        Stage::Build => "Choose what to build, and where",
        Stage::Materials { coal: 1.., .. } | Stage::RailCoal { .. } => {
            "Choose where the coal comes from"
        }
        Stage::Materials { .. } | Stage::DevelopIron { .. } => "Choose where the iron comes from",
        Stage::RailBeer { .. } | Stage::SaleBeer { .. } => "Choose where the beer comes from",
        Stage::Link if board.era == Era::Canal => "Choose a route for the canal",
        Stage::Link => "Choose a route for the rail",
        Stage::SecondRail => "Lay a second rail, or spend a card to finish",
        Stage::Develop { second: false } => "Choose a tile to develop",
        Stage::Develop { second: true } => "Develop a second tile, or spend a card to finish",
        Stage::Sell { sold: false } => "Choose the goods to sell",
        Stage::Sell { sold: true } => "Sell more, or spend a card to finish",
        Stage::SellTo { .. } => "Choose the merchant to sell to",
        Stage::Bonus => "Choose the tile that Gloucester develops for free",
        Stage::Card(_) => "Choose the card to spend",
        Stage::Scout { left: 1 } => "Choose the last card to discard",
        Stage::Scout { left } => return format!("Choose {left} cards to discard"),
        Stage::EndTurn => "End your turn, or undo",
        Stage::Shortfall { owed } => return format!("You owe £{owed}: choose a tile to give up"),
        Stage::Settled => "The shortfall is settled: confirm it, or undo",
        Stage::Over => "The game is over",
    };
    text.into()
}

/// What must come next, for a refusal.
pub(crate) fn awaited(stage: Stage) -> (&'static str, &'static str) {
    match stage {
        Stage::Action => ("an action must be chosen first", "B4.3"),
        Stage::Build => ("the tile and its slot must be chosen first", "B8.1"),
        Stage::Materials { .. } => ("the tile needs its coal and iron first", "B8.8"),
        Stage::Link | Stage::SecondRail => ("the action is Network", "B9.1"),
        Stage::RailCoal { .. } => ("the rail needs its coal first", "B9.4"),
        Stage::RailBeer { .. } => ("the double rail needs its beer first", "B9.5"),
        Stage::Develop { .. } => ("the action is Develop", "B11.1"),
        Stage::DevelopIron { .. } => ("the developed tile needs its iron first", "B11.1"),
        Stage::Sell { .. } => ("the action is Sell", "B10.1"),
        Stage::SellTo { .. } => ("the sale needs a merchant first", "B10.2"),
        Stage::SaleBeer { .. } => ("the sale needs its beer first", "B10.4"),
        Stage::Bonus => ("Gloucester's bonus must remove a tile from the mat first", "B10.7"),
        Stage::Card(_) => ("the action needs its card first", "B4.4"),
        Stage::Scout { .. } => ("Scout needs its three cards first", "B12.4"),
        Stage::EndTurn => ("the turn's actions have been taken", "B4.2"),
        Stage::Shortfall { .. } => ("a shortfall must be settled first", "B13.4"),
        Stage::Settled => ("the shortfall has been settled", "B13.5"),
        Stage::Over => ("the game is over", "B15.1"),
    }
}

/// What a card can build, for a refusal.
pub(crate) fn card_use(card: Card) -> &'static str {
    match card {
        Card::WildLocation => "it builds in any town, but never at a farm",
        Card::WildIndustry => "it builds only in the player's network",
        _ if card.town().is_some() => "it builds only in the town that it names",
        _ => "it builds only what it shows, in the player's network",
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
        board.player().next_tile(industry).map_or(industry.name().into(), ToString::to_string)
    };
    let tile = |slot: Slot| {
        let face = board.tile(slot).map_or("tile".into(), |tile| tile.face().to_string());
        format!("{face} in {}", slot.name())
    };
    match step {
        Step::Action(action) => capitalised(action.id()),
        Step::Build(industry, slot) => {
            format!("{} in {}", capitalised(&next(industry)), slot.name())
        }
        Step::Link(route) => route.name(),
        Step::Develop(industry) => format!("Develop {}", next(industry)),
        Step::Sell(goods) => format!("Sell {}", tile(goods)),
        Step::SellTo(merchant) => format!(
            "To {}, which buys {}",
            merchant.name(),
            board.merchant(merchant).unwrap_or(MerchantTile::Blank).name()
        ),
        Step::Take(resource, Source::Tile(slot)) => {
            format!("{} from {}", capitalised(resource.id()), tile(slot))
        }
        Step::Take(resource, Source::Market) => format!(
            "Buy {resource} for £{}",
            board.market(resource).map_or(0, |market| market.price())
        ),
        Step::Take(_, Source::Merchant(merchant)) => {
            format!("Beer from the merchant at {}", merchant.name())
        }
        Step::Card(card) => format!("Spend {}", card.name()),
        Step::Liquidate(slot) => format!(
            "Give up {} for £{}",
            tile(slot),
            board.tile(slot).map_or(0, |tile| tile.face().salvage())
        ),
        Step::EndTurn => "End turn".into(),
    }
}
