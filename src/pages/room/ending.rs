//! Ending a room, which leaves its scores to be read, and deleting it, which leaves nothing.

use lapilli_protocol::RoomAction;
use yew::prelude::*;

use crate::{
    art,
    components::{
        controls::{Button, text},
        dialog::Dialog,
    },
    hooks::{RoomHandle, use_settings},
    text::{Word, count, t},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub room: RoomHandle,
    pub onclose: Callback<()>,
}

#[component]
pub fn EndDialog(Props { room, onclose }: &Props) -> Html {
    use_settings();
    let is_deleting = use_state(|| room.room.ended);
    let confirm = |action| {
        let act = room.on(action);
        onclose.reform(move |()| act.emit(()))
    };
    let title = if *is_deleting {
        Word::RoomDelete
    } else {
        Word::RoomEnd
    };
    html! {
        <Dialog {title} {onclose}>
            if *is_deleting {
                <div key="delete" class="stack">
                    <p>{ text(t(Word::RoomDeleteLine)) }</p>
                    <div class="actions">
                        <Button class="plain" label={Word::Cancel} onclick={onclose} />
                        <Button class="primary" icon={art::ICON_TRASH} label={Word::RoomDeleteForGood} onclick={confirm(RoomAction::DeleteRoom)} />
                    </div>
                </div>
            } else {
                <div key="end" class="stack">
                    <p>{ text(t(Word::RoomEndLine)) }</p>
                    <p>{ text(&kept_for(room)) }</p>
                    <div class="actions">
                        <Button class="plain" icon={art::ICON_TRASH} label={Word::RoomDelete} onclick={move |()| is_deleting.set(true)} />
                        <Button class="primary" label={Word::RoomEnd} onclick={confirm(RoomAction::EndRoom)} />
                    </div>
                </div>
            }
        </Dialog>
    }
}

pub fn kept_for(room: &RoomHandle) -> String {
    count(Word::RoomKeptDays, room.room.kept_days as usize)
}
