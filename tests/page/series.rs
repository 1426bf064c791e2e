//! Games and scores across pages, reloads and links.

use crate::support::*;

/// A fixture has a key and its text on each line.
async fn open_with_fixture(address: &str, fixture: &str) {
    let entries = fixture.lines().map(|line| line.split_once(' ').unwrap());
    let entries: Vec<_> = entries
        .map(|(key, text)| (key, text.replace("\\n", "\n")))
        .collect();
    let stored: Vec<_> = entries
        .iter()
        .map(|(key, text)| (*key, text.as_str()))
        .collect();
    open_with(address, &stored).await;
}

#[wasm_bindgen_test]
async fn what_the_first_release_stored_opens_whole() {
    open_with_fixture("#/tic-tac-toe", include_str!("../fixtures/storage-1.txt")).await;
    for _ in 0..2 {
        name_is("x", "José").await;
        score_is("x", 2).await;
        score_is("o", 2).await;
        reload().await;
    }
    go("#/brainvita").await;
    page().says("Best unaided: 26 left").await;
    saved_games().await.has_count(5).await;
}

#[wasm_bindgen_test]
async fn what_the_second_release_stored_opens_whole() {
    open_with_fixture("#/tic-tac-toe", include_str!("../fixtures/storage-2.txt")).await;
    for _ in 0..2 {
        name_is("x", "Livia").await;
        score_is("x", 5).await;
        score_is("o", 1).await;
        reload().await;
    }
    go("#/brainvita").await;
    page().says("Best unaided: 3 left").await;
    saved_games().await.has_count(3).await;
}

#[wasm_bindgen_test]
async fn a_name_serves_every_game_and_a_reload_does_not_draw_the_lot_again() {
    open("#/rota").await;
    rename("bronze", "Livia").await;
    go("#/achi").await;
    name_is("red", "Livia").await;
    let starter = turn().await;
    for _ in 0..10 {
        reload().await;
        assert_eq!(turn().await, starter);
    }
}

#[wasm_bindgen_test]
async fn a_reviewed_game_of_brainvita_counts_as_helped() {
    open("#/brainvita").await;
    play(DEAD_END).await;
    assert!(!is_stored("helped"));
    press("Review").await;
    press("Back to the game").await;
    press("Undo").await;
    press("Undo").await;
    play("d7-d5").await;
    assert!(is_stored("helped"));
}

#[wasm_bindgen_test]
async fn a_fresh_game_of_brainvita_after_a_retry_is_unaided() {
    open("#/review/brainvita?first=marble&moves=d2-d4.f3-d3&at=1").await;
    press("Try again from here").await;
    new_game().await;
    play(DEAD_END).await;
    reload().await;
    page().says("Best unaided: 26 left").await;
}

#[wasm_bindgen_test]
async fn two_retries_are_two_games_and_each_reopens_against_the_computer() {
    open("#").await;
    for (at, mv) in [(1, "ne"), (3, "sw")] {
        let game = "first=red&moves=c.n.e.s.w&green=Bo&computer=red&level=novice";
        go(&format!("#/review/achi?{game}&at={at}")).await;
        press("Try again from here").await;
        name_is("green", "Bo").await;
        play(mv).await;
        occupied().has_count(at + 2).await;
    }
    saved_games().await.has_count(2).await;
    find("li.kept:last-child a").named("Open").click().await;
    player("red").says("Novice").await;
    find(".point.live").click().await;
    occupied().has_count(5).await;
}

#[wasm_bindgen_test]
async fn trying_another_move_in_a_saved_game_leaves_that_game_in_the_list() {
    open("#/tic-tac-toe").await;
    play(QUICK_WIN).await;
    go("#/tic-tac-toe?first=x&moves=c.n.e.s.w").await;
    press("Undo").await;
    play("sw w").await;
    saved_games().await.has_count(2).await;
    press("Export all").await;
    let file = downloaded().await;
    assert!(
        file.contains("Moves: c n e s w\n") && file.contains("Moves: c n e s sw w\n"),
        "{file}"
    );
}

#[wasm_bindgen_test]
async fn a_series_begun_from_a_link_is_still_there_after_another_game() {
    open("#/achi?first=red").await;
    play(QUICK_WIN).await;
    press("Rematch").await;
    play("c n").await;
    go("#/rota").await;
    go("#/achi").await;
    score_is("red", 2).await;
    occupied().has_count(2).await;
}

#[wasm_bindgen_test]
async fn a_save_that_cannot_be_read_is_reported_and_kept_aside() {
    type Spoil = fn(&str) -> String;
    let spoilers: [(Spoil, &str); 3] = [
        (|_| "\0{oops".into(), "damaged"),
        (|save| save.replace("moves=c.n", "moves=c.c"), "occupied"),
        (|save| save.replace("save=", "save=99"), "newer version"),
    ];
    for (spoil, message) in spoilers {
        open("#").await;
        play("c n").await;
        let (key, save) = stored()
            .into_iter()
            .find(|(_, text)| text.contains("moves=c.n"))
            .unwrap();
        store(&key, &spoil(&save));
        reload().await;
        alert().says(message).await;
        play("s").await;
        assert!(is_stored(&spoil(&save)));
    }
}
