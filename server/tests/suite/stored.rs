//! The database is a released format.

use std::path::Path;
use std::time::Duration;

use parlour_server::{Database, Server};
use serde_json::{Value, json};

use crate::site::{NOBODY, Site, catalogue, text};

/// Whether `new` is `old`, with keys added at most.
fn extends(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| extends(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| extends(new, old))
        }
        _ => new == old,
    }
}

/// The sample has every kind of entry. Beside it are its tokens, and what its server told East.
#[tokio::test]
async fn a_database_of_the_first_release_opens_whole_and_plays_on() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/samples/database-1");
    let expected = std::fs::read(samples.join("expected.json")).unwrap();
    let expected: Value = serde_json::from_slice(&expected).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("server.db");
    std::fs::copy(samples.join("server.db"), &file).unwrap();
    let site = Site::of(1, |config| {
        (config.database, config.expiry) = (Database::Sqlite(file), Duration::MAX);
    })
    .await;

    let (tables, east) =
        (expected["tables"].as_object().unwrap(), text(&expected["tokens"]["East"]));
    for (name, table) in tables {
        let sight = site.get(&east, &(text(&table["path"]) + &text(&table["query"]))).await.ok();
        assert!(extends(&sight, &table["sight"]), "{name} is now {sight}");
    }
    assert_eq!(site.get(&east, "/me/tables").await.ok()["tables"].as_array().unwrap().len(), 4);

    // A submission is known again, a seat's key still opens it, and the sealed choice still counts.
    let at = |route: &str| format!("{}/{route}", text(&tables["sealed"]["path"]));
    let pick = json!({"after": 0, "moves": ["open up"]});
    assert_eq!(site.post(&east, &at("moves"), pick.clone()).await.ok()["deciding"], json!([1]));
    let newcomer = site.player("Newcomer").await;
    site.post(&newcomer, &at("join"), json!({"key": expected["key"]})).await.ok();
    assert_eq!(site.post(&newcomer, &at("moves"), pick).await.ok()["moves"], 2);
}

#[tokio::test]
async fn a_database_of_a_later_release_is_refused() {
    let site = Site::new().await;
    site.sql("INSERT INTO migrations VALUES (999)").await;
    let refusal = Server::start(catalogue(), site.config.clone()).unwrap_err().to_string();
    assert!(refusal.contains("schema 999") && refusal.contains("Update Parlour"), "{refusal}");
}

#[tokio::test]
async fn a_table_of_later_rules_or_with_a_damaged_entry_is_refused_alone() {
    let mut site = Site::new().await;
    let later = site.hearts_after(4).await;
    site.sql(
        "UPDATE entries SET entry = REPLACE(entry, '\"rules_version\":', '\"rules_version\":9')",
    )
    .await;
    let damaged = site.hearts_after(4).await;
    site.play(&damaged, 1, 4, &["play 2c"]).await.ok();
    site.sql("UPDATE entries SET entry = REPLACE(entry, 'play 2c', 'play qs')").await;
    let sound = site.hearts_after(4).await;

    site.restart();
    site.get(NOBODY, &later.path).await.refused(426, "server is too old");
    let reply = site.get(NOBODY, &damaged.path).await;
    assert!(!reply.body.to_string().contains("qs"));
    reply.refused(500, "cannot open");
    assert_eq!(site.get(damaged.token(1), "/me/tables").await.ok(), json!({"tables": []}));
    site.play(&sound, 1, 4, &["play 2c"]).await.ok();
}
