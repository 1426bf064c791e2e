//! Cassino on one device.

use crate::support::*;

/// Seat 1 holds the first four and seat 2 the next four. The rest lie on the table.
const TOP: &str = "3d 8s 5h 2c 7c 9d td 2h 5c ac 2d 4s";

fn deal(top: &str, more: &str) -> String {
    format!("#/cassino?deck={}&{more}", pack(top).concat())
}

/// Two people play a whole hand, in which only the last play takes: seat 2 wins every point.
async fn play_the_hand() {
    let plays = trails(&pack(TOP));
    for card in &plays[..47] {
        cover().click().await;
        play_cards(card, "Trail").await;
    }
    cover().click().await;
    play_cards("ks kc", "Take").await;
    result_is("2").await;
}

#[wasm_bindgen_test]
async fn two_people_build_are_refused_with_a_reason_and_never_see_each_others_cards() {
    open(&deal(TOP, "seat1=Livia")).await;
    status().says("Pass the device to Livia.").await;
    cards_are("hand", "").await;
    cover().click().await;
    cards_are("hand", "2c 3d 5h 8s").await;
    let markup = find("#more").element().await.inner_html();
    for hidden in [
        "7 of clubs",
        "9 of diamonds",
        "10 of diamonds",
        "2 of hearts",
    ] {
        assert!(!markup.contains(hidden), "{hidden}");
    }

    card("3d").click().await;
    card("4s").click().await;
    note()
        .has_texts(&["You need another 7 in your hand to build 7."])
        .await;
    for verb in ["Take", "Build", "Trail"] {
        control(verb).is_disabled().await;
    }
    card("4s").click().await;
    card("5c").click().await;
    press("Build").await;
    control("Livia’s build of 8: 3 of diamonds, 5 of clubs")
        .is_there()
        .await;
    turn_is("2").await;
    cards_are("hand", "").await;
    cards_are("build", "3d 5c").await;

    cover().click().await;
    play_cards("7c ac 2d 4s", "Take").await;
    reload().await;
    cover().click().await;
    assert_eq!(address(), "#/cassino");
    play_cards("8s 3d", "Take").await;
    status()
        .says("Livia took 3 of diamonds, 5 of clubs with the 8 of spades. Sweep!")
        .await;
}

#[wasm_bindgen_test]
async fn a_choice_between_two_values_is_asked() {
    open(&deal("2c 4d 8s 9s 7c 9d td 2h 2d 4s 6h ks", "computer=2")).await;
    for name in ["2c", "2d", "4s"] {
        card(name).click().await;
    }
    press("Build").await;
    let values = find("[role=group]").named("Which value?");
    values
        .find("button")
        .has_texts(&["Build 4", "Build 8"])
        .await;
    press("Build 4").await;
    find(".card-plays").says("built 4").await;
}

#[wasm_bindgen_test]
async fn a_whole_hand_is_played_counted_reviewed_and_scored() {
    open(&deal(TOP, "rules=one-hand")).await;
    play_the_hand().await;
    find("tr").containing("Most cards").says("3 (52)").await;
    note().says("Series: Player 1 (0), Player 2 (2).").await;

    press("Review").await;
    cards_are("hand", "2c 2h 3d 5h 7c 8s 9d td").await;
    key("ArrowRight").await;
    address_has("&at=1").await;
    reload().await;
    status().says("Player 2 trailed the 7 of clubs.").await;
    control("Start of the hand").is_there().await;
    control("End of the hand").is_there().await;
    find("button.verdict").click().await;
    note().says("Points lost: ").await;
    note().says(" Better: ").await;
    press("Back to the game").await;
    press("Rematch").await;
    note().says("Series: Player 2 (2), Player 1 (0).").await;
}

#[wasm_bindgen_test]
async fn a_finished_game_is_exported_deleted_and_pasted_back() {
    open(&deal(TOP, "rules=one-hand")).await;
    play_the_hand().await;
    saved_games()
        .await
        .says("Player 2 wins with 11 points!")
        .await;
    press("Export all").await;
    let file = downloaded().await;
    press("Delete").await;
    press("Delete").await;
    page().says("No games yet").await;
    press("Paste").await;
    find("textarea").fill(&file).await;
    press("Open").await;
    dialog().says("Games added: 1.").await;
}

