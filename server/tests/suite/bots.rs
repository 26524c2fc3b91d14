//! Bots in their own seats, and standing in.

use std::time::{Duration, Instant};

use parlour_framework::Record;
use serde_json::json;

use crate::site::{NOBODY, PASSES, Site, catalogue, each, hearts, hearts_record};

#[tokio::test]
async fn bots_finish_each_game_and_its_record_needs_no_seed() {
    let mut site = Site::new().await;
    let token = site.player("Robin").await;
    let setups = [
        json!({"game": "brass-birmingham", "players": 2}),
        json!({"game": "union-pacific", "players": 2}),
        hearts(),
    ];
    for setup in setups {
        let seats = vec![json!({"bot": "random"}); setup["players"].as_u64().unwrap() as usize];
        let table = site.make(&token, json!({"setup": setup, "seats": seats})).await;
        site.until(NOBODY, &table, |sight| sight["moves"].as_u64() > Some(5)).await;
        site.restart();
        let sight = site.until(NOBODY, &table, |sight| sight["status"] == "finished").await;

        let mut record =
            Record::from_value(site.get(NOBODY, &format!("{table}/record")).await.ok()).unwrap();
        record.seed = 99;
        let standings = catalogue().open(&record, None).unwrap().standings();
        let scores: Vec<_> = standings.iter().map(|standing| standing.score).collect();
        assert_eq!(each(&sight["standings"], "score"), json!(scores));
    }
}

#[tokio::test]
async fn bots_seal_their_choices_without_waiting_for_people() {
    let site = Site::new().await;
    let seats = json!([{}, {"bot": "easy"}, {}, {"bot": "hard"}]);
    let table = site.table(json!({"record": hearts_record(0), "seats": seats})).await;
    let sight = site.until(NOBODY, &table.path, |sight| sight["deciding"] == json!([1, 3])).await;
    assert_eq!(
        each(&sight["seats"], "name"),
        json!(["Player 1", "Easy bot 2", "Player 3", "Hard bot 4"])
    );
    site.play(&table, 3, 0, &[PASSES[2]]).await.ok();
    assert_eq!(site.play(&table, 1, 0, &[PASSES[0]]).await.ok()["moves"], 4);
}

#[tokio::test]
async fn a_specialist_is_seated_and_known_by_its_name() {
    let site = Site::new().await;
    let token = site.player("Robin").await;
    let setup = json!({"game": "brass-birmingham", "players": 4});
    let seats = json!([{}, {"bot": "cotton"}, {"bot": "specialist2"}, {"bot": "expert"}]);
    let table = site.make(&token, json!({"setup": setup, "seats": seats})).await;
    let seats = &site.get(NOBODY, &table).await.ok()["seats"];
    assert_eq!(each(seats, "name"), json!(["", "Cotton bot 2", "Pottery bot 3", "Expert bot 4"]));
    assert_eq!(each(seats, "bot"), json!([null, "specialist1", "specialist2", "expert"]));
}

#[tokio::test]
async fn a_saved_game_keeps_its_bots() {
    let site = Site::new().await;
    let mut record = hearts_record(4);
    record["seats"] = json!([{"name": "Robin"}, {"name": "", "bot": "easy"}]);
    let table = site.table(json!({"record": record})).await;
    assert_eq!(
        each(&site.sight(&table, 1).await["seats"], "bot"),
        json!([null, "easy", null, null])
    );
}

#[tokio::test]
async fn a_bot_plays_for_someone_who_resigns_until_they_return() {
    let site = Site::new().await;
    let table = site.hearts_after(4).await;
    let resigned = site.act(table.token(2), &table.at("resign")).await.ok();
    assert_eq!(resigned["seats"][1]["stand_in"]["cause"], "resigned");
    site.play(&table, 2, 4, &["play 2d"]).await.refused(403, "seat back");

    site.play(&table, 1, 4, &["play 2c"]).await.ok();
    site.until(NOBODY, &table.path, |sight| sight["moves"] == 6).await;
    let back = site.act(table.token(2), &table.at("return")).await.ok();
    assert_eq!(back["seats"][1]["stand_in"], json!(null));
    assert_eq!(each(&back["notices"], "kind").as_array().unwrap()[4..], ["stood_in", "returned"]);

    for (seat, after, line) in [(3, 6, "play 2s"), (4, 7, "play 2h"), (1, 8, "play 3c")] {
        site.play(&table, seat, after, &[line]).await.ok();
    }
    assert_eq!(site.get(table.token(2), "/me/tables").await.ok()["tables"][0]["your_turn"], true);
}

#[tokio::test]
async fn the_maker_can_call_a_bot_in_only_for_someone_who_is_not_connected() {
    let site = Site::new().await;
    let table = site.hearts_after(5).await;
    let call = table.at("seats/2/bot");
    let socket = site.aim(0).watch(table.token(2), &table.path).await;
    site.aim(0).act(table.token(1), &call).await.refused(403, "Player 2 is connected");
    site.act(table.token(3), &call).await.refused(403, "maker");

    drop(socket);
    site.aim(0);
    let mut watcher = site.watch(NOBODY, &table.path).await;
    if watcher.sight.seats[1].connected {
        watcher.until(|sight| !sight.seats[1].connected).await;
    }
    assert_eq!(
        site.aim(0).act(table.token(1), &call).await.ok()["seats"][1]["stand_in"]["cause"],
        "away"
    );
    watcher.until(|sight| sight.moves == 6).await;
}

#[tokio::test]
async fn costly_bots_at_other_tables_do_not_hold_up_a_quick_one() {
    let site = Site::of(1, |config| config.bot_threads = 1.try_into().unwrap()).await;
    let token = site.player("Robin").await;
    let bots = |kind: &str| vec![json!({"bot": kind}); 4];
    let mut costly = Vec::new();
    for _ in 0..8 {
        let setup = json!({"game": "brass-birmingham", "players": 4});
        costly.push(site.make(&token, json!({"setup": setup, "seats": bots("hard")})).await);
    }
    let quick =
        site.make(&token, json!({"record": hearts_record(4), "seats": bots("random")})).await;
    site.until(NOBODY, &quick, |sight| sight["status"] == "finished").await;

    // In one queue, each would have made a move for each of the 52 here.
    for table in costly {
        assert!(site.get(NOBODY, &table).await.ok()["moves"].as_u64() < Some(40));
    }
}

#[tokio::test]
async fn bots_keep_the_tables_pace_only_while_someone_is_connected() {
    let site = Site::of(1, |_| {}).await;
    let seats = json!([{}, {"bot": "random"}, {"bot": "random"}, {"bot": "random"}]);
    let paced =
        |pace_ms: u32| json!({"record": hearts_record(4), "seats": seats, "pace_ms": pace_ms});

    let table = site.table(paced(200)).await;
    let mut socket = site.watch(table.token(1), &table.path).await;
    let began = Instant::now();
    site.play(&table, 1, 4, &["play 2c"]).await.ok();
    socket.until(|sight| sight.moves == 8).await;
    assert!(began.elapsed() >= Duration::from_millis(3 * 200));

    // At this pace the 51 moves would outlast the test's patience.
    let table = site.table(paced(10_000)).await;
    site.act(table.token(1), &table.at("resign")).await.ok();
    site.until(NOBODY, &table.path, |sight| sight["status"] == "finished").await;
    site.post(table.token(1), "/tables", paced(10_001)).await.refused(422, "pace_ms");
}
