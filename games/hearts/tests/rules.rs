use hearts::house::HouseHearts;
use hearts::{Event, Hearts, QUEEN};
use parlour_framework::cards::{Card, Cards, Suit};
use parlour_framework::kit::{self, Scenario};
use parlour_framework::rand::SeedableRng;
use parlour_framework::simulate::Simulation;
use parlour_framework::text::join;
use parlour_framework::{AnyMatch, Game, Random, Seat, Setup, word};

/// Seat 4 has no clubs.
const MIXED: [&str; 4] = [
    "2c 3c 4c 5c 2d 3d 4d 2s 3s 4s 2h 3h 4h",
    "6c 7c 8c 9c 5d 6d 7d 5s 6s 7s 5h 6h 7h",
    "10c jc qc kc ac 8d 9d 10d 8s 9s 8h 9h 10h",
    "jd qd kd ad 10s js qs ks as jh qh kh ah",
];
const ONE_SUIT_EACH: [&str; 4] = [
    "2c 3c 4c 5c 6c 7c 8c 9c 10c jc qc kc ac",
    "2d 3d 4d 5d 6d 7d 8d 9d 10d jd qd kd ad",
    "2s 3s 4s 5s 6s 7s 8s 9s 10s js qs ks as",
    "2h 3h 4h 5h 6h 7h 8h 9h 10h jh qh kh ah",
];
/// Seat 2 can take two tricks and is then left with only hearts.
const LONG_HEARTS: [&str; 4] = [
    "2c 3c 4c 5c 6c 7c 8c 9c 10c jc qc 2h ah",
    "ac ad 3h 4h 5h 6h 7h 8h 9h 10h jh qh kh",
    "kc 2d 3d 4d 5d 6d 7d 8d 9d 10d jd qd kd",
    "2s 3s 4s 5s 6s 7s 8s 9s 10s js qs ks as",
];

fn cards(words: &str) -> Cards {
    words.split(' ').map(|text| word::<Card>(text, "a card").unwrap()).collect()
}

fn dealt(hands: [&str; 4]) -> Scenario<Hearts> {
    Scenario::setup(4).stack("deck", &hands.join(" ")).deal()
}

/// These hands just after the pass, in which each seat received its first three cards.
fn after_pass(hands: [&str; 4], target: i32) -> Scenario<Hearts> {
    passed(hands, target, &[])
}

fn passed<G: Game>(hands: [&str; 4], target: i32, switches: &[&str]) -> Scenario<G> {
    let hands = hands.map(|hand| hand.split(' ').collect::<Vec<_>>());
    let pass = |seat: usize| &hands[(seat + 1) % 4][..3];
    let deck = (0..4).flat_map(|seat| pass(seat).iter().chain(&hands[seat][3..]));
    let setup = Scenario::setup(4).option("target", target).stack("deck", &join(deck, " "));
    let mut game = switches.iter().fold(setup, |setup, key| setup.option(key, true)).deal();
    game.play(&join((0..4).map(|seat| format!("pass {}", pass(seat).join(","))), ";"));
    game
}

fn plays(cards: &str) -> String {
    join(cards.split_whitespace().map(|card| format!("play {card}")), ";")
}

/// Takes the first legal step until the deal is over.
fn finish_deal(game: &mut Scenario<Hearts>) -> &mut Scenario<Hearts> {
    let deal = game.view(1).table.deal;
    while game.view(1).table.deal == deal && game.game().play_step(0).is_ok() {}
    game
}

fn samples(game: &Scenario<Hearts>, seat: usize) -> impl Iterator<Item = [Cards; 4]> {
    let (view, mut random) = (game.view(seat), Random::seed_from_u64(0));
    (0..200).map(move |_| {
        let world = Hearts::sample(&view, &mut random);
        std::array::from_fn(|seat| world.view(Some(Seat::new(seat))).hand)
    })
}

#[test]
fn conforms() {
    kit::conformance::<Hearts>();
    kit::conformance::<HouseHearts>();
}

#[test]
fn stored_records_replay() {
    kit::records::<Hearts>("tests/records");
}

#[test]
fn h1_1_four_play() {
    let fits = |players| Setup::<Hearts>::new(players, Default::default()).is_ok();
    assert_eq!([3, 4, 5].map(fits), [false, true, false]);
}

#[test]
fn h1_2_each_is_dealt_thirteen_cards_in_secret() {
    let mut game = dealt(MIXED);
    assert_eq!([1, 2, 3, 4].map(|seat| game.view(seat).hand), MIXED.map(cards));
    assert_eq!(game.events(2)[1..], [Event::Dealt(cards(MIXED[1]))]);
    game.refuses("pass 2c,3c,ah", "H1.2");
}

