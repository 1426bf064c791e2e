use serde::{Deserialize, Serialize};

/// A place in [`Tournament::players`](crate::Tournament::players). It never changes.
pub type PlayerId = usize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub withdrawn: bool,
}