#[wasm_bindgen_test]
async fn exporting_a_game_in_progress_marks_it_as_helped() {
    open(&deal(TOP, "computer=2")).await;
    play_cards("3d", "Trail").await;
    let games = saved_games().await;
    press("Export all").await;
    dialog().is_there().await;
    press("Export all").await;
    assert!(downloaded().await.contains("Helped: yes"));
    games.says("Played with help.").await;
}

#[wasm_bindgen_test]
async fn a_bad_link_or_record_names_its_cause() {
    for (query, cause) in [
        ("players=5", "2, 3 or 4 players, not “5”"),
        ("deck=3d8s", "short by 50"),
        ("deck=3d3d", "3 of diamonds is listed twice"),
    ] {
        open(&format!("#/cassino?{query}")).await;
        alert().says(cause).await;
    }
    saved_games().await;
    press("Paste").await;
    let record = format!(
        "Game: cassino\nPlayers: 2\nDeck: {}\nMoves: 3d-b7-4s",
        pack(TOP).concat()
    );
    find("textarea").fill(&record).await;
    press("Open").await;
    alert()
        .says("Line 4. Move 1, “3d-b7-4s”: You need another 7")
        .await;
}

#[wasm_bindgen_test]
async fn the_lesson_is_played_through() {
    open("#/learn/cassino").await;
    for (cards, verb) in [
        ("7h 7c", "Take"),
        ("kc", "Trail"),
        ("4c 6d", "Build"),
        ("td 4c 9s ah", "Take"),
    ] {
        turn_is("1").await;
        play_cards(cards, verb).await;
    }
    find("[data-lesson]").says("A sweep!").await;
}

#[wasm_bindgen_test]
async fn correcting_a_name_keeps_the_score() {
    open(&deal(TOP, "rules=one-hand&seat1=Ann&seat2=Bbo")).await;
    play_the_hand().await;
    note().says("Series: Ann (0), Bbo (2).").await;
    rename("2", "Bob").await;
    reload().await;
    note().says("Series: Ann (0), Bob (2).").await;
}

#[wasm_bindgen_test]
async fn a_person_named_computer_stays_a_person() {
    open(&deal(TOP, "")).await;
    rename("2", "Computer").await;
    cover().click().await;
    play_cards("3d", "Trail").await;
    reload().await;
    status().says("Pass the device to Computer").await;
}

#[wasm_bindgen_test]
async fn a_result_counts_against_the_weakest_level_that_moved() {
    open(&deal(TOP, "rules=one-hand&computer=2&level=novice")).await;
    for play in 1..=24 {
        turn_is("1").await;
        if play == 24 {
            seat("2", "Expert").await;
        }
        trail_any().await;
    }
    // Whoever only trails takes nothing.
    result_is("2").await;
    press("Rematch").await;
    let scores = find("[data-score]:not([data-score='0'])");
    scores.has_count(0).await;
    let computers = find("[data-side]").containing("Expert");
    seat(&computers.attribute("data-side").await, "Novice").await;
    scores.has("data-score", "2").await;
}

#[wasm_bindgen_test]
async fn giving_ones_seat_to_the_computer_leaves_the_next_hand_covered() {
    open(&deal(TOP, "")).await;
    cover().click().await;
    seat("1", "Novice").await;
    turn_is("2").await;
    cover().is_there().await;
    cards_are("hand", "").await;
}

#[wasm_bindgen_test]
async fn seeing_another_hand_by_undo_or_by_changing_seats_counts_as_help() {
    for by_undo in [true, false] {
        open("#/cassino?players=2").await;
        rename("1", "Ann").await;
        for _ in 0..2 {
            cover().click().await;
            trail_any().await;
        }
        assert!(!is_stored("helped"));
        if by_undo {
            press("Undo").await;
        } else {
            rename("2", "Bob").await;
            assert!(!is_stored("helped"));
            seat("2", "Ann").await;
        }
        cover().click().await;
        saved_games().await.says("Played with help.").await;
    }
}

#[wasm_bindgen_test]
async fn a_position_from_a_link_scores_nothing() {
    let moves = trails(&pack(TOP))[..47].join(".");
    open(&deal(TOP, &format!("rules=one-hand&moves={moves}"))).await;
    cover().click().await;
    play_cards("ks kc", "Take").await;
    result_is("2").await;
    note().says("Not scored").await;
    player("2").has("data-score", "0").await;
}
