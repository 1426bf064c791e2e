//! Cassino on this device: the table, with its lesson, review and history beside it.

mod history;
mod lesson;
mod review;
mod set_up;
mod sheets;

use std::rc::Rc;

use lapilli_rules::Link;
use yew::prelude::*;

pub use history::CassinoHistory;
pub use lesson::CassinoLesson;
pub use review::CassinoReview;

use crate::{
    art,
    browser::{address, storage::Store},
    components::{
        cards::{CardScene, CardScreen, change_cloth, face, help::LESSON},
        controls::{Button, alert, text},
    },
    hooks::{use_card_computer, use_cassino, use_settings},
    model::cassino::{Action, Advice, Fault, HOME, Visit},
    route::Sheet,
    text::{Word, cards, faults, fill, joined, t},
};
use sheets::CardSheet;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: Rc<Link>,
}

#[component]
pub fn CassinoPage(props: &Props) -> Html {
    use_settings();
    let (visit, onaction) = use_cassino(&props.link);
    let is_slow = use_card_computer(&visit, &onaction);
    let sheet = use_state(|| None);
    let setter = sheet.setter();
    let onsheet = Callback::from(move |sheet| setter.set(sheet));
    use_effect_with(t(Word::Cassino), |title| address::set_title(title));

    let played = &visit.played;
    let names = cards::names(played.rules(), &played.lineup);
    let scene = CardScene {
        resigned: played.resigned,
        marked: match visit.advice {
            Advice::Given(hint) => Some(hint.mv),
            _ => None,
        },
        ..CardScene::new(
            *played.public(),
            visit.view(),
            names.clone(),
            played.hand_moves().to_vec(),
        )
    };
    let covered = visit.covered().map(|seat| &*names[seat.index()]);
    let cover = html! {
        if let Some(name) = covered {
            <button type="button" class="cover" onclick={onaction.reform(|_| Action::Uncover)}>
                { face::back() }{ text(&fill(Word::CardsShow, &[name])) }
            </button>
        }
    };
    let level = |seat| {
        let level = played.lineup.level(seat);
        level.map_or_else(Html::default, |level| text(cards::level(level)))
    };
    let series = series(&visit, &names);
    html! {
        <CardScreen scene={Rc::new(scene)} {cover} onmove={onaction.reform(Action::Play)}
            details={played.rules().seats().map(level).collect::<Vec<_>>()}
            sentence={covered.map(|name| fill(Word::CardsPass, &[name]))}
            note={note(&visit, series.as_deref(), is_slow)} aside={series.unwrap_or_default()}
            steps={steps(&visit, &onaction)} masthead={masthead(&onsheet)} tools={tools(&visit, &onaction, &onsheet)}>
            { visit.fault.as_ref().map(|fault| fault_alert(fault, &onaction)).unwrap_or_default() }
            if let Some(sheet) = *sheet {
                <CardSheet {sheet} visit={Rc::new(visit.clone())} {onaction} onclose={onsheet.reform(|()| None)} />
            }
        </CardScreen>
    }
}

fn masthead(onsheet: &Callback<Option<Sheet>>) -> Html {
    let open = |sheet| onsheet.reform(move |()| Some(sheet));
    html! {
        <div class="masthead">
            <Button class="tool" icon={art::ICON_GAMES} label={Word::Games} onclick={open(Sheet::Games)} />
            <h1 translate="no">{ text(t(Word::Cassino)) }</h1>
            <Button class="round" icon={art::ICON_HELP} label={Word::HowToPlay} onclick={open(Sheet::Help)} />
            <Button class="round" icon={art::ICON_THEME} label={Word::Theme} onclick={|()| change_cloth()} />
            <Button class="round" icon={art::ICON_MENU} label={Word::Menu} onclick={open(Sheet::Menu)} />
        </div>
    }
}

fn series(visit: &Visit, names: &[String]) -> Option<String> {
    let (shelf, rules, lineup) = (&visit.shelf, visit.played.rules(), &visit.played.lineup);
    let tally = || cards::tally(rules, names, |side| shelf.score(rules, lineup, side));
    shelf
        .has_score(rules, lineup)
        .then(|| fill(Word::CardsSeries, &[&tally()]))
}

