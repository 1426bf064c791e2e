//! A tournament on this device, with no server.

mod latecomer;
mod link;
mod page;
mod running;
mod set_up;
mod sheet;

pub use page::TournamentPage;
