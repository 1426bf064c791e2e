//! Tables and rooms at a server, as this device knows them: no DOM, socket, storage or clock.

mod arrival;
mod clock;
pub mod games;
mod keys;
pub mod listings;
mod next_step;
mod proposal;
mod room_seats;
mod seat;
pub mod seating;
mod session;
mod state;
#[cfg(test)]
mod tests;

pub use arrival::{Arrival, Offers, Standing};
pub use clock::{Time, minutes_left};
pub use keys::{WrongCodes, read_key};
pub use next_step::{NextStep, next_step};
pub use proposal::{FEWEST_SEATS, TablePlan};
pub use room_seats::RoomSeats;
pub use seat::{Deed, LiveUntil, StoredSeat, progress_of};
pub use session::{Said, SeatEvent, SeatState};
pub use state::{Remote, Trouble};
