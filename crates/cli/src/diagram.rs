//! A game in text: the board, drawn from its points and lines, and how the game stands.

use lapilli_rules::{Board, Family, Game, Outcome, Point, Side};

/// The pieces, with the names of the points alongside.
pub fn draw(game: &Game) -> String {
    let (id, board) = (game.id(), game.board());
    let letter = |side| match id.family() {
        Family::Pegs => "o".to_owned(),
        _ => id.side_name(side)[..1].to_uppercase(),
    };
    let pieces = sketch(game, |point| {
        game.position()
            .piece_at(point)
            .map_or(".".to_owned(), letter)
    });
    let names = sketch(game, |point| board.name(point).to_owned());
    let mut text = String::new();
    for (pieces, names) in pieces.iter().zip(&names) {
        text += format!("{pieces}   {names}").trim_end();
        text.push('\n');
    }
    for &side in id.sides() {
        let (in_hand, lost) = (
            game.position().in_hand(side),
            game.rules().lost(game.position(), side),
        );
        if in_hand > 0 && id.family() != Family::Pegs {
            text += &format!("{}: {in_hand} in hand\n", id.side_name(side));
        }
        if lost > 0 && id.family() == Family::Hunt {
            text += &format!("{}: {lost} captured\n", id.side_name(side));
        }
    }
    text
}

/// `turn SIDE`, `winner SIDE`, `draw` or `left N`.
pub fn standing(game: &Game) -> String {
    let name = |side: Side| game.id().side_name(side);
    match game.outcome() {
        Some(Outcome::Won { winner, .. }) => format!("winner {}", name(winner)),
        Some(Outcome::Drawn(_)) => "draw".to_owned(),
        Some(Outcome::Left { marbles, .. }) => format!("left {marbles}"),
        None => format!("turn {}", name(game.turn())),
    }
}

/// Rows of equal width, with `label` at each point.
fn sketch(game: &Game, label: impl Fn(Point) -> String) -> Vec<String> {
    let board = game.board();
    // Marbles do not travel along lines, so their board shows none.
    let (units_a_column, row_gap) = match game.id().family() {
        Family::Align => (50, 2),
        Family::Hunt => (27, 2),
        Family::Pegs => (39, 1),
    };
    let cells = cells(board, units_a_column, row_gap);
    let width = cells.iter().map(|cell| cell.0).max().unwrap_or(0) + 4;
    let height = cells.iter().map(|cell| cell.1).max().unwrap_or(0) + 1;
    let mut rows = vec![vec![' '; width]; height];
    for from in board.points().filter(|_| row_gap > 1) {
        for to in Point::each(board.neighbours(from)) {
            join(&mut rows, cells[from.index()], cells[to.index()]);
        }
    }
    for (point, &(column, row)) in board.points().zip(&cells) {
        for (cell, letter) in rows[row][column..].iter_mut().zip(label(point).chars()) {
            *cell = letter;
        }
    }
    rows.into_iter().map(String::from_iter).collect()
}

/// The column and row of each point.
fn cells(board: &Board, units_a_column: i16, row_gap: usize) -> Vec<(usize, usize)> {
    let places: Vec<_> = board.points().map(|point| board.place(point)).collect();
    let left = places
        .iter()
        .map(|place| place.0 / units_a_column)
        .min()
        .unwrap_or(0);
    let mut heights: Vec<_> = places.iter().map(|place| place.1).collect();
    heights.sort_unstable();
    heights.dedup();
    let cell = |&(x, y): &(i16, i16)| {
        (
            (x / units_a_column - left) as usize,
            row_gap * heights.partition_point(|&above| above < y),
        )
    };
    places.iter().map(cell).collect()
}

/// Draws a line that runs to the right or downwards; the same line run backwards draws nothing.
fn join(rows: &mut [Vec<char>], (x0, y0): (usize, usize), (x1, y1): (usize, usize)) {
    if y0 == y1 && x0 < x1 {
        rows[y0][x0..x1].fill('-');
    } else if y0 < y1 {
        rows[(y0 + y1) / 2][(x0 + x1) / 2] = match x1 as isize - x0 as isize {
            ..-1 => '/',
            -1..=1 => '|',
            2.. => '\\',
        };
    }
}
