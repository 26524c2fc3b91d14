//! Sell, and the merchants' bonuses (B10).

use parlour_framework::{Dealer, Kind};

use super::require;
use crate::{
    Board, Bonus, Event, Industry, MerchantSlot, MerchantTile, Places, Refusal, Slot, Slots, Stage,
    TileFace,
};

impl Board {
    /// All players' unflipped goods tiles.
    #[inline]
    pub(crate) fn unsold(&self) -> Slots {
        (self.built[Industry::Cotton]
            | self.built[Industry::Manufacturer]
            | self.built[Industry::Pottery])
            - self.flipped
    }

    /// The goods that the player to move can sell now.
    #[inline]
    pub(super) fn saleable(&self) -> impl Iterator<Item = Slot> {
        let goods =
            self.unsold() & self.player().tiles & Slot::within(self.connections.with_market());
        goods.iter().filter(|&goods| self.buyers(goods).next().is_some())
    }

    /// The merchant tiles that those goods can be sold to now.
    #[inline]
    pub(super) fn buyers(&self, goods: Slot) -> impl Iterator<Item = MerchantSlot> {
        MerchantSlot::all().filter(move |&merchant| self.check_buyer(goods, merchant).is_ok())
    }

    fn own_goods(&self, goods: Slot) -> Result<&'static TileFace, Refusal> {
        let tile = self.tiles[goods]
            .filter(|tile| tile.owner == self.mover() && tile.industry.resource().is_none());
        let tile = tile.ok_or(Refusal::NotOwnGoods)?;
        require(!tile.flipped, Refusal::AlreadySold).map(|()| tile.face())
    }

    pub(super) fn check_goods(&self, goods: Slot) -> Result<(), Refusal> {
        let face = self.own_goods(goods)?;
        let mut refusal = Refusal::NoBuyer(goods.place(), face.industry);
        for merchant in MerchantSlot::all() {
            match self.check_buyer(goods, merchant) {
                Ok(()) => return Ok(()),
                Err(thirst @ Refusal::NoSaleBeer(_)) => refusal = thirst,
                Err(_) => {}
            }
        }
        Err(refusal)
    }

    #[inline]
    pub(super) fn check_buyer(&self, goods: Slot, merchant: MerchantSlot) -> Result<(), Refusal> {
        let (face, place) = (self.own_goods(goods)?, goods.place());
        let tile = self.merchants[merchant].filter(|&tile| tile != MerchantTile::Blank);
        require(
            tile.ok_or(Refusal::BlankMerchant)?.buys(face.industry),
            Refusal::DoesNotBuy(face.industry),
        )?;
        require(
            self.connections.group(place).contains(merchant.place()),
            Refusal::MerchantNotConnected(merchant.place(), place),
        )?;
        let barrels = self.stock_in(self.breweries_for(Places::only(place)))
            + u8::from(self.has_barrel(merchant));
        require(barrels >= face.beer, Refusal::NoSaleBeer(face.beer))
    }

    pub(super) fn sell_to(
        &mut self,
        merchant: MerchantSlot,
        dealer: &mut impl Dealer<Event>,
    ) -> Stage {
        let Stage::SellTo { goods } = self.stage else { return self.stage };
        let Ok(face) = self.own_goods(goods) else { return self.stage };
        dealer.announce(Event::Sold { seat: self.mover(), slot: goods, face, merchant });
        self.await_beer(goods, merchant, face.beer, false, dealer)
    }

    /// Asks for the next barrel, or ends the sale once it has them all (B10.4).
    pub(super) fn await_beer(
        &mut self,
        goods: Slot,
        merchant: MerchantSlot,
        barrels: u8,
        develop: bool,
        dealer: &mut impl Dealer<Event>,
    ) -> Stage {
        if barrels > 0 {
            return Stage::SaleBeer { goods, merchant, barrels, develop };
        }
        self.flip(goods, dealer);
        // B10.7: the removal is compulsory if it is possible, and lost if not.
        if develop && self.developable().next().is_some() {
            Stage::Bonus
        } else {
            Stage::Sell { sold: true }
        }
    }

    /// Gives the merchant's bonus (B10.6). True if it is a removal, which has yet to be chosen.
    pub(super) fn give_bonus(
        &mut self,
        merchant: MerchantSlot,
        dealer: &mut impl Dealer<Event>,
    ) -> bool {
        let Some(bonus) = merchant.place().bonus() else { return false };
        dealer.announce(Event::Bonus { seat: self.mover(), merchant: merchant.place(), bonus });
        let player = self.player_mut();
        match bonus {
            Bonus::Vp(vp) => player.vp += u16::from(vp),
            Bonus::Money(pounds) => player.money += u16::from(pounds),
            Bonus::Income(spaces) => player.income = player.income.advanced(spaces),
            Bonus::Develop => {}
        }
        bonus == Bonus::Develop
    }
}
