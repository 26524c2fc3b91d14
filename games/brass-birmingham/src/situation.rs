//! Sets a position up for a test, in the words of the notation. A word that does not fit panics.
//!
//! ```text
//! canal(2)
//!     .tiles("blue coal 2 dudley.1, red coal 2 tamworth.1")
//!     .links("blue birmingham-dudley birmingham-tamworth")
//!     .play("build iron birmingham.3 coal=tamworth.1 card=birmingham");
//! ```
//!
//! Such a position need not be one that play could reach, so its record does not replay.

use std::fmt::Display;

use parlour_framework::kit::Scenario;
use parlour_framework::{Kind, Seat};

use crate::{
    Board, Brass, Card, Era, Hand, Income, Industry, MerchantSlot, MerchantTile, Slot, Stage, Tile,
};

/// A game of Brass under test.
pub type Situation = Scenario<Brass>;

/// Seat 1, as the methods here count seats.
pub const RED: usize = 1;
/// Seat 2.
pub const BLUE: usize = 2;
/// Seat 3.
pub const YELLOW: usize = 3;
/// Seat 4.
pub const PURPLE: usize = 4;

/// A game just as it is dealt, with Red first, then Blue, Yellow and Purple.
pub fn dealt(players: usize) -> Situation {
    Situation::setup(players).stack("order", &"1 2 3 4"[..2 * players - 1]).deal()
}

/// Round 2 of the canal era, with Red to move on an empty board. Every merchant tile is blank.
/// Each player has £100 and can play any card but a wild one.
pub fn canal(players: usize) -> Situation {
    let mut game = dealt(players);
    game.arrange(|game| {
        (game.board.round, game.board.actions_left) = (2, 2);
        game.board.merchants = game.board.merchants.map(|tile| tile.and(Some(MerchantTile::Blank)));
        game.board.restock_merchants();
        for seat in Seat::each(players) {
            game.board.players[seat].money = 100;
            game.hands[seat] =
                Card::all().filter(|card| !card.is_wild()).flat_map(|card| [card; 4]).collect();
        }
    });
    game
}

/// The same in the rail era.
pub fn rail(players: usize) -> Situation {
    let mut game = canal(players);
    game.arrange(|game| game.board.era = Era::Rail);
    game
}

/// The place, slot, route, card or the like with that name in the notation.
#[track_caller]
pub(crate) fn the<K: Kind + Display>(name: &str) -> K {
    parlour_framework::word(name, "a name that fits there")
        .unwrap_or_else(|error| panic!("{error}"))
}

pub(crate) fn seat(number: usize) -> Seat {
    Seat::new(number - 1)
}

pub(crate) fn owner(colour: &str) -> Seat {
    let colours = ["red", "blue", "yellow", "purple"];
    Seat::new(
        colours.iter().position(|&known| known == colour).expect("red, blue, yellow or purple"),
    )
}

/// The words of each item between commas.
pub(crate) fn items(text: &str) -> impl Iterator<Item = Vec<&str>> {
    text.split(',').map(|item| item.split_whitespace().collect())
}

fn rank(industry: Industry, level: &str) -> u8 {
    let mat = industry.mat();
    let found = mat.iter().position(|face| face.level.to_string() == level);
    found.or((level == "none").then_some(mat.len())).expect(level) as u8
}

/// Reads "red coal 2 dudley.1", which "flipped" or "holding 1" may follow.
pub(crate) fn tile(words: &[&str]) -> (Slot, Tile) {
    let (stock, flipped) = match words[4..] {
        [] => (0, false),
        ["flipped"] => (0, true),
        ["holding", stock] => (stock.parse().unwrap(), false),
        _ => panic!("{words:?} is not a tile"),
    };
    let industry = the(words[1]);
    let rank = rank(industry, words[2]);
    (the(words[3]), Tile { owner: owner(words[0]), industry, rank, stock, flipped })
}

/// Brass's additions to a [`Scenario`]. Lists are separated by commas.
pub trait Arrange: Sized {
    /// The scenario that is being arranged.
    fn situation(&mut self) -> &mut Situation;

    /// All that lies open on the table.
    fn board(&mut self) -> &Board {
        &self.situation().state().board
    }

