use parlour_framework::kit::{self, Scenario};
use parlour_framework::{Game, Random, Silent, rand::SeedableRng};
use reversi::Reversi;

fn after(squares: &str) -> Scenario<Reversi> {
    let mut game = Scenario::new(2);
    for square in squares.split_whitespace() {
        game.play(&format!("place {square}"));
    }
    game
}

#[test]
fn conforms() {
    kit::conformance::<Reversi>();
}

#[test]
fn r1_r2_black_opens_on_one_of_four_squares() {
    let mut game = after("");
    game.expect_to_move(1).expect_scores(&[2, 2]);
    for square in ["d3", "c4", "f5", "e6"] {
        game.allows(&format!("place {square}"));
    }
    game.refuses("place e3", "R4").refuses("place d4", "R3").refuses("pass", "R5");
}

#[test]
fn r4_a_disc_turns_what_it_traps() {
    after("d3").expect_scores(&[4, 1]).expect_to_move(2).play("place c3").expect_scores(&[3, 3]);
}

/// The numbers of games of each length from the usual start are well known.
#[test]
fn r4_the_move_tree_has_its_known_size() {
    fn leaves(state: &Reversi, depth: usize, random: &mut Random) -> usize {
        let Some(seat) = state.deciding().first().filter(|_| depth > 0) else { return 1 };
        let mut steps = Vec::new();
        state.steps(seat, &mut steps);
        let mut count = 0;
        for step in steps {
            let mut next = *state;
            next.apply(seat, step, &mut Silent(random));
            count += leaves(&next, depth - 1, random);
        }
        count
    }
    let (start, mut random) = (*after("").state(), Random::seed_from_u64(0));
    let sizes: Vec<usize> = (1..=7).map(|depth| leaves(&start, depth, &mut random)).collect();
    assert_eq!(sizes, [4, 12, 56, 244, 1396, 8200, 55092]);
}

#[test]
fn r5_a_player_who_cannot_place_passes() {
    after("d3 c3 b3 b2 f5 a3 a1 c1")
        .expect_to_move(1)
        .refuses("place e3", "R4")
        .play("pass")
        .expect_to_move(2);
}

#[test]
fn r6_the_game_ends_when_neither_can_place() {
    after("e6 f4 e3 f6 g5 d6 e7 f5 c5").expect_scores(&[13, 0]).expect_ranks(&[1, 2]);
}
