//! From a form or an invitation to the page of a seat.

use lapilli_protocol::Request;

use crate::{
    browser::{address, chance},
    model::remote::StoredSeat,
    route::Route,
    store::{self, seats},
};

/// Stores a new token with the request that will get it a seat, and lets the seat's page send it.
pub fn take_seat(request: Request, in_room: bool) {
    let name = format!("{:08x}", chance::roll());
    let seat = StoredSeat::new(request, in_room, chance::random_token());
    let page = seats::address(&name, &seat);
    seats::save(&name, seat);
    store::ask_to_keep();
    go_to_seat(&page);
}

/// In place of the form or the used invitation, so that Back does not lead there.
pub fn go_to_seat(address: &str) {
    match Route::read(&address::current().fragment) {
        Route::Remote | Route::Rooms => address::go(address),
        _ => address::go_instead(address),
    }
}
