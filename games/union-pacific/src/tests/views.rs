//! Who knows what.

use parlour_framework::rand::SeedableRng;
use parlour_framework::{AnyMatch, Game, Random};

use super::situation::*;
use crate::{Company, Draft, Event, Share, Source, Step, TrackCard, UnionPacific, View};

/// A real deal, so that every card is somewhere. The display is eprg, bnl, ms and dm.
fn dealt() -> Table {
    let mut table = Table::setup(2)
        .stack("tracks", "white plain plain dashed black black  white dashed plain black")
        .stack(
            "shares",
            "ww ww kcc kcc  esl esl mrr mrr  eprg bnl ms dm  sfrb umr sfrb umr sfrb umr",
        )
        .deal();
    table.play("open up; open up");
    table
}

fn samples(view: &View) -> impl Iterator<Item = UnionPacific> {
    (0..200).map(|seed| UnionPacific::sample(view, &mut Random::seed_from_u64(seed)))
}

/// U9.4
#[test]
fn an_onlooker_knows_what_is_public() {
    let view = dealt().build_and_take("ms").play("swap ww").state().view(None);
    assert_eq!((view.seen_taken(seat(1)), view.swaps(seat(1))), (shares("ms up"), 1));
    assert_eq!((view.share_count(seat(1)), view.track_card_count(seat(2))), (5, 4));
    assert_eq!(
        (view.track_discards(), view.up_pile(), view.share_deck_size()),
        (cards("white"), 17, 89)
    );
    assert_eq!((view.trains_left(Company::Wyoming), view.invested(seat(2))), (5, shares("up")));
    assert_eq!((view.shares_in_hand(), view.track_cards()), (shares(""), cards("")));
}

/// U9.5
#[test]
fn a_blind_draw_and_a_boxed_share_are_known_only_to_their_player() {
    let (mut one, mut other) = (dealt(), dealt());
    other.arrange(|game| game.share_deck.swap(0, 1));
    one.build_and_take("deck");
    let took = |share| Event::Took { seat: seat(1), source: Source::Deck, share };
    assert!(
        one.events(1).contains(&took(Some(Share::SiouxFalls)))
            && one.events(2).contains(&took(None))
    );
    one.play("swap ww");
    other.build_and_take("deck").play("swap kcc");
    assert_ne!(one.view(1), other.view(1));
    assert_eq!((one.view(2), one.events(2)), (other.view(2), other.events(2)));
}

/// U9.5
#[test]
fn a_half_picked_action_shows_nothing_of_the_hand() {
    let mut table = dealt();
    let before = table.view(2);
    table.game().play(Step::Invest(Share::Wyoming)).unwrap();
    assert_eq!((table.view(1).draft(), table.view(2)), (Draft::Invest(shares("ww")), before));
}

/// U9.6
#[test]
fn the_others_money_is_hidden_until_the_end() {
    let mut table = table(2);
    table
        .paid(2)
        .invested("eprg", &[1, 0])
        .arrange(|game| game.public.investors[0].money = 70)
        .dividend();
    let text = |table: &mut Table, number| {
        let game = table.game();
        format!(
            "{:?} {:?}",
            game.describe(Some(seat(number)), None),
            game.log(Some(seat(number)), None)
        )
    };
    assert_eq!([1, 2].map(|number| table.view(number).money(seat(1))), [Some(74), None]);
    assert!(text(&mut table, 1).contains("$74M") && !text(&mut table, 2).contains("74M"));
    assert!(!table.state().scores_are_open());
    table.play("keep").deck("dividend").play(&format!("{} take=deck", BUILD[1]));
    assert!(table.state().scores_are_open() && text(&mut table, 2).contains("$78M"));
}

