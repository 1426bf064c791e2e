//! Cassino's players, by seat, and how a record writes them.

use lapilli_cassino::{self as cassino, Level, Record, Rules, Seat};

use crate::model::people::{Lineup, Player, Rivalry};

pub type CardPlayers = Lineup<Level>;

impl CardPlayers {
    /// Reads what [`CardPlayers::recorded`] writes.
    pub fn of_record(record: &Record) -> CardPlayers {
        let player = |player: &cassino::Player| match player {
            cassino::Player::Person(name) => Player::called(name),
            cassino::Player::Computer(level) => Player::Computer(*level),
        };
        let seated = &record.players[..record.game.rules().players()];
        Lineup::from_written(seated.iter().map(player).collect())
    }

    pub fn recorded(&self) -> [cassino::Player; Seat::MOST] {
        std::array::from_fn(|seat| match self.seats().get(seat) {
            Some(Player::Computer(level)) => cassino::Player::Computer(*level),
            Some(Player::Person(_)) => cassino::Player::Person(self.written_name(seat)),
            None => cassino::Player::default(),
        })
    }

    pub fn level_at(&self, seat: Seat) -> Option<Level> {
        self.seats()[seat.index()].level()
    }

    pub fn rivalry_under(&self, rules: Rules) -> Rivalry {
        Rivalry::new(Rules::SLUG, self, rules.sides().count())
    }
}
