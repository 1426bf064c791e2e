//! One pairing: its players and result, which the host sets with a tap.

use lapilli_tournament::{Pairing, Tournament, Verdict};
use yew::prelude::*;

use super::name::name;
use crate::{
    components::controls::text,
    text::{Word, count, t},
};

pub(super) struct PairingCard<'a> {
    pub tournament: &'a Tournament,
    pub round: usize,
    pub index: usize,
    pub is_yours: bool,
    /// Without it, the result can only be read.
    pub onverdict: Option<Callback<Verdict>>,
    pub control: Html,
    pub remark: String,
}

/// A player's points from a pairing, once it has been played.
pub(super) fn points(pairing: &Pairing, place: usize) -> Option<String> {
    let result = pairing.result.filter(|&it| it != Verdict::Unplayed)?;
    Some(result.points()[place].to_string())
}

impl PairingCard<'_> {
    pub fn draw(self) -> Html {
        let pairing = &self.tournament.rounds()[self.round].pairings[self.index];
        let is_chosen = |verdict| pairing.result == Some(verdict);
        let choice = |class: &'static str, player: Option<&str>, verdict, content: Html| {
            let class = classes!(class, is_chosen(verdict).then_some("chosen"));
            let Some(onverdict) = &self.onverdict else {
                return html! { <div {class}>{ content }</div> };
            };
            html! {
                <button type="button" {class} data-player={player.map(str::to_owned)}
                    aria-pressed={is_chosen(verdict).to_string()} onclick={onverdict.reform(move |_| verdict)}>
                    { content }
                </button>
            }
        };
        let player = |place: usize| {
            let who = self.tournament.name(pairing.players[place]);
            // To a screen reader, the host's button says the same by being pressed.
            let content = html! {
                <>
                    { name(who) }
                    if let Some(points) = points(pairing, place) {
                        <b aria-hidden={self.onverdict.is_some().then_some("true")}>{ text(&points) }</b>
                    }
                </>
            };
            choice("pairing-player", Some(who), Verdict::won_by(place), content)
        };
        let number = (self.index + 1).to_string();
        let is_current = self.round == self.tournament.round_index();
        html! {
            <div class={classes!("pairing", self.is_yours.then_some("yours"))} role="group"
                aria-label={count(Word::TournamentBoard, self.index + 1)} data-pairing={is_current.then(|| number.clone())}>
                <span class="pairing-number" aria-hidden="true">{ text(&number) }</span>
                { player(0) }
                { player(1) }
                if self.onverdict.is_some() || is_chosen(Verdict::Draw) {
                    { choice("pairing-draw", None, Verdict::Draw, text(t(Word::TournamentDraw))) }
                }
                <div class="pairing-control">{ self.control.clone() }</div>
                if !self.remark.is_empty() {
                    <small class="pairing-state">{ text(&self.remark) }</small>
                }
            </div>
        }
    }
}
