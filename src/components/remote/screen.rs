//! A board game on the server, on the table screen: for its players, and for whoever watches.

use std::rc::Rc;

use lapilli_protocol::{Action, Proposal, Table};
use lapilli_rules::{Ending, Game};
use yew::prelude::*;

use super::{clock::Clock, offers::use_next_step, trouble};
use crate::{
    art,
    browser::{address, chance::random_token},
    components::{
        controls::{Button, text},
        dialog::Dialog,
        help::Help,
        masthead::Masthead,
        player_card::PlayerCard,
        table_screen::{Layout, TableScreen},
    },
    hooks::{SeatHandle, filtered, use_settings, use_wake_lock},
    model::{
        boards::{Hand, Players, game_address},
        remote::{
            SeatEvent, Time,
            seating::{self, must_answer},
        },
    },
    route::{GameAddress, Route},
    store::{seats::table_of_seat, settings::Switch},
    text::{Word, fill, joined, names, t, tables},
};

/// A dialog of this screen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum GameDialog {
    Help,
    Resign,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub seat: SeatHandle,
    pub table: Table,
    pub game: Game,
    /// Whether the player must stay in reach, and so cannot go to the review.
    #[prop_or_default]
    pub is_awaited: bool,
    /// The way out, at the top.
    pub back: Html,
    /// More tools, after those of the game.
    pub tools: Html,
    /// What stands beside the status when the table itself invites nothing.
    #[prop_or_default]
    pub steps: Html,
    /// What is said after the table's own note.
    #[prop_or_default]
    pub remark: Option<String>,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn RemoteScreen(props: &Props) -> Html {
    let Props {
        seat, table, game, ..
    } = props;
    let state = &seat.state;
    use_wake_lock(table.clock.is_some() && table.result.is_none());
    let (note, steps) = use_next_step(seat, table, Some(game));
    let opened = use_state(|| None);
    let setter = opened.setter();
    let ondialog = Callback::from(move |opened| setter.set(opened));
    let sound = sound_button(use_settings().is_on(Switch::Muted));

    let (may_move, is_watched) = (seating::may_move(table, game), seating::is_watched(table));
    let masthead = html! {
        <Masthead id={game.id()} onhelp={ondialog.reform(|()| Some(GameDialog::Help))} first={props.back.clone()} last={sound}
            call={may_move.then_some(Word::RemoteYourTurn).or(must_answer(table).then_some(Word::RemoteYourAnswer))} />
    };
    // A clock that stands still on its player's turn waits for them to come to the board.
    let is_held = |&turn: &usize| {
        table.clock.is_some() && table.running_clock().is_none() && !seat.is_local(table, turn)
    };
    let note = match table.turn.filter(is_held) {
        Some(turn) if note.is_empty() => {
            fill(Word::RemoteWaitingFor, &[&tables::name(table, turn)])
        }
        _ => note,
    };
    let note = match note.is_empty() {
        true if may_move && !seat.shares(table) => t(Word::RemoteYourTurn).into(),
        true if is_watched && table.result.is_none() => t(Word::RoomWatching).into(),
        _ => note,
    };
    let note = joined(
        &[
            Some(note.as_str()).filter(|it| !it.is_empty()),
            props.remark.as_deref(),
        ],
        " ",
    );
    let steps = if steps == Html::default() {
        props.steps.clone()
    } else {
        steps
    };
    // A lost connection or an offer matters more than a slip of the finger.
    let hand = state.hand_at(&table.id);
    let refusal = hand
        .refusal
        .filter(|_| !state.is_cut_off && table.offer.is_none());
    let id = table.id.clone();
    let ongesture = filtered(&seat.onevent, move |gesture| {
        (!is_watched).then(|| SeatEvent::Gesture {
            table: id.clone(),
            gesture,
            id: random_token(),
        })
    });
    // A tournament draws games that their own rules would not.
    let shown = Rc::new(if table.result.is_some() {
        game.called(Ending::Agreement)
    } else {
        game.clone()
    });
    let names = seating::names_by_side(table, game).map(|name| names::isolated(&name));
    html! {
        <TableScreen layout={Layout::Play} class="remote-table" hand={Hand { refusal, ..hand }} {may_move} {ongesture}
            sentence={tables::sentence(table, game, &names)} {note} {steps} {masthead} {names}
            players={html! { <div class="players">{ for [0, 1].map(|place| player(props, &shown, place)) }</div> }}
            tools={tools(props, &ondialog)} aside={tables::house_rules_line(&table.game, &table.rules)} game={&shown}>
            <>{ trouble::alert(seat) }</>
            <>{ opened.map(|opened| dialog(props, opened, ondialog.reform(|()| None))) }</>
            { props.children.clone() }
        </TableScreen>
    }
}

pub fn sound_button(is_muted: bool) -> Html {
    let (icon, label) = match is_muted {
        true => (art::ICON_MUTED, Word::RemoteUnmute),
        false => (art::ICON_SOUND, Word::RemoteMute),
    };
    html! { <Button class="round" {icon} {label} onclick={move |()| Switch::Muted.set(!is_muted)} /> }
}

