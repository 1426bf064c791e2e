//! The page of a table for two: the hub while a seat is empty, and then the game.

use lapilli_protocol::{Action, Invitation, Table};
use lapilli_rules::Game;
use yew::prelude::*;

use crate::{
    art,
    components::{
        controls::{Button, text},
        dialog::Dialog,
        remote::{
            invitation,
            move_link::MoveLink,
            notice,
            screen::{RemoteScreen, second_thought},
            trouble,
        },
    },
    hooks::{SeatHandle, use_seat, use_settings, use_ticks},
    model::remote::{StoredSeat, seating},
    route::Route,
    store::seats,
    text::{Word, fill, names, t, tables},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub url: AttrValue,
    /// What this browser keeps the seat under.
    pub name: AttrValue,
}

#[component]
pub fn TablePage(Props { url, name }: &Props) -> Html {
    use_settings();
    let stored = use_memo((), |()| seats::load(name).filter(|seat| !seat.in_room));
    match &*stored {
        Some(stored) => html! { <AtTable {url} {name} stored={stored.clone()} /> },
        None => notice::dead_end(t(Word::RemoteNoSeat)),
    }
}

#[derive(PartialEq, Properties)]
struct AtTableProps {
    url: AttrValue,
    name: AttrValue,
    stored: StoredSeat,
}

/// A dialog that only a table for two has.
#[derive(Clone, Copy, PartialEq)]
enum SeatDialog {
    Reissue,
    MoveDevice,
}

#[component]
fn AtTable(props: &AtTableProps) -> Html {
    use_settings();
    let seat = use_seat(&props.url, &props.name, &props.stored);
    let table = seat.state.remote.mirror.tables.first();
    use_ticks(
        table
            .and_then(|table| table.invitation.as_ref())
            .map(|_| invitation::TICK_MS),
    );
    let opened = use_state(|| None);
    let setter = opened.setter();
    let ondialog = Callback::from(move |opened| setter.set(opened));

    let table = match trouble::or_page(&seat, table) {
        Ok(table) => table,
        Err(page) => return page,
    };
    let Some(game) = seat.state.remote.game(table) else {
        // A game of a later release, most likely.
        return notice::dead_end(t(Word::RemoteOtherRelease));
    };
    let dialog = html! { <>{ opened.map(|opened| dialog(&seat, table, opened, ondialog.reform(|()| None))) }</> };
    let change_device = |class| {
        html! {
            <Button {class} icon={art::ICON_DEVICE} label={Word::RemoteChangeDevice} onclick={ondialog.reform(|()| Some(SeatDialog::MoveDevice))} />
        }
    };
    if let Some(invitation) = &table.invitation {
        return notice::titled(
            names::game(game.id()),
            html! { <>{ waiting_room(&seat, table, &game, invitation) }{ change_device("plain") }{ dialog }</> },
        );
    }
    let tools = html! {
        <>
            if table.host.is_some_and(|host| seating::is_mine(table, host)) {
                <Button class="tool" icon={art::ICON_GLOBE} label={Word::RemoteInviteAgain} onclick={ondialog.reform(|()| Some(SeatDialog::Reissue))} />
            }
            { change_device("tool") }
        </>
    };
    let back = html! { <Button class="round" icon={art::ICON_PREVIOUS} label={Word::RemoteOtherWays} href={Route::Remote} /> };
    html! { <RemoteScreen seat={seat.clone()} table={table.clone()} {game} {back} {tools}>{ dialog }</RemoteScreen> }
}

fn guest(table: &Table) -> usize {
    usize::from(table.host == Some(0))
}

fn dialog(seat: &SeatHandle, table: &Table, opened: SeatDialog, onclose: Callback<()>) -> Html {
    match opened {
        SeatDialog::Reissue => {
            let line = fill(
                Word::RemoteInviteAgainLine,
                &[&tables::name(table, guest(table))],
            );
            second_thought(
                Word::RemoteInviteAgain,
                &line,
                seat.on(&table.id, Action::Reissue(guest(table))),
                onclose,
            )
        }
        SeatDialog::MoveDevice => {
            let own = table.seats.iter().find(|seat| seat.yours);
            let (handle, id) = (seat.clone(), table.id.clone());
            html! {
                <Dialog title={Word::RemoteChangeDevice} {onclose}>
                    <MoveLink seat={seat.clone()} name={own.map(|seat| seat.name.clone()).unwrap_or_default()}
                        onsecret={move |secret| handle.on(&id, Action::MoveDevice(secret)).emit(())} />
                </Dialog>
            }
        }
    }
}

fn waiting_room(seat: &SeatHandle, table: &Table, game: &Game, invitation: &Invitation) -> Html {
    let guest = tables::name(table, invitation.seat);
    let invited = html! { <span class="aside">{ text(t(Word::RemoteInvitedSeat)) }</span> };
    html! {
        <>
            <p class="lead" role="status">
                { text(&fill(Word::RemoteWaitingFor, &[&guest])) }
                <small>{ text(trouble::connection_note(seat)) }</small>
            </p>
            { trouble::alert(seat) }
            { invitation::seats(game.id(), &table.rules, &table.seats, invited) }
            { invitation::ways(invitation, seat.age(Some(&table.id)), &guest, seat.on(&table.id, Action::Renew)) }
        </>
    }
}
