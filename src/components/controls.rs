//! Text, icons, buttons and form controls.
//!
//! They are functions, not components: each component costs kilobytes of wasm.

use std::{cell::RefCell, rc::Rc};

use web_sys::HtmlInputElement;
use yew::{
    html::Scope,
    prelude::*,
    virtual_dom::{AttributeOrProperty, Attributes, VList, VTag},
};

use crate::text::{Word, t};

/// An element that holds only text. All of the page's text goes through here.
///
/// A browser's translator swaps text nodes for elements of its own, so a text
/// node is never updated: the keyed span around it is replaced whole.
pub fn element(tag: &'static str, class: &'static str, text: &str) -> Html {
    classed(tag, class, html! { <span key={text}>{ text }</span> })
}

pub fn text(text: &str) -> Html {
    element("span", "", text)
}

/// An element with a class and children, and nothing else.
pub fn group(tag: &'static str, class: &'static str, children: impl Into<Vec<Html>>) -> Html {
    classed(tag, class, list(children.into()))
}

/// An element with any attributes.
pub fn tag(name: &'static str, attributes: &[(&'static str, &str)], children: Vec<Html>) -> Html {
    let values = attributes.iter().map(|&(_, value)| {
        Some(AttributeOrProperty::Attribute(
            Rc::<str>::from(value).into(),
        ))
    });
    build(
        name,
        attribute_names(attributes),
        values.collect(),
        list(children),
    )
}

fn classed(name: &'static str, class: &'static str, children: Html) -> Html {
    static CLASS: [&str; 1] = ["class"];
    let class = (!class.is_empty()).then_some(AttributeOrProperty::Static(class));
    build(name, &CLASS, Box::new([class]), children)
}

fn list(children: Vec<Html>) -> Html {
    VList::with_children(children, None).into()
}

fn build(
    name: &'static str,
    keys: &'static [&'static str],
    values: Box<[Option<AttributeOrProperty>]>,
    children: Html,
) -> Html {
    let mut element = VTag::new(name);
    element.attributes = Attributes::Dynamic { keys, values };
    if let Some(place) = element.children_mut() {
        *place = children;
    }
    element.into()
}

/// One lasting list for each set of names in the code. Given the same list again, Yew compares
/// the values in order instead of hashing the names.
fn attribute_names(attributes: &[(&'static str, &str)]) -> &'static [&'static str] {
    thread_local! {
        static LISTS: RefCell<Vec<&'static [&'static str]>> = const { RefCell::new(Vec::new()) };
    }
    let names = || attributes.iter().map(|attribute| attribute.0);
    LISTS.with_borrow_mut(|lists| {
        let same =
            |list: &&[&str]| list.len() == attributes.len() && names().eq(list.iter().copied());
        lists.iter().copied().find(same).unwrap_or_else(|| {
            let list = &*names().collect::<Vec<_>>().leak();
            lists.push(list);
            list
        })
    })
}

/// Gives a new element a key: it is kept while its key is the same, and replaced when that changes.
pub fn keyed(key: u32, mut element: Html) -> Html {
    if let Html::VTag(tag) = &mut element
        && let Some(tag) = Rc::get_mut(tag)
    {
        tag.key = Some(key.into());
    }
    element
}

/// Keys elements by their place. Yew pairs unkeyed lists from the end, so in one that grows each
/// element would take on its neighbour's part: a piece would slide, and the focus would jump.
pub fn growing(elements: Vec<Html>) -> Vec<Html> {
    (0..)
        .zip(elements)
        .map(|(place, element)| keyed(place, element))
        .collect()
}

/// A drawing from `static/art`, such as a piece, at the size of the text around it.
pub fn art(class: &str, href: &str) -> Html {
    let attributes = [
        ("class", class),
        ("viewBox", "-56 -56 112 112"),
        ("aria-hidden", "true"),
    ];
    tag(
        "svg",
        &attributes,
        vec![tag("use", &[("href", href)], vec![])],
    )
}

pub fn icon(name: &str) -> Html {
    let picture = tag("use", &[("href", &["#icon-", name].concat())], vec![]);
    tag(
        "svg",
        &[("class", "icon"), ("aria-hidden", "true")],
        vec![picture],
    )
}

/// A button, disabled if it has no `onclick`. `icon_name` may be empty.
///
/// Its class is `tool` (icon above label), `round` (icon alone), `plain`, `primary` or `row`.
pub fn button(
    class: &'static str,
    icon_name: &str,
    label: Word,
    onclick: Option<Callback<MouseEvent>>,
) -> Html {
    let title = (class == "round").then(|| t(label));
    html! {
        <button type="button" {class} {title} disabled={onclick.is_none()} {onclick}>{ labelled(icon_name, label) }</button>
    }
}

/// A [`button`] that sends its component a message, or is disabled for want of one.
pub fn sender<C: Component<Message: Clone>>(
    scope: &Scope<C>,
    class: &'static str,
    icon_name: &str,
    label: Word,
    message: Option<C::Message>,
) -> Html {
    // A tool stays where it is. Another button may have just taken the place of the one that was meant.
    let repeats = matches!(class, "tool" | "round");
    let onclick = |message: C::Message| {
        scope.batch_callback(move |event: MouseEvent| {
            (repeats || event.detail() < 2).then(|| message.clone())
        })
    };
    button(class, icon_name, label, message.map(onclick))
}

/// A link that looks like a [`button`].
pub fn link(class: &'static str, icon_name: &str, label: Word, href: &str) -> Html {
    tag(
        "a",
        &[("class", class), ("href", href)],
        vec![labelled(icon_name, label)],
    )
}

fn labelled(icon_name: &str, label: Word) -> Html {
    let icon = (!icon_name.is_empty()).then(|| icon(icon_name));
    icon.into_iter()
        .chain([element("span", "label", t(label))])
        .collect()
}

fn input(kind: &'static str, name: &'static str, checked: bool, on: Callback<bool>) -> Html {
    let onchange =
        on.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! { <input type={kind} {name} {checked} {onchange} /> }
}

/// An on-off switch, with an optional line of explanation.
pub fn switch(label: &str, detail: &str, on: bool, onchange: Callback<bool>) -> Html {
    let words = group("span", "words", [text(label), element("small", "", detail)]);
    group(
        "label",
        "switch",
        [words, input("checkbox", "switch", on, onchange)],
    )
}

/// One of a few choices, side by side. `onpick` is given the choice's index.
pub fn choice(
    name: &'static str,
    legend: &str,
    labels: &[&str],
    picked: usize,
    onpick: Callback<usize>,
) -> Html {
    let option = |(index, label): (usize, &&str)| {
        group(
            "label",
            "",
            [
                input(
                    "radio",
                    name,
                    index == picked,
                    onpick.reform(move |_| index),
                ),
                text(label),
            ],
        )
    };
    let options: Vec<Html> = labels.iter().enumerate().map(option).collect();
    group(
        "fieldset",
        "choice",
        [element("legend", "", legend), group("div", "", options)],
    )
}

/// An error, with a button that dismisses it or tries again.
pub fn alert(message: &str, action: Html) -> Html {
    group(
        "div",
        "alert",
        [tag("p", &[("role", "alert")], vec![text(message)]), action],
    )
}
