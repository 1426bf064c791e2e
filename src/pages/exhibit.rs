//! A kiosk. It serves one visitor after another, and plays by itself in between.

mod attract;
mod screen;
mod set_up;

use std::rc::Rc;

use gloo::utils::window;
use yew::prelude::*;

use crate::{
    browser::address,
    components::{
        controls::{Button, text},
        dialog::Dialog,
    },
    hooks::{filtered, use_delay, use_event, use_settings, use_wake_lock},
    model::{Entry, exhibit::Plan},
    store::settings,
    text::{Word, t},
};
use attract::Attract;
use screen::VisitorScreen;
pub use set_up::SetUpPage;

/// In the history entry's memo while nobody is playing, so that an update reloads into the attract screen.
const IDLE: &str = "idle";

fn plan() -> Plan {
    Plan::read(
        &window().location().search().unwrap_or_default(),
        &address::current().fragment,
    )
}

/// Sets the curator's language, or else the browser's.
pub fn reset_language() {
    settings::set_language(plan().language.unwrap_or(""));
}

#[component]
pub fn Exhibit() -> Html {
    use_settings();
    use_wake_lock(true);
    let plan: Rc<Plan> = use_memo((), |()| plan());
    // The game that the present visitor began with.
    let visitor = use_state_eq(|| (address::current().memo != IDLE).then_some(plan.first));
    use_effect_with(visitor.is_none(), |&is_idle| {
        address::replace(&Entry {
            memo: if is_idle { IDLE } else { "" }.into(),
            ..address::current()
        });
        if is_idle {
            reset_language();
        }
    });
    // A long press would offer to open, copy or search.
    use_event(
        "contextmenu",
        Callback::from(|event: Event| event.prevent_default()),
    );
    let setter = visitor.setter();
    let onvisitor = Callback::from(move |first| setter.set(first));
    html! {
        if let Some(first) = *visitor {
            <VisitorScreen plan={&plan} {first} />
            <IdleWatch {plan} onidle={onvisitor.reform(|()| None)} />
        } else {
            <Attract {plan} onstart={onvisitor.reform(Some)} />
        }
    }
}

#[derive(PartialEq, Properties)]
struct WatchProps {
    plan: Rc<Plan>,
    onidle: Callback<()>,
}

/// Asks whether anyone is still playing, and reports that nobody is.
#[component]
fn IdleWatch(WatchProps { plan, onidle }: &WatchProps) -> Html {
    use_settings();
    let touches = use_state(|| 0);
    let (is_asking, is_over) = (
        use_delay(Some(*touches), plan.question_ms()),
        use_delay(Some(*touches), plan.reset_ms()),
    );
    let ontouch = Callback::from(move |()| touches.set(*touches + 1));
    use_event("click", ontouch.reform(drop));
    use_event("keyup", ontouch.reform(drop));
    // Were the question to go as a finger comes down, the tap would land on the board beneath.
    use_event(
        "pointerdown",
        filtered(&ontouch, move |_| (!is_asking).then_some(())),
    );
    let onidle = onidle.clone();
    use_effect_with(is_over, move |&is_over| {
        if is_over {
            onidle.emit(());
        }
    });
    html! {
        if is_asking {
            <Dialog title={Word::StillPlaying} onclose={&ontouch} addressed=true>
                <div class="stack">
                    <p>{ text(t(Word::StillPlayingLine)) }</p>
                    <Button class="primary" label={Word::RemoteKeepPlaying} onclick={ontouch} />
                </div>
            </Dialog>
        }
    }
}
