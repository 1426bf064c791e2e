//! What tapping a player's card opens: who sits there, and what they are called.

use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::{
    controls::{Button, text},
    dialog::Dialog,
};
use crate::{
    browser::{collation, focus},
    hooks::{use_saved, use_settings},
    model::people::{People, Person, Player, SeatChoice},
    text::{Word, fill, names::isolated, t},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// What the seat is called, such as Red.
    pub seat: AttrValue,
    /// Who sits there. Here and in the choice, a level is its place among `levels`.
    pub player: Player<usize>,
    /// The names of the computer's levels. With none, it cannot be seated.
    pub levels: Vec<&'static str>,
    pub onchoose: Callback<SeatChoice<usize>>,
    pub onclose: Callback<()>,
    /// Other ways to find a player.
    #[prop_or_default]
    pub children: Html,
}

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Choosing,
    Adding,
    Renaming,
    Forgetting,
}

#[component]
pub fn SeatDialog(props: &Props) -> Html {
    use_settings();
    let (people, step, field) = (
        use_saved::<People>(),
        use_state(|| Step::Choosing),
        use_node_ref(),
    );
    let setter = step.setter();
    let onstep = Callback::from(move |step| setter.set(step));
    let (choose, close) = (props.onchoose.clone(), props.onclose.clone());
    let onchoose = Callback::from(move |choice| {
        choose.emit(choice);
        close.emit(());
    });
    // The button that led to a step has gone, and the focus with it.
    let input = field.clone();
    use_effect_with(*step, move |&step| match input.cast::<HtmlInputElement>() {
        Some(input) if step != Step::Choosing => {
            focus::give_to(input.as_ref() as &Element);
            input.select();
        }
        _ => focus::rescue_to("dialog .sheet-head button"),
    });

    let name = props.player.name();
    let body = match *step {
        Step::Choosing => choices(props, &people, &field, &onchoose, &onstep),
        Step::Adding => name_form(
            Word::SomeoneNew,
            "",
            &field,
            onchoose.reform(SeatChoice::Newcomer),
        ),
        Step::Renaming => name_form(
            Word::Name,
            name,
            &field,
            onchoose.reform(SeatChoice::Rename),
        ),
        Step::Forgetting => html! {
            <>
                <p>{ text(&fill(Word::ForgetAsk, &[&isolated(name)])) }</p>
                <div class="actions">
                    <Button class="plain" label={Word::Cancel} onclick={onstep.reform(|()| Step::Choosing)} />
                    <Button class="primary" label={Word::Forget} onclick={onchoose.reform(|()| SeatChoice::Forget)} />
                </div>
            </>
        },
    };
    html! {
        <Dialog title={Word::WhoPlays} subject={&props.seat} onclose={&props.onclose}>
            <div class="stack" key={*step as u8}>{ body }</div>
        </Dialog>
    }
}

fn choices(
    props: &Props,
    people: &People,
    field: &NodeRef,
    onchoose: &Callback<SeatChoice<usize>>,
    onstep: &Callback<Step>,
) -> Html {
    let player = &props.player;
    let option = |label: &str, is_seated: bool, choice: SeatChoice<usize>| {
        let onclick = onchoose.reform(move |_| choice.clone());
        html! { <button type="button" class="plain" aria-pressed={is_seated.to_string()} {onclick}>{ text(label) }</button> }
    };
    let mut known: Vec<&Person> = people.known().collect();
    collation::sort_by_name(&mut known, |person| &person.name);
    let step = |label, step| html! { <Button class="plain" {label} onclick={onstep.reform(move |()| step)} /> };
    html! {
        <>
            if player.is_guest() {
                { name_form(Word::Name, "", field, onchoose.reform(SeatChoice::Rename)) }
            }
            if !player.is_guest() || !known.is_empty() {
                <fieldset>
                    <legend>{ text(t(Word::Person)) }</legend>
                    <div class="options">
                        for person in &known {
                            { option(&person.name, player.person() == Some(person), SeatChoice::Known(person.id)) }
                        }
                        if !player.is_guest() {
                            { option(t(Word::Guest), false, SeatChoice::Guest) }
                            { step(Word::SomeoneNew, Step::Adding) }
                        }
                    </div>
                </fieldset>
            }
            if !props.levels.is_empty() {
                <fieldset>
                    <legend>{ text(t(Word::Computer)) }</legend>
                    <div class="options">
                        for (level, label) in props.levels.iter().enumerate() {
                            { option(label, player.level() == Some(level), SeatChoice::Computer(level)) }
                        }
                    </div>
                </fieldset>
            }
            if !player.name().is_empty() {
                <fieldset>
                    <legend translate="no">{ text(player.name()) }</legend>
                    <div class="options">
                        { step(Word::Rename, Step::Renaming) }
                        if known.iter().any(|&person| player.person() == Some(person)) {
                            { step(Word::Forget, Step::Forgetting) }
                        }
                    </div>
                </fieldset>
            }
            { props.children.clone() }
        </>
    }
}

/// The field is left to the browser, so that a redraw never disturbs what is being typed.
fn name_form(label: Word, name: &str, field: &NodeRef, onname: Callback<String>) -> Html {
    let input = field.clone();
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(input) = input.cast::<HtmlInputElement>() else {
            return;
        };
        match lapilli_names::clean(&input.value()) {
            blank if blank.is_empty() => {
                input.set_custom_validity(t(Word::NameNeeded));
                input.report_validity();
                input.set_custom_validity("");
            }
            name => onname.emit(name),
        }
    };
    html! {
        <form class="name-row" {onsubmit}>
            <label>
                { text(t(label)) }
                <input ref={field} type="text" name="name" ~defaultValue={name.to_owned()} autocomplete="off" spellcheck="false" enterkeyhint="done" />
            </label>
            <button type="submit" class="primary">{ text(t(Word::Done)) }</button>
        </form>
    }
}
