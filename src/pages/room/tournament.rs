//! A tournament in a room: its card in the hub, its page and its projector view.

mod running;
mod set_up;

use std::rc::Rc;

use lapilli_protocol::{Contest, Listing};
use yew::prelude::*;

use super::live_board::{self, LiveBoard};
use crate::{
    art,
    components::{
        controls::{Button, text},
        frame::PageHead,
        remote::{invitation, notice, trouble},
        tournament::{self, progress, round_title},
    },
    hooks::{RoomHandle, RoomProps, use_settings, use_ticks},
    route::RoomPart,
    text::{Word, count, t, tables},
};
use running::Running;
use set_up::SetUp;

#[component]
pub fn TournamentCard(RoomProps { room }: &RoomProps) -> Html {
    use_settings();
    let (lines, label) = match &room.room.contest {
        Some(Contest { plan, tournament }) => {
            let round = round_title(tournament, tournament.round_index());
            let title = [tables::title(&plan.game), &round].join(" · ");
            (vec![title, progress(tournament)], Word::TournamentStandings)
        }
        None if may_start(room) => (vec![t(Word::RoomTournamentLine).into()], Word::RoomSetUp),
        None => return Html::default(),
    };
    html! {
        <section class="card">
            <div class="card-head">
                <h2>{ text(t(Word::Tournament)) }</h2>
                <Button class="plain" icon={art::ICON_TROPHY} {label} href={room.address(RoomPart::Tournament)} />
            </div>
            <div>
                <>{ for lines.iter().map(|line| notice::aside(line)) }</>
                <Countdown room={room.clone()} />
            </div>
        </section>
    }
}

fn may_start(room: &RoomHandle) -> bool {
    let is_over = |contest: &Contest| contest.tournament.is_over();
    room.is_host() && !room.room.ended && room.room.contest.as_ref().is_none_or(is_over)
}

#[derive(PartialEq, Properties)]
pub struct PageProps {
    pub room: RoomHandle,
    pub part: RoomPart,
}

#[component]
pub fn TournamentPage(PageProps { room, part }: &PageProps) -> Html {
    use_settings();
    let room = room.clone();
    let (head, alert) = (head(&room), trouble::alert(&room.seat));
    let connection = trouble::connection_note(&room.seat);
    let (class, body) = match room.room.contest.clone() {
        Some(contest) if *part != RoomPart::NewTournament || !may_start(&room) => (
            "tournament",
            html! { <Running {room} contest={Rc::new(contest)} /> },
        ),
        _ if may_start(&room) => ("tournament-set-up", html! { <SetUp {room} /> }),
        _ => ("stack", notice::aside(t(Word::RoomNoTournament))),
    };
    html! {
        <div class="page">
            { head }
            <main {class}>
                if !connection.is_empty() {
                    <p class="warning" role="alert">{ text(connection) }</p>
                }
                <>{ alert }</>
                { body }
            </main>
        </div>
    }
}

fn head(room: &RoomHandle) -> Html {
    html! { <PageHead title={t(Word::Tournament)} back={room.address(RoomPart::Hub)} back_label={Word::RoomBack} /> }
}

#[component]
pub fn Projector(RoomProps { room }: &RoomProps) -> Html {
    let settings = use_settings();
    use_ticks(room.room.door.as_ref().map(|_| invitation::TICK_MS));
    let Some(Contest { plan, tournament }) = &room.room.contest else {
        return html! { <TournamentPage room={room.clone()} part={RoomPart::Tournament} /> };
    };
    let (handle, round, game) = (room.clone(), tournament.round_index(), plan.game.clone());
    let board = Callback::from(move |pairing| match table_of(&handle, (round, pairing)) {
        Some(listing) => html! { <LiveBoard room={handle.clone()} table={listing.id.clone()} /> },
        None => live_board::picture(&game, &settings),
    });
    let age = room.seat.age(None);
    let door = (room.room.door.as_ref()).filter(|door| door.code_seconds > age);
    html! {
        <tournament::Projector tournament={Rc::new(tournament.clone())} game={tables::title(&plan.game).to_owned()}
            back={room.address(RoomPart::Tournament)} {board}>
            <Countdown room={room.clone()} />
            if room.seat.state.is_cut_off {
                <small role="alert">{ text(t(Word::RemoteReconnecting)) }</small>
            } else if let Some(digits) = door.and_then(|door| door.code.as_ref()) {
                { invitation::code(digits) }
            }
        </tournament::Projector>
    }
}

/// What is left of the pause between two rounds.
#[component]
fn Countdown(RoomProps { room }: &RoomProps) -> Html {
    use_settings();
    let pause = room.room.next_round_seconds;
    use_ticks(pause.map(|_| 1_000));
    html! {
        if let Some(seconds) = pause.map(|seconds| seconds.saturating_sub(room.seat.age(None))) {
            <small role="timer">{ text(&count(Word::RoomNextRoundIn, seconds as usize)) }</small>
        }
    }
}

/// The table of a pairing, which is given by its round and its place in that round.
fn table_of(room: &RoomHandle, pairing: (usize, usize)) -> Option<&Listing> {
    let mut tables = room.room.tables.iter();
    tables.find(|listing| listing.pairing == Some(pairing))
}
