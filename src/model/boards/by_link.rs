//! A game with a friend far away, whose moves travel as links.

use lapilli_rules::Side;

/// This device's part in such a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ByLink {
    /// The only side that is moved here.
    pub side: Side,
    /// How far the game had gone when a link last came or went. Undo stops there.
    pub shared: Option<usize>,
}

/// The ids of the games by link that were last seen in progress, so that listing them reads no other.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LinkGames(pub Vec<u32>);
