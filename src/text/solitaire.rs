//! Sentences about peg solitaire, whose goal depends on its start.

use lapilli_rules::{Game, Outcome, Rules, Side, StartError};

use super::{Word, count, fill, t};
use crate::model::boards::Outlook;

fn goal_name(rules: Rules) -> &'static str {
    rules.goal().map_or("", |hole| rules.board().name(hole))
}

/// The `standard` game's words about the centre, or else the `other` words with the goal in their blank.
pub fn about_goal(rules: Rules, standard: Word, other: Word) -> String {
    match rules.is_standard_brainvita() {
        true => fill(standard, &["1"]),
        false => fill(other, &[goal_name(rules)]),
    }
}

/// What to aim for.
pub fn goal(rules: Rules) -> String {
    match rules.goal() {
        Some(_) => about_goal(rules, Word::GoalPegs, Word::GoalInHole),
        None => t(Word::GoalFewest).into(),
    }
}

pub fn result(rules: Rules, marbles: u8, on_goal: bool) -> String {
    let word = match marbles {
        _ if on_goal => return about_goal(rules, Word::LeftPerfect, Word::LeftOnGoal),
        1 if rules.goal().is_some() => return about_goal(rules, Word::LeftOne, Word::LeftOffGoal),
        1 => Word::LeftAlone,
        2 if rules.finishes() == 0 => Word::LeftFewest,
        2..=3 => Word::LeftFew,
        4..=6 => Word::LeftSome,
        _ => Word::LeftMany,
    };
    count(word, marbles)
}

/// What a lesson says once its last move is made. Only a perfect finish is called a win.
pub fn lesson_end(game: &Game) -> String {
    match game.outcome() {
        Some(Outcome::Left {
            marbles,
            centre: false,
        }) if marbles > 1 || game.rules().goal().is_some() => count(Word::LessonLeft, marbles),
        _ => t(Word::LessonWon).into(),
    }
}

pub fn outlook(rules: Rules, outlook: Outlook) -> String {
    let best = if outlook.proved {
        Word::BestPossible
    } else {
        Word::BestFound
    };
    let mut sentence = count(best, outlook.marbles);
    if outlook.marbles == 1 && rules.finish().is_some() && !outlook.perfect {
        sentence += &fill(Word::NotInHole, &[goal_name(rules)]);
    }
    sentence
}

/// A start's best unaided result, as the device keeps it.
pub fn best(rules: Rules, result: Option<u8>) -> String {
    match result {
        None if Game::new(rules, Side::First).outcome().is_some() => String::new(),
        None => t(Word::NoBestYet).into(),
        Some(0) => t(Word::BestPerfect).into(),
        Some(1) if rules.goal().is_none() => t(Word::BestPerfect).into(),
        Some(best) => count(Word::BestResult, best),
    }
}

/// The jumps, and the moves as enthusiasts count them.
pub fn tally(game: &Game) -> String {
    let [jumps, moves] = [game.moves().len(), game.chains()].map(|number| number.to_string());
    fill(Word::JumpsAndMoves, &[&jumps, &moves])
}

pub fn refuted_finish(rules: Rules) -> String {
    fill(Word::FinishRefuted, &[goal_name(rules)])
}

pub fn start_error(error: &StartError) -> String {
    match error {
        StartError::ImpossibleFinish { hole, allowed } if allowed.is_empty() => {
            fill(Word::FinishNowhere, &[hole])
        }
        StartError::ImpossibleFinish { hole, allowed } => {
            fill(Word::FinishElsewhere, &[hole, &allowed.join(", ")])
        }
        StartError::NoEmptyHole => t(Word::NoEmptyHole).into(),
        _ => t(Word::NoMarble).into(),
    }
}

/// The empty holes, or the number of marbles if that is the shorter, and any finish.
pub fn start(rules: Rules) -> String {
    let (board, empty) = (rules.board(), rules.empty_holes());
    let mut parts = vec![match empty.count_ones() {
        ..=3 => fill(Word::StartsEmpty, &[&board.names(empty).join(", ")]),
        holes => count(Word::StartsWith, board.points().len() - holes as usize),
    }];
    parts.extend(
        rules
            .finish()
            .map(|_| fill(Word::FinishesIn, &[goal_name(rules)])),
    );
    parts.join(" · ")
}
