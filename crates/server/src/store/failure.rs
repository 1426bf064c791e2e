//! Why work within a transaction gave no result.

use lapilli_protocol::{Refusal, Why};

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
