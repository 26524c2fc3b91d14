//! Sets a position up for a test, in the words of the notation. Seats count from 1, lists are
//! separated by spaces, and a word that does not fit panics.
//!
//! ```text
//! table(4)
//!     .trains("eprg", 6)
//!     .invested("eprg", &[4, 2, 1, 0])
//!     .dividend()
//!     .expect_scores(&[7, 3, 0, 0]);
//! ```
//!
//! Such a position need not be one that play could reach, so its record does not replay.

use std::fmt::Display;

use parlour_framework::kit::{Scenario, Stacking};
use parlour_framework::{Kind, Seat, word};

use crate::components::DeckCard;
use crate::rules::share_deck::Packets;
use crate::{Company, Map, Section, Share, Shares, TrackCards, UnionPacific};

/// A game of Union Pacific under test.
pub type Table = Scenario<UnionPacific>;

/// A build that seat 1 can make on the built-in map, as a way to take a share.
pub(crate) const FIRST_BUILD: &str = "build ww casper-denver card=white";

fn known<K: Kind + Display>(text: &str) -> K {
    word(text, "a name that fits there").unwrap_or_else(|error| panic!("{error}"))
}

pub(crate) fn words<K: Kind + Display, All: FromIterator<K>>(text: &str) -> All {
    text.split_whitespace().map(|text| known(text)).collect()
}

pub(crate) fn shares(text: &str) -> Shares {
    words(text)
}

pub(crate) fn cards(text: &str) -> TrackCards {
    words(text)
}

pub(crate) fn section(map: &Map, id: &str) -> Section {
    let found =
        id.split_once('-').and_then(|(a, b)| map.between(map.find_city(a)?, map.find_city(b)?));
    found.unwrap_or_else(|| panic!("the map has no section {id}"))
}

pub(crate) fn seat(number: usize) -> Seat {
    Seat::new(number - 1)
}

/// [`begun`], with the default options.
pub fn table(players: usize) -> Table {
    begun(Table::setup(players))
}

/// Seat 1's first turn, with no share in any hand or on the table. It holds one card of each track
/// type, the others hold plain, dashed and black, and no dividend is near.
pub fn begun(setup: Stacking<UnionPacific>) -> Table {
    let mut table = setup.deal();
    let players = table.view(1).players();
    table.play(&"open up;".repeat(players)).invested("up", &vec![0; players]);
    for seat in 1..=players {
        table.hand(seat, "").cards(seat, "plain dashed black");
    }
    table
        .cards(1, "plain dashed black white")
        .display("eprg bnl ms dm")
        .deck("sfrb umr esl kcc mrr ww sfrb umr esl kcc dividend dividend dividend dividend");
    table
}

/// Union Pacific's additions to a [`Scenario`].
pub trait Arrange {
    #[doc(hidden)]
    fn change(&mut self, change: impl FnOnce(&mut UnionPacific)) -> &mut Table;

    /// The shares in a seat's hand.
    fn hand(&mut self, number: usize, text: &str) -> &mut Table {
        self.change(|game| {
            game.hands[seat(number)].shares = shares(text);
            let known = &mut game.public.investors[seat(number)];
            known.hand_size = shares(text).len() as u8;
            known.shown =
                shares(text).iter().filter(|&share| share == Share::UnionPacific).collect();
            known.surely_held = known.shown;
        })
    }

    /// A seat's track cards.
    fn cards(&mut self, number: usize, text: &str) -> &mut Table {
        self.change(|game| game.hands[seat(number)].track_cards = cards(text))
    }

    /// Each seat's invested shares of one kind.
    fn invested(&mut self, id: &str, counts: &[usize]) -> &mut Table {
        self.change(|game| {
            let copies = |count| shares(&format!("{id} ").repeat(count));
            for (investor, &count) in game.public.investors.iter_mut().zip(counts) {
                investor.invested = investor.invested - copies(20) + copies(count);
            }
        })
    }

    /// Extends the company, anywhere, until it has that many trains on the map.
    fn trains(&mut self, id: &str, trains: u8) -> &mut Table {
        self.change(|game| {
            let (company, public) = (known::<Company>(id), &mut game.public);
            while public.rails.trains(company) < trains {
                let section = public.rails.frontier(company).iter().next().expect("room to build");
                public.rails.place(public.options.map(), company, section);
            }
            assert_eq!(public.rails.trains(company), trains);
        })
    }

    /// Puts the company's trains on these sections, legal or not.
    fn placed(&mut self, id: &str, sections: &str) -> &mut Table {
        self.change(|game| {
            let (company, map) = (known(id), game.public.options.map());
            for id in sections.split_whitespace() {
                game.public.rails.place(map, company, section(map, id));
            }
        })
    }

    /// The four shares on display.
    fn display(&mut self, text: &str) -> &mut Table {
        let companies: Vec<Company> = words(text);
        self.change(|game| game.public.display = std::array::from_fn(|at| Some(companies[at])))
    }

    /// The whole share deck, top first.
    fn deck(&mut self, text: &str) -> &mut Table {
        self.change(|game| {
            game.share_deck = words::<DeckCard, _>(text);
            game.public.packets = Packets::single(&game.share_deck);
        })
    }

    /// The track deck, top first, and its discards.
    fn track_piles(&mut self, deck: &str, discards: &str) -> &mut Table {
        self.change(|game| {
            (game.track_deck, game.public.track_discards) = (words(deck), cards(discards))
        })
    }

    /// How many Union Pacific shares are left to take.
    fn up_pile(&mut self, size: u8) -> &mut Table {
        self.change(|game| game.public.up_pile = size)
    }

    /// That many dividends are past, and paid nobody.
    fn paid(&mut self, dividends: u8) -> &mut Table {
        self.change(|game| {
            (game.public.dividend_cards, game.public.dividends_paid) = (dividends, dividends)
        })
    }

    /// Seat 1 builds for Wyoming & Western, and takes a share from there.
    #[track_caller]
    fn build_and_take(&mut self, source: &str) -> &mut Table {
        self.change(|_| {}).play(&format!("{FIRST_BUILD} take={source}"))
    }

    /// Seat 1 sets off one dividend.
    #[track_caller]
    fn dividend(&mut self) -> &mut Table {
        self.deck("dividend ww ww ww").build_and_take("deck")
    }
}

impl Arrange for Table {
    fn change(&mut self, change: impl FnOnce(&mut UnionPacific)) -> &mut Table {
        self.arrange(change)
    }
}
