//! Peg solitaire: its boards, starts and finishes, its solver, and positions set up by hand.

use crate::support::*;

fn list(label: &str) -> Locator {
    find("label").containing(label).find("select")
}

#[wasm_bindgen_test]
async fn brainvita_judges_the_result_and_keeps_the_best_unaided_one() {
    open("#/brainvita").await;
    play(DEAD_END).await;
    result_is("26").await;
    status().says("26 marbles left").await;
    press("Rematch").await;
    reload().await;
    occupied().has_count(32).await;
    page().says("Best unaided: 26 left").await;
}

#[wasm_bindgen_test]
async fn the_french_board_is_played_until_no_marble_can_jump() {
    open("#/french-solitaire").await;
    let marbles = occupied().count();
    let mut jumps = 0;
    while status().attributes("data-result").is_empty() {
        if find(".target").count() == 0 {
            find(".point.live[data-piece]").click().await;
        }
        find(".point.live:not([data-piece])").click().await;
        jumps += 1;
        occupied().has_count(marbles - jumps).await;
    }
    assert_eq!(marbles, 36);
    result_is(&(marbles - jumps).to_string()).await;
}

#[wasm_bindgen_test]
async fn hint_plays_one_jump_and_solve_the_rest() {
    open("#/brainvita").await;
    press("Hint").await;
    occupied().has_count(31).await;
    press("Solve").await;
    occupied()
        .expect("under 30", Locator::count, |&left| left < 30)
        .await;
    press("Stop").await;
    let left = occupied().count();
    press("Undo").await;
    occupied().has_count(left + 1).await;
    press("Solve").await;
    // Each jump has its pause, so the whole is too long for one wait.
    for most in [20, 10] {
        occupied()
            .expect(most, Locator::count, |&left| left <= most)
            .await;
    }
    result_is("1").await;
    pieces_are("d4:marble").await;
    page().says("No unaided result yet").await;
}

#[wasm_bindgen_test]
async fn a_hint_gives_its_reason_and_says_when_one_marble_can_no_longer_be_left() {
    open("#/brainvita?moves=d2-d4").await;
    press("Hint").await;
    note().says("can leave one marble, in the centre").await;
    go("#/brainvita?moves=d2-d4.d5-d3.b4-d4.d3-d5").await;
    occupied().has_count(28).await;
    press("Solve").await;
    note().says("can no longer finish with one marble").await;
}

#[wasm_bindgen_test]
async fn the_best_still_possible_is_shown_with_a_way_back_to_one_marble() {
    open("#/brainvita").await;
    option("Show best still possible").click().await;
    note().has_texts(&["Best still possible: 1"]).await;
    play("d2-d4 d5-d3 b4-d4 d3-d5").await;
    note().says("Best still possible: 2").await;
    press("Go back").await;
    note().has_texts(&["Best still possible: 1"]).await;
    occupied().has_count(29).await;
}

#[wasm_bindgen_test]
async fn new_game_chooses_the_board_the_start_and_the_finish_and_says_what_is_possible() {
    open("#/brainvita").await;
    press("New game").await;
    dialog()
        .says("Best possible: 1 marble, in the centre.")
        .await;
    choose("Board", "French").await;
    list("Empty hole").fill("d4").await;
    dialog().says("Best possible: 2 marbles.").await;
    choose("Board", "Triangle").await;
    list("Finish in").fill("b3").await;
    dialog().says("A finish in b3 is impossible").await;
    control("Start").is_disabled().await;
    list("Finish in").fill("a1").await;
    dialog().says("Best possible: 1 marble, in a1.").await;
    press("Start").await;

    board().has("data-board", "triangle-solitaire").await;
    play("a3-a1 c3-a3 a1-c3 a4-a2 d4-b2 b5-b3 d5-b5 a5-c5").await;
    reload().await;
    play("c5-c3 b2-d4 e5-c3").await;
    point("c3").has("aria-pressed", "true").await;
    play("a3 a1").await;
    status().says("1 marble left, in a1. Perfect!").await;
    find(".marbles")
        .says("Jumps: 13 · Moves: 10Best unaided: perfect")
        .await;
}

