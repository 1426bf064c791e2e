//! Addresses. Everything is in the fragment, so the site works in any folder of any host.

use lapilli_engine::Level;
use lapilli_rules::{Game, GameId, Link, Problem, Record, RecordError, Rules, Side};

use crate::state::{Lot, Seat, Table};

/// The pages that load after the play page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Review,
    Puzzles,
    Saved,
    Print,
    Remote,
}

impl Page {
    /// The page that a link names, and the rest of its path. `None` is the play page.
    pub fn of(link: &Link) -> Option<(Page, &str)> {
        let (name, rest) = link.path().split_once('/').unwrap_or((link.path(), ""));
        let page = match name {
            "review" => Page::Review,
            "puzzles" => Page::Puzzles,
            "saved" => Page::Saved,
            "print" => Page::Print,
            "remote" => Page::Remote,
            _ => return None,
        };
        Some((page, rest))
    }
}

/// The game that a path names; the wheel if it names none.
pub fn game_id(path: &str) -> Result<GameId, RecordError> {
    if path.is_empty() {
        return Ok(GameId::TerniLapilli);
    }
    path.parse().map_err(|name| Problem::Unknown(name).into())
}

/// The table that a link lays out, unless it only names a game.
pub fn linked_table(link: &Link, id: GameId, lot: Lot) -> Result<Option<Table>, RecordError> {
    let has = |key| link.get(key).is_some();
    if !["first", "moves", "rules", "result", "computer"]
        .into_iter()
        .any(has)
    {
        return Ok(None);
    }
    let mut game = link.game(id)?;
    if !has("first") && game.moves().is_empty() && game.ending().is_none() {
        game = Game::new(game.rules(), lot.starter);
    }
    let unknown = |name| RecordError::from(Problem::Unknown(name));
    let level = link
        .get("level")
        .map_or(Ok(Level::default()), str::parse)
        .map_err(unknown)?;
    let mut table = Table::new(game, lot.id);
    for name in link
        .get("computer")
        .unwrap_or("")
        .split(['.', ','])
        .filter(|name| !name.is_empty())
    {
        let sides = if name == "both" {
            Side::BOTH
        } else {
            [id.parse_side(name).map_err(unknown)?; 2]
        };
        for side in sides {
            table.seat(side, Seat::Computer(level));
        }
    }
    for &side in id.sides() {
        table.rename(side, link.get(id.side_name(side)).unwrap_or(""));
    }
    Ok(Some(table))
}

/// The players' own game of this kind.
pub fn home(id: GameId) -> String {
    ["#/", id.slug()].concat()
}

pub fn position(game: &Game) -> String {
    [&home(game.id()), "?", &Link::query(game)].concat()
}

/// A position, with the computer in the given seats.
pub fn seated(game: &Game, seats: [Seat; 2]) -> String {
    let side = |side| game.id().side_name(side);
    let (computer, level) = match seats {
        [Seat::Human, Seat::Human] => return position(game),
        [Seat::Computer(level), Seat::Human] => (side(Side::First), level),
        [Seat::Human, Seat::Computer(level)] => (side(Side::Second), level),
        [Seat::Computer(level), Seat::Computer(_)] => ("both", level),
    };
    [
        &position(game),
        "&computer=",
        computer,
        "&level=",
        level.slug(),
    ]
    .concat()
}

/// A position with its players' names.
pub fn record(record: &Record) -> String {
    [&home(record.game.id()), "?", &query(record)].concat()
}

pub fn review(record: &Record) -> String {
    ["#/review/", record.game.id().slug(), "?", &query(record)].concat()
}

pub fn print(rules: Rules) -> String {
    let house: Vec<&str> = rules.house_rules().map(|rule| rule.slug()).collect();
    let query = if house.is_empty() { "" } else { "?rules=" };
    ["#/print/", rules.id().slug(), query, &house.join(".")].concat()
}

/// The parameters that carry a game and its players' names.
pub fn query(record: &Record) -> String {
    let id = record.game.id();
    let mut query = Link::query(&record.game);
    for (&side, name) in id
        .sides()
        .iter()
        .zip(&record.names)
        .filter(|(_, name)| !name.is_empty())
    {
        query.extend(["&", id.side_name(side), "="]);
        // Escaping all else leaves a letter or digit at the end of the link.
        for byte in name.bytes() {
            if byte.is_ascii_alphanumeric() {
                query.push(byte.into());
            } else {
                query.push('%');
                query.extend(
                    [byte >> 4, byte & 15]
                        .into_iter()
                        .filter_map(|half| char::from_digit(half.into(), 16)),
                );
            }
        }
    }
    query
}

#[cfg(test)]
mod tests {
    use super::*;

    const LOT: Lot = Lot {
        starter: Side::Second,
        id: 1,
    };

    fn open(fragment: &str) -> Result<Option<Table>, RecordError> {
        let link = Link::parse(fragment);
        linked_table(&link, game_id(link.path())?, LOT)
    }

    #[test]
    fn a_bare_game_opens_the_players_own_table() {
        for fragment in [
            "",
            "#",
            "#/",
            "#/rota",
            "#rota",
            "#/rota?utm_source=x",
            "#/Rota/",
        ] {
            assert_eq!(open(fragment), Ok(None), "{fragment}");
        }
    }

    #[test]
    fn a_link_seats_the_computer() {
        let fragment = "#/achi?first=red&moves=c&computer=green&level=expert";
        let table = open(fragment).unwrap().unwrap();
        assert_eq!(table.seats(), [Seat::Human, Seat::Computer(Level::Expert)]);
        assert_eq!(seated(table.game(), table.seats()), fragment);
    }

    #[test]
    fn the_lot_decides_where_a_link_does_not() {
        assert_eq!(
            open("#/achi?computer=red")
                .unwrap()
                .unwrap()
                .game()
                .starter(),
            Side::Second
        );
    }

    #[test]
    fn a_bad_link_names_its_fault() {
        for (fragment, fault) in [
            ("#/chess", "chess"),
            ("#/achi?first=red&level=god", "god"),
            ("#/achi?computer=blue", "blue"),
        ] {
            assert!(
                open(fragment).unwrap_err().to_string().contains(fault),
                "{fragment}"
            );
        }
    }

    #[test]
    fn names_survive_a_link() {
        let named = Record::new(
            Game::new(GameId::Rota.into(), Side::First),
            ["A & B?".into(), "கவி!".into()],
        );
        assert_eq!(open(&record(&named)).unwrap().unwrap().record(), named);
    }
}
