//! At a room's door: who a newcomer is, and whether they play in the tournament that is on.

use lapilli_protocol::{Key, Request};
use yew::prelude::*;

use super::name_form::NameForm;
use crate::{
    browser::{collation::sort_by_name, focus},
    components::{
        controls::{Button, text},
        frame::Frame,
    },
    hooks::{take_seat, use_settings},
    text::{Word, fill, names, t},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub door: Key,
    pub host: String,
    pub expected: Vec<String>,
    pub has_tournament: bool,
    /// Where the way back leads, if not to the last game played.
    #[prop_or_default]
    pub back: Option<AttrValue>,
}

#[derive(Clone, PartialEq)]
enum Step {
    Name,
    /// A finger easily lands on a neighbour in the list.
    Confirm(String),
    PlayOrWatch(String),
}

#[component]
pub fn NamePicker(props: &Props) -> Html {
    use_settings();
    let (step, was_sent) = (use_state(|| Step::Name), use_mut_ref(|| false));
    // The button that was pressed has gone, and the question is read out in its place.
    let question = use_node_ref();
    use_effect_with(((*step).clone(), question.clone()), |(_, question)| {
        question.cast().iter().for_each(focus::give_to)
    });
    let (setter, door) = (step.setter(), props.door.clone());
    let onstep = Callback::from(move |step| setter.set(step));
    let onjoin = Callback::from(move |(name, watches)| {
        if !was_sent.replace(true) {
            take_seat(
                Request::Join {
                    key: door.clone(),
                    name: Some(name),
                    watches,
                },
                true,
            );
        }
    });
    let onname = match props.has_tournament {
        true => onstep.reform(Step::PlayOrWatch),
        false => onjoin.reform(|name| (name, false)),
    };
    let ask = |title, name: &str, answers: [(Word, Callback<()>); 2]| {
        let [(first, onfirst), (second, onsecond)] = answers;
        html! {
            <section key={title as usize} class="card doorstep">
                <div ref={&question} tabindex="-1">
                    <h2>{ text(t(title)) }</h2>
                    <p class="given-name" translate="no"><bdi>{ text(name) }</bdi></p>
                </div>
                <div class="actions">
                    <Button class="plain" label={first} onclick={onfirst} />
                    <Button class="primary" label={second} onclick={onsecond} />
                </div>
            </section>
        }
    };
    let body = match &*step {
        Step::Name => names(&props.expected, &onstep.reform(Step::Confirm), &onname),
        Step::Confirm(name) => {
            let given = name.clone();
            let (no, yes) = (
                onstep.reform(|()| Step::Name),
                onname.reform(move |()| given.clone()),
            );
            ask(
                Word::RoomIsThisYou,
                name,
                [(Word::RoomNotMe, no), (Word::RoomThatIsMe, yes)],
            )
        }
        Step::PlayOrWatch(name) => {
            let join = |watches| {
                let name = name.clone();
                onjoin.reform(move |()| (name.clone(), watches))
            };
            ask(
                Word::RoomPlayOrWatch,
                name,
                [
                    (Word::RoomWatch, join(true)),
                    (Word::RemotePlay, join(false)),
                ],
            )
        }
    };
    html! {
        <Frame class="remote" title={t(Word::Room)} back={props.back.clone()}>
            <div class="stack">
                <p class="lead">{ text(&fill(Word::RoomOf, &[&names::isolated(&props.host)])) }</p>
                <>{ body }</>
            </div>
        </Frame>
    }
}

fn names(expected: &[String], onpick: &Callback<String>, onname: &Callback<String>) -> Html {
    let mut expected = expected.to_vec();
    sort_by_name(&mut expected, |name| name);
    let choice = |name: &String| {
        let picked = name.clone();
        html! {
            <button key={&**name} type="button" class="plain" translate="no" onclick={onpick.reform(move |_| picked.clone())}>
                <bdi>{ text(name) }</bdi>
            </button>
        }
    };
    html! {
        <>
            if !expected.is_empty() {
                <section class="card">
                    <h2>{ text(t(Word::RoomPickName)) }</h2>
                    <div class="name-choices">{ for expected.iter().map(choice) }</div>
                </section>
            }
            <section class="card">
                if !expected.is_empty() {
                    <h2>{ text(t(Word::RoomNotListed)) }</h2>
                }
                <NameForm label={Word::RoomYourName} verb={Word::RemoteJoin} {onname} />
            </section>
        </>
    }
}
