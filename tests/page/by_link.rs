//! A game with a friend far away, whose moves travel as links.

use crate::support::*;

async fn sent_link() -> String {
    press("Send your move").await;
    let link = dialog().find("input").value().await;
    press("Close").await;
    link[link.find('#').unwrap()..].into()
}

async fn begin_with_centre() -> String {
    open("#/by-link/achi").await;
    find(".name-row label:first-child input").fill("Ann").await;
    find(".name-row label:last-child input").fill("Bob").await;
    press("Start").await;
    play("c").await;
    sent_link().await
}

#[wasm_bindgen_test]
async fn the_friend_is_told_their_side_and_moves_no_other() {
    let link = begin_with_centre().await;
    open(&link).await;
    note().says("You play Green").await;
    note().says("centre").await;
    play("n").await;
    point("s").click().await;
    reload().await;
    status().says("send it to Ann").await;
    occupied().has_count(2).await;
    assert!(sent_link().await.contains("you=red"));
}

#[wasm_bindgen_test]
async fn the_answer_carries_on_the_same_game_and_the_home_lists_it() {
    let link = begin_with_centre().await;
    control("Undo").is_disabled().await;
    let answer = link.replace("moves=c", "moves=c.n");
    go(&answer.replace("you=green", "you=red")).await;
    play("ne").await;
    go("#/games").await;
    find("main a[href*='moves=c.n.ne']").has_count(1).await;
    saved_games().await.has_count(1).await;
}

#[wasm_bindgen_test]
async fn an_ordinary_link_between_two_people_plays_on_for_both() {
    open("#/achi?first=red&red=Ann&green=Bob&moves=c").await;
    play("n ne").await;
    let link = sent_link().await;
    assert!(link.contains("moves=c.n.ne") && !link.contains("you="));
}
