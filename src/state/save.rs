//! A table as text. It has the form of a link's parameters, whose reader the page needs anyway.

use lapilli_rules::{GameId, Link, Record, RecordError, Side};

use super::{Seat, Table};
use crate::route;

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveError {
    /// Written by a later version of the site.
    Newer,
    /// The named field is missing or makes no sense.
    Damaged(&'static str),
    Game(RecordError),
}

impl Table {
    pub fn to_save(&self) -> String {
        let seat = |side: Side| match self.seats()[side.index()] {
            Seat::Human => "human",
            Seat::Computer(level) => level.slug(),
        };
        let [first, second] = &self.people;
        // The moves run as far as Redo does; `shown` says how many are on the board.
        let record = Record::new(
            self.furthest.clone(),
            [first.name.clone(), second.name.clone()],
        );
        // A field that must be there comes last, so a save that was cut short is noticed.
        format!(
            "{}?save={VERSION}&{}&shown={}&score={}.{}&seats={}.{}&swapped={}&aided={}&best={}&id={}",
            self.game.id().slug(),
            route::query(&record),
            self.game.moves().len() + usize::from(self.game.ending().is_some()),
            first.banked,
            second.banked,
            seat(Side::First),
            seat(Side::Second),
            u32::from(self.swapped),
            u32::from(self.aided),
            self.best.map_or("none".into(), |best| best.to_string()),
            self.id,
        )
    }

    pub fn from_save(text: &str, id: GameId) -> Result<Table, SaveError> {
        let save = Link::parse(text);
        let word = |key: &'static str, index: usize| {
            save.get(key)
                .and_then(|value| value.split('.').nth(index))
                .ok_or(SaveError::Damaged(key))
        };
        let number = |key, index| {
            word(key, index)?
                .parse::<u32>()
                .map_err(|_| SaveError::Damaged(key))
        };
        match number("save", 0)? {
            VERSION if save.path() == id.slug() => {}
            VERSION => return Err(SaveError::Damaged("game")),
            0 => return Err(SaveError::Damaged("save")),
            _ => return Err(SaveError::Newer),
        }
        word("first", 0)?;
        let mut table = Table::new(save.game(id).map_err(SaveError::Game)?, number("id", 0)?);
        let (shown, played) = (number("shown", 0)? as usize, table.game.moves().len());
        if shown <= played {
            table.go_to(shown);
        } else if shown > played + usize::from(table.game.ending().is_some()) {
            return Err(SaveError::Damaged("moves"));
        }
        for &side in id.sides() {
            let seat = match word("seats", side.index())? {
                "human" => Seat::Human,
                level => Seat::Computer(level.parse().map_err(|_| SaveError::Damaged("seats"))?),
            };
            table.seat(side, seat);
            table.rename(side, save.get(id.side_name(side)).unwrap_or(""));
            table.people[side.index()].banked = number("score", side.index())?;
        }
        table.swapped = number("swapped", 0)? != 0;
        table.aided = number("aided", 0)? != 0;
        table.best = match word("best", 0)? {
            "none" => None,
            _ => Some(
                number("best", 0)?
                    .try_into()
                    .map_err(|_| SaveError::Damaged("best"))?,
            ),
        };
        Ok(table)
    }
}

#[cfg(test)]
mod fuzz;
