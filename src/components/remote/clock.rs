use js_sys::Date;
use yew::prelude::*;

use crate::{
    components::controls::text,
    hooks::{use_settings, use_ticks},
    model::remote::Time,
    text::{Word, t},
};

const TICK_MS: u32 = 250;
const SHORT_SECONDS: u64 = 20;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub time: Time,
}

/// A player's time, counted down between the server's messages.
#[component]
pub fn Clock(&Props { time }: &Props) -> Html {
    use_settings();
    use_ticks(time.is_running().then_some(TICK_MS));
    let seconds = time.seconds_at(Date::now());
    let class = classes!(
        "clock",
        time.is_running().then_some("running"),
        (seconds <= SHORT_SECONDS).then_some("short")
    );
    let shown = format!("{}:{:02}", seconds / 60, seconds % 60);
    html! { <span {class} role="timer" aria-label={t(Word::RemoteTimeLeft)} translate="no">{ text(&shown) }</span> }
}
