//! The page of one seat: ties what is known of the table to the line, to storage and to the player.

use gloo::timers::callback::{Interval, Timeout};
use lapilli_protocol::{Action, Reason, Reply};
use yew::prelude::*;

use super::{
    line::{Heard, Line},
    saved::{Saved, random_token, seconds_now},
    sitting::{Sitting, Trouble},
};
use crate::{
    browser::{
        settings::{self, Switch},
        sound,
    },
    state::{Gesture, Hand},
};

/// How often the minutes left of a code are counted again.
const TICK_MS: u32 = 5_000;
const RETRY_MS: u32 = 1_500;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub url: AttrValue,
    /// What this browser keeps the seat under.
    pub name: String,
}

/// The dialog that is open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Help,
    Resign,
    Reissue,
}

#[derive(Clone)]
pub enum Message {
    Heard(Box<Reply>),
    Lost,
    TryAgain,
    Gesture(Gesture),
    Act(Action),
    Open(Option<Sheet>),
    NextLook,
    Mute(bool),
    ShowAllMoves,
    Dismiss,
    Tick,
}

pub struct TablePage {
    /// What this browser keeps the seat under.
    pub name: String,
    /// `None` if this browser has no such seat.
    pub sitting: Option<Sitting>,
    pub hand: Hand,
    pub sheet: Option<Sheet>,
    pub all_moves: bool,
    pub line_down: bool,
    pub unsaved: bool,
    /// When the table last came, in seconds since 1970.
    pub heard_at: u64,
    line: Option<Line>,
    retry: Option<Timeout>,
    ticks: Option<Interval>,
}

impl Component for TablePage {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> TablePage {
        let Props { url, name } = context.props();
        let saved = Saved::load(name);
        let tell = context.link().callback(|heard| match heard {
            Heard::Reply(reply) => Message::Heard(reply),
            Heard::Lost => Message::Lost,
        });
        TablePage {
            name: name.clone(),
            unsaved: saved.as_ref().is_some_and(|saved| !saved.store(name)),
            line: saved
                .as_ref()
                .map(|saved| Line::open(url, &saved.token, tell)),
            sitting: saved.map(Sitting::new),
            hand: Hand::default(),
            sheet: None,
            all_moves: false,
            line_down: false,
            heard_at: 0,
            retry: None,
            ticks: None,
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let Some(mut sitting) = self.sitting.take() else {
            return false;
        };
        let (saved_before, game_before) = (sitting.saved.clone(), sitting.game());
        self.apply(context, &mut sitting, message);

        let game = sitting.game();
        if game != game_before {
            self.hand = Hand::default();
            let one_more = |(game, before): &(lapilli_rules::Game, lapilli_rules::Game)| {
                game.moves().len() > before.moves().len()
            };
            game.zip(game_before)
                .filter(one_more)
                .iter()
                .for_each(|(game, _)| sound::last_move(game));
        }
        // Saved before it is sent, so that closing the page in between loses nothing.
        if sitting.saved != saved_before {
            let stored = Saved::load(&self.name).unwrap_or_else(|| saved_before.clone());
            self.unsaved = !sitting
                .saved
                .merged(&saved_before, stored)
                .store(&self.name);
        }
        self.settle(context, &mut sitting);
        self.sitting = Some(sitting);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        super::view::page(self, context.link())
    }
}

impl TablePage {
    fn apply(&mut self, context: &Context<Self>, sitting: &mut Sitting, message: Message) {
        match message {
            Message::Heard(reply) => {
                match &*reply {
                    Reply::Welcome { .. } => {
                        self.line_down = false;
                        // Another tab may have left actions to send, or sent this one's.
                        if let Some(stored) = Saved::load(&self.name) {
                            sitting.saved.waiting = stored.waiting;
                        }
                    }
                    Reply::Table(_) => self.heard_at = seconds_now(),
                    Reply::Error(refusal)
                        if matches!(refusal.code, Reason::Unavailable | Reason::TooFast) =>
                    {
                        let scope = context.link().clone();
                        self.retry = Some(Timeout::new(RETRY_MS, move || {
                            scope.send_message(Message::TryAgain)
                        }));
                    }
                    _ => {}
                }
                sitting.hear(*reply);
            }
            Message::Lost => {
                (self.line_down, self.retry) = (true, None);
                sitting.lose_line();
            }
            Message::TryAgain => sitting.try_again(),
            Message::Gesture(gesture) => self.gesture(sitting, gesture),
            Message::Act(action) => {
                (self.sheet, self.hand.refusal) = (None, None);
                sitting.act(action, random_token());
            }
            Message::Open(sheet) => self.sheet = sheet,
            Message::NextLook => {
                if let Some(id) = sitting.game().map(|game| game.id()) {
                    settings::set_look(id, settings::look(id).next(id));
                }
            }
            Message::Mute(muted) => Switch::Muted.set(muted),
            Message::ShowAllMoves => self.all_moves = true,
            Message::Dismiss => sitting.trouble = None,
            Message::Tick => {}
        }
    }

    fn gesture(&mut self, sitting: &mut Sitting, gesture: Gesture) {
        let Some(game) = sitting.game() else { return };
        if game.outcome().is_none() && !sitting.may_move(&game) {
            self.hand = Hand::out_of_turn(gesture);
        } else if let Some(made) = self.hand.apply(&game, gesture) {
            sitting.act(Action::Move(game.board().move_name(made)), random_token());
        }
    }

    /// Sends what is due, and starts or stops what the new state calls for.
    fn settle(&mut self, context: &Context<Self>, sitting: &mut Sitting) {
        if let Some(Trouble::Final(_)) = &sitting.trouble {
            self.line = None;
        }
        if sitting.token_is_void() {
            Saved::forget(&self.name);
        }
        if let (Some(line), Some(request)) = (&self.line, sitting.next_request()) {
            line.send(&request);
        }
        if sitting
            .table()
            .is_none_or(|table| table.invitation.is_none())
        {
            self.ticks = None;
        } else if self.ticks.is_none() {
            let scope = context.link().clone();
            self.ticks = Some(Interval::new(TICK_MS, move || {
                scope.send_message(Message::Tick)
            }));
        }
    }
}
