//! Webhooks, against a mock on loopback.

use axum::Router;
use axum::http::Uri;
use axum::response::{IntoResponse, Redirect};
use parlour_framework::Record;
use parlour_framework::bots::{BotKind, Stop};
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};

use crate::site::{NOBODY, PATIENCE, Site, catalogue, each, hearts, hearts_record};

struct Mock {
    origin: String,
    /// The path and body of each request.
    requests: UnboundedReceiver<(String, String)>,
}

impl Mock {
    async fn start() -> Self {
        let (record, requests) = unbounded_channel();
        let answer = async move |uri: Uri, body: String| {
            record.send((uri.path().to_owned(), body)).unwrap();
            match uri.path() {
                "/hooks/moved" => Redirect::temporary("/private").into_response(),
                _ => ().into_response(),
            }
        };
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let origin = format!("http://{}", listener.local_addr().unwrap());
        tokio::spawn(axum::serve(listener, Router::new().fallback(answer)).into_future());
        Self { origin, requests }
    }

    async fn site(&self) -> Site {
        Site::with(|config| {
            config.webhooks = vec![format!("{}/hooks", self.origin).parse().unwrap()];
            config.public_url = "https://parlour.example/".parse().ok();
        })
        .await
    }

    fn hook(&self, path: &str, style: &str) -> Value {
        json!({"url": format!("{}{path}", self.origin), "style": style})
    }

    async fn next(&mut self) -> (String, String) {
        tokio::time::timeout(PATIENCE, self.requests.recv()).await.unwrap().unwrap()
    }
}

#[tokio::test]
async fn each_turn_and_the_end_are_told_once_in_the_chosen_style() {
    let mut mock = Mock::start().await;
    let site = mock.site().await;
    let table = site
        .table(json!({"record": hearts_record(53), "webhook": mock.hook("/hooks/secret", "ntfy")}))
        .await;
    let link = table.path.replace("/tables", "https://parlour.example/t");
    assert_eq!(
        mock.next().await,
        ("/hooks/secret".into(), format!("Hearts: it is the turn of Player 2. {link}"))
    );
    assert!(!site.sight(&table, 1).await.to_string().contains("secret"));

    let mut restyle_and_play = async |style: &str, seat: usize, after: usize, line: &str| {
        let webhook = json!({"webhook": mock.hook("/hooks/secret", style)});
        site.post(table.token(1), &table.at("webhook"), webhook).await.ok();
        site.play(&table, seat, after, &[line]).await.ok();
        site.play(&table, seat, after, &[line]).await.ok();
        serde_json::from_str::<Value>(&mock.next().await.1).unwrap()
    };
    site.post(table.token(3), "/me", json!({"name": "<!channel>"})).await.ok();
    site.post(table.token(4), "/me", json!({"name": "@everyone [a](b)"})).await.ok();
    let slack = restyle_and_play("slack", 2, 53, "play ad").await;
    assert_eq!(slack["text"], format!("Hearts: it is the turn of &lt;!channel&gt;. {link}"));
    let discord = restyle_and_play("discord", 3, 54, "play as").await;
    assert_eq!(
        discord["content"],
        format!(r"Hearts: it is the turn of \@everyone \[a\]\(b\). {link}")
    );
    assert_eq!(discord["allowed_mentions"], json!({"parse": []}));
    let end = restyle_and_play("slack", 4, 55, "play ah").await;
    assert_eq!(end["text"], format!("Hearts: the game is over. Player 1 won. {link}"));
}

#[tokio::test]
async fn only_what_the_host_has_allowed_can_be_named() {
    let (mock, other) = (Mock::start().await, Mock::start().await);
    let site = mock.site().await;
    let token = site.player("Robin").await;
    let (origin, host) = (&mock.origin, mock.origin.trim_start_matches("http://"));
    let urls = [
        format!("{origin}/private"),
        format!("{origin}/hooksmith"),
        format!("{origin}/hooks/../private"),
        format!("{origin}/hooks/%2e%2e/private"),
        format!("{origin}/hooks/..%2fprivate"),
        format!("https://{host}/hooks/a"),
        format!("{}/hooks/a", other.origin),
        format!("{origin}@{}/hooks/a", other.origin.trim_start_matches("http://")),
        "hooks".to_owned(),
    ];
    for url in urls {
        let request = json!({"setup": hearts(), "webhook": {"url": url, "style": "ntfy"}});
        site.post(&token, "/tables", request).await.refused(422, "not allowed");
    }
    let table = site.hearts_after(0).await;
    let set = |path| json!({"webhook": mock.hook(path, "ntfy")});
    site.post(table.token(1), &table.at("webhook"), set("/private"))
        .await
        .refused(422, "not allowed");
    site.post(table.token(2), &table.at("webhook"), set("/hooks/a")).await.refused(403, "maker");

    let plain = Site::new().await;
    assert_eq!(plain.get(NOBODY, "/server").await.ok()["webhooks"], false);
    let request = json!({"setup": hearts(), "webhook": mock.hook("/hooks/a", "ntfy")});
    plain.post(&plain.player("Robin").await, "/tables", request).await.refused(422, "not allowed");
}

#[tokio::test]
async fn a_redirect_is_not_followed_and_a_withdrawn_address_is_not_called() {
    let mut mock = Mock::start().await;
    let mut site = Site::of(1, |config| {
        config.webhooks = vec![mock.origin.parse().unwrap()];
        config.metrics = "127.0.0.1:0".parse().ok();
    })
    .await;
    let table = site
        .table(json!({"record": hearts_record(4), "webhook": mock.hook("/hooks/moved", "ntfy")}))
        .await;
    assert_eq!(mock.next().await.0, "/hooks/moved");
    site.until_metric(r#"parlour_webhooks_total{outcome="failed"} 1"#).await;

    site.config.webhooks = vec![format!("{}/elsewhere", mock.origin).parse().unwrap()];
    site.restart();
    site.play(&table, 1, 4, &["play 2c"]).await.ok();
    site.until_metric(r#"parlour_webhooks_total{outcome="dropped"} 1"#).await;
    assert!(mock.requests.is_empty());
}

#[tokio::test]
async fn a_game_that_no_seat_wins_names_its_winner() {
    let played_out = |seed: u64| {
        let mut record = Record::new("union-pacific", 2);
        record.setup.insert("third_player".into(), true.into());
        record.seed = seed;
        let mut game = catalogue().open(&record, None).unwrap();
        while let Some(thought) = game.think(BotKind::Random) {
            game.play_move(&thought(&Stop::default()).unwrap()).unwrap();
        }
        game
    };
    let mut games = (0..100).map(played_out);
    let game = games.find(|game| game.standings().iter().all(|seat| seat.rank > Some(1))).unwrap();
    let (mut record, last) = (game.record(), game.moves().pop().unwrap());
    record.moves.pop();

    let mut mock = Mock::start().await;
    let site = mock.site().await;
    let table = site.table(json!({"record": record, "webhook": mock.hook("/hooks", "ntfy")})).await;
    mock.next().await;
    assert_eq!(site.sight(&table, 1).await["dummies"], Value::Null);
    let seat = last.seat.index() + 1;
    let over = site.play(&table, seat, record.moves.len(), &[&last.notation]).await.ok();
    assert_eq!(over["dummies"], json!(game.dummies()));
    assert_eq!(each(&over["dummies"], "rank"), json!([1]));
    assert!(mock.next().await.1.contains("over. The imaginary player won."));
}
