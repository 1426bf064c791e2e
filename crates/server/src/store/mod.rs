//! The database, which holds the truth. Work waits in two queues, and all that waits in one is
//! committed together, so the cost of a sync is shared.
//!
//! Actions lock only their own tables or rooms. All else is a *serial job*: one transaction at a time across
//! all servers, which is what makes codes single-use and limits exact.

pub mod actions;
mod allowances;
pub mod answers;
mod caller;
pub mod database;
mod health;
mod keys;
mod locked_rows;
mod queues;
mod reconnecting;
pub mod rows;
mod schema;
pub mod seating;
pub mod sockets;
mod statements;
pub mod uptime;

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use futures_util::future::BoxFuture;
use lapilli_protocol::{Reason, Refusal, Why};
use tokio::sync::{Mutex, mpsc, oneshot};

use actions::{Acted, Attempt};
pub use caller::Caller;
use database::{Connection, Database};
use health::Health;
use queues::{Move, QueuedJob, SerialJob, commit_jobs, commit_moves};
pub use reconnecting::Reconnecting;

/// Less than the 10 s after which a page gives its connection up.
const ANSWER_WITHIN: Duration = Duration::from_secs(8);

pub const MINUTE: i64 = 60_000;
pub const DAY: i64 = 24 * 60 * MINUTE;

/// Milliseconds since 1970.
pub fn now() -> i64 {
    SystemTime::UNIX_EPOCH
        .elapsed()
        .map_or(0, |since| since.as_millis() as i64)
}

pub enum Failure {
    /// What was written before it, such as a wrong guess, is still committed.
    Refused(Refusal),
    /// The whole transaction is lost.
    Database(sqlx::Error),
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Why> for Failure {
    fn from(why: Why) -> Self {
        Self::Refused(why.into())
    }
}

impl From<sqlx::Error> for Failure {
    fn from(error: sqlx::Error) -> Self {
        Self::Database(error)
    }
}

type Step<'a, T> = BoxFuture<'a, Result<T, Failure>>;

pub struct Store {
    pub database: Database,
    moves: mpsc::UnboundedSender<Move>,
    jobs: mpsc::UnboundedSender<Box<dyn SerialJob>>,
    pub health: Arc<Health>,
}

impl Store {
    pub async fn open(url: &str) -> Result<Self, String> {
        let database: Database = url.parse()?;
        let migrated = async { schema::migrate(&mut database.connect().await?).await };
        migrated
            .await
            .map_err(|error| format!("the database cannot be opened: {error}"))?;

        let for_moves = Arc::new(Mutex::new(Reconnecting::new(&database)));
        let for_jobs = match database {
            // It has one writer at a time, and a fair queue is quicker than its busy wait.
            Database::Sqlite(_) => for_moves.clone(),
            Database::Postgres(_) => Arc::new(Mutex::new(Reconnecting::new(&database))),
        };
        let health = Arc::<Health>::default();
        let (moves, waiting_moves) = mpsc::unbounded_channel();
        let (jobs, waiting_jobs) = mpsc::unbounded_channel();
        tokio::spawn(commit_moves(waiting_moves, for_moves, health.clone()));
        let locks_rows = matches!(database, Database::Postgres(_));
        tokio::spawn(commit_jobs(
            waiting_jobs,
            for_jobs,
            health.clone(),
            locks_rows,
        ));
        Ok(Self {
            database,
            moves,
            jobs,
            health,
        })
    }

    /// Finds out whether a database that has failed can take moves again.
    pub async fn probe(&self) {
        let written = self.locking((), |db, ()| {
            Box::pin(async { Ok(health::write_probe(db).await?) })
        });
        let cleared = async {
            written.await?;
            self.locking((), |db, ()| {
                Box::pin(async { Ok(health::clear_probe(db).await?) })
            })
            .await
        };
        if cleared.await.is_ok() {
            self.health.recover();
        }
    }

    /// Stores an action at a table; the answer comes after the commit.
    pub async fn act(&self, attempt: Attempt) -> Result<Acted, Refusal> {
        let (reply, answer) = oneshot::channel();
        let _ = self.moves.send((attempt, reply));
        await_answer(answer).await
    }

    /// Runs `work` as a serial job; the answer comes after the commit. It must be safe to repeat.
    pub async fn serially<I, T, W>(&self, input: I, work: W) -> Result<T, Refusal>
    where
        I: Send + Sync + 'static,
        T: Send + 'static,
        W: for<'a> Fn(&'a mut Connection, &'a I) -> Step<'a, T> + Send + Sync + 'static,
    {
        self.queue(input, work, false).await
    }

    /// The same, for work that locks a table or room.
    pub async fn locking<I, T, W>(&self, input: I, work: W) -> Result<T, Refusal>
    where
        I: Send + Sync + 'static,
        T: Send + 'static,
        W: for<'a> Fn(&'a mut Connection, &'a I) -> Step<'a, T> + Send + Sync + 'static,
    {
        self.queue(input, work, true).await
    }

    async fn queue<I, T, W>(&self, input: I, work: W, locks: bool) -> Result<T, Refusal>
    where
        I: Send + Sync + 'static,
        T: Send + 'static,
        W: for<'a> Fn(&'a mut Connection, &'a I) -> Step<'a, T> + Send + Sync + 'static,
    {
        let (reply, answer) = oneshot::channel();
        let _ = self.jobs.send(Box::new(QueuedJob {
            input,
            work,
            locks,
            result: None,
            reply,
        }));
        await_answer(answer).await
    }
}

/// A failed commit drops its replies unsent.
async fn await_answer<T>(answer: oneshot::Receiver<Result<T, Refusal>>) -> Result<T, Refusal> {
    match tokio::time::timeout(ANSWER_WITHIN, answer).await {
        Ok(Ok(answer)) => answer,
        _ => Err(Refusal {
            retry_seconds: Some(2),
            ..Refusal::new(
                Reason::Unavailable,
                "the database is down or full; send the same request again",
            )
        }),
    }
}
