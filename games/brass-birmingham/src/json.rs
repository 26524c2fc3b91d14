//! The view and the tiles as they are sent to a player elsewhere. What follows from the rest, such as
//! a player's network, is left out and worked out again.

use std::collections::BTreeMap;

use parlour_framework::kit::ensure;
use parlour_framework::{Bits, Kind, Pile, Seat, Seats, Tally};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::board::MAX_PLAYERS;
use crate::map::Connections;
use crate::{
    Action, Board, Card, Cards, Era, Hand, Income, Industry, Market, MerchantSlot, MerchantTile,
    Player, Resource, Route, Routes, Slot, Slots, Stage, Tile, View,
};

parlour_framework::serde_as_word!(Action, Card, Era, Resource, Slot, MerchantSlot, Route);

/// More pounds or VP than a game can give one player.
const MOST_FIGURE: u16 = 10_000;

#[derive(Serialize, Deserialize)]
struct SentView {
    seat: Option<Seat>,
    hand: Hand,
    introductory: bool,
    era: Era,
    round: u8,
    order: Pile<Seat, MAX_PLAYERS>,
    turn: Seat,
    actions_left: u8,
    stage: Stage,
    players: Vec<SentPlayer>,
    tiles: BTreeMap<Slot, Tile>,
    merchants: BTreeMap<MerchantSlot, MerchantTile>,
    barrels: Bits<MerchantSlot>,
    coal_market: u8,
    iron_market: u8,
    deck: u8,
    face_down: u8,
}

#[derive(Serialize, Deserialize)]
struct SentPlayer {
    money: u16,
    spending: u16,
    vp: u16,
    income_space: Income,
    cards: u8,
    /// Only while the cards of a Scout are being discarded.
    #[serde(skip_serializing_if = "Option::is_none")]
    cards_before_scout: Option<u8>,
    wild_cards: Cards,
    discards: Hand,
    /// How many tiles of each industry have left the mat.
    off_mat: Tally<Industry, { Industry::COUNT }>,
    links: Routes,
}

#[derive(Serialize, Deserialize)]
struct SentTile {
    owner: Seat,
    industry: Industry,
    level: u8,
    /// Which of the owner's tiles of that level it is, from 1.
    copy: u8,
    stock: u8,
    flipped: bool,
}

impl SentView {
    fn of(view: &View) -> Self {
        let board = &view.board;
        let player = |seat: Seat| {
            let (player, cards) = (&board.players[seat], view.hand_sizes[seat]);
            SentPlayer {
                money: player.money,
                spending: player.spending,
                vp: player.vp,
                income_space: player.income,
                cards,
                cards_before_scout: (player.hand_size != cards).then_some(player.hand_size),
                wild_cards: view.wild_cards[seat],
                discards: view.discards[seat],
                off_mat: Tally::from_counts(player.used),
                links: player.links,
            }
        };
        let merchant = |slot: MerchantSlot| Some((slot, board.merchants[slot]?));
        Self {
            seat: view.seat,
            hand: view.hand,
            introductory: board.introductory,
            era: board.era,
            round: board.round,
            order: board.order,
            turn: board.mover(),
            actions_left: board.actions_left,
            stage: board.stage,
            players: board.seats().map(player).collect(),
            tiles: board.tiles_in(board.occupied()).collect(),
            merchants: MerchantSlot::all().filter_map(merchant).collect(),
            barrels: board.barrels,
            coal_market: board.coal_market.cubes,
            iron_market: board.iron_market.cubes,
            deck: view.deck_size,
            face_down: view.face_down,
        }
    }

    fn check(&self) -> Result<(), String> {
        let players = self.players.len();
        ensure((2..=MAX_PLAYERS).contains(&players), || format!("{players} players"))?;
        let seats: Seats = Seat::each(players).collect();
        let ordered =
            self.order.len() == players && self.order.iter().copied().collect::<Seats>() == seats;
        ensure(ordered, || "the order is not of these players")?;
        let mut named = self.tiles.values().map(|tile| tile.owner).chain(self.seat);
        ensure(named.all(|seat| seats.contains(seat)), || "a seat beyond the players")?;
        let in_time = (1..=12 - players).contains(&self.round.into()) && self.actions_left <= 2;
        ensure(in_time, || "a round or an action that no game has")?;
        let has_acted = matches!(
            self.stage,
            Stage::EndTurn | Stage::Shortfall { .. } | Stage::Settled | Stage::Over
        );
        ensure(has_acted || self.actions_left > 0, || "an action where none is left")?;
        ensure(usize::from(self.face_down) <= players, || "too many cards face down")?;
        let stocked =
            self.coal_market <= Market::COAL.spaces() && self.iron_market <= Market::IRON.spaces();
        ensure(stocked, || "a market overflows")?;
        self.players.iter().try_for_each(SentPlayer::check)
    }

