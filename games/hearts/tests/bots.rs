//! The bots with the queen, and against the moon.

use hearts::house::HouseHearts;
use hearts::{Hearts, QUEEN, Step, View};
use parlour_framework::bots::{Bot, BotKind, Stop, whole_move};
use parlour_framework::cards::{Card, Suit};
use parlour_framework::rand::SeedableRng;
use parlour_framework::simulate::Contest;
use parlour_framework::{Catalogue, Game, Match, Random, Record, Seat, Setup, Silent};

const PLAY_QUEEN: Step = Step::Play(QUEEN);

fn steps_of<G: Game>(state: &G, seat: Seat, bot: &mut dyn Bot<G>, seed: u64) -> Vec<G::Step> {
    whole_move(state, seat, bot, &mut Random::seed_from_u64(seed), &Stop::default()).unwrap()
}

/// The scores of one deal, in which `decide` gives each move.
fn deal(seed: u64, mut decide: impl FnMut(&Hearts, Seat) -> Vec<Step>) -> [i32; 4] {
    let setup = Setup::new(4, hearts::Options { target: 1 }).unwrap();
    let chance = &mut Random::seed_from_u64(seed);
    let mut state = Hearts::start(&setup, &mut Silent(chance));
    while let Some(seat) = state.deciding().first() {
        for step in decide(&state, seat) {
            state.apply(seat, step, &mut Silent(chance));
        }
    }
    state.view(None).table.scores
}

/// Always goes for the moon: it passes low, and wins what it can.
fn moonstruck(View { table, hand, .. }: View) -> Vec<Step> {
    let by_rank = |card: &Card| (card.rank(), card.suit().id());
    if !table.passing.is_empty() {
        let mut cards: Vec<Card> = hand.iter().collect();
        cards.sort_by_key(by_rank);
        return cards.into_iter().take(3).map(Step::Choose).chain([Step::Pass]).collect();
    }
    let legal = table.playable(hand);
    let plain = legal.filter(|card| card.suit() != Suit::Hearts && card != QUEEN);
    let plain = if plain.is_empty() { legal } else { plain };
    let card = match table.trick.cards.first() {
        None => plain.iter().max_by_key(by_rank),
        Some(led) if hand.meets(led.suit().cards()) => legal.iter().max_by_key(by_rank),
        Some(_) => plain.iter().min_by_key(by_rank),
    };
    vec![Step::Play(card.unwrap())]
}

#[test]
fn medium_stops_a_player_who_always_goes_for_the_moon() {
    let is_shot = |&seed: &u64| {
        let shooter = Seat::new(seed as usize % 4);
        let scores = deal(seed, |state, seat| match seat == shooter {
            true => moonstruck(state.view(Some(seat))),
            false => steps_of(state, seat, BotKind::Medium.bot().as_mut(), !seed),
        });
        scores[shooter] == 0 && scores.iter().sum::<i32>() == 78
    };
    let moons = (0..100).filter(is_shot).count();
    assert!(moons <= 2, "{moons} moons in 100 deals");
}

#[test]
fn easy_does_not_take_its_own_queen_in_the_game_where_it_did() {
    let record = Record::parse(include_str!("easy-takes-own-queen.json")).unwrap();
    assert_eq!(record.moves[139], "play qs");
    let game = Catalogue::new([hearts::ENTRY]).open(&record, Some(139)).unwrap();
    let seat = game.to_move(None).unwrap();
    let game: &Match<Hearts> = (game.as_ref() as &dyn std::any::Any).downcast_ref().unwrap();
    for seed in 0..200 {
        assert_ne!(steps_of(game.state(), seat, BotKind::Easy.bot().as_mut(), seed), [PLAY_QUEEN]);
    }
}

#[test]
fn easy_follows_spades_with_the_queen_exactly_when_a_higher_one_takes_her() {
    let mut met = [0; 2];
    for seed in 0..150 {
        deal(seed, |state, seat| {
            let steps = steps_of(state, seat, BotKind::Easy.bot().as_mut(), !seed);
            let View { table, hand, .. } = state.view(Some(seat));
            let has_choice = hand.contains(QUEEN) && table.playable(hand).len() > 1;
            if let Some((best, _)) = table.trick.winning()
                && best.suit() == Suit::Spades
                && has_choice
            {
                assert_eq!(steps == [PLAY_QUEEN], best > QUEEN, "{:?} with {hand:?}", table.trick);
                met[usize::from(best > QUEEN)] += 1;
            }
            steps
        });
    }
    assert!(met.iter().all(|&times| times > 0), "{met:?}");
}

#[test]
fn medium_beats_easy() {
    let setup = Setup::<Hearts>::new(4, Default::default()).unwrap();
    let contest = Contest::new(setup, 12).built_in(BotKind::Medium).built_in(BotKind::Easy);
    let report = contest.run().unwrap();
    assert!(report.bots[0].results.mean_score < report.mean_score, "{report:?}");
}

#[test]
fn the_expert_passes_under_house_rules_and_answers_when_it_is_stopped() {
    let setup = Setup::new(4, HouseHearts::suggested_options(4)).unwrap();
    let (random, stop) = (&mut Random::seed_from_u64(1), Stop::default());
    let state = HouseHearts::start(&setup, &mut Silent(random));
    for _ in 0..2 {
        let steps = whole_move(&state, Seat::new(0), HouseHearts::expert().as_mut(), random, &stop);
        assert_eq!(steps.unwrap().len(), 4, "three cards and the confirmation");
        stop.request();
    }
}
