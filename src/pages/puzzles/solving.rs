//! One puzzle on the board.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use lapilli_engine::puzzles::{Goal, Puzzle};
use lapilli_rules::Side;
use yew::prelude::*;

use super::{HOME, address_of, attempt::Attempt, goal, grade, number, progress::Progress};
use crate::{
    browser::{settings, sound},
    components::{
        board::{Arrow, Board, Scene},
        controls::{button, element, group, link},
        frame::frame,
        player::player,
        status::status,
    },
    state::Gesture,
    text::{Word, count, faults, fill, names, phrases, t},
};

/// Long enough for the eye to follow the defence's reply.
const REPLY_MS: u32 = 550;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub all: Rc<[Puzzle]>,
    pub place: usize,
    pub daily: bool,
}

#[derive(Clone, Copy)]
pub enum Message {
    Gesture(Gesture),
    Reply,
    Hint,
    Restart,
}

pub struct Solving {
    attempt: Attempt,
    progress: Progress,
    reply: Option<Timeout>,
}

impl Component for Solving {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let Props { all, place, .. } = context.props();
        Solving {
            attempt: Attempt::new(all[*place].clone()),
            progress: Progress::load(),
            reply: None,
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let before = self.attempt.played();
        match message {
            Message::Gesture(gesture) => self.attempt.gesture(gesture),
            Message::Reply => self.attempt.reply(),
            Message::Hint => self.attempt.ask_hint(),
            Message::Restart => *self = Component::create(context),
        }
        if self.attempt.played() > before {
            sound::last_move(&self.attempt.game);
            let scope = context.link().clone();
            self.reply = self
                .attempt
                .awaits_reply()
                .then(|| Timeout::new(REPLY_MS, move || scope.send_message(Message::Reply)));
            if self.attempt.is_solved() && !self.attempt.aided {
                self.progress = Progress::with_solved(&self.attempt.puzzle.id);
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (Props { all, place, daily }, Attempt { puzzle, game, .. }) =
            (context.props(), &self.attempt);
        let title = if *daily {
            t(Word::PuzzleOfTheDay).into()
        } else {
            count(Word::PuzzleNumber, number(all, *place))
        };
        let players = Side::BOTH.map(|side| names::side(game.id(), side).to_owned());
        let about = [names::game(game.id()).0, grade(puzzle.grade)].join(" · ");
        let card = |side: Side| {
            let you = if side == puzzle.game.turn() {
                t(Word::PuzzleYou)
            } else {
                ""
            };
            player(
                game,
                side,
                element("span", "name", &players[side.index()]),
                you,
                0,
            )
        };
        let cards =
            (game.id().sides().len() > 1).then(|| group("div", "players", Side::BOTH.map(card)));
        let panel = [
            group(
                "div",
                "task",
                [
                    element("h2", "", &goal(puzzle)),
                    element("small", "", &about),
                ],
            ),
            cards.unwrap_or_default(),
            status(
                game,
                &players,
                &self.sentence(&players),
                &self.note(),
                Html::default(),
            ),
            self.tools(context),
        ];
        let class = if self.attempt.is_solved() {
            "study puzzle solved"
        } else {
            "study puzzle"
        };
        frame(
            class,
            &title,
            [
                group("div", "table", [self.board(context)]),
                group("div", "panel", panel),
            ]
            .into_iter()
            .collect(),
        )
    }
}

impl Solving {
    fn board(&self, context: &Context<Self>) -> Html {
        let Attempt {
            game,
            hand,
            wrong,
            hint,
            ..
        } = &self.attempt;
        let mut scene = Scene::of(game, settings::look(game.id()));
        scene.selected = hand.selected;
        scene.arrows.extend(
            wrong
                .map(|mv| (mv, Arrow::Bad))
                .into_iter()
                .chain(hint.map(|mv| (mv, Arrow::Good))),
        );
        if !self.attempt.awaits_solver() {
            scene.legal.clear();
        }
        html! { <Board {scene} ongesture={Some(context.link().callback(Message::Gesture))} /> }
    }

    fn sentence(&self, players: &[String; 2]) -> String {
        let attempt = &self.attempt;
        match attempt.puzzle.goal {
            Goal::Hold if attempt.is_solved() => t(Word::SolvedHold).into(),
            _ if attempt.is_solved() => {
                fill(Word::SolvedAnd, &[&phrases::status(&attempt.game, players)])
            }
            _ if attempt.awaits_reply() => t(Word::RightMove).into(),
            _ if attempt.played() > 0 => t(Word::RightGoOn).into(),
            _ => phrases::status(&attempt.game, players),
        }
    }

    fn note(&self) -> String {
        let attempt = &self.attempt;
        let about = |word, mv| {
            fill(
                word,
                &[
                    &phrases::spoken_move(&attempt.game, mv),
                    &attempt.puzzle.own_moves().to_string(),
                ],
            )
        };
        let miss = match attempt.puzzle.goal {
            Goal::Win => Word::MissesWin,
            Goal::Hold => Word::MissesHold,
            Goal::Centre => Word::MissesCentre,
        };
        match (attempt.hand.refusal, attempt.wrong, attempt.hint) {
            (Some(refusal), ..) => faults::refusal(refusal).into(),
            (_, Some(mv), _) => about(miss, mv),
            (.., Some(mv)) => about(Word::PuzzleHint, mv),
            _ if attempt.is_solved() && !self.progress.has(&attempt.puzzle.id) => {
                t(Word::SolvedWithHint).into()
            }
            _ => self.progress.warning.map_or("", t).into(),
        }
    }

    fn tools(&self, context: &Context<Self>) -> Html {
        let Props { all, place, .. } = context.props();
        let send = |message| Some(context.link().callback(move |_| message));
        let mut later = all[place + 1..].iter().chain(&all[..*place]);
        let next = later
            .find(|puzzle| !self.progress.has(&puzzle.id))
            .unwrap_or(&all[(place + 1) % all.len()]);
        let solved = self.attempt.is_solved();
        let tools = [
            link("tool", "list", Word::AllPuzzles, HOME),
            button("tool", "rematch", Word::StartAgain, send(Message::Restart)),
            button(
                "tool",
                "hint",
                Word::Hint,
                send(Message::Hint).filter(|_| !solved),
            ),
            link(
                if solved { "tool onward" } else { "tool" },
                "next",
                Word::NextPuzzle,
                &address_of(&next.id),
            ),
        ];
        group("div", "tools", tools)
    }
}
