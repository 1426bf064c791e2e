//! Who plays, and how.

use std::rc::Rc;

use lapilli_tournament::{ClassList, Error, MOST_PLAYERS, Tournament};
use yew::prelude::*;

use crate::{
    browser::{address, chance},
    components::{
        class_list::ClassListField,
        controls::{Button, text},
        tournament::ChoiceFields,
    },
    games::FRONT_PAGE,
    hooks::use_settings,
    model::tournament::{Choices, DeviceTournament, DraftNames},
    route::Route,
    store,
    text::{Word, count, t},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The tournament that the new one would replace. It lends its players and its game.
    pub present: Option<DeviceTournament>,
}

#[component]
pub fn SetUp(Props { present }: &Props) -> Html {
    use_settings();
    let list = use_state(|| {
        let draft = store::device().get("").map(|DraftNames(names)| names);
        let names = draft.or(present.as_ref().map(DeviceTournament::names));
        Rc::new(ClassList::of_names(&names.unwrap_or_default()))
    });
    let rules = present.as_ref().map_or(FRONT_PAGE.into(), |it| it.rules);
    let (choices, fault) = (use_state(|| Choices::new(rules)), use_state(|| None));
    let names = list.names();
    let players = names.len();

    let (setter, clear) = (list.setter(), fault.setter());
    let onlist = move |list: Rc<ClassList>| {
        store::tournament::keep_draft(&list);
        setter.set(list);
        clear.set(None);
    };
    let (chosen, refuse) = (*choices, fault.setter());
    let onstart = move |()| {
        let id = chance::roll();
        match Tournament::start(&names, chosen.format(players), id) {
            Ok(tournament) => {
                store::tournament::start(&DeviceTournament {
                    id,
                    rules: chosen.rules,
                    tournament: tournament.into(),
                });
                address::go_instead(&Route::Tournament.to_string());
            }
            Err(error) => refuse.set(Some(error)),
        }
    };
    let fault = fault.map(|error| match error {
        Error::TooManyPlayers => count(Word::TournamentTooMany, MOST_PLAYERS),
        _ => t(Word::TournamentTooFew).into(),
    });
    html! {
        <>
            <div class="stack">
                <p>{ text(t(Word::TournamentLine)) }</p>
                <ClassListField label={Word::TournamentPlayers} advice={Word::TournamentNameALine}
                    audience={Word::ClassListSeenInTournament} list={(*list).clone()} onchange={onlist} />
            </div>
            <div class="stack">
                <ChoiceFields choices={*choices} {players} onchange={move |chosen| choices.set(chosen)} />
                if let Some(fault) = fault {
                    <p class="warning" role="alert">{ text(&fault) }</p>
                }
                if present.is_some() {
                    <p>{ text(t(Word::TournamentReplaces)) }</p>
                }
                <div class="actions">
                    if present.is_some() {
                        <Button class="plain" label={Word::TournamentBack} href={Route::Tournament} />
                    }
                    <Button class="primary" label={Word::Start} onclick={onstart} />
                </div>
            </div>
        </>
    }
}
