//! Steps through a game, and shows where it was won and lost.

mod chart;
mod commentary;
mod view;

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::window,
};
use lapilli_engine::{
    Level,
    messages::{Answer, Question, Reply},
    review::Review,
};
use lapilli_rules::{Family, Game, Link, Move, RecordError, Side};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::{
    browser::{
        address,
        settings::Switch,
        worker::{self, Pending, Unavailable},
    },
    components::{
        controls,
        frame::{frame, frame_from},
    },
    route,
    state::{Gesture, Hand, Seat, clean_name},
    text::{Word, faults, names, t},
};

/// However long the game, it is redrawn about this many times while its values arrive.
const MOST_REDRAWS: usize = 60;

/// The page for `#/review/PATH`.
pub fn page(path: &str, link: &Link) -> Html {
    match read(path, link) {
        Ok(props) => html! { <ReviewPage key={address::fragment()} ..props /> },
        Err(error) => frame(
            "review-error",
            t(Word::Review),
            controls::alert(&faults::link(&error), Html::default()),
        ),
    }
}

fn read(path: &str, link: &Link) -> Result<Props, RecordError> {
    let id = route::game_id(path)?;
    let player = |side| match clean_name(link.get(id.side_name(side)).unwrap_or("")) {
        name if name.trim().is_empty() => names::side(id, side).to_owned(),
        name => names::isolated(&name),
    };
    Ok(Props {
        game: link.game(id)?,
        players: Side::BOTH.map(player),
        at: link.get("at").and_then(|at| at.parse().ok()),
        remote_table: super::remote::table_behind(link),
    })
}

#[derive(PartialEq, Properties)]
struct Props {
    game: Game,
    players: [String; 2],
    at: Option<usize>,
    remote_table: Option<String>,
}

#[derive(Clone)]
enum Message {
    Show(usize),
    Step(isize),
    Gesture(Gesture),
    ShowValues(bool),
    Learn(Result<Reply, Unavailable>),
    Retry,
    PlayOn,
}

struct ReviewPage {
    review: Review,
    /// How many moves the board shows.
    at: usize,
    /// Until the reader chooses a position, the page may go to the turning point by itself.
    untouched: bool,
    hand: Hand,
    /// A move that the reader made on the board, to ask what it is worth.
    tried: Option<Move>,
    pending: Option<Pending>,
    failed: bool,
    table_missing: bool,
    _keys: EventListener,
}

impl Component for ReviewPage {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let Props { game, at, .. } = context.props();
        let scope = context.link().clone();
        let options = EventListenerOptions::enable_prevent_default();
        let keys = EventListener::new_with_options(&window(), "keydown", options, move |event| {
            if let Some(message) = event.dyn_ref().and_then(key_message) {
                event.prevent_default();
                scope.send_message(message);
            }
        });
        let mut page = ReviewPage {
            review: Review::new(game.clone()),
            at: at.unwrap_or(usize::MAX).min(game.moves().len()),
            untouched: at.is_none(),
            hand: Hand::default(),
            tried: None,
            pending: None,
            failed: false,
            table_missing: false,
            _keys: keys,
        };
        page.analyse_next(context);
        page
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Show(at) => self.show(at),
            Message::Step(moves) => self.show(self.at.saturating_add_signed(moves)),
            Message::Gesture(gesture) => self.try_gesture(gesture),
            Message::ShowValues(on) => Switch::MoveValues.set(on),
            Message::Learn(Ok(Reply {
                answer: Answer::Values(values),
                table_missing,
            })) => {
                self.table_missing |= table_missing;
                self.review.learn(values);
                self.analyse_next(context);
                return self.review.is_complete()
                    || self
                        .review
                        .known()
                        .is_multiple_of(self.length() / MOST_REDRAWS + 1);
            }
            Message::Learn(_) => self.failed = true,
            Message::Retry => self.analyse_next(context),
            Message::PlayOn => self.play_on(),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let back = context
            .props()
            .remote_table
            .clone()
            .unwrap_or_else(address::last_game);
        frame_from(&back, "study review", t(Word::Review), self.layout(context))
    }
}

impl ReviewPage {
    fn length(&self) -> usize {
        self.review.game().moves().len()
    }

    /// The game as the board shows it.
    fn shown(&self) -> Game {
        let game = self.review.game();
        if self.at == self.length() {
            game.clone()
        } else {
            game.after_moves(self.at)
        }
    }

    fn show(&mut self, at: usize) {
        self.at = at.min(self.length());
        (self.untouched, self.hand, self.tried) = (false, Hand::default(), None);
    }

    fn try_gesture(&mut self, gesture: Gesture) {
        self.untouched = false;
        self.tried = self.hand.apply(&self.shown(), gesture);
        if self.tried.is_some() && self.tried.as_ref() == self.review.game().moves().get(self.at) {
            self.show(self.at + 1);
        }
    }

    fn analyse_next(&mut self, context: &Context<Self>) {
        self.failed = false;
        while let Some(earlier) = self.earlier_twin() {
            self.review.learn(self.review.values(earlier).to_vec());
        }
        let scope = context.link().clone();
        let learn = move |reply| scope.send_message(Message::Learn(reply));
        self.pending = self
            .review
            .wanted()
            .map(|game| worker::ask(&game, Question::Glance, learn));
        if let Some(mistake) = self.review.turning_point().filter(|_| self.untouched) {
            self.show(mistake.index);
        }
    }

    /// Where the next position to analyse has stood before, in a game whose values ignore history.
    fn earlier_twin(&self) -> Option<usize> {
        let game = self.review.game();
        let (known, rest) = game.positions().split_at(self.review.known());
        let next = rest
            .first()
            .filter(|_| game.id().family() == Family::Align)?;
        known.iter().position(|position| position == next)
    }

    /// Opens the position with the reader to move, leaving an address that Back returns to.
    fn play_on(&self) {
        let game = self.review.game().after_moves(self.at);
        let mut seats = [Seat::Human; 2];
        if game.id().sides().len() > 1 {
            let level = address::current()
                .get("level")
                .and_then(|level| level.parse::<Level>().ok());
            seats[(!game.turn()).index()] = Seat::Computer(level.unwrap_or_default());
        }
        let fragment = address::fragment();
        let kept: Vec<_> = fragment
            .split('&')
            .filter(|part| !part.starts_with("at="))
            .collect();
        address::replace(&format!("{}&at={}", kept.join("&"), self.at));
        address::go(&route::seated(&game, seats));
    }
}

fn key_message(event: &KeyboardEvent) -> Option<Message> {
    // On a point of the board the arrows move the focus, and with a modifier they are the browser's.
    if event.default_prevented() || event.alt_key() || event.ctrl_key() || event.meta_key() {
        return None;
    }
    match event.key().as_str() {
        "ArrowLeft" => Some(Message::Step(-1)),
        "ArrowRight" => Some(Message::Step(1)),
        "Home" => Some(Message::Show(0)),
        "End" => Some(Message::Show(usize::MAX)),
        _ => None,
    }
}
