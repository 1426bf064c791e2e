/// The most tokens that one `list` or `look` may name.
pub const MAX_LISTED: usize = 50;

/// The most members of a room, and the most names that it may expect.
pub const MAX_MEMBERS: usize = 128;

/// The most tables that one socket may watch: all those of a full room's round.
pub const MAX_WATCHED: usize = MAX_MEMBERS / 2;

/// A member who has had no socket open for this long is away.
pub const AWAY_SECONDS: u32 = 60;
