//! Leaving, removing, new links, names, chat and rematches.

use reqwest::Method;
use serde_json::{Value, json};

use crate::site::{NOBODY, Site, each, hearts, send, text};

#[tokio::test]
async fn before_the_start_the_maker_can_remove_someone_and_anyone_can_leave() {
    let site = Site::new().await;
    let (maker, guest, pest) =
        (site.player("Robin").await, site.player("Sam").await, site.player("Max").await);
    let table = site.make(&maker, json!({"setup": hearts()})).await;
    let at = |route: &str| format!("{table}/{route}");
    site.act(&guest, &at("join")).await.ok();
    site.act(&pest, &at("join")).await.ok();

    site.act(&guest, &at("seats/2/remove")).await.refused(403, "maker");
    site.act(&maker, &at("seats/2/remove")).await.ok();
    site.act(&pest, &at("join")).await.refused(403, "removed");
    assert_eq!(site.get(&pest, "/me/tables").await.ok()["tables"], json!([]));
    site.act(&guest, &at("leave")).await.ok();

    let sight = site.act(&maker, &at("seats/4/bot")).await.ok();
    assert_eq!(each(&sight["seats"], "taken"), json!([false, false, false, true]));
    assert_eq!(
        each(&sight["notices"], "kind"),
        json!(["joined", "joined", "removed", "left", "joined"])
    );
    assert_eq!(sight["notices"][2]["name"], "Max");

    send(site.api(Method::DELETE, &guest, &table)).await.refused(403, "maker");
    send(site.api(Method::DELETE, &maker, &table)).await.ok();
    for _ in &site.servers {
        site.get(&maker, &table).await.refused(404, "");
    }
    site.act(&guest, &at("join")).await.refused(404, "");
}

#[tokio::test]
async fn after_the_start_nobody_is_removed() {
    let site = Site::new().await;
    let table = site.hearts_after(0).await;
    site.act(table.token(1), &table.at("seats/2/remove")).await.refused(403, "has begun");
    site.act(table.token(2), &table.at("leave")).await.refused(403, "has begun");
    send(site.api(Method::DELETE, table.token(1), &table.path)).await.refused(403, "has begun");
}

#[tokio::test]
async fn a_new_link_passes_a_seat_on_once_and_everyone_is_told() {
    let site = Site::new().await;
    let table = site.hearts_after(5).await;
    let hand = site.sight(&table, 2).await["view"].take();
    let mut old_device = site.watch(table.token(2), &table.path).await;
    site.act(table.token(3), &table.at("seats/2/link")).await.refused(403, "maker");
    let replaced = site.act(table.token(1), &table.at("seats/2/link")).await.ok();
    let key = site.act(table.token(1), &table.at("seats/2/link")).await.ok();

    let new = site.player("New phone").await;
    site.post(&new, &table.at("join"), replaced).await.refused(403, "replaced");
    site.post(table.token(1), &table.at("join"), key.clone()).await.refused(409, "seat 1");
    for _ in 0..2 {
        assert_eq!(site.post(&new, &table.at("join"), key.clone()).await.ok()["seat"], 2);
    }
    site.post(table.token(2), &table.at("join"), key.clone()).await.refused(403, "used");
    site.play(&table, 2, 5, &["play 2d"]).await.refused(403, "no seat");
    assert_eq!(site.get(&new, &table.path).await.ok()["view"], hand);

    let onlooker = site.get(NOBODY, &table.path).await.ok();
    assert_eq!(
        each(&onlooker["notices"], "kind").as_array().unwrap()[4..],
        ["new_link", "new_link", "took_over"]
    );
    assert!(!onlooker.to_string().contains(&text(&key["key"])));
    old_device.until(|sight| sight.seat.is_none()).await;
    assert_eq!(
        (&old_device.sight.view, &json!(old_device.sight.events)),
        (&onlooker["view"], &onlooker["events"])
    );
}

#[tokio::test]
async fn a_link_to_a_free_seat_reserves_it() {
    let site = Site::new().await;
    let (maker, guest) = (site.player("Robin").await, site.player("Sam").await);
    let table = site.make(&maker, json!({"setup": hearts()})).await;
    let key = site.act(&maker, &format!("{table}/seats/1/link")).await.ok();
    assert_eq!(site.act(&maker, &format!("{table}/join")).await.ok()["seat"], 2);
    assert_eq!(site.post(&guest, &format!("{table}/join"), key).await.ok()["seat"], 1);
}

#[tokio::test]
async fn a_new_name_shows_at_the_table_and_is_announced() {
    let site = Site::new().await;
    let table = site.hearts_after(0).await;
    site.post(table.token(2), "/me", json!({"name": " Zoë 山田 "})).await.ok();
    assert_eq!(site.get(table.token(2), "/me").await.ok(), json!({"name": "Zoë 山田"}));
    let sight = site.sight(&table, 1).await;
    assert_eq!(sight["seats"][1]["name"], "Zoë 山田");
    assert_eq!(
        sight["notices"][4],
        json!({"number": 6, "seat": 2, "name": "Zoë 山田", "kind": "renamed", "from": "Player 2"})
    );
}

#[tokio::test]
async fn players_chat_and_onlookers_read_the_latest_lines() {
    let site = Site::new().await;
    let table = site.hearts_after(0).await;
    site.post(&site.player("Max").await, &table.at("chat"), json!({"text": "Psst"}))
        .await
        .refused(403, "players");
    for line in 1..=101 {
        site.post(table.token(3), &table.at("chat"), json!({"text": format!("Line {line}")}))
            .await
            .ok();
    }
    let chat = site.get(NOBODY, &table.path).await.ok()["chat"].take();
    assert_eq!(
        each(&chat, "text"),
        (2..=101).map(|line| format!("Line {line}")).collect::<Value>()
    );
    assert_eq!((&chat[0]["seat"], &chat[0]["name"]), (&json!(3), &json!("Player 3")));
}

#[tokio::test]
async fn a_rematch_is_one_fresh_table_with_the_seats_kept() {
    let site = Site::new().await;
    let table = site.hearts_after(55).await;
    let rematch = table.at("rematch");
    site.act(table.token(1), &rematch).await.refused(403, "not over");
    let over = site.play(&table, 4, 55, &["play ah"]).await.ok();
    // Seat 1 has shot the moon.
    assert_eq!(each(&over["standings"], "score"), json!([0, 26, 26, 26]));
    assert_eq!(each(&over["standings"], "rank"), json!([1, 2, 2, 2]));

    let stranger = site.player("Max").await;
    site.act(&stranger, &rematch).await.refused(403, "no seat");
    let (one, other) =
        tokio::join!(site.act(table.token(2), &rematch), site.act(table.token(4), &rematch));
    let id = one.ok()["table"].take();
    assert_eq!(other.ok()["table"], id);
    assert_eq!(site.sight(&table, 1).await["rematch"], id);

    let path = format!("/tables/{}", text(&id));
    site.act(&stranger, &format!("{path}/join")).await.refused(409, "taken");
    site.act(table.token(3), &rematch).await.ok();
    assert_eq!(site.act(table.token(1), &format!("{path}/join")).await.ok()["seat"], 1);
    let fresh = site.get(table.token(3), &path).await.ok();
    let keys = ["status", "seat", "moves", "stacked", "setup"];
    assert_eq!(json!(keys.map(|key| &fresh[key])), json!(["playing", 3, 0, false, hearts()]));
}
