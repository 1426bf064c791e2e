//! How to play: three pictures, each with a sentence, for the rules in force.

use lapilli_rules::{GameId, HouseRule, Rules};
use yew::Html;

use super::games::example;
use crate::{
    browser::settings,
    components::{
        board::{Scene, picture},
        controls::{element, group},
    },
    text::{Word, rules_text, t},
};

/// The moves that lead to each picture, and the piece that is picked up in it.
fn pictures(rules: Rules) -> [(&'static str, &'static str); 3] {
    match rules.id() {
        GameId::AaduPuli => [
            ("b3 d4-e4 e2 e4-d4 c1", ""),
            ("c3", "c4"),
            (TIGERS_TRAPPED, ""),
        ],
        GameId::Brainvita => [("", "d2"), ("d2-d4", ""), (PERFECT_SOLITAIRE, "")],
        GameId::TicTacToe => [
            ("c n", ""),
            ("c n ne sw e w se", ""),
            ("c ne n s w e se nw sw", ""),
        ],
        GameId::NineHoles => [("c n ne", ""), ("c n ne sw se w", "c"), ("c n e ne w", "")],
        _ if rules.has(HouseRule::RimLines) => {
            [("c n ne", ""), ("c n se sw w e", "c"), ("nw c n s ne", "")]
        }
        _ => [("c n ne", ""), ("c n se sw w e", "c"), ("c n ne e sw", "")],
    }
}

const TIGERS_TRAPPED: &str =
    "e4 c4-b4 b3 d4-c4 c3 b4-a4 a2 c4-b4 c2 apex-c4 d4 a4-a3 apex b4-a4 b4";
const PERFECT_SOLITAIRE: &str = "b4-d4 c2-c4 a3-c3 a5-a3 c4-c2 c1-c3 c5-a5 c7-c5 d3-b3 a3-c3 d1-d3 \
    d3-b3 d5-d3 d7-d5 d5-b5 a5-c5 e3-c3 b3-d3 e1-e3 e4-e2 f5-d5 e7-e5 \
    g3-e3 d3-f3 g5-g3 g3-e3 e2-e4 e4-e6 c5-e5 e6-e4 f4-d4";

pub fn help(rules: Rules) -> Html {
    let id = rules.id();
    let step = |((moves, held), text): ((&str, &str), String)| {
        let mut scene = Scene::of(&example(rules, moves), settings::look(id));
        (scene.selected, scene.motto) = (rules.board().point(held), false);
        group("li", "", [picture(scene, ""), element("p", "", &text)])
    };
    let steps: Vec<Html> = pictures(rules)
        .into_iter()
        .zip(rules_text::steps(rules))
        .map(step)
        .collect();
    let mut parts = vec![
        group("ol", "how", steps),
        element("p", "aside", rules_text::footnote(rules)),
    ];
    let tips = |words: &[Word]| {
        group(
            "ul",
            "",
            words
                .iter()
                .map(|&word| element("li", "", t(word)))
                .collect::<Vec<_>>(),
        )
    };
    let fold = |title, body| group("details", "", [element("summary", "", t(title)), body]);
    match id {
        GameId::Rota => parts.push(fold(Word::History, element("p", "", t(Word::RotaHistory)))),
        GameId::AaduPuli => parts.extend([
            fold(
                Word::GoatStrategy,
                tips(&[
                    Word::GoatTipSafe,
                    Word::GoatTipCrowd,
                    Word::GoatTipEdge,
                    Word::GoatTipPlayOn,
                ]),
            ),
            fold(
                Word::TigerStrategy,
                tips(&[
                    Word::TigerTipCapture,
                    Word::TigerTipThreaten,
                    Word::TigerTipRoom,
                ]),
            ),
        ]),
        _ => {}
    }
    group("div", "help", parts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_picture_shows_legal_play_and_the_last_an_ending() {
        for rules in Rules::all() {
            for (moves, held) in pictures(rules) {
                let game = example(rules, moves);
                assert_eq!(
                    game.moves().len(),
                    moves.split_whitespace().count(),
                    "{rules:?} {moves}"
                );
                let held = rules.board().point(held);
                assert!(
                    held.is_none() || game.legal_moves().iter().any(|mv| mv.from() == held),
                    "{rules:?} {moves}"
                );
            }
            assert!(
                example(rules, pictures(rules)[2].0).outcome().is_some(),
                "{rules:?}"
            );
        }
    }
}
