//! Reads what versions 1 and 2 stored of the board games. In both, a person was only a name.

use lapilli_engine::Level;
use lapilli_rules::{GameId, Link, Side};

use super::fields::Fields;
use crate::{
    model::{
        boards::{COMPUTER_NAMES, PlayedGame, Players},
        device::SaveError,
        people::{Credit, Lineup, Person, Player},
    },
    route::escape,
};

/// Version 2's players, each of whom had a number, 0 or 1, in place of an id.
pub fn numbered_players(game: GameId, seats: Vec<Player<Level>>) -> Players {
    let number = |seat: usize| seats[seat].person().map(|person| person.id);
    let is_turned = number(0) == Some(1) || number(1) == Some(0);
    // Guests and namesakes were told apart by their numbers, so each is read in that place.
    let by_number = Lineup::new(seats.clone(), usize::from(is_turned));
    match game.starts_by_lot() {
        true => Lineup::kept(by_number.seats().to_vec(), 0),
        false => by_number,
    }
}

/// What version 1 kept under `table/GAME`, or under `visit/GAME` for a game from a link.
pub struct FirstBoard {
    pub played: PlayedGame,
    /// By place, whether or not the computer had taken their seats.
    pub people: [Person; 2],
    /// By side, without the present game.
    pub score: Vec<u32>,
    pub best: Option<u8>,
}

impl FirstBoard {
    pub fn read(slug: &str, text: &str) -> Result<FirstBoard, SaveError> {
        let (fields, id) = (Fields(text), Fields(text).named_game(slug)?);
        let turned = usize::from(fields.value::<u32>("swapped")? != 0);
        let name = |side| {
            fields
                .text(id.side_name(side))
                .ok()
                .filter(|_| id.sides().contains(&side))
        };
        let named = Lineup::<Level>::new(
            Side::BOTH.map(|side| Player::called(&name(side).unwrap_or_default())),
            turned,
        );
        let levels = fields.list("seats", |seat| match seat {
            "human" => Some(None),
            level => level.parse().ok().map(Some),
        })?;
        let mut players = named.clone();
        for side in 0..id.sides().len() {
            if let Some(level) = *levels.get(side).ok_or(SaveError::Damaged("seats"))? {
                players = players.with(side, Player::Computer(level));
            }
        }
        let mut played = fields.played_game(fields.value("id")?, players)?;
        played.helped = fields.value::<u32>("aided")? != 0;
        played.credit = Credit::new(&played.players, true);
        let score = fields.list("score", |points| points.parse().ok())?;
        Ok(FirstBoard {
            played,
            people: [0, 1]
                .map(|place| Person::called(named.seats()[named.seat_of(place)].name(), place)),
            score: Some(score)
                .filter(|score| score.len() == 2)
                .ok_or(SaveError::Damaged("score"))?,
            best: match fields.raw("best")? {
                "none" => None,
                _ => Some(fields.value("best")?),
            },
        })
    }
}

/// What version 1 kept under `game/ID`: a `Date` line, then a record as the page wrote it. It is read
/// as a link, which spares the first screen the reader of files as people write them.
pub fn first_saved_game(id: u32, text: &str) -> Result<PlayedGame, SaveError> {
    let parameter = |line: &str| match line.split_once(':') {
        Some((header, value)) => ["&", header, "=", &escape(value.trim())].concat(),
        None => escape(&[" ", line].concat()),
    };
    let link = Link::parse(&text.lines().map(parameter).collect::<String>());
    let field = |key| link.get(key).ok_or(SaveError::Damaged(key));
    if field("format")? != "1" {
        return Err(SaveError::Newer);
    }
    field("moves")?;
    let kind: GameId = field("game")?
        .parse()
        .map_err(|_| SaveError::Damaged("game"))?;
    let game = link.game(kind).map_err(SaveError::Game)?;
    let name = |side: Side| match kind.sides() {
        [only] => link.get("player").filter(|_| side == *only),
        _ => link.get(kind.side_name(side)),
    };
    let names = Side::BOTH.map(|side| name(side).unwrap_or(""));
    let levels = names.map(|name| COMPUTER_NAMES.contains(&name).then(Level::default));
    let mut played = PlayedGame::new(id, game, Players::read(kind, names, levels), field("date")?);
    (played.traded, played.credit.is_match) = (true, false);
    Ok(played)
}
