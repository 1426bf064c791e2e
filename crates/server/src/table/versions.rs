//! From one version of a table to the next: the clock runs up to a change, which then gets its number.

use super::state::TableState;

impl TableState {
    /// The uptime at which the player to move loses.
    pub(super) fn flag_falls_at(&self) -> Option<i64> {
        Some(self.clock.as_ref()?.deadline(self.timed_seat()?))
    }

    pub(super) fn is_out_of_time(&self, uptime: i64) -> bool {
        self.flag_falls_at().is_some_and(|time| time <= uptime)
    }

    pub(super) fn running_until(&self, uptime: i64) -> Self {
        let mut next = self.clone();
        if let Some(clock) = &mut next.clock {
            clock.run(self.timed_seat(), uptime);
        }
        next
    }

    /// Numbers the version that follows `before`.
    pub(super) fn following(mut self, before: &Self) -> Self {
        let standing = |table: &Self| {
            let game = (table.round, table.play.move_count(), table.verdict());
            (game, table.turn(), table.is_started())
        };
        self.version += 1;
        if standing(&self) != standing(before) {
            self.settled = self.version;
        }
        // The computer stands in for one game.
        if self.verdict().is_some() {
            self.seats.iter_mut().for_each(|seat| seat.computer = false);
        }
        self
    }
}
