//! Setting up a situation in the words of the notation. Seats count from 1.

use std::fmt::Display;

use parlour_framework::kit::{Scenario, Stacking};
use parlour_framework::{Kind, Seat, word};

use crate::components::DeckCard;
use crate::rules::share_deck::Packets;
use crate::{Company, Map, Section, Share, Shares, TrackCards, UnionPacific};

pub type Table = Scenario<UnionPacific>;

/// Builds for seats 1, 2 and 3 that most tests need only as a way to take a share.
pub const BUILD: [&str; 3] = [
    "build ww casper-denver card=white",
    "build mrr chicago-detroit card=dashed",
    "build esl new_york-boston card=plain",
];

pub fn words<K: Kind + Display, All: FromIterator<K>>(text: &str) -> All {
    text.split_whitespace().map(|text| word(text, "known").unwrap()).collect()
}

pub fn shares(text: &str) -> Shares {
    words(text)
}

pub fn cards(text: &str) -> TrackCards {
    words(text)
}

pub fn section(map: &Map, id: &str) -> Section {
    let (a, b) = id.split_once('-').unwrap();
    map.between(map.find_city(a).unwrap(), map.find_city(b).unwrap()).unwrap()
}

pub fn seat(number: usize) -> Seat {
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

pub trait Situation {
    fn change(&mut self, change: impl FnOnce(&mut UnionPacific)) -> &mut Table;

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
            let (company, public) = (word::<Company>(id, "known").unwrap(), &mut game.public);
            while public.rails.trains(company) < trains {
                let section = public.rails.frontier(company).iter().next().unwrap();
                public.rails.place(public.options.map(), company, section);
            }
            assert_eq!(public.rails.trains(company), trains);
        })
    }

    /// Puts the company's trains on these sections, legal or not.
    fn placed(&mut self, id: &str, sections: &str) -> &mut Table {
        self.change(|game| {
            let (company, map) = (word(id, "known").unwrap(), game.public.options.map());
            for id in sections.split_whitespace() {
                game.public.rails.place(map, company, section(map, id));
            }
        })
    }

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

    fn track_piles(&mut self, deck: &str, discards: &str) -> &mut Table {
        self.change(|game| {
            (game.track_deck, game.public.track_discards) = (words(deck), cards(discards))
        })
    }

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
        self.change(|_| {}).play(&format!("{} take={source}", BUILD[0]))
    }

    /// Seat 1 sets off one dividend.
    #[track_caller]
    fn dividend(&mut self) -> &mut Table {
        self.deck("dividend ww ww ww").build_and_take("deck")
    }

    #[track_caller]
    fn expect_hand(&mut self, number: usize, text: &str) -> &mut Table {
        let table = self.change(|_| {});
        assert_eq!(table.view(number).shares_in_hand(), shares(text), "the hand of seat {number}");
        table
    }

    #[track_caller]
    fn expect_display(&mut self, text: &str) -> &mut Table {
        let table = self.change(|_| {});
        let shown: Vec<Company> = table.view(1).display().into_iter().flatten().collect();
        assert_eq!(shown, words::<Company, Vec<_>>(text), "the display");
        table
    }
}

impl Situation for Table {
    fn change(&mut self, change: impl FnOnce(&mut UnionPacific)) -> &mut Table {
        self.arrange(change)
    }
}
