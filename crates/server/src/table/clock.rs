//! A game's clock. It runs on uptime, so it stands still while no server is serving.

use lapilli_protocol::TimeControl;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct Clock {
    control: TimeControl,
    /// Milliseconds by seat, as of `since`.
    left: Vec<i64>,
    since: i64,
}

impl Clock {
    pub fn new(control: TimeControl, seats: usize) -> Self {
        Self {
            control,
            left: vec![i64::from(control.seconds) * 1000; seats],
            since: 0,
        }
    }

    pub fn fits(&self, seats: usize) -> bool {
        self.left.len() == seats
    }

    pub fn reset(&mut self) {
        self.left.fill(i64::from(self.control.seconds) * 1000);
    }

    /// Charges the seat that has had the turn, up to `uptime`.
    pub fn run(&mut self, turn: Option<usize>, uptime: i64) {
        if let Some(seat) = turn {
            let spent = uptime.saturating_sub(self.since).max(0);
            self.left[seat] = self.left[seat].saturating_sub(spent).max(0);
        }
        self.since = uptime;
    }

    pub fn reward_move(&mut self, seat: usize) {
        let increment = i64::from(self.control.increment) * 1000;
        self.left[seat] = self.left[seat].saturating_add(increment);
    }

    /// The uptime at which this seat loses, if it has the turn.
    pub fn deadline(&self, seat: usize) -> i64 {
        self.since.saturating_add(self.left[seat])
    }

    pub fn milliseconds_at(&self, turn: Option<usize>, uptime: i64) -> Vec<u64> {
        let mut clock = self.clone();
        clock.run(turn, uptime);
        clock.left.into_iter().map(i64::unsigned_abs).collect()
    }
}
