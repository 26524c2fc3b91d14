//! Checks a situation's result, in the game's own words.

pub use parlour_framework::{AnyMatch, Game, Kind};

pub use crate::situation::{Arrange, BLUE, PURPLE, RED, Situation, YELLOW, canal, dealt, rail};
use crate::situation::{items, owner, tile};
pub(crate) use crate::situation::{seat, the};
pub use crate::*;

pub trait Expect: Arrange {
    fn player(&mut self, number: usize) -> Player {
        self.board().players[seat(number)]
    }

    /// Tiles as [`Arrange::tiles`] reads them, but holding nothing unless it says so.
    #[track_caller]
    fn expect_tiles(&mut self, tiles: &str) -> &mut Situation {
        let seen = |tile: Tile| (tile.owner, tile.face(), tile.stock, tile.flipped);
        for words in items(tiles) {
            let (slot, tile) = tile(&words);
            assert_eq!(self.board().tile(slot).map(seen), Some(seen(tile)), "the tile in {slot}");
        }
        self.situation()
    }

    #[track_caller]
    fn expect_empty(&mut self, slot: &str) -> &mut Situation {
        assert_eq!(self.board().tile(the(slot)), None, "the tile in {slot}");
        self.situation()
    }

    #[track_caller]
    fn expect_mat(&mut self, tiles: &str) -> &mut Situation {
        for words in items(tiles) {
            let next = self.board().players[owner(words[0])].next_tile(the(words[1]));
            assert_eq!(next.map_or("none".into(), |face| face.level.to_string()), words[2]);
        }
        self.situation()
    }

    #[track_caller]
    fn expect_hand(&mut self, number: usize, cards: &str) -> &mut Situation {
        assert_eq!(self.situation().view(number).hand, cards.split(' ').map(the).collect());
        self.situation()
    }

    #[track_caller]
    fn expect_money(&mut self, number: usize, pounds: i32) -> &mut Situation {
        self.situation().expect_figure(number, "money", pounds)
    }

    /// The income marker's space.
    #[track_caller]
    fn expect_income(&mut self, number: usize, space: i32) -> &mut Situation {
        self.situation().expect_figure(number, "income_space", space)
    }

    #[track_caller]
    fn expect_spent(&mut self, number: usize, pounds: u16) -> &mut Situation {
        assert_eq!(self.player(number).spending, pounds, "the spending");
        self.situation()
    }

    #[track_caller]
    fn expect_markets(&mut self, coal: u8, iron: u8) -> &mut Situation {
        let board = self.board();
        assert_eq!((board.coal_market.cubes, board.iron_market.cubes), (coal, iron), "the markets");
        self.situation()
    }

    /// Exactly these merchant slots, in the board's order and separated by spaces, have a barrel.
    #[track_caller]
    fn expect_barrels(&mut self, slots: &str) -> &mut Situation {
        assert_eq!(parlour_framework::text::join(self.board().barrels.iter(), " "), slots);
        self.situation()
    }

    #[track_caller]
    fn expect_order(&mut self, seats: &[usize]) -> &mut Situation {
        assert_eq!(self.board().order(), seats.iter().copied().map(seat).collect::<Vec<_>>());
        self.situation()
    }

    #[track_caller]
    fn expect_round(&mut self, era: Era, round: u8) -> &mut Situation {
        assert_eq!((self.board().era, self.board().round), (era, round));
        self.situation()
    }
}

impl Expect for Situation {}
