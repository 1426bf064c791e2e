//! What there is to carry on with. It never reads the whole list of saved games.

use std::{cmp::Reverse, collections::BTreeMap};

use lapilli_protocol::Place;
use lapilli_rules::GameId;
use yew::prelude::*;

use crate::{
    art::{self, Art},
    browser::chance::seconds_now,
    components::{
        board::{Picture, Scene},
        cards::help::sample,
        controls::{icon, text},
    },
    model::{
        boards::{PlayedGame, saved_games},
        cassino::{self, CardGame},
        remote::StoredSeat,
        tournament::DeviceTournament,
    },
    route::{Query, Route},
    store::{self, seats, settings::Settings},
    text::{Word, cards, count, fill, names, places::Line, t, tournament},
};

struct Tile {
    href: String,
    picture: Html,
    title: String,
    detail: String,
    state: String,
    /// Whether someone far away is waiting for this player.
    calls: bool,
}

/// Games with friends far away come first, and then the device's own, the latest first.
/// `places` is what the server has said so far of each seat's token.
pub fn tiles(places: &BTreeMap<String, Option<Place>>, settings: &Settings) -> Vec<Html> {
    let device = store::device();
    let by_link = saved_games::by_link(&device);
    let linked = by_link.iter().map(|played| linked(played, settings));
    let seats = seats::all();
    let remote = seats
        .iter()
        .filter_map(|(name, seat)| remote(name, seat, places.get(&seat.token), settings));

    let boards = GameId::ALL
        .iter()
        .filter_map(|&id| saved_games::own(&device, id))
        .filter(|own| own.is_in_progress() && by_link.iter().all(|other| other.id != own.id))
        .map(|own| (own.date.clone(), board(&own, settings)));
    let cards = cassino::saved_games::own(&device).filter(CardGame::is_in_progress);
    let mut own = Vec::from_iter(boards.chain(cards.map(|own| (own.date.clone(), cassino(&own)))));
    own.sort_by_key(|(date, _)| Reverse(date.clone()));

    let contest = device.get::<DeviceTournament>("");
    let contest = contest.filter(|kept| !kept.tournament.is_over());
    linked
        .chain(remote)
        .chain(contest.as_ref().map(contest_tile))
        .chain(own.into_iter().map(|(_, tile)| tile))
        .map(Tile::draw)
        .collect()
}

fn board(played: &PlayedGame, settings: &Settings) -> Tile {
    let (game, id) = (&played.game, played.game.id());
    let [first, second] = &names::players(id, &played.players);
    let (detail, state) = match id.sides().len() {
        1 => {
            let marbles = game.position().occupied().count_ones() as usize;
            (String::new(), count(Word::Marbles, marbles))
        }
        _ => (
            fill(Word::RoomAgainst, &[first, second]),
            fill(
                Word::RemoteTheirTurn,
                &[[first, second][game.turn().index()]],
            ),
        ),
    };
    Tile {
        href: Route::Play(id.into()).to_string(),
        picture: html! { <Picture scene={Scene { last: None, ..Scene::of(game, settings.look(id)) }} /> },
        title: names::game(id).into(),
        detail,
        state,
        calls: false,
    }
}

fn linked(played: &PlayedGame, settings: &Settings) -> Tile {
    let (tile, calls) = (board(played, settings), played.waits_for_you());
    let state = match calls {
        true if played.is_unsent() => t(Word::SendMove).into(),
        true => t(Word::RemoteYourTurn).into(),
        false => tile.state,
    };
    Tile {
        href: Route::Play(played.address()).to_string(),
        state,
        calls,
        ..tile
    }
}

fn cassino(played: &CardGame) -> Tile {
    Tile {
        href: Route::Cassino(Query::default()).to_string(),
        picture: sample(),
        title: t(Word::Cassino).into(),
        detail: cards::scores(played.public(), &cards::names(&played.lineup)),
        state: count(Word::CardsHandNumber, played.game.hands().count()),
        calls: false,
    }
}

fn contest_tile(
    DeviceTournament {
        rules, tournament, ..
    }: &DeviceTournament,
) -> Tile {
    Tile {
        href: Route::Tournament.to_string(),
        picture: medal(art::ICON_TROPHY),
        title: t(Word::Tournament).into(),
        detail: names::game(rules.id()).into(),
        state: tournament::round_title(tournament, tournament.round_index()),
        calls: false,
    }
}

/// Until the server has answered it goes by what the device knows, so that the page seldom shifts.
fn remote(
    name: &str,
    seat: &StoredSeat,
    answer: Option<&Option<Place>>,
    settings: &Settings,
) -> Option<Tile> {
    let kept = seat
        .kept
        .and_then(|(_, id)| saved_games::get(&store::device(), id));
    let is_recent = seat.live_until > seconds_now();
    let is_on = match answer {
        None if seat.in_room => is_recent,
        None => kept.as_ref().is_none_or(PlayedGame::is_in_progress),
        Some(Some(Place::Table { result, offer, .. })) => result.is_none() || offer.is_some(),
        Some(Some(Place::Room { ended, games, .. })) => !ended && (is_recent || *games > 0),
        Some(_) => false,
    };
    let (art, title) = match seat.in_room {
        true => (art::ICON_PEOPLE, Word::Room),
        false => (art::ICON_GLOBE, Word::FriendFarAway),
    };
    let line = answer.and_then(|place| Line::of(place.as_ref()?));
    let (title, detail, state, calls) = match line {
        Some(line) => (line.title, line.detail, line.state, line.calls),
        None => (t(title).into(), String::new(), String::new(), false),
    };
    is_on.then(|| Tile {
        href: seats::address(name, seat),
        picture: kept.map_or_else(|| medal(art), |kept| board(&kept, settings).picture),
        title,
        detail,
        state,
        calls,
    })
}

fn medal(art: Art) -> Html {
    html! { <span class="home-medal">{ icon(art) }</span> }
}

impl Tile {
    fn draw(self) -> Html {
        html! {
            <li>
                <a href={self.href}>
                    { self.picture }
                    <span class="words">
                        <span class="unseen">{ text(&[t(Word::HomeInProgress), ": "].concat()) }</span>
                        <strong>{ text(&self.title) }</strong>
                        <small>{ text(&self.detail) }</small>
                        <small class={self.calls.then_some("turn")}>{ text(&self.state) }</small>
                    </span>
                    { icon(art::ICON_NEXT) }
                </a>
            </li>
        }
    }
}
