use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    pub const ALL: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades];
}

/// Ace to king, numbered 1 to 13. A build's value is the rank that takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

impl Rank {
    pub const ACE: Rank = Rank(1);
    pub(crate) const COUNT: usize = 13;

    pub fn new(number: u8) -> Option<Rank> {
        (1..=13).contains(&number).then_some(Rank(number))
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Rank> + Clone {
        (1..=13).map(Rank)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize - 1
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One of the 52, ordered by rank and then suit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    pub const TEN_OF_DIAMONDS: Card = Card::new(Rank(10), Suit::Diamonds);
    pub const TWO_OF_SPADES: Card = Card::new(Rank(2), Suit::Spades);
    pub(crate) const COUNT: usize = 52;

    pub const fn new(rank: Rank, suit: Suit) -> Card {
        Card(rank.index() as u8 * 4 + suit as u8)
    }

    pub fn rank(self) -> Rank {
        Rank(self.0 / 4 + 1)
    }

    pub fn suit(self) -> Suit {
        Suit::ALL[usize::from(self.0 % 4)]
    }

    pub(crate) fn index(self) -> u32 {
        self.0.into()
    }

    pub(crate) fn at(index: u32) -> Option<Card> {
        (index < Card::COUNT as u32).then_some(Card(index as u8))
    }
}
