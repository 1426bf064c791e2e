//! The play page: one game, on one screen.

mod games;
pub(super) mod help;
mod menu;
mod new_game;
mod panels;
mod session;
mod view;

use gloo::{events::EventListener, timers::callback::Timeout, utils::window};
use lapilli_engine::Level;
use lapilli_rules::Rules;
use wasm_bindgen::JsCast;
use yew::{html::Scope, platform::spawn_local, prelude::*};

use crate::{
    browser::{
        address, dice, language,
        settings::{self, Switch},
        site,
    },
    components::controls,
    route::Page,
    state::{Action, Seat},
    text::{Word, names, t},
};
use session::{Fault, Flash, Session};

/// A player's move is listed this long after it is shown: the list costs a quarter of a move's frame.
const LIST_DELAY_MS: u32 = 80;

/// The dialog that is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    NewGame,
    Opponent,
    Games,
    Help,
    Menu,
}

/// The choices under New game, which take effect on Start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draft {
    rules: Rules,
    seats: [Seat; 2],
    /// Outlasts a moment with no computer seated.
    level: Level,
    clear_score: bool,
}

#[derive(Clone)]
pub enum Message {
    Act(Action),
    Navigated,
    /// Another tab wrote to storage.
    Stored,
    Open(Option<Sheet>),
    Draft(Draft),
    Start,
    Rematch,
    NextLook,
    Switch(Switch, bool),
    Set(&'static str, &'static str),
    Share,
    ShowAllMoves,
    ListLastMove,
    Dismiss,
    /// Something fetched has arrived, or could not.
    Loaded(bool),
    HasServer(bool),
    /// The whole site is now cached.
    Offline,
}

pub struct Play {
    scope: Scope<Play>,
    /// `None` until the address first names a game.
    session: Option<Session>,
    /// Whether the address names a page of the other program.
    elsewhere: bool,
    sheet: Option<Sheet>,
    draft: Option<Draft>,
    all_moves: bool,
    /// Runs while the last move is yet to be listed.
    unlisted: Option<Timeout>,
    has_server: bool,
    load_failed: bool,
    /// Set when the control that had the focus is about to go.
    focus_board: bool,
    _listeners: [EventListener; 3],
}

