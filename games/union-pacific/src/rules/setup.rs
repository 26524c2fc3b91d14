//! Setting up (U2).

use parlour_framework::{Audience, Dealer, Kind, Pile, Seat};

use super::rails::Rails;
use super::share_deck::{self, Packets};
use crate::components::{COMPONENTS, TRACK_HAND};
use crate::state::{Hand, Investor, Public, TrackDeck};
use crate::{
    Company, Draft, Event, MOST_PLAYERS, Options, Phase, Share, Shares, TrackCards, UnionPacific,
};

impl UnionPacific {
    pub(crate) fn set_up(
        players: usize,
        options: &Options,
        dealer: &mut impl Dealer<Event>,
    ) -> Self {
        let all_tracks = COMPONENTS.all_track_cards();
        let mut track_deck = TrackDeck::shuffled("tracks", all_tracks.iter(), dealer);
        let copies =
            |company: Company| std::iter::repeat_n(company, company.share().count().into());
        let mut shares = Pile::<_, 98>::shuffled("shares", Company::all().flat_map(copies), dealer);

        let mut hands = [Hand::default(); MOST_PLAYERS];
        let mut investors = [Investor::default(); MOST_PLAYERS];
        let one_up = Shares::from_iter([Share::UnionPacific]);
        for seat in Seat::each(players) {
            let track_cards: TrackCards = track_deck.deal(TRACK_HAND).collect();
            let dealt = shares.deal(options.starting_shares.into());
            let shares = one_up + dealt.map(Company::share).collect();
            hands[seat] =
                Hand { shares, track_cards, drawn_tracks: track_cards, ..Hand::default() };
            investors[seat] = Investor {
                hand_size: options.starting_shares + 1,
                shown: one_up,
                surely_held: one_up,
                ..Investor::default()
            };
            dealer.tell(Audience::Only(seat), Event::Dealt { seat, shares, track_cards });
        }

        let public = Public {
            options: options.clone(),
            players,
            phase: Phase::Opening,
            turn: Seat::new(0),
            picking: Seat::each(players).collect(),
            rails: Rails::starting(options.map()),
            investors,
            display: Default::default(),
            flushed: Shares::EMPTY,
            up_pile: Share::UnionPacific.count() - players as u8,
            packets: Packets::default(),
            dividend_cards: 0,
            dividends_paid: 0,
            imaginary_shares: Shares::EMPTY,
            imaginary_money: 0,
            track_discards: TrackCards::EMPTY,
            boxed_tracks: TrackCards::EMPTY,
            shuffled_tracks: all_tracks,
        };
        let share_deck = share_deck::stack(&shares, options.deck_layout, dealer);
        Self { public, hands, draft: Draft::Empty, track_deck, share_deck }
    }
}
