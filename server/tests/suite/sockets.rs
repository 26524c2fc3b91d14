//! What a socket pushes, and when it is closed.

use futures_util::SinkExt;
use parlour_server::protocol::{Sight, Status};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::site::{NOBODY, PASSES, Site, each, hearts, hearts_record};

#[tokio::test]
async fn pushes_hold_only_what_is_new_and_add_up_to_the_whole_sight() {
    let site = Site::new().await;
    let table = site.hearts_after(0).await;
    let mut socket = site.watch(table.token(3), &table.path).await;
    site.play(&table, 3, 0, &[PASSES[2]]).await.ok();
    socket.until(|sight| sight.deciding == [1, 2, 4]).await;
    for seat in [4, 1, 2] {
        site.play(&table, seat, 0, &[PASSES[seat - 1]]).await.ok();
    }
    site.post(table.token(1), &table.at("chat"), json!({"text": "Good luck"})).await.ok();
    socket.until(|sight| sight.chat.len() == 1).await;

    let moves = hearts_record(56)["moves"].take();
    for after in 4..56 {
        site.play(&table, after % 4 + 1, after, &[moves[after].as_str().unwrap()]).await.ok();
        let push = socket.until(|sight| sight.moves == after + 1).await;
        let numbers = each(&push["events"], "move");
        assert!(
            numbers[0] == after + 1 && numbers.as_array().unwrap().iter().all(|n| *n == after + 1)
        );
        assert_eq!((&push["chat"], &push["setup"]), (&json!([]), &Value::Null));
    }
    let whole = site
        .until(table.token(3), &table.path, |sight| sight["seats"][2]["connected"] == true)
        .await;
    assert_eq!(json!(socket.sight), whole);
}

#[tokio::test]
async fn replies_merge_in_either_order_and_a_gap_is_noticed() {
    let site = Site::new().await;
    let table = site.hearts_after(4).await;
    let since = async |number: usize| -> Sight {
        let body = site.get(NOBODY, &format!("{}?since={number}", table.path)).await.ok();
        serde_json::from_value(body).unwrap()
    };
    let start = since(0).await;
    site.play(&table, 1, 4, &["play 2c"]).await.ok();
    let first = since(5).await;
    site.play(&table, 2, 5, &["play 2d"]).await.ok();
    let (both, second) = (since(5).await, since(6).await);

    let mut sight = start.clone();
    assert!(!sight.merge(second));
    assert_eq!(sight, start);
    assert!(sight.merge(both) && sight.merge(first));
    assert_eq!(sight, since(0).await);
}

#[tokio::test]
async fn a_socket_opened_before_joining_gets_the_seat_and_the_deal() {
    let site = Site::new().await;
    let token = site.player("Robin").await;
    let table = site.make(&token, json!({"record": hearts_record(4)})).await;
    let mut socket = site.watch(&token, &table).await;
    for token in
        [token.clone(), site.player("B").await, site.player("C").await, site.player("D").await]
    {
        site.act(&token, &format!("{table}/join")).await.ok();
    }
    socket.until(|sight| sight.status == Status::Playing).await;
    let whole = site.get(&token, &table).await.ok();
    assert_eq!((socket.sight.seat, &json!(socket.sight.events)), (Some(1), &whole["events"]));
}

#[tokio::test]
async fn everyone_sees_who_is_connected() {
    let site = Site::new().await;
    let table = site.hearts_after(0).await;
    let connected =
        |sight: &Sight| sight.seats.iter().map(|seat| seat.connected).collect::<Vec<_>>();
    let mut first = site.watch(table.token(1), &table.path).await;
    let third = site.watch(table.token(3), &table.path).await;
    let onlooker = site.watch(NOBODY, &table.path).await;
    first
        .until(|sight| connected(sight) == [true, false, true, false] && sight.spectators == 1)
        .await;
    assert_eq!(onlooker.sight.view, site.get(NOBODY, &table.path).await.ok()["view"]);

    drop((third, onlooker));
    first
        .until(|sight| connected(sight) == [true, false, false, false] && sight.spectators == 0)
        .await;
}

#[tokio::test]
async fn a_socket_that_is_refused_is_told_why() {
    let site = Site::new().await;
    let token = site.player("Robin").await;
    let table = site.make(&token, json!({"setup": hearts()})).await;
    assert_eq!(site.connect(&format!("/tables/{}", "a".repeat(26))).await.err(), Some(404));

    let greetings = [
        (Message::text(r#"{"token": "made-up"}"#), "unauthorized"),
        (Message::text(r#"{"protocol": 0}"#), "client_too_old"),
        (Message::text("hello"), "malformed"),
        (Message::binary(vec![1]), "malformed"),
        (Message::text(" ".repeat(1025)), "too_large"),
    ];
    for (greeting, code) in greetings {
        let mut socket = site.connect(&table).await.unwrap();
        socket.stream.send(greeting).await.unwrap();
        assert_eq!(socket.error().await, code);
    }

    let mut socket = site.watch(&token, &table).await;
    socket.say(json!({"type": "ping"})).await;
    while socket.hear().await["type"].as_str().unwrap() != "pong" {}
    crate::site::send(site.api(reqwest::Method::DELETE, &token, &table)).await.ok();
    assert_eq!(socket.error().await, "not_found");
}

#[tokio::test]
async fn a_reader_that_has_stalled_holds_nobody_up_and_then_catches_up() {
    let site = Site::new().await;
    let table = site.hearts_after(4).await;
    let mut stalled = site.watch(table.token(2), &table.path).await;
    let mut reader = site.watch(table.token(3), &table.path).await;
    let line = json!({"text": "\u{1f0a1}".repeat(500)});
    for _ in 0..200 {
        let said = site.post(table.token(1), &table.at("chat?since=5"), line.clone()).await.ok();
        reader.until(|sight| sight.revision == said["revision"]).await;
    }
    site.play(&table, 1, 4, &["play 2c"]).await.ok();
    reader.until(|sight| sight.moves == 5).await;
    stalled.until(|sight| sight.moves == 5).await;
    assert_eq!(stalled.sight.chat, reader.sight.chat);
}
