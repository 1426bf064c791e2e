//! What reaches a member wherever they are on the site: their tournament game, and within the room
//! also an invitation, their turn at another table, and reactions.

use lapilli_protocol::{Action, Listing, Stage};
use yew::prelude::*;

use super::{claims, reactions::Bubbles};
use crate::{
    art,
    browser::address,
    components::controls::{Button, text},
    hooks::{RoomHandle, use_rooms, use_settings},
    model::remote::listings::{self, Call, Whereabouts},
    route::{RoomPart, Route},
    text::{Word, rooms, t, tables},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub route: Route,
}

/// A call that has been dismissed comes again once its table wants something else.
type Occasion = (String, Option<Call>);

#[component]
pub fn RoomCalls(Props { route }: &Props) -> Html {
    use_settings();
    let (members, dismissed) = (use_rooms().members(), use_state(Vec::<Occasion>::new));
    if members.is_empty() {
        return Html::default();
    }
    let visit = match route {
        Route::Room { seat, part } => {
            (members.iter().find(|member| member.seat.name == **seat)).map(|viewer| (viewer, part))
        }
        _ => None,
    };
    let in_room =
        |member: &RoomHandle| visit.filter(|(viewer, _)| viewer.room.id == member.room.id);
    let looking = whereabouts(&members, visit);
    let mut calls = Vec::new();
    for member in &members {
        let looking = match in_room(member) {
            None if looking != Whereabouts::Undisturbed => Whereabouts::Outside,
            _ => looking,
        };
        for listing in &member.room.tables {
            let occasion = (listing.id.clone(), member.call(listing));
            if listings::is_news(&member.room, listing, occasion.1, looking)
                && !in_room(member)
                    .is_some_and(|(viewer, part)| is_on_page(viewer, part, listing, occasion.1))
                && !dismissed.contains(&occasion)
            {
                calls.push((member, listing, occasion));
            }
        }
    }
    let first = calls
        .into_iter()
        .min_by_key(|(_, listing, (_, call))| (listing.pairing.is_none(), call.is_none()));
    let ondismiss = |occasion: Occasion| {
        let dismissed = dismissed.clone();
        Callback::from(move |()| {
            let others = dismissed
                .iter()
                .filter(|(table, _)| *table != occasion.0)
                .cloned();
            dismissed.set(others.chain([occasion.clone()]).collect());
        })
    };
    // The hub asks the host itself, and a class is not to read it on the projector.
    let host = visit.filter(|(viewer, part)| {
        viewer.is_host() && matches!(part, RoomPart::Tournament | RoomPart::NewTournament)
    });
    html! {
        <aside class="room-calls" aria-label={t(Word::RoomNews)}>
            <div aria-live="polite">
                if let Some((member, listing, occasion)) = first {
                    { call(member, listing, ondismiss(occasion)) }
                }
                if let Some((host, _)) = host {
                    { claims::call(host) }
                }
            </div>
            if let Some((viewer, part)) = visit.filter(|(_, part)| **part != RoomPart::Projector) {
                <Bubbles room={viewer.clone()} table={part.table().map(str::to_owned)} />
            }
            <>
                for member in &members {
                    if let Some((viewer, part)) = in_room(member) {
                        <Usher key={&*member.seat.name} room={member.clone()} part={part.clone()} is_viewer={member == viewer}
                            stays={looking != Whereabouts::InRoom || *part == RoomPart::AddMember} />
                    }
                }
            </>
        </aside>
    }
}

fn whereabouts(members: &[RoomHandle], visit: Option<(&RoomHandle, &RoomPart)>) -> Whereabouts {
    let Some((_, part)) = visit else {
        return Whereabouts::Outside;
    };
    let mut playing = members
        .iter()
        .flat_map(|member| member.tables_of(member.room.you, Stage::Playing));
    match playing.find(|listing| Some(&*listing.id) == part.table()) {
        // A projector may be a second window, which must stay as it is.
        _ if *part == RoomPart::Projector => Whereabouts::Undisturbed,
        Some(listing) if listing.pairing.is_some() => Whereabouts::Undisturbed,
        Some(_) => Whereabouts::Playing,
        None => Whereabouts::InRoom,
    }
}

/// Whether the page already shows the table, or the viewer's way to it.
fn is_on_page(viewer: &RoomHandle, part: &RoomPart, listing: &Listing, call: Option<Call>) -> bool {
    let joins_too = call != Some(Call::Join) || viewer.call(listing) == call;
    let is_viewers = listing.seats_member(viewer.room.you) && joins_too;
    match part {
        RoomPart::Table(id) => *id == listing.id,
        RoomPart::Hub | RoomPart::Back => is_viewers,
        // The host's pairings have no room for a way to the table.
        RoomPart::Tournament => is_viewers && listing.pairing.is_some() && !viewer.is_host(),
        _ => false,
    }
}

fn call(room: &RoomHandle, listing: &Listing, ondismiss: Callback<()>) -> Html {
    let id = &listing.id;
    let title = match listing.pairing {
        Some(_) => t(Word::RoomTournamentGame),
        None => tables::title(&listing.game),
    };
    html! {
        <div class={classes!("call", listing.pairing.map(|_| "urgent"))}>
            <p class="words">
                <strong>{ text(&format!("{title} · {}", room.state_of(listing))) }</strong>
                <span translate="no">{ text(&rooms::players(&room.room, listing)) }</span>
            </p>
            if listing.stage != Stage::Waiting {
                <Button class="primary" label={Word::RemotePlay} href={room.table_address(id)} />
            } else if room.call(listing).is_some() {
                <Button class="primary" label={Word::RemoteJoin} onclick={room.seat.on(id, Action::Ready)} />
            }
            <Button class="round" icon={art::ICON_CLOSE} label={Word::Dismiss} onclick={ondismiss} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct UsherProps {
    room: RoomHandle,
    part: RoomPart,
    /// Whether the address is this member's.
    is_viewer: bool,
    stays: bool,
}

/// Takes a member to their table as its game starts, unless the page `stays`, and back to it when they return to the room.
#[component]
fn Usher(props: &UsherProps) -> Html {
    let UsherProps { room, part, .. } = props;
    let own = |stage| {
        room.tables_of(room.room.you, stage)
            .map(|listing| listing.id.clone())
            .collect::<Vec<_>>()
    };
    let (playing, over) = (own(Stage::Playing), own(Stage::Over));
    let known = use_mut_ref(|| [playing.clone(), over.clone()].concat());
    let (room, is_at_table, stays) = (room.clone(), part.table().is_some(), props.stays);
    let has_returned = props.is_viewer && *part == RoomPart::Back;
    use_effect_with((playing, has_returned), move |(playing, has_returned)| {
        let before = known.replace([playing.clone(), over].concat());
        let started = playing
            .iter()
            .find(|id| !before.contains(id))
            .filter(|_| !stays);
        match started.map(|id| room.table_address(id)) {
            _ if *has_returned => {
                let paired = room
                    .room
                    .call(room.room.you)
                    .map(|listing| &listing.id)
                    .filter(|id| playing.contains(id));
                let table = paired
                    .or(playing.last())
                    .map(|id| RoomPart::Table(id.clone()));
                address::go_instead(&room.address(table.unwrap_or(RoomPart::Hub)));
            }
            Some(table) if is_at_table => address::go_instead(&table),
            Some(table) => address::go(&table),
            None => {}
        }
    });
    Html::default()
}
