use lapilli_rules::Rules;
use lapilli_tournament::{Format, System, rounds_to_find_a_winner};

/// What the host chooses before the first round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choices {
    pub rules: Rules,
    pub is_swiss: bool,
    /// `None` is as many as find a winner.
    pub rounds: Option<usize>,
    pub games: usize,
}

impl Choices {
    pub fn new(rules: Rules) -> Choices {
        Choices {
            rules,
            is_swiss: true,
            rounds: None,
            games: 2,
        }
    }

    pub fn format(self, players: usize) -> Format {
        let rounds = self.rounds.unwrap_or(rounds_to_find_a_winner(players));
        let system = if self.is_swiss {
            System::Swiss { rounds }
        } else {
            System::Everyone
        };
        Format {
            system,
            games: self.games,
        }
    }
}
