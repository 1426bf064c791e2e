//! The list of puzzles, the puzzle of the day, and one puzzle being solved.

mod list;
mod solving;

use std::rc::Rc;

use lapilli_engine::puzzles::{self, Puzzle};
use yew::prelude::*;

use crate::{
    browser::calendar,
    components::{controls::alert, daily_puzzle::TODAY, frame::Frame},
    hooks::use_settings,
    text::{Word, fill, t},
};
use list::PuzzleList;
use solving::Solving;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Of the puzzle to solve; empty for the list.
    #[prop_or_default]
    pub id: String,
}

#[component]
pub fn PuzzlesPage(Props { id }: &Props) -> Html {
    use_settings();
    let all: Rc<Vec<Puzzle>> = use_memo((), |()| puzzles::all());
    // Midnight must not take a puzzle from under its solver.
    let today = *use_memo(id.clone(), |_| {
        puzzles::of_the_day(calendar::day_number(), all.len())
    });
    let daily = id.eq_ignore_ascii_case(TODAY);
    let named = all
        .iter()
        .position(|puzzle| puzzle.id.eq_ignore_ascii_case(id));
    if let Some(place) = named.or(daily.then_some(today)) {
        return html! { <Solving {all} {place} {daily} /> };
    }
    // A link to a puzzle that has left the list still opens it.
    if let Some(retired) = puzzles::retired()
        .into_iter()
        .find(|puzzle| puzzle.id.eq_ignore_ascii_case(id))
    {
        let place = all.len();
        return html! { <Solving key="retired" all={Rc::new([&all[..], &[retired]].concat())} {place} daily=false /> };
    }
    let unknown: String = id.chars().take(40).collect();
    html! {
        <Frame class="puzzles" title={t(Word::Puzzles)}>
            if !unknown.is_empty() {
                { alert(&fill(Word::NoSuchPuzzle, &[&unknown]), Html::default()) }
            }
            <PuzzleList {all} {today} />
        </Frame>
    }
}
