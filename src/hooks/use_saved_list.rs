//! The saved games of every kind, as one list.

use std::rc::Rc;

use yew::prelude::*;

use super::use_saved::use_store_changes;
use crate::{
    model::{
        boards::{PlayedGame, Summary, saved_games},
        cassino::{self, CardGame},
        device::{Device, SET_ASIDE},
    },
    store,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SavedId {
    Board(u32),
    Cards(u32),
}

#[derive(PartialEq)]
pub enum ListedGame {
    Board(Rc<PlayedGame>),
    Cards(Rc<CardGame>),
}

#[derive(PartialEq)]
pub struct SavedList {
    /// Newest first. Only those on show are ever replayed.
    pub ids: Vec<SavedId>,
    pub has_unfinished_cards: bool,
    /// The keys of what could not be read.
    pub set_aside: Vec<String>,
}

/// The list, and its first games.
#[hook]
pub fn use_saved_list(shown: usize) -> (Rc<SavedList>, Rc<Vec<ListedGame>>) {
    let changes = use_store_changes();
    let list = use_memo(changes, |_| store::change(list));
    let ids = list.ids.iter().take(shown);
    let games = use_memo((changes, shown), |_| {
        store::change(|device| ids.filter_map(|&id| read(device, id)).collect())
    });
    (list, games)
}

fn list(device: &mut Device) -> SavedList {
    let (mut dated, mut has_unfinished_cards) = (Vec::new(), false);
    for (name, summary) in device.glances::<Summary>() {
        match summary {
            Ok(summary) => dated.extend(
                summary
                    .has_begun
                    .then_some((summary.date, SavedId::Board(summary.id))),
            ),
            Err(_) => drop(device.set_aside_if_unreadable::<PlayedGame>(&name)),
        }
    }
    for (name, played) in device.find_all::<CardGame>() {
        match played {
            Ok(played) if played.has_begun() => {
                has_unfinished_cards |= !played.is_finished();
                dated.push((played.date, SavedId::Cards(played.id)));
            }
            Ok(_) => {}
            Err(_) => drop(device.set_aside_if_unreadable::<CardGame>(&name)),
        }
    }
    dated.sort_unstable_by(|a, b| b.cmp(a));
    let mut set_aside: Vec<String> = device
        .entries(SET_ASIDE)
        .into_iter()
        .map(|entry| entry.0)
        .collect();
    set_aside.sort_unstable();
    SavedList {
        ids: dated.into_iter().map(|(_, id)| id).collect(),
        has_unfinished_cards,
        set_aside,
    }
}

fn read(device: &mut Device, id: SavedId) -> Option<ListedGame> {
    match id {
        SavedId::Board(id) => {
            device.set_aside_if_unreadable::<PlayedGame>(&id.to_string());
            Some(ListedGame::Board(Rc::new(saved_games::get(device, id)?)))
        }
        SavedId::Cards(id) => Some(ListedGame::Cards(Rc::new(cassino::saved_games::get(
            device, id,
        )?))),
    }
}

impl SavedList {
    /// The text of each file of an export. A game of Cassino that this gives away is marked as helped.
    pub fn export(&self) -> Vec<String> {
        store::change(|device| {
            let (mut boards, mut cards) = (Vec::new(), Vec::new());
            for &id in &self.ids {
                match read(device, id) {
                    Some(ListedGame::Board(played)) => boards.push(Rc::unwrap_or_clone(played)),
                    Some(ListedGame::Cards(played)) => {
                        cards.push(cassino::saved_games::reveal(device, &played))
                    }
                    None => {}
                }
            }
            crate::model::archive::export(&boards, &cards)
        })
    }
}
