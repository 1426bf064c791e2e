use yew::prelude::*;

use super::use_event;
use crate::{browser::address, route::Route};

/// An arrival at an address.
#[derive(Clone, Debug, PartialEq)]
pub struct Arrival {
    pub route: Route,
    /// Counts the arrivals. A page rewrites its address, so the next may be at the same link.
    pub number: u32,
}

#[hook]
pub fn use_route() -> Arrival {
    let here = |number| Arrival {
        route: Route::read(&address::current().fragment),
        number,
    };
    let route = use_state(|| here(0));
    let last = route.clone();
    use_event(
        "hashchange",
        Callback::from(move |_| last.set(here(last.number + 1))),
    );
    (*route).clone()
}
