//! Starting, stopping, watching, backing up and tidying.

use parlour_server::{Config, Database, Server, back_up};
use reqwest::Method;
use serde_json::json;

use crate::site::{NOBODY, Site, catalogue, hearts};

#[tokio::test]
async fn metrics_are_only_on_their_own_address() {
    let site = Site::of(1, |config| config.metrics = "127.0.0.1:0".parse().ok()).await;
    let table = site.hearts_after(4).await;
    let _socket = site.watch(NOBODY, &table.path).await;
    site.play(&table, 1, 4, &["play 2c"]).await.ok();
    site.until_metric("parlour_moves_total 1").await;
    site.until_metric("parlour_sockets 1").await;
    site.until_metric(
        r#"parlour_requests_total{route="/api/v1/tables/{table}/join",status="200"} 4"#,
    )
    .await;
    assert_eq!(site.request(Method::GET, "/metrics").send().await.unwrap().status(), 404);
    assert_eq!(Site::new().await.servers[0].metrics_address(), None);
}

#[tokio::test]
async fn a_dropped_server_tells_its_sockets_and_frees_its_port() {
    let mut site = Site::of(1, |_| {}).await;
    let table = site.hearts_after(4).await;
    let socket = site.watch(NOBODY, &table.path).await;
    site.config.listen = site.address();
    let refusal = Server::start(catalogue(), site.config.clone()).unwrap_err().to_string();
    assert!(refusal.starts_with(&format!("Cannot listen on {}", site.config.listen)), "{refusal}");

    site.restart();
    assert_eq!(socket.error().await, "unavailable");
    site.watch(NOBODY, &table.path).await;
}

#[tokio::test]
async fn a_backup_of_a_running_server_holds_every_acknowledged_move() {
    let folder = tempfile::tempdir().unwrap();
    let (file, copy) = (folder.path().join("live.db"), folder.path().join("it's a copy.db"));
    let mut site = Site::of(1, |config| config.database = Database::Sqlite(file.clone())).await;
    let table = site.hearts_after(4).await;
    let copied = site.play(&table, 1, 4, &["play 2c"]).await.ok();

    let run = || std::thread::scope(|scope| scope.spawn(|| back_up(&file, &copy)).join().unwrap());
    run().unwrap();
    site.play(&table, 2, 5, &["play 2d"]).await.ok();
    assert!(run().is_err(), "a backup never replaces a file");

    site.config.database = Database::Sqlite(copy.clone());
    site.restart();
    assert_eq!(site.sight(&table, 1).await, copied);
}

#[tokio::test]
async fn the_database_holds_no_token_or_key() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("live.db");
    let mut site = Site::of(1, |config| config.database = Database::Sqlite(file.clone())).await;
    let table = site.hearts_after(4).await;
    let key = site.act(table.token(1), &table.at("seats/2/link")).await.ok();
    site.servers.clear();

    let bytes = std::fs::read(&file).unwrap();
    let stored = String::from_utf8_lossy(&bytes);
    assert!(stored.contains("Player 1") && stored.contains("new_link"));
    assert!(!stored.contains(table.token(1)) && !stored.contains(key["key"].as_str().unwrap()));
}

#[tokio::test]
async fn only_tables_that_never_start_expire() {
    let mut site = Site::new().await;
    let token = site.player("Robin").await;
    let old = site.make(&token, json!({"setup": hearts()})).await;
    let playing = site.hearts_after(4).await;
    site.sql("UPDATE tables SET made_at = made_at - 2 * 86400000").await;
    let younger = site.make(&token, json!({"setup": hearts()})).await;
    site.sql("UPDATE tables SET made_at = made_at - 6 * 86400000").await;

    site.restart();
    site.until(NOBODY, &old, |reply| reply["error"]["code"] == "not_found").await;
    site.get(NOBODY, &younger).await.ok();
    site.get(NOBODY, &playing.path).await.ok();
}

#[tokio::test]
async fn a_move_that_cannot_be_stored_is_refused_and_leaves_no_trace() {
    let site = Site::new().await;
    let table = site.hearts_after(4).await;
    let before = site.sight(&table, 1).await;
    site.sql("ALTER TABLE entries RENAME TO hidden").await;
    site.play(&table, 1, 4, &["play 2c"]).await.refused(503, "database");
    site.sql("ALTER TABLE hidden RENAME TO entries").await;
    assert_eq!(site.sight(&table, 1).await, before);
    assert_eq!(site.play(&table, 1, 4, &["play 2c"]).await.ok()["moves"], 5);
}

#[test]
fn a_file_that_is_no_database_is_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (file, text) = (folder.path().join("game.json"), "{\"format\": 1}\n".repeat(100));
    std::fs::write(&file, &text).unwrap();
    let config = Config::new("127.0.0.1:0".parse().unwrap(), Database::Sqlite(file.clone()));
    let refusal = Server::start(catalogue(), config).unwrap_err().to_string();
    assert!(refusal.contains("game.json") && refusal.contains("not a database"), "{refusal}");
    assert_eq!(std::fs::read_to_string(&file).unwrap(), text);
}
