//! The database: all that a server knows, on SQLite or PostgreSQL.

pub mod backup;

mod players;
mod pool;
mod schema;
mod servers;
mod tables;
mod writer;

pub use pool::StoreError;
pub use tables::Append;

use crate::config::Database;
use pool::{Pool, Statement};
use writer::Writer;

pub struct Store {
    pool: Pool,
    writer: Writer,
    /// This run of this server, among all that share the database.
    server: i64,
}

impl Store {
    /// Connects, and makes or migrates the schema.
    pub async fn open(database: &Database) -> Result<Self, StoreError> {
        let pool = match database {
            Database::Sqlite(file) => Pool::sqlite(file).await?,
            Database::Postgres(url) => Pool::postgres(url).await?,
        };
        schema::migrate(&pool).await?;
        Ok(Self { writer: Writer::start(&pool), pool, server: rand::random() })
    }

    pub fn is_postgres(&self) -> bool {
        matches!(self.pool, Pool::Postgres(_))
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }

    /// The values of a query that has one column of text.
    async fn texts(&self, statement: Statement) -> Result<Vec<String>, StoreError> {
        let rows: Vec<(String,)> = self.pool.rows(statement).await?;
        Ok(rows.into_iter().map(|(text,)| text).collect())
    }

    /// The value of a query that has one number, if it has a row.
    async fn number(&self, statement: Statement) -> Result<Option<i64>, StoreError> {
        let rows: Vec<(i64,)> = self.pool.rows(statement).await?;
        Ok(rows.first().map(|(number,)| *number))
    }
}