#[test]
fn h2_1_exactly_three_different_cards_are_passed() {
    dealt(MIXED)
        .refuses("pass 2c,3c", "H2.1")
        .refuses("pass 2c,3c,3c", "H2.1")
        .refuses("pass 2c,3c,4c,5c", "H2.1")
        .refuses("play 2c", "H2.1")
        .allows("PASS 4h, 2c, 3d");
}

#[test]
fn h2_2_the_pass_goes_left_right_across_and_nowhere() {
    let mut game = Scenario::<Hearts>::setup(4).option("target", 1000).deal();
    for receiver in [Some(2), Some(4), Some(3), None, Some(2)] {
        let three: Cards = game.view(1).hand.iter().take(3).collect();
        if let Some(receiver) = receiver {
            (0..16).for_each(|_| game.game().play_step(0).unwrap());
            assert_eq!(game.view(receiver).hand & three, three);
            assert_eq!(game.view(1).hand.len(), 13);
        } else {
            game.refuses("pass 2c,3c,4c", "H2.2").allows("play 2c");
        }
        finish_deal(&mut game);
    }
}

#[test]
fn h2_3_passes_are_sealed_until_the_last() {
    let mut game = dealt(MIXED);
    assert_eq!(game.state().deciding().len(), 4);
    game.play("pass 2h,3h,4h").refuses("pass 2h,6c,7c", "H1.2");
    assert_eq!(game.events(2), [Event::Passed(Seat::new(0), Cards::EMPTY)]);
    assert_eq!(game.view(2).received, Cards::EMPTY);
    game.play("pass 6c,7c,8c; pass 8h,9h,10h; pass qs,ks,as");
    assert_eq!(game.view(2).received, cards("2h 3h 4h"));
    assert!(!game.game().can_undo());
}

#[test]
fn h3_1_the_two_of_clubs_leads_even_if_it_was_passed() {
    dealt(MIXED)
        .play("pass 2c,3h,4h; pass 5h,6h,7h; pass 8h,9h,10h; pass qs,ks,as")
        .expect_to_move(2)
        .refuses("play 6c", "H3.1")
        .allows("play 2c");
}

#[test]
fn h3_2_play_goes_to_the_left() {
    let mut game = after_pass(MIXED, 100);
    game.play("play 2c").expect_to_move(2);
    let early = hearts::Step::Play(Card::new(10, Suit::Clubs));
    assert_eq!(game.state().check(Seat::new(2), early), Err(hearts::Refusal::NotYourTurn));
}

#[test]
fn h3_3_suit_must_be_followed() {
    after_pass(MIXED, 100)
        .play("play 2c")
        .refuses("play 5d", "H3.3")
        .play(&plays("6c 10c"))
        .allows("play jd");
}

#[test]
fn h3_4_no_points_on_the_first_trick() {
    after_pass(MIXED, 100)
        .play(&plays("2c 6c 10c"))
        .refuses("play qs", "H3.4")
        .refuses("play ah", "H3.4")
        .play(&plays("ks jc"))
        .allows("play qs")
        .allows("play ah");
}

#[test]
fn h3_4_unless_the_hand_holds_nothing_else() {
    after_pass(ONE_SUIT_EACH, 100).play(&plays("2c 2d 2s")).allows("play ah");
}

#[test]
fn h3_5_a_heart_breaks_hearts_and_the_queen_does_not() {
    after_pass(MIXED, 100)
        .play(&plays("2c 6c 10c ks"))
        .refuses("play 8h", "H3.5")
        .play(&plays("jc qs 3c 7c"))
        .refuses("play 8h", "H3.5")
        .play(&plays("qc ah 4c 8c"))
        .allows("play 8h");
}

#[test]
fn h3_5_a_hand_of_only_hearts_may_lead_one() {
    after_pass(LONG_HEARTS, 100)
        .play(&plays("2c ac kc 2s"))
        .refuses("play 3h", "H3.5")
        .play(&plays("ad 2d 3s 3c"))
        .allows("play 3h");
}

#[test]
fn h3_6_the_highest_of_the_suit_led_takes_the_trick_and_leads() {
    after_pass(MIXED, 100)
        .play(&plays("2c 9c 10c ad"))
        .expect_to_move(3)
        .play(&plays("8d jd 4d 7d"))
        .expect_to_move(4);
}

/// Seat 2 takes one heart, and seat 1 the other twelve and the queen.
fn one_heart_short(target: i32) -> Scenario<Hearts> {
    let mut game = after_pass(LONG_HEARTS, target);
    finish_deal(game.play(&plays("2c ac kc 2s  ad 2d 3s 2h  3h 3d qs ah")));
    game
}

#[test]
fn h4_1_a_heart_is_one_point_and_the_queen_thirteen() {
    one_heart_short(100).expect_scores(&[25, 1, 0, 0]);
}

