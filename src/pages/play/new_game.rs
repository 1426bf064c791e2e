//! The New game and Opponent dialogs.

use lapilli_engine::Level;
use lapilli_rules::{GameId, HouseRule, Rules, Side};
use yew::prelude::*;

use super::{Draft, Message, Play, session::Session};
use crate::{
    components::controls::{choice, element, group, link, switch},
    state::{Action, Seat},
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
            parts.push(seats(
                id,
                draft.seats,
                self.scope
                    .callback(move |seats| Message::Draft(Draft { seats, ..draft })),
            ));
        }
        parts.push(self.house_rules(draft));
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
                } else {
                    ""
                },
            ),
            self.button("primary", "", Word::Start, Some(Message::Start)),
        ];
        parts.push(group("div", "sheet-foot", foot));
        group("div", "stack", parts)
    }

    /// Changes who plays in mid-game, at once.
    pub(super) fn opponent(&self, session: &Session) -> Html {
        let onchange = self
            .scope
            .callback(|seats| Message::Act(Action::Seat(seats)));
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
                seats(session.id(), session.state.table.seats(), onchange),
                remote.unwrap_or_default(),
                done,
            ],
        )
    }

    fn house_rules(&self, draft: Draft) -> Html {
        let rules = draft.rules;
        let offered = rules
            .id()
            .house_rules()
            .iter()
            .filter(|&&rule| rule != HouseRule::BlockedPasses || rules.can_block());
        let option = |&rule: &HouseRule| {
            let (name, line) = names::house_rule(rule);
            switch(
                name,
                line,
                rules.has(rule),
                self.scope.callback(move |on| {
                    Message::Draft(Draft {
                        rules: switched(rules, rule, on),
                        ..draft
                    })
                }),
            )
        };
        let mut parts: Vec<Html> = offered.map(option).collect();
        if parts.is_empty() {
            return Html::default();
        }
        parts.insert(0, element("legend", "", t(Word::HouseRules)));
        if rules.has(HouseRule::SpokesOnly) && !rules.has(HouseRule::BlockedPasses) {
            parts.push(element("p", "warning", t(Word::SpokesWarning)));
        }
        group("fieldset", "", parts)
    }
}

fn switched(rules: Rules, rule: HouseRule, on: bool) -> Rules {
    let rules = if on {
        rules.with(rule).unwrap_or(rules)
    } else {
        rules.without(rule)
    };
    if rules.can_block() {
        rules
    } else {
        rules.without(HouseRule::BlockedPasses)
    }
}

/// Who plays each side, and how well the computer does.
fn seats(id: GameId, seats: [Seat; 2], onchange: Callback<[Seat; 2]>) -> Html {
    let level = seats.iter().find_map(|seat| match seat {
        Seat::Computer(level) => Some(*level),
        Seat::Human => None,
    });
    let seat = |side: Side, name| {
        let onpick = onchange.reform(move |picked: usize| {
            let mut seats = seats;
            seats[side.index()] = [Seat::Human, Seat::Computer(level.unwrap_or_default())][picked];
            seats
        });
        choice(
            name,
            names::side(id, side),
            &[t(Word::Person), t(Word::Computer)],
            usize::from(seats[side.index()] != Seat::Human),
            onpick,
        )
    };
    let levels = level.map(|level| {
        let labels: Vec<&str> = Level::ALL
            .iter()
            .map(|&level| names::level(level))
            .collect();
        let onpick = onchange.reform(move |picked: usize| {
            seats.map(|seat| {
                if seat == Seat::Human {
                    seat
                } else {
                    Seat::Computer(Level::ALL[picked])
                }
            })
        });
        choice(
            "level",
            t(Word::Level),
            &labels,
            Level::ALL
                .iter()
                .position(|&other| other == level)
                .unwrap_or(0),
            onpick,
        )
    });
    group(
        "div",
        "stack",
        [
            seat(Side::First, "first"),
            seat(Side::Second, "second"),
            levels.unwrap_or_default(),
        ],
    )
}
