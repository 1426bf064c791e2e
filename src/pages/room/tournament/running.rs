//! A room's tournament under way. Everyone reads it, and the host rules on it.

use std::rc::Rc;

use lapilli_protocol::{Contest, Member, MemberId, RoomAction, Stage};
use lapilli_tournament::{Tournament, Verdict};
use yew::prelude::*;

use super::{Countdown, table_of};
use crate::{
    art,
    components::{
        controls::{Button, text},
        dialog::Dialog,
        question::Question,
        tournament::{Pairings, Progress, Roster, Ruling, Standings},
    },
    hooks::{RoomHandle, use_settings},
    pages::room::listing,
    route::RoomPart,
    text::{Word, count, fill, names::isolated, t, tables},
};

#[derive(Clone, Copy)]
enum Sheet {
    Roster,
    /// The rulings that are too rare for a button of their own, on a round's pairing.
    Options((usize, usize)),
    /// A ruling that would stop a game in play.
    Overrule(Ruling),
    /// Oneself, or as the host someone who is in play.
    Withdraw(MemberId),
    Close,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub room: RoomHandle,
    pub contest: Rc<Contest>,
}

#[component]
pub fn Running(props: &Props) -> Html {
    use_settings();
    let Props { room, contest } = props;
    let tournament = &Rc::new(contest.tournament.clone());
    let sheet = use_state(|| None);
    let setter = sheet.setter();
    let onsheet = Callback::from(move |sheet| setter.set(sheet));
    let open = |sheet| onsheet.reform(move |()| Some(sheet));

    let rules = room.is_host() && !room.room.ended;
    let you = (contest.plan.players.iter()).position(|&member| member == room.room.you);
    let is_entered = you
        .and_then(|you| tournament.players().get(you))
        .is_some_and(|player| !player.withdrawn);
    let (handle, ask) = (room.clone(), onsheet.clone());
    let onruling = Callback::from(move |ruling: Ruling| {
        let table = table_of(&handle, (ruling.round, ruling.pairing));
        match table.is_some_and(|listing| listing.stage == Stage::Playing) {
            true => ask.emit(Some(Sheet::Overrule(ruling))),
            false => handle.act(result_of(ruling)),
        }
    });
    let (handle, ask) = (room.clone(), onsheet.clone());
    let control = move |pairing| match rules {
        true => html! {
            <Button class="round" icon={art::ICON_DOTS} label={Word::RoomPairingOptions}
                onclick={ask.reform(move |()| Some(Sheet::Options(pairing)))} />
        },
        false => way_to_table(&handle, pairing),
    };
    let handle = room.clone();
    let state = Callback::from(move |pairing| state_of(&handle, pairing));
    html! {
        <>
            <div class="tournament-round">
                <div class="actions">
                    if rules {
                        <Button class="plain" icon={art::ICON_CLASS} label={Word::TournamentRoster} onclick={open(Sheet::Roster)} />
                    }
                    <Button class="plain" icon={art::ICON_PROJECTOR} label={Word::TournamentProjector} href={room.address(RoomPart::Projector)} />
                </div>
                <Pairings {tournament} onruling={rules.then_some(onruling)} advice={Word::RoomResultsLine} {control} {state} {you} />
                <Progress {tournament}>
                    <Countdown room={room.clone()} />
                    if rules && !tournament.is_last_round() {
                        <Button class="primary" label={Word::TournamentNextRound} disabled={!tournament.has_all_results()}
                            onclick={room.on(RoomAction::RoundAfter(tournament.round_index()))} />
                    }
                </Progress>
            </div>
            <Standings {tournament} game={tables::title(&contest.plan.game).to_owned()} {you} />
            <div class="actions tournament-more">
                if rules {
                    { length_buttons(room, tournament) }
                    <Button class="plain" label={Word::RoomCloseTournament} onclick={open(Sheet::Close)} />
                } else if is_entered && !tournament.is_over() && !room.room.ended {
                    <Button class="plain" label={Word::TournamentWithdraw} onclick={open(Sheet::Withdraw(room.room.you))} />
                }
            </div>
            <>{ sheet.map(|sheet| dialog(props, tournament, sheet, &onsheet)) }</>
        </>
    }
}

fn result_of(ruling: Ruling) -> RoomAction {
    RoomAction::SetResult {
        round: ruling.round,
        pairing: ruling.pairing,
        result: Some(ruling.verdict),
    }
}

fn way_to_table(room: &RoomHandle, pairing: (usize, usize)) -> Html {
    let table = table_of(room, pairing);
    table.map_or_else(Html::default, |table| listing::way_in(room, table))
}

/// What holds a pairing up: who has yet to join, which game is on, and who is offline.
fn state_of(room: &RoomHandle, pairing: (usize, usize)) -> String {
    let (Some(table), Some(contest)) = (table_of(room, pairing), &room.room.contest) else {
        return String::new();
    };
    let round = contest.tournament.rounds().get(pairing.0);
    let played = (round.and_then(|round| round.pairings.get(pairing.1)))
        .map_or(0, |paired| paired.games.len());
    let away = (table.seats.iter().filter_map(|seat| seat.member))
        .filter(|&member| room.is_here(member) == Some(false))
        .map(|member| {
            format!(
                "{}: {}",
                isolated(room.name_of(member)),
                t(Word::RemoteAway)
            )
        });
    let mut parts = vec![room.state_of(table)];
    parts.extend((played > 0).then(|| count(Word::RoomGameNumber, played + 1)));
    parts.extend(away);
    parts.join(" · ")
}

