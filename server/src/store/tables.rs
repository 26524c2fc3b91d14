//! Tables: their entries, and the rows that serve to find them.

use super::writer::Write;
use super::{Statement, Store, StoreError};
use crate::ids::{PlayerId, TableId};
use crate::protocol::Status;
use crate::table::{Entry, Index, Table};

/// One more entry of a table.
pub struct Append<'a> {
    /// The table, with the entry in it.
    pub table: &'a Table,
    pub entry: &'a Entry,
    /// How the table stood without it.
    pub before: &'a Index,
    /// A table to make in the same transaction, with its first entry.
    pub rematch: Option<&'a (Table, Entry)>,
}

impl Store {
    pub async fn add_table(&self, table: &Table, entry: &Entry) -> Result<(), StoreError> {
        let (first, rest) = self.creation(table, entry)?;
        self.writer.commit(Write { first, rest }).await.map(drop)
    }

    /// False if another entry got there first, or the table is gone.
    pub async fn append(&self, append: Append<'_>) -> Result<bool, StoreError> {
        let Append { table, entry, before, rematch } = append;
        let mut rest = self.reindex(table, before);
        if let Some((table, entry)) = rematch {
            let (row, more) = self.creation(table, entry)?;
            rest.push(row);
            rest.extend(more);
        }
        rest.extend(self.notice(table.id()));
        self.writer.commit(Write { first: insertion(table, entry)?, rest }).await
    }

    fn creation(
        &self,
        table: &Table,
        entry: &Entry,
    ) -> Result<(Statement, Vec<Statement>), StoreError> {
        let row = Statement::new("INSERT INTO tables VALUES ($1, 'waiting', $2, $3, NULL)")
            .text(table.id())
            .number(i64::from(table.is_listed()))
            .number(entry.at);
        let mut rest = vec![insertion(table, entry)?];
        rest.extend(self.reindex(table, &Index::default()));
        Ok((row, rest))
    }

    /// Most moves need none of these, and so write one row.
    fn reindex(&self, table: &Table, before: &Index) -> Vec<Statement> {
        let after = table.index();
        let on_table = |sql| Statement::new(sql).text(table.id());
        let mut statements = Vec::new();

        if (after.status, after.deadline) != (before.status, before.deadline) {
            let status = match after.status {
                Status::Waiting => "waiting",
                Status::Playing => "playing",
                Status::Finished => "finished",
            };
            let update = on_table("UPDATE tables SET status = $2, deadline = $3 WHERE id = $1");
            statements.push(update.text(status).number(after.deadline));
        }
        for player in after.members.difference(&before.members) {
            statements.push(on_table("INSERT INTO members VALUES ($1, $2)").number(player.0));
        }
        for player in before.members.difference(&after.members) {
            let delete = on_table("DELETE FROM members WHERE table_id = $1 AND player = $2");
            statements.push(delete.number(player.0));
        }
        if after.bot_to_move && !before.bot_to_move {
            statements.push(on_table("INSERT INTO leases VALUES ($1, $2)").number(self.server));
        }
        if before.bot_to_move && !after.bot_to_move {
            statements.push(on_table("DELETE FROM leases WHERE table_id = $1"));
        }
        statements
    }

    /// The JSON of the table's entries after that revision, in order.
    pub async fn entries(&self, table: &TableId, after: u64) -> Result<Vec<String>, StoreError> {
        let select = Statement::new(
            "SELECT entry FROM entries WHERE table_id = $1 AND revision > $2 ORDER BY revision",
        );
        self.texts(select.text(table).number(after.cast_signed())).await
    }

    /// False if the table has started.
    pub async fn delete_waiting(&self, table: &TableId) -> Result<bool, StoreError> {
        let first = Statement::new("DELETE FROM tables WHERE id = $1 AND status = 'waiting'");
        let rest = self.notice(table).into_iter().collect();
        self.writer.commit(Write { first: first.text(table), rest }).await
    }

    /// The newest listed tables that are not over.
    pub async fn listed(&self, most: i64) -> Result<Vec<TableId>, StoreError> {
        let select = Statement::new(
            "SELECT id FROM tables WHERE listed = 1 AND status <> 'finished'
             ORDER BY status DESC, made_at DESC LIMIT $1",
        );
        self.table_ids(select.number(most)).await
    }

    /// The player's newest tables that are not over.
    pub async fn open_tables(
        &self,
        player: PlayerId,
        most: i64,
    ) -> Result<Vec<TableId>, StoreError> {
        let select = Statement::new(
            "SELECT id FROM members JOIN tables ON id = table_id
             WHERE player = $1 AND status <> 'finished' ORDER BY made_at DESC LIMIT $2",
        );
        self.table_ids(select.number(player.0).number(most)).await
    }

    /// The player's newest tables that are over.
    pub async fn finished_tables(
        &self,
        player: PlayerId,
        most: i64,
    ) -> Result<Vec<TableId>, StoreError> {
        let select = Statement::new(
            "SELECT id FROM members JOIN tables ON id = table_id
             WHERE player = $1 AND status = 'finished' ORDER BY made_at DESC LIMIT $2",
        );
        self.table_ids(select.number(player.0).number(most)).await
    }

    /// Some of the tables where a player has run out of time. The latest come first, so that
    /// tables which this server cannot open do not crowd out the others.
    pub async fn overdue(&self, played: i64) -> Result<Vec<TableId>, StoreError> {
        let select = Statement::new(
            "SELECT id FROM tables WHERE deadline <= $1 ORDER BY deadline DESC LIMIT 200",
        );
        self.table_ids(select.number(played)).await
    }

    /// Some of the tables that were made before that time and have not started.
    pub async fn never_started(&self, made_before: i64) -> Result<Vec<TableId>, StoreError> {
        let select = Statement::new(
            "SELECT id FROM tables WHERE status = 'waiting' AND made_at < $1 LIMIT 200",
        );
        self.table_ids(select.number(made_before)).await
    }

    pub(super) async fn table_ids(&self, select: Statement) -> Result<Vec<TableId>, StoreError> {
        Ok(self.texts(select).await?.iter().filter_map(|id| TableId::parse(id)).collect())
    }
}

fn insertion(table: &Table, entry: &Entry) -> Result<Statement, StoreError> {
    let json = serde_json::to_string(entry);
    let json = json.map_err(|error| StoreError::Failed(error.to_string()))?;
    let insert = Statement::new(
        "INSERT INTO entries SELECT id, $2, $3 FROM tables WHERE id = $1 ON CONFLICT DO NOTHING",
    );
    Ok(insert.text(table.id()).number(table.revision().cast_signed()).text(json))
}
