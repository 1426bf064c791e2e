use lapilli_tournament::Verdict;
use serde::{Deserialize, Serialize};

use crate::{MemberId, Proposal, TournamentPlan};

/// What a player can do at a table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// A move in the notation of records: `ne-c`, `8s-x-ac2d5c`.
    Move(String),
    Resign,
    /// Ends a game whose position stands for the third time.
    ClaimDraw,
    Offer(Proposal),
    Accept(Proposal),
    /// Turns down another player's offer, or withdraws one's own.
    Decline,
    /// Outside a room: a fresh code for the empty seat.
    Renew,
    /// Outside a room: the host empties this seat, and gets a new invitation for it.
    Reissue(usize),
    /// Outside a room: makes this secret, which the client has drawn, a link that works once and
    /// moves the token's seats to another device.
    MoveDevice(String),
    /// Join, Next hand, or the second game of a pairing: each begins when every seat is ready.
    Ready,
    /// As [`Ready`](Self::Ready), but the seat's clock is held until it [arrives](Self::Arrive) or moves.
    Standby,
    /// The board is on this player's screen, so their clock may run.
    Arrive,
    /// In Cassino: has the computer play this seat, whose player is away, until they are back.
    StandIn(usize),
    /// In a room: takes this open seat, and is ready in it.
    Sit(usize),
    /// In a room: turns a proposed game down, or gets up from a finished one.
    Leave,
}

/// What can be done to a room: by the host alone, unless it says otherwise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomAction {
    /// Any member: lays a table. A seat with no member is open to all; the proposer's own is ready.
    Propose {
        game: String,
        #[serde(default)]
        rules: Vec<String>,
        seats: Vec<Option<MemberId>>,
    },
    /// Clears a table away, unscored. Whoever proposed it may, until it starts.
    CloseTable(String),
    /// Gives the code another 15 minutes. Any member may, unless the host has closed the door.
    OpenDoor,
    CloseDoor,
    /// Replaces the names that are still expected.
    Expect(Vec<String>),
    Rename {
        member: MemberId,
        name: String,
    },
    /// Replaces the code and the link too. Any member but the host may also remove themselves,
    /// which does not.
    Remove(MemberId),
    /// Makes `secret`, which the client has drawn, a link that works once and moves the member to
    /// another device. Any member may move themselves.
    MoveDevice {
        member: MemberId,
        secret: String,
    },
    /// Gives this member's token the place that they [claim](crate::Member::claims).
    HandPlace(MemberId),
    /// Takes a member who has a claim for another person of the same name.
    Admit(MemberId),
    /// Makes this secret, which the client has drawn, the one link that gives the host's place to
    /// whoever follows it, for as long as the room lasts.
    SetRecovery(String),
    EndRoom,
    /// Deletes the room with its names, tables and tournament, whether or not it has ended.
    DeleteRoom,
    /// Replaces a tournament that is over, and pairs the first round.
    StartTournament(TournamentPlan),
    /// Enters a member from the next round on, or brings one back, to the game that they left if
    /// its round is still on. A member who has only watched may also enter themselves.
    Enter(MemberId),
    /// Any member may also withdraw themselves.
    Withdraw(MemberId),
    /// Sets or corrects a pairing's result, and clears its table if it is still in play.
    SetResult {
        /// Both count from 0.
        round: usize,
        pairing: usize,
        /// None has a pairing of the current round played again.
        result: Option<Verdict>,
    },
    /// Pairs the round that follows this one, counted from 0, without waiting out the pause.
    RoundAfter(usize),
    /// Pairs this round, the current one, afresh while it has no result.
    PairAgain(usize),
    /// Makes the current round the last.
    StopTournament,
    /// Takes that back, or adds a round to a Swiss tournament that has none left.
    ExtendTournament,
    /// Clears the tournament and its tables away.
    CloseTournament,
}