fn length_buttons(room: &RoomHandle, tournament: &Tournament) -> Html {
    html! {
        <>
            if !tournament.is_last_round() {
                <Button class="plain" label={Word::TournamentStop} onclick={room.on(RoomAction::StopTournament)} />
            } else if tournament.clone().extend().is_ok() {
                <Button class="plain" label={Word::TournamentExtend} onclick={room.on(RoomAction::ExtendTournament)} />
            }
            if tournament.is_over() {
                <Button class="plain" label={Word::TournamentNew} href={room.address(RoomPart::NewTournament)} />
            }
        </>
    }
}

fn dialog(
    props: &Props,
    tournament: &Rc<Tournament>,
    sheet: Sheet,
    onsheet: &Callback<Option<Sheet>>,
) -> Html {
    let (room, onclose) = (&props.room, onsheet.reform(|()| None));
    let question = |title, line, icon, action| {
        let act = room.on(action);
        html! {
            <Question {title} lines={vec![t(line).to_owned()]} verb={title} {icon}
                onno={&onclose} onyes={onclose.reform(move |()| act.emit(()))} />
        }
    };
    match sheet {
        Sheet::Roster => roster(props, tournament, onsheet),
        Sheet::Options(pairing) => options(room, tournament, pairing, onclose),
        Sheet::Overrule(ruling) => question(
            Word::RoomSetResult,
            Word::RoomSetResultLine,
            art::ICON_FLAG,
            result_of(ruling),
        ),
        Sheet::Withdraw(member) => question(
            Word::TournamentWithdraw,
            if member == room.room.you {
                Word::RoomWithdrawLine
            } else {
                Word::RoomWithdrawOtherLine
            },
            art::ICON_LEAVE,
            RoomAction::Withdraw(member),
        ),
        Sheet::Close => question(
            Word::RoomCloseTournament,
            Word::RoomCloseTournamentLine,
            art::ICON_TRASH,
            RoomAction::CloseTournament,
        ),
    }
}

fn roster(
    Props { room, contest }: &Props,
    tournament: &Rc<Tournament>,
    onsheet: &Callback<Option<Sheet>>,
) -> Html {
    let (handle, members, ask) = (room.clone(), contest.plan.players.clone(), onsheet.clone());
    let onchange = move |(player, plays): (usize, bool)| {
        let Some(&member) = members.get(player) else {
            return;
        };
        let mut tables = handle.tables_of(member, Stage::Playing);
        match plays {
            true => handle.act(RoomAction::Enter(member)),
            false if tables.any(|table| table.pairing.is_some()) => {
                ask.emit(Some(Sheet::Withdraw(member)))
            }
            false => handle.act(RoomAction::Withdraw(member)),
        }
    };
    let onclose = onsheet.reform(|()| None);
    let is_outside = |member: &&Member| !contest.plan.players.contains(&member.id);
    html! {
        <Roster {tournament} {onchange} {onclose}>
            <p>{ text(t(Word::RoomEntrantsLine)) }</p>
            for member in room.room.members.iter().filter(is_outside) {
                <div key={member.id} class="roster-row" role="group" aria-label={member.name.clone()}>
                    <bdi translate="no">{ text(&member.name) }</bdi>
                    <Button class="plain" label={Word::TournamentAdd} onclick={room.on(RoomAction::Enter(member.id))} />
                </div>
            }
        </Roster>
    }
}

fn options(
    room: &RoomHandle,
    tournament: &Tournament,
    place: (usize, usize),
    onclose: Callback<()>,
) -> Html {
    let (round, pairing) = place;
    let rounds = tournament.rounds();
    let Some(paired) = rounds
        .get(round)
        .and_then(|round| round.pairings.get(pairing))
    else {
        return Html::default();
    };
    let [first, second] = paired.players.map(|id| isolated(tournament.name(id)));
    let settle = |result| {
        let act = room.on(RoomAction::SetResult {
            round,
            pairing,
            result,
        });
        onclose.reform(move |()| act.emit(()))
    };
    html! {
        <Dialog title={Word::RoomPairingOptions} onclose={&onclose}>
            <div class="stack">
                <p translate="no"><strong>{ text(&fill(Word::TournamentVersus, &[&first, &second])) }</strong></p>
                <div class="actions">
                    { way_to_table(room, place) }
                    if round == tournament.round_index() {
                        <Button class="plain" label={Word::RoomPlayAgain} onclick={settle(None)} />
                    }
                    <Button class="plain" label={Word::TournamentUnplayed} onclick={settle(Some(Verdict::Unplayed))} />
                </div>
            </div>
        </Dialog>
    }
}
