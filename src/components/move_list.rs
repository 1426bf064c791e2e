use std::ops::Range;

use lapilli_rules::Game;
use yew::Html;

use super::controls::{element, group, keyed, tag};
use crate::text::{Word, names, t};

/// The `listed` moves, the newest last. `before` stands above them.
pub fn move_list(game: &Game, listed: Range<usize>, before: Html) -> Html {
    let item = |(index, (&mv, position)): (usize, (_, &lapilli_rules::Position))| {
        let (side, number) = (position.turn(), (index + 1).to_string());
        let piece = element(
            "span",
            "unseen",
            &[names::piece(game.id(), side), " "].concat(),
        );
        // A side keeps its column, so a pass leaves a gap.
        let column = if side == game.starter() { "" } else { "reply" };
        let attributes = [
            ("class", column),
            ("value", &number),
            ("data-number", &number),
        ];
        keyed(
            index as u32,
            tag(
                "li",
                &attributes,
                vec![piece, element("span", "", &game.board().move_name(mv))],
            ),
        )
    };
    let items: Vec<Html> = game
        .moves()
        .iter()
        .zip(game.positions())
        .enumerate()
        .take(listed.end)
        .skip(listed.start)
        .map(item)
        .collect();
    let list = if items.is_empty() {
        element("p", "", t(Word::NoMoves))
    } else {
        tag(
            "ol",
            &[
                (
                    "class",
                    if game.id().sides().len() == 2 {
                        "by-side"
                    } else {
                        ""
                    },
                ),
                ("translate", "no"),
            ],
            items,
        )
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
