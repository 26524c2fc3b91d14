//! The routes' keys and statuses.

use parlour_framework::Record;
use reqwest::Method;
use serde_json::{Value, json};

use crate::site::{NOBODY, Site, catalogue, each, hearts, hearts_record, script, send};

#[tokio::test]
async fn each_game_is_played_to_its_end_and_gives_its_record() {
    let site = Site::new().await;
    for (game, players) in [("brass-birmingham", 2), ("union-pacific", 3), ("hearts", 4)] {
        let (record, moves) = script(game, players);
        let table = site.table(json!({"record": record})).await;
        let mut after = 0;
        for (seat, line) in &moves {
            if after == 0 {
                site.get(table.token(1), &table.at("record")).await.refused(403, "not over");
            }
            let path = table.at(&format!("moves?since={}", after + 1));
            let sent = json!({"after": after, "moves": [line]});
            after =
                site.post(table.token(*seat), &path, sent).await.ok()["moves"].as_u64().unwrap();
        }

        let kept = Record::from_value(site.get(NOBODY, &table.at("record")).await.ok()).unwrap();
        assert!(kept.moves.iter().eq(moves.iter().map(|(_, line)| line)), "{game}");
        assert_eq!(kept.seats[1].name, "Player 2");
        let standings = catalogue().open(&kept, None).unwrap().standings();
        let scores: Value = standings.iter().map(|standing| standing.score).collect();
        let sight = site.sight(&table, 1).await;
        assert_eq!((&sight["status"], &sight["deciding"]), (&json!("finished"), &json!([])));
        assert_eq!(each(&sight["standings"], "score"), scores);
    }
}

#[tokio::test]
async fn play_begins_when_the_last_seat_is_taken() {
    let site = Site::new().await;
    let (robin, sam, kim) =
        (site.player("Robin").await, site.player("Sam").await, site.player("Kim").await);
    let table = site
        .make(
            &robin,
            json!({"setup": {"game": "brass-birmingham", "players": 2}, "seats": [{}, {}]}),
        )
        .await;
    let join = format!("{table}/join");

    assert_eq!(site.post(&robin, &join, json!({"seat": 2})).await.ok(), json!({"seat": 2}));
    assert_eq!(site.post(&robin, &join, json!({})).await.ok(), json!({"seat": 2}));
    site.post(&robin, &join, json!({"seat": 1})).await.refused(409, "You have seat 2");
    site.post(&sam, &join, json!({"seat": 2})).await.refused(409, "taken");
    for seat in [0, 3] {
        site.post(&sam, &join, json!({"seat": seat})).await.refused(422, "no seat");
    }
    let waiting = site.get(&robin, &table).await.ok();
    let keys = ["status", "seat", "moves", "deciding", "stacked", "view", "events"];
    assert_eq!(json!(keys.map(|key| &waiting[key])), json!(["waiting", 2, 0, [], false, null, []]));
    let early = json!({"after": 0, "moves": ["loan card=coal"]});
    site.post(&robin, &format!("{table}/moves"), early).await.refused(403, "not begun");

    assert_eq!(site.post(&sam, &join, json!({})).await.ok(), json!({"seat": 1}));
    site.post(&kim, &join, json!({})).await.refused(409, "Every seat");
    let onlooker = site.get(&kim, &table).await.ok();
    assert_eq!((&onlooker["status"], &onlooker["seat"]), (&json!("playing"), &Value::Null));
    assert_eq!(onlooker, site.get(NOBODY, &table).await.ok());
    assert_ne!(onlooker["view"], site.get(&sam, &table).await.ok()["view"]);
}

#[tokio::test]
async fn fresh_tables_are_dealt_differently_and_survive_a_restart() {
    let mut site = Site::new().await;
    let one = site.table(json!({"setup": hearts()})).await;
    let other = site.table(json!({"setup": hearts()})).await;
    let before = site.sight(&one, 1).await;
    assert_ne!(before["view"], site.sight(&other, 1).await["view"]);
    site.restart();
    assert_eq!(site.sight(&one, 1).await, before);
}

#[tokio::test]
async fn tokens_are_checked() {
    let site = Site::new().await;
    let table = site.hearts_after(4).await;
    for route in ["join", "moves", "chat", "resign", "rematch", "seats/1/link"] {
        site.act(NOBODY, &table.at(route)).await.refused(401, "Authorization");
        site.act("made-up", &table.at(route)).await.refused(401, "token");
    }
    site.post(NOBODY, "/tables", json!({"setup": hearts()})).await.refused(401, "Authorization");
    site.get("made-up", &table.path).await.refused(401, "token");
    site.get(NOBODY, "/me/tables").await.refused(401, "Authorization");
}

#[tokio::test]
async fn a_request_that_cannot_be_read_or_routed_is_refused_in_json() {
    let site = Site::new().await;
    assert_eq!(site.get(NOBODY, "/health").await.status, 200);
    let table = site.hearts_after(4).await;
    for body in [
        "{",
        "[4, [\"play 2c\"]]",
        "{\"after\": -1, \"moves\": [\"a\"]}",
        "{\"after\": 4}",
        "{\"after\": 4, \"moves\": []}",
    ] {
        send(site.api(Method::POST, table.token(1), &table.at("moves")).body(body))
            .await
            .refused(400, "");
    }
    site.get(NOBODY, &format!("{}?since=soon", table.path)).await.refused(400, "since");
    site.get(NOBODY, &table.at("socket")).await.refused(400, "WebSocket");
    for id in ["nothing", "%00", "%ff", &"a".repeat(26)] {
        site.get(NOBODY, &format!("/tables/{id}")).await.refused(404, "no such table");
    }
    site.get(NOBODY, "/nowhere").await.refused(404, "route");
    site.get(NOBODY, "/players").await.refused(405, "method");
}

