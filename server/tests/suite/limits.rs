//! Each stated limit, from both sides.

use reqwest::Method;
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};

use crate::site::{NOBODY, Site, hearts, hearts_record, send};

/// One server, since each has limits of its own.
async fn limited(behind_proxy: bool) -> Site {
    Site::of(1, |config| (config.rate_limit, config.behind_proxy) = (true, behind_proxy)).await
}

#[tokio::test]
async fn names_and_chat_are_one_short_line() {
    let site = Site::new().await;
    site.player(&"é".repeat(40)).await;
    for (name, words) in [
        (&*"é".repeat(41), "40"),
        (" ", "empty"),
        ("a\nb", "one line"),
        ("a\0", "control"),
        ("a\u{202e}b", "control"),
    ] {
        site.post(NOBODY, "/players", json!({"name": name})).await.refused(422, words);
    }
    let table = site.hearts_after(0).await;
    let say = async |text: String| {
        site.post(table.token(1), &table.at("chat"), json!({"text": text})).await
    };
    say("é".repeat(500)).await.ok();
    say("é".repeat(501)).await.refused(422, "500");
    site.play(&table, 1, 0, &["a"; 33]).await.refused(413, "32 moves");
}

#[tokio::test]
async fn bodies_have_a_size() {
    let site = Site::new().await;
    let token = site.player("Robin").await;
    let padded = async |path: &str, json: String, bytes: usize| {
        let body = " ".repeat(bytes - json.len()) + &json;
        send(site.api(Method::POST, &token, path).body(body)).await
    };
    let (name, table) =
        (json!({"name": "Sam"}).to_string(), json!({"setup": hearts()}).to_string());
    padded("/players", name.clone(), 16 * 1024).await.ok();
    padded("/players", name, 16 * 1024 + 1).await.refused(413, "16 KiB");
    padded("/tables", table.clone(), 256 * 1024).await.ok();
    padded("/tables", table, 256 * 1024 + 1).await.refused(413, "256 KiB");

    let mut record = hearts_record(0);
    record["moves"] = json!(vec!["a"; 5_001]);
    site.post(&token, "/tables", json!({"record": record})).await.refused(413, "5000 moves");
}

#[tokio::test]
async fn a_large_body_is_refused_before_it_ends() {
    let site = Site::new().await;
    let chunks = format!("transfer-encoding: chunked\r\n\r\n5000\r\n{}\r\n", " ".repeat(0x5000));
    for rest in ["content-length: 9000000000\r\n\r\n", &chunks] {
        let mut stream = tokio::net::TcpStream::connect(site.address()).await.unwrap();
        let request = format!("POST /api/v1/players HTTP/1.1\r\nhost: here\r\n{rest}");
        stream.write_all(request.as_bytes()).await.unwrap();
        let mut start = [0; 12];
        stream.read_exact(&mut start).await.unwrap();
        assert_eq!(&start, b"HTTP/1.1 413");
    }
}

/// How many players a caller can make, claiming a new address for each, up to 400.
async fn players_made(site: &Site, claim: impl Fn(usize) -> String) -> usize {
    for made in 0..400 {
        let request =
            site.api(Method::POST, NOBODY, "/players").header("x-forwarded-for", claim(made));
        let reply = send(request.json(&json!({"name": "Robin"}))).await;
        if reply.status != 200 {
            reply.refused(429, "Too many new players");
            return made;
        }
    }
    400
}

#[tokio::test]
async fn an_address_has_room_for_a_club_and_cannot_claim_to_be_another() {
    let another = |number: usize| format!("10.0.{}.{}", number / 200, number % 200);
    assert!((200..400).contains(&players_made(&limited(false).await, another).await));

    let proxied = limited(true).await;
    assert_eq!(players_made(&proxied, another).await, 400);
    let forged = |number| format!("{}, 2001:db8::{number:x}", another(number));
    assert!((200..400).contains(&players_made(&proxied, forged).await));
}

#[tokio::test]
async fn a_flood_of_requests_or_chat_is_slowed() {
    let site = limited(false).await;
    let table = site.hearts_after(0).await;
    let say = async |seat| {
        site.post(table.token(seat), &table.at("chat"), json!({"text": "Hi"})).await.status
    };
    let mut said = 0;
    while say(1).await == 200 {
        said += 1;
    }
    assert!((20..1_000).contains(&said));
    assert_eq!(say(2).await, 200);

    for _ in 0..1_000 {
        let burst =
            futures_util::future::join_all((0..50).map(|_| site.get(NOBODY, "/server"))).await;
        if let Some(reply) = burst.into_iter().find(|reply| reply.status != 200) {
            return reply.refused(429, "Too many requests");
        }
    }
    panic!("there is no limit");
}

#[tokio::test]
async fn a_player_has_at_most_200_open_tables() {
    let site = limited(true).await;
    let token = site.player("Robin").await;
    let make = async |number: usize| {
        let request = site
            .api(Method::POST, &token, "/tables")
            .header("x-forwarded-for", format!("10.0.0.{number}"));
        send(request.json(&json!({"setup": hearts()}))).await
    };
    for number in 0..199 {
        make(number).await.ok();
    }
    let last = crate::site::text(&make(199).await.ok()["table"]);
    make(200).await.refused(429, "200 tables");
    site.act(&token, &format!("/tables/{last}/join")).await.ok();
    let others = site.make(&site.player("Sam").await, json!({"setup": hearts()})).await;
    site.act(&token, &format!("{others}/join")).await.refused(429, "200 tables");
}

#[tokio::test]
async fn sockets_are_counted_by_table_player_and_address() {
    let site = limited(false).await;
    let table = site.hearts_after(0).await;
    let refusal = async |hello| {
        let mut socket = site.connect(&table.path).await.unwrap();
        socket.say(hello).await;
        socket.error().await
    };
    let mut open = Vec::new();
    for _ in 0..200 {
        open.push(site.watch(NOBODY, &table.path).await);
    }
    assert_eq!(refusal(json!({})).await, "too_many");
    for _ in 0..16 {
        open.push(site.watch(table.token(1), &table.path).await);
    }
    assert_eq!(refusal(json!({"token": table.token(1)})).await, "too_many");

    let others = [site.hearts_after(0).await, site.hearts_after(0).await];
    while let Ok(mut socket) = site.connect(&others[open.len() % 2].path).await {
        socket.say(json!({})).await;
        open.push(socket);
        assert!(open.len() <= 500);
    }
    // The two that were refused may not have been closed yet.
    assert!(open.len() >= 498);
}
