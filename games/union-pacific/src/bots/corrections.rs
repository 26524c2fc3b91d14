//! Corrections to the network's prices, tuned for results in play.
//!
//! The network learns what positions are worth, and its small errors add up differently in different
//! sorts of move. For one, the best of many builds tends to be priced too high.

use parlour_framework::{Kind, kinds};

kinds! {
    /// Each is added to a move's price, in millions, times the figure that its comment names.
    pub(super) enum Correction {
        /// For any investment.
        Invest = "invest",
        /// The shares laid, beyond two.
        InvestMany = "invest-many",
        /// What it adds to the lead at a dividend now.
        InvestGain = "invest-gain",
        /// That, times the chance of a dividend before the next turn.
        InvestUrgent = "invest-urgent",
        /// How long the hand would take to lay.
        InvestLoaded = "invest-loaded",
        /// The dividends to come.
        InvestEarly = "invest-early",
        /// For one with a Union Pacific share.
        InvestUp = "invest-up",
        /// For any swap.
        Swap = "swap",
        /// The player's other shares of the kind given up.
        SwapOwned = "swap-owned",
        /// For a blind draw.
        Deck = "deck",
        /// For a share from the Union Pacific pile.
        UpPile = "up-pile",
        /// The player's shares of the company taken from the display.
        TakeOwned = "take-owned",
        /// That company's first prize.
        TakeRich = "take-rich",
        /// That company's trains in stock.
        TakeGrowing = "take-growing",
        /// What the network makes of a train.
        Train = "train",
        /// What a train adds to the lead at a dividend now.
        TrainGain = "train-gain",
        /// What the network makes of barring a rival company's way.
        Block = "block",
        /// For spending a wild card.
        Wild = "wild",
    }
}

pub(super) type Corrections = [f32; Correction::COUNT];
