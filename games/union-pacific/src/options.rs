//! The choices made before play (U10, U11).

use parlour_framework::{OptionKind, OptionSpec, Preset};
use serde::{Deserialize, Serialize};

use crate::Map;

/// Where the dividend cards go in the share deck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DeckLayout {
    /// U3.
    #[default]
    FirstEdition,
    /// U11.1.
    SecondEdition,
    /// U11.5.
    Even,
}

/// The options. The default is the first edition on the built-in map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Options {
    /// U11.1 and U11.5.
    pub deck_layout: DeckLayout,
    /// How many company shares each player is dealt: 4 or 5 (U11.2).
    pub starting_shares: u8,
    /// U11.3.
    pub up_by_swap_only: bool,
    /// U11.4.
    pub dead_track_exchange: bool,
    /// U10.
    pub third_holder: bool,
    /// U11.9.
    pub open_money: bool,
    /// A map in place of the built-in one. A record carries its text.
    pub map: Option<Map>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            deck_layout: DeckLayout::FirstEdition,
            starting_shares: 4,
            up_by_swap_only: false,
            dead_track_exchange: false,
            third_holder: false,
            open_money: false,
            map: None,
        }
    }
}

impl Options {
    pub(crate) fn check(&self, players: usize) -> Result<(), String> {
        if !(4..=5).contains(&self.starting_shares) {
            return Err("Each player starts with 4 or 5 company shares (U11.2)".into());
        }
        if self.third_holder && players != 2 {
            return Err(format!("The option third_holder is for 2 players, not {players} (U10)"));
        }
        Ok(())
    }

    /// The number of the dividend that ends the game (U9.1, U10.1).
    #[inline]
    pub fn final_dividend(&self) -> u8 {
        if self.third_holder { 3 } else { 4 }
    }

    /// The map in play.
    #[inline]
    pub fn map(&self) -> &Map {
        self.map.as_ref().unwrap_or(Map::built_in())
    }
}

pub(crate) const SPECS: &[OptionSpec] = &[
    OptionSpec::new(
        "deck_layout",
        "Dividend cards",
        "The second edition keeps them out of the last six cards; even spacing spreads them through the deck.",
        OptionKind::Choice(&[
            ("first_edition", "First edition"),
            ("second_edition", "Second edition"),
            ("even", "Evenly spaced"),
        ]),
    ),
    OptionSpec::new(
        "starting_shares",
        "Starting shares",
        "How many company shares each player is dealt, besides one of Union Pacific.",
        OptionKind::Number(4, 5),
    ),
    OptionSpec::new(
        "up_by_swap_only",
        "Union Pacific by swap only",
        "A Union Pacific share cannot be taken after building, only swapped for.",
        OptionKind::Switch,
    ),
    OptionSpec::new(
        "dead_track_exchange",
        "Exchange dead track cards",
        "Once every space of a track type is full, its cards can be exchanged at the start of a turn.",
        OptionKind::Switch,
    ),
    OptionSpec::new(
        "third_holder",
        "Imaginary third holder",
        "For two players: the third dividend is the last, and the shares not yet taken compete for it.",
        OptionKind::Switch,
    ),
    OptionSpec::new(
        "open_money",
        "Open money",
        "Everyone's money is shown throughout, not only at the end.",
        OptionKind::Switch,
    ),
    OptionSpec::new(
        "map",
        "Map",
        "A file of cities, sections, main stations and permitted tracks, in place of the built-in map.",
        OptionKind::File { extension: "toml", template: Map::TEMPLATE },
    ),
];

pub(crate) const PRESETS: &[Preset] = &[
    Preset::new(
        "First edition",
        &[
            ("deck_layout", "first_edition"),
            ("starting_shares", "4"),
            ("up_by_swap_only", "false"),
            ("dead_track_exchange", "false"),
            ("third_holder", "false"),
            ("open_money", "false"),
        ],
    ),
    Preset::new(
        "Second edition",
        &[
            ("deck_layout", "second_edition"),
            ("starting_shares", "5"),
            ("up_by_swap_only", "true"),
            ("dead_track_exchange", "true"),
            ("third_holder", "false"),
            ("open_money", "false"),
        ],
    ),
];