    #[doc(hidden)]
    fn change(&mut self, change: impl FnOnce(&mut Board)) -> &mut Situation {
        self.situation().arrange(|game| change(&mut game.board))
    }

    /// Puts tiles out, fully stocked unless it says otherwise. They and all below leave the mat.
    fn tiles(&mut self, tiles: &str) -> &mut Situation {
        self.change(|board| {
            for words in items(tiles) {
                let (slot, mut tile) = tile(&words);
                assert!(slot.industries().contains(&tile.industry), "{words:?} does not fit");
                if words.len() == 4 {
                    tile.stock = tile.face().output(board.era);
                }
                board.remove_tile(slot);
                board.place_tile(slot, tile);
                let used = &mut board.players[tile.owner].used[tile.industry];
                *used = (*used).max(tile.rank + 1);
            }
        })
    }

    /// "red birmingham-oxford birmingham-dudley, blue stoke-leek"
    fn links(&mut self, links: &str) -> &mut Situation {
        self.change(|board| {
            for words in items(links) {
                words[1..].iter().for_each(|route| board.place_link(owner(words[0]), the(route)));
            }
        })
    }

    /// The next tiles on the mats: "red coal 2, red iron none".
    fn mat(&mut self, tiles: &str) -> &mut Situation {
        self.change(|board| {
            for words in items(tiles) {
                let industry: Industry = the(words[1]);
                board.players[owner(words[0])].used[industry] = rank(industry, words[2]);
            }
        })
    }

    /// Merchant tiles, each with its barrel unless it is dry: "oxford.1 any, oxford.2 cotton dry".
    fn merchants(&mut self, tiles: &str) -> &mut Situation {
        self.change(|board| {
            for words in items(tiles) {
                let slot: MerchantSlot = the(words[0]);
                board.merchants[slot] = Some(the(words[1]));
                if words.get(2) != Some(&"dry") {
                    board.barrels.insert(slot);
                }
            }
        })
    }

    /// Exactly these cards, separated by spaces.
    fn hand(&mut self, number: usize, cards: &str) -> &mut Situation {
        self.situation().arrange(|game| {
            let hand: Hand = cards.split(' ').map(the).collect();
            game.hands[seat(number)] = hand;
            game.board.players[seat(number)].hand_size = hand.len() as u8;
        })
    }

    /// The seat's money.
    fn money(&mut self, number: usize, pounds: u16) -> &mut Situation {
        self.change(|board| board.players[seat(number)].money = pounds)
    }

    /// The seat's victory points.
    fn vp(&mut self, number: usize, vp: u16) -> &mut Situation {
        self.change(|board| board.players[seat(number)].vp = vp)
    }

    /// The income marker's space.
    fn income(&mut self, number: usize, space: u8) -> &mut Situation {
        self.change(|board| board.players[seat(number)].income = Income::at(space))
    }

    /// What each seat has spent in this round.
    fn spent(&mut self, pounds: &[u16]) -> &mut Situation {
        self.change(|board| {
            board.players.iter_mut().zip(pounds).for_each(|(player, &sum)| player.spending = sum)
        })
    }

    /// The cubes in the markets.
    fn markets(&mut self, coal: u8, iron: u8) -> &mut Situation {
        self.change(|board| (board.coal_market.cubes, board.iron_market.cubes) = (coal, iron))
    }

    /// Makes this round the era's last.
    fn last_round(&mut self) -> &mut Situation {
        self.change(|board| board.round = board.rounds())
    }

    /// The player to move passes once, with any card.
    #[track_caller]
    fn pass(&mut self) -> &mut Situation {
        let mover = self.board().mover();
        let card =
            self.situation().state().hands[mover].iter().next().expect("a card to pass with");
        self.situation().play(&format!("pass card={card}"))
    }

    /// Everyone passes until the next round, a shortfall or the end of the game.
    #[track_caller]
    fn end_round(&mut self) -> &mut Situation {
        let round = self.board().round;
        while self.board().round == round && self.board().stage == Stage::Action {
            self.pass();
        }
        self.situation()
    }

    /// Makes this round the era's last, and passes to its end.
    #[track_caller]
    fn end_era(&mut self) -> &mut Situation {
        self.last_round().end_round()
    }
}

impl Arrange for Situation {
    fn situation(&mut self) -> &mut Situation {
        self
    }
}
