use lapilli_rules::{Family, Game, GameId, Rules, Side};
use yew::Html;

use super::{
    board::trapped,
    controls::{art, element, group, tag},
};
use crate::{
    look,
    text::{Word, count, t},
};

/// A player's card: their piece, `name`, what they hold, and their score. It is yellow on their turn.
///
/// `detail` says more about the player, such as the computer's level.
pub fn player(game: &Game, side: Side, name: Html, detail: &str, score: u32) -> Html {
    let class = match game.outcome() {
        None if game.turn() == side => "player to-move",
        Some(outcome) if outcome.winner() == Some(side) => "player winner",
        _ => "player",
    };
    let holdings = group(
        "div",
        "holdings",
        [holdings(game, side), element("span", "detail", detail)],
    );
    let score = [
        element("span", "unseen", t(Word::Score)),
        element("span", "", &score.to_string()),
    ];
    let piece = art("token", &look::piece_art(game.id(), side, 0));
    tag(
        "div",
        &[("class", class), ("data-side", game.id().side_name(side))],
        vec![piece, name, holdings, group("p", "score", score)],
    )
}

/// What each side is working with, or towards.
fn holdings(game: &Game, side: Side) -> Html {
    let (id, position) = (game.id(), game.position());
    let in_hand = position.in_hand(side);
    match (id.family(), side) {
        (Family::Hunt, Side::First) => {
            let to_place = (in_hand > 0).then(|| count(Word::GoatsToPlace, in_hand));
            let counts = to_place.into_iter().chain([count(
                Word::TigersTrapped,
                trapped(game).count_ones() as usize,
            )]);
            group(
                "span",
                "tally",
                counts
                    .map(|text| element("span", "count", &text))
                    .collect::<Vec<_>>(),
            )
        }
        (Family::Hunt, Side::Second) => {
            let captured = game.rules().lost(position, Side::First);
            let pips = pips(
                id,
                Side::First,
                captured,
                Rules::CAPTURES_TO_WIN,
                t(Word::GoatsCaptured),
            );
            group(
                "span",
                "tally",
                [
                    pips,
                    element(
                        "span",
                        "count",
                        &format!("{captured}/{}", Rules::CAPTURES_TO_WIN),
                    ),
                ],
            )
        }
        _ if id == GameId::TicTacToe => Html::default(),
        _ => pips(
            id,
            side,
            in_hand,
            game.positions()[0].in_hand(side),
            &count(Word::InHand, in_hand),
        ),
    }
}

fn pips(id: GameId, side: Side, filled: u8, places: u8, label: &str) -> Html {
    let pip = |place| {
        if place < filled {
            art("pip", &look::piece_art(id, side, 0))
        } else {
            group("span", "pip", [])
        }
    };
    let pips: Vec<Html> = (0..places)
        .map(pip)
        .chain([element("span", "unseen", label)])
        .collect();
    group("span", "pips", pips)
}
