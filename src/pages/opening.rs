//! Opens what is picked, dropped or pasted, on any page: a record, a link or an export file.

use gloo::{events::EventListener, utils::window};
use js_sys::Array;
use lapilli_rules::{Link, Problem, Record, RecordError};
use wasm_bindgen::JsCast;
use web_sys::{CustomEvent, File};
use yew::{platform::spawn_local, prelude::*};

use super::saved::{
    self,
    archive::{self, Kept},
    shelf::{self, Arrived},
};
use crate::{
    browser::{
        address,
        files::{self, Unread},
        language,
    },
    components::{
        controls::{button, element, group, tag},
        overlay,
    },
    route::{self, Page},
    text::{Word, count, faults::record as cause, fill, names::isolated, t},
};

/// The loader sends this. The detail is a list: the text, then any files.
const OPEN_EVENT: &str = "lapilli-open";
const MOST_FAULTS_SHOWN: usize = 20;

/// The first request comes as soon as `main` returns, before any component is mounted.
pub fn listen() {
    let on_request = |event: &Event| {
        let parts: Array = event
            .unchecked_ref::<CustomEvent>()
            .detail()
            .unchecked_into();
        let text = parts.get(0).as_string().unwrap_or_default();
        let has_text = !text.trim().is_empty();
        // A word processor copies a picture of the text along with it.
        let is_wanted = |file: &File| !(has_text && file.type_().starts_with("image/"));
        let files = parts.iter().skip(1).map(JsCast::unchecked_into);
        let files: Vec<File> = files.filter(is_wanted).collect();
        if !files.is_empty() {
            open_files(files);
        } else if has_text {
            spawn_local(async move {
                let _ = language::load().await;
                if let Err(fault) = open_text(&text) {
                    report(None, &[fill(Word::OpenBadText, &[&fault])]);
                }
            });
        }
    };
    EventListener::new(&window(), OPEN_EVENT, on_request).forget();
}

enum Contents {
    Game(Kept),
    List(Vec<Result<Kept, RecordError>>),
}

fn read(text: &str) -> Result<Contents, String> {
    let contents = match text.len() > Record::MOST_BYTES {
        true => Err(Problem::TooLarge.into()),
        false => match archive::import(text) {
            Some(list) => list.map(Contents::List),
            None => Kept::read(text).map(Contents::Game),
        },
    };
    contents.map_err(|error| cause(&error))
}

pub fn open_text(text: &str) -> Result<(), String> {
    match (read(text), game_link(text)) {
        (Ok(Contents::Game(game)), _) => go(&route::record(&game.record)),
        (Ok(Contents::List(entries)), _) => import(entries, Vec::new()),
        (Err(_), Some(fragment)) => go(fragment),
        (Err(fault), None) => return Err(fault),
    }
    Ok(())
}

/// The fragment of a link to a game or a page, on this or any other copy of the site.
fn game_link(text: &str) -> Option<&str> {
    let fragment = text.get(text.find("#/")?..)?.split_whitespace().next()?;
    let link = Link::parse(fragment);
    let is_ours = Page::of(&link).is_some() || route::game_id(link.path()).is_ok();
    (is_ours && text.len() <= Record::MOST_BYTES).then_some(fragment)
}

/// One record opens on the board. Several, or an export file, join the saved games.
pub fn open_files(picked: Vec<File>) {
    spawn_local(async move {
        let _ = language::load().await;
        let (mut entries, mut faults) = (None::<Vec<_>>, Vec::new());
        for file in &picked {
            let contents = match files::read(file).await {
                Ok(text) => read(&text),
                Err(Unread::TooLarge) => Err(t(Word::ProblemTooLarge).into()),
                Err(Unread::Refused) => Err(t(Word::OpenRefused).into()),
            };
            match contents {
                Ok(Contents::Game(game)) if picked.len() == 1 => {
                    return go(&route::record(&game.record));
                }
                Ok(Contents::Game(game)) => entries.get_or_insert_default().push(Ok(game)),
                Ok(Contents::List(list)) => entries.get_or_insert_default().extend(list),
                Err(fault) => {
                    faults.push(fill(Word::OpenBadFile, &[&isolated(&file.name()), &fault]))
                }
            }
        }
        match entries {
            Some(entries) => import(entries, faults),
            None if faults.is_empty() => {}
            None => report(None, &faults),
        }
    });
}

fn go(fragment: &str) {
    overlay::close();
    address::go(fragment);
}

fn import(entries: Vec<Result<Kept, RecordError>>, mut faults: Vec<String>) {
    let mut games = Vec::new();
    for entry in entries {
        match entry {
            Ok(game) => games.push(game),
            Err(error) => faults.push(fill(Word::OpenBadEntry, &[&cause(&error)])),
        }
    }
    let arrived = shelf::add(games);
    if arrived.refused > 0 {
        faults.insert(0, count(Word::OpenNoRoom, arrived.refused));
    }
    address::go(saved::HOME);
    report(Some(arrived), &faults);
}

fn report(arrived: Option<Arrived>, found: &[String]) {
    let tally = arrived.map(|Arrived { added, known, .. }| {
        element(
            "p",
            "",
            &fill(Word::OpenTally, &[&added.to_string(), &known.to_string()]),
        )
    });
    let title = if tally.is_some() {
        Word::OpenImported
    } else {
        Word::OpenFailed
    };
    let done = button(
        "primary",
        "",
        Word::Done,
        Some(Callback::from(|_| overlay::close())),
    );
    overlay::show(
        t(title),
        group(
            "div",
            "stack",
            [tally.unwrap_or_default(), faults(found), done],
        ),
    );
}

pub fn faults(found: &[String]) -> Html {
    if found.is_empty() {
        return Html::default();
    }
    let unshown = found.len().saturating_sub(MOST_FAULTS_SHOWN);
    let rest = (unshown > 0).then(|| count(Word::OpenMoreFaults, unshown));
    let lines = found.iter().take(MOST_FAULTS_SHOWN).chain(&rest);
    let attributes = [("class", "warning open-faults"), ("role", "alert")];
    tag(
        "div",
        &attributes,
        lines.map(|line| element("p", "", line)).collect(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_found_in_a_message() {
        let fragment = "#/achi?first=red&moves=c";
        assert_eq!(
            game_link(&format!("Your move: https://example.org/a/{fragment}\nBye")),
            Some(fragment)
        );
        assert_eq!(game_link("https://example.org/#/inbox"), None);
    }
}
