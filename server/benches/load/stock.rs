//! Many stored tables, made faster than a server could.

use std::path::Path;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, Connection, SqliteConnection};

/// Adds copies of one of the database's tables, as it stood with its players seated and 20 moves made.
pub async fn fill(database: &Path, copies: usize) {
    let sql = format!(
        "PRAGMA journal_mode = OFF;
         DELETE FROM servers;
         CREATE TEMP TABLE model AS SELECT * FROM tables LIMIT 1;
         CREATE TEMP TABLE ids (id TEXT PRIMARY KEY) WITHOUT ROWID;
         WITH RECURSIVE count(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM count WHERE n < {copies})
             INSERT INTO ids SELECT lower(hex(randomblob(13))) FROM count;
         INSERT INTO tables SELECT ids.id, 'playing', 0, made_at, NULL FROM ids CROSS JOIN model;
         INSERT INTO members SELECT ids.id, player FROM ids CROSS JOIN members
             WHERE table_id = (SELECT id FROM model);
         INSERT INTO entries SELECT ids.id, revision, entry FROM ids CROSS JOIN entries
             WHERE table_id = (SELECT id FROM model) AND revision <= 25;"
    );
    let options = SqliteConnectOptions::new().filename(database);
    let mut connection = SqliteConnection::connect_with(&options).await.expect("it opens");
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await.expect("the copies are made");
    connection.close().await.expect("it closes");
}
