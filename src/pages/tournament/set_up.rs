//! Who plays, and how.

use lapilli_tournament::{ClassList, Error, MOST_PLAYERS, Tournament};
use yew::prelude::*;

use super::kept::Kept;
use crate::{
    browser::{chance, storage::Store},
    components::{
        controls::{Button, field, text},
        tournament::{ChoiceFields, Choices},
    },
    hooks::use_settings,
    route,
    text::{Word, count, fill, names::isolated, t},
};

/// Where the names wait for Start, so that a reload does not lose a list half typed.
const DRAFT: &str = "tournament-names";

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The tournament that the new one would replace. It lends its players and its game.
    pub present: Option<Kept>,
    pub onstart: Callback<Kept>,
}

#[component]
pub fn SetUp(Props { present, onstart }: &Props) -> Html {
    use_settings();
    let typed = use_state(|| {
        Store::Tab
            .get(DRAFT)
            .or(present.as_ref().map(list_of))
            .unwrap_or_default()
    });
    let choices = use_state(|| Choices::new(present.as_ref().map(|kept| kept.rules)));
    let fault = use_state(|| None);
    let names = use_memo((*typed).clone(), |typed| ClassList::read(typed).names());

    let (setter, clear) = (typed.setter(), fault.setter());
    let oninput = move |event: InputEvent| {
        let typed = field(&event).value();
        Store::Tab.set(DRAFT, &typed);
        setter.set(typed);
        clear.set(None);
    };
    let (listed, chosen, onstart, refuse) =
        (names.clone(), *choices, onstart.clone(), fault.setter());
    let onclick = move |()| {
        let id = chance::roll();
        match Tournament::start(&listed, chosen.format(listed.len()), id) {
            Ok(tournament) => {
                Store::Tab.remove(DRAFT);
                onstart.emit(Kept {
                    id,
                    rules: chosen.rules,
                    tournament: tournament.into(),
                });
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
                <div class="tournament-field">
                    <label for="tournament-players">{ text(t(Word::TournamentPlayers)) }</label>
                    <textarea id="tournament-players" rows="8" dir="auto" spellcheck="false" autocapitalize="words"
                        aria-describedby="tournament-names" value={(*typed).clone()} {oninput} />
                </div>
                <p id="tournament-names" class="aside">{ text(&as_read(&names)) }</p>
            </div>
            <div class="stack">
                <ChoiceFields choices={*choices} players={names.len()} onchange={move |chosen| choices.set(chosen)} />
                if let Some(fault) = fault {
                    <p class="warning" role="alert">{ text(&fault) }</p>
                }
                if present.is_some() {
                    <p>{ text(t(Word::TournamentReplaces)) }</p>
                }
                <div class="actions">
                    if present.is_some() {
                        <Button class="plain" label={Word::TournamentBack} href={route::TOURNAMENT} />
                    }
                    <Button class="primary" label={Word::Start} {onclick} />
                </div>
            </div>
        </>
    }
}

fn list_of(kept: &Kept) -> String {
    let players = kept.tournament.players().iter();
    players.flat_map(|player| [&player.name, "\n"]).collect()
}

/// Shows what has been made of a pasted list before anything depends on it.
fn as_read(names: &[String]) -> String {
    if names.is_empty() {
        return t(Word::TournamentNameALine).into();
    }
    let shown: Vec<_> = names
        .iter()
        .take(MOST_PLAYERS)
        .map(|name| isolated(name))
        .collect();
    fill(
        Word::TournamentNamesRead,
        &[&names.len().to_string(), &shown.join(" · ")],
    )
}
