use crate::model::device::{SaveError, Saved};

/// A text with no form and no version, named by its whole key.
pub struct PlainText(pub String);

impl Saved for PlainText {
    const KEY: &str = "";
    const VERSION: u32 = 1;

    fn version(_: &str) -> Option<u32> {
        Some(1)
    }

    fn read(_: &str, text: &str) -> Result<PlainText, SaveError> {
        Ok(PlainText(text.into()))
    }

    fn write(&self) -> String {
        self.0.clone()
    }
}
