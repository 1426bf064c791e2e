//! The device's preferences, each under a key of its own. An unknown value counts as the default.

use gloo::utils::document_element;
use lapilli_rules::GameId;

use super::{language, site, storage::Store};
use crate::games::{Look, profile};

/// A setting, or the words on show, have changed in this tab.
pub const CHANGED_EVENT: &str = "lapilli-settings";
pub const SCHEMES: [&str; 3] = ["system", "light", "dark"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Muted,
    MoveValues,
    /// Move values spoil a best result, so a game for one has a switch of its own.
    SolitaireMoveValues,
    BestPossible,
    Coordinates,
    Threats,
    ReactionsMuted,
}

impl Switch {
    const KEYS: [&str; 7] = [
        "muted",
        "move-values",
        "solitaire-move-values",
        "best-possible",
        "coordinates",
        "threats",
        "reactions-muted",
    ];

    pub fn move_values(id: GameId) -> Switch {
        match id.sides().len() {
            1 => Switch::SolitaireMoveValues,
            _ => Switch::MoveValues,
        }
    }

    pub fn set(self, on: bool) {
        set(Switch::KEYS[self as usize], if on { "on" } else { "off" });
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The code of the language that is wanted. Its words may still be on their way.
    pub language: &'static str,
    /// An index into [`SCHEMES`].
    pub scheme: usize,
    looks: [&'static Look; GameId::ALL.len()],
    switches: [bool; Switch::KEYS.len()],
    /// Differs whenever the words on show do.
    words: u32,
}

impl Settings {
    pub fn read() -> Settings {
        let get = |key: &str| Store::Device.get(key).unwrap_or_default();
        let look = |index: usize| {
            let id = GameId::ALL[index];
            let (looks, chosen) = (profile(id).looks, get(&["look-", id.slug()].concat()));
            looks
                .iter()
                .find(|look| look.slug == chosen)
                .unwrap_or(&looks[0])
        };
        let scheme = get("scheme");
        Settings {
            language: language::wanted(),
            scheme: SCHEMES.iter().position(|&each| each == scheme).unwrap_or(0),
            looks: std::array::from_fn(look),
            switches: Switch::KEYS.map(|key| get(key) == "on"),
            words: language::changes(),
        }
    }

    pub fn look(&self, id: GameId) -> &'static Look {
        self.looks[id as usize]
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.switches[switch as usize]
    }

    /// Whether a game for one shows the best result that is still possible.
    pub fn shows_outlook(&self, id: GameId) -> bool {
        id.sides().len() == 1 && self.is_on(Switch::BestPossible)
    }

    /// Gives a game the next of its looks.
    pub fn change_look(&self, id: GameId) {
        set(
            &["look-", id.slug()].concat(),
            profile(id).look_after(self.look(id)).slug,
        );
    }
}

pub fn set_language(code: &str) {
    set("language", code);
}

pub fn set_scheme(scheme: usize) {
    let _ = document_element().set_attribute("data-scheme", SCHEMES[scheme]);
    set("scheme", SCHEMES[scheme]);
}

/// Whether a key holds a setting that tells nothing of the players, and so outlasts clearing the device.
pub fn outlasts_clearing(key: &str) -> bool {
    matches!(key, "language" | "scheme" | "muted") || key.starts_with("look-")
}

fn set(key: &str, value: &str) {
    Store::Device.set(key, value);
    site::tell(CHANGED_EVENT, "");
}
