//! The play page's dialogs.

use lapilli_engine::Level;
use lapilli_rules::{Rules, Side};
use yew::prelude::*;

use super::{new_game::NewGame, new_solitaire::NewSolitaire, share::Share};
use crate::{
    art,
    components::{
        controls::Button,
        dialog::{Dialog, TableDialog},
        help::Help,
        menu::Menu,
        seat_dialog::SeatDialog,
    },
    games::solitaire::lesson_address,
    hooks::{TableHandle, use_server},
    model::{boards::Action, people::SeatChoice},
    route::Route,
    text::{Word, names},
};

/// Whether a dialog draws with words and art that the first screen does without.
pub fn needs_all_assets(dialog: TableDialog) -> bool {
    matches!(dialog, TableDialog::Help | TableDialog::Share)
}

pub fn dialog(dialog: TableDialog, handle: &TableHandle, onclose: Callback<()>) -> Html {
    let (table, open) = (&handle.table, &handle.table.play.open);
    let (rules, act) = (open.game().rules(), handle.onaction.clone());
    let onstart = onclose.reform(move |action| act.emit(action));
    let (title, body) = match dialog {
        TableDialog::Seat(side) => return seat_dialog(Side::BOTH[side], handle, onclose),
        TableDialog::NewGame if rules.id().sides().len() == 1 => (
            Word::NewGame,
            html! { <NewSolitaire played={&open.played} {onstart} /> },
        ),
        TableDialog::NewGame => (Word::NewGame, html! { <NewGame {table} {onstart} /> }),
        TableDialog::Help => {
            let lesson = Route::Lesson(lesson_address(rules)).to_string();
            (Word::HowToPlay, html! { <Help {rules} {lesson} /> })
        }
        TableDialog::Menu => (
            Word::Menu,
            html! { <Menu {rules} advises={!open.played.forbids_help()} /> },
        ),
        TableDialog::Share => (Word::Share, html! { <Share played={&open.played} /> }),
    };
    html! { <Dialog key={title as usize} {title} {onclose}>{ body }</Dialog> }
}

fn seat_dialog(side: Side, handle: &TableHandle, onclose: Callback<()>) -> Html {
    let played = &handle.table.play.open.played;
    let levels = if played.forbids_help() || played.by_link.is_some() {
        &[]
    } else {
        Level::ALL
    };
    let onchoose = handle
        .onaction
        .reform(move |choice: SeatChoice<usize>| Action::Choose(side, choice.at_level(levels)));
    html! {
        <SeatDialog seat={names::side(played.game.id(), side)} player={played.upcoming_players()[side].ranked(levels)}
            levels={levels.iter().copied().map(names::level).collect::<Vec<_>>()} {onchoose} {onclose}>
            if !levels.is_empty() {
                <FriendLink rules={played.game.rules()} />
            }
        </SeatDialog>
    }
}

#[derive(PartialEq, Properties)]
struct FriendProps {
    rules: Rules,
}

/// To the server's tables where the site has one, and otherwise to a game by link.
#[component]
fn FriendLink(&FriendProps { rules }: &FriendProps) -> Html {
    let href = match use_server(false).0 {
        Some(Ok(server)) if !server.is_empty() => Route::Remote,
        _ => Route::PlayByLink(rules.into()),
    };
    html! { <Button class="row" icon={art::ICON_GLOBE} label={Word::FriendFarAway} {href} /> }
}
