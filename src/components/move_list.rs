use lapilli_rules::Game;
use yew::Html;

use super::controls::{art, element, group, keyed, tag};
use crate::{
    look,
    text::{Word, names, t},
};

/// The moves from index `from` on, the newest last. `before` stands above them.
pub fn move_list(game: &Game, from: usize, before: Html) -> Html {
    let item = |(index, (&mv, position)): (usize, (_, &lapilli_rules::Position))| {
        let piece = art("token", &look::piece_art(game.id(), position.turn(), index));
        let side = element(
            "span",
            "unseen",
            &[names::piece(game.id(), position.turn()), " "].concat(),
        );
        let number = (index + 1).to_string();
        let parts = vec![
            piece,
            side,
            element("span", "", &game.board().move_name(mv)),
        ];
        keyed(
            index as u32,
            tag("li", &[("value", &number), ("data-number", &number)], parts),
        )
    };
    let items: Vec<Html> = game
        .moves()
        .iter()
        .zip(game.positions())
        .enumerate()
        .skip(from)
        .map(item)
        .collect();
    let list = if items.is_empty() {
        element("p", "", t(Word::NoMoves))
    } else {
        tag("ol", &[("translate", "no")], items)
    };
    let attributes = [
        ("class", "scroll"),
        ("tabindex", "0"),
        ("role", "group"),
        ("aria-label", t(Word::Moves)),
    ];
    let scroll = tag("div", &attributes, vec![group("div", "", [before, list])]);
    group(
        "section",
        "moves",
        [element("h2", "", t(Word::Moves)), scroll],
    )
}