impl Component for Play {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Play {
        let scope = context.link().clone();
        let listen = |event, message: Message| {
            let scope = scope.clone();
            EventListener::new(&window(), event, move |_| {
                scope.send_message(message.clone())
            })
        };
        let mut play = Play {
            _listeners: [
                listen("hashchange", Message::Navigated),
                listen("storage", Message::Stored),
                listen(site::OFFLINE_EVENT, Message::Offline),
            ],
            scope,
            session: None,
            elsewhere: false,
            sheet: None,
            draft: None,
            all_moves: false,
            unlisted: None,
            has_server: false,
            load_failed: false,
            focus_board: false,
        };
        play.navigate();
        play.load(language::load());
        play
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        self.unlisted = None;
        match message {
            Message::Navigated => self.navigate(),
            Message::Open(sheet) => self.open(sheet),
            Message::Draft(draft) => self.draft = Some(draft),
            Message::Set(key, value) => {
                settings::set(key, value);
                self.load(language::load());
            }
            Message::ShowAllMoves => self.all_moves = true,
            Message::Loaded(loaded) => self.load_failed |= !loaded,
            Message::HasServer(has_server) => self.has_server = has_server,
            Message::Dismiss => {
                self.load_failed = false;
                self.session
                    .iter_mut()
                    .for_each(|session| session.fault = None);
            }
            Message::Offline => self
                .session
                .iter_mut()
                .for_each(|session| session.flash = Some(Flash::Offline)),
            message => self.update_session(message),
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let session = self.session.as_ref().filter(|_| !self.elsewhere);
        let fault = session
            .and_then(|session| session.fault.as_ref())
            .map(Fault::message);
        let fault = fault.or(self.load_failed.then(|| t(Word::NotLoaded).into()));
        let alert = fault.map(|fault| {
            controls::alert(
                &fault,
                self.button("round", "close", Word::Dismiss, Some(Message::Dismiss)),
            )
        });
        // With no page to show, the message must not be the only thing there.
        let way_back = (self.elsewhere && self.load_failed)
            .then(|| controls::link("plain", "", Word::BackToGame, &address::last_game()));
        [
            session
                .map(|session| self.page(session, alert.clone()))
                .or(alert),
            way_back,
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn rendered(&mut self, _: &Context<Self>, first: bool) {
        if first {
            let _ = gloo::utils::document_element().remove_attribute("data-elsewhere");
            site::fetch_rest();
        }
        if let Some(session) = self.session.as_ref().filter(|_| !self.elsewhere) {
            address::set_title(names::game(session.id()).0);
            panels::show_names();
        }
        if std::mem::take(&mut self.focus_board) {
            let find = |selector| {
                gloo::utils::document()
                    .query_selector(selector)
                    .ok()
                    .flatten()
            };
            let point = find(".point.live").or_else(|| find(".point"));
            let _ = point.map(|point| point.unchecked_into::<web_sys::SvgElement>().focus());
        }
    }
}

impl Play {
    fn navigate(&mut self) {
        let link = address::current();
        (self.sheet, self.all_moves, self.load_failed) = (None, false, false);
        self.elsewhere = Page::of(&link).is_some();
        if self.elsewhere {
            self.session.iter_mut().for_each(Session::leave);
            return self.load(site::load_more());
        }
        let send = self.scope.callback(Message::Act);
        self.session = Some(Session::open(&link, self.session.take(), send));
        self.load_art();
    }

    fn open(&mut self, sheet: Option<Sheet>) {
        // Seats change only once all are chosen: on the way, the computer might hold both.
        if let (Some(Sheet::Opponent), Some(draft), Some(session)) =
            (self.sheet, self.draft, &mut self.session)
            && draft.seats != session.state.table.seats()
        {
            session.act(Action::Seat(draft.seats));
        }
        self.sheet = sheet;
        let table = self.session.as_ref().map(|session| &session.state.table);
        self.draft = table.map(|table| Draft {
            rules: table.game().rules(),
            seats: table.seats(),
            level: table.level().unwrap_or_default(),
            clear_score: false,
        });
        match sheet {
            Some(Sheet::Games) => self.load_other_games(),
            Some(Sheet::Menu | Sheet::Opponent) => self
                .scope
                .send_future(async { Message::HasServer(site::has_server().await) }),
            _ => {}
        }
    }

    fn update_session(&mut self, message: Message) {
        let Some(session) = &mut self.session else {
            return;
        };
        match message {
            Message::Act(action) => {
                let by_hand = matches!(action, Action::Gesture(_));
                let played = session.game().moves().len();
                session.act(action);
                if by_hand && session.game().moves().len() > played {
                    let scope = self.scope.clone();
                    self.unlisted = Some(Timeout::new(LIST_DELAY_MS, move || {
                        scope.send_message(Message::ListLastMove)
                    }));
                }
            }
            Message::Stored => session.catch_up(),
            Message::Start => {
                if let Some(Draft {
                    rules,
                    seats,
                    clear_score,
                    ..
                }) = self.draft
                {
                    session.act(Action::NewGame {
                        rules,
                        seats,
                        lot: dice::lot(),
                        clear_score,
                    });
                }
                (self.sheet, self.all_moves) = (None, false);
            }
            Message::Rematch => {
                session.rematch();
                (self.focus_board, self.all_moves) = (true, false);
            }
            Message::NextLook => {
                settings::set_look(
                    session.id(),
                    settings::look(session.id()).next(session.id()),
                );
                session.flash = Some(Flash::Look);
                self.load_art();
            }
            Message::Switch(switch, on) => {
                switch.set(on);
                session.consult();
            }
            Message::Share => {
                let record = session.state.table.record().to_string();
                self.load(async move {
                    site::load_more()
                        .await
                        .map(|()| site::tell(site::SHARE_EVENT, &record))
                });
            }
            _ => {}
        }
    }

    fn load_art(&self) {
        if self
            .session
            .as_ref()
            .is_some_and(|session| !settings::look(session.id()).is_built_in(session.id()))
        {
            self.load_other_games();
        }
    }

    fn load_other_games(&self) {
        self.load(site::load_art());
        self.load(language::load_rest());
    }

    fn load(&self, loading: impl Future<Output = Result<(), site::NotLoaded>> + 'static) {
        let scope = self.scope.clone();
        spawn_local(async move { scope.send_message(Message::Loaded(loading.await.is_ok())) });
    }

    fn button(
        &self,
        class: &'static str,
        icon: &str,
        label: Word,
        message: Option<Message>,
    ) -> Html {
        controls::sender(&self.scope, class, icon, label, message)
    }

    fn switch(&self, switch: Switch, label: Word, detail: &str) -> Html {
        controls::switch(
            t(label),
            detail,
            switch.is_on(),
            self.scope.callback(move |on| Message::Switch(switch, on)),
        )
    }
}
