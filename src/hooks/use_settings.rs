use yew::prelude::*;

use super::use_saved::use_on_store_change;
use crate::store::settings::Settings;

/// The settings. Every component that shows words calls this, so as to follow a change of language.
#[hook]
pub fn use_settings() -> Settings {
    use_context().unwrap_or_else(Settings::read)
}

/// The settings as either program, in any tab, last stored them: for the context at a program's root.
#[hook]
pub fn use_stored_settings() -> Settings {
    let settings = use_state_eq(Settings::read);
    let setter = settings.setter();
    use_on_store_change(Callback::from(move |()| setter.set(Settings::read())));
    (*settings).clone()
}
