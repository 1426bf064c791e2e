//! What stands above the board: two players' cards, or the tally of a game for one.

use yew::prelude::*;

use crate::{
    components::{
        controls::{text, toggle},
        dialog::TableDialog,
        player_card::PlayerCard,
    },
    hooks::TableHandle,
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
        let (score, names) = (
            handle.table.standing.score,
            names::players(game.id(), players),
        );
        return html! {
            <div class="players">
                for side in players.order() {
                    <PlayerCard {game} {side} detail={players[side].level().map_or("", names::level)} score={score[side.index()]}>
                        <button type="button" class="name" aria-haspopup="dialog" onclick={ondialog.reform(move |_| Some(TableDialog::Seat(side.index())))}
                            aria-label={fill(Word::ChangePlayer, &[&names::with_player(names::side(game.id(), side), &names[side.index()])])}>
                            { text(&names[side.index()]) }
                        </button>
                    </PlayerCard>
                }
            </div>
        };
    }
    let onchange = Callback::from(|on| Switch::BestPossible.set(on));
    let best = solitaire::best(handle.table.standing.best);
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
