//! People: who sits where, and whose points a result is.

use lapilli_rules::{GameId, Link};

use crate::support::*;

/// Ann, as red, leads Bob 2-0 at Achi.
async fn ann_beats_bob() {
    open("#/achi?first=red").await;
    rename("red", "Ann").await;
    rename("green", "Bob").await;
    play(QUICK_WIN).await;
    score_is("red", 2).await;
}

#[wasm_bindgen_test]
async fn correcting_a_name_keeps_the_score() {
    ann_beats_bob().await;
    rename("red", "Anne").await;
    status().says("Anne wins").await;
    score_is("red", 2).await;
    press("Rematch").await;
    play("c").await;
    rename("green", "Rob").await;
    reload().await;
    name_is("red", "Anne").await;
    name_is("green", "Rob").await;
    score_is("red", 2).await;
    assert_eq!(known_people("red").await, ["Anne", "Rob"]);
    saved_games().await.says("Anne wins").await;
}

#[wasm_bindgen_test]
async fn a_guest_who_gives_a_name_keeps_the_score() {
    open("#/achi?first=red").await;
    play(QUICK_WIN).await;
    press("Rematch").await;
    rename("red", "Mary Ann").await;
    name_is("red", "Mary Ann").await;
    score_is("red", 2).await;
}

#[wasm_bindgen_test]
async fn someone_new_starts_from_nothing_and_a_known_person_brings_their_score_back() {
    ann_beats_bob().await;
    press("Rematch").await;
    seat_someone_new("green", "Cy").await;
    score_is("red", 0).await;
    seat("green", "Bob").await;
    score_is("red", 2).await;
}

#[wasm_bindgen_test]
async fn choosing_the_person_opposite_changes_places_and_the_points_follow() {
    ann_beats_bob().await;
    press("Rematch").await;
    seat("green", "Ann").await;
    name_is("red", "Bob").await;
    score_is("green", 2).await;
    score_is("red", 0).await;
}

#[wasm_bindgen_test]
async fn two_people_at_a_table_are_always_told_apart() {
    open("#/achi?first=red").await;
    rename("red", "Sam").await;
    rename("green", " sam ").await;
    name_is("green", "sam (2)").await;
    play(QUICK_WIN).await;
    score_is("red", 2).await;
    score_is("green", 0).await;

    open("#/achi?first=red&red=Sam&green=Sam").await;
    name_is("green", "Sam (2)").await;
}

#[wasm_bindgen_test]
async fn a_blank_name_or_the_dialogs_x_changes_nothing() {
    open("#/achi?first=red").await;
    tap_card("red").await;
    dialog().find("input").fill("  ").await;
    press("Done").await;
    dialog().find("input").fill("Ann").await;
    press("Close").await;
    name_is("red", "Red").await;
    player("red").find("button").has_focus().await;
}

#[wasm_bindgen_test]
async fn forgetting_a_person_asks_first_and_then_offers_them_no_more() {
    ann_beats_bob().await;
    press("Rematch").await;
    tap_card("green").await;
    press("Forget").await;
    press("Cancel").await;
    press("Forget").await;
    dialog().says("Bob").await;
    press("Forget").await;
    reload().await;
    name_is("green", "Green").await;
    assert_eq!(known_people("red").await, ["Ann"]);
}

#[wasm_bindgen_test]
async fn a_person_named_computer_stays_a_person() {
    open("#/achi?first=red").await;
    rename("green", "Computer").await;
    play("c n").await;
    reload().await;
    play("e s").await;
    press("Share").await;
    let link = dialog().find("input").value().await;
    press("Save as a file").await;
    let record = downloaded().await;

    // Green's move can be made by hand only if no computer has the seat.
    open(&link[link.find('#').unwrap()..]).await;
    hold_computer();
    play("ne nw").await;
    open("#/saved").await;
    hold_computer();
    pick_files(&[record]).await;
    play("ne").await;
    saved_games().await;
    press("Export all").await;
    let export = downloaded().await;
    open("#/saved").await;
    hold_computer();
    pick_files(&[export]).await;
    press("Done").await;
    press("Open").await;
    play("nw").await;
}

