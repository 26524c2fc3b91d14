//! The yardstick: a handler that does nothing but commit one row, as durably as the server does.

use std::path::Path;
use std::time::{Duration, Instant};

use axum::Router;
use axum::routing::post;
use futures_util::future::join_all;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};

use crate::line::Line;
use crate::process::Process;

const DURATION: Duration = Duration::from_secs(8);

/// What the other process runs.
#[tokio::main]
pub async fn serve(database: &str) {
    let options = SqliteConnectOptions::new()
        .filename(database)
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full);
    // SQLite has one writer. More connections would only sleep on its lock, and lower the yardstick.
    let pool = SqlitePoolOptions::new().max_connections(1).test_before_acquire(false);
    let pool = pool.connect_with(options).await.expect("the database opens");
    sqlx::query("CREATE TABLE moves (body TEXT)").execute(&pool).await.expect("a table is made");

    let commit = async move |body: String| {
        let insert = sqlx::query("INSERT INTO moves VALUES ($1)").bind(body);
        insert.execute(&pool).await.expect("a row is committed");
    };
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.expect("a port");
    println!("{}", listener.local_addr().expect("its address"));
    let routes = Router::new().route("/api/v1/moves", post(commit));
    axum::serve(listener, routes).await.expect("it serves");
}

/// Commits a second, with so many requests under way.
pub async fn rate(database: &Path, lines: usize) -> f64 {
    let server = Process::start("bare", database);
    let began = Instant::now();
    let send = async |_| {
        let (mut line, mut sent) = (Line::open(server.address).await, 0_u32);
        while began.elapsed() < DURATION {
            line.post("/moves", None, r#"{"after":12,"moves":["loan card=coal"]}"#).await;
            sent += 1;
        }
        sent
    };
    let sent: u32 = join_all((0..lines).map(send)).await.into_iter().sum();
    f64::from(sent) / began.elapsed().as_secs_f64()
}
