//! Brings a database up to this release's schema.

use sqlx::AssertSqlSafe;

use super::pool::{Pool, StoreError};

/// The schema's version is the number of these that have been run. A change to the JSON of an entry
/// that an older server could not read needs a new one too, even if it is empty.
const MIGRATIONS: &[&str] = &[include_str!("1.sql")];

/// Runs in a transaction that keeps other servers out, so that several can start at once.
macro_rules! migrate {
    ($transaction:ident, $clustered:literal) => {{
        sqlx::query("CREATE TABLE IF NOT EXISTS migrations (version BIGINT PRIMARY KEY)")
            .execute(&mut *$transaction)
            .await?;
        let found: i64 = sqlx::query_scalar("SELECT COALESCE(MAX(version), 0) FROM migrations")
            .fetch_one(&mut *$transaction)
            .await?;
        refuse_newer(found)?;
        for (version, sql) in (1..).zip(MIGRATIONS).filter(|(version, _)| *version > found) {
            let sql = AssertSqlSafe(sql.replace("/* clustered */", $clustered));
            sqlx::raw_sql(sql).execute(&mut *$transaction).await?;
            sqlx::query("INSERT INTO migrations VALUES ($1)")
                .bind(version)
                .execute(&mut *$transaction)
                .await?;
            tracing::info!(version, "migrated the database");
        }
        Ok($transaction.commit().await?)
    }};
}

pub async fn migrate(pool: &Pool) -> Result<(), StoreError> {
    match pool {
        Pool::Sqlite(pool) => {
            let mut transaction = pool.begin_with("BEGIN IMMEDIATE").await?;
            migrate!(transaction, "WITHOUT ROWID")
        }
        Pool::Postgres(pool) => {
            let mut transaction = pool.begin().await?;
            sqlx::query("SELECT pg_advisory_xact_lock(7878)").execute(&mut *transaction).await?;
            migrate!(transaction, "")
        }
    }
}

fn refuse_newer(found: i64) -> Result<(), StoreError> {
    let known = MIGRATIONS.len() as i64;
    if found > known {
        return Err(StoreError::Failed(format!(
            "it has schema {found}, newer than this program knows ({known}). Update Parlour"
        )));
    }
    Ok(())
}
