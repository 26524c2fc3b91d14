//! Two servers on one database.

use std::time::Duration;

use parlour_server::{Config, Database, Server};
use serde_json::json;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{Connection, SqliteConnection};

use crate::site::{NOBODY, Site, catalogue, hearts_record};

#[tokio::test]
async fn a_server_waits_for_another_that_is_making_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("server.db");
    let options = SqliteConnectOptions::new().filename(&file).create_if_missing(true);
    let mut other = SqliteConnection::connect_with(&options).await.unwrap();
    let lock = other.begin_with("BEGIN IMMEDIATE").await.unwrap();

    let config = Config::new("127.0.0.1:0".parse().unwrap(), Database::Sqlite(file));
    let starting = std::thread::spawn(|| Server::start(catalogue(), config));
    tokio::time::sleep(Duration::from_millis(500)).await;
    lock.rollback().await.unwrap();
    starting.join().unwrap().expect("the server starts once the file is free");
}

#[tokio::test]
async fn a_socket_hears_of_moves_chat_and_company_through_the_other_server() {
    let site = Site::of(2, |_| {}).await;
    let table = site.hearts_after(4).await;
    let mut socket = site.aim(0).watch(table.token(2), &table.path).await;
    let _other = site.aim(1).watch(table.token(1), &table.path).await;
    site.aim(1).play(&table, 1, 4, &["play 2c"]).await.ok();
    site.aim(1).post(table.token(1), &table.at("chat"), json!({"text": "Hello"})).await.ok();
    socket
        .until(|sight| sight.moves == 5 && sight.chat.len() == 1 && sight.seats[0].connected)
        .await;
}

#[tokio::test]
async fn a_change_whose_notice_is_lost_still_arrives() {
    let site = Site::of(2, |_| {}).await;
    let table = site.hearts_after(4).await;
    let mut socket = site.watch(NOBODY, &table.path).await;
    let entry =
        json!({"at": 0, "played": 0, "change": {"played": {"seat": 1, "moves": ["play 2c"]}}});
    site.sql(&format!("INSERT INTO entries SELECT id, 6, '{entry}' FROM tables")).await;
    socket.until(|sight| sight.moves == 5).await;
}

#[tokio::test]
async fn the_bots_and_sockets_of_a_dead_server_do_not_outlast_it() {
    let mut site = Site::new().await;
    let table =
        site.table(json!({"record": hearts_record(4), "seats": [{}, {"bot": "easy"}]})).await;

    // As a server leaves the database when it is killed just after a move.
    site.servers.clear();
    let now = std::time::SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis();
    let entry =
        json!({"at": 0, "played": 0, "change": {"played": {"seat": 1, "moves": ["play 2c"]}}});
    site.sql(&format!(
        "INSERT INTO entries SELECT id, 5, '{entry}' FROM tables;
         INSERT INTO servers VALUES (1, {now});
         INSERT INTO leases SELECT id, 1 FROM tables;
         INSERT INTO presence SELECT id, 1, '[null]' FROM tables;"
    ))
    .await;
    site.restart();
    site.until(NOBODY, &table.path, |sight| sight["moves"] == 6 && sight["spectators"] == 0).await;
}
