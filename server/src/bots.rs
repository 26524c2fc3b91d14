//! Thinks for the bots, away from the threads that serve requests.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use parlour_framework::bots::{BotKind, Stop};
use tokio::sync::{Semaphore, mpsc};
use tokio::time::{Instant, sleep_until};

use crate::hall::{Hall, Moment};
use crate::ids::TableId;
use crate::protocol::ErrorCode;
use crate::refuse::{Outcome, fault};
use crate::table::{BotTurn, Table};

/// After this long a bot is told to move at once.
const THINKING_LIMIT: Duration = Duration::from_secs(10);

/// Each lane serves its tables in turn, a move at a time. The quick bots have one to themselves, so
/// that they do not queue behind a search or an expert.
struct Lanes {
    quick: Semaphore,
    costly: Semaphore,
}

/// Plays the bots of each table that is called, for as long as one of them is to move.
pub async fn run(
    hall: Arc<Hall>,
    mut calls: mpsc::UnboundedReceiver<TableId>,
    threads: NonZeroUsize,
) {
    let costly = Semaphore::new(threads.get().min(Semaphore::MAX_PERMITS));
    let lanes = Arc::new(Lanes { quick: Semaphore::new(1), costly });
    let start = |table: TableId| {
        let work = play(Arc::clone(&hall), Arc::clone(&lanes), table.clone());
        let task = tokio_util::task::AbortOnDropHandle::new(tokio::spawn(work));
        async move { (table, task.await.is_ok_and(|outcome| outcome.is_ok())) }
    };
    let mut running = FuturesUnordered::new();
    // The tables being played, and whether each was called again meanwhile.
    let mut called_again = HashMap::new();
    loop {
        tokio::select! {
            Some(table) = calls.recv() => {
                let is_running = called_again.contains_key(&table);
                called_again.insert(table.clone(), is_running);
                if !is_running {
                    running.push(start(table));
                }
            }
            // After a failure the lease remains, and the upkeep calls again.
            Some((table, succeeded)) = running.next() => {
                if called_again.remove(&table) == Some(true) && succeeded {
                    called_again.insert(table.clone(), false);
                    running.push(start(table));
                }
            }
            else => return,
        }
        hall.metrics.bot_tables.set(running.len() as i64);
    }
}

async fn play(hall: Arc<Hall>, lanes: Arc<Lanes>, id: TableId) -> Outcome {
    let next = |table: &Table, moment: &Moment| {
        Some((table.bot_turn()?, Instant::now() + table.pace(&moment.present)))
    };
    while let Some((turn, due)) = hall.read(&id, next).await? {
        match make_move(&hall, &lanes, &id, turn, due).await {
            // A game's faulty bot must not end the evening.
            Err(refusal) if refusal.code != ErrorCode::Unavailable => {
                tracing::error!(table = id.for_log(), bot = %turn.bot, "a bot made no legal move");
                make_move(&hall, &lanes, &id, turn.by(BotKind::Random), due).await?;
            }
            outcome => outcome?,
        }
    }
    Ok(())
}

/// The move is thought about at once, and played no sooner than `due`.
async fn make_move(
    hall: &Hall,
    lanes: &Lanes,
    id: &TableId,
    turn: BotTurn,
    due: Instant,
) -> Outcome {
    let is_quick = matches!(turn.bot, BotKind::Random | BotKind::Easy | BotKind::Medium);
    let permit = if is_quick { &lanes.quick } else { &lanes.costly }.acquire().await;
    let Some(thought) = hall.peek(&hall.slots.get(id), |table, _| table.think(turn)).await? else {
        return Ok(());
    };

    let timer = hall.metrics.bot_seconds.start_timer();
    let stop = StopOnDrop(Stop::default());
    let signal = stop.0.clone();
    let mut thinking = tokio::task::spawn_blocking(move || thought(&signal));
    let answer = match tokio::time::timeout(THINKING_LIMIT, &mut thinking).await {
        Ok(answer) => answer,
        Err(_) => {
            stop.0.request();
            thinking.await
        }
    };
    drop((timer, permit));

    let line = answer.ok().and_then(Result::ok).ok_or_else(fault)?;
    sleep_until(due).await;
    hall.change(id, |table, _| table.submit_for_bot(turn, &line), |_, _| ()).await
}

/// Ends the thinking when the server stops.
struct StopOnDrop(Stop);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.request();
    }
}
