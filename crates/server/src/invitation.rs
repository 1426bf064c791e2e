//! The ways into an empty seat or a room.

use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Invitation {
    pub code: Option<String>,
    pub code_expires_at: i64,
    pub secret: String,
    pub secret_expires_at: i64,
}

impl Invitation {
    pub fn code_at(&self, now: i64) -> Option<String> {
        self.code.clone().filter(|_| self.code_expires_at > now)
    }

    pub fn secret_at(&self, now: i64) -> Option<String> {
        Some(self.secret.clone()).filter(|_| self.secret_expires_at > now)
    }
}
