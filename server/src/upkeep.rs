//! What a server does unasked. A step that fails is simply tried again at its next turn.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::task::JoinSet;
use tokio::time::sleep;

use crate::hall::Hall;
use crate::refuse::Outcome;
use crate::time::{BEAT, LONGEST_BEAT_MS, wall_ms};

/// How often the database is asked for changes whose notice was lost.
const POLL: Duration = Duration::from_secs(2);

/// How long a server goes on polling a SQLite file after another server has left it.
const LINGER: Duration = Duration::from_secs(5);

/// Starts the chores. They run until the set is dropped.
pub fn start(hall: &Arc<Hall>, expiry: Duration) -> JoinSet<()> {
    let mut chores = JoinSet::new();
    chores.spawn(beat(Arc::clone(hall)));
    chores.spawn(listen(Arc::clone(hall)));
    chores.spawn(repeat(Arc::clone(hall), BEAT, resume_bots));
    chores.spawn(repeat(Arc::clone(hall), BEAT / 2, time_out));
    chores.spawn(repeat(Arc::clone(hall), POLL, poll));
    let tidy_every = expiry.clamp(BEAT, Duration::from_secs(15));
    chores.spawn(repeat(Arc::clone(hall), tidy_every, move |hall| tidy(hall, expiry)));
    let hall = Arc::clone(hall);
    chores.spawn(async move { hall.publish_presence().await });
    chores
}

async fn repeat<F>(hall: Arc<Hall>, pause: Duration, chore: impl Fn(Arc<Hall>) -> F)
where
    F: Future<Output = Outcome> + Send + 'static,
{
    loop {
        // In a task of its own, so that a panic in a game's rules ends only this turn. Whatever
        // failed is in the log.
        let _ = tokio::spawn(chore(Arc::clone(&hall))).await;
        sleep(pause).await;
    }
}

async fn beat(hall: Arc<Hall>) {
    let mut peer_seen: Option<Instant> = None;
    loop {
        match hall.store.beat(LONGEST_BEAT_MS).await {
            Ok(beat) => {
                hall.clock.set(beat.played);
                if beat.has_peers || hall.store.is_postgres() {
                    peer_seen = Some(Instant::now());
                }
                let was_shared = hall.set_shared(peer_seen.is_some_and(|at| at.elapsed() < LINGER));
                if beat.was_absent || !was_shared && hall.is_shared() {
                    hall.mark_unpublished(hall.slots.watched());
                }
            }
            Err(error) => tracing::warn!(%error, "the database failed, so the clocks stand still"),
        }
        sleep(BEAT).await;
    }
}

async fn listen(hall: Arc<Hall>) {
    loop {
        let wake = |table| {
            let hall = Arc::clone(&hall);
            tokio::spawn(async move { hall.catch_up(&table, None).await });
        };
        if let Err(error) = hall.store.listen(wake).await {
            tracing::warn!(%error, "cannot hear the other servers");
        }
        sleep(BEAT).await;
    }
}

async fn poll(hall: Arc<Hall>) -> Outcome {
    if !hall.is_shared() {
        return Ok(());
    }
    for (table, revision, elsewhere) in hall.store.watched().await? {
        match hall.slots.find(&table).filter(|slot| slot.is_watched()) {
            Some(slot) => slot.set_elsewhere(elsewhere),
            None => hall.mark_unpublished([table.clone()]),
        }
        hall.catch_up(&table, Some(revision)).await;
    }
    Ok(())
}

async fn resume_bots(hall: Arc<Hall>) -> Outcome {
    for table in hall.store.leases().await? {
        hall.call_bot(&table);
    }
    Ok(())
}

async fn time_out(hall: Arc<Hall>) -> Outcome {
    for id in hall.store.overdue(hall.clock.now()).await? {
        // One table that cannot be opened must not keep the others waiting.
        let _ = hall.change(&id, |table, moment| Ok(table.time_out(moment.now)), |_, _| ()).await;
    }
    Ok(())
}

async fn tidy(hall: Arc<Hall>, expiry: Duration) -> Outcome {
    hall.slots.sweep();
    let expiry = i64::try_from(expiry.as_millis()).unwrap_or(i64::MAX);
    for table in hall.store.never_started(wall_ms().saturating_sub(expiry)).await? {
        if hall.delete(&table).await? {
            tracing::info!(table = table.for_log(), "a table that never started was deleted");
        }
    }
    Ok(())
}
