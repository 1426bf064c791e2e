//! The database, which holds the truth. Work waits in two queues, and all that waits in one is
//! committed together, so the cost of a sync is shared.
//!
//! Actions lock only their own tables or rooms. All else is a *serial job*: one transaction at a time across
//! all servers, which is what makes codes single-use and limits exact.

pub mod actions;
mod allowances;
pub mod answers;
pub mod attempt;
mod caller;
pub mod database;
pub mod deadlines;
pub mod erasure;
mod failure;
mod health;
pub mod key_actions;
mod keys;
mod locked_rows;
pub mod news;
mod queues;
mod reconnecting;
pub mod rows;
mod schema;
pub mod seating;
pub mod sockets;
mod statements;
pub mod uptime;
mod writer;

pub use caller::Caller;
pub use reconnecting::Reconnecting;
pub use writer::Store;
