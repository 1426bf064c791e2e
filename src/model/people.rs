//! Who plays, and their scores. Board games and Cassino share all of this.

mod credit;
mod lineup;
mod person;
mod roster;
mod seat_choice;
mod series;

pub use credit::Credit;
pub use lineup::Lineup;
pub use person::{MOST_SEATS, Person, PersonId, Player, Strength};
pub use roster::People;
pub use seat_choice::SeatChoice;
pub use series::{Rivalry, Series};
