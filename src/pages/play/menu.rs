//! The other pages, and the settings.

use lapilli_rules::Rules;
use yew::Html;

use super::{Message, Play};
use crate::{
    browser::{
        language,
        settings::{self, SCHEMES, Switch},
        site,
    },
    components::controls::{choice, element, group, link, switch},
    route,
    text::{LANGUAGES, Word, t},
};

impl Play {
    pub(super) fn menu(&self, rules: Rules) -> Html {
        let remote = self
            .has_server
            .then(|| link("row", "globe", Word::FriendFarAway, "#/remote"));
        let pages = [
            link("row", "puzzle", Word::Puzzles, "#/puzzles"),
            link("row", "list", Word::SavedGames, "#/saved"),
            link("row", "print", Word::PrintBoard, &route::print(rules)),
            remote.unwrap_or_default(),
        ];
        let schemes = [Word::SchemeSystem, Word::SchemeLight, Word::SchemeDark].map(t);
        let spoken = language::wanted();
        let language = LANGUAGES
            .iter()
            .position(|language| language.0 == spoken)
            .unwrap_or(0);
        let parts = [
            group("div", "rows", pages),
            group(
                "div",
                "",
                [
                    self.switch(Switch::MoveValues, Word::ShowMoveValues, ""),
                    switch(
                        t(Word::Sound),
                        "",
                        !Switch::Muted.is_on(),
                        self.scope
                            .callback(|on: bool| Message::Switch(Switch::Muted, !on)),
                    ),
                ],
            ),
            choice(
                "scheme",
                t(Word::Scheme),
                &schemes,
                settings::scheme(),
                self.scope
                    .callback(|picked: usize| Message::Set("scheme", SCHEMES[picked])),
            ),
            choice(
                "language",
                t(Word::Language),
                &LANGUAGES.map(|language| language.1),
                language,
                self.scope
                    .callback(|picked: usize| Message::Set("language", LANGUAGES[picked].0)),
            ),
            link("row", "", Word::ClearDevice, "#/saved/clear"),
            element(
                "p",
                "aside",
                &[
                    t(Word::ModelMade),
                    if site::is_ready_offline() {
                        t(Word::ReadyOffline)
                    } else {
                        ""
                    },
                ]
                .join(" "),
            ),
        ];
        group("div", "stack", parts)
    }
}