/// Empty where the table's own note serves.
fn note(visit: &Visit, series: Option<&str>, is_slow: bool) -> String {
    let played = &visit.played;
    if is_slow {
        return t(Word::StillWaiting).into();
    }
    if let Advice::Given(hint) = visit.advice {
        return fill(Word::CardsHint, &[&cards::advice(hint)]);
    }
    let is_unsaved = !Store::Device.is_saving() && !address::is_embedded();
    let parts = [
        is_new_to_device(visit).then(|| t(Word::CassinoGoal)),
        series.filter(|_| !played.is_in_progress()),
        (played.helped && (played.is_finished() || played.can_redo()))
            .then(|| t(Word::CardsHelped)),
        (visit.own_game_waits() && visit.ticket == 0).then(|| t(Word::FromLink)),
        is_unsaved.then(|| t(Word::NotSaved)),
    ];
    joined(&parts, " ")
}

fn is_new_to_device(visit: &Visit) -> bool {
    !visit.played.has_begun() && visit.shelf.listed().next().is_none() && !address::is_embedded()
}

fn steps(visit: &Visit, onaction: &Callback<Action>) -> Html {
    let played = &visit.played;
    let step = |class, label: Word, action: Action| {
        html! { <Button key={label as usize} {class} {label} onclick={onaction.reform(move |()| action.clone())} /> }
    };
    html! {
        if played.is_finished() {
            { step("primary", Word::Rematch, Action::Rematch) }
        } else if played.public().is_hand_over() {
            { step("primary", Word::CardsNextHand, Action::NextHand) }
        } else if played.lineup.people() == 0 {
            { step("plain", if visit.paused { Word::Resume } else { Word::Pause }, Action::Pause(!visit.paused)) }
        } else if is_new_to_device(visit) {
            <Button class="plain welcome" label={Word::Learn} href={LESSON} />
        } else if visit.own_game_waits() && visit.ticket == 0 {
            <Button class="plain" label={Word::OwnGame} href={HOME} />
        }
    }
}

fn tools(visit: &Visit, onaction: &Callback<Action>, onsheet: &Callback<Option<Sheet>>) -> Html {
    let played = &visit.played;
    let tool = |icon, label, onclick: Callback<()>, enabled: bool| {
        html! { <Button class="tool" {icon} {label} {onclick} disabled={!enabled} /> }
    };
    let act = |action: Action| onaction.reform(move |()| action.clone());
    let open = |sheet| onsheet.reform(move |()| Some(sheet));
    let advice = match played
        .to_move()
        .is_none()
        .then(|| played.review())
        .flatten()
    {
        Some(review) => tool(
            art::ICON_REVIEW,
            Word::Review,
            Callback::from(move |()| address::go(&review)),
            true,
        ),
        None => tool(
            art::ICON_HINT,
            Word::Hint,
            act(Action::Hint),
            visit.can_hint(),
        ),
    };
    html! {
        <div class="tools">
            { tool(art::ICON_NEW, Word::NewGame, open(Sheet::NewGame), true) }
            { tool(art::ICON_UNDO, Word::Undo, act(Action::Undo), played.can_undo()) }
            { tool(art::ICON_REDO, Word::Redo, act(Action::Redo), played.can_redo()) }
            { advice }
            { tool(art::ICON_COMPUTER, Word::Opponent, open(Sheet::Opponent), played.allows_help()) }
            { tool(art::ICON_SHARE, Word::Share, open(Sheet::Share), played.allows_help()) }
        </div>
    }
}

fn fault_alert(fault: &Fault, onaction: &Callback<Action>) -> Html {
    let message = match fault {
        Fault::Link(error) => fill(Word::BadLink, &[&cards::record_fault(error)]),
        Fault::NotHere => t(Word::CardsNotHere).into(),
        Fault::Save(error) => faults::save(error),
        Fault::Computer => {
            let retry = html! { <Button class="plain" label={Word::TryAgain} onclick={onaction.reform(|()| Action::AskAgain)} /> };
            return alert(t(Word::ComputerFailed), retry);
        }
    };
    let onclick = onaction.reform(|()| Action::DismissFault);
    alert(
        &message,
        html! { <Button class="round" icon={art::ICON_CLOSE} label={Word::Dismiss} {onclick} /> },
    )
}
