//! The turn, the track cards, and investing.

use parlour_framework::{AnyMatch, Progress};

use super::situation::*;
use crate::{Company, Event, Phase, Share, Source, Step, TrackCard};

/// No company can build with these at the start, once Wyoming & Western, Denver Midland, El Paso &
/// Rio Grande and United Mexican Railways have run out of trains.
fn unable_to_build(players: usize) -> Table {
    let mut table = table(players);
    table
        .trains("ww", 7)
        .trains("dm", 14)
        .trains("umr", 11)
        .trains("eprg", 23)
        .cards(1, "white white white white");
    table
}

/// U4.1, U4.2, U11.6
#[test]
fn a_turn_draws_a_fourth_track_card_and_either_action_spends_one() {
    let mut table = table(2);
    table.track_piles("wild white black", "").hand(2, "ww").build_and_take("deck");
    assert_eq!(table.view(1).track_cards(), cards("plain dashed black"));
    assert_eq!(table.play("keep").view(2).track_cards(), cards("plain dashed black wild"));
    assert_eq!(
        table.play("invest ww card=black").view(2).track_cards(),
        cards("plain dashed wild")
    );
    assert_eq!(table.view(1).track_cards(), cards("plain dashed black white"));
}

/// U4.2
#[test]
fn a_build_and_an_investment_cannot_be_mixed() {
    let mut table = table(2);
    table.hand(1, "ww").game().play(Step::Company(Company::Wyoming)).unwrap();
    assert!(
        table
            .game()
            .play(Step::Invest(Share::Wyoming))
            .unwrap_err()
            .to_string()
            .ends_with("(U4.2)")
    );
}

/// U4.3
#[test]
fn there_is_no_passing_and_the_only_action_must_be_taken() {
    let mut table = table(2);
    table.refuses("pass", "is not a move").refuses("invest card=plain", "does not name a share");
    assert!(
        table.game().play(Step::EndTurn).is_err()
            && table.game().play(Step::Card(TrackCard::Plain)).is_err()
    );
    assert_eq!(unable_to_build(2).hand(1, "ms").game().steps(), [Step::Invest(Share::Miami)]);
}

/// U4.4, U9.11
#[test]
fn a_player_who_can_do_neither_discards_and_takes_a_share() {
    let mut table = unable_to_build(2);
    let rails = table.state().public.rails.clone();
    assert_eq!(table.game().steps(), [Step::Stall(TrackCard::White)]);
    table
        .refuses("stall card=plain take=ms", "U4.4")
        .play("stall card=white take=ms; swap ms")
        .expect_hand(1, "up");
    assert_eq!(table.state().public.rails, rails);
}

/// U4.4
#[test]
fn nobody_else_may_stall() {
    table(2).refuses("stall card=white take=ms", "who can build cannot stall (U4.4)");
    unable_to_build(2)
        .hand(1, "ww")
        .refuses("stall card=white take=ms", "share in hand cannot stall (U4.4)");
}

/// U4.5
#[test]
fn the_discards_are_shuffled_as_the_last_card_is_drawn_and_before_that_turns_discard() {
    let mut table = table(2);
    table.track_piles("wild", "black").hand(1, "ww").hand(2, "ww").play("invest ww card=plain");
    assert!(table.events(1).contains(&Event::Reshuffled));
    assert_eq!((table.view(2).track_deck_size(), table.view(2).track_discards()), (2, cards("")));
    assert_eq!(table.play("invest ww card=wild").view(2).track_discards(), cards("wild"));
}

/// U4.5
#[test]
fn an_empty_deck_is_made_when_needed_from_even_a_single_card_and_no_cards_are_not_shuffled() {
    let mut table = table(2);
    table.track_piles("", "").hand(1, "ww").play("invest ww card=white");
    assert_eq!(table.view(2).track_cards(), cards("plain dashed black white"));
    assert_eq!(table.game().record().shuffles["tracks"][1..], ["white"]);
}

