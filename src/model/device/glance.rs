use super::saved::{SaveError, Saved};

/// A part of a saved value that is much quicker to read than the whole.
pub trait Glance: Sized {
    type Whole: Saved;

    fn read(name: &str, text: &str) -> Result<Self, SaveError>;
}
