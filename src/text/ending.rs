//! What is said when a game for two ends. `names` are the players', by side.

use lapilli_engine::Value;
use lapilli_rules::{Family, Outcome};

use super::{Word, fill, joined, names, phrases, t};
use crate::model::{boards::PlayedGame, review::Analysis};

/// The players' score, or why this game is not in it.
pub fn series(played: &PlayedGame, score: [u32; 2], names: &[String; 2]) -> Option<String> {
    played.points().filter(|_| !played.remote)?;
    let Some(earners) = played.earners() else {
        return Some(t(Word::NotScored).into());
    };
    if let Some(weakest) = earners.level().filter(|_| earners != played.players) {
        return Some(fill(Word::ScoredAgainst, &[names::level(weakest)]));
    }
    let [first, second] = played
        .players
        .order()
        .map(|side| format!("{} ({})", names[side.index()], score[side.index()]));
    Some(fill(Word::SeriesIs, &[&first, &second]))
}

/// Where the game turned, or that it never did.
pub fn turning(analysis: &Analysis, names: &[String; 2]) -> Option<String> {
    let (review, game) = (&analysis.review, analysis.review.game());
    if let Some(index) = analysis.turning_point {
        let is_proved = review
            .mistake(index)
            .is_some_and(|mistake| !mistake.is_estimate());
        let when = fill(
            if is_proved {
                Word::TurnedAt
            } else {
                Word::SeemsTurnedAt
            },
            &[&(index + 1).to_string()],
        );
        return Some(joined(
            &[
                Some(&when),
                Some(&phrases::last_move(&game.after_moves(index + 1), names)),
            ],
            " ",
        ));
    }
    let is_exact = game.id().family() == Family::Align && review.mistakes().next().is_none();
    match game
        .outcome()
        .and_then(Outcome::winner)
        .filter(|_| review.value(0) != Some(Value::Draw))
    {
        _ if !is_exact => None,
        Some(winner) if game.ending().is_none() => {
            Some(fill(Word::WonFromStart, &[&names[winner.index()]]))
        }
        _ => Some(t(Word::NeverTurned).into()),
    }
}
