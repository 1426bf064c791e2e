//! A game's history: an article on a screen, and one sheet on paper.

use yew::prelude::*;

use super::{
    controls::{Button, text},
    frame::Frame,
};
use crate::{
    art,
    games::History,
    hooks::use_settings,
    text::{Word, t},
};

const HEADINGS: [Word; 3] = [Word::HistoryWhere, Word::HistoryFound, Word::HistoryUnknown];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: &'static str,
    pub history: &'static History,
    pub picture: Html,
    pub caption: Word,
    /// The address of the lesson.
    pub lesson: AttrValue,
    /// What prints above the history.
    pub paper: Html,
}

#[component]
pub fn HistoryArticle(props: &Props) -> Html {
    use_settings();
    html! {
        <Frame class="history" title={format!("{} · {}", props.title, t(Word::History))}>
            <figure>
                { props.picture.clone() }
                <figcaption class="aside">{ text(t(props.caption)) }</figcaption>
            </figure>
            <div class="stack">
                { account(props.history) }
                <div class="actions">
                    <Button class="primary" label={Word::Learn} href={&props.lesson} />
                    <Button class="plain" icon={art::ICON_PRINT} label={Word::PrintNow} onclick={|()| drop(gloo::utils::window().print())} />
                </div>
            </div>
            <div class="print-preview">
                <article class="paper">
                    <h2>{ text(props.title) }</h2>
                    { props.paper.clone() }
                    { account(props.history) }
                </article>
            </div>
        </Frame>
    }
}

fn account(history: &History) -> Html {
    html! {
        <div class="account">
            for (heading, paragraph) in HEADINGS.into_iter().zip(history.paragraphs) {
                <section><h2>{ text(t(heading)) }</h2><p>{ text(t(paragraph)) }</p></section>
            }
            <section>
                <h2>{ text(t(Word::HistorySources)) }</h2>
                <ul translate="no">
                    for source in history.sources {
                        <li>{ text(source) }</li>
                    }
                </ul>
            </section>
        </div>
    }
}
