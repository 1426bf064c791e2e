//! The hub: a member's next step, the tables, and who is here.

use yew::prelude::*;

use super::{
    claims::Claims,
    door::Door,
    ending::{self, EndDialog},
    floor::floor,
    members::Members,
    reactions::ReactButton,
    recovery::{self, RecoveryDialog},
    start::StartDialog,
    step::step_card,
    this_device::ThisDevice,
    tournament::TournamentCard,
};
use crate::{
    components::{
        controls::{Button, text},
        frame::PageHead,
        remote::{notice::aside, trouble},
    },
    hooks::{RoomProps, use_rooms, use_settings, use_store_changes},
    model::remote::{NextStep, next_step},
    route::Route,
    text::{Word, fill, names, t},
};

#[derive(Clone, Copy, PartialEq)]
enum HubDialog {
    Start,
    End,
    Recovery,
}

#[component]
pub fn Hub(RoomProps { room }: &RoomProps) -> Html {
    use_settings();
    use_store_changes();
    let opened = use_state(|| None);
    let setter = opened.setter();
    let ondialog = Callback::from(move |opened| setter.set(opened));
    let onclose = ondialog.reform(|()| None);
    let onrecovery = ondialog.reform(|()| Some(HubDialog::Recovery));
    let onstart = ondialog.reform(|()| Some(HubDialog::Start));
    let step = next_step(&room.room, |listing| room.call(listing));
    let tournament = html! {
        if step != Some(NextStep::Tournament) {
            <TournamentCard room={room.clone()} />
        }
    };
    let is_shared = use_rooms().members_with(room).len() > 1;
    let is_on = !room.room.ended;
    let status = if is_on {
        trouble::connection_note(&room.seat)
    } else {
        t(Word::RoomEnded)
    };
    html! {
        <div class="page room-page">
            <PageHead title={fill(Word::RoomOf, &[&names::isolated(room.name_of(room.room.host))])}
                back={Route::Remote} back_label={Word::RemoteOtherWays}>
                if is_on {
                    <ReactButton class="round" room={room.clone()} />
                }
            </PageHead>
            <main class="remote room">
                <p class="room-status" role="status">{ text(status) }</p>
                <>{ trouble::alert(&room.seat) }</>
                <Claims room={room.clone()} />
                <div class="room-columns">
                    <div class="room-games">
                        if is_on && is_shared {
                            <ThisDevice room={room.clone()} />
                        }
                        if let Some(step) = step {
                            { step_card(room, step, onstart.clone()) }
                        }
                        // A round's many tables would push it out of sight.
                        if room.room.contest.is_some() {
                            { tournament.clone() }
                        }
                        if is_on {
                            { floor(room, step, onstart) }
                        }
                        if room.room.contest.is_none() {
                            { tournament }
                        }
                    </div>
                    <div class="room-people">
                        // The host calls the code out. To the others it is the least of things.
                        if is_on && room.is_host() {
                            <Door room={room.clone()} />
                        }
                        <Members room={room.clone()} />
                        if is_on && !is_shared {
                            <ThisDevice room={room.clone()} />
                        }
                        if is_on {
                            <>{ recovery::advice(room, onrecovery.clone()) }</>
                        }
                        if is_on && !room.is_host() {
                            <Door room={room.clone()} />
                        }
                        if room.is_host() {
                            if !is_on {
                                { aside(&ending::kept_for(room)) }
                            }
                            <div class="actions">
                                if is_on || recovery::secret(room).is_some() {
                                    <Button class="plain" label={Word::RoomRecovery} onclick={&onrecovery} />
                                }
                                <Button class="plain" label={if is_on { Word::RoomEnd } else { Word::RoomDelete }}
                                    onclick={ondialog.reform(|()| Some(HubDialog::End))} />
                            </div>
                        }
                    </div>
                </div>
                if *opened == Some(HubDialog::Start) {
                    <StartDialog room={room.clone()} onclose={&onclose} />
                }
                if *opened == Some(HubDialog::End) {
                    <EndDialog room={room.clone()} onclose={&onclose} />
                }
                if *opened == Some(HubDialog::Recovery) {
                    <RecoveryDialog room={room.clone()} {onclose} />
                }
            </main>
        </div>
    }
}
