//! What every route has at hand.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use parlour_framework::phrase;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::throttle::Throttle;
use crate::config::{BaseUrl, Config};
use crate::hall::Hall;
use crate::ids::{PlayerId, TableId, hash};
use crate::lock;
use crate::protocol::{ErrorCode, Refusal};
use crate::refuse::{Outcome, too_many};
use crate::site::Site;
use crate::table::Person;

/// How many tables that are not over a player may have made or be sitting at.
pub const OPEN_TABLES: i64 = 200;

const TOKENS_IN_MEMORY: usize = 50_000;

pub struct App {
    pub hall: Arc<Hall>,
    pub throttle: Throttle,
    pub behind_proxy: bool,
    pub public_url: Option<BaseUrl>,
    pub site: Option<Site>,
    pub stop: CancellationToken,
    /// What a stopping server waits for.
    pub tasks: TaskTracker,
    /// By the token's hash. A token's player never changes, so this cannot go stale.
    players: Mutex<HashMap<String, PlayerId>>,
}

impl App {
    pub fn new(hall: Arc<Hall>, config: &Config, stop: CancellationToken) -> Self {
        Self {
            hall,
            throttle: Throttle::new(config.rate_limit),
            behind_proxy: config.behind_proxy,
            public_url: config.public_url.clone(),
            site: config.site.clone(),
            stop,
            tasks: TaskTracker::new(),
            players: Mutex::default(),
        }
    }

    pub async fn player(&self, token: &str) -> Outcome<PlayerId> {
        let token_hash = hash(token);
        if let Some(&player) = lock(&self.players).get(&token_hash) {
            return Ok(player);
        }
        let unknown = || {
            Refusal::phrased(
                ErrorCode::Unauthorized,
                phrase!("This server does not know the token"),
            )
        };
        let player = self.hall.store.player(&token_hash).await?.ok_or_else(unknown)?;

        let mut players = lock(&self.players);
        if players.len() >= TOKENS_IN_MEMORY {
            players.clear();
        }
        players.insert(token_hash, player);
        Ok(player)
    }

    pub async fn person(&self, id: PlayerId) -> Outcome<Person> {
        Ok(Person { id, name: self.hall.store.name(id).await? })
    }

    /// Refuses a player who has too many tables, unless `table` is one of them.
    pub async fn allow_table(&self, player: PlayerId, table: Option<&TableId>) -> Outcome {
        if !self.throttle.is_on() {
            return Ok(());
        }
        let open = self.hall.store.open_tables(player, OPEN_TABLES).await?;
        if open.len() as i64 >= OPEN_TABLES && !table.is_some_and(|table| open.contains(table)) {
            return Err(too_many(phrase!(
                "A player can have {most} tables that are not over. Finish or leave one first",
                most = OPEN_TABLES
            )));
        }
        Ok(())
    }
}