#[test]
fn samples_keep_a_share_taken_face_up_in_hand_until_a_swap_may_have_boxed_it() {
    let mut table = dealt();
    let holds = |game: UnionPacific| game.hands[0].shares.contains(Share::Miami);
    assert!(samples(&table.build_and_take("ms").view(2)).all(holds));
    let view = table.play("swap ww").view(2);
    assert!(samples(&view).any(holds) && !samples(&view).all(holds));
    assert!(
        samples(&view)
            .all(|game| (game.hands[0].shares + game.hands[0].boxed).contains(Share::Miami))
    );
    assert!(samples(&view).all(|game| game.hands[0].shares.contains(Share::UnionPacific)));
}

#[test]
fn samples_put_each_dividend_card_anywhere_in_its_own_packet() {
    let first = |game: UnionPacific| {
        game.share_deck.iter().position(|card| card.company().is_none()).unwrap() + 1
    };
    let places: std::collections::BTreeSet<_> = samples(&dealt().view(1)).map(first).collect();
    assert_eq!(places, (7..=25).collect());
}

#[test]
fn after_a_reshuffle_samples_draw_only_what_was_discarded() {
    let mut table = dealt();
    table.arrange(|game| {
        while game.track_deck.len() > 1 {
            game.public.track_discards.insert(game.track_deck.draw().unwrap());
        }
    });
    let view = table.play("invest ww card=plain").view(1);
    let other = table.view(2).track_cards();
    assert!(
        other.contains(TrackCard::Black)
            && samples(&view).all(|game| game.hands[1].track_cards == other)
    );
}

#[test]
fn the_chance_of_a_dividend_follows_the_packets() {
    let mut table = dealt();
    let mut draw = |shares: usize, dividends: usize| {
        use crate::components::DeckCard::{Dividend, ElPaso};
        let cards = [vec![ElPaso; shares], vec![Dividend; dividends]].concat();
        let view = table
            .arrange(|game| cards.into_iter().for_each(|card| game.public.packets.remove(card)))
            .view(1);
        (view.safe_cards(), view.dividend_chance())
    };
    assert_eq!(draw(0, 0), (6, 0.0));
    assert_eq!(draw(6, 0), (0, 1.0 / 19.0));
    assert_eq!(draw(15, 0), (0, 1.0 / 4.0));
    assert_eq!(draw(0, 1), (3, 0.0));
    assert_eq!(draw(3, 0), (0, 3.0 / 65.0));
}

#[test]
fn unseen_shares_are_those_in_the_deck_or_hidden_in_other_hands() {
    let view = dealt().build_and_take("ms").play("swap ww").view(1);
    let unseen = view.unseen();
    let kinds =
        [Share::Wyoming, Share::Miami, Share::Empire, Share::SiouxFalls, Share::UnionPacific];
    assert_eq!(kinds.map(|share| unseen[share]), [6 - 2, 12 - 1, 7, 9 - 1, 0]);
}

#[test]
fn a_preview_shows_the_majorities_after_an_investment() {
    let view = table(2).hand(1, "ms ms").invested("ms", &[0, 1]).view(1);
    let after = view.with_invested(shares("ms ms ww")).settlement(Share::Miami);
    assert_eq!(
        [1, 2].map(|number| (after.place(seat(number)), after.payout(seat(number)))),
        [(Some(1), 2), (Some(2), 1)]
    );
    assert_eq!(view.dividend_now().total(seat(2)), 3);
}

#[test]
fn a_company_can_go_as_far_as_its_trains_and_the_free_spaces_allow() {
    let mut table = table(2);
    let view = table.view(1);
    let reach = |company| {
        let (map, network) = (view.map(), view.network(company));
        map.reachable(
            map.home(company),
            (map.permitted(company) - view.public.rails.full()) | network,
        )
        .len()
    };
    assert_eq!(Company::ALL.map(reach), [66, 41, 39, 27, 26, 39, 41, 12, 15, 13]);
    assert_eq!(view.prospects(Company::KansasCity).len(), 11);
    let view = table.trains("kcc", 8).view(1);
    assert_eq!(view.prospects(Company::KansasCity), view.frontier(Company::KansasCity));
    assert!(table.trains("kcc", 9).view(1).prospects(Company::KansasCity).is_empty());
}
