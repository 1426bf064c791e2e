//! Seeded choices that come out the same on 32-bit and 64-bit machines.

use fastrand::Rng;

/// One of `items`, or `None` if there are none.
pub fn pick<T: Copy>(items: &[T], dice: &mut Rng) -> Option<T> {
    let last = items.len().checked_sub(1)?;
    Some(items[dice.u32(..=last as u32) as usize])
}
