//! The pages of remote play that have no game on them.

use yew::prelude::*;

use crate::{
    components::{
        controls::{Button, alert, text},
        frame::Frame,
    },
    route::Route,
    text::{Word, t},
};

pub fn titled(title: &str, body: Html) -> Html {
    html! { <Frame class="remote" title={title.to_owned()}><div class="stack">{ body }</div></Frame> }
}

pub fn aside(words: &str) -> Html {
    html! { <p class="aside">{ text(words) }</p> }
}

pub fn connecting() -> Html {
    titled(t(Word::FriendFarAway), aside(t(Word::RemoteConnecting)))
}

pub fn dead_end(why: &str) -> Html {
    let body = html! {
        <>
            { alert(why, Html::default()) }
            <Button class="plain" label={Word::RemoteOtherWays} href={Route::Remote} />
        </>
    };
    titled(t(Word::FriendFarAway), body)
}
