//! B3. Map, network and connection.

use super::situation::*;
use parlour_framework::Random;
use rand::SeedableRng;

#[test]
fn b3_1_a_route_takes_links_only_in_its_eras() {
    let rail_only = [
        "leek-belper",
        "derby-uttoxeter",
        "uttoxeter-stone",
        "cannock-burton",
        "walsall-tamworth",
        "nuneaton-coventry",
        "birmingham-nuneaton",
        "birmingham-redditch",
    ];
    for route in Route::all().map(|route| route.to_string()) {
        let line = format!("network {route} card=leek");
        if rail_only.contains(&route.as_str()) {
            canal(2).refuses(&line, "B3.1");
        } else {
            canal(2).allows(&line);
        }
    }
    assert_eq!(Routes::ALL - Route::of(Era::Rail), Routes::only(the("burton-walsall")));
    rail(2).tiles("red coal 2 burton.1").refuses("network burton-walsall card=leek", "B3.1");
    canal(2).allows("build cotton uttoxeter.2 card=uttoxeter");
}

#[test]
fn b3_2_one_link_joins_kidderminster_worcester_and_the_south_farm() {
    canal(2)
        .play("network kidderminster-worcester card=leek")
        .allows("build cotton worcester.1 card=cotton-manufacturer")
        .allows("build coal kidderminster.1 card=coal")
        .allows("build brewery farm_south.1 card=brewery");
    let routes = |farm| Route::touching(Places::only(farm));
    assert_eq!(routes(Place::FarmSouth), Routes::only(the("kidderminster-worcester")));
    assert_eq!(routes(Place::FarmNorth), Routes::only(the("cannock-farm_north")));
}

#[test]
fn b3_3_a_network_is_own_tiles_and_the_ends_of_own_links() {
    rail(2)
        .tiles("red cotton 2 tamworth.1 flipped")
        .links("red birmingham-dudley, blue wolverhampton-dudley")
        .mat("red coal 2")
        .allows("build coal tamworth.2 card=coal")
        .allows("build coal dudley.1 card=coal")
        .refuses("build coal wolverhampton.2 card=coal", "B8.2");
}

#[test]
fn b3_4_any_players_links_connect_past_any_tiles() {
    canal(3)
        .tiles("blue coal 1 cannock.2, yellow manufacturer 1 walsall.1")
        .links("blue cannock-walsall")
        .refuses("build iron birmingham.3 card=birmingham", "B6.6")
        .links("yellow birmingham-walsall")
        .allows("build iron birmingham.3 coal=cannock.2 card=birmingham");
    canal(2).tiles("blue coal 1 dudley.1").allows("build iron dudley.2 coal=dudley.1 card=dudley");
}

#[test]
fn b3_5_distance_is_the_fewest_links() {
    let mut game = canal(2);
    game.links("red birmingham-dudley dudley-kidderminster kidderminster-worcester");
    let places =
        ["birmingham", "kidderminster", "worcester", "farm_south", "oxford"].map(the::<Place>);
    let distances =
        |game: &mut Situation| places.map(|place| game.board().distances(Place::Birmingham)[place]);
    assert_eq!(distances(&mut game), [Some(0), Some(2), Some(3), Some(3), None]);
    game.links("blue birmingham-worcester");
    assert_eq!(distances(&mut game), [Some(0), Some(2), Some(1), Some(2), None]);
}

#[test]
fn b3_5_the_masks_agree_with_the_graph_on_any_links() {
    let mut random = Random::seed_from_u64(1);
    for count in (0..=Route::COUNT).cycle().take(200) {
        let (mut board, mut free) = (canal(2).board().clone(), Routes::ALL);
        for _ in 0..count {
            free.draw(1, &mut random).iter().for_each(|route| board.place_link(seat(RED), route));
        }
        for place in Place::all() {
            let (connected, distances) = (board.connected(place), board.distances(place));
            assert_eq!(board.connections.group(place), connected);
            assert_eq!(
                board.connections.with_market().contains(place),
                connected.meets(Place::MERCHANTS)
            );
            let mut near = Places::only(place);
            for links in 0..12 {
                assert_eq!(near, connected.filter(|other| distances[other] <= Some(links)));
                near = board.connections.widen(near);
            }
        }
    }
}

#[test]
fn b3_6_a_merchant_without_tiles_sells_coal_and_scores() {
    canal(2)
        .play("network warrington-stoke card=leek; build iron stoke.2 coal=market card=iron")
        .expect_markets(12, 10);
    canal(2).links("red derby-nottingham").end_era().expect_scores(&[2, 0]);
}

#[test]
fn b3_6_links_start_from_a_merchant_and_chains_pass_through_it() {
    canal(2)
        .tiles("blue coal 1 redditch.1")
        .links("red birmingham-oxford")
        .play("network redditch-oxford card=leek")
        .allows("build iron birmingham.3 coal=redditch.1 card=iron");
}

#[test]
fn b3_7_mines_at_a_links_two_ends_tie() {
    rail(2)
        .tiles("blue coal 2 dudley.1, blue coal 2 wolverhampton.2, blue coal 3 cannock.2")
        .links("blue cannock-wolverhampton")
        .allows("network wolverhampton-dudley coal=dudley.1 card=leek")
        .allows("network wolverhampton-dudley coal=wolverhampton.2 card=leek")
        .refuses("network wolverhampton-dudley coal=cannock.2 card=leek", "B6.2");
}

#[test]
fn b3_8_no_presence_ends_with_a_piece_and_can_recur() {
    canal(2)
        .play("build cotton worcester.1 card=worcester")
        .refuses("network warrington-stoke card=leek", "B9.2")
        .end_era()
        .pass()
        .pass()
        .expect_to_move(RED)
        .hand(RED, "iron")
        .allows("network warrington-stoke card=iron");
}
