//! What runs down between the server's messages. Only the server says when it has run out.

use lapilli_protocol::Table;

use super::session::SeatState;

/// A player's time.
#[derive(Clone, Copy, PartialEq)]
pub struct Time {
    left_ms: u64,
    /// When that much was left, if it has been running since.
    running_since: Option<f64>,
}

impl Time {
    /// The server charges a player whose connection is down, so their clock goes on running here too.
    pub fn of(state: &SeatState, table: &Table, place: usize) -> Option<Time> {
        let is_running = table.running_clock() == Some(place);
        Some(Time {
            left_ms: *table.clock.as_ref()?.milliseconds.get(place)?,
            running_since: is_running.then(|| state.heard_at(Some(&table.id))),
        })
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub fn seconds_at(self, now_ms: f64) -> u64 {
        let spent = self
            .running_since
            .map_or(0, |since| (now_ms - since) as u64);
        self.left_ms.saturating_sub(spent).div_ceil(1000)
    }
}

/// The minutes left of so many seconds, `age` seconds later.
pub fn minutes_left(seconds: u64, age: u64) -> usize {
    seconds.saturating_sub(age).div_ceil(60) as usize
}
