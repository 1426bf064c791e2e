//! A tournament in a room: its card in the hub, its page and its projector view.

mod card;
mod countdown;
mod dialogs;
mod projector;
mod running;
mod set_up;

pub use card::TournamentCard;
use yew::prelude::*;

use self::{projector::LiveProjector, running::Running, set_up::SetUp};
use crate::{
    components::{
        controls::text,
        frame::PageHead,
        remote::{notice, trouble},
    },
    hooks::{RoomHandle, RoomProps, use_settings},
    model::tournament::in_room::may_start,
    route::RoomPart,
    text::{Word, t},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub room: RoomHandle,
    pub part: RoomPart,
}

#[component]
pub fn TournamentPage(Props { room, part }: &Props) -> Html {
    use_settings();
    let connection = trouble::connection_note(&room.seat);
    let wants_new = *part == RoomPart::NewTournament || room.room.contest.is_none();
    let (class, body) = match &room.room.contest {
        _ if wants_new && may_start(&room.room) => {
            ("tournament-set-up", html! { <SetUp room={room.clone()} /> })
        }
        Some(_) => ("tournament", html! { <Running room={room.clone()} /> }),
        None => ("stack", notice::aside(t(Word::RoomNoTournament))),
    };
    html! {
        <div class="page">
            <PageHead title={t(Word::Tournament)} back={room.address(RoomPart::Hub)} back_label={Word::RoomBack} />
            <main {class}>
                if !connection.is_empty() {
                    <p class="warning" role="alert">{ text(connection) }</p>
                }
                <>{ trouble::alert(&room.seat) }</>
                { body }
            </main>
        </div>
    }
}

/// Until there is a tournament to project, its page stands in.
#[component]
pub fn Projector(RoomProps { room }: &RoomProps) -> Html {
    match room.room.contest {
        Some(_) => html! { <LiveProjector room={room.clone()} /> },
        None => html! { <TournamentPage room={room.clone()} part={RoomPart::Tournament} /> },
    }
}