/// U4.6
#[test]
fn a_hand_has_no_limit() {
    let many = "eprg bnl ".repeat(14);
    table(2).hand(1, &many).build_and_take("ms").play("keep").expect_hand(1, &(many + "ms"));
}

/// U6.1, U6.1a
#[test]
fn any_number_of_one_kind_may_be_invested() {
    let mut table = table(2);
    table
        .hand(1, "eprg eprg eprg ms")
        .allows("invest eprg card=plain")
        .allows("invest eprg,eprg,eprg card=plain")
        .refuses("invest eprg,eprg,eprg,eprg card=plain", "U6.1")
        .refuses("invest bnl card=plain", "U6.1")
        .play("invest eprg,eprg card=plain")
        .expect_hand(1, "eprg ms");
    assert_eq!(table.view(2).invested(seat(1)), shares("eprg eprg"));
}

/// U6.1b
#[test]
fn a_mixed_investment_is_one_each_of_two_kinds() {
    table(2)
        .hand(1, "eprg eprg ms ww")
        .refuses("invest eprg,eprg,ms card=plain", "U6.1b")
        .refuses("invest eprg,ms,eprg card=plain", "U6.1b")
        .refuses("invest eprg,ms,ww card=plain", "U6.1b")
        .play("invest eprg,ms card=plain")
        .expect_hand(1, "eprg ww");
}

/// U6.2
#[test]
fn union_pacific_is_invested_like_any_other_kind() {
    table(2)
        .hand(1, "up up ms")
        .allows("invest up,up card=plain")
        .allows("invest ms,up card=plain")
        .refuses("invest ms,up,up card=plain", "U6.1b");
}

/// U6.3
#[test]
fn investing_discards_any_track_card_in_hand() {
    let mut table = table(2);
    table
        .hand(1, "ms")
        .refuses("invest ms card=wild", "U6.3")
        .refuses("invest ms", "lacks card=")
        .play("invest ms card=black");
    assert_eq!(table.view(2).track_discards(), cards("black"));
}

/// U6.4, U5.11
#[test]
fn investing_draws_no_share_and_offers_no_swap() {
    let mut table = table(2);
    table
        .hand(1, "ms ww")
        .deck("dividend ww")
        .refuses("invest ms card=plain take=deck", "no use for");
    table
        .play("invest ms card=plain")
        .expect_to_move(2)
        .expect_scores(&[0, 0])
        .refuses("swap ww", "U5.11");
    assert_eq!(table.view(1).share_deck_size(), 2);
}

#[test]
fn an_investment_and_a_swap_can_be_undone_until_the_turn_is_ended() {
    let mut table = table(2);
    table.hand(1, "ms");
    let investing = [Step::Invest(Share::Miami), Step::Card(TrackCard::Plain)];
    let (company, section) = (Company::Wyoming, section(table.view(1).map(), "casper-denver"));
    let swapping = [
        Step::Section(section),
        Step::Company(company),
        Step::Take(Source::UpPile),
        Step::Swap(Share::Miami),
    ];
    for steps in [&investing[..], &swapping] {
        let before = table.state().clone();
        steps.iter().for_each(|&step| _ = table.game().play(step).unwrap());
        assert_eq!(table.game().steps(), [Step::EndTurn]);
        assert!(steps.iter().all(|_| table.game().undo()));
        assert_eq!(table.state(), &before);
    }
}

#[test]
fn taking_the_last_union_pacific_share_waits_for_a_confirmation() {
    let mut table = table(2);
    let section = section(table.view(1).map(), "casper-denver");
    for step in
        [Step::Company(Company::Wyoming), Step::Section(section), Step::Take(Source::UpPile)]
    {
        assert_eq!(table.up_pile(1).game().play(step), Ok(Progress::Midway));
    }
    assert_eq!(table.view(1).phase(), Phase::Confirm);
}

#[test]
fn a_share_that_shows_a_new_card_cannot_be_undone() {
    for source in ["deck", "ms"] {
        assert!(!table(2).build_and_take(source).game().undo());
    }
}
