use yew::prelude::*;

use crate::{
    components::controls::text,
    hooks::{RoomProps, use_settings, use_ticks},
    text::{Word, count},
};

/// What is left of the pause between two rounds.
#[component]
pub fn Countdown(RoomProps { room }: &RoomProps) -> Html {
    use_settings();
    let pause = room.room.next_round_seconds;
    use_ticks(pause.map(|_| 1_000));
    html! {
        if let Some(seconds) = pause.map(|seconds| seconds.saturating_sub(room.seat.age(None))) {
            <small role="timer">{ text(&count(Word::RoomNextRoundIn, seconds as usize)) }</small>
        }
    }
}
