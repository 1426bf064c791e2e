//! A dialog over any page, the play page included.

use std::cell::RefCell;

use gloo::{events::EventListener, utils::window};
use yew::{html::Scope, prelude::*};

use super::dialog::Dialog;
use crate::browser::address;

struct Shown {
    title: &'static str,
    body: Html,
    /// The dialog closes when the address leaves this.
    fragment: String,
}

// These stand outside the component so that a dialog may be shown before it is mounted.
thread_local! {
    static SHOWN: RefCell<Option<Shown>> = const { RefCell::new(None) };
    static MOUNTED: RefCell<Option<Scope<Overlay>>> = const { RefCell::new(None) };
}

pub fn show(title: &'static str, body: Html) {
    let fragment = address::fragment();
    set(Some(Shown {
        title,
        body,
        fragment,
    }));
}

pub fn close() {
    set(None);
}

fn set(shown: Option<Shown>) {
    SHOWN.set(shown);
    if let Some(scope) = MOUNTED.with_borrow(Clone::clone) {
        scope.send_message(());
    }
}

pub struct Overlay {
    _listener: EventListener,
}

impl Component for Overlay {
    type Message = ();
    type Properties = ();

    fn create(context: &Context<Self>) -> Overlay {
        MOUNTED.set(Some(context.link().clone()));
        let left = |shown: &Shown| shown.fragment != address::fragment();
        let _listener = EventListener::new(&window(), "hashchange", move |_| {
            if SHOWN.with_borrow(|shown| shown.as_ref().is_some_and(left)) {
                close();
            }
        });
        Overlay { _listener }
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let dialog = |shown: &Shown| {
            html! { <Dialog title={shown.title} onclose={|()| close()}>{ shown.body.clone() }</Dialog> }
        };
        SHOWN.with_borrow(|shown| shown.as_ref().map(dialog).unwrap_or_default())
    }
}
