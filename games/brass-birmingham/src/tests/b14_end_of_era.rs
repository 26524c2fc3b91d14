//! B14. The end of an era.

use super::situation::*;

#[test]
fn b14_1_a_link_scores_the_icons_of_anyones_flipped_tiles_at_its_ends() {
    // Birmingham shows 2 + 0, Dudley 1 and Oxford 2. Yellow's tiles are worth 5 + 4 + 2.
    for mut game in [canal(3), rail(3)] {
        game.tiles(
            "yellow cotton 2 birmingham.1 flipped, yellow manufacturer 3 birmingham.2 flipped",
        )
        .tiles("yellow coal 2 dudley.1 flipped, red iron 2 dudley.2")
        .links("red birmingham-dudley stoke-leek, blue birmingham-oxford")
        .end_era()
        .expect_scores(&[3, 4, 11]);
    }
}

#[test]
fn b14_2_links_leave_the_board_and_score_once() {
    let mut game = canal(2);
    game.links("red birmingham-oxford").end_era();
    assert_eq!(game.board().link(the("birmingham-oxford")), None);
    game.mat("red iron 2")
        .hand(RED, "birmingham iron")
        .refuses("build iron birmingham.3 card=birmingham", "B6.6")
        .end_era()
        .expect_scores(&[2, 0]);
}

#[test]
fn b14_3_only_flipped_tiles_score() {
    rail(2)
        .tiles(
            "red pottery 5 belper.3 flipped, red brewery 4 stone.1 flipped, blue cotton 4 leek.1",
        )
        .end_era()
        .expect_scores(&[30, 0]);
}

#[test]
fn b14_4_level_1_tiles_leave_the_board_and_the_rest_stay_as_they_are() {
    canal(2)
        .tiles("red pottery 1 belper.3 flipped, red cotton 1 leek.1")
        .tiles("blue brewery 2 stone.1, blue coal 3 dudley.1 holding 1")
        .end_era()
        .expect_empty("belper.3")
        .expect_empty("leek.1")
        .expect_tiles("blue brewery 2 stone.1 holding 1, blue coal 3 dudley.1 holding 1")
        .expect_mat("red cotton 1, red coal 1")
        .expect_scores(&[10, 0]);
}

#[test]
fn b14_5_merchants_get_their_barrels_back() {
    canal(2)
        .merchants("shrewsbury.1 any dry, oxford.2 cotton")
        .end_era()
        .expect_barrels("shrewsbury.1 oxford.2");
}

#[test]
fn b14_6_all_the_cards_are_dealt_again_with_none_face_down() {
    for (players, deck) in [(2, 24), (3, 30), (4, 32)] {
        let mut game = dealt(players);
        while game.board().era == Era::Canal {
            game.end_round();
        }
        let view = game.view(RED);
        assert_eq!((view.deck_size, view.face_down, view.discards), (deck, 0, [Hand::EMPTY; 4]));
        assert_eq!(view.hand_sizes[..players], vec![8; players]);
        assert_eq!(game.state().audit(), Ok(()));
    }
}

#[test]
fn b14_7_everything_else_carries_over() {
    let mut game = canal(2);
    game.money(RED, 40)
        .vp(RED, 7)
        .income(RED, 14)
        .mat("red iron 3")
        .markets(4, 6)
        .merchants("oxford.1 cotton")
        .spent(&[5, 0])
        .end_era()
        .expect_round(Era::Rail, 1)
        .expect_money(RED, 42)
        .expect_scores(&[7, 0])
        .expect_income(RED, 14)
        .expect_mat("red iron 3")
        .expect_markets(4, 6)
        .expect_order(&[BLUE, RED])
        .expect_spent(RED, 0);
    assert_eq!(game.board().merchant(the("oxford.1")), Some(MerchantTile::Cotton));
    assert_eq!(game.board().actions_left(), 2);
}
