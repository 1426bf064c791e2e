//! The roster, a pairing's rarer rulings, and the questions that come before play is disturbed.

use std::rc::Rc;

use lapilli_protocol::{Contest, Member, RoomAction};
use lapilli_tournament::{Tournament, Verdict};
use yew::prelude::*;

use crate::{
    art,
    browser::collation::sort_by_name,
    components::{
        controls::{Button, text},
        dialog::Dialog,
        question::Question,
        tournament::{Roster, name},
    },
    hooks::{RoomHandle, use_settings},
    model::tournament::{
        Change,
        in_room::{action, table_of},
    },
    pages::room::listing,
    text::{Word, t, tournament::versus},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Open {
    Roster,
    /// By its round and its place in that round.
    Pairing((usize, usize)),
    Confirm(Change),
    Close,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub room: RoomHandle,
    pub tournament: Rc<Tournament>,
    pub open: Open,
    /// It may open a question in this dialog's place.
    pub onchange: Callback<Change>,
    pub onclose: Callback<()>,
}

#[component]
pub fn Dialogs(props: &Props) -> Html {
    use_settings();
    let Some(contest) = &props.room.room.contest else {
        return Html::default();
    };
    let question = |(title, line), icon, action| {
        let act = props.room.on(action);
        html! {
            <Question {title} lines={vec![t(line).to_owned()]} verb={title} {icon}
                onno={&props.onclose} onyes={props.onclose.reform(move |()| act.emit(()))} />
        }
    };
    match props.open {
        Open::Roster => roster(props, contest),
        Open::Pairing(place) => rulings(props, contest, place),
        Open::Confirm(change) => {
            let words = warning(change, contest.player_of(props.room.room.you));
            let ask = |action| question(words, art::ICON_FLAG, action);
            action(contest, change).map(ask).unwrap_or_default()
        }
        Open::Close => question(
            (Word::RoomCloseTournament, Word::RoomCloseTournamentLine),
            art::ICON_TRASH,
            RoomAction::CloseTournament,
        ),
    }
}

/// The title of a question, and what would be lost.
fn warning(change: Change, you: Option<usize>) -> (Word, Word) {
    match change {
        Change::Withdraw(player) if Some(player) == you => {
            (Word::TournamentWithdraw, Word::RoomWithdrawLine)
        }
        Change::Withdraw(_) => (Word::TournamentWithdraw, Word::RoomWithdrawOtherLine),
        Change::PairAgain => (Word::TournamentPairAgain, Word::RoomPairAgainLine),
        Change::Result { result: None, .. } => (Word::RoomPlayAgain, Word::RoomPlayAgainLine),
        _ => (Word::RoomSetResult, Word::RoomSetResultLine),
    }
}

fn roster(props: &Props, contest: &Contest) -> Html {
    let is_outside = |it: &&Member| contest.player_of(it.id).is_none() && it.claims.is_none();
    let mut outside: Vec<_> = props.room.room.members.iter().filter(is_outside).collect();
    sort_by_name(&mut outside, |member| &member.name);
    let members = &contest.plan.players;
    let is_gone = |&player: &usize| props.room.room.member(members[player]).is_none();
    let gone: Vec<_> = (0..members.len()).filter(is_gone).collect();
    html! {
        <Roster tournament={&props.tournament} {gone} onchange={&props.onchange} onclose={&props.onclose}>
            <p>{ text(t(Word::RoomEntrantsLine)) }</p>
            for member in outside {
                <div key={member.id} class="roster-row" role="group" aria-label={member.name.clone()}>
                    { name(&member.name) }
                    <Button class="plain" label={Word::TournamentAdd} onclick={props.room.on(RoomAction::Enter(member.id))} />
                </div>
            }
        </Roster>
    }
}

fn rulings(props: &Props, contest: &Contest, (round, pairing): (usize, usize)) -> Html {
    let (tournament, Some(paired)) = (&contest.tournament, contest.pairing((round, pairing)))
    else {
        return Html::default();
    };
    let settle = |result| {
        let onclose = props.onclose.clone();
        props.onchange.reform(move |()| {
            onclose.emit(());
            Change::Result {
                round,
                pairing,
                result,
            }
        })
    };
    let are_present = (paired.players.iter()).all(|&id| !tournament.players()[id].withdrawn);
    html! {
        <Dialog title={Word::RoomPairingOptions} onclose={&props.onclose}>
            <div class="stack">
                <p translate="no"><strong>{ text(&versus(tournament, paired)) }</strong></p>
                <div class="actions">
                    { way_to_table(&props.room, (round, pairing)) }
                    if round == tournament.round_index() && are_present {
                        <Button class="plain" label={Word::RoomPlayAgain} onclick={settle(None)} />
                    }
                    <Button class="plain" label={Word::TournamentUnplayed} onclick={settle(Some(Verdict::Unplayed))} />
                </div>
            </div>
        </Dialog>
    }
}

pub fn way_to_table(room: &RoomHandle, pairing: (usize, usize)) -> Html {
    let table = table_of(&room.room, pairing);
    table.map_or_else(Html::default, |table| {
        listing::way_in(room, table, "primary")
    })
}
