//! Finds the kept game, if any, that an arriving one is.

use std::cmp::Ordering;

use super::{kept::Device, saved::Saved};

/// How an arriving game stands to those that are kept.
pub enum Kin<T> {
    /// It is none of them, and may be kept under this id.
    Stranger(u32),
    /// It is this game at an earlier point.
    Earlier(T),
    Same(T),
    /// It is this game, played further.
    Later(T),
}

impl<T> Kin<T> {
    pub fn of(kept: T, arriving_is: Ordering) -> Kin<T> {
        match arriving_is {
            Ordering::Less => Kin::Earlier(kept),
            Ordering::Equal => Kin::Same(kept),
            Ordering::Greater => Kin::Later(kept),
        }
    }
}

/// `compare` reads the game kept under an id, and says how the arriving one stands to it, if it is that game.
///
/// A game that is played on in two ways becomes two. The second's id follows from the first's, so
/// that its own later links find it, and no import makes it twice.
pub fn trace<T: Saved>(
    device: &Device,
    mut id: u32,
    compare: impl Fn(u32) -> Option<(T, Ordering)>,
) -> Kin<T> {
    while is_taken::<T>(device, id) {
        if let Some((kept, ordering)) = compare(id) {
            return Kin::of(kept, ordering);
        }
        // This step visits every id before it repeats.
        id = id.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
    }
    Kin::Stranger(id)
}

/// An id that no game of the type has, not even one that cannot be read.
pub fn unused_id<T: Saved>(device: &Device, random: u32) -> u32 {
    let mut id = random;
    while is_taken::<T>(device, id) {
        id = id.wrapping_add(1);
    }
    id
}

fn is_taken<T: Saved>(device: &Device, id: u32) -> bool {
    device.text::<T>(&id.to_string()).is_some()
}
