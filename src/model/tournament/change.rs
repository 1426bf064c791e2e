use lapilli_tournament::{Error, PlayerId, Tournament, Verdict};

/// What a host does to a tournament under way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    /// `None` opens the pairing again.
    Result {
        round: usize,
        pairing: usize,
        result: Option<Verdict>,
    },
    NextRound,
    PairAgain,
    Stop,
    Extend,
    Withdraw(PlayerId),
    BringBack(PlayerId),
}

impl Change {
    pub fn apply(self, tournament: &mut Tournament) -> Result<(), Error> {
        match self {
            Change::Result {
                round,
                pairing,
                result,
            } => tournament.set_result(round, pairing, result),
            Change::NextRound => tournament.next_round(),
            Change::PairAgain => tournament.pair_again(),
            Change::Stop => {
                tournament.stop();
                Ok(())
            }
            Change::Extend => tournament.extend(),
            Change::Withdraw(player) => tournament.withdraw(player),
            Change::BringBack(player) => tournament.bring_back(player),
        }
    }

    /// What would come of it, if it is allowed.
    pub fn tried_on(self, tournament: &Tournament) -> Option<Tournament> {
        let mut changed = tournament.clone();
        self.apply(&mut changed).ok().map(|()| changed)
    }
}
