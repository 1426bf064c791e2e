//! Who holds which of the hand's prizes so far. Every capture is made in the open, so it gives nothing away.

use lapilli_cassino::{Card, Cards, Count, HouseRule, Prize, Rank, Suit};
use yew::prelude::*;

use super::{CardScene, face::chip};
use crate::{
    components::controls::text,
    hooks::use_settings,
    text::{Word, cards, t},
};

pub fn running_count(scene: &CardScene) -> Html {
    let (public, rules) = (&scene.public, scene.public.rules());
    let column = |side| Column {
        name: cards::side(rules, side, &scene.names),
        pile: public.pile(side),
        count: public.count(side),
    };
    html! { <RunningCount columns={Vec::from_iter(rules.sides().map(column))} has_sweeps={!rules.has(HouseRule::NoSweeps)} /> }
}

#[derive(PartialEq)]
struct Column {
    name: String,
    pile: Cards,
    count: Count,
}

/// Only a capture changes these, so no other play redraws the table.
#[derive(PartialEq, Properties)]
struct Props {
    columns: Vec<Column>,
    has_sweeps: bool,
}

#[component]
fn RunningCount(props: &Props) -> Html {
    use_settings();
    let is_counted = |&&prize: &&Prize| prize != Prize::Sweeps || props.has_sweeps;
    html! {
        <table class="running-count" data-count={props.columns.len().to_string()}>
            <thead>
                <tr>
                    <th scope="col">{ text(t(Word::CardsThisHand)) }</th>
                    for column in &props.columns {
                        <th scope="col" translate="no">{ text(&column.name) }</th>
                    }
                </tr>
            </thead>
            <tbody>
                for &prize in Prize::ALL.iter().filter(is_counted) {
                    <tr>
                        <th scope="row">{ text(cards::prize(prize)) }</th>
                        for column in &props.columns {
                            <td class={(column.count.points(prize) > 0).then_some("ahead")}>{ holding(column, prize) }</td>
                        }
                    </tr>
                }
            </tbody>
            <tfoot>
                <tr>
                    <th scope="row">{ text(t(Word::CardsPointsSoFar)) }</th>
                    for column in &props.columns {
                        <td>{ text(&column.count.total().to_string()) }</td>
                    }
                </tr>
            </tfoot>
        </table>
    }
}

/// What a side has towards a prize: how many cards or sweeps, or the very cards that score.
fn holding(column: &Column, prize: Prize) -> Html {
    let number = |number: usize| text(&number.to_string());
    let scoring: Cards = match prize {
        Prize::MostCards => return number(column.pile.len()),
        Prize::MostSpades => return number((column.pile & Cards::of_suit(Suit::Spades)).len()),
        Prize::TenOfDiamonds => Card::TEN_OF_DIAMONDS.into(),
        Prize::TwoOfSpades => Card::TWO_OF_SPADES.into(),
        Prize::Aces => Cards::of_rank(Rank::ACE),
        _ => return number(column.count.points(prize).into()),
    };
    html! {
        <span class="chips">
            for card in (column.pile & scoring).iter() {
                <span key={card.to_string()} role="img" aria-label={cards::card(card)}>{ chip(card) }</span>
            }
        </span>
    }
}