/// A seat's `data-presence`, and the same in words.
pub fn presence(seat: &SeatHandle, table: &Table, place: usize) -> (&'static str, &'static str) {
    let is_mine = seat.is_local(table, place);
    match seat.state.remote.is_here(table, place) {
        _ if is_mine && seat.state.is_cut_off => ("away", t(Word::RemoteAway)),
        _ if is_mine => ("here", t(Word::RemoteMe)),
        _ if table.seats.get(place).is_some_and(|sitter| sitter.computer) => {
            ("away", t(Word::Computer))
        }
        Some(true) => ("here", t(Word::RemoteHere)),
        Some(false) => ("away", t(Word::RemoteAway)),
        None => ("unknown", ""),
    }
}

/// A seat's time, if the table has a clock.
pub fn clock(seat: &SeatHandle, table: &Table, place: usize) -> Html {
    html! {
        if let Some(time) = Time::of(&seat.state, table, place) {
            <Clock {time} />
        }
    }
}

fn player(Props { seat, table, .. }: &Props, game: &Rc<Game>, place: usize) -> Html {
    let (sitter, (presence, detail)) = (&table.seats[place], presence(seat, table, place));
    html! {
        <PlayerCard {game} side={seating::side_of(table, game, place)} {detail} score={sitter.score}>
            <span class="name" data-presence={presence} translate="no"><bdi>{ text(&sitter.name) }</bdi></span>
            { clock(seat, table, place) }
        </PlayerCard>
    }
}

/// What Review and a lesson are told, to find their way back.
fn seat_name(Props { seat, table, .. }: &Props) -> String {
    match seat.state.remote.seat.in_room {
        true => format!("{}.{}", seat.name, table.id),
        false => seat.name.to_string(),
    }
}

fn tools(props: &Props, ondialog: &Callback<Option<GameDialog>>) -> Html {
    let Props {
        seat, table, game, ..
    } = props;
    let is_over = table.result.is_some() || game.outcome().is_some();
    let played_from = &game.positions()[..game.moves().len()];
    let has_moved = played_from
        .iter()
        .any(|position| seating::is_mine(table, seating::seat_of(table, game, position.turn())));
    // The server would take this player's request for consent to the other's.
    let is_asked_the_same = must_answer(table)
        && table
            .offer
            .as_ref()
            .is_some_and(|offer| offer.proposal == Proposal::TakeBack);
    let draw = match game.id().can_draw() || table.rounds.is_some() {
        true => Word::RemoteOfferDraw,
        false => Word::RemoteOfferRestart,
    };
    let players = Players::named(&seating::names_by_side(table, game));
    let review =
        Route::Review(game_address(game, &players).with("table", &seat_name(props))).to_string();
    let offer = |proposal| seat.on(&table.id, Action::Offer(proposal));
    html! {
        <div class="tools">
            if !seating::is_watched(table) {
                if table.rounds.is_none() {
                    <Button class="tool" icon={art::ICON_UNDO} label={Word::RemoteTakeBack}
                        disabled={is_over || !has_moved || is_asked_the_same} onclick={offer(Proposal::TakeBack)} />
                }
                <Button class="tool" icon={art::ICON_DRAW} label={draw} disabled={is_over} onclick={offer(Proposal::Draw)} />
                <Button class="tool" icon={art::ICON_FLAG} label={Word::RemoteResign} disabled={is_over}
                    onclick={ondialog.reform(|()| Some(GameDialog::Resign))} />
            }
            <Button class="tool" icon={art::ICON_REVIEW} label={Word::Review} disabled={!is_over || props.is_awaited} onclick={move |()| address::go(&review)} />
            { props.tools.clone() }
        </div>
    }
}

fn dialog(props: &Props, opened: GameDialog, onclose: Callback<()>) -> Html {
    let Props {
        seat, table, game, ..
    } = props;
    match opened {
        GameDialog::Help => {
            let from = table_of_seat(&seat_name(props)).unwrap_or_default();
            let lesson =
                Route::Lesson(GameAddress::from(game.id()).with("from", &from)).to_string();
            html! { <Dialog title={Word::HowToPlay} {onclose}><Help rules={game.rules()} {lesson} /></Dialog> }
        }
        GameDialog::Resign => second_thought(
            Word::RemoteResign,
            &resigning(seat, table, Word::RemoteResignLine),
            seat.on(&table.id, Action::Resign),
            onclose,
        ),
    }
}

/// Asks before an action that breaks off the game.
pub fn second_thought(title: Word, line: &str, act: Callback<()>, onclose: Callback<()>) -> Html {
    html! {
        <Dialog {title} onclose={&onclose}>
            <div class="stack">
                <p>{ text(line) }</p>
                <div class="sheet-foot">
                    <Button class="plain" label={Word::RemoteKeepPlaying} onclick={&onclose} />
                    <Button class="primary" label={title} onclick={onclose.reform(move |()| act.emit(()))} />
                </div>
            </div>
        </Dialog>
    }
}

/// What is asked before a resignation. On a shared device it says whose that would be.
pub fn resigning(seat: &SeatHandle, table: &Table, question: Word) -> String {
    match table.seats.iter().position(|sitter| sitter.yours) {
        Some(place) if seat.shares(table) => {
            format!("{}: {}", tables::name(table, place), t(question))
        }
        _ => t(question).into(),
    }
}
