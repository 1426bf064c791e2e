//! The device's preferences, each under a key of its own. An unknown value counts as the default.

use gloo::utils::document_element;
use lapilli_rules::GameId;

use super::{
    access::{change, device},
    plain::PlainText,
};
use crate::{
    browser::language,
    games::{Look, profile},
};

/// The colours of Cassino's table.
const CLOTHS: [&str; 3] = ["green", "wine", "blue"];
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
    FaceToFace,
}

impl Switch {
    const KEYS: [&str; 8] = [
        "muted",
        "move-values",
        "solitaire-move-values",
        "best-possible",
        "coordinates",
        "threats",
        "reactions-muted",
        "face-to-face",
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
    /// An index into [`CLOTHS`].
    cloth: usize,
    switches: [bool; Switch::KEYS.len()],
    /// Differs whenever the words on show do.
    words: u32,
}

impl Settings {
    pub fn read() -> Settings {
        let device = device();
        let get = |key: &str| device.text::<PlainText>(key).unwrap_or_default();
        let look = |index: usize| {
            let id = GameId::ALL[index];
            let (looks, chosen) = (profile(id).looks, get(&["look-", id.slug()].concat()));
            looks
                .iter()
                .find(|look| look.slug == chosen)
                .unwrap_or(&looks[0])
        };
        let place_in = |choices: &[&str], key| {
            let chosen = get(key);
            choices.iter().position(|&each| each == chosen).unwrap_or(0)
        };
        Settings {
            language: wanted_language(),
            scheme: place_in(&SCHEMES, "scheme"),
            cloth: place_in(&CLOTHS, "look-cassino"),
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

    pub fn cloth(&self) -> &'static str {
        CLOTHS[self.cloth]
    }

    /// What Theme does at a card table.
    pub fn change_cloth(&self) {
        set("look-cassino", CLOTHS[(self.cloth + 1) % CLOTHS.len()]);
    }

    /// Gives a game the next of its looks.
    pub fn change_look(&self, id: GameId) {
        set(
            &["look-", id.slug()].concat(),
            profile(id).look_after(self.look(id)).slug,
        );
    }
}

pub fn wanted_language() -> &'static str {
    language::spoken(device().text::<PlainText>("language"))
}

pub fn set_language(code: &str) {
    set("language", code);
}

pub fn set_scheme(scheme: usize) {
    set("scheme", SCHEMES[scheme]);
    apply_scheme();
}

/// The loader does this before the first paint.
pub fn apply_scheme() {
    let _ = document_element().set_attribute("data-scheme", SCHEMES[Settings::read().scheme]);
}

pub(super) fn is_setting(key: &str) -> bool {
    outlasts_clearing(key) || Switch::KEYS.contains(&key)
}

/// Whether a key holds a setting that tells nothing of the players.
fn outlasts_clearing(key: &str) -> bool {
    matches!(key, "language" | "scheme" | "muted") || key.starts_with("look-")
}

/// Removes all but those settings.
pub fn clear_device() {
    change(|device| device.clear(outlasts_clearing));
}

fn set(key: &str, value: &str) {
    change(|device| device.put(key, &PlainText(value.into())));
}