#[tokio::test]
async fn an_illegal_setup_is_refused_with_its_cause() {
    let site = Site::new().await;
    let token = site.player("Robin").await;
    let mut spoilt = hearts_record(5);
    spoilt["moves"][4] = "play ah".into();
    let cases = [
        (json!({}), 400, "either"),
        (json!({"setup": hearts(), "record": hearts_record(0)}), 400, "either"),
        (json!({"setup": {"game": "chess", "players": 2}}), 422, "no game"),
        (json!({"setup": {"players": 2}}), 422, "game"),
        (json!({"setup": {"game": "hearts", "players": 3}}), 422, "not 3"),
        (json!({"setup": hearts(), "seats": [{}, {}, {}, {}, {}]}), 422, "5 seats"),
        (json!({"setup": hearts(), "seats": [{"bot": "exec:true"}]}), 422, "no bot"),
        (json!({"setup": hearts(), "seats": [{"bot": "specialist1"}]}), 422, "no bot"),
        (json!({"setup": hearts(), "clock": {"kind": "days", "days": 0}}), 422, "days"),
        (json!({"setup": hearts(), "clock": {"kind": "live", "bank_seconds": 0}}), 422, "bank"),
        (json!({"record": spoilt}), 422, "Move 5"),
    ];
    for (request, status, words) in cases {
        site.post(&token, "/tables", request).await.refused(status, words);
    }
}

#[tokio::test]
async fn a_map_is_text_and_never_a_file_name() {
    let site = Site::new().await;
    let token = site.player("Robin").await;
    let map = include_str!("../../../games/union-pacific/tests/four-corners.toml");
    let request = |map: &str| json!({"setup": {"game": "union-pacific", "players": 3, "map": map}});
    let table = site.make(&token, request(map)).await;
    assert_eq!(site.get(NOBODY, &table).await.ok()["setup"]["map"], map);

    let file = site.file("map.toml");
    std::fs::write(&file, map).unwrap();
    site.post(&token, "/tables", request(file.to_str().unwrap())).await.refused(422, "");
}

#[tokio::test]
async fn a_version_that_is_too_old_is_told_so() {
    let site = Site::new().await;
    let speaking =
        |version| site.api(Method::GET, NOBODY, "/server").header("Parlour-Protocol", version);
    let about = send(speaking("1")).await.ok();
    assert_eq!(
        each(&about["games"], "game"),
        json!(["brass-birmingham", "union-pacific", "hearts"])
    );
    send(speaking("0")).await.refused(426, "This program is too old");
    send(speaking("2")).await.refused(426, "The server is too old");

    let token = site.player("Robin").await;
    let join = site.make(&token, json!({"setup": hearts()})).await + "/join";
    let rules = hearts::ENTRY.info.rules_version;
    site.post(&token, &join, json!({"rules_version": rules - 1}))
        .await
        .refused(426, "program is too old");
    site.post(&token, &join, json!({"rules_version": rules + 1}))
        .await
        .refused(426, "server is too old");
    site.post(&token, &join, json!({"rules_version": rules})).await.ok();
}

#[tokio::test]
async fn lists_hold_listed_tables_and_put_my_turn_first() {
    let site = Site::new().await;
    let me = site.player("Robin").await;
    let mut paths = Vec::new();
    // Seat 1 is to move after four moves, and seat 2 after five.
    for (moves, listed) in [(56, true), (4, false), (5, true)] {
        let path = site
            .make(&me, json!({"record": hearts_record(moves), "listed": listed, "hints": listed}))
            .await;
        site.post(&me, &format!("{path}/join"), json!({})).await.ok();
        for name in ["Sam", "Kim", "Lee"] {
            site.post(&site.player(name).await, &format!("{path}/join"), json!({})).await.ok();
        }
        paths.push(path);
    }
    let ids: Vec<_> = paths.iter().map(|path| path.trim_start_matches("/tables/")).collect();

    let listed = site.get(NOBODY, "/tables").await.ok();
    assert_eq!(each(&listed["tables"], "table"), json!([ids[2]]));
    assert_eq!(listed["tables"][0]["hints"], true);
    let mine = site.get(&me, "/me/tables").await.ok();
    assert_eq!(each(&mine["tables"], "table"), json!([ids[1], ids[2], ids[0]]));
    assert_eq!(each(&mine["tables"], "your_turn"), json!([true, false, false]));
    assert_eq!(site.get(&site.player("Max").await, "/me/tables").await.ok(), json!({"tables": []}));
}

#[tokio::test]
async fn a_link_shows_how_to_join_and_keeps_names_as_text() {
    let site = Site::new().await;
    let token = site.player("<script>alert(1)</script>").await;
    let table = site.make(&token, json!({"setup": hearts()})).await;
    site.act(&token, &format!("{table}/join")).await.ok();

    let path = table.replace("/tables/", "/t/");
    let response = site.request(Method::GET, &path).send().await.unwrap();
    let link = response.url().to_string();
    let page = response.text().await.unwrap();
    assert!(page.contains(&format!("parlour open {link}<")), "{page}");
    assert!(page.contains("&lt;script&gt;") && !page.contains("<script>"), "{page}");
    assert_eq!(site.request(Method::GET, "/t/gone").send().await.unwrap().status(), 404);
}
