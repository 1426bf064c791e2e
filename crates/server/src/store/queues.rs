//! The two tasks that write, each of which commits together all that waits in its queue.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use lapilli_protocol::Refusal;
use tokio::sync::{Mutex, mpsc, oneshot};

use super::actions::{self, Acted};
use super::attempt::Attempt;
use super::database::Connection;
use super::failure::Failure;
use super::health::Health;
use super::reconnecting::Reconnecting;

const MOVES_A_COMMIT: usize = 256;
/// Smaller, since on SQLite moves wait for them.
const JOBS_A_COMMIT: usize = 64;

pub type Step<'a, T> = BoxFuture<'a, Result<T, Failure>>;
pub type Move = (Attempt, oneshot::Sender<Result<Acted, Refusal>>);

/// `first` and what has queued behind it.
fn batch<T>(
    first: T,
    queue: &mut mpsc::UnboundedReceiver<T>,
    most: usize,
) -> impl Iterator<Item = T> {
    std::iter::once(first)
        .chain(std::iter::from_fn(|| queue.try_recv().ok()))
        .take(most)
}

pub async fn commit_moves(
    mut queue: mpsc::UnboundedReceiver<Move>,
    connection: Arc<Mutex<Reconnecting>>,
    health: Arc<Health>,
) {
    while let Some(first) = queue.recv().await {
        let mut connection = connection.lock().await;
        let (mut attempts, replies): (Vec<_>, Vec<_>) = batch(first, &mut queue, MOVES_A_COMMIT)
            .filter(|(_, reply)| !reply.is_closed())
            .unzip();
        if attempts.is_empty() {
            continue;
        }
        let committed = connection.run(&mut attempts, |db, attempts| {
            Box::pin(async {
                db.begin().await?;
                let answers = actions::store(db, attempts).await?;
                db.commit().await?;
                Ok(answers)
            })
        });
        let answers = health.note(committed.await).unwrap_or_default();
        if answers
            .iter()
            .flatten()
            .any(|acted| !acted.changed.is_empty())
        {
            health.recover();
        }
        for (reply, answer) in replies.into_iter().zip(answers) {
            let _ = reply.send(answer);
        }
    }
}

pub async fn commit_jobs(
    mut queue: mpsc::UnboundedReceiver<Box<dyn SerialJob>>,
    connection: Arc<Mutex<Reconnecting>>,
    health: Arc<Health>,
    locks_rows: bool,
) {
    while let Some(first) = queue.recv().await {
        let mut connection = connection.lock().await;
        let mut jobs = Vec::new();
        for job in batch(first, &mut queue, JOBS_A_COMMIT).filter(|job| job.is_awaited()) {
            // Two rows locked in the order of arrival could deadlock with a batch of moves.
            let is_last = locks_rows && job.locks();
            jobs.push(job);
            if is_last {
                break;
            }
        }
        if jobs.is_empty() {
            continue;
        }
        let committed = connection.run(&mut jobs, |db, jobs| {
            Box::pin(async {
                db.begin_alone().await?;
                for job in jobs.iter_mut() {
                    job.run(db).await?;
                }
                db.commit().await
            })
        });
        if health.note(committed.await).is_some() {
            jobs.into_iter().for_each(SerialJob::answer);
        }
    }
}

/// Lets work with different types of answer share a queue.
pub trait SerialJob: Send {
    fn is_awaited(&self) -> bool;
    fn locks(&self) -> bool;
    fn run<'a>(&'a mut self, db: &'a mut Connection) -> BoxFuture<'a, Result<(), sqlx::Error>>;
    fn answer(self: Box<Self>);
}

pub struct QueuedJob<I, T, W> {
    pub input: I,
    pub work: W,
    pub locks: bool,
    pub result: Option<Result<T, Refusal>>,
    pub reply: oneshot::Sender<Result<T, Refusal>>,
}

impl<I: Send + Sync, T: Send, W> SerialJob for QueuedJob<I, T, W>
where
    W: for<'a> Fn(&'a mut Connection, &'a I) -> Step<'a, T> + Send + Sync,
{
    fn is_awaited(&self) -> bool {
        !self.reply.is_closed()
    }

    fn locks(&self) -> bool {
        self.locks
    }

    fn run<'a>(&'a mut self, db: &'a mut Connection) -> BoxFuture<'a, Result<(), sqlx::Error>> {
        Box::pin(async {
            self.result = Some(match (self.work)(db, &self.input).await {
                Ok(output) => Ok(output),
                Err(Failure::Refused(refusal)) => Err(refusal),
                Err(Failure::Database(error)) => return Err(error),
            });
            Ok(())
        })
    }

    fn answer(self: Box<Self>) {
        if let Some(result) = self.result {
            let _ = self.reply.send(result);
        }
    }
}
