//! The way to the puzzle of the day.

use lapilli_engine::puzzles::Puzzle;
use yew::prelude::*;

use super::{
    board::{Picture, Scene},
    controls::{icon, text},
};
use crate::{
    art,
    hooks::{use_puzzle_progress, use_settings},
    route::Route,
    store::settings::Settings,
    text::{
        Word,
        puzzles::{about, goal},
        t,
    },
};

/// In an address, the puzzle of the day.
pub const TODAY: &str = "today";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub puzzle: Puzzle,
}

#[component]
pub fn DailyPuzzle(Props { puzzle }: &Props) -> Html {
    let (settings, (progress, _)) = (use_settings(), use_puzzle_progress());
    html! {
        <a class="daily" href={Route::Puzzle(TODAY.into())}>
            { thumbnail(puzzle, &settings) }
            <div>
                <h2>{ text(t(Word::PuzzleOfTheDay)) }</h2>
                <strong>{ text(&goal(puzzle)) }</strong>
                <small>{ text(&about(puzzle)) }</small>
                if progress.has(puzzle) {
                    <span class="done">{ icon(art::ICON_CHECK) }{ text(t(Word::Solved)) }</span>
                } else {
                    <span class="go">{ text(t(Word::SolveIt)) }{ icon(art::ICON_NEXT) }</span>
                }
            </div>
        </a>
    }
}

pub fn thumbnail(Puzzle { game, .. }: &Puzzle, settings: &Settings) -> Html {
    html! { <Picture scene={Scene::of_position(game.rules(), game.position(), settings.look(game.id()))} /> }
}
