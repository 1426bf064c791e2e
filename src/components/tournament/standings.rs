//! The standings, to read, print or download.

use std::rc::Rc;

use gloo::utils::window;
use js_sys::{Array, Intl::NumberFormat, Object};
use lapilli_tournament::{Headings, PlayerId, Standing, Tournament, standings_csv};
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::name::name;
use crate::{
    art,
    browser::{calendar, files},
    components::controls::{Button, text},
    hooks::use_settings,
    text::{
        Word, t,
        tournament::{progress, round_title, scoring, tie_break, withdrawal},
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub tournament: Rc<Tournament>,
    /// The game's title, which heads the printed page.
    pub game: AttrValue,
    #[prop_or_default]
    pub you: Option<PlayerId>,
}

#[component]
pub fn Standings(
    Props {
        tournament,
        game,
        you,
    }: &Props,
) -> Html {
    use_settings();
    let stage = match tournament.is_over() {
        true => progress(tournament),
        false => round_title(tournament, tournament.round_index()),
    };
    let row = |row: Standing| {
        let player = &tournament.players()[row.player];
        let is_winner = row.place == 1 && tournament.is_over();
        html! {
            <tr class={classes!((*you == Some(row.player)).then_some("yours"), is_winner.then_some("winner"))}>
                <td>{ text(&row.place.to_string()) }</td>
                <th scope="row">
                    { name(&player.name) }
                    if player.withdrawn {
                        <small>{ text(&withdrawal(tournament, &row)) }</small>
                    }
                </th>
                for number in [row.points, row.tie_break, row.won, row.drawn, row.lost, row.byes] {
                    <td>{ text(&number.to_string()) }</td>
                }
            </tr>
        }
    };
    let saved = tournament.clone();
    html! {
        <section class="standings">
            <h2>{ text(t(Word::TournamentStandings)) }</h2>
            <p class="standings-caption">{ text(&[&**game, calendar::today().as_str(), &stage].join(" · ")) }</p>
            <table>
                <thead>
                    <tr>
                        for heading in &headings(tournament)[..8] {
                            <th scope="col">{ text(heading) }</th>
                        }
                    </tr>
                </thead>
                <tbody>{ for tournament.standings().into_iter().map(row) }</tbody>
            </table>
            <p class="aside">{ text(scoring(tournament)) }</p>
            <div class="actions">
                <Button class="plain" icon={art::ICON_DOWNLOAD} label={Word::TournamentDownload} onclick={move |()| download(&saved)} />
                <Button class="plain" icon={art::ICON_PRINT} label={Word::PrintNow} onclick={|()| drop(window().print())} />
            </div>
        </section>
    }
}

fn headings(tournament: &Tournament) -> Headings<'static> {
    [
        t(Word::TournamentPlace),
        t(Word::TournamentName),
        t(Word::TournamentPoints),
        tie_break(tournament),
        t(Word::TournamentWon),
        t(Word::TournamentDrawn),
        t(Word::TournamentLost),
        t(Word::TournamentByes),
        t(Word::TournamentWithdrawn),
    ]
}

fn download(tournament: &Tournament) {
    let file = standings_csv(tournament, headings(tournament), list_separator());
    files::save_csv(&["standings-", &calendar::today()].concat(), &file);
}

/// Excel goes by the computer's region, and wants semicolons where one and a half is `1,5`.
fn list_separator() -> u8 {
    let format = NumberFormat::new(&Array::new(), &Object::new()).format();
    let sample = format.call1(&JsValue::NULL, &1.5.into()).ok();
    match sample.and_then(|sample| sample.as_string()) {
        Some(sample) if sample.contains(',') => b';',
        _ => b',',
    }
}
