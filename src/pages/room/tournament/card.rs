//! The tournament in the hub: how it stands, and why this member has no game.

use lapilli_protocol::{Contest, NoGame, RoomAction};
use yew::prelude::*;

use super::countdown::Countdown;
use crate::{
    art,
    components::{
        controls::{Button, text},
        remote::notice::aside,
    },
    hooks::{RoomProps, use_settings},
    model::tournament::in_room::may_start,
    route::RoomPart,
    text::{
        Word, t, tables,
        tournament::{no_game, progress, round_title},
    },
};

#[component]
pub fn TournamentCard(RoomProps { room }: &RoomProps) -> Html {
    use_settings();
    let (lines, label) = match &room.room.contest {
        Some(Contest { plan, tournament }) => {
            let round = round_title(tournament, tournament.round_index());
            let title = [tables::title(&plan.game), &round].join(" · ");
            (vec![title, progress(tournament)], Word::TournamentStandings)
        }
        None if may_start(&room.room) => {
            (vec![t(Word::RoomTournamentLine).into()], Word::RoomSetUp)
        }
        None => return Html::default(),
    };
    let you = room.room.you;
    // A host who only runs the room needs no reason, and a namesake is told to ask the host.
    let has_own_place = room.room.member(you).is_some_and(|it| it.claims.is_none());
    let why = (room.room.no_game(you))
        .filter(|&why| why != NoGame::NotEntered || (has_own_place && !room.is_host()))
        .filter(|_| !room.room.ended);
    html! {
        <section class="card">
            <div class="card-head">
                <h2>{ text(t(Word::Tournament)) }</h2>
                <Button class="plain" icon={art::ICON_TROPHY} {label} href={room.address(RoomPart::Tournament)} />
            </div>
            <div>
                <>{ for lines.iter().map(|line| aside(line)) }</>
                <Countdown room={room.clone()} />
            </div>
            if let Some(why) = why {
                <p><strong>{ text(no_game(why)) }</strong></p>
            }
            if why == Some(NoGame::NotEntered) {
                <Button class="plain" label={Word::TournamentEnter} onclick={room.on(RoomAction::Enter(you))} />
            }
        </section>
    }
}