#[test]
fn h4_2_the_moon_gives_the_others_twenty_six() {
    finish_deal(&mut after_pass(ONE_SUIT_EACH, 100)).expect_scores(&[0, 26, 26, 26]);
}

#[test]
fn h4_3_the_game_ends_when_the_target_is_reached() {
    assert_eq!(Scenario::<Hearts>::new(4).view(1).table.target, 100);
    assert_eq!(one_heart_short(26).view(1).table.deal, 2);
    one_heart_short(25).refuses("pass 2c,3c,4c", "over");
}

#[test]
fn h4_4_the_lowest_score_wins_and_ties_share() {
    one_heart_short(25).expect_ranks(&[4, 3, 1, 1]);
}

/// The scores after a deal in which seat 1 takes every trick.
fn house_moon(switches: &[&str]) -> Scenario<HouseHearts> {
    let mut game = passed::<HouseHearts>(ONE_SUIT_EACH, 100, switches);
    (0..52).for_each(|_| game.game().play_step(0).unwrap());
    game
}

#[test]
fn h5_1_the_jack_is_ten_less_and_no_part_of_the_moon() {
    house_moon(&[]).expect_scores(&[0, 26, 26, 26]);
    house_moon(&["jack_of_diamonds"]).expect_scores(&[-10, 26, 26, 26]);
    let mut game = passed::<HouseHearts>(MIXED, 100, &["jack_of_diamonds"]);
    let events = game.play(&plays("2c 6c 10c jd")).events(1);
    assert_eq!(events.last(), Some(&Event::Took(Seat::new(2), -10)));
}

#[test]
fn h5_2_the_moon_can_subtract() {
    house_moon(&["moon_subtracts"]).expect_scores(&[-26, 0, 0, 0]);
    house_moon(&["moon_subtracts", "jack_of_diamonds"]).expect_scores(&[-36, 0, 0, 0]);
}

#[test]
fn h5_3_the_queen_can_break_hearts() {
    passed::<HouseHearts>(MIXED, 100, &["queen_breaks_hearts"])
        .play(&plays("2c 6c 10c ks"))
        .refuses("play 8h", "H3.5")
        .play(&plays("jc qs 3c 7c"))
        .allows("play 8h");
}

#[test]
fn samples_respect_a_void() {
    let mut game = after_pass(MIXED, 100);
    game.play(&plays("2c 6c 10c ks"));
    assert!(samples(&game, 2).all(|hands| !hands[3].meets(Suit::Clubs.cards())));
    for seat in [0, 2, 3] {
        assert!(samples(&game, 2).any(|hands| hands[seat].contains(QUEEN)));
    }
}

#[test]
fn samples_keep_the_cards_that_i_passed() {
    let game = after_pass(MIXED, 100);
    let passed = cards("jd qd kd");
    assert!(samples(&game, 3).all(|hands| hands[3] & passed == passed));
}

#[test]
fn samples_know_that_a_forced_heart_means_only_hearts() {
    let mut game = after_pass(LONG_HEARTS, 100);
    game.play(&plays("2c ac kc 2s  ad 2d 3s 3c  3h"));
    assert!(samples(&game, 3).all(|hands| (hands[1] - Suit::Hearts.cards()).is_empty()));
}

#[test]
fn a_hint_says_who_gets_the_points() {
    let mut game = after_pass(MIXED, 100);
    game.play(&plays("2c 6c 10c ks  jc qs 3c"));
    let hints = game.game().position(11).unwrap().hints(&Default::default()).unwrap();
    assert_eq!(hints[0].effects, ["gives Player 3 13 points"]);
}

#[test]
fn easy_beats_three_random_players() {
    let seats = ["easy", "random", "random", "random"].map(|bot| bot.parse().unwrap());
    let setup = Setup::<Hearts>::new(4, Default::default()).unwrap();
    let report = Simulation::new(seats, 20).run(&setup, &|_| ()).unwrap();
    assert!(report.bots[0].results.win_rate >= 0.75, "{report:?}");
}

#[test]
fn the_plain_search_beats_random_play() {
    use hearts::Options;
    use parlour_framework::bots::{RandomBot, Search};
    use parlour_framework::simulate::Contest;

    let setup = Setup::<Hearts>::new(4, Options { target: 30 }).unwrap();
    let contest = Contest::new(setup, 20).bot("search", || Search::new(4_000));
    let report = contest.bot("random", || RandomBot).run().unwrap();
    assert!(report.bots[0].results.mean_score < report.bots[1].results.mean_score);
}

#[test]
fn h4_3_a_target_of_nothing_is_refused() {
    assert!(Setup::<Hearts>::new(4, hearts::Options { target: 0 }).is_err());
}
