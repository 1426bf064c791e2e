use lapilli_rules::RecordError;

/// Something that the device keeps. A type may have one value, or many with a name each.
pub trait Saved: Sized {
    /// The key of its one value. Named values stand under `KEY/NAME`.
    const KEY: &str;
    /// The version that is written. A later one is never read, and never overwritten.
    const VERSION: u32;
    /// Whether it belongs to one tab, and goes with it.
    const IN_TAB: bool = false;

    /// The version that wrote a text; `None` if it does not say.
    fn version(text: &str) -> Option<u32>;

    /// Reads a text of this version, or of any earlier one.
    fn read(name: &str, text: &str) -> Result<Self, SaveError>;

    fn write(&self) -> String;

    /// What is kept once a backup's value has met the device's. Doing it twice must change no more than once.
    fn merge(self, _restored: Self) -> Self {
        self
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveError {
    /// Written by a later version of the site.
    Newer,
    /// The named field is missing or makes no sense.
    Damaged(&'static str),
    Game(RecordError),
}
