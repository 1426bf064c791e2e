//! The rules in words, as the house rules leave them.

use lapilli_rules::{GameId, HouseRule, Rules};

use super::{Word, t};

/// Three short steps.
pub fn steps(rules: Rules) -> [String; 3] {
    let words = match rules.id() {
        GameId::AaduPuli => [Word::HowHuntGoats, Word::HowHuntTigers, Word::HowHuntWin],
        GameId::Brainvita => [Word::HowPegsJump, Word::HowPegsRemove, Word::HowPegsWin],
        GameId::TicTacToe => [Word::HowMark, Word::HowGridWin, Word::HowFullBoard],
        GameId::Achi => [Word::HowPlace, Word::HowMove, Word::HowGridWin],
        GameId::NineHoles => [Word::HowPlace, Word::HowMove, Word::HowRowsWin],
        id => [
            if id == GameId::Rota {
                Word::HowPlaceCoins
            } else {
                Word::HowPlace
            },
            if rules.has(HouseRule::SpokesOnly) {
                Word::HowMoveSpokes
            } else {
                Word::HowMoveWheel
            },
            if rules.has(HouseRule::RimLines) {
                Word::HowRimWin
            } else {
                Word::HowWheelWin
            },
        ],
    };
    let mut steps = words.map(|word| t(word).to_owned());
    if rules.can_block() && rules.id() != GameId::AaduPuli {
        let blocked = if rules.has(HouseRule::BlockedPasses) {
            Word::HowBlockedPasses
        } else {
            Word::HowBlockedLoses
        };
        steps[1].extend([" ", t(blocked)]);
    }
    steps
}

/// How a game that nobody wins comes to an end.
pub fn footnote(rules: Rules) -> &'static str {
    t(match rules.id() {
        GameId::Rota => Word::HowNeverTies,
        GameId::Achi => Word::HowAchi,
        GameId::TicTacToe => Word::HowSwap,
        GameId::AaduPuli => Word::HowHuntDraw,
        GameId::Brainvita => Word::HowPegsBest,
        _ => Word::HowRepetition,
    })
}
