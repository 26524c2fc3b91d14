use parlour_framework::bots::pick;
use parlour_framework::{Game, Random, Setup, Silent};
use rand::{RngExt, SeedableRng};

use super::*;
use crate::{Brass, Options};

/// Each state of some games in which builds and sales are common, as they are not by chance alone.
fn states() -> Vec<Brass> {
    let (mut random, mut states, mut steps) = (Random::seed_from_u64(1), Vec::new(), Vec::new());
    for players in [2, 3, 4].repeat(6) {
        let setup = Setup::new(players, Options::default()).unwrap();
        let mut game = Brass::start(&setup, &mut Silent(&mut random));
        while let Some(seat) = game.deciding().first() {
            if game.board.stage == Stage::Action {
                game.board.player_mut().money = random.random_range(0..60);
                states.push(game.clone());
            }
            steps.clear();
            game.steps(seat, &mut steps);
            let step = if random.random() { steps[0] } else { pick(&steps, &mut random) };
            game.apply(seat, step, &mut Silent(&mut random));
        }
    }
    states
}

#[test]
fn the_inputs_do_not_depend_on_the_positions_before() {
    let (states, mut reader) = (states(), Reader::new());
    let leaps = (0..states.len()).map(|at| &states[at * 37 % states.len()]);
    for game in states.iter().chain(leaps) {
        let (board, hand) = (&game.board, &game.hands[game.board.mover()]);
        assert_eq!(
            reader.read(board, hand, true, None),
            Reader::new().read(board, hand, true, None)
        );
    }
}

#[test]
fn the_sites_are_those_that_the_rules_allow() {
    let (mut reader, mut overbuilds) = (Reader::new(), 0);
    for game in states() {
        let (board, hand) = (&game.board, &game.hands[game.board.mover()]);
        reader.read(board, hand, true, None);
        let sites = Reading::new(&reader, board).sites(hand.kinds());
        for face in Industry::ALL.into_iter().filter_map(|kind| board.player().next_tile(kind)) {
            let money = board.player().money;
            let allowed = [money, 99].map(|money| {
                let sites =
                    board.sites_for(face.industry, hand.kinds(), board.coal_supply(), money);
                sites.unwrap_or_default()
            });
            let found = [sites.ready, sites.fuelled].map(|lanes| lanes[face.industry.index()]);
            assert_eq!(found.map(Slots::from_mask), allowed, "{face} {board:?}");
            overbuilds += usize::from(allowed[0].meets(board.occupied()));
        }
    }
    assert!(overbuilds > 20, "{overbuilds}");
}
