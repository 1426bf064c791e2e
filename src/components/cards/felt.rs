//! The cloth, and the cards on it.

use lapilli_cassino::{Build, Card, Cards, Move};
use yew::prelude::*;

use super::{
    CardScene,
    face::{chip, face},
    use_choice::{Choosing, Tap, built_value},
};
use crate::{
    components::controls::text,
    model::cassino::{Place, Spread, Verb},
    text::{Word, cards, fill, t},
};

/// How many cards lie in a row, by the most places that such rows can hold.
const ROWS: [(usize, &str); 5] = [
    (4, "across-4"),
    (10, "across-5"),
    (18, "across-6"),
    (32, "across-8"),
    (usize::MAX, "across-11"),
];

/// More builds than this are drawn smaller.
const ROOMY_BUILDS: usize = 2;

pub struct Felt<'a> {
    pub scene: &'a CardScene,
    pub choosing: &'a Choosing,
    pub ontap: &'a Callback<Tap>,
}

impl Felt<'_> {
    /// The builds and the loose cards.
    pub fn middle(&self, spread: &Spread) -> Html {
        let builds = || self.scene.public.table().builds();
        html! {
            <div class={classes!("spread", (builds().count() > ROOMY_BUILDS).then_some("crowded"))}>
                <div class="builds">{ for builds().map(|build| self.build(build)) }</div>
                { self.loose(spread) }
            </div>
        }
    }

    fn loose(&self, spread: &Spread) -> Html {
        let across = ROWS
            .iter()
            .find(|row| spread.0.len() <= row.0)
            .map(|row| row.1);
        let place = |(index, &place): (usize, &Place)| match place {
            Place::Holds(card) => self.card(card, "table", Tap::Table(card.into())),
            Place::Left(card) => {
                html! { <span key={index} class="card left">{ face(card) }</span> }
            }
            Place::Empty => html! { <span key={index} /> },
        };
        html! {
            <div class={classes!("loose", across)} role="group" aria-label={t(Word::CardsTable)}>
                { for spread.0.iter().enumerate().map(place) }
            </div>
        }
    }

    /// The viewer's cards, or else whatever covers them.
    pub fn held(&self, cover: &Html) -> Html {
        let Some(view) = self.scene.view else {
            return html! { <div class="held" tabindex="-1">{ cover.clone() }</div> };
        };
        html! {
            <div class="held" role="group" aria-label={fill(Word::CardsOfPlayer, &[self.scene.name(view.seat())])}>
                { for view.held().iter().map(|card| self.card(card, "hand", Tap::Held(card))) }
            </div>
        }
    }

    /// A verb that is not offered still answers a press, with the reason.
    pub fn verbs(&self) -> Html {
        let verb = |verb: Verb| {
            let is_offered = self.choosing.moves(verb, self.scene).is_ok();
            let is_marked = self.scene.marked.map(Verb::of) == Some(verb);
            html! {
                <button type="button" class={classes!(is_marked.then_some("marked"))} aria-disabled={(!is_offered).then_some("true")}
                    onclick={self.ontap.reform(move |_| Tap::Verb(verb))}>{ text(t(cards::verb(verb))) }</button>
            }
        };
        html! {
            <div class="deciding">
                if !self.choosing.values.is_empty() {
                    <div class="values" role="group" aria-label={t(Word::CardsWhichValue)}>
                        <span aria-hidden="true">{ text(t(Word::CardsWhichValue)) }</span>
                        for &mv in &self.choosing.values {
                            <button type="button" class={classes!((self.scene.marked == Some(mv)).then_some("marked"))}
                                onclick={self.ontap.reform(move |_| Tap::Value(mv))}>
                                { text(&fill(Word::CardsBuildValue, &[&built_value(mv)])) }
                            </button>
                        }
                    </div>
                }
                <div class="verbs">{ for Verb::ALL.map(verb) }</div>
            </div>
        }
    }

    fn card(&self, card: Card, place: &'static str, tap: Tap) -> Html {
        html! {
            <button key={card.to_string()} type="button" class={classes!("card", self.emphasis(card.into()))}
                data-card={card.to_string()} data-place={place} aria-label={cards::card(card)}
                aria-pressed={self.is_chosen(card.into()).to_string()} onclick={self.ontap.reform(move |_| tap)}>
                { face(card) }
            </button>
        }
    }

    fn build(&self, build: Build) -> Html {
        let (value, owner) = (build.value.to_string(), self.scene.name(build.owner));
        let mut label = fill(
            Word::CardsBuildOf,
            &[&value, owner, &cards::list(build.cards)],
        );
        if !build.is_single() {
            label.extend([", ", t(Word::CardsMultiple)]);
        }
        let side = self.scene.public.rules().side_of(build.owner);
        html! {
            <button key={&*value} type="button" aria-label={label} data-team={(side.index() + 1).to_string()}
                class={classes!("build", (!build.is_single()).then_some("multiple"), self.emphasis(build.cards))}
                aria-pressed={self.is_chosen(build.cards).to_string()} onclick={self.ontap.reform(move |_| Tap::Table(build.cards))}>
                <span class="worth"><b>{ text(&value) }</b><small>{ text(owner) }</small></span>
                { shown_chips(build.cards, "build") }
            </button>
        }
    }

    fn is_chosen(&self, cards: Cards) -> bool {
        let choice = self.choosing.choice;
        choice.with.overlaps(cards) || choice.card.is_some_and(|card| cards.contains(card))
    }

    fn emphasis(&self, cards: Cards) -> Classes {
        let uses = |mv: Move| cards.contains(mv.card()) || cards.overlaps(mv.table_cards());
        let is_new = self
            .scene
            .moves
            .last()
            .is_some_and(|mv| cards.contains(mv.card()));
        classes!(
            self.scene.marked.is_some_and(uses).then_some("marked"),
            is_new.then_some("new")
        )
    }
}

/// Cards that lie face up, and are not chosen one by one.
pub fn shown_chips(cards: Cards, place: &'static str) -> Html {
    html! {
        <span class="chips">
            for card in cards.iter() {
                <span key={card.to_string()} role="img" data-card={card.to_string()} data-place={place} aria-label={cards::card(card)}>
                    { chip(card) }
                </span>
            }
        </span>
    }
}
