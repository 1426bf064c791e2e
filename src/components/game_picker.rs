use lapilli_rules::GameId;
use yew::prelude::*;

use crate::{
    components::{
        board::{Picture, Scene},
        cards::help::sample,
        controls::text,
    },
    games::{example, guide, profile, solitaire},
    hooks::use_settings,
    model::boards::saved_games,
    route::{Query, Route},
    store,
    text::{Word, t},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// `None` at the card table.
    #[prop_or_default]
    pub current: Option<GameId>,
    /// Choosing the present game changes no address, so a choice is reported too.
    pub onpick: Callback<()>,
}

#[component]
pub fn GamePicker(props: &Props) -> Html {
    let settings = use_settings();
    let scene = |id: GameId| Scene {
        last: None,
        ..Scene::of(&example(id.into(), guide(id).sample), settings.look(id))
    };
    let (boards, board) = (solitaire::boards(), last_board(props.current));
    let is_listed = |id: &&GameId| !boards.contains(id) || **id == board;
    html! {
        <div class="games">
            for &id in GameId::ALL.iter().filter(is_listed) {
                <a href={Route::Play(id.into()).to_string()} aria-current={(Some(id) == props.current).then_some("page")} onclick={props.onpick.reform(drop)}>
                    <Picture scene={scene(id)} />
                    <span class="words">
                        <strong>{ text(t(profile(id).title)) }</strong>
                        <small>{ text(t(guide(id).blurb)) }</small>
                    </span>
                </a>
            }
            <a href={Route::Cassino(Query::default()).to_string()} aria-current={props.current.is_none().then_some("page")} onclick={props.onpick.reform(drop)}>
                { sample() }
                <span class="words">
                    <strong>{ text(t(Word::Cassino)) }</strong>
                    <small>{ text(t(Word::CassinoLine)) }</small>
                </span>
            </a>
        </div>
    }
}

/// The board that stands for peg solitaire: the one on show, or else the one last played.
fn last_board(current: Option<GameId>) -> GameId {
    let (boards, device) = (solitaire::boards(), store::device());
    let played = boards
        .iter()
        .filter_map(|&id| saved_games::own(&device, id));
    let last = played.max_by_key(|played| played.date.clone());
    (current.filter(|id| boards.contains(id)))
        .or(last.map(|played| played.game.id()))
        .unwrap_or(boards[0])
}
