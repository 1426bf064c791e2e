use yew::prelude::*;

use crate::browser::wake_lock::WakeLock;

/// Keeps the screen on for as long as it is wanted and the component is mounted.
#[hook]
pub fn use_wake_lock(is_wanted: bool) {
    use_effect_with(is_wanted, |is_wanted| {
        let lock = is_wanted.then(WakeLock::hold);
        move || drop(lock)
    });
}
