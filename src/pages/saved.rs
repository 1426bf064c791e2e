//! Saved games: the list, the ways in and out of it, and clearing the device.

pub mod archive;
mod entry;
mod questions;
pub mod shelf;

use gloo::{events::EventListener, utils::window};
use web_sys::{HtmlElement, HtmlInputElement};
use yew::prelude::*;

use super::opening;
use crate::{
    browser::{calendar, files, storage::Store},
    components::{
        controls::{button, element, group, icon, keyed, link},
        frame::frame,
    },
    text::{Word, count, t},
};
use shelf::Shelf;

pub const HOME: &str = "#/saved";
/// Each game draws a whole board, so a long list is shown by parts.
const GAMES_AT_A_TIME: usize = 24;

pub fn page(path: &str) -> Html {
    html! { <Saved clearing={path == "clear"} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    clearing: bool,
}

enum Message {
    Changed,
    ShowMore,
    Export,
    /// Asks before deleting what is under a key, described by a sentence.
    AskToDelete(String, String),
    Delete,
    Cancel,
}

struct Saved {
    shelf: Shelf,
    shown: usize,
    deleting: Option<(String, String)>,
    picker: NodeRef,
    /// Takes the focus when the button that had it is deleted.
    list: NodeRef,
    focus_list: bool,
    _listeners: [EventListener; 2],
}

impl Component for Saved {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Saved {
        let listen = |event| {
            let scope = context.link().clone();
            EventListener::new(&window(), event, move |_| {
                scope.send_message(Message::Changed)
            })
        };
        Saved {
            shelf: shelf::load(),
            shown: GAMES_AT_A_TIME,
            deleting: None,
            picker: NodeRef::default(),
            list: NodeRef::default(),
            focus_list: false,
            _listeners: ["storage", shelf::CHANGED_EVENT].map(listen),
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Changed => self.shelf = shelf::load(),
            Message::ShowMore => self.shown += GAMES_AT_A_TIME,
            Message::Export => {
                for (index, text) in archive::export(&self.shelf.games).iter().enumerate() {
                    let part = if index > 0 {
                        format!("-{}", index + 1)
                    } else {
                        String::new()
                    };
                    files::save(&format!("saved-games-{}{part}", calendar::today()), text);
                }
            }
            Message::AskToDelete(key, what) => self.deleting = Some((key, what)),
            Message::Delete => {
                self.deleting.take().inspect(|(key, _)| shelf::remove(key));
                self.focus_list = true;
            }
            Message::Cancel => self.deleting = None,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let scope = context.link();
        let question = match &self.deleting {
            _ if context.props().clearing => questions::clear(),
            Some((_, what)) => questions::delete(
                what,
                scope.callback(|()| Message::Delete),
                scope.callback(|()| Message::Cancel),
            ),
            None => Html::default(),
        };
        let clear = [
            group(
                "span",
                "words",
                [
                    element("h2", "", t(Word::SavedSharedDevice)),
                    element("small", "", t(Word::SavedSharedLine)),
                ],
            ),
            link("plain", "trash", Word::SavedClear, "#/saved/clear"),
        ];
        let parts = [
            self.ways(context),
            html! { <div ref={&self.list} class="kept-list" tabindex="-1">{ self.games(context) }</div> },
            self.unreadable(context),
            group("section", "saved-foot", clear),
            question,
        ];
        frame("saved", t(Word::SavedGames), parts.into_iter().collect())
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if std::mem::take(&mut self.focus_list) {
            let _ = self.list.cast::<HtmlElement>().map(|list| list.focus());
        }
    }
}

impl Saved {
    fn ways(&self, context: &Context<Self>) -> Html {
        let picker = self.picker.clone();
        let pick = Callback::from(move |_| {
            picker
                .cast::<HtmlElement>()
                .iter()
                .for_each(HtmlElement::click)
        });
        let onchange = |event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            let picked = input.files().map(|list| {
                (0..list.length())
                    .filter_map(|index| list.get(index))
                    .collect()
            });
            opening::open_files(picked.unwrap_or_default());
            // Otherwise the same file could not be picked again.
            input.set_value("");
        };
        let export =
            (!self.shelf.games.is_empty()).then(|| context.link().callback(|_| Message::Export));
        let buttons = [
            button("plain", "upload", Word::SavedOpenFile, Some(pick)),
            button(
                "plain",
                "copy",
                Word::SavedPaste,
                Some(Callback::from(|_| questions::paste())),
            ),
            button("plain", "download", Word::SavedExport, export),
            html! { <input ref={&self.picker} type="file" multiple=true hidden=true {onchange} /> },
        ];
        group(
            "div",
            "saved-ways",
            [
                group("div", "actions", buttons),
                element("p", "aside", t(Word::SavedWaysLine)),
            ],
        )
    }

    fn games(&self, context: &Context<Self>) -> Html {
        let games = &self.shelf.games;
        if games.is_empty() {
            let blocked = Store::Device.read("").is_err();
            let line = if blocked {
                Word::SavedBlocked
            } else {
                Word::SavedNone
            };
            return group(
                "div",
                "saved-none",
                [icon("list"), element("p", "", t(line))],
            );
        }
        let entry = |game: &archive::Kept| {
            let id = game.id.unwrap_or(0);
            keyed(
                id,
                entry::entry(
                    game,
                    context
                        .link()
                        .callback(move |what| Message::AskToDelete(shelf::key(id), what)),
                ),
            )
        };
        let entries: Vec<Html> = games.iter().take(self.shown).map(entry).collect();
        let more = (games.len() > self.shown).then(|| {
            button(
                "plain",
                "",
                Word::SavedOlder,
                Some(context.link().callback(|_| Message::ShowMore)),
            )
        });
        [
            element("p", "aside", &count(Word::SavedCount, games.len())),
            group("ul", "", entries),
            more.unwrap_or_default(),
        ]
        .into_iter()
        .collect()
    }

    fn unreadable(&self, context: &Context<Self>) -> Html {
        if self.shelf.unreadable.is_empty() {
            return Html::default();
        }
        let row = |key: &String| {
            let (saved, deleted) = (key.clone(), key.clone());
            let save = move |_| {
                files::save(
                    &saved.replace('/', "-"),
                    &Store::Device.get(&saved).unwrap_or_default(),
                )
            };
            let delete = context
                .link()
                .callback(move |_| Message::AskToDelete(deleted.clone(), deleted.clone()));
            let parts = [
                element("code", "", key),
                button("round", "download", Word::SaveAsFile, Some(save.into())),
                button("round", "trash", Word::SavedDelete, Some(delete)),
            ];
            group("li", "", parts)
        };
        let parts = [
            element("h2", "", t(Word::SavedUnreadable)),
            element("p", "aside", t(Word::SavedUnreadableLine)),
            group(
                "ul",
                "",
                self.shelf.unreadable.iter().map(row).collect::<Vec<_>>(),
            ),
        ];
        group("section", "set-aside", parts)
    }
}
