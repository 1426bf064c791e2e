//! The row of tools under the board.

use yew::prelude::*;

use crate::{
    art,
    browser::address,
    components::{
        controls::{Button, icon, text},
        dialog::TableDialog,
    },
    hooks::use_settings,
    model::boards::{Action, Play},
    route::Route,
    store::settings::Switch,
    text::{Word, t},
};

/// All that the tools depend on, so that most moves leave them alone.
#[derive(PartialEq)]
pub struct Offered {
    /// Whether any of the tools between New game and Share is.
    help: bool,
    undo: bool,
    redo: bool,
    hint: bool,
    /// The address of the review, once the game is over.
    review: Option<String>,
    /// In a game for one, whether the computer is solving it.
    solving: Option<bool>,
    /// Where two people are at this board, whether they sit face to face.
    is_facing: Option<bool>,
}

impl Offered {
    pub fn by(play: &Play, is_facing: Option<bool>) -> Offered {
        let played = &play.open.played;
        let review = || Route::Review(played.address()).to_string();
        Offered {
            is_facing,
            help: !played.forbids_help(),
            undo: played.can_undo(),
            redo: played.can_redo(),
            hint: play.can_hint(),
            review: played.is_finished().then(review),
            solving: (played.game.id().sides().len() == 1).then(|| play.is_solving()),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub offered: Offered,
    pub onaction: Callback<Action>,
    pub ondialog: Callback<Option<TableDialog>>,
}

#[component]
pub fn Tools(props: &Props) -> Html {
    use_settings();
    let offered = &props.offered;
    let tool = |icon, label, onclick: Callback<()>, enabled: bool| {
        html! { <Button class="tool" {icon} {label} {onclick} disabled={!enabled} /> }
    };
    let act = |action: Action| props.onaction.reform(move |()| action.clone());
    let open = |dialog| props.ondialog.reform(move |()| Some(dialog));
    let advice = match offered.review.clone() {
        Some(review) => tool(
            art::ICON_REVIEW,
            Word::Review,
            Callback::from(move |()| address::go(&review)),
            true,
        ),
        None => tool(art::ICON_HINT, Word::Hint, act(Action::Hint), offered.hint),
    };
    let solve = match offered.solving {
        Some(true) => tool(art::ICON_STOP, Word::Stop, act(Action::Run(false)), true),
        Some(false) => tool(
            art::ICON_COMPUTER,
            Word::Solve,
            act(Action::Run(true)),
            offered.review.is_none(),
        ),
        None => Html::default(),
    };
    let is_facing = offered.is_facing == Some(true);
    html! {
        <div class="tools">
            { tool(art::ICON_NEW, Word::NewGame, open(TableDialog::NewGame), true) }
            if offered.help {
                // Face to face, each player has their own.
                if !is_facing {
                    { tool(art::ICON_UNDO, Word::Undo, act(Action::Undo), offered.undo) }
                }
                { tool(art::ICON_REDO, Word::Redo, act(Action::Redo), offered.redo) }
                { advice }
                { solve }
            }
            if !is_facing {
                { tool(art::ICON_SHARE, Word::Share, open(TableDialog::Share), true) }
            }
            // At the end, its room goes to the offer to try again.
            if offered.is_facing.is_some() && offered.review.is_none() {
                <button type="button" class="tool for-tablets" aria-pressed={is_facing.to_string()} onclick={move |_| Switch::FaceToFace.set(!is_facing)}>
                    { icon(art::ICON_FACING) }<span class="label">{ text(t(Word::FaceToFace)) }</span>
                </button>
            }
        </div>
    }
}
