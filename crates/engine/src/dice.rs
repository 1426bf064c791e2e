//! Seeded choices that come out the same on 32-bit and 64-bit machines.

use fastrand::Rng;

/// One of `items`, or `None` if there are none.
pub fn pick<T: Copy>(items: &[T], dice: &mut Rng) -> Option<T> {
    let last = items.len().checked_sub(1)?;
    Some(items[dice.u32(..=last as u32) as usize])
}

/// One of the items with the greatest key.
pub fn pick_best<T: Copy, K: Ord>(items: &[T], key: impl Fn(T) -> K, dice: &mut Rng) -> Option<T> {
    let best = items.iter().map(|&item| key(item)).max()?;
    let equals: Vec<T> = items
        .iter()
        .copied()
        .filter(|&item| key(item) == best)
        .collect();
    pick(&equals, dice)
}
