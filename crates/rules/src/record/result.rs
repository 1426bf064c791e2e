//! Reads a file's result, in the words that people use.

use super::Problem;
use crate::{Ending, Game, GameId, Outcome, Side, name::excerpt};

/// Declares the ending that a result names, or checks it against the one that the moves show.
pub(super) fn apply(game: &mut Game, text: &str) -> Result<(), Problem> {
    let text_in_lower_case = text.to_ascii_lowercase();
    let words: Vec<&str> = text_in_lower_case
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let says = |start: &str| words.iter().any(|word| word.starts_with(start));
    let draw = says("draw") || says("tie");
    let wrong = || Problem::WrongResult(excerpt(text));
    let ending = match (game.outcome(), claimed_winner(game.id(), &words)) {
        _ if text.trim().is_empty() => return Ok(()),
        (_, Some(winner)) if says("resign") => Ending::Resigned(!winner),
        (None, Some(winner)) if words.windows(2).any(|pair| pair == ["on", "time"]) && !draw => {
            Ending::OutOfTime(!winner)
        }
        (Some(Outcome::Won { winner, .. }), Some(side)) if side == winner && !draw => return Ok(()),
        (Some(Outcome::Drawn(_)), _) if draw => return Ok(()),
        (Some(Outcome::Left { marbles, .. }), _)
            if words.iter().any(|word| word.parse() == Ok(marbles)) =>
        {
            return Ok(());
        }
        (None, _) if says("repe") || (draw && says("claim")) => Ending::Repetition,
        (None, _) if says("limit") => Ending::MoveLimit,
        (None, _) if says("agree") => Ending::Agreement,
        (None, _) if draw && game.repetitions() >= 3 => Ending::Repetition,
        (None, _) if draw => Ending::Agreement,
        _ => return Err(wrong()),
    };
    game.end(ending).map_err(Problem::Ending)
}

/// The side that a result makes the winner, by the verb nearest after the first side named, or else before it.
fn claimed_winner(id: GameId, words: &[&str]) -> Option<Side> {
    let named = |(place, word): (usize, &&str)| Some((place, id.parse_side(word).ok()?));
    let (place, side) = words.iter().enumerate().find_map(named)?;
    let verb = |word: &&str| match *word {
        "win" | "wins" | "winner" | "won" | "beat" | "beats" => Some(side),
        "loses" | "loser" | "lost" => Some(!side),
        word if word.starts_with("resign") => Some(!side),
        _ => None,
    };
    let (before, after) = words.split_at(place);
    // "red by resignation" is a win.
    let by = (after.get(1) == Some(&"by")).then_some(side);
    let own_clause = after[1..]
        .iter()
        .take_while(|word| id.parse_side(word).is_err());
    by.or_else(|| own_clause.chain(before.iter().rev()).find_map(verb))
        .or(Some(side))
}
