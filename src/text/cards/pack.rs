//! The cards by name.

use lapilli_cassino::{Card, Cards, Suit};

use crate::text::{Word, fill, t};

pub fn card(card: Card) -> String {
    let rank = match card.rank().number() {
        1 => t(Word::CardAce).into(),
        11 => t(Word::CardJack).into(),
        12 => t(Word::CardQueen).into(),
        13 => t(Word::CardKing).into(),
        pips => pips.to_string(),
    };
    let suit = match card.suit() {
        Suit::Clubs => Word::SuitClubs,
        Suit::Diamonds => Word::SuitDiamonds,
        Suit::Hearts => Word::SuitHearts,
        Suit::Spades => Word::SuitSpades,
    };
    fill(Word::CardName, &[&rank, t(suit)])
}

pub fn list(cards: Cards) -> String {
    cards.iter().map(card).collect::<Vec<_>>().join(", ")
}
