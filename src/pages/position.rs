//! Sets up a position of peg solitaire, to play, share or solve.

mod presets;

use std::rc::Rc;

use lapilli_rules::{Game, GameId, Link, Rules, Side};
use yew::prelude::*;

use crate::{
    art,
    browser::{address, sharing},
    components::{
        board::{Board, Scene},
        controls::{Button, alert, text},
        dialog::Dialog,
        frame::PageHead,
        link_box::LinkBox,
        start::{board_choice, finish_list, prospect},
    },
    hooks::{Asked, filtered, use_drafts, use_outlook, use_settings},
    model::{
        boards::Gesture,
        position::{Draft, Edit},
    },
    route::{GameAddress, Route},
    store::settings::Switch,
    text::{Word, count, faults, solitaire, t},
};
use presets::Presets;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub address: GameAddress,
}

#[component]
pub fn PositionPage(props: &Props) -> Html {
    let (settings, is_sharing) = (use_settings(), use_state(|| false));
    let opened = use_memo((), |()| {
        Draft::read(props.address.id(), &props.address.link())
    });
    let drafts = use_drafts(opened.0);
    let (draft, onedit) = (drafts.now, drafts.dispatcher().to_callback());
    let onset = use_callback((), {
        let onedit = onedit.clone();
        move |draft, ()| onedit.emit(Edit::Set(draft))
    });
    // On a phone these choices lie far below the board that they change.
    let onpreset = use_callback(onset.clone(), |draft, onset| {
        address::scroll_to_top();
        onset.emit(draft)
    });

    let rules = draft.rules();
    let game = rules
        .clone()
        .ok()
        .map(|rules| Game::new(rules, Side::First))
        .filter(|game| game.outcome().is_none());
    let outlook = use_outlook(game.as_ref().map(Game::rules));
    let verdict = match &rules {
        Err(error) => solitaire::start_error(error),
        Ok(_) if game.is_none() => t(Word::NoJumpHere).into(),
        Ok(rules) => prospect(*rules, outlook),
    };
    let game = game.filter(
        |game| !matches!(outlook, Asked::Answered(outlook) if outlook.refutes_finish(game.rules())),
    );
    let link_to = |more: &str| {
        let query = Link::query(game.as_ref()?) + more;
        Some(Route::Play(GameAddress::new(draft.id, query)).to_string())
    };
    let exit = |class, icon, label, more| {
        let link = link_to(more);
        html! { <Button {class} {icon} {label} disabled={link.is_none()} onclick={move |()| link.iter().for_each(|link| address::go(link))} /> }
    };
    let share = |is_open| {
        let setter = is_sharing.setter();
        Callback::from(move |()| setter.set(is_open))
    };
    let set = |label, marbles| html! { <Button class="plain" {label} onclick={onset.reform(move |()| draft.with_marbles(marbles))} /> };

    let scene = Scene {
        named: settings.is_on(Switch::Coordinates) || draft.finish.is_some(),
        ..Scene::of_marbles(
            rules.clone().unwrap_or(draft.id.into()),
            draft.marbles,
            settings.look(draft.id),
        )
    };
    let ongesture = filtered(&onedit, |gesture| match gesture {
        Gesture::Tap(hole) => Some(Edit::Toggle(hole.bit())),
        _ => None,
    });
    html! {
        <div class="page">
            <PageHead title={t(Word::SetUpPosition)}>
                <Button class="round" icon={art::ICON_UNDO} label={Word::Undo} disabled={drafts.earlier.is_empty()} onclick={onedit.reform(|()| Edit::Undo)} />
            </PageHead>
            <main class="study position">
                <div class="table"><Board key={draft.id.slug()} scene={Rc::new(scene)} {ongesture} /></div>
                <div class="panel">
                    if let Some(error) = opened.1.as_ref().filter(|_| drafts.earlier.is_empty()) {
                        { alert(&faults::link(error), Html::default()) }
                    }
                    <div class="prospect">
                        <strong role="status">{ text(&verdict) }</strong>
                        <small>{ text(&[&count(Word::MarblesLeft, draft.marbles.count_ones() as usize), t(Word::TapToSet)].join(" · ")) }</small>
                    </div>
                    <div class="even">
                        { exit("primary", art::ICON_PLAY, Word::PlayPosition, "") }
                        { exit("plain", art::ICON_COMPUTER, Word::Solve, "&solve=1") }
                        <Button class="plain" icon={art::ICON_SHARE} label={Word::Share} disabled={game.is_none()} onclick={share(true)} />
                    </div>
                    <div class="even">
                        { set(Word::ClearBoard, 0) }
                        { set(Word::FillBoard, draft.board().all()) }
                        { finish_list(draft.id, rules.ok(), onset.reform(move |finish| Draft { finish, ..draft })) }
                    </div>
                    <Presets id={draft.id} onpick={&onpreset} />
                    { board_choice(draft.id, &onpreset.reform(|id: GameId| Rules::from(id).into())) }
                </div>
            </main>
            if let Some(link) = link_to("").filter(|_| *is_sharing) {
                <Dialog title={Word::Share} onclose={share(false)}>
                    <div class="share"><LinkBox address={sharing::absolute(&link)} /></div>
                </Dialog>
            }
        </div>
    }
}
