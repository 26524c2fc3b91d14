//! Clocks. Time is made to pass in the database, in steps far larger than a test can take.

use serde_json::{Value, json};

use crate::site::{NOBODY, PASSES, Site, Table, hearts_record};

const HOUR: u64 = 3_600_000;

async fn timed(site: &Site, moves: usize, clock: Value) -> Table {
    site.table(json!({"record": hearts_record(moves), "clock": clock})).await
}

/// Every server takes in the new time as it starts.
async fn pass_hours(site: &mut Site, hours: u64) {
    site.servers.clear();
    site.sql(&format!("UPDATE clock SET played = played + {}", hours * HOUR)).await;
    site.restart();
}

/// Each seat's time, to the nearest hour.
async fn hours_left(site: &Site, table: &Table) -> Vec<u64> {
    let sight = site.sight(table, 1).await;
    let seats = sight["seats"].as_array().unwrap().iter();
    seats.map(|seat| (seat["time_left_ms"].as_u64().unwrap() + HOUR / 2) / HOUR).collect()
}

#[tokio::test]
async fn a_bank_runs_for_those_who_are_awaited_and_grows_with_each_move() {
    let mut site = Site::new().await;
    let table = timed(
        &site,
        0,
        json!({"kind": "live", "bank_seconds": 36_000, "increment_seconds": 3_600}),
    )
    .await;
    pass_hours(&mut site, 2).await;
    site.play(&table, 3, 0, &[PASSES[2]]).await.ok();
    pass_hours(&mut site, 3).await;
    assert_eq!(hours_left(&site, &table).await, [5, 5, 9, 5]);

    for seat in [1, 2, 4] {
        site.play(&table, seat, 0, &[PASSES[seat - 1]]).await.ok();
    }
    pass_hours(&mut site, 4).await;
    assert_eq!(hours_left(&site, &table).await, [2, 6, 9, 6]);
}

#[tokio::test]
async fn days_start_again_with_each_turn_and_then_run_out() {
    let mut site = Site::new().await;
    let table = timed(&site, 4, json!({"kind": "days", "days": 2})).await;
    pass_hours(&mut site, 47).await;
    assert_eq!(hours_left(&site, &table).await, [1, 48, 48, 48]);
    site.play(&table, 1, 4, &["play 2c"]).await.ok();

    pass_hours(&mut site, 49).await;
    let sight = site.until(NOBODY, &table.path, |sight| sight["moves"] == 6).await;
    assert_eq!(sight["seats"][1]["stand_in"]["cause"], "timed_out");
    assert_eq!(hours_left(&site, &table).await, [48, 0, 48, 48]);
    site.act(table.token(2), &table.at("return")).await.ok();
    assert_eq!(hours_left(&site, &table).await, [48; 4]);
}

#[tokio::test]
async fn a_clock_does_not_run_before_the_start_or_while_the_server_is_down() {
    let mut site = Site::new().await;
    let token = site.player("Robin").await;
    let clock = json!({"kind": "days", "days": 1});
    let waiting = site.make(&token, json!({"record": hearts_record(4), "clock": clock})).await;
    pass_hours(&mut site, 30).await;
    for name in ["A", "B", "C", "D"] {
        site.act(&site.player(name).await, &format!("{waiting}/join")).await.ok();
    }

    site.servers.clear();
    site.sql(&format!("UPDATE clock SET beat = beat - {}", 100 * HOUR)).await;
    site.restart();
    let seat = site.get(NOBODY, &waiting).await.ok()["seats"][0].take();
    assert!(
        seat["time_left_ms"].as_u64() > Some(23 * HOUR) && seat["stand_in"].is_null(),
        "{seat}"
    );
}

#[tokio::test]
async fn a_bank_runs_out_by_itself() {
    let site = Site::new().await;
    let table = timed(&site, 4, json!({"kind": "live", "bank_seconds": 1})).await;
    let sight = site.until(NOBODY, &table.path, |sight| sight["moves"].as_u64() > Some(4)).await;
    let notice = &sight["notices"][4];
    assert_eq!(
        json!([notice["seat"], notice["kind"], notice["cause"]]),
        json!([1, "stood_in", "timed_out"])
    );
}

#[tokio::test]
async fn someone_who_ran_out_comes_back_with_a_minute() {
    let mut site = Site::new().await;
    let table = timed(&site, 4, json!({"kind": "live", "bank_seconds": 3_600})).await;
    pass_hours(&mut site, 2).await;
    site.until(NOBODY, &table.path, |sight| sight["moves"] == 5).await;
    let back = site.act(table.token(1), &table.at("return")).await.ok();
    assert_eq!(back["seats"][0]["time_left_ms"], 60_000);
}
