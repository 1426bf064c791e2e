use lapilli_protocol::Table;
use lapilli_rules::{Game, GameId, Side};
use yew::prelude::*;

use crate::{
    components::{
        board::{Picture, Scene},
        cards::{face, help::sample},
    },
    hooks::{RoomHandle, use_settings, use_watch},
    model::remote::games,
    store::settings::Settings,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub room: RoomHandle,
    pub table: AttrValue,
}

/// A picture of a table that follows its game. The text beside it says whose it is.
#[component]
pub fn LiveBoard(Props { room, table }: &Props) -> Html {
    use_watch(room, table);
    html! {
        <div class="live-board">
            if let Some(table) = room.table(table) {
                <Standing table={table.clone()} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct StandingProps {
    table: Table,
}

/// Apart, so that a move at one table redraws no other.
#[component]
fn Standing(StandingProps { table }: &StandingProps) -> Html {
    let settings = use_settings();
    match games::board_game(table) {
        Some(game) => {
            html! { <Picture scene={Scene { motto: None, legal: Vec::new(), ..Scene::of(&game, settings.look(game.id())) }} /> }
        }
        None => match &table.cards {
            Some(cards) => face::picture(cards.sight.public().table().cards()),
            None => picture(&table.game, &settings),
        },
    }
}

/// The game before it begins.
pub fn picture(game: &str, settings: &Settings) -> Html {
    match game.parse::<GameId>() {
        Ok(id) => {
            let scene = Scene::of(&Game::new(id.into(), Side::First), settings.look(id));
            html! { <Picture scene={Scene { motto: None, legal: Vec::new(), ..scene }} /> }
        }
        Err(_) => sample(),
    }
}
