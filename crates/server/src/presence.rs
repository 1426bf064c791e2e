//! Who is at a table or in a room, on any server.

/// Both lists hold the hashes of tokens, in order.
#[derive(Default, PartialEq)]
pub struct Presence {
    pub connected: Vec<String>,
    /// Those that have lost a socket within the last minute.
    pub just_left: Vec<String>,
}

impl Presence {
    pub fn is_here(&self, holder: &String) -> bool {
        self.connected.binary_search(holder).is_ok()
    }

    pub fn is_away(&self, holder: &String) -> bool {
        !self.is_here(holder) && self.just_left.binary_search(holder).is_err()
    }
}
