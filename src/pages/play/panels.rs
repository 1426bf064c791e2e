//! What stands above and below the board: the players, and how the game stands.

use lapilli_rules::{Ending, Family, GameId, Side};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Message, Play, session::Session};
use crate::{
    browser::settings::{self, Switch},
    components::{
        controls::{element, group, link},
        player::player,
        status::status,
    },
    route,
    state::{Action, LONGEST_NAME, Offer, Seat},
    text::{Word, count, faults, fill, names, phrases, t},
};

impl Play {
    pub(super) fn players(&self, session: &Session) -> Html {
        if session.id().family() == Family::Pegs {
            return self.solitaire(session);
        }
        group(
            "div",
            "players",
            session
                .state
                .table
                .order()
                .map(|side| self.player(session, side)),
        )
    }

    fn player(&self, session: &Session, side: Side) -> Html {
        let table = &session.state.table;
        let (typed, unnamed) = (table.name(side), names::unnamed(table, side));
        let shown = if typed.is_empty() {
            unnamed.clone()
        } else {
            typed.to_owned()
        };
        let field = |event: &Event| event.target_unchecked_into::<HtmlInputElement>();
        let rename = self.scope.callback(move |event: InputEvent| {
            Message::Act(Action::Rename(side, field(&event).value()))
        });
        let name = html! {
            <input class="name" type="text" data-name={shown} placeholder={unnamed} maxlength={LONGEST_NAME.to_string()}
                aria-label={fill(Word::NameOf, &[names::side(session.id(), side)])}
                autocomplete="off" spellcheck="false" enterkeyhint="done"
                oninput={rename}
                onfocus={move |event: FocusEvent| field(&event).select()}
                onblur={|_| show_names()}
                onkeydown={move |event: KeyboardEvent| if event.key() == "Enter" { let _ = field(&event).blur(); }} />
        };
        let level = match table.seats()[side.index()] {
            Seat::Computer(level) => names::level(level),
            Seat::Human => "",
        };
        player(table.game(), side, name, level, table.score(side))
    }

    fn solitaire(&self, session: &Session) -> Html {
        let marbles = session.game().position().occupied().count_ones() as usize;
        let best = match session.state.table.best() {
            None => t(Word::NoBestYet).into(),
            Some(0) => t(Word::BestPerfect).into(),
            Some(best) => count(Word::BestResult, best),
        };
        let tally = group(
            "div",
            "marbles",
            [
                element("strong", "", &count(Word::MarblesLeft, marbles)),
                element("small", "", &best),
            ],
        );
        group(
            "div",
            "players",
            [
                tally,
                self.switch(Switch::BestPossible, Word::ShowBestPossible, ""),
            ],
        )
    }

    pub(super) fn status(&self, session: &Session) -> Html {
        let (state, game) = (&session.state, session.game());
        let players = names::players(&state.table);
        let sentence = match game.id() {
            GameId::Rota if state.drawn => fill(Word::WinsToss, &[&players[game.turn().index()]]),
            _ if state.drawn => fill(Word::WinsLot, &[&players[game.turn().index()]]),
            _ if state.need().is_none() || !state.is_computers_turn() => {
                phrases::status(game, &players)
            }
            GameId::Brainvita => t(Word::Solving).into(),
            _ => phrases::thinking(game, &players),
        };
        status(
            game,
            &players,
            &sentence,
            &note(session),
            self.next_step(session),
        )
    }

    /// What the position invites, beside the status.
    fn next_step(&self, session: &Session) -> Html {
        let state = &session.state;
        let act = |label, action| self.button("plain", "", label, Some(Message::Act(action)));
        let way_back = state
            .advice
            .outlook
            .filter(|&(marbles, _)| marbles > 1 && session.shows_outlook());
        let way_back = way_back.map(|(_, moves)| act(Word::GoBack, Action::GoBack(moves)));
        let step = match state.offer() {
            Some(Offer::Rematch) => {
                Some(self.button("primary", "", Word::Rematch, Some(Message::Rematch)))
            }
            Some(Offer::StartAgain) => {
                Some(self.button("plain", "", Word::StartAgain, Some(Message::Rematch)))
            }
            Some(Offer::ClaimDraw) => Some(act(Word::ClaimDraw, Action::End(Ending::Repetition))),
            None if state.table.is_watched() => Some(act(
                if state.running {
                    Word::Pause
                } else {
                    Word::Resume
                },
                Action::Run(!state.running),
            )),
            None => session
                .own_game_waits
                .then(|| link("plain", "", Word::OwnGame, &route::home(session.id()))),
        };
        group(
            "div",
            "steps",
            way_back.into_iter().chain(step).collect::<Vec<_>>(),
        )
    }
}

/// Fills in the name fields, but for one that is being typed in: an emptied field must not fill itself.
pub(super) fn show_names() {
    let Ok(fields) = gloo::utils::document().query_selector_all("input[data-name]:not(:focus)")
    else {
        return;
    };
    for field in (0..fields.length()).filter_map(|index| fields.get(index)) {
        let field: HtmlInputElement = field.unchecked_into();
        field.set_value(&field.get_attribute("data-name").unwrap_or_default());
    }
}

/// The most pressing of the quiet things that there are to say.
fn note(session: &Session) -> String {
    let (state, game, id) = (&session.state, session.game(), session.id());
    let outlook = state.advice.outlook.filter(|_| session.shows_outlook());
    let word = match (
        state.hand.refusal,
        state.advice.hint,
        outlook,
        state.offer(),
    ) {
        _ if session.look_changed => return fill(Word::LookIs, &[t(settings::look(id).name)]),
        (Some(refusal), ..) => return faults::refusal(refusal).into(),
        (_, Some(hint), ..) => return phrases::hint(game, hint),
        (_, _, Some((marbles, _)), _) => return count(Word::BestPossible, marbles),
        (.., Some(Offer::ClaimDraw)) => Word::MayClaimDraw,
        (.., Some(Offer::StartAgain)) => Word::MayStartAgain,
        (.., Some(Offer::Rematch)) if game.outcome().is_none() => Word::MayRematch,
        _ if state.table_missing => Word::TableMissing,
        _ if state.advice.values.is_some() && Switch::MoveValues.is_on() => {
            return phrases::values_legend(id).into();
        }
        _ if session.keeper.failing => Word::NotSaved,
        _ if session.own_game_waits => Word::FromLink,
        _ => return String::new(),
    };
    t(word).into()
}
