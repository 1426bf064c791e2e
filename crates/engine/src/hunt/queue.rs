//! Move ordering.

use super::state::{MOST_STEPS, Step};

/// The moves of a position, taken best first. Each entry is a score above a step,
/// so that comparing entries compares scores.
pub struct Queue {
    entries: [u32; MOST_STEPS],
    pub len: usize,
}

impl Queue {
    /// Lifts every score above zero, and below the bit that marks the favourite.
    const LIFT: i32 = 1 << 14;

    pub const EMPTY: Self = Self {
        entries: [0; MOST_STEPS],
        len: 0,
    };

    #[inline(always)]
    pub fn push(&mut self, step: Step, score: i32, is_favourite: bool) {
        self.entries[self.len] =
            u32::from(is_favourite) << 31 | ((score + Self::LIFT) as u32) << 16 | u32::from(step.0);
        self.len += 1;
    }

    /// One pass without a branch. Most positions need only their first move or two, so sorting would be waste.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(Step, i32)> {
        self.len = self.len.checked_sub(1)?;
        let mut top = self.entries[self.len];
        for entry in &mut self.entries[..self.len] {
            (top, *entry) = (top.max(*entry), top.min(*entry));
        }
        Some((Step(top as u16), (top >> 16 & 0x7fff) as i32 - Self::LIFT))
    }
}
