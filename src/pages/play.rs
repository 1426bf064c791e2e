//! The play page: one game, on one screen.

mod players;
pub(super) mod status;
mod tools;

use yew::prelude::*;

use crate::{
    art,
    browser::{settings::Switch, site},
    components::{
        board::Arrow,
        controls::{Button, alert},
        load_alert::load_alert,
        masthead::Masthead,
        table_screen::{Layout, TableScreen},
    },
    games::{FRONT_PAGE, profile},
    hooks::{Change, Part, Series, use_computer, use_downloads, use_series, use_settings},
    model::{Action, Fault, Flash, Gesture},
    route::Sheet,
    text::{Word, faults, names, phrases, solitaire, t},
};
use tools::Tools;

#[component]
pub fn PlayPage() -> Html {
    let (settings, series) = (use_settings(), use_series());
    let (play, onaction) = (&series.visit.play, &series.onaction);
    let (game, id) = (play.open.played.as_called(), play.game().id());
    let is_computer_slow = use_computer(play, onaction);
    use_early_taps(&series);

    // A fault may be about any game, and so need its words.
    let downloads =
        use_downloads(!profile(id).is_built_in(settings.look(id)) || series.visit.fault.is_some());
    let (fetch, act) = (downloads.fetch.clone(), onaction.clone());
    let onsheet = use_callback((), move |sheet, ()| {
        if sheet == Sheet::Share {
            act.emit(Action::Share);
        }
        fetch.emit(Part::More(Some(sheet)));
    });
    let open = |sheet| onsheet.reform(move |()| sheet);
    let masthead = use_memo(id, |&id| {
        html! {
            <Masthead {id} onhelp={open(Sheet::Help)} onlook={series.onchange.reform(|()| Change::Flash(Flash::Look))}
                first={html! { <Button class="tool" icon={art::ICON_GAMES} label={Word::Games} onclick={open(Sheet::Games)} /> }}
                last={html! { <Button class="round" icon={art::ICON_MENU} label={Word::Menu} onclick={open(Sheet::Menu)} /> }} />
        }
    });

    let names = names::players(id, play.players());
    let values = play
        .advice
        .values
        .clone()
        .filter(|_| settings.is_on(Switch::move_values(id)));
    html! {
        <TableScreen layout={Layout::Play} {game} hand={play.hand} may_move={!play.is_computers_turn()}
            ongesture={onaction.reform(Action::Gesture)}
            arrows={Vec::from_iter(play.advice.hint.map(|hint| (hint.mv, Arrow::Good)))}
            values={values.unwrap_or_default()}
            toss={(play.drawn && profile(id).tosses_coin).then_some(play.open.played.id)}
            threats={play.threats(settings.is_on(Switch::Threats))}
            audible={series.visit.was_played}
            masthead={(*masthead).clone()}
            players={players::cards(&series, &settings)}
            sentence={phrases::sentence(play, &names)}
            note={status::note(&series.visit, &settings, &names, is_computer_slow)}
            steps={status::steps(&series, &settings)}
            tools={html! { <Tools offered={tools::Offered::by(play)} {onaction} onsheet={&onsheet} /> }}
            aside={if site::is_ready_offline() { t(Word::ReadyOffline) } else { "" }}
            {names}>
            { fault_alert(&series).unwrap_or_else(|| load_alert(&downloads)) }
        </TableScreen>
    }
}

fn fault_alert(series: &Series) -> Option<Html> {
    let message = match &series.visit.fault {
        Some(Fault::Link(error)) => faults::link(error),
        Some(Fault::Save(error)) => faults::save(error),
        None if series.visit.play.computer_failed => {
            let retry = html! { <Button class="plain" label={Word::TryAgain} onclick={series.on(Action::AskAgain)} /> };
            return Some(alert(t(Word::ComputerFailed), retry));
        }
        None => {
            let (play, rules) = (&series.visit.play, series.visit.play.game().rules());
            let outlook = play
                .advice
                .outlook
                .filter(|_| !play.open.played.has_begun())?;
            let is_refuted = outlook.refutes_finish(rules);
            return is_refuted.then(|| alert(&solitaire::refuted_finish(rules), Html::default()));
        }
    };
    let onclick = series.onchange.reform(|()| Change::DismissFault);
    Some(alert(
        &message,
        html! { <Button class="round" icon={art::ICON_CLOSE} label={Word::Dismiss} {onclick} /> },
    ))
}

/// Plays what was tapped on the painted board, if that is still the board on show.
#[hook]
fn use_early_taps(series: &Series) {
    let series = series.clone();
    use_effect_with((), move |()| {
        let game = series.visit.play.game();
        let mut taps = site::take_early_taps();
        taps.retain(|_| game.id() == FRONT_PAGE && game.moves().is_empty());
        for point in taps.iter().filter_map(|name| game.board().point(name)) {
            series.onaction.emit(Action::Gesture(Gesture::Tap(point)));
        }
    });
}
