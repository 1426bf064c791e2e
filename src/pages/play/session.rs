//! Joins the pure state to the world: storage, the address, the worker and the speaker.

use std::{cell::Cell, rc::Rc};

use gloo::timers::callback::Timeout;
use lapilli_engine::messages::Question;
use lapilli_rules::{Ending, Family, Game, GameId, Link, RecordError};
use yew::Callback;

use crate::{
    browser::{
        address, dice,
        keeper::{Keeper, News},
        saved_games,
        settings::Switch,
        sound,
        storage::Store,
        worker::{self, Pending},
    },
    route,
    state::{Action, Need, SaveError, State, Table},
    text::{faults, names},
};

/// The least time that the computer takes over a move, so that the eye can follow it.
const PAUSE_MS: f64 = 550.0;
/// Its first move waits for a tossed coin to land.
const PAUSE_AFTER_LOT_MS: f64 = 1400.0;

/// Something that could not be opened. It is put into words when shown, as the language may change.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Link(RecordError),
    Save(SaveError),
}

impl Fault {
    pub fn message(&self) -> String {
        match self {
            Fault::Link(error) => faults::link(error),
            Fault::Save(error) => faults::save(error),
        }
    }
}

/// News that is shown until the next action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flash {
    Look,
    Offline,
}

/// A question put to the worker. Dropping it withdraws the question, and any answer being held back.
struct Asked {
    ticket: u32,
    question: Question,
    _pending: Pending,
    _held: Rc<Cell<Option<Timeout>>>,
}

pub struct Session {
    pub state: State,
    pub keeper: Keeper,
    pub fault: Option<Fault>,
    pub flash: Option<Flash>,
    /// Whether to say that the players' own game is safe, until they take up this one from a link.
    pub own_game_waits: bool,
    /// A linked game that the saved games may hold under this table's id, and that must not be lost.
    kept: Option<Game>,
    away: bool,
    /// The other games' tables, which would otherwise be lost where storage is refused.
    parked: Vec<(Keeper, Table)>,
    asked: Option<Asked>,
    send: Callback<Action>,
}

impl Session {
    /// Opens what a link names. A link that cannot be read opens the players' own game instead.
    pub fn open(link: &Link, before: Option<Session>, send: Callback<Action>) -> Session {
        let ticket = before
            .as_ref()
            .map_or(0, |before| before.state.ticket.wrapping_add(1));
        let mut parked = before.map_or(Vec::new(), Session::park);
        let named = route::game_id(link.path());
        let id = named.clone().unwrap_or(GameId::TerniLapilli);
        let linked = named.and_then(|id| route::linked_table(link, id, dice::lot()));
        let fault = linked.clone().err().map(Fault::Link);
        let (keeper, table, drawn) = match linked {
            Ok(Some(table)) => (
                Keeper::new(Store::Tab, id),
                table,
                link.get("first").is_none(),
            ),
            _ => match parked
                .iter()
                .position(|(_, table)| table.game().id() == id)
                .map(|place| parked.swap_remove(place))
            {
                Some((keeper, table)) => (keeper, table, false),
                None => (Keeper::new(Store::Device, id), fresh(id), true),
            },
        };
        let state = State::new(table, ticket);
        let mut session = Session {
            state,
            keeper,
            fault,
            flash: None,
            kept: None,
            own_game_waits: false,
            away: false,
            parked,
            asked: None,
            send,
        };
        session.state.drawn = drawn && id.starts_by_lot() && session.game().moves().is_empty();
        if session.keeper.is_visit() {
            session.resume_visit();
        }
        session.catch_up();
        address::set_last_game(&session.fragment());
        session
    }

    pub fn id(&self) -> GameId {
        self.game().id()
    }

    pub fn game(&self) -> &Game {
        self.state.table.game()
    }

    pub fn act(&mut self, action: Action) {
        // What was aimed at a game that another tab has since changed is dropped.
        if self.adopt_news() {
            return self.consult();
        }
        let before = self.state.table.clone();
        let is_move = matches!(action, Action::Gesture(_) | Action::Reply { .. });
        self.flash = None;
        if matches!(action, Action::Rematch { .. } | Action::NewGame { .. }) {
            self.settle_in();
        }
        self.state.reduce(action);
        if self.state.table != before {
            let moved = self.game().moves().len() > before.game().moves().len();
            self.own_game_waits = false;
            if self
                .fault
                .take_if(|fault| matches!(fault, Fault::Link(_)))
                .is_some()
            {
                address::replace(&self.fragment());
            }
            self.keep(moved);
            if moved && is_move {
                sound::last_move(self.game());
            }
        }
        self.consult();
    }

    /// A game that has reached its move limit is drawn first, and so is scored and kept.
    pub fn rematch(&mut self) {
        if self.adopt_news() {
            return self.consult();
        }
        self.act(Action::End(Ending::MoveLimit));
        self.act(Action::Rematch { id: dice::roll() });
    }

    pub fn catch_up(&mut self) {
        self.adopt_news();
        self.consult();
    }

    /// Stops the computer while another page is on show.
    pub fn leave(&mut self) {
        self.away = true;
        self.consult();
    }

