//! The box that takes a class list, and what is made of it before anything depends on it.

use std::rc::Rc;

use lapilli_tournament::{ClassList, Column, MOST_PLAYERS};
use yew::prelude::*;

use super::controls::{field, text};
use crate::{
    hooks::use_settings,
    text::{Word, count, t},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: Word,
    /// How to fill it in.
    pub advice: Word,
    /// Who will see the names. Its blank is their number.
    pub audience: Word,
    pub list: Rc<ClassList>,
    pub onchange: Callback<Rc<ClassList>>,
}

#[component]
pub fn ClassListField(props: &Props) -> Html {
    use_settings();
    let (list, onchange) = (&props.list, &props.onchange);
    let edited = list.clone();
    let oninput =
        onchange.reform(move |event: InputEvent| edited.edited(&field(&event).value()).into());
    let on = |change: fn(&mut ClassList, usize), index| {
        let list = list.clone();
        onchange.reform(move |()| {
            let mut changed = ClassList::clone(&list);
            change(&mut changed, index);
            Rc::new(changed)
        })
    };
    let column = |Column {
                      index,
                      heading,
                      is_name,
                  }| {
        let label = match heading.is_empty() {
            true => count(Word::ClassListColumn, index + 1),
            false => heading,
        };
        html! {
            <button type="button" key={index} class="plain" aria-pressed={is_name.to_string()}
                onclick={on(ClassList::toggle_column, index).reform(drop)}>{ text(&label) }</button>
        }
    };
    let left_out_row = |(row, name): (usize, String)| {
        html! {
            <button type="button" key={row} class="plain" dir="auto" translate="no"
                onclick={on(ClassList::bring_back, row).reform(drop)}>{ text(&name) }</button>
        }
    };
    let (names, columns, left_out) = (list.names(), list.columns(), list.left_out());
    html! {
        <div class="class-list">
            <div class="tournament-field">
                <label for="class-list">{ text(t(props.label)) }</label>
                // With autocomplete on, a browser would store the private columns with the tab's history.
                <textarea id="class-list" rows="4" dir="auto" spellcheck="false" autocapitalize="words" autocomplete="off"
                    aria-describedby="class-list-read" value={list.text().to_owned()} {oninput} />
            </div>
            if columns.len() > 1 || columns.iter().any(|column| !column.is_name) {
                <fieldset>
                    <legend>{ text(t(Word::ClassListColumns)) }</legend>
                    <div>{ for columns.into_iter().map(column) }</div>
                </fieldset>
            }
            if names.is_empty() {
                <p id="class-list-read" class="aside">{ text(t(props.advice)) }</p>
            } else {
                <div id="class-list-read" class="class-list-names">
                    <p>{ text(&count(props.audience, names.len())) }</p>
                    <ul translate="no">
                        for name in names.iter().take(MOST_PLAYERS) {
                            <li dir="auto">{ text(name) }</li>
                        }
                    </ul>
                </div>
            }
            if !left_out.is_empty() {
                <fieldset>
                    <legend>{ text(t(Word::ClassListLeftOut)) }</legend>
                    <div>{ for left_out.into_iter().map(left_out_row) }</div>
                </fieldset>
            }
        </div>
    }
}
