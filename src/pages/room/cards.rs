//! Cassino at a room's table: for its players, and for whoever watches.

use std::rc::Rc;

use lapilli_cassino::Move;
use lapilli_protocol::{Action, Cards, Cause, Sight, Table};
use yew::prelude::*;

use crate::{
    art,
    browser::{address, chance::random_token},
    components::{
        cards::{CardScene, CardScreen, face, help::CardHelp},
        controls::{Button, text},
        dialog::Dialog,
        masthead::use_tab_title,
        remote::{
            offers::{ready_step, use_next_step},
            screen::{clock, presence, resigning, second_thought, sound_button},
            trouble,
        },
    },
    hooks::{SeatHandle, use_settings, use_wake_lock},
    model::{
        cassino::CardGame,
        remote::{
            SeatEvent, games,
            seating::{self, must_answer},
        },
    },
    route::{Query, Route},
    store::settings::{Settings, Switch},
    text::{Word, fill, joined, t, tables},
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum GameDialog {
    Help,
    Resign,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub seat: SeatHandle,
    pub table: Table,
    pub scene: Rc<CardScene>,
    /// This table's address, to which the review and the lesson lead back.
    pub address: String,
    /// The way out, at the top.
    pub back: Html,
    /// More tools, after those of the game.
    pub tools: Html,
    /// What stands beside the status when the table itself invites nothing.
    pub steps: Html,
    /// What is said after the table's own note.
    pub remark: Option<String>,
}

/// What this member sees of the table, if it is Cassino's and agrees with its own seats.
pub fn scene(seat: &SeatHandle, table: &Table) -> Option<CardScene> {
    let Cards { sight, .. } = table.cards.as_ref()?;
    let public = *sight.public();
    if public.rules().players() != table.seats.len() {
        return None;
    }
    let view = match sight {
        Sight::Seat(view) => Some(*view),
        Sight::Watcher(_) => None,
    };
    let names = (0..table.seats.len()).map(|place| tables::name(table, place));
    let this_hand = table.moves.len().saturating_sub(public.plays());
    let moves = table.moves[this_hand..].iter().map(|name| name.parse());
    let moves: Result<Vec<Move>, _> = moves.collect();
    // Only the server knows what a play leads to, so no second card may follow one on its way.
    let is_sending = seat.state.remote.waiting_at(&table.id).next().is_some();
    Some(CardScene {
        may_move: !is_sending && table.turn.is_some_and(|turn| seating::is_mine(table, turn)),
        declared: table.result.as_ref().map(|result| result.winners.clone()),
        ..CardScene::new(public, view, names.collect(), moves.ok()?)
    })
}

#[component]
pub fn CardTable(props: &Props) -> Html {
    let Props {
        seat, table, scene, ..
    } = props;
    let is_muted = use_settings().is_on(Switch::Muted);
    let opened = use_state(|| None);
    let setter = opened.setter();
    let ondialog = Callback::from(move |opened| setter.set(opened));
    let call = (scene.may_move.then_some(Word::RemoteYourTurn))
        .or(must_answer(table).then_some(Word::RemoteYourAnswer));
    use_tab_title(t(Word::Cassino), call);
    use_wake_lock(table.clock.is_some() && table.result.is_none());

    let (mut note, mut steps) = use_next_step(seat, table, None);
    let (is_on, is_watched) = (table.result.is_none(), seating::is_watched(table));
    if is_on && is_watched && note.is_empty() {
        note = t(Word::RoomWatching).into();
    } else if is_on && scene.public.is_hand_over() && note.is_empty() {
        (note, steps) = ready_step(seat, table, Word::CardsNextHand);
    }
    let mirror = &seat.state.remote.mirror;
    let is_absent = |&place: &usize| {
        let is_away = seat.state.remote.is_here(table, place) == Some(false);
        is_on && is_away && !table.seats[place].computer
    };
    let is_long_gone = |place: &usize| {
        table.seats[*place]
            .member
            .is_some_and(|member| mirror.away.contains(&member))
    };
    let absent = || (0..table.seats.len()).filter(is_absent);
    if let Some(place) = absent()
        .find(is_long_gone)
        .filter(|_| !is_watched && steps == Html::default())
    {
        note = fill(Word::RoomLongAway, &[&tables::name(table, place)]);
        steps = html! { <Button class="plain" label={Word::RoomStandIn} onclick={seat.on(&table.id, Action::StandIn(place))} /> };
    } else if let Some(turn) = absent().find(|&place| Some(place) == table.turn) {
        note = format!("{}: {}", tables::name(table, turn), t(Word::RemoteAway));
    }
    let note = joined(
        &[
            Some(note.as_str()).filter(|it| !it.is_empty()),
            props.remark.as_deref(),
        ],
        " ",
    );
    if steps == Html::default() {
        steps = props.steps.clone();
    }
    // On a shared device each hand is covered until its player asks for it, on their turn.
    let (uncovered, now) = (use_state(|| None), (table.round, table.moves.len()));
    let is_covered = seat.shares(table) && *uncovered != Some(now);
    let holder = table
        .turn
        .filter(|_| is_covered && scene.may_move)
        .map(|turn| tables::name(table, turn));
    let cover = html! {
        if let Some(name) = &holder {
            <button type="button" class="cover" onclick={move |_| uncovered.set(Some(now))}>
                { face::back() }{ text(&fill(Word::CardsShow, &[name])) }
            </button>
        }
    };
    let scene = match is_covered {
        true => Rc::new(CardScene {
            view: None,
            ..CardScene::clone(scene)
        }),
        false => scene.clone(),
    };
    let ending = table
        .result
        .as_ref()
        .filter(|result| result.by != Cause::Play);
    let ending = ending.map(|result| tables::ending(result, |place| tables::name(table, place)));
    let sentence = ending.or(holder.map(|name| fill(Word::CardsPass, &[&name])));
    let masthead = html! {
        <div class="masthead">
            { props.back.clone() }
            <h1 translate="no">{ text(t(Word::Cassino)) }</h1>
            <Button class="round" icon={art::ICON_HELP} label={Word::HowToPlay} onclick={ondialog.reform(|()| Some(GameDialog::Help))} />
            <Button class="round" icon={art::ICON_THEME} label={Word::Theme} onclick={|()| Settings::read().change_cloth()} />
            { sound_button(is_muted) }
        </div>
    };
    let id = table.id.clone();
    let onmove = seat.onevent.reform(move |mv: Move| SeatEvent::Act {
        table: id.clone(),
        action: Action::Move(mv.to_string()),
        id: random_token(),
    });
    let detail = |place| {
        let (presence, words) = presence(seat, table, place);
        html! { <><span data-presence={presence}>{ text(words) }</span>{ clock(seat, table, place) }</> }
    };
    html! {
        <CardScreen class="remote-table" {scene} onmove={(!is_watched).then_some(onmove)} {cover} {sentence} {note} {steps}
            details={(0..table.seats.len()).map(detail).collect::<Vec<_>>()} {masthead} tools={tools(props, &ondialog)}
            aside={tables::house_rules_line(&table.game, &table.rules)}>
            <>{ trouble::alert(seat) }</>
            <>{ opened.map(|opened| dialog(props, opened, ondialog.reform(|()| None))) }</>
        </CardScreen>
    }
}

fn tools(props: &Props, ondialog: &Callback<Option<GameDialog>>) -> Html {
    let table = &props.table;
    let review = games::card_record(table)
        .and_then(|record| CardGame::from(record).review())
        .map(|review| Route::CassinoReview(review.with("from", &props.address)).to_string());
    html! {
        <div class="tools">
            if !seating::is_watched(table) {
                <Button class="tool" icon={art::ICON_FLAG} label={Word::RemoteResign} disabled={table.result.is_some()}
                    onclick={ondialog.reform(|()| Some(GameDialog::Resign))} />
            }
            <Button class="tool" icon={art::ICON_REVIEW} label={Word::Review} disabled={review.is_none()}
                onclick={move |()| review.iter().for_each(|review| address::go(review))} />
            { props.tools.clone() }
        </div>
    }
}

fn dialog(props: &Props, opened: GameDialog, onclose: Callback<()>) -> Html {
    match opened {
        GameDialog::Help => {
            let lesson =
                Route::CassinoLesson(Query::default().with("from", &props.address)).to_string();
            html! { <Dialog title={Word::HowToPlay} {onclose}><CardHelp rules={props.scene.public.rules()} {lesson} /></Dialog> }
        }
        GameDialog::Resign => second_thought(
            Word::RemoteResign,
            &resigning(&props.seat, &props.table, Word::RoomResignCardsLine),
            props.seat.on(&props.table.id, Action::Resign),
            onclose,
        ),
    }
}
