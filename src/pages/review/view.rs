//! Lays out the review page.

use lapilli_rules::Game;
use yew::prelude::*;

use super::{Message, ReviewPage, chart::chart, commentary};
use crate::{
    browser::settings::{self, Switch},
    components::{
        board::{Arrow, Board, Scene},
        controls::{self, art, button, element, group, icon, tag},
        status::status,
    },
    look,
    text::{Word, faults, fill, names, phrases, t},
};

type Page = Context<ReviewPage>;

impl ReviewPage {
    pub(super) fn layout(&self, page: &Page) -> Html {
        let (game, players) = (self.shown(), &page.props().players);
        let send = |message: Message| page.link().callback(move |_| message.clone());
        let standing = commentary::standing(&self.review, &game, players);
        let playable = game.rules().outcome(game.position()).is_none();
        let retry = || {
            controls::alert(
                t(Word::ReviewFailed),
                button("plain", "", Word::TryAgain, Some(send(Message::Retry))),
            )
        };
        let values_on = Switch::MoveValues.is_on();
        let legend = if values_on {
            phrases::values_legend(game.id())
        } else {
            ""
        };
        let panel = [
            chart(
                &self.review,
                self.at,
                players,
                &standing,
                page.link().callback(Message::Show),
            ),
            self.stepper(page),
            status(
                &game,
                players,
                &standing,
                &self.note(&game, players),
                Html::default(),
            ),
            self.failed.then(retry).unwrap_or_default(),
            button(
                "primary",
                "play",
                Word::TryFromHere,
                playable.then(|| send(Message::PlayOn)),
            ),
            self.verdict(page),
            controls::switch(
                t(Word::ShowMoveValues),
                legend,
                values_on,
                page.link().callback(Message::ShowValues),
            ),
            self.moves(page),
        ];
        [
            group("div", "table", [self.board(&game, page)]),
            group("div", "panel", panel),
        ]
        .into_iter()
        .collect()
    }

    fn board(&self, game: &Game, page: &Page) -> Html {
        let mut scene = Scene::of(game, settings::look(game.id()));
        scene.selected = self.hand.selected;
        if let Some(mv) = self.tried {
            let values = self.review.values(self.at);
            let worse = values
                .iter()
                .any(|pair| pair.0 == mv && pair.1.rank() < values[0].1.rank());
            scene
                .arrows
                .push((mv, if worse { Arrow::Bad } else { Arrow::Good }));
        } else if let Some(mistake) = self.review.mistake(self.at) {
            scene.arrows = vec![
                (mistake.played.0, Arrow::Bad),
                (mistake.better.0, Arrow::Good),
            ];
        }
        if Switch::MoveValues.is_on() && game.outcome().is_none() {
            scene.values = self.review.values(self.at).to_vec();
        }
        html! { <Board {scene} ongesture={Some(page.link().callback(Message::Gesture))} /> }
    }

    fn stepper(&self, page: &Page) -> Html {
        // A button that became disabled under the focus would lose it, so these only say that they are.
        let step = |icon_name, label, message: Message, enabled: bool| {
            let onclick = page.link().callback(move |_| message.clone());
            html! {
                <button type="button" class="round" title={t(label)} aria-label={t(label)}
                    aria-disabled={(!enabled).then_some("true")} {onclick}>{ icon(icon_name) }</button>
            }
        };
        let (back, on) = (self.at > 0, self.at < self.length());
        let parts = [
            step("first", Word::FirstMove, Message::Show(0), back),
            step("previous", Word::PreviousMove, Message::Step(-1), back),
            element("p", "counter", &format!("{} / {}", self.at, self.length())),
            step("next", Word::NextMove, Message::Step(1), on),
            step("last", Word::LastMove, Message::Show(usize::MAX), on),
        ];
        group("div", "stepper", parts)
    }

    fn note(&self, game: &Game, players: &[String; 2]) -> String {
        let tried = self
            .review
            .values(self.at)
            .iter()
            .find(|pair| Some(pair.0) == self.tried);
        match (self.hand.refusal, tried, self.review.mistake(self.at)) {
            (Some(refusal), ..) => faults::refusal(refusal).into(),
            (_, Some(&(mv, value)), _) => fill(
                Word::TriedMove,
                &[&phrases::spoken_move(game, mv), &phrases::value(value)],
            ),
            (.., Some(mistake)) => commentary::mistake(&self.review, mistake, players),
            _ if self.table_missing => t(Word::TableMissing).into(),
            _ => String::new(),
        }
    }

    /// The whole game in a sentence, with a way to the move that decided it.
    fn verdict(&self, page: &Page) -> Html {
        if self.failed {
            return Html::default();
        }
        let sentence = element(
            "span",
            "",
            &commentary::verdict(&self.review, &page.props().players),
        );
        match self.review.turning_point() {
            Some(mistake) => html! {
                <button type="button" class="verdict" onclick={page.link().callback(move |_| Message::Show(mistake.index))}>
                    { fault_mark("??") }{ sentence }{ icon("next") }
                </button>
            },
            None => group("p", "verdict", [sentence]),
        }
    }

    fn moves(&self, page: &Page) -> Html {
        let game = self.review.game();
        let turning = self.review.turning_point().map(|mistake| mistake.index);
        let current = self
            .review
            .mistake(self.at)
            .map(|_| self.at)
            .or(self.at.checked_sub(1));
        let item = |(index, &mv): (usize, _)| {
            let side = game.positions()[index].turn();
            let fault = self.review.mistake(index).map(|_| {
                if turning == Some(index) {
                    ("??", Word::DecidingMistake)
                } else {
                    ("?", Word::Mistake)
                }
            });
            // A mistake is shown on the position before it, where the better move can be drawn.
            let at = index + usize::from(fault.is_none());
            let parts = [
                element("small", "", &(index + 1).to_string()),
                art("token", &look::piece_art(game.id(), side, index)),
                element(
                    "span",
                    "unseen",
                    &[" ", names::piece(game.id(), side), " "].concat(),
                ),
                tag(
                    "span",
                    &[("translate", "no")],
                    vec![controls::text(&game.board().move_name(mv))],
                ),
            ];
            let fault = fault.into_iter().flat_map(|(sign, word)| {
                [
                    fault_mark(sign),
                    element("span", "unseen", &[", ", t(word)].concat()),
                ]
            });
            html! {
                <li>
                    <button type="button" aria-current={(current == Some(index)).then_some("step")}
                        onclick={page.link().callback(move |_| Message::Show(at))}>
                        { parts.into_iter().chain(fault).collect::<Html>() }
                    </button>
                </li>
            }
        };
        let items = game.moves().iter().enumerate().map(item).collect();
        tag(
            "ol",
            &[("class", "steps-list"), ("aria-label", t(Word::Moves))],
            items,
        )
    }
}

fn fault_mark(sign: &str) -> Html {
    tag(
        "b",
        &[("class", "fault"), ("aria-hidden", "true")],
        vec![controls::text(sign)],
    )
}
