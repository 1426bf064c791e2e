//! The time, in milliseconds.

use std::time::SystemTime;

pub const MINUTE: i64 = 60_000;
pub const DAY: i64 = 24 * 60 * MINUTE;

/// Milliseconds since 1970.
pub fn now() -> i64 {
    SystemTime::UNIX_EPOCH
        .elapsed()
        .map_or(0, |since| since.as_millis() as i64)
}

/// For showing what is left of codes and clocks.
#[derive(Clone, Copy)]
pub struct Moment {
    /// Milliseconds since 1970.
    pub wall: i64,
    /// Milliseconds for which servers have been serving.
    pub uptime: i64,
}

pub fn seconds_until(time: i64, now: i64) -> u64 {
    u64::try_from(time.saturating_sub(now))
        .unwrap_or(0)
        .div_ceil(1000)
}
