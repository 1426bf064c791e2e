//! The round and the standings in large letters. What does not fit is shown page by page.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use lapilli_tournament::{Pairing, Standing, Tournament, Verdict};
use yew::prelude::*;

use super::{name::name, pairing::points};
use crate::{
    art,
    browser::address,
    components::controls::{Button, icon, text},
    hooks::{use_settings, use_wake_lock},
    text::{
        Word, t,
        tournament::{progress, remark, round_title, tie_break},
    },
};

const PAGE_MS: u32 = 12_000;
// The most on a page. `tournament-projector.css` sizes its letters for these.
const PAIRINGS: usize = 16;
const PAIRINGS_WITH_BOARDS: usize = 6;
const ROWS: usize = 14;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub tournament: Rc<Tournament>,
    pub game: AttrValue,
    pub back: AttrValue,
    /// Given a pairing of the latest round, draws its board.
    #[prop_or_default]
    pub board: Option<Callback<usize, Html>>,
    /// What stands in the heading, such as the way to join.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Projector(props: &Props) -> Html {
    use_settings();
    use_wake_lock(true);
    let (tournament, round) = (&props.tournament, props.tournament.round());
    use_effect_with(t(Word::Tournament), |title| address::set_title(title));
    let (turns, is_paused) = (use_state(|| 0_usize), use_state(|| false));
    let restart = turns.setter();
    use_effect_with(tournament.round_index(), move |_| restart.set(0));
    let (setter, next) = (turns.setter(), turns.wrapping_add(1));
    let onturn = Callback::from(move |()| setter.set(next));
    let turn = onturn.clone();
    use_effect_with((*turns, *is_paused), move |&(_, is_paused)| {
        let timer = (!is_paused).then(|| Timeout::new(PAGE_MS, move || turn.emit(())));
        move || drop(timer)
    });

    let pairings: Vec<_> = round.pairings.iter().enumerate().collect();
    let most = if props.board.is_some() {
        PAIRINGS_WITH_BOARDS
    } else {
        PAIRINGS
    };
    let (rows, is_over) = (tournament.standings(), tournament.is_over());
    let has_pages = rows.len() > ROWS || (pairings.len() > most && !is_over);
    let byes: Vec<_> = round.byes.iter().map(|&id| tournament.name(id)).collect();
    let pause = if *is_paused {
        Word::Resume
    } else {
        Word::Pause
    };
    html! {
        <main class="projector">
            <div class="projector-head">
                <Button class="round" icon={art::ICON_PREVIOUS} label={Word::TournamentBack} href={&props.back} />
                <h1>{ text(&[&*props.game, &round_title(tournament, tournament.round_index())].join(" · ")) }</h1>
                { props.children.clone() }
                if has_pages {
                    <Button class="plain" label={pause} onclick={move |()| is_paused.set(!*is_paused)} />
                    <Button class="round" icon={art::ICON_NEXT} label={Word::TournamentTurnPage} onclick={onturn} />
                }
            </div>
            if is_over {
                <p class="projector-winner">{ icon(art::ICON_TROPHY) }{ text(&progress(tournament)) }</p>
            } else {
                <div class="projector-round">
                    <div class={classes!("projector-pairings", props.board.is_some().then_some("boards"), (pairings.len() <= 8).then_some("few"))}>
                        { for page(&pairings, most, *turns).iter().map(|&(index, pairing)| cell(props, index, pairing, remark(pairing, &rows))) }
                    </div>
                    if !byes.is_empty() {
                        <p>{ text(&[t(Word::TournamentBye), ": "].concat()) }{ name(&byes.join(", ")) }</p>
                    }
                </div>
            }
            <table aria-label={t(Word::TournamentStandings)}>
                <thead>
                    <tr>
                        for heading in [t(Word::TournamentPlace), t(Word::TournamentName), t(Word::TournamentPoints), tie_break(tournament)] {
                            <th scope="col">{ text(heading) }</th>
                        }
                    </tr>
                </thead>
                <tbody>{ for page(&rows, ROWS, *turns).iter().map(|row| standing(tournament, row)) }</tbody>
            </table>
        </main>
    }
}

/// The items on show after so many turns. The pages are as even as they can be.
fn page<T>(items: &[T], most: usize, turns: usize) -> &[T] {
    let pages = items.len().div_ceil(most).max(1);
    let mut parts = items.chunks(items.len().div_ceil(pages).max(1));
    parts.nth(turns % pages).unwrap_or_default()
}

fn cell(props: &Props, index: usize, pairing: &Pairing, remark: &str) -> Html {
    html! {
        <div key={index} class="projector-pairing">
            if let Some(board) = &props.board {
                <div class="projector-board">{ board.emit(index) }</div>
            }
            <span class="pairing-number">{ text(&(index + 1).to_string()) }</span>
            for place in 0..2 {
                <p class={classes!((pairing.result == Some(Verdict::won_by(place))).then_some("won"))}>
                    { name(props.tournament.name(pairing.players[place])) }
                    if let Some(points) = points(pairing, place) {
                        <b>{ text(&points) }</b>
                    }
                </p>
            }
            if !remark.is_empty() {
                <small>{ text(remark) }</small>
            }
        </div>
    }
}

fn standing(tournament: &Tournament, row: &Standing) -> Html {
    let player = &tournament.players()[row.player];
    html! {
        <tr class={classes!(player.withdrawn.then_some("withdrawn"))}>
            <td>{ text(&row.place.to_string()) }</td>
            <th scope="row">
                { name(&player.name) }
                if player.withdrawn {
                    <small>{ text(t(Word::TournamentWithdrawn)) }</small>
                }
            </th>
            <td>{ text(&row.points.to_string()) }</td>
            <td>{ text(&row.tie_break.to_string()) }</td>
        </tr>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pages_show_everyone_once() {
        for (count, most) in
            (1..=128_usize).flat_map(|count| [(count, ROWS), (count, PAIRINGS_WITH_BOARDS)])
        {
            let items: Vec<_> = (0..count).collect();
            let pages = (0..count.div_ceil(most)).map(|turns| page(&items, most, turns));
            assert!(pages.clone().all(|page| (1..=most).contains(&page.len())));
            assert_eq!(pages.collect::<Vec<_>>().concat(), items);
        }
    }
}
