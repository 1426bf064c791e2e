use lapilli_rules::Side;

use crate::state::Lot;

pub fn roll() -> u32 {
    // Should the browser have no randomness, the clock is random enough for a board game.
    getrandom::u32().unwrap_or_else(|_| js_sys::Date::now() as u64 as u32)
}

pub fn lot() -> Lot {
    Lot {
        starter: Side::BOTH[roll() as usize % 2],
        id: roll(),
    }
}
