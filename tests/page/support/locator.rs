//! Finding elements, acting on them, and waiting for what they show.

use std::{fmt::Debug, time::Duration};

use gloo::utils::{body, document};
use js_sys::Date;
use wasm_bindgen::JsCast;
use web_sys::{
    Element, Event, EventInit, HtmlInputElement, KeyboardEvent, KeyboardEventInit, MouseEvent,
    MouseEventInit, SvgElement,
};
use yew::platform::time::sleep;

/// Generous, because this only ends a test that has failed.
const PATIENCE_MS: f64 = 30_000.0;

/// Lets the browser deliver its events, and Yew draw what follows from them.
pub async fn settle() {
    yew::scheduler::flush().await;
    sleep(Duration::ZERO).await;
    yew::scheduler::flush().await;
}

/// Looks until `probe` is satisfied, or else fails with its last complaint and the page's words.
pub async fn until<T>(probe: impl Fn() -> Result<T, String>) -> T {
    let deadline = Date::now() + PATIENCE_MS;
    loop {
        match probe() {
            Ok(found) => return found,
            Err(complaint) if Date::now() > deadline => {
                let page: Vec<_> = find("#play, #more").texts();
                panic!("{complaint}\nThe page says: {page:?}")
            }
            Err(_) => settle().await,
        }
    }
}

/// A way to find elements, which looks afresh each time. An action goes to the first.
#[derive(Clone, Debug, Default)]
pub struct Locator {
    selector: String,
    /// The whole of the `aria-label`, or else of the text.
    name: Option<String>,
    containing: Option<String>,
    within: Option<Box<Locator>>,
}

pub fn find(selector: &str) -> Locator {
    Locator {
        selector: selector.into(),
        ..Locator::default()
    }
}

pub fn dialog() -> Locator {
    find("dialog[open]")
}

pub fn alert() -> Locator {
    find("[role=alert]")
}

/// All that either program shows.
pub fn page() -> Locator {
    find("#play, #more")
}

/// A button or a link.
pub fn control(name: &str) -> Locator {
    find("button, a").named(name)
}

pub async fn press(name: &str) {
    control(name).click().await;
}

/// A checkbox or a radio button, by the words of its label.
pub fn option(label: &str) -> Locator {
    find("label").containing(label).find("input")
}

pub async fn choose(group: &str, label: &str) {
    let group = find("fieldset").containing(group);
    group.find("label").containing(label).click().await;
}

pub async fn switch_in_menu(label: &str) {
    press("Menu").await;
    option(label).click().await;
    press("Close").await;
}

/// Presses a key wherever the focus is.
pub async fn key(key: &str) {
    let init = KeyboardEventInit::new();
    init.set_key(key);
    init.set_bubbles(true);
    init.set_cancelable(true);
    let event = KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &init);
    let focused = document().active_element().unwrap_or(body().into());
    send(&focused, &event.unwrap()).await;
}

async fn send(element: &Element, event: &Event) {
    element.dispatch_event(event).unwrap();
    settle().await;
}

/// Without the unseen marks that keep a name's direction to itself.
fn text_of(element: &Element) -> String {
    let text = element.text_content().unwrap_or_default();
    text.trim().replace(['\u{2068}', '\u{2069}'], "")
}

/// Whether a person could use it: it is enabled, and not behind a dialog.
fn is_usable(element: &Element) -> bool {
    let is_in = |selector| element.closest(selector).unwrap().is_some();
    !is_in(":disabled, button[aria-disabled=true]")
        && (dialog().count() == 0 || is_in("dialog[open]"))
}

impl Locator {
    pub fn find(self, selector: &str) -> Locator {
        Locator {
            within: Some(Box::new(self)),
            ..find(selector)
        }
    }

    pub fn named(self, name: &str) -> Locator {
        let name = Some(name.into());
        Locator { name, ..self }
    }

    pub fn containing(self, text: &str) -> Locator {
        let containing = Some(text.into());
        Locator { containing, ..self }
    }

