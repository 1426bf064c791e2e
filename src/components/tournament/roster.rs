//! The dialog in which players are withdrawn and brought back.

use std::rc::Rc;

use lapilli_tournament::{Player, PlayerId, Tournament};
use yew::prelude::*;

use super::name::name;
use crate::{
    browser::collation::sort_by_name,
    components::{
        controls::{Button, text},
        dialog::Dialog,
    },
    hooks::use_settings,
    model::tournament::Change,
    text::{Word, t},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub tournament: Rc<Tournament>,
    /// Those who have left the room, and so cannot be brought back.
    #[prop_or_default]
    pub gone: Vec<PlayerId>,
    pub onchange: Callback<Change>,
    pub onclose: Callback<()>,
    /// The way in for latecomers.
    pub children: Html,
}

#[component]
pub fn Roster(props: &Props) -> Html {
    use_settings();
    let tournament = &props.tournament;
    let row = |(id, player): (PlayerId, &Player)| {
        let is_out = player.withdrawn;
        let is_waiting = !tournament.round().has(id) && !tournament.is_last_round();
        let (label, change) = match is_out {
            true => (Word::TournamentBringBack, Change::BringBack(id)),
            false => (Word::TournamentWithdraw, Change::Withdraw(id)),
        };
        html! {
            <div key={id} class="roster-row" role="group" aria-label={player.name.clone()}>
                <span class="words">
                    { name(&player.name) }
                    if is_out {
                        <small>{ text(t(Word::TournamentWithdrawn)) }</small>
                    } else if is_waiting {
                        <small>{ text(t(Word::TournamentJoinsNext)) }</small>
                    }
                </span>
                if !props.gone.contains(&id) {
                    <Button class="plain" {label} onclick={props.onchange.reform(move |()| change)} />
                }
            </div>
        }
    };
    let mut players: Vec<_> = tournament.players().iter().enumerate().collect();
    sort_by_name(&mut players, |(_, player)| &player.name);
    html! {
        <Dialog title={Word::TournamentRoster} onclose={&props.onclose}>
            <div class="stack">
                { props.children.clone() }
                <p class="aside">{ text(t(Word::TournamentRosterLine)) }</p>
                <div>{ for players.into_iter().map(row) }</div>
            </div>
        </Dialog>
    }
}
