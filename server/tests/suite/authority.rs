//! Whatever is sent, there is one history, and it is by the rules.

use futures_util::future::join_all;
use serde_json::json;

use crate::site::{NOBODY, PASSES, Site, script};

#[tokio::test]
async fn only_the_deciding_seat_can_move_and_only_from_the_present() {
    let site = Site::new().await;
    let table = site.hearts_after(4).await;
    let before = site.sight(&table, 1).await;
    assert_eq!(before["stacked"], true);

    site.play(&table, 2, 4, &["play 2c"]).await.refused(403, "not your turn");
    let sent = json!({"after": 4, "moves": ["play 2c"]});
    site.post(&site.player("Max").await, &table.at("moves"), sent).await.refused(403, "no seat");
    site.play(&table, 1, 3, &["play 2c"]).await.refused(409, "at move 4");
    site.play(&table, 1, 5, &["play 2c"]).await.refused(409, "at move 4");
    site.play(&table, 1, 4, &["play 3c"]).await.refused(422, "");
    site.play(&table, 1, 4, &["dance"]).await.refused(422, "");
    site.play(&table, 1, 4, &["play 2c", "play 2d"]).await.refused(422, "Move 2");
    assert_eq!(site.sight(&table, 1).await, before);

    let after = site.play(&table, 1, 4, &["play 2c"]).await.ok();
    assert_eq!((&after["moves"], &after["deciding"]), (&json!(5), &json!([2])));
}

#[tokio::test]
async fn a_submission_sent_again_changes_nothing_even_much_later() {
    let mut site = Site::new().await;
    let table = site.hearts_after(4).await;
    let first = site.play(&table, 1, 4, &["play 2c"]).await.ok();
    assert_eq!(site.play(&table, 1, 4, &["play 2c"]).await.ok(), first);
    site.play(&table, 2, 4, &["play 2c"]).await.refused(409, "");

    site.play(&table, 2, 5, &["play 2d"]).await.ok();
    site.restart();
    assert_eq!(site.play(&table, 1, 4, &["play 2c"]).await.ok()["moves"], 6);
    site.play(&table, 1, 4, &["play 3c"]).await.refused(409, "");
}

#[tokio::test]
async fn several_moves_are_taken_all_or_none() {
    let site = Site::new().await;
    // After the first round, a turn of Brass has two actions.
    let (mut record, moves) = script("brass-birmingham", 2);
    record["moves"] = json!([moves[0].1, moves[1].1]);
    let table = site.table(json!({"record": record})).await;
    let seat = moves[2].0;

    site.play(&table, seat, 2, &[&moves[2].1, "dance"]).await.refused(422, "");
    assert_eq!(site.sight(&table, seat).await["moves"], 2);
    assert_eq!(site.play(&table, seat, 2, &[&moves[2].1, &moves[3].1]).await.ok()["moves"], 4);
}

#[tokio::test]
async fn sealed_choices_come_in_any_order_and_count_once_the_last_is_in() {
    let mut site = Site::new().await;
    let table = site.hearts_after(0).await;
    let unseen = site.get(NOBODY, &table.path).await.ok();

    for (seat, left) in [(3, json!([1, 2, 4])), (1, json!([2, 4])), (4, json!([2]))] {
        let sight = site.play(&table, seat, 0, &[PASSES[seat - 1]]).await.ok();
        assert_eq!((&sight["moves"], &sight["deciding"]), (&json!(0), &left));
        assert_eq!(site.play(&table, seat, 0, &[PASSES[seat - 1]]).await.ok(), sight);
    }
    site.play(&table, 1, 0, &["pass 5c,6c,7c"]).await.refused(403, "already");
    site.play(&table, 2, 0, &[PASSES[0]]).await.refused(422, "");
    site.play(&table, 2, 0, &[PASSES[1], "play 2d"]).await.refused(422, "by itself");
    let onlooker = site.get(NOBODY, &table.path).await.ok();
    assert_eq!((&onlooker["view"], &onlooker["events"]), (&unseen["view"], &unseen["events"]));

    site.restart();
    let last = site.play(&table, 2, 0, &[PASSES[1]]).await.ok();
    let in_order = site.sight(&site.hearts_after(4).await, 2).await;
    for key in ["moves", "deciding", "view", "events"] {
        assert_eq!(last[key], in_order[key], "{key}");
    }
    assert_eq!(site.play(&table, 3, 0, &[PASSES[2]]).await.ok()["moves"], 4);
}

#[tokio::test]
async fn of_several_moves_at_once_on_two_servers_exactly_one_happens() {
    let site = Site::of(2, |_| {}).await;
    for _ in 0..10 {
        let table = site.hearts_after(5).await;
        let lines = ["play 2d", "play 3d", "play 4d", "play 5d"];
        let (site, table) = (&site, &table);
        let replies = join_all(lines.map(async |line| site.play(table, 2, 5, &[line]).await)).await;

        let mut statuses: Vec<_> = replies.iter().map(|reply| reply.status).collect();
        statuses.sort_unstable();
        assert_eq!(statuses, [200, 409, 409, 409]);
        let taken = replies.iter().find(|reply| reply.status == 200).unwrap();
        for server in [0, 1] {
            assert_eq!(site.aim(server).sight(table, 2).await, taken.body);
        }
    }
}

#[tokio::test]
async fn sealed_choices_sent_twice_at_once_to_two_servers_all_count_once() {
    let site = Site::of(2, |_| {}).await;
    let in_order = site.sight(&site.hearts_after(4).await, 1).await;
    for _ in 0..10 {
        let table = site.hearts_after(0).await;
        let pass = async |seat: usize| site.play(&table, seat, 0, &[PASSES[seat - 1]]).await.ok();
        join_all([4, 4, 2, 2, 3, 3, 1, 1].map(pass)).await;
        assert_eq!(site.sight(&table, 1).await["events"], in_order["events"]);
    }
}

#[tokio::test]
async fn five_who_join_at_once_get_four_seats() {
    let site = Site::of(2, |_| {}).await;
    let tokens = join_all(["A", "B", "C", "D", "E"].map(|name| site.player(name))).await;
    let join = site.make(&tokens[0], json!({"setup": crate::site::hearts()})).await + "/join";
    let replies = join_all(tokens.iter().map(|token| site.act(token, &join))).await;
    let mut seats: Vec<_> =
        replies.iter().map(|reply| (reply.status, reply.body["seat"].as_u64())).collect();
    seats.sort_unstable();
    assert_eq!(
        seats,
        [(200, Some(1)), (200, Some(2)), (200, Some(3)), (200, Some(4)), (409, None)]
    );
}