    /// Asks the worker whatever the state now needs, and withdraws what it no longer does.
    pub fn consult(&mut self) {
        let (ticket, question) = (self.state.ticket, self.question());
        if self
            .asked
            .as_ref()
            .map(|asked| (asked.ticket, asked.question))
            != question.map(|question| (ticket, question))
        {
            self.asked = None;
            self.asked = question.map(|question| self.ask(question));
        }
    }

    fn question(&self) -> Option<Question> {
        let state = &self.state;
        // The game's id is random, so each position of each game has a seed of its own.
        let seed = state.table.id().wrapping_add(state.ticket);
        match state.need() {
            _ if self.away || state.computer_failed => None,
            Some(Need::Move(level)) => Some(Question::Best { level, seed }),
            Some(Need::Hint) => Some(Question::Hint { seed }),
            None if self.shows_outlook() && state.advice.outlook.is_none() => {
                Some(Question::Outlook)
            }
            None => {
                (Switch::MoveValues.is_on() && state.can_hint() && state.advice.values.is_none())
                    .then_some(Question::Values)
            }
        }
    }

    pub fn shows_outlook(&self) -> bool {
        self.id().family() == Family::Pegs && Switch::BestPossible.is_on()
    }

    fn ask(&self, question: Question) -> Asked {
        let pause = match self.state.is_computers_turn() {
            true if self.state.drawn => PAUSE_AFTER_LOT_MS,
            true => PAUSE_MS,
            false => 0.0,
        };
        let (due, ticket, send) = (
            js_sys::Date::now() + pause,
            self.state.ticket,
            self.send.clone(),
        );
        let held = Rc::new(Cell::new(None));
        let holder = Rc::downgrade(&held);
        let pending = worker::ask(self.game(), question, move |reply| {
            let wait = (due - js_sys::Date::now()).min(pause) as u32;
            let timeout = Timeout::new(wait, move || {
                send.emit(Action::Reply {
                    ticket,
                    reply: reply.ok(),
                })
            });
            holder.upgrade().inspect(|holder| holder.set(Some(timeout)));
        });
        Asked {
            ticket,
            question,
            _pending: pending,
            _held: held,
        }
    }

    /// Takes up what another tab has saved, and says whether that changed the game.
    fn adopt_news(&mut self) -> bool {
        let table = match self.keeper.news() {
            None => return false,
            Some(News::Table(table)) => *table,
            Some(News::Cleared) => fresh(self.id()),
            Some(News::Unreadable(error)) => {
                self.fault = Some(Fault::Save(error));
                return false;
            }
        };
        let changed = table.game() != self.game();
        self.state = State::new(table, self.state.ticket.wrapping_add(1));
        // The tab that set the computer playing itself is the one that runs it.
        self.state.running = false;
        changed
    }

    /// A reload of a linked game finds its score and names again; any other link starts afresh.
    fn resume_visit(&mut self) {
        let table = &mut self.state.table;
        match self.keeper.news() {
            Some(News::Table(kept))
                if route::seated(kept.game(), kept.seats()) == address::fragment() =>
            {
                *table = *kept
            }
            _ => table
                .renumber(saved_games::continued_by(&names::record(table)).unwrap_or(table.id())),
        }
        self.kept = Some(table.furthest().clone());
        let own = Store::Device
            .get(&["table/", self.id().slug()].concat())
            .and_then(|text| Table::from_save(&text, self.id()).ok());
        self.own_game_waits =
            own.is_some_and(|own| !own.game().moves().is_empty() && own.game().outcome().is_none());
    }

    /// A series begun from a link becomes the players' own, if they have none of this game yet.
    fn settle_in(&mut self) {
        let own = Keeper::new(Store::Device, self.id());
        if self.keeper.is_visit() && own.is_vacant() {
            let id = self.id();
            self.parked.retain(|(_, table)| table.game().id() != id);
            self.keeper = own;
            self.show_address();
        }
    }

    fn keep(&mut self, moved: bool) {
        let (visit, over) = (self.keeper.is_visit(), self.game().outcome().is_some());
        // A linked game would go with its tab, so it joins the saved games even unfinished.
        let listed = over || (visit && moved);
        let table = &mut self.state.table;
        if listed
            && self
                .kept
                .take_if(|kept| !continues(table.game(), kept))
                .is_some()
        {
            table.renumber(dice::roll());
        }
        if visit && over {
            self.kept = Some(table.game().clone());
        }
        self.keeper.save(table);
        if listed {
            self.keeper.failing |= saved_games::keep(table.id(), &names::record(table)).is_err();
        }
        if visit {
            self.show_address();
        }
    }

    fn show_address(&self) {
        let fragment = self.fragment();
        address::replace(&fragment);
        address::set_last_game(&fragment);
    }

    fn fragment(&self) -> String {
        if self.keeper.is_visit() {
            route::seated(self.game(), self.state.table.seats())
        } else {
            route::home(self.id())
        }
    }

    fn park(mut self) -> Vec<(Keeper, Table)> {
        if !self.keeper.is_visit() {
            self.parked.push((self.keeper, self.state.table));
        }
        self.parked
    }
}

fn fresh(id: GameId) -> Table {
    let lot = dice::lot();
    Table::new(Game::new(id.into(), lot.starter), lot.id)
}

fn continues(game: &Game, earlier: &Game) -> bool {
    game.moves().starts_with(earlier.moves()) && (earlier.ending().is_none() || game == earlier)
}
