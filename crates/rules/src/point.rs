/// A point of a [`Board`](crate::Board), by its place in the board's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Point(pub(crate) u8);

/// Not derived, because [`Point::bit`] relies on the index being small.
#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Point {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Point, D::Error> {
        match u8::deserialize(deserializer)? {
            index @ ..64 => Ok(Point(index)),
            _ => Err(serde::de::Error::custom("a point's index is at most 63")),
        }
    }
}

impl Point {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// This point as a set of one.
    pub fn bit(self) -> u64 {
        1 << self.0
    }

    /// The points of a bit set, lowest first.
    pub fn each(mut set: u64) -> impl Iterator<Item = Point> {
        std::iter::from_fn(move || {
            let lowest = set.trailing_zeros() as u8;
            set &= set.checked_sub(1)?;
            Some(Point(lowest))
        })
    }
}
