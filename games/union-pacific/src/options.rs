//! The choices made before play (U10, U11).

use parlour_framework::{OptionKind, OptionSpec, Preset, marked, tr};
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
    /// U11.10.
    Spaced,
}

/// The options. The default is the first edition on the built-in map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Options {
    /// U11.1, U11.5 and U11.10.
    pub deck_layout: DeckLayout,
    /// How many company shares each player is dealt: 4 or 5 (U11.2).
    pub starting_shares: u8,
    /// U11.3.
    pub up_by_swap_only: bool,
    /// U11.4.
    pub dead_track_exchange: bool,
    /// The printed game for two (U10). It is off unless asked for, but suggested for a new game.
    pub third_player: bool,
    /// An earlier reading of U10, kept for its records (U10.7).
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
            third_player: false,
            third_holder: false,
            open_money: false,
            map: None,
        }
    }
}

impl Options {
    pub(crate) fn check(&self, players: usize) -> Result<(), String> {
        if !(4..=5).contains(&self.starting_shares) {
            return Err(tr!("Each player starts with 4 or 5 company shares (U11.2)").into());
        }
        if self.third_player && self.third_holder {
            return Err(tr!(
                "The options third_player and third_holder exclude each other (U10.7)"
            )
            .into());
        }
        if self.has_imaginary_player() && players != 2 {
            let key = if self.third_player { "third_player" } else { "third_holder" };
            return Err(tr!(
                "The option {key} is for 2 players, not {players} (U10)",
                key,
                players
            ));
        }
        Ok(())
    }

    /// Whether an imaginary player holds shares at the final dividend (U10.2, U10.7).
    #[inline]
    pub fn has_imaginary_player(&self) -> bool {
        self.third_player || self.third_holder
    }

    /// The number of the dividend that ends the game (U9.1, U10.1).
    #[inline]
    pub fn final_dividend(&self) -> u8 {
        if self.has_imaginary_player() { 3 } else { 4 }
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
        marked!("Dividend cards"),
        marked!(
            "The second edition keeps them out of the last six cards; the other two spread them through the deck. Spaced is the rulebook's variant, where one can come last."
        ),
        OptionKind::Choice(&[
            ("first_edition", marked!("First edition")),
            ("second_edition", marked!("Second edition")),
            ("even", marked!("Evenly spaced")),
            ("spaced", marked!("Spaced")),
        ]),
    ),
    OptionSpec::new(
        "starting_shares",
        marked!("Starting shares"),
        marked!("How many company shares each player is dealt, besides one of Union Pacific."),
        OptionKind::Number(4, 5),
    ),
    OptionSpec::new(
        "up_by_swap_only",
        marked!("Union Pacific by swap only"),
        marked!("A Union Pacific share cannot be taken after building, only swapped for."),
        OptionKind::Switch,
    ),
    OptionSpec::new(
        "dead_track_exchange",
        marked!("Exchange dead track cards"),
        marked!(
            "Once every space of a track type is full, its cards can be exchanged at the start of a turn."
        ),
        OptionKind::Switch,
    ),
    OptionSpec::new(
        "third_player",
        marked!("Imaginary third player"),
        marked!(
            "The printed game for two: the third dividend is the last, and the shares not yet taken compete for it and can win."
        ),
        OptionKind::Switch,
    ),
    OptionSpec::new(
        "third_holder",
        marked!("Imaginary third holder"),
        marked!(
            "Kept for old records: as third_player, but without the Union Pacific pile or a place in the result."
        ),
        OptionKind::Switch,
    ),
    OptionSpec::new(
        "open_money",
        marked!("Open money"),
        marked!("Everyone's money is shown throughout, not only at the end."),
        OptionKind::Switch,
    ),
    OptionSpec::new(
        "map",
        marked!("Map"),
        marked!(
            "A file of cities, sections, main stations and permitted tracks, in place of the built-in map."
        ),
        OptionKind::File { extension: "toml", template: Map::TEMPLATE },
    ),
];

pub(crate) const PRESETS: &[Preset] = &[
    Preset::new(
        marked!("First edition"),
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
        marked!("Second edition"),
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
