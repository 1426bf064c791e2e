//! Cassino at a room's table: for its players, and for whoever watches.

use std::rc::Rc;

use lapilli_cassino::{Move, Player, Record, Rules};
use lapilli_protocol::v2::{Action, Cards, Cause, Sight, Table};
use yew::prelude::*;

use crate::{
    art,
    browser::{address, chance, settings::Switch, shelf},
    components::{
        cards::{CardScene, CardScreen, change_cloth},
        controls::{Button, text},
        dialog::Dialog,
        masthead::use_tab_title,
    },
    hooks::use_settings,
    model::{self, cassino::CardGame},
    pages::{
        cassino::{CardHelp, LESSON},
        remote::{
            offers::{must_answer, ready_step, use_next_step},
            saving::game_id,
            screen::{clock, presence, second_thought, sound_button},
            seat::random_token,
            trouble,
            use_seat::{SeatEvent, SeatHandle},
            verdict,
        },
    },
    text::{Word, cards, fill, t},
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sheet {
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
    let names = (0..table.seats.len()).map(|place| verdict::name(table, place));
    let this_hand = table.moves.len().saturating_sub(public.plays());
    let moves = table.moves[this_hand..].iter().map(|name| name.parse());
    let moves: Result<Vec<Move>, _> = moves.collect();
    // Only the server knows what a play leads to, so no second card may follow one on its way.
    let is_sending = seat.state.remote.waiting_at(&table.id).next().is_some();
    Some(CardScene {
        may_move: !is_sending && table.turn.is_some_and(|turn| verdict::is_mine(table, turn)),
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
    let sheet = use_state(|| None);
    let setter = sheet.setter();
    let onsheet = Callback::from(move |sheet| setter.set(sheet));
    let call = (scene.may_move.then_some(Word::RemoteYourTurn))
        .or(must_answer(table).then_some(Word::RemoteYourAnswer));
    use_tab_title(t(Word::Cassino), call);

    let (mut note, mut steps) = use_next_step(seat, table, None);
    let (is_on, is_watched) = (table.result.is_none(), verdict::is_watched(table));
    if is_on && is_watched && note.is_empty() {
        note = t(Word::RoomWatching).into();
    } else if is_on && scene.public.is_hand_over() && note.is_empty() {
        (note, steps) = ready_step(seat, table, Word::CardsNextHand);
    }
    let is_away = |&turn: &usize| seat.state.remote.is_here(table, turn) == Some(false);
    if let Some(turn) = table
        .turn
        .filter(is_away)
        .filter(|_| !seat.state.is_cut_off)
    {
        note = format!("{}: {}", verdict::name(table, turn), t(Word::RemoteAway));
    }
    if steps == Html::default() {
        steps = props.steps.clone();
    }
    let masthead = html! {
        <div class="masthead">
            { props.back.clone() }
            <h1 translate="no">{ text(t(Word::Cassino)) }</h1>
            <Button class="round" icon={art::ICON_HELP} label={Word::HowToPlay} onclick={onsheet.reform(|()| Some(Sheet::Help))} />
            <Button class="round" icon={art::ICON_THEME} label={Word::Theme} onclick={|()| change_cloth()} />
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
        <CardScreen class="remote-table" {scene} onmove={(!is_watched).then_some(onmove)} sentence={ending(table)} {note} {steps}
            details={(0..table.seats.len()).map(detail).collect::<Vec<_>>()} {masthead} tools={tools(props, &onsheet)}
            aside={house_rules(scene.public.rules())}>
            <>{ trouble::alert(seat) }</>
            <>{ sheet.map(|sheet| dialog(props, sheet, onsheet.reform(|()| None))) }</>
        </CardScreen>
    }
}

/// How a game ended, if not by its count.
fn ending(table: &Table) -> Option<String> {
    let result = table.result.as_ref()?;
    let word = match result.by {
        Cause::Resignation => Word::RoomGivenUp,
        Cause::Time => Word::RoomEndedOnTime,
        _ => return None,
    };
    let who = verdict::summary(result, |place| verdict::name(table, place));
    Some(fill(word, &[&who]))
}

fn house_rules(rules: Rules) -> String {
    let names: Vec<&str> = (rules.house_rules())
        .map(|rule| cards::house_rule(rule).0)
        .collect();
    match names.is_empty() {
        true => String::new(),
        false => format!("{}: {}", t(Word::HouseRules), names.join(", ")),
    }
}

fn tools(props: &Props, onsheet: &Callback<Option<Sheet>>) -> Html {
    let table = &props.table;
    let review = record(table)
        .and_then(|record| CardGame::from(record).review())
        .map(|review| format!("{review}&from={}", model::escape(&props.address)));
    html! {
        <div class="tools">
            if !verdict::is_watched(table) {
                <Button class="tool" icon={art::ICON_FLAG} label={Word::RemoteResign} disabled={table.result.is_some()}
                    onclick={onsheet.reform(|()| Some(Sheet::Resign))} />
            }
            <Button class="tool" icon={art::ICON_REVIEW} label={Word::Review} disabled={review.is_none()}
                onclick={move |()| review.iter().for_each(|review| address::go(review))} />
            { props.tools.clone() }
        </div>
    }
}

fn dialog(props: &Props, sheet: Sheet, onclose: Callback<()>) -> Html {
    match sheet {
        Sheet::Help => {
            let lesson = format!("{LESSON}?from={}", model::escape(&props.address));
            html! { <Dialog title={Word::HowToPlay} {onclose}><CardHelp rules={props.scene.public.rules()} {lesson} /></Dialog> }
        }
        Sheet::Resign => second_thought(
            Word::RemoteResign,
            t(Word::RoomResignCardsLine),
            props.seat.on(&props.table.id, Action::Resign),
            onclose,
        ),
    }
}

/// A game that was played to its end, with its players' names.
fn record(table: &Table) -> Option<Record> {
    let written = table.cards.as_ref()?.record.as_ref()?;
    let mut record: Record = written.parse().ok()?;
    record.game.position().public().outcome()?;
    for (player, seat) in record.players.iter_mut().zip(&table.seats) {
        *player = Player::Person(seat.name.clone());
    }
    record.id = Some(game_id(table, table.round));
    Some(record)
}

pub fn keep(table: &Table) {
    if let Some(mut record) = record(table) {
        record.date = chance::now().date;
        shelf::import(vec![record]);
    }
}
