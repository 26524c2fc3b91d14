//! What the servers on one database tell each other: that they live, who is connected, which of
//! them thinks for a bot, and that a table has changed.

use sqlx::postgres::PgListener;

use super::writer::Write;
use super::{Pool, Statement, Store, StoreError};
use crate::ids::TableId;
use crate::presence::Present;
use crate::time::wall_ms;

/// A server that has been silent for this long is taken for dead.
const SILENCE_MS: i64 = 4_000;

/// What a heartbeat learns.
pub struct Beat {
    /// The milliseconds for which any server has been up.
    pub played: i64,
    /// Whether the other servers had taken this one for dead, or it is new.
    pub was_absent: bool,
    pub has_peers: bool,
}

impl Store {
    /// Says that this server lives. Of the time since any server last did, at most `most_ms` counts
    /// as played.
    pub async fn beat(&self, most_ms: i64) -> Result<Beat, StoreError> {
        let now = wall_ms();
        let servers: Vec<(i64, i64)> =
            self.pool.rows(Statement::new("SELECT id, beat FROM servers")).await?;

        // The clock's row comes first, and its lock keeps two beats from a deadlock.
        let first = Statement::new(
            "UPDATE clock SET beat = $1, played = played +
                 CASE WHEN $1 - beat > $2 THEN $2 WHEN beat - $1 > $2 THEN 0 - $2 ELSE $1 - beat END",
        );
        let alive = Statement::new(
            "INSERT INTO servers VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET beat = $2",
        );
        let mut rest = vec![alive.number(self.server).number(now)];
        let peers = servers.iter().filter(|(id, _)| *id != self.server);
        for (id, _) in peers.clone().filter(|(_, beat)| now - beat > SILENCE_MS) {
            rest.extend(farewell(*id));
        }
        self.writer.commit(Write { first: first.number(now).number(most_ms), rest }).await?;

        Ok(Beat {
            played: self.played().await?,
            was_absent: !servers.iter().any(|(id, _)| *id == self.server),
            has_peers: peers.count() > 0,
        })
    }

    pub async fn played(&self) -> Result<i64, StoreError> {
        Ok(self.number(Statement::new("SELECT played FROM clock")).await?.unwrap_or_default())
    }

    /// Gives up this server's leases and presence at once.
    pub async fn leave(&self) -> Result<(), StoreError> {
        let [first, second] = farewell(self.server);
        self.writer.commit(Write { first, rest: vec![second] }).await.map(drop)
    }

    /// Takes over the bots of dead servers, and gives all the tables whose bots are this one's.
    pub async fn leases(&self) -> Result<Vec<TableId>, StoreError> {
        let orphans = Statement::new(
            "SELECT table_id FROM leases WHERE server NOT IN (SELECT id FROM servers)",
        );
        for table in self.table_ids(orphans).await? {
            let take = Statement::new(
                "UPDATE leases SET server = $2
                 WHERE table_id = $1 AND server NOT IN (SELECT id FROM servers)",
            );
            self.writer.commit(take.text(&table).number(self.server)).await?;
        }
        let own = Statement::new("SELECT table_id FROM leases WHERE server = $1");
        self.table_ids(own.number(self.server)).await
    }

    /// Tells the other servers who is connected to the table here.
    pub async fn publish(&self, table: &TableId, present: &Present) -> Result<(), StoreError> {
        let on_table = |sql| Statement::new(sql).text(table).number(self.server);
        let first = if present.is_empty() {
            on_table("DELETE FROM presence WHERE table_id = $1 AND server = $2")
        } else {
            let upsert = on_table(
                "INSERT INTO presence VALUES ($1, $2, $3)
                 ON CONFLICT (table_id, server) DO UPDATE SET present = $3",
            );
            upsert.text(serde_json::to_string(present).unwrap_or_default())
        };
        let rest = self.notice(table).into_iter().collect();
        self.writer.commit(Write { first, rest }).await.map(drop)
    }

    /// Who is connected to the table through other servers.
    pub async fn present_elsewhere(&self, table: &TableId) -> Result<Present, StoreError> {
        let select =
            Statement::new("SELECT present FROM presence WHERE table_id = $1 AND server <> $2");
        let rows = self.texts(select.text(table).number(self.server)).await?;
        Ok(rows.iter().filter_map(|json| serde_json::from_str(json).ok()).sum())
    }

    /// Each table that has a socket here, with its revision (0 if it is gone) and who is connected
    /// through other servers.
    pub async fn watched(&self) -> Result<Vec<(TableId, u64, Present)>, StoreError> {
        let select = Statement::new(
            "SELECT own.table_id, COALESCE(other.present, ''),
                 (SELECT COALESCE(MAX(revision), 0) FROM entries WHERE table_id = own.table_id)
             FROM presence own
             LEFT JOIN presence other ON other.table_id = own.table_id AND other.server <> $1
             WHERE own.server = $1 ORDER BY own.table_id",
        );
        let rows: Vec<(String, String, i64)> = self.pool.rows(select.number(self.server)).await?;
        let tables = rows.chunk_by(|one, other| one.0 == other.0).filter_map(|rows| {
            let (table, _, revision) = rows.first()?;
            let present = rows.iter().filter_map(|(_, json, _)| serde_json::from_str(json).ok());
            Some((TableId::parse(table)?, revision.cast_unsigned(), present.sum()))
        });
        Ok(tables.collect())
    }

    /// The statement that wakes the other servers, where the database has one.
    pub(super) fn notice(&self, table: &TableId) -> Option<Statement> {
        let notify = || Statement::new("SELECT pg_notify('parlour', $1)");
        self.is_postgres().then(|| notify().text(format!("{} {table}", self.server)))
    }

    /// Calls `wake` with each table that another server says it has changed, until the connection
    /// fails. Notices can be lost. On SQLite there are none.
    pub async fn listen(&self, wake: impl Fn(TableId)) -> Result<(), StoreError> {
        let Pool::Postgres(pool) = &self.pool else { return std::future::pending().await };
        let mut listener = PgListener::connect_with(pool).await?;
        listener.listen("parlour").await?;
        let own = self.server.to_string();
        loop {
            let notice = listener.recv().await?;
            if let Some((server, table)) = notice.payload().split_once(' ')
                && server != own
                && let Some(table) = TableId::parse(table)
            {
                wake(table);
            }
        }
    }
}

fn farewell(server: i64) -> [Statement; 2] {
    ["DELETE FROM servers WHERE id = $1", "DELETE FROM presence WHERE server = $1"]
        .map(|sql| Statement::new(sql).number(server))
}
