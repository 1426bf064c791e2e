//! The dice, and the moment that an action is stamped with.

use js_sys::Date;

use crate::model::Moment;

pub fn roll() -> u32 {
    // Should the browser have no randomness, the clock is random enough for a board game.
    getrandom::u32().unwrap_or_else(|_| Date::now() as u64 as u32)
}

pub fn now() -> Moment {
    Moment {
        date: Date::new_0().to_iso_string().into(),
        random: roll(),
    }
}

/// 128 random bits, as a token or the id of an action.
pub fn random_token() -> String {
    (0..4).map(|_| format!("{:08x}", roll())).collect()
}

pub fn seconds_now() -> u64 {
    (js_sys::Date::now() / 1000.0) as u64
}
