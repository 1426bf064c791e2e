//! What the page says is true of the game and the position that it is said of.

use crate::support::*;

#[wasm_bindgen_test]
async fn rota_is_never_said_to_draw() {
    open("#/rota?first=bronze").await;
    switch_in_menu("Show move values").await;
    note().says("= stays level").await;
    assert!(
        point("c")
            .attribute("aria-label")
            .await
            .ends_with("keeps the game level")
    );
    press("Hint").await;
    note().says("keeps the game level").await;

    go("#/review/rota?first=bronze&moves=c.n.ne.e.w.sw.c-s.e-se").await;
    find(".verdict").does_not_say("Going through").await;
    option("Show move values").click().await;
    press("Start of the game").await;
    for _ in 0..8 {
        page().does_not_say("draw").await;
        key("ArrowRight").await;
    }
}

#[wasm_bindgen_test]
async fn the_review_counts_the_captures_and_lists_its_moves_in_words() {
    open("#/review/aadu-puli?moves=c3.c4-c2&at=2").await;
    status()
        .says("The tigers have taken 1 of the 5 goats they need.")
        .await;
    status().does_not_say("either side").await;
    go("#/review/achi?first=red&moves=c.ne").await;
    find(".steps-list li:last-child").says("north-east").await;
}

#[wasm_bindgen_test]
async fn a_lesson_that_leaves_several_marbles_is_not_called_a_win() {
    open("#/learn/triangle-solitaire?empty=a3.b2.b3.c3.a4.b4.c4.d4.b5.c5.d5").await;
    find(".arrow.good").has_count(1).await;
    play("a1-a3").await;
    status().says("3 marbles are left").await;
    status().does_not_say("won").await;
}

#[wasm_bindgen_test]
async fn a_stuck_board_never_says_yet() {
    open("#/triangle-solitaire?empty=a2.a3.b2.b3.c3.a4.b4.c4.d4.b5.c5.d5").await;
    status().says("No marble can jump in this position.").await;
    page().does_not_say("yet").await;
}

#[wasm_bindgen_test]
async fn a_perfect_result_is_kept_as_perfect_where_no_hole_is_the_goal() {
    open("#/triangle-solitaire?empty=a3.b2.b3.c3.a4.b4.c4.d4.a5.b5.c5.d5.e5").await;
    play("a1-a3").await;
    status().says("Perfect!").await;
    page().says("Best unaided: perfect").await;
}

#[wasm_bindgen_test]
async fn an_exhibits_set_up_refuses_what_it_cannot_use_and_changes_nothing() {
    open("#/exhibit").await;
    let (idle, link) = (find("input[type=number]"), control("Open the exhibit"));
    for typed in ["30.5", "99999", "1", ""] {
        idle.fill(typed).await;
        alert()
            .says("whole number of seconds, from 2 to 3600")
            .await;
        link.has_count(0).await;
    }
    idle.fill("30").await;
    assert!(link.attribute("href").await.contains("idle=30&"));
    find("input[dir=auto]").fill(&"a".repeat(301)).await;
    alert().says("301 characters").await;
    find("input[dir=auto]").fill("Room 3").await;
    option("Terni Lapilli").click().await;
    alert().has_texts(&["Choose at least one game."]).await;
    link.has_count(0).await;
}
