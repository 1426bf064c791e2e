//! The second program: whichever page the address names, other than the play page.

use yew::prelude::*;

use crate::{
    browser::{address, settings::Settings},
    components::load_alert::load_alert,
    hooks::{Arrival, Progress, use_downloads, use_route, use_stored_settings},
    pages::{
        cassino::{CassinoHistory, CassinoLesson, CassinoPage, CassinoReview},
        exhibit::{Exhibit, SetUpPage},
        history::HistoryPage,
        lesson::LessonPage,
        popups::Popups,
        position::PositionPage,
        print::PrintPage,
        puzzles::PuzzlesPage,
        remote::RemotePage,
        review::ReviewPage,
        room::RoomPage,
        saved::SavedPage,
        tournament::TournamentPage,
    },
    route::{Page, Route},
};

#[component]
pub fn More() -> Html {
    let settings = use_stored_settings();
    html! {
        <ContextProvider<Settings> context={settings}>
            <Pages />
        </ContextProvider<Settings>>
    }
}

#[component]
fn Pages() -> Html {
    let (route, downloads) = (use_route(), use_downloads(true));
    use_top_of_page(&route);
    if *downloads.progress == Progress::Awaited {
        return Html::default();
    }
    html! {
        if address::is_exhibit() {
            { load_alert(&downloads) }
            <Exhibit />
        } else {
            if let Some(page) = page(&route) {
                { load_alert(&downloads) }
                { page }
            }
            <Popups />
        }
    }
}

/// A new page opens at its top. The two long lists are left where Back puts them.
#[hook]
fn use_top_of_page(route: &Arrival) {
    let is_list = matches!(
        route.route,
        Route::Saved | Route::ClearDevice | Route::Puzzles
    );
    use_effect_with(route.number, move |&arrivals| {
        if arrivals > 0 && !is_list {
            address::scroll_to_top();
        }
    });
}

fn page(route: &Arrival) -> Option<Html> {
    let (path, link) = (Page::of(&route.link)?.1.to_owned(), route.link.clone());
    let key = route.number;
    Some(match route.route.clone() {
        Route::Play(_) => return None,
        Route::Cassino(_) => html! { <CassinoPage {key} {link} /> },

        Route::CassinoReview(_) => html! { <CassinoReview {key} {link} /> },
        Route::CassinoLesson(_) => html! { <CassinoLesson {link} /> },
        Route::CassinoHistory => html! { <CassinoHistory /> },
        Route::Review(address) => html! { <ReviewPage {key} {address} /> },
        Route::Puzzles => html! { <PuzzlesPage /> },
        Route::Puzzle(id) => html! { <PuzzlesPage {id} /> },
        Route::Print(address) => html! { <PrintPage {address} /> },
        Route::Lesson(address) => html! { <LessonPage {address} /> },
        Route::History(address) => html! { <HistoryPage {address} /> },
        Route::Position(address) => html! { <PositionPage {key} {address} /> },
        Route::ExhibitSetUp => html! { <SetUpPage /> },

        Route::Saved | Route::ClearDevice => html! { <SavedPage {path} /> },

        Route::Tournament
        | Route::NewTournament
        | Route::TournamentProjector
        | Route::TournamentSheet => {
            html! { <TournamentPage route={route.route.clone()} /> }
        }

        Route::Remote | Route::RemoteHost | Route::RemoteInvitation(_) | Route::RemoteTable(_) => {
            html! { <RemotePage route={route.route.clone()} /> }
        }
        Route::Rooms | Route::RoomInvitation(_) | Route::Room { .. } => {
            html! { <RoomPage route={route.route.clone()} /> }
        }
    })
}