    pub fn elements(&self) -> Vec<Element> {
        let parents = self
            .within
            .as_ref()
            .map_or(vec![body().into()], |outer| outer.elements());
        let name_of = |each: &Element| {
            each.get_attribute("aria-label")
                .unwrap_or_else(|| text_of(each))
        };
        parents
            .iter()
            .flat_map(|parent| parent.query_selector_all(&self.selector).unwrap().values())
            .map(|node| node.unwrap().unchecked_into())
            .filter(|each| self.name.iter().all(|name| name_of(each) == *name))
            .filter(|each| {
                self.containing
                    .iter()
                    .all(|part| text_of(each).contains(part))
            })
            .collect()
    }

    pub fn count(&self) -> usize {
        self.elements().len()
    }

    pub fn texts(&self) -> Vec<String> {
        self.elements().iter().map(text_of).collect()
    }

    pub fn attributes(&self, name: &str) -> Vec<String> {
        let value = |each: &Element| each.get_attribute(name);
        self.elements().iter().filter_map(value).collect()
    }

    /// Waits until what `read` finds passes `test`.
    pub async fn expect<T: Debug>(
        &self,
        wanted: impl Debug,
        read: impl Fn(&Locator) -> T,
        test: impl Fn(&T) -> bool,
    ) -> T {
        until(|| match read(self) {
            found if test(&found) => Ok(found),
            found => Err(format!("wanted {wanted:?} but found {found:?} in {self:?}")),
        })
        .await
    }

    pub async fn element(&self) -> Element {
        let found = self.expect("one", Self::elements, |all| !all.is_empty());
        found.await.remove(0)
    }

    pub async fn attribute(&self, name: &str) -> String {
        let found = self.expect(name, |it| it.attributes(name), |all| !all.is_empty());
        found.await.remove(0)
    }

    /// What a field holds.
    pub async fn value(&self) -> String {
        self.element()
            .await
            .unchecked_ref::<HtmlInputElement>()
            .value()
    }

    pub async fn is_there(&self) {
        self.element().await;
    }

    pub async fn has_count(&self, count: usize) {
        self.expect(count, Self::count, |&found| found == count)
            .await;
    }

    pub async fn says(&self, part: &str) {
        self.expect(part, Self::texts, |all| all.concat().contains(part))
            .await;
    }

    pub async fn does_not_say(&self, part: &str) {
        let test = |all: &Vec<String>| !all.is_empty() && !all.concat().contains(part);
        self.expect(("not", part), Self::texts, test).await;
    }

    /// Each element's whole text.
    pub async fn has_texts(&self, texts: &[&str]) {
        self.expect(texts, Self::texts, |all| all == texts).await;
    }

    pub async fn has(&self, name: &str, value: &str) {
        self.expect(
            (name, value),
            |it| it.attributes(name),
            |all| all == &[value],
        )
        .await;
    }

    pub async fn is_disabled(&self) {
        self.has("aria-disabled", "true").await;
    }

    pub async fn has_focus(&self) {
        let focused = |it: &Locator| {
            it.elements()
                .into_iter()
                .any(|each| Some(each) == document().active_element())
        };
        self.expect("the focus", focused, |&has| has).await;
    }

    /// Gives the focus to the first that a person could use, as a click or Tab would.
    async fn reach(&self) -> Element {
        let usable = |it: &Locator| it.elements().into_iter().find(is_usable);
        let element = self
            .expect("one that is usable", usable, Option::is_some)
            .await
            .unwrap();
        // HTML and SVG elements have the same method.
        element.unchecked_ref::<SvgElement>().focus().unwrap();
        element
    }

    pub async fn click(&self) {
        let init = MouseEventInit::new();
        init.set_bubbles(true);
        init.set_cancelable(true);
        let event = MouseEvent::new_with_mouse_event_init_dict("click", &init);
        send(&self.reach().await, &event.unwrap()).await;
    }

    pub async fn press_key(&self, name: &str) {
        self.reach().await;
        key(name).await;
    }

    /// Types in a field, or picks from a list.
    pub async fn fill(&self, value: &str) {
        let field = self.reach().await;
        field.unchecked_ref::<HtmlInputElement>().set_value(value);
        let init = EventInit::new();
        init.set_bubbles(true);
        for kind in ["input", "change"] {
            send(
                &field,
                &Event::new_with_event_init_dict(kind, &init).unwrap(),
            )
            .await;
        }
    }
}
