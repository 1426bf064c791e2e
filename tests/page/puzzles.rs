//! Puzzles: the list, solving one, and progress.

use lapilli_engine::puzzles::{self, Goal, Grade, Puzzle};
use lapilli_rules::GameId;

use crate::support::*;

fn first(id: GameId, goal: Goal, grade: Grade) -> Puzzle {
    let is_it = |each: &Puzzle| (each.game.id(), each.goal, each.grade) == (id, goal, grade);
    puzzles::all().into_iter().find(is_it).unwrap()
}

/// Its solution is one placement.
fn short_puzzle() -> Puzzle {
    first(GameId::TicTacToe, Goal::Hold, Grade::Easy)
}

fn address_of(puzzle: &Puzzle) -> String {
    format!("#/puzzles/{}", puzzle.id)
}

async fn solve(Puzzle { game, solution, .. }: &Puzzle) {
    for (index, &mv) in solution.iter().enumerate() {
        if index % game.id().sides().len() == 0 {
            play(&game.board().move_name(mv)).await;
        } else {
            status().says("Find the next move").await;
        }
    }
    status().says("Solved!").await;
}

async fn is_listed_as_solved(puzzle: &Puzzle) -> bool {
    go("#/puzzles").await;
    reload().await;
    find("summary")
        .containing(if puzzle.game.id() == GameId::TicTacToe {
            "Tic-tac-toe"
        } else {
            "1 of "
        })
        .click()
        .await;
    let link = find(&format!("details a[href$='{}']", puzzle.id));
    link.attribute("aria-label").await.contains("Solved")
}

#[wasm_bindgen_test]
async fn a_puzzle_of_each_kind_is_solved_on_the_board_and_stays_solved_after_a_reload() {
    for puzzle in [
        first(GameId::TerniLapilli, Goal::Win, Grade::Medium),
        short_puzzle(),
        first(GameId::AaduPuli, Goal::Win, Grade::Easy),
        first(GameId::Brainvita, Goal::Centre, Grade::Easy),
    ] {
        open(&address_of(&puzzle)).await;
        solve(&puzzle).await;
        assert!(is_listed_as_solved(&puzzle).await, "{}", puzzle.id);
    }
}

#[wasm_bindgen_test]
async fn a_wrong_move_is_refused_with_the_reason_and_the_puzzle_goes_on() {
    let puzzle = short_puzzle();
    let right = puzzle.game.board().move_name(puzzle.solution[0]);
    open(&address_of(&puzzle)).await;
    board().is_there().await;
    let before = pieces();
    find(&format!(
        "[data-point]:not([data-piece], [data-point={right}])"
    ))
    .click()
    .await;
    note().says("that loses").await;
    find(".arrow.bad").has_count(1).await;
    assert_eq!(pieces(), before);
    point(&right).press_key("Enter").await;
    status().says("Solved!").await;
    press("Next puzzle").await;
    status().does_not_say("Solved!").await;
}

#[wasm_bindgen_test]
async fn a_puzzle_solved_with_a_hint_counts_once_it_is_solved_without() {
    let puzzle = short_puzzle();
    open(&address_of(&puzzle)).await;
    press("Hint").await;
    find(".arrow.good").has_count(1).await;
    solve(&puzzle).await;
    assert!(!is_stored(&puzzle.id));
    press("Start again").await;
    solve(&puzzle).await;
    assert!(is_listed_as_solved(&puzzle).await);
}

#[wasm_bindgen_test]
async fn progress_from_a_newer_version_is_kept_aside_and_the_page_says_so() {
    open_with("#/puzzles", &[("puzzles", "99 something new")]).await;
    page().says("It is kept aside.").await;
    go(&address_of(&short_puzzle())).await;
    solve(&short_puzzle()).await;
    assert!(is_stored("99 something new"));
}

#[wasm_bindgen_test]
async fn an_unknown_puzzle_is_named_above_the_list() {
    open("#/puzzles/<b>nine").await;
    alert().says("<b>nine").await;
    find("a").says("Puzzle of the day").await;
}

#[wasm_bindgen_test]
async fn a_link_to_a_puzzle_that_has_left_the_list_still_opens_it() {
    open("#/puzzles/53a5bc").await;
    board().has("data-board", "brainvita").await;
}

#[wasm_bindgen_test]
async fn a_puzzle_leads_to_its_games_lesson_and_back_and_the_list_stays_unfolded() {
    open("#/puzzles").await;
    find("summary").containing("Achi").click().await;
    find("details[open] a").click().await;
    board().is_there().await;
    let puzzle = address();
    press("Learn to play").await;
    find("[data-lesson=achi]").is_there().await;
    press("Back to the game").await;
    address_has(&puzzle).await;
    press("All puzzles").await;
    find("details[open] summary").says("Achi").await;
}
