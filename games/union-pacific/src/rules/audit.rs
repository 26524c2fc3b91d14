//! Counting the pieces, and checking what is kept for speed against what it was derived from.

use parlour_framework::Kind;
use parlour_framework::kit::ensure;

use crate::components::{COMPONENTS, DIVIDEND_CARDS, DeckCard};
use crate::{Company, Phase, Sections, Share, Shares, UnionPacific};

impl UnionPacific {
    pub(crate) fn count_pieces(&self) -> Result<(), String> {
        self.count_shares()?;
        self.count_dividend_cards()?;
        self.count_track_cards()?;
        self.count_trains()
    }

    fn count_shares(&self) -> Result<(), String> {
        let public = &self.public;
        let in_deck = self.share_deck.iter().filter_map(|card| card.company()).map(Company::share);
        let up_pile = std::iter::repeat_n(Share::UnionPacific, public.up_pile.into());
        let mut found =
            public.displayed() + public.flushed + in_deck.chain(up_pile).collect::<Shares>();
        for seat in public.seats() {
            let (hand, investor) = (&self.hands[seat], &public.investors[seat]);
            found = found + hand.shares + hand.boxed + investor.invested;
            let agrees = hand.shares.len() == usize::from(investor.hand_size)
                && hand.boxed.len() == usize::from(investor.swaps)
                && (investor.surely_held - hand.shares).is_empty()
                && (investor.shown - hand.shares - hand.boxed).is_empty();
            ensure(agrees, || format!("Seat {seat} has {hand:?}, but is known as {investor:?}"))?;
        }
        let all = COMPONENTS.all_shares();
        ensure(found == all, || format!("Shares lost: {:?}. Made: {:?}", all - found, found - all))
    }

    fn count_dividend_cards(&self) -> Result<(), String> {
        let dividends =
            |cards: &[DeckCard]| cards.iter().filter(|card| card.company().is_none()).count();
        let found = dividends(&self.share_deck) + usize::from(self.public.dividend_cards);
        ensure(found == usize::from(DIVIDEND_CARDS), || {
            format!("There are {found} dividend cards")
        })?;
        let mut rest = &self.share_deck[..];
        for packet in self.public.packets.left() {
            let (cards, below) = rest.split_at(packet.cards().min(rest.len()));
            let agrees =
                cards.len() == packet.cards() && dividends(cards) == usize::from(packet.dividends);
            ensure(agrees, || format!("{cards:?} are known as {packet:?}"))?;
            rest = below;
        }
        let covered = rest.is_empty() || self.public.phase == Phase::Opening;
        ensure(covered, || format!("{rest:?} are in no packet"))
    }

    fn count_track_cards(&self) -> Result<(), String> {
        let public = &self.public;
        let mut found =
            public.track_discards + public.boxed_tracks + self.track_deck.iter().copied().collect();
        for seat in public.seats() {
            let cards = self.hands[seat].track_cards;
            found = found + cards;
            ensure(cards.len() == public.track_hand_size(seat), || {
                format!("Seat {seat} holds {cards:?}")
            })?;
        }
        let all = COMPONENTS.all_track_cards();
        ensure(found == all, || {
            format!("Track cards lost: {:?}. Made: {:?}", all - found, found - all)
        })
    }

    fn count_trains(&self) -> Result<(), String> {
        let (map, rails) = (self.public.map(), &self.public.rails);
        for section in map.sections() {
            let (trains, spaces) =
                (rails.occupants(section).len(), map.section(section).spaces.into());
            let agrees = trains <= spaces && rails.full().contains(section) == (trains == spaces);
            ensure(agrees, || format!("{} has {trains} trains", map.section_name(section)))?;
        }
        for company in Company::all() {
            let (network, trains) = (rails.network(company), rails.trains(company));
            let counted = network.len() == usize::from(trains) && trains <= company.trains();
            ensure(counted, || format!("{company} has {trains} trains on {network:?}"))?;
            let home = map.home(company);
            let joined = map.reachable(home, network) == network;
            ensure(joined, || format!("{company} has a train away from its main station"))?;
            let mut frontier = Sections::EMPTY;
            if trains < company.trains() {
                frontier =
                    (map.touching(home, network) & map.permitted(company)) - network - rails.full();
            }
            let agrees = frontier == rails.frontier(company);
            ensure(agrees, || {
                format!("The masks and the graph differ on where {company} can build")
            })?;
        }
        Ok(())
    }
}
