use crate::{Reply, Request};

macro_rules! json {
    ($message:ty) => {
        impl $message {
            /// The message as it travels.
            pub fn to_json(&self) -> String {
                // Only maps with odd keys can fail to serialise, and no message has a map.
                serde_json::to_string(self).unwrap_or_default()
            }

            /// Reads a message, ignoring fields that it does not know.
            pub fn from_json(text: &str) -> Result<Self, serde_json::Error> {
                serde_json::from_str(text)
            }
        }
    };
}

json!(Request);
json!(Reply);
