//! Databases, servers and clients for the tests and the benchmark.

mod client;
mod contest;
#[path = "../../../src/store/database.rs"]
#[allow(dead_code, reason = "the server uses the rest")]
pub mod database;
mod db;
mod moves;
mod patience;
mod player;
mod process;
mod pupil;
mod relay;

pub use client::{Client, has_turn, new_token};
pub use contest::{begin, open_tables, tournament};
pub use db::Db;
pub use moves::{any_move, quiet_move};
pub use patience::{eventually, within_patience};
pub use player::{Player, join, look, seats};
pub use process::{Response, Server, command};
pub use pupil::{Pupil, plan};
pub use relay::Relay;