    fn board(&self) -> Result<Board, String> {
        let turn = self.order.iter().position(|&seat| seat == self.turn);
        let mut board = Board {
            introductory: self.introductory,
            era: self.era,
            round: self.round,
            order: self.order,
            turn: turn.ok_or("the turn of a seat beyond the players")? as u8,
            actions_left: self.actions_left,
            stage: self.stage,
            players: [Player::START; MAX_PLAYERS],
            tiles: [None; Slot::COUNT],
            codes: [0; 64],
            built: [Slots::EMPTY; Industry::COUNT],
            flipped: Slots::EMPTY,
            connections: Connections::NONE,
            merchants: [None; MerchantSlot::COUNT],
            barrels: self.barrels,
            coal_market: Market::COAL,
            iron_market: Market::IRON,
        };
        board.coal_market.cubes = self.coal_market;
        board.iron_market.cubes = self.iron_market;
        for (seat, sent) in board.seats().zip(&self.players) {
            board.players[seat] = Player {
                money: sent.money,
                spending: sent.spending,
                vp: sent.vp,
                income: sent.income_space,
                hand_size: sent.cards_before_scout.unwrap_or(sent.cards),
                used: Industry::ALL.map(|industry| sent.off_mat[industry]),
                ..Player::START
            };
            sent.links.iter().for_each(|route| board.place_link(seat, route));
        }
        for (&slot, &tile) in &self.tiles {
            board.place_tile(slot, tile);
        }
        for (&slot, &tile) in &self.merchants {
            board.merchants[slot] = Some(tile);
        }
        Ok(board)
    }

    fn into_view(self) -> Result<View, String> {
        self.check()?;
        let mut view = View {
            board: self.board()?,
            seat: self.seat,
            hand: self.hand,
            hand_sizes: [0; MAX_PLAYERS],
            wild_cards: [Cards::EMPTY; MAX_PLAYERS],
            discards: [Hand::EMPTY; MAX_PLAYERS],
            deck_size: self.deck,
            face_down: self.face_down,
        };
        for (index, player) in self.players.iter().enumerate() {
            view.hand_sizes[index] = player.cards;
            view.wild_cards[index] = player.wild_cards;
            view.discards[index] = player.discards;
        }
        Ok(view)
    }
}

impl SentPlayer {
    fn check(&self) -> Result<(), String> {
        let figures = [self.money, self.spending, self.vp];
        ensure(figures.iter().all(|&figure| figure <= MOST_FIGURE), || "a figure is too large")?;
        let on_mat =
            |industry: Industry| usize::from(self.off_mat[industry]) <= industry.mat().len();
        ensure(Industry::all().all(on_mat), || "more tiles than a mat has")?;
        let wild = self.wild_cards - Card::WILD == Cards::EMPTY
            && self.wild_cards.len() <= self.cards.into();
        ensure(wild, || "wild cards that a hand cannot hold")
    }
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SentView::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for View {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        SentView::deserialize(deserializer)?.into_view().map_err(D::Error::custom)
    }
}

/// The positions on a full mat of the industry's tiles of that level.
fn ranks(industry: Industry, level: u8) -> impl Iterator<Item = u8> {
    let faces = industry.mat().iter().zip(0..);
    faces.filter(move |(face, _)| face.level == level).map(|(_, rank)| rank)
}

impl Serialize for Tile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { owner, industry, rank, stock, flipped } = *self;
        let level = self.face().level;
        let copy = ranks(industry, level).filter(|&other| other <= rank).count() as u8;
        SentTile { owner, industry, level, copy, stock, flipped }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Tile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SentTile { owner, industry, level, copy, stock, flipped } =
            SentTile::deserialize(deserializer)?;
        let rank = copy.checked_sub(1).and_then(|nth| ranks(industry, level).nth(nth.into()));
        let rank = rank.ok_or_else(|| D::Error::custom("a tile that no mat has"))?;
        Ok(Self { owner, industry, rank, stock, flipped })
    }
}

/// The space, from 0 to 99.
impl Serialize for Income {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.space().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Income {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let space = u8::deserialize(deserializer)?;
        let income = Some(Self::at(space)).filter(|income| income.space() == space);
        income.ok_or_else(|| D::Error::custom("a space beyond the income track"))
    }
}

/// A tile's face in an event: `{"industry": "coal", "level": 2}`.
pub(crate) mod face {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::{Industry, TileFace};

    #[derive(Serialize, Deserialize)]
    struct Named {
        industry: Industry,
        level: u8,
    }

    pub fn serialize<S: Serializer>(face: &TileFace, serializer: S) -> Result<S::Ok, S::Error> {
        Named { industry: face.industry, level: face.level }.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<&'static TileFace, D::Error> {
        let Named { industry, level } = Named::deserialize(deserializer)?;
        let face = industry.mat().iter().find(|face| face.level == level);
        face.ok_or_else(|| D::Error::custom("a tile that no mat has"))
    }
}
