//! One way to run a statement on either database.

use std::fs::OpenOptions;
use std::path::Path;
use std::time::{Duration, Instant};

use parlour_framework::phrase;
use sqlx::postgres::{PgPoolOptions, PgRow};
use sqlx::sqlite::{
    SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteRow, SqliteSynchronous,
};
use sqlx::{FromRow, PgPool, SqlitePool};

use crate::protocol::{ErrorCode, Refusal};

/// How long a request waits for a connection, and for the database to answer.
const CONNECT_LIMIT: Duration = Duration::from_secs(3);
const ANSWER_LIMIT: Duration = Duration::from_secs(10);

/// Why the database did not do as asked. A write may or may not have happened.
#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the disk is full")]
    Full,
    #[error("{0}")]
    Failed(String),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        let code = error.as_database_error().and_then(|error| error.code());
        match code.as_deref() {
            // SQLITE_FULL, SQLITE_IOERR_SHMSIZE, and PostgreSQL's disk_full.
            Some("13" | "4874" | "53100") => Self::Full,
            _ => Self::Failed(error.to_string()),
        }
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> Self {
        Self::Failed(error.to_string())
    }
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        tracing::warn!(%error, "the database failed");
        let reason = match error {
            StoreError::Full => {
                phrase!("The server's disk is full, so it cannot store anything just now")
            }
            StoreError::Failed(_) => phrase!("The server cannot use its database just now"),
        };
        Self::phrased(ErrorCode::Unavailable, reason)
    }
}

/// SQL that both databases read, with the values of `$1` and so on.
pub struct Statement {
    pub sql: &'static str,
    pub values: Vec<Bound>,
}

pub enum Bound {
    Number(Option<i64>),
    Text(String),
}

impl Statement {
    pub fn new(sql: &'static str) -> Self {
        Self { sql, values: Vec::new() }
    }

    pub fn number(mut self, number: impl Into<Option<i64>>) -> Self {
        self.values.push(Bound::Number(number.into()));
        self
    }

    pub fn text(mut self, text: impl Into<String>) -> Self {
        self.values.push(Bound::Text(text.into()));
        self
    }
}

/// The sqlx query of a [`Statement`], for whichever database it is then run on.
macro_rules! bound {
    ($statement:expr) => {
        $statement.values.iter().fold(sqlx::query($statement.sql), |query, value| match value {
            $crate::store::pool::Bound::Number(number) => query.bind(*number),
            $crate::store::pool::Bound::Text(text) => query.bind(text.as_str()),
        })
    };
}
pub(super) use bound;

#[derive(Clone)]
pub enum Pool {
    Sqlite(SqlitePool),
    Postgres(PgPool),
}

impl Pool {
    pub async fn sqlite(file: &Path) -> Result<Self, StoreError> {
        if let Some(folder) = file.parent() {
            std::fs::create_dir_all(folder)?;
        }
        // Closing a file drops this process's locks on it, so one that exists is left alone.
        if !file.exists() {
            private_file().create(true).open(file)?;
        }
        let options = SqliteConnectOptions::new()
            .filename(std::path::absolute(file)?)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            // Without it, macOS does not wait for the disk.
            .pragma("fullfsync", "on");
        let pool = SqlitePoolOptions::new()
            .max_connections(5)
            .test_before_acquire(false)
            .acquire_timeout(ANSWER_LIMIT);
        // SQLite waits for every lock but the one that puts a new file into WAL mode.
        let began = Instant::now();
        loop {
            match pool.clone().connect_with(options.clone()).await {
                Err(error) if is_busy(&error) && began.elapsed() < ANSWER_LIMIT => {
                    tokio::time::sleep(Duration::from_millis(20)).await;
                }
                outcome => return Ok(Self::Sqlite(outcome?)),
            }
        }
    }

    pub async fn postgres(url: &str) -> Result<Self, StoreError> {
        let options = url.parse()?;
        // A pool would only say that it timed out, and not why.
        let first = <sqlx::PgConnection as sqlx::Connection>::connect_with(&options);
        sqlx::Connection::close(in_time(first).await?).await?;
        let pool = PgPoolOptions::new().max_connections(16).acquire_timeout(CONNECT_LIMIT);
        Ok(Self::Postgres(pool.connect_lazy_with(options)))
    }

    pub async fn rows<T>(&self, statement: Statement) -> Result<Vec<T>, StoreError>
    where
        T: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow>,
    {
        let rows: sqlx::Result<Vec<T>> = match self {
            Self::Sqlite(pool) => {
                in_time(bound!(statement).fetch_all(pool)).await?.iter().map(T::from_row).collect()
            }
            Self::Postgres(pool) => {
                in_time(bound!(statement).fetch_all(pool)).await?.iter().map(T::from_row).collect()
            }
        };
        Ok(rows?)
    }

    pub async fn close(&self) {
        match self {
            Self::Sqlite(pool) => pool.close().await,
            Self::Postgres(pool) => pool.close().await,
        }
    }
}

/// SQLITE_BUSY, or SQLITE_BUSY_RECOVERY while another server opens the log.
fn is_busy(error: &sqlx::Error) -> bool {
    let code = error.as_database_error().and_then(|error| error.code());
    matches!(code.as_deref(), Some("5" | "261"))
}

/// A cut network gives no error by itself.
pub async fn in_time<T>(work: impl Future<Output = sqlx::Result<T>>) -> Result<T, StoreError> {
    match tokio::time::timeout(ANSWER_LIMIT, work).await {
        Ok(outcome) => Ok(outcome?),
        Err(_) => Err(StoreError::Failed("it did not answer in time".into())),
    }
}

/// A database holds every hand of cards, so only its owner may read it.
pub fn private_file() -> OpenOptions {
    let mut options = OpenOptions::new();
    options.write(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}
