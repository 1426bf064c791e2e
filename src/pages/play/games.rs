//! The game picker.

use lapilli_rules::{Game, GameId, Rules, Side};
use yew::prelude::*;

use super::{Message, Play};
use crate::{
    browser::settings,
    components::{
        board::{Scene, picture},
        controls::{element, group},
    },
    route,
    text::names,
};

impl Play {
    pub(super) fn games(&self, current: GameId) -> Html {
        let entry = |&id: &GameId| {
            let (name, line) = names::game(id);
            let words = group(
                "span",
                "words",
                [element("strong", "", name), element("small", "", line)],
            );
            let mut scene = Scene::of(&example(id.into(), typical_moves(id)), settings::look(id));
            scene.last = None;
            // Choosing the present game changes no address, so the dialog is closed here.
            html! {
                <a href={route::home(id)} aria-current={(id == current).then_some("page")} onclick={self.scope.callback(|_| Message::Open(None))}>
                    { picture(scene, "") }{ words }
                </a>
            }
        };
        group(
            "div",
            "games",
            GameId::ALL.iter().map(entry).collect::<Vec<_>>(),
        )
    }
}

fn typical_moves(id: GameId) -> &'static str {
    match id {
        GameId::AaduPuli => "b3 c4-c3 e2 d4-e4 a3 apex-d4 d1",
        GameId::Brainvita => "d2-d4 f3-d3",
        _ => "c n ne sw e",
    }
}

/// The position after some moves, or after as many of them as are legal.
pub(super) fn example(rules: Rules, moves: &str) -> Game {
    let mut game = Game::new(rules, Side::First);
    for mv in moves
        .split(' ')
        .filter_map(|name| rules.board().parse_move(name).ok())
    {
        let _ = game.play(mv);
    }
    game
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_picture_shows_legal_play() {
        for &id in GameId::ALL {
            assert_eq!(
                example(id.into(), typical_moves(id)).moves().len(),
                typical_moves(id).split(' ').count(),
                "{id}"
            );
        }
    }
}
