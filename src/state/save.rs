//! A table as text: a few lines of its own, a blank line, then the record of its game.

use lapilli_rules::{GameId, Record, RecordError, Side};

use super::{Seat, Table};

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveError {
    /// Written by a later version of the site.
    Newer,
    /// The named line is missing or makes no sense.
    Damaged(&'static str),
    Record(RecordError),
}

impl Table {
    pub fn to_save(&self) -> String {
        let seat = |side: Side| match self.seats()[side.index()] {
            Seat::Human => "human",
            Seat::Computer(level) => level.slug(),
        };
        let [first, second] = &self.people;
        // The record runs as far as Redo does; `Shown` says how much of it is on the board.
        let record = Record::new(
            self.furthest.clone(),
            [first.name.clone(), second.name.clone()],
        );
        format!(
            "Save: {VERSION}\nId: {}\nShown: {}\nScore: {} {}\nSeats: {} {}\nSwapped: {}\nAided: {}\nBest: {}\n\n{record}",
            self.id,
            self.game.moves().len() + usize::from(self.game.ending().is_some()),
            first.banked,
            second.banked,
            seat(Side::First),
            seat(Side::Second),
            u32::from(self.swapped),
            u32::from(self.aided),
            self.best.map_or("none".into(), |best| best.to_string()),
        )
    }

    pub fn from_save(text: &str, id: GameId) -> Result<Table, SaveError> {
        let (head, record) = text.split_once("\n\n").unwrap_or((text, ""));
        let word = |key: &'static str, index: usize| {
            let line = head
                .lines()
                .find_map(|line| line.strip_prefix(key)?.strip_prefix(": "));
            line.and_then(|line| line.split(' ').nth(index))
                .ok_or(SaveError::Damaged(key))
        };
        let number = |key, index| {
            word(key, index)?
                .parse::<u32>()
                .map_err(|_| SaveError::Damaged(key))
        };
        match number("Save", 0)? {
            VERSION => {}
            0 => return Err(SaveError::Damaged("Save")),
            _ => return Err(SaveError::Newer),
        }
        let Record { game, names, .. } = record.parse().map_err(SaveError::Record)?;
        if game.id() != id {
            return Err(SaveError::Damaged("Game"));
        }
        let shown = number("Shown", 0)? as usize;
        let mut table = Table::new(game, number("Id", 0)?);
        if shown <= table.game.moves().len() {
            table.go_to(shown);
        } else if shown > table.game.moves().len() + usize::from(table.game.ending().is_some()) {
            return Err(SaveError::Damaged("Moves"));
        }
        for side in Side::BOTH {
            let seat = match word("Seats", side.index())? {
                "human" => Seat::Human,
                level => Seat::Computer(level.parse().map_err(|_| SaveError::Damaged("Seats"))?),
            };
            table.seat(side, seat);
            table.rename(side, &names[side.index()]);
            table.people[side.index()].banked = number("Score", side.index())?;
        }
        table.swapped = number("Swapped", 0)? != 0;
        table.aided = number("Aided", 0)? != 0;
        table.best = match word("Best", 0)? {
            "none" => None,
            _ => Some(
                number("Best", 0)?
                    .try_into()
                    .map_err(|_| SaveError::Damaged("Best"))?,
            ),
        };
        Ok(table)
    }
}
