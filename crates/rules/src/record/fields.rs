//! What files and links share: their fields, and the replay that checks them.

use super::{Problem, Record, RecordError};
use crate::{
    Ending, Game, GameId, Rules, Side,
    name::{excerpt, is_dash, same_name},
};

/// A piece of text, and the line that it came from if it came from a file.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    pub line: Option<usize>,
    pub text: &'a str,
}

impl Field<'_> {
    pub fn error(self, problem: Problem) -> RecordError {
        RecordError::on_line(self.line, problem)
    }

    pub fn game(self) -> Result<GameId, RecordError> {
        self.text
            .parse()
            .map_err(|name| self.error(Problem::Unknown(name)))
    }
}

#[derive(Default)]
pub(super) struct Fields<'a> {
    pub rules: Option<Field<'a>>,
    pub first: Option<Field<'a>>,
    pub moves: Vec<Field<'a>>,
}

impl Fields<'_> {
    pub fn replay(&self, id: GameId) -> Result<Game, RecordError> {
        let mut game = Game::new(self.rules(id)?, self.starter(id)?);
        for (index, (line, text)) in self.move_texts()?.into_iter().enumerate() {
            let mv = game.board().parse_move(&text).map_err(Problem::Unknown);
            mv.and_then(|mv| game.play(mv).map_err(Problem::Illegal))
                .map_err(|problem| RecordError {
                    line,
                    at_move: Some((index + 1, excerpt(&text))),
                    problem,
                })?;
        }
        Ok(game)
    }

    fn rules(&self, id: GameId) -> Result<Rules, RecordError> {
        let mut rules = Rules::from(id);
        let Some(field) = self.rules else {
            return Ok(rules);
        };
        // "rim-lines spokes-only" is two rules, and "rim lines" is one.
        let mut pending = String::new();
        for word in field
            .text
            .split(is_separator)
            .filter(|word| !word.is_empty())
        {
            pending.extend([if pending.is_empty() { "" } else { " " }, word]);
            match pending.parse() {
                Ok(rule) => {
                    rules = rules
                        .with(rule)
                        .map_err(|error| field.error(Problem::NotOffered(error)))?
                }
                Err(_)
                    if ["none", "and", "standard"]
                        .iter()
                        .any(|filler| same_name(filler, &pending)) => {}
                Err(_)
                    if ["rim", "spokes", "blocked"]
                        .iter()
                        .any(|half| same_name(half, &pending)) =>
                {
                    continue;
                }
                Err(name) => return Err(field.error(Problem::Unknown(name))),
            }
            pending.clear();
        }
        match pending.parse::<crate::HouseRule>() {
            Err(name) if !pending.is_empty() => Err(field.error(Problem::Unknown(name))),
            _ => Ok(rules),
        }
    }

    fn starter(&self, id: GameId) -> Result<Side, RecordError> {
        let Some(field) = self.first.filter(|_| id.sides().len() > 1) else {
            return Ok(Side::First);
        };
        match id.parse_side(field.text) {
            Ok(Side::Second) if !id.starts_by_lot() => {
                Err(field.error(Problem::FixedStarter(id.side_name(Side::First))))
            }
            side => side.map_err(|name| field.error(Problem::Unknown(name))),
        }
    }

    /// The moves one by one, less their numbers, with plain dashes.
    fn move_texts(&self) -> Result<Vec<(Option<usize>, String)>, RecordError> {
        let mut moves: Vec<(Option<usize>, String)> = Vec::new();
        for field in &self.moves {
            let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
            for word in field
                .text
                .split(is_separator)
                .filter(|word| !is_number(word))
            {
                let word = word.chars().map(|c| if is_dash(c) { '-' } else { c });
                let word: String = word.collect();
                match moves.last_mut() {
                    // Spaces round a dash do not part a move.
                    Some((line, last))
                        if last.ends_with('-')
                            || (*line == field.line && word.starts_with('-')) =>
                    {
                        last.push_str(&word)
                    }
                    _ => moves.push((field.line, word)),
                }
                if moves.len() > Record::MOST_MOVES {
                    return Err(Problem::TooManyMoves.into());
                }
            }
        }
        Ok(moves)
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '.' | ':' | '(' | ')' | '…' | '"')
}

pub(super) fn rule_names(game: &Game) -> Vec<&'static str> {
    game.rules().house_rules().map(|rule| rule.slug()).collect()
}

pub(super) fn move_names(game: &Game) -> Vec<String> {
    game.moves()
        .iter()
        .map(|&mv| game.board().move_name(mv))
        .collect()
}

pub(super) fn ending_name(id: GameId, ending: Ending) -> String {
    match ending {
        Ending::Resigned(side) => [id.side_name(side), "-resigned"].concat(),
        Ending::Repetition => "draw-by-repetition".into(),
        Ending::Agreement => "draw-agreed".into(),
        Ending::MoveLimit => "draw-by-move-limit".into(),
    }
}
