//! Players: a name, and the hash of a token.

use super::{Statement, Store, StoreError};
use crate::ids::PlayerId;
use crate::time::wall_ms;

impl Store {
    pub async fn add_player(&self, token_hash: &str, name: &str) -> Result<(), StoreError> {
        let insert = Statement::new("INSERT INTO players VALUES ($1, $2, $3, $4)")
            .number(rand::random::<i64>())
            .text(token_hash)
            .text(name)
            .number(wall_ms());
        self.writer.commit(insert).await.map(drop)
    }

    pub async fn player(&self, token_hash: &str) -> Result<Option<PlayerId>, StoreError> {
        let select = Statement::new("SELECT id FROM players WHERE token_hash = $1");
        Ok(self.number(select.text(token_hash)).await?.map(PlayerId))
    }

    pub async fn name(&self, player: PlayerId) -> Result<String, StoreError> {
        let select = Statement::new("SELECT name FROM players WHERE id = $1");
        Ok(self.texts(select.number(player.0)).await?.pop().unwrap_or_default())
    }

    pub async fn rename(&self, player: PlayerId, name: &str) -> Result<(), StoreError> {
        let update = Statement::new("UPDATE players SET name = $2 WHERE id = $1");
        self.writer.commit(update.number(player.0).text(name)).await.map(drop)
    }
}
