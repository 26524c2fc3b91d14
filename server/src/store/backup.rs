//! A copy of a SQLite database that is in use.

use std::path::Path;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{Connection, SqliteConnection};

use super::pool::{StoreError, private_file};

/// Writes the database as it stands at one moment to a new file.
pub async fn copy(database: &Path, to: &Path) -> Result<(), StoreError> {
    // An absolute path cannot be taken for a `file:` URI.
    let (database, to) = (std::path::absolute(database)?, std::path::absolute(to)?);
    let name = to.to_str().ok_or_else(|| StoreError::Failed("its name is not UTF-8".into()))?;
    let options = SqliteConnectOptions::new().filename(database);
    let mut connection = SqliteConnection::connect_with(&options).await?;

    let file = private_file().create_new(true).open(&to)?;
    if let Err(error) = sqlx::query("VACUUM INTO $1").bind(name).execute(&mut connection).await {
        // Half a copy must not pass for a backup.
        let _ = std::fs::remove_file(&to);
        return Err(error.into());
    }
    file.sync_all()?;
    Ok(connection.close().await?)
}
