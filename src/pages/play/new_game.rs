//! The New game and Opponent dialogs.

use lapilli_engine::Level;
use lapilli_rules::Side;
use yew::prelude::*;

use super::{Draft, Message, Play, session::Session};
use crate::{
    components::{
        controls::{choice, element, group, growing, link, switch},
        house_rules::house_rules,
    },
    state::Seat,
    text::{Word, names, t},
};

impl Play {
    pub(super) fn new_game(&self, session: &Session) -> Html {
        let Some(draft) = self.draft else {
            return Html::default();
        };
        let (id, table) = (session.id(), &session.state.table);
        let mut parts = Vec::new();
        if id.sides().len() == 2 {
            parts.push(self.seats(draft));
        }
        parts.push(house_rules(
            draft.rules,
            self.scope
                .callback(move |rules| Message::Draft(Draft { rules, ..draft })),
        ));
        if Side::BOTH.iter().any(|&side| table.score(side) > 0) {
            let onchange = self.scope.callback(move |clear_score| {
                Message::Draft(Draft {
                    clear_score,
                    ..draft
                })
            });
            parts.push(switch(t(Word::ClearScore), "", draft.clear_score, onchange));
        }
        let under_way = !session.game().moves().is_empty() && session.game().outcome().is_none();
        let foot = [
            element(
                "p",
                "aside",
                if under_way {
                    t(Word::EndsPresentGame)
                } else if id.sides().len() == 1 {
                    names::game(id).1
                } else {
                    ""
                },
            ),
            self.button("primary", "", Word::Start, Some(Message::Start)),
        ];
        parts.push(group("div", "sheet-foot", foot));
        group("div", "stack", parts)
    }

    /// Changes who plays, in mid-game.
    pub(super) fn opponent(&self) -> Html {
        let remote = self
            .has_server
            .then(|| link("row", "globe", Word::FriendFarAway, "#/remote"));
        let done = group(
            "div",
            "sheet-foot",
            [self.button("primary", "", Word::Done, Some(Message::Open(None)))],
        );
        group(
            "div",
            "stack",
            [
                self.draft
                    .map(|draft| self.seats(draft))
                    .unwrap_or_default(),
                remote.unwrap_or_default(),
                done,
            ],
        )
    }

    /// Who plays each side, and how well the computer does.
    fn seats(&self, draft: Draft) -> Html {
        let seat = |side: Side, name| {
            let onpick = self.scope.callback(move |picked: usize| {
                let mut seats = draft.seats;
                seats[side.index()] = [Seat::Human, Seat::Computer(draft.level)][picked];
                Message::Draft(Draft { seats, ..draft })
            });
            let (labels, picked) = (
                [Word::Person, Word::Computer].map(t),
                draft.seats[side.index()] != Seat::Human,
            );
            choice(
                name,
                names::side(draft.rules.id(), side),
                &labels,
                picked.into(),
                onpick,
            )
        };
        let mut parts = vec![seat(Side::First, "first"), seat(Side::Second, "second")];
        if draft.seats != [Seat::Human; 2] {
            let labels: Vec<&str> = Level::ALL
                .iter()
                .map(|&level| names::level(level))
                .collect();
            let onpick = self.scope.callback(move |picked: usize| {
                let level = Level::ALL[picked];
                let seats = draft.seats.map(|seat| {
                    if seat == Seat::Human {
                        seat
                    } else {
                        Seat::Computer(level)
                    }
                });
                Message::Draft(Draft {
                    seats,
                    level,
                    ..draft
                })
            });
            parts.push(choice(
                "level",
                t(Word::Level),
                &labels,
                draft.level as usize,
                onpick,
            ));
        }
        group("div", "stack", growing(parts))
    }
}
