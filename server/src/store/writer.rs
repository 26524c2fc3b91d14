//! Commits. SQLite has one writer at a time, so all writes that are waiting share a transaction
//! and one wait for the disk. PostgreSQL does that by itself.

use sqlx::{PgPool, SqliteConnection, SqlitePool};
use tokio::sync::{mpsc, oneshot};

use super::pool::{Pool, Statement, StoreError, bound, in_time};

const MOST_IN_A_COMMIT: usize = 256;

/// Statements that happen all or none.
pub struct Write {
    /// If this one changes no row, the others are not run.
    pub first: Statement,
    pub rest: Vec<Statement>,
}

impl From<Statement> for Write {
    fn from(first: Statement) -> Self {
        Self { first, rest: Vec::new() }
    }
}

type Job = (Write, oneshot::Sender<Result<bool, StoreError>>);

pub enum Writer {
    Sqlite(mpsc::Sender<Job>),
    Postgres(PgPool),
}

impl Writer {
    pub fn start(pool: &Pool) -> Self {
        match pool {
            Pool::Postgres(pool) => Self::Postgres(pool.clone()),
            Pool::Sqlite(pool) => {
                let (jobs, queue) = mpsc::channel(4 * MOST_IN_A_COMMIT);
                tokio::spawn(commit_in_groups(pool.clone(), queue));
                Self::Sqlite(jobs)
            }
        }
    }

    /// Returns once the write is on the disk. False if its first statement changed no row.
    pub async fn commit(&self, write: impl Into<Write>) -> Result<bool, StoreError> {
        match self {
            Self::Postgres(pool) => in_time(commit_alone(pool, &write.into())).await,
            Self::Sqlite(jobs) => {
                let stopped = || StoreError::Failed("the server is stopping".into());
                let (reply, outcome) = oneshot::channel();
                jobs.send((write.into(), reply)).await.map_err(|_| stopped())?;
                outcome.await.map_err(|_| stopped())?
            }
        }
    }
}

async fn commit_alone(pool: &PgPool, write: &Write) -> sqlx::Result<bool> {
    if write.rest.is_empty() {
        return Ok(bound!(write.first).execute(pool).await?.rows_affected() > 0);
    }
    let mut transaction = pool.begin().await?;
    let happened = bound!(write.first).execute(&mut *transaction).await?.rows_affected() > 0;
    if happened {
        for statement in &write.rest {
            bound!(statement).execute(&mut *transaction).await?;
        }
    }
    transaction.commit().await?;
    Ok(happened)
}

async fn commit_in_groups(pool: SqlitePool, mut queue: mpsc::Receiver<Job>) {
    let mut jobs = Vec::new();
    while queue.recv_many(&mut jobs, MOST_IN_A_COMMIT).await > 0 {
        let outcome = commit_group(&pool, &jobs).await.map_err(StoreError::from);
        for (index, (_, reply)) in jobs.drain(..).enumerate() {
            let own = outcome.as_ref().map(|happened| happened[index]).map_err(Clone::clone);
            // Whoever asked may have gone.
            let _ = reply.send(own);
        }
    }
}

async fn commit_group(pool: &SqlitePool, jobs: &[Job]) -> sqlx::Result<Vec<bool>> {
    let mut connection = pool.acquire().await?;
    if let [(write, _)] = jobs
        && write.rest.is_empty()
    {
        return Ok(vec![bound!(write.first).execute(&mut *connection).await?.rows_affected() > 0]);
    }
    let outcome = transact(&mut connection, jobs).await;
    if outcome.is_err() {
        // After some errors, such as a full disk, SQLite has rolled back already.
        let _ = sqlx::query("ROLLBACK").execute(&mut *connection).await;
    }
    outcome
}

async fn transact(connection: &mut SqliteConnection, jobs: &[Job]) -> sqlx::Result<Vec<bool>> {
    sqlx::query("BEGIN IMMEDIATE").execute(&mut *connection).await?;
    let mut outcomes = Vec::with_capacity(jobs.len());
    for (write, _) in jobs {
        let happened = bound!(write.first).execute(&mut *connection).await?.rows_affected() > 0;
        if happened {
            for statement in &write.rest {
                bound!(statement).execute(&mut *connection).await?;
            }
        }
        outcomes.push(happened);
    }
    sqlx::query("COMMIT").execute(connection).await?;
    Ok(outcomes)
}
