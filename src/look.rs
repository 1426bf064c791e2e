//! The looks that a board can take. The art itself is in `static/art`.

use lapilli_rules::{Family, GameId, Side};

use crate::text::Word;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    /// What the choice is stored as, and for marbles the name of their palette.
    pub slug: &'static str,
    /// What the board is made of.
    pub surface: &'static str,
    pub name: Word,
}

const fn look(slug: &'static str, surface: &'static str, name: Word) -> Look {
    Look {
        slug,
        surface,
        name,
    }
}

const STONE: Look = look("stone", "stone", Word::LookStone);
const WOOD: Look = look("wood", "wood", Word::LookWood);
const SLATE: Look = look("slate", "slate", Word::LookSlate);
const KOLAM: Look = look("kolam", "kolam", Word::LookKolam);
const MARBLES: &[Look] = &[
    look("sea", "glass", Word::LookSea),
    look("ember", "glass", Word::LookEmber),
    look("meadow", "glass", Word::LookMeadow),
    look("carnival", "glass", Word::LookCarnival),
];

impl Look {
    /// The looks that fit a game, its own first.
    pub fn fitting(id: GameId) -> &'static [Look] {
        match id {
            GameId::Rota => &[WOOD, STONE, SLATE],
            GameId::TicTacToe => &[SLATE, STONE, WOOD],
            GameId::AaduPuli => &[KOLAM, WOOD, STONE],
            GameId::Brainvita => MARBLES,
            _ => &[STONE, WOOD, SLATE],
        }
    }

    pub fn own(id: GameId) -> Look {
        Look::fitting(id)[0]
    }

    pub fn next(self, id: GameId) -> Look {
        let mut after = Look::fitting(id)
            .iter()
            .skip_while(|&&look| look != self)
            .skip(1);
        after.next().copied().unwrap_or(Look::own(id))
    }

    /// Whether `index.html` itself holds all the art that a game needs in this look.
    pub fn is_built_in(self, id: GameId) -> bool {
        self == STONE && id == GameId::TerniLapilli
    }

    /// In the board's units, of which it is 1,000 across.
    pub fn piece_radius(self, id: GameId) -> i32 {
        match id.family() {
            Family::Align if id == GameId::TicTacToe => 100,
            // A 2 cm coin on a 14 cm board.
            Family::Align if self == WOOD => 72,
            Family::Align => 80,
            Family::Hunt => 60,
            Family::Pegs => 48,
        }
    }
}

/// The outline of a game's board, as its art is named.
pub fn shape(id: GameId) -> &'static str {
    match id {
        GameId::TerniLapilli | GameId::Rota => "wheel",
        GameId::AaduPuli => "fan",
        GameId::Brainvita => "cross",
        _ => "grid",
    }
}

/// The address of a piece's art. Marbles differ by their number.
pub fn piece_art(id: GameId, side: Side, number: usize) -> String {
    match id.family() {
        Family::Pegs => format!("#piece-marble-{}", number % 8),
        _ => ["#piece-", id.side_name(side)].concat(),
    }
}
