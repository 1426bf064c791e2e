//! Review: stepping through a game, and what it says about it.

use crate::support::*;

/// O's first move loses, and X wins on the fifth.
const LOST: &str = "#/review/tic-tac-toe?first=x&moves=c.n.ne.e.sw";

fn verdict() -> Locator {
    find(".verdict")
}

async fn step_is(step: &str) {
    find(".counter").has_texts(&[step]).await;
}

async fn review_the_lost_game() {
    open(LOST).await;
    verdict().says("at move 2").await;
}

fn long_game(rounds: usize) -> String {
    let shuffling = ".s-se.ne-e.se-s.e-ne".repeat(rounds);
    format!("#/review/rota?first=bronze&moves=s.ne.w.n.nw.sw{shuffling}")
}

#[wasm_bindgen_test]
async fn a_finished_game_leads_to_its_review_which_opens_on_the_move_that_lost_it() {
    open("#/tic-tac-toe?first=x&o=Bo").await;
    play("c n ne e sw").await;
    press("Review").await;
    verdict().says("Bo threw the game away at move 2.").await;
    pieces_are("c:x").await;
    note().says("Bo played north, which loses in 3.").await;
    note()
        .says("Better was north-east, which keeps the draw.")
        .await;
    find(".arrow.good").has_count(1).await;
    find(".arrow.bad").has_count(1).await;
    find("button[aria-current=step]")
        .says("deciding mistake")
        .await;
}

#[wasm_bindgen_test]
async fn a_missed_block_is_explained_as_one() {
    open("#/review/terni-lapilli?first=red&moves=c.n.ne.e.sw").await;
    note()
        .says("Red can answer south-west. Better was south-west, which stops Red’s line.")
        .await;
}

#[wasm_bindgen_test]
async fn buttons_keys_the_chart_and_the_list_all_step_through_the_game() {
    review_the_lost_game().await;
    press("Next move").await;
    status().says("X can force a win in 3.").await;
    key("ArrowRight").await;
    pieces_are("c:x n:o ne:x").await;
    key("End").await;
    result_is("x").await;
    control("Try again from here").is_disabled().await;
    key("ArrowRight").await;
    step_is("5 / 5").await;
    control("Next move").has_focus().await;
    press("Start of the game").await;
    status().says("neither side can force a win").await;

    let chart = find("input[type=range]").named("Who was winning at each move");
    chart.fill("3").await;
    step_is("3 / 5").await;
    let spoken = chart.attribute("aria-valuetext").await;
    assert!(
        spoken.starts_with("3 / 5. X can force a win in 2"),
        "{spoken}"
    );
    find(".steps-list li:last-child button").click().await;
    step_is("5 / 5").await;
    verdict().click().await;
    step_is("1 / 5").await;
}

#[wasm_bindgen_test]
async fn a_reload_keeps_the_place() {
    review_the_lost_game().await;
    press("Next move").await;
    press("Next move").await;
    reload().await;
    verdict().says("at move 2").await;
    step_is("3 / 5").await;
}

#[wasm_bindgen_test]
async fn trying_again_plays_on_against_the_computer_and_back_returns_to_the_same_move() {
    review_the_lost_game().await;
    press("Next move").await;
    press("Try again from here").await;
    control("Undo").is_there().await;
    play("ne").await;
    occupied().has_count(4).await;
    back().await;
    step_is("2 / 5").await;
}

#[wasm_bindgen_test]
async fn a_game_against_the_computer_is_kept_reviewed_and_tried_again_as_one() {
    open("#/tic-tac-toe?moves=c.n.ne&computer=x&level=expert").await;
    play("e").await;
    press("Review").await;
    find("main").says("Computer can answer").await;
    press("Try again from here").await;
    address_has("computer=x&level=expert").await;
    saved_games().await.says("Computer (X) wins").await;
}

#[wasm_bindgen_test]
async fn move_values_are_marked_by_sign_and_any_move_can_be_asked_about() {
    review_the_lost_game().await;
    option("Show move values").click().await;
    find(".badge")
        .has_texts(&["=", "=", "=", "=", "−3", "−3", "−3", "−3"])
        .await;
    assert!(
        point("w")
            .attribute("aria-label")
            .await
            .contains("loses in 3")
    );
    point("w").click().await;
    note().has_texts(&["Your idea, west: loses in 3."]).await;
    pieces_are("c:x").await;
    point("n").click().await;
    step_is("2 / 5").await;
}

#[wasm_bindgen_test]
async fn it_keeps_its_move_values_to_itself_and_leads_back_to_its_game_after_a_reload() {
    open("#/nine-holes").await;
    play(QUICK_WIN).await;
    press("Review").await;
    option("Show move values").click().await;
    reload().await;
    press("Back to the game").await;
    press("Undo").await;
    assert_eq!(address(), "#/nine-holes");
    press("Menu").await;
    let switch = find("label").containing("Show move values");
    switch.find("input:not(:checked)").is_there().await;
}

#[wasm_bindgen_test]
async fn in_brainvita_it_finds_the_jump_after_which_one_marble_could_no_longer_be_left() {
    open("#/review/brainvita?moves=d6-d4.d3-d5.d1-d3.b4-d4.e4-c4.g4-e4").await;
    verdict()
        .says("After jump 6, you could no longer finish with one marble.")
        .await;
    note().says("Better was e6 to e4").await;
    press("Try again from here").await;
    control("Solve").is_there().await;
    occupied().has_count(27).await;
}

#[wasm_bindgen_test]
async fn it_points_out_a_goat_given_away_in_a_game_that_is_still_drawn() {
    open("#/review/aadu-puli?moves=c3.c4-c2").await;
    verdict().says("at move 1").await;
    note().says("lets a tiger capture").await;
}

#[wasm_bindgen_test]
async fn a_flawless_game_an_empty_one_and_a_very_long_one_are_all_reviewed() {
    open("#/review/tic-tac-toe?first=x&moves=c.nw.ne.sw.w.e.n.s.se").await;
    verdict().says("no mistake").await;
    step_is("9 / 9").await;
    go("#/review/rota").await;
    verdict().says("No moves").await;
    go(&long_game(250)).await;
    verdict().says("threw the game away").await;
    find(".counter").says("/ 1006").await;
}

#[wasm_bindgen_test]
async fn a_game_of_10_000_moves_is_drawn_a_page_at_a_time() {
    open(&format!("{}&at=4950", long_game(2498))).await;
    verdict().says("threw the game away").await;
    assert!(find("#more *").count() < 2000);
    press("Show later moves").await;
    step_is("5001 / 9998").await;
    find(".steps-list li:first-child").says("5001").await;
}

#[wasm_bindgen_test]
async fn a_bad_link_names_its_fault() {
    open("#/review/chess").await;
    alert().says("chess").await;
    go("#/review/achi?first=red&moves=c.c").await;
    alert().says("Move 2").await;
}
