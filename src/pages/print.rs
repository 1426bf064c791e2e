//! A sheet to print: the board at true size, the rules, and pieces to cut out.

mod drawing;

use lapilli_rules::{Family, GameId, Link, Rules};
use yew::prelude::*;

use crate::{
    components::{
        controls::{button, element, group, tag, text},
        frame::frame,
    },
    route,
    text::{Word, faults, names, rules_text, t},
};

pub fn page(path: &str, link: &Link) -> Html {
    let named = route::game_id(path);
    let rules = named
        .clone()
        .and_then(|id| link.game(id))
        .map(|game| game.rules());
    let fault = rules.as_ref().err().map(|error| {
        tag(
            "p",
            &[("class", "warning"), ("role", "alert")],
            vec![text(&faults::link(error))],
        )
    });
    let rules = rules.unwrap_or(named.unwrap_or(GameId::TerniLapilli).into());
    let print = Callback::from(|_| drop(gloo::utils::window().print()));
    let controls = [
        fault.unwrap_or_default(),
        chooser(rules.id()),
        button("primary", "print", Word::PrintNow, Some(print)),
        element("p", "aside", t(Word::PrintAdvice)),
    ];
    let parts = [
        group("div", "print-controls", controls),
        group("div", "print-preview", [paper(rules)]),
    ];
    frame("print", t(Word::PrintBoard), parts.into_iter().collect())
}

fn chooser(current: GameId) -> Html {
    let entry = |&id: &GameId| {
        html! {
            <a class="plain" href={["#/print/", id.slug()].concat()} aria-current={(id == current).then_some("page")}>
                { text(names::game(id).0) }
            </a>
        }
    };
    tag(
        "nav",
        &[("aria-label", t(Word::Games))],
        GameId::ALL.iter().map(entry).collect(),
    )
}

fn paper(rules: Rules) -> Html {
    let mut steps = rules_text::steps(rules);
    // On a screen the pieces are already set out.
    match rules.id().family() {
        Family::Hunt => steps[0].insert_str(0, &[t(Word::PrintSetTigers), " "].concat()),
        Family::Pegs => steps[0].insert_str(0, &[t(Word::PrintSetMarbles), " "].concat()),
        Family::Align => {}
    }
    let steps = steps.map(|step| element("li", "", &step));
    let ruler = group("div", "paper-ruler", [text(t(Word::PrintRuler))]);
    let parts = [
        group(
            "div",
            "paper-head",
            [element("h2", "", names::game(rules.id()).0), ruler],
        ),
        drawing::board(rules),
        group(
            "div",
            "paper-rules",
            [
                group("ol", "", steps),
                element("p", "", rules_text::footnote(rules)),
            ],
        ),
        group(
            "div",
            "paper-pieces",
            [
                element("p", "", t(Word::PrintCutOut)),
                drawing::pieces(rules),
            ],
        ),
    ];
    group("article", "paper", parts)
}