#[wasm_bindgen_test]
async fn play_the_computer_never_unseats_the_person_who_has_a_name() {
    for (named, other) in [("red", "green"), ("green", "red")] {
        // The lot falls against them in some of these.
        for _ in 0..8 {
            open("#").await;
            rename(named, "Ann").await;
            press("Play the computer").await;
            player(other).says("Novice").await;
            name_is(named, "Ann").await;
        }
    }
}

#[wasm_bindgen_test]
async fn the_computer_takes_either_side_and_its_level_changes_in_mid_game() {
    open("#/terni-lapilli?first=red&moves=c.n").await;
    seat("red", "Normal").await;
    occupied().has_count(3).await;
    seat("red", "Novice").await;
    player("red").says("Novice").await;
    occupied().has_count(3).await;
}

#[wasm_bindgen_test]
async fn a_result_stands_when_the_sides_are_swapped_after_it() {
    open("#/achi?first=red&computer=red&level=expert").await;
    assert_eq!(play_until_a_winning_move_or_the_end("green").await, None);
    result_is("red").await;
    seat("red", "Guest").await;
    seat("green", "Expert").await;
    status().says("You lost to Expert.").await;
    note().says("Next game").await;
    press("Rematch").await;
    name_is("green", "Computer").await;
    score_is("green", 2).await;
    saved_games().await.says("Computer wins").await;
}

/// Plays a side of Achi perfectly against the computer, and gives the move that would win, unplayed.
async fn play_until_a_winning_move_or_the_end(side: &str) -> Option<String> {
    loop {
        let mine = format!("[role=status]:is([data-turn={side}], [data-result])");
        find(&mine).is_there().await;
        let mut game = Link::parse(&address()).game(GameId::Achi).unwrap();
        let mv = best_move(&game)?;
        let name = game.board().move_name(mv);
        game.play(mv).unwrap();
        if game.outcome().is_some() {
            return Some(name);
        }
        play(&name).await;
    }
}

#[wasm_bindgen_test]
async fn a_win_counts_against_the_weakest_level_that_moved() {
    // The starter can force a win at Achi.
    open("#/achi?first=red&computer=green&level=novice").await;
    let winning = play_until_a_winning_move_or_the_end("red").await.unwrap();
    seat("green", "Expert").await;
    play(&winning).await;
    result_is("red").await;
    note().says("Novice").await;
    press("Rematch").await;
    player("green").says("Expert").await;
    score_is("red", 0).await;
    seat("green", "Novice").await;
    score_is("red", 2).await;
}

#[wasm_bindgen_test]
async fn winning_the_same_retry_three_times_scores_nothing() {
    open("#").await;
    for _ in 0..3 {
        go("#/review/tic-tac-toe?first=x&moves=c.n.ne.e.sw&at=4").await;
        press("Try again from here").await;
        play("sw").await;
        result_is("x").await;
        score_is("x", 0).await;
    }
    press("Rematch").await;
    score_is("x", 0).await;
    score_is("o", 0).await;
}

#[wasm_bindgen_test]
async fn a_position_from_a_link_scores_nothing() {
    open(MOVING).await;
    play("se-s").await;
    result_is("red").await;
    score_is("red", 0).await;
}

#[wasm_bindgen_test]
fn the_browser_shortens_a_long_name_between_letters_as_the_server_does() {
    for letter in ["கொ", "ஸ்ரீ", "e\u{301}", "🇮🇹", "👨\u{200d}👩\u{200d}👧"]
    {
        let fitting = (lapilli_names::LONGEST_NAME - 3) / letter.chars().count();
        assert_eq!(
            lapilli_names::clean(&format!("xx{}", letter.repeat(40))),
            format!("xx{}…", letter.repeat(fitting))
        );
    }
}