#[wasm_bindgen_test]
async fn a_position_is_set_up_shared_and_solved() {
    open("#/position/brainvita").await;
    press("Clear").await;
    status().says("no marble").await;
    control("Play").is_disabled().await;
    press("Large").await;
    status().says("Best possible: 1 marble").await;
    press("Cross").await;
    point("a4").click().await;
    occupied().has_count(7).await;
    press("Undo").await;
    status()
        .has_texts(&["Best possible: 1 marble, in d4."])
        .await;
    reload().await;
    occupied().has_count(6).await;

    press("Share").await;
    let link = dialog().find("input").value().await;
    assert!(
        link.contains("#/brainvita?first=marble&empty=c7.") && link.ends_with("&finish=d4"),
        "{link}"
    );
    press("Close").await;
    press("Solve").await;
    result_is("1").await;
    pieces_are("d4:marble").await;
    back().await;
    find("h1").says("Set up a position").await;
    occupied().has_count(6).await;
}

#[wasm_bindgen_test]
async fn a_start_reaches_hints_the_review_and_the_lesson() {
    open("#/french-solitaire?empty=d4").await;
    note().says("Best still possible: 2").await;
    press("Hint").await;
    note().says("leaves 2 at best").await;

    let review = "#/review/triangle-solitaire?finish=a1&moves=";
    go(&format!("{review}a3-a1.c5-a3.a4-a2.a1-a3.c3-a1")).await;
    find(".verdict").says("After jump ").await;
    let astray = "c3-a1.a3-c3.d4-b2.a1-c3.a5-a3.a2-a4.c5-a3.e5-c5.b5-d5.a4-a2.d5-b3.a2-c4.c3-c5";
    go(&format!("{review}{astray}&at=12")).await;
    status().says("but not in a1").await;

    go("#/learn/triangle-solitaire?empty=a3&finish=a3").await;
    find("h1, h2").says("Leave one marble, in a3.").await;
    assert!(
        point("a3")
            .element()
            .await
            .get_attribute("data-piece")
            .is_none()
    );
}

#[wasm_bindgen_test]
async fn a_bad_start_is_named() {
    for (address, cause) in [
        ("#/brainvita?empty=b2", "“b2” is unknown"),
        (
            "#/brainvita?finish=c1",
            "rules out every hole but d7, a4, d4, g4, d1",
        ),
        (
            "#/french-solitaire?empty=d4&finish=d4",
            "always leaves two marbles or more",
        ),
        (
            "#/triangle-solitaire?finish=b3",
            "no order of jumps ends there",
        ),
    ] {
        open(address).await;
        alert().says(cause).await;
    }
}

#[wasm_bindgen_test]
async fn a_finish_that_only_a_search_rules_out_is_named_on_every_page() {
    for kind in ["review", "print", "learn"] {
        open(&format!("#/{kind}/triangle-solitaire?empty=b3&finish=b3")).await;
        alert().says("no order of jumps").await;
    }
    find(".task").does_not_say("b3").await;
}

#[wasm_bindgen_test]
async fn a_start_with_no_jump_is_no_game() {
    open("#/triangle-solitaire?empty=a2.b2.a3.b3.c3.a4.b4.c4.d4.a5.b5.c5.d5").await;
    status().says("No marble can jump").await;
    control("Rematch").has_count(0).await;
}

#[wasm_bindgen_test]
async fn a_game_on_another_board_can_be_taken_up_again() {
    open("#/brainvita").await;
    play("d2-d4").await;
    go("#/french-solitaire").await;
    press("New game").await;
    choose("Board", "Brainvita").await;
    assert_eq!(list("Finish in").value().await, "d4");
    press("My game").await;
    dialog().has_count(0).await;
    occupied().has_count(31).await;
}

#[wasm_bindgen_test]
async fn par_is_bergholts_solution_in_18_moves_and_leads_back_to_the_game() {
    open("#/brainvita").await;
    play("d2-d4").await;
    press("New game").await;
    find("a").containing("Par is 18 moves").click().await;
    find("h1, h2").says("Bergholt’s 18 moves").await;
    let numbered = |marks: &Locator| {
        marks
            .texts()
            .iter()
            .filter(|mark| mark.contains(char::is_numeric))
            .count()
    };
    find(".steps-list small")
        .expect(18, numbered, |&count| count == 18)
        .await;
    key("End").await;
    page().says("Jumps: 31 · Moves: 18").await;
    pieces_are("d4:marble").await;
    press("Back to the game").await;
    occupied().has_count(31).await;
}
