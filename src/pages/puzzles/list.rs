//! The puzzle of the day, then every puzzle by game and grade.

use lapilli_engine::puzzles::Puzzle;
use yew::Html;

use super::{TODAY, address_of, goal, grade, progress::Progress};
use crate::{
    browser::settings,
    components::{
        board::{Scene, picture},
        controls::{element, group, icon, tag, text},
    },
    text::{Word, fill, names, t},
};

pub fn list(all: &[Puzzle], today: usize) -> Vec<Html> {
    let progress = Progress::load();
    let games = all
        .chunk_by(|a, b| a.game.id() == b.game.id())
        .map(|puzzles| game(puzzles, &progress));
    vec![
        all.get(today)
            .map(|puzzle| daily(puzzle, &progress))
            .unwrap_or_default(),
        progress
            .warning
            .map(|word| element("p", "aside", t(word)))
            .unwrap_or_default(),
        group("div", "shelves", games.collect::<Vec<_>>()),
    ]
}

fn thumbnail(puzzle: &Puzzle) -> Html {
    let game = &puzzle.game;
    picture(
        Scene::of_position(game.rules(), game.position(), settings::look(game.id())),
        "",
    )
}

fn daily(puzzle: &Puzzle, progress: &Progress) -> Html {
    let about = [names::game(puzzle.game.id()).0, grade(puzzle.grade)].join(" · ");
    let action = match progress.has(&puzzle.id) {
        true => group("span", "done", [icon("check"), text(t(Word::Solved))]),
        false => group("span", "go", [text(t(Word::SolveIt)), icon("next")]),
    };
    let words = [
        element("h2", "", t(Word::PuzzleOfTheDay)),
        element("strong", "", &goal(puzzle)),
        element("small", "", &about),
        action,
    ];
    tag(
        "a",
        &[("class", "daily"), ("href", &address_of(TODAY))],
        vec![thumbnail(puzzle), group("div", "", words)],
    )
}

/// One game's puzzles. They are folded away, so that the page is a short list of games at first.
fn game(puzzles: &[Puzzle], progress: &Progress) -> Html {
    let solved = puzzles
        .iter()
        .filter(|puzzle| progress.has(&puzzle.id))
        .count()
        .to_string();
    let total = puzzles.len().to_string();
    let next = puzzles
        .iter()
        .find(|puzzle| !progress.has(&puzzle.id))
        .unwrap_or(&puzzles[0]);
    let words = [
        element("h2", "", names::game(next.game.id()).0),
        element("small", "", &fill(Word::SolvedOf, &[&solved, &total])),
        tag(
            "progress",
            &[("value", &solved), ("max", &total), ("aria-hidden", "true")],
            vec![],
        ),
    ];
    let mut parts = vec![group(
        "summary",
        "",
        [thumbnail(next), group("div", "", words), icon("next")],
    )];
    let mut numbers = 1..;
    for set in puzzles.chunk_by(|a, b| a.grade == b.grade) {
        let links = set
            .iter()
            .zip(&mut numbers)
            .map(|(puzzle, number)| link(puzzle, number, progress.has(&puzzle.id)));
        parts.extend([
            element("h3", "", grade(set[0].grade)),
            group("ol", "", links.collect::<Vec<_>>()),
        ]);
    }
    group("details", "shelf", parts)
}

fn link(puzzle: &Puzzle, number: usize, solved: bool) -> Html {
    let mut label = format!("{number}: {}", goal(puzzle));
    if solved {
        label.extend([". ", t(Word::Solved)]);
    }
    let attributes = [
        ("class", if solved { "solved" } else { "" }),
        ("href", &address_of(&puzzle.id)),
        ("aria-label", &label),
        ("title", &label),
    ];
    let parts = [text(&number.to_string())]
        .into_iter()
        .chain(solved.then(|| icon("check")));
    group("li", "", [tag("a", &attributes, parts.collect())])
}
