//! The list of puzzles, the puzzle of the day, and one puzzle being solved.

mod attempt;
mod list;
mod progress;
mod solving;

use std::rc::Rc;

use lapilli_engine::puzzles::{self, Goal, Grade, Puzzle};
use yew::prelude::*;

use crate::{
    components::{controls, frame::frame},
    text::{Word, count, fill, t},
};

const HOME: &str = "#/puzzles";
const TODAY: &str = "today";
const DAY_MS: f64 = 86_400_000.0;

thread_local! {
    static ALL: Rc<[Puzzle]> = puzzles::all().into();
}

/// The page for `#/puzzles/PATH`.
pub fn page(path: &str) -> Html {
    let all = ALL.with(Rc::clone);
    let today = puzzles::of_the_day((js_sys::Date::now() / DAY_MS) as u32, all.len());
    let daily = path.eq_ignore_ascii_case(TODAY);
    let named = all
        .iter()
        .position(|puzzle| puzzle.id.eq_ignore_ascii_case(path));
    if let Some(place) = named.or(daily.then_some(today)) {
        return html! { <solving::Solving key={place} {all} {place} {daily} /> };
    }
    let unknown = (!path.is_empty()).then(|| {
        let name: String = path.chars().take(40).collect();
        controls::alert(&fill(Word::NoSuchPuzzle, &[&name]), Html::default())
    });
    frame(
        "puzzles",
        t(Word::Puzzles),
        unknown.into_iter().chain(list::list(&all, today)).collect(),
    )
}

fn address_of(name: &str) -> String {
    [HOME, "/", name].concat()
}

/// What a puzzle asks, in a few words.
fn goal(puzzle: &Puzzle) -> String {
    match puzzle.goal {
        Goal::Win => count(Word::GoalWin, puzzle.own_moves()),
        Goal::Hold => t(Word::GoalHold).into(),
        Goal::Centre => t(Word::GoalCentre).into(),
    }
}

fn grade(grade: Grade) -> &'static str {
    t(match grade {
        Grade::Easy => Word::GradeEasy,
        Grade::Medium => Word::GradeMedium,
        Grade::Hard => Word::GradeHard,
    })
}

/// A puzzle's number among those of its game, from 1.
fn number(all: &[Puzzle], place: usize) -> usize {
    all[..=place]
        .iter()
        .filter(|puzzle| puzzle.game.id() == all[place].game.id())
        .count()
}
