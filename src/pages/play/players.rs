//! What stands above the board: two players' cards, or the tally of a game for one.

use lapilli_rules::Side;
use yew::prelude::*;

use crate::{
    art,
    components::{
        controls::{Button, text, toggle},
        dialog::TableDialog,
        player_card::PlayerCard,
        table_screen::Edges,
    },
    hooks::TableHandle,
    model::boards::Action,
    store::settings::{Settings, Switch},
    text::{Word, count, fill, names, solitaire, t},
};

pub fn cards(
    handle: &TableHandle,
    settings: &Settings,
    ondialog: &Callback<Option<TableDialog>>,
) -> Html {
    let open = &handle.table.play.open;
    let (game, players) = (&open.played.game, &open.played.players);
    if game.id().sides().len() == 2 {
        return html! { <div class="players">{ for players.order().map(|side| card(handle, side, ondialog)) }</div> };
    }
    let onchange = Callback::from(|on| Switch::BestPossible.set(on));
    let best = solitaire::best(game.rules(), handle.table.standing.best);
    html! {
        <div class="players">
            <div class="marbles">
                <strong>{ text(&count(Word::MarblesLeft, game.position().occupied().count_ones() as usize)) }</strong>
                <small>{ text(&solitaire::tally(game)) }</small>
                <small>{ text(&best) }</small>
            </div>
            if !open.played.forbids_help() {
                { toggle(t(Word::ShowBestPossible), "", settings.is_on(Switch::BestPossible), &onchange) }
            }
        </div>
    }
}

pub fn edges(handle: &TableHandle, ondialog: &Callback<Option<TableDialog>>) -> Edges {
    let played = &handle.table.play.open.played;
    Edges {
        cards: played
            .players
            .order()
            .map(|side| card(handle, side, ondialog)),
        undo: html! {
            if !played.forbids_help() {
                <Button class="tool" icon={art::ICON_UNDO} label={Word::Undo} onclick={handle.on(Action::Undo)} disabled={!played.can_undo()} />
            }
        },
    }
}

fn card(handle: &TableHandle, side: Side, ondialog: &Callback<Option<TableDialog>>) -> Html {
    let played = &handle.table.play.open.played;
    let (game, players) = (&played.game, &played.players);
    let name = &names::players(game.id(), players)[side.index()];
    let detail = match players[side].level() {
        Some(level) => names::level(level),
        None if played.your_side() == Some(side) => t(Word::YourCard),
        None => "",
    };
    html! {
        <PlayerCard {game} {side} {detail} score={handle.table.standing.score[side.index()]}>
            <button type="button" class="name" aria-haspopup="dialog" onclick={ondialog.reform(move |_| Some(TableDialog::Seat(side.index())))}
                aria-label={fill(Word::ChangePlayer, &[&names::with_player(names::side(game.id(), side), name)])}>
                { text(name) }
            </button>
        </PlayerCard>
    }
}
