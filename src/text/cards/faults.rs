//! Why a play of Cassino is refused, or its record cannot be read.

use lapilli_cassino::{
    DealError, IllegalMove, NotationError, PackError, Problem, Rank, RecordError,
};

use super::pack::{card, list};
use crate::{
    model::cassino::Refusal,
    text::{Word, count, faults::placed, fill, t},
};

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::NotYourTurn => t(Word::RefusedNotYourTurn).into(),
        Refusal::NoHeldCard => t(Word::CardsNoHeldCard).into(),
        Refusal::TrailsAlone => t(Word::CardsTrailsAlone).into(),
        Refusal::Illegal(rule) => illegal(rule),
    }
}

fn illegal(rule: IllegalMove) -> String {
    let of_card = |word, which| fill(word, &[&card(which)]);
    let of_value = |word, value: Rank| count(word, value.number());
    match rule {
        IllegalMove::GameOver => t(Word::RefusedGameOver).into(),
        IllegalMove::HandOver => t(Word::CardsHandIsOver).into(),
        IllegalMove::NotHeld(card) => of_card(Word::CardsNotHeld, card),
        IllegalMove::NotOnTable(card) => of_card(Word::CardsNotOnTable, card),
        IllegalMove::NoTableCard => t(Word::CardsNoTableCard).into(),
        IllegalMove::OwnerTrails(value) => of_value(Word::CardsOwnerTrails, value),
        IllegalMove::AbandonsBuild(value) => of_value(Word::CardsAbandons, value),
        IllegalMove::SplitsBuild(value) => of_value(Word::CardsSplits, value),
        IllegalMove::CourtTakesOne => t(Word::CardsCourtTakesOne).into(),
        IllegalMove::CourtHasNoValue(card) => of_card(Word::CardsCourtNoValue, card),
        IllegalMove::WrongSum(value) => of_value(Word::CardsWrongSum, value),
        IllegalMove::TakesOtherBuild(value) => of_value(Word::CardsOtherBuild, value),
        IllegalMove::ValueTooHigh => t(Word::CardsTooHigh).into(),
        IllegalMove::ValueNotHeld(value) => of_value(Word::CardsValueNotHeld, value),
        IllegalMove::MustJoinBuild(value) => of_value(Word::CardsMustJoin, value),
        IllegalMove::RaisesMultiple(value) => of_value(Word::CardsRaisesMultiple, value),
        IllegalMove::RaisesTwoBuilds => t(Word::CardsRaisesTwo).into(),
        IllegalMove::WrongRaise { from, to } => {
            fill(Word::CardsWrongRaise, &[&from.to_string(), &to.to_string()])
        }
        other => other.to_string(),
    }
}

pub fn record_fault(error: &RecordError) -> String {
    placed(error.line, error.at_move.as_ref(), problem(&error.problem))
}

fn problem(problem: &Problem) -> String {
    match problem {
        Problem::TooLarge => t(Word::ProblemTooLarge).into(),
        Problem::TooManyMoves => t(Word::ProblemTooManyMoves).into(),
        Problem::NotUtf8 => t(Word::ProblemNotUtf8).into(),
        Problem::UnclosedRemark => t(Word::ProblemRemark).into(),
        Problem::UnknownFormat(format) => fill(Word::ProblemFormat, &[format]),
        Problem::Missing(header) => fill(Word::ProblemMissing, &[header]),
        Problem::Repeated(header) => fill(Word::ProblemRepeated, &[header]),
        Problem::Unreadable(text) => fill(Word::ProblemUnreadable, &[text]),
        Problem::Players(given) => fill(Word::CardsBadPlayers, &[given]),
        Problem::UnknownRule(name) | Problem::UnknownLevel(name) => fill(
            Word::ProblemUnknown,
            &[name.given(), &name.valid().join(", ")],
        ),
        Problem::NoSeat { given, players } => {
            fill(Word::CardsBadSeat, &[given, &players.to_string()])
        }
        Problem::Levels => t(Word::CardsBadLevels).into(),
        Problem::WrongResult(result) => fill(Word::ProblemResult, &[result]),
        Problem::Pack(PackError::Repeated(twice)) => fill(Word::CardsTwice, &[&card(*twice)]),
        Problem::Pack(PackError::Short { missing }) => {
            let first =
                list(missing.iter().take(4).collect()) + if missing.len() > 4 { "…" } else { "" };
            fill(Word::CardsShortPack, &[&missing.len().to_string(), &first])
        }
        Problem::Pack(PackError::Unreadable(error)) | Problem::Notation(error) => notation(error),
        Problem::Deal(DealError::GameOver) => t(Word::RefusedGameOver).into(),
        Problem::Deal(_) => t(Word::CardsEarlyPack).into(),
        Problem::NoDeck => t(Word::CardsNoPack).into(),
        Problem::Illegal(rule) => illegal(*rule),
        other => other.to_string(),
    }
}

fn notation(error: &NotationError) -> String {
    match error {
        NotationError::NotACard(text) => fill(Word::CardsNotACard, &[text]),
        NotationError::Repeated(twice) => fill(Word::CardsTwice, &[&card(*twice)]),
        _ => t(Word::CardsNotAMove).into(),
    }
}
