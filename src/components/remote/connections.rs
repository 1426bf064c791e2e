//! Keeps this browser's members connected to their rooms, on every page.

use yew::prelude::*;

use super::server::use_socket_address_quietly;
use crate::{
    hooks::{Rooms, SeatHandle, use_new_rooms, use_rooms, use_seat_connection},
    store::seats,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub children: Html,
}

#[component]
pub fn RoomConnections(props: &Props) -> Html {
    let (rooms, was_live) = (use_new_rooms(), *use_state(seats::is_in_live_room));
    html! {
        <ContextProvider<Rooms> context={rooms.clone()}>
            <>{ props.children.clone() }</>
            <>
                for seat in rooms.seats() {
                    <Connection key={&*seat.name} url={rooms.url()} seat={seat.clone()} />
                }
            </>
            if was_live {
                <Reconnect />
            }
        </ContextProvider<Rooms>>
    }
}

#[derive(PartialEq, Properties)]
struct ConnectionProps {
    url: AttrValue,
    seat: SeatHandle,
}

#[component]
fn Connection(ConnectionProps { url, seat }: &ConnectionProps) -> Html {
    use_seat_connection(url, seat);
    Html::default()
}

/// After a reload, on whatever page.
#[component]
fn Reconnect() -> Html {
    let (rooms, url) = (use_rooms(), use_socket_address_quietly());
    use_effect_with(url, move |url| {
        url.iter().for_each(|url| rooms.open_live(url))
    });
    Html::default()
}
