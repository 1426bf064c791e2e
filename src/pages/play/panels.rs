//! What stands above and below the board: the players, and how the game stands.

use lapilli_rules::{Ending, Family, GameId, Side};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{
    Message, Play,
    session::{Flash, Session},
};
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
            <input class="name" type="text" data-name={shown} placeholder={unnamed} readonly={!table.is_human(side)} maxlength={LONGEST_NAME.to_string()}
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
        let offer = state.offer().map(|offer| match offer {
            Offer::Rematch => self.button("primary", "", Word::Rematch, Some(Message::Rematch)),
            Offer::StartAgain => self.button("plain", "", Word::StartAgain, Some(Message::Rematch)),
            Offer::ClaimDraw => act(Word::ClaimDraw, Action::End(Ending::Repetition)),
        });
        let watching = state.table.is_watched() && session.game().outcome().is_none();
        let run = watching.then(|| {
            act(
                if state.running {
                    Word::Pause
                } else {
                    Word::Resume
                },
                Action::Run(!state.running),
            )
        });
        let mut steps: Vec<Html> = [way_back, run, offer].into_iter().flatten().collect();
        if steps.is_empty() && session.own_game_waits {
            steps.push(link("plain", "", Word::OwnGame, &route::home(session.id())));
        } else if steps.is_empty()
            && !session.game().moves().is_empty()
            && settings::get("embed").is_some()
        {
            // An embedded board has no New game, and the next visitor needs one.
            steps.push(self.button("round", "rematch", Word::StartAgain, Some(Message::Rematch)));
        }
        group("div", "steps", steps)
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
        if let Some(name) = field
            .get_attribute("data-name")
            .filter(|name| *name != field.value())
        {
            field.set_value(&name);
        }
    }
}

/// The answer to what the player has just done, or else what quietly stands true.
fn note(session: &Session) -> String {
    let (state, game, id) = (&session.state, session.game(), session.id());
    match (session.flash, state.hand.refusal, state.advice.hint) {
        (Some(Flash::Look), ..) => return fill(Word::LookIs, &[t(settings::look(id).name)]),
        (_, Some(refusal), _) => return faults::refusal(refusal).into(),
        (.., Some(hint)) => return phrases::hint(game, hint),
        _ => {}
    }
    let over = game.outcome().is_some();
    let outlook = state
        .advice
        .outlook
        .filter(|_| session.shows_outlook() && !over);
    let outlook = outlook.map(|(marbles, _)| count(Word::BestPossible, marbles));
    let standing = match state.offer() {
        Some(Offer::ClaimDraw) => Some(t(Word::MayClaimDraw)),
        Some(Offer::StartAgain) => Some(t(Word::MayStartAgain)),
        Some(Offer::Rematch) if !over => Some(t(Word::MayRematch)),
        Some(Offer::Rematch) => {
            (id.family() == Family::Pegs && state.table.is_aided()).then(|| t(Word::PlayedWithHelp))
        }
        None if state.advice.values.is_some() && Switch::MoveValues.is_on() => {
            Some(phrases::values_legend(id))
        }
        None if session.own_game_waits => Some(t(Word::FromLink)),
        None => (session.flash == Some(Flash::Offline)).then(|| t(Word::ReadyOffline)),
    };
    let warning = if session.keeper.failing {
        Some(Word::NotSaved)
    } else {
        state.table_missing.then_some(Word::TableMissing)
    };
    let parts: Vec<&str> = [outlook.as_deref(), standing, warning.map(t)]
        .into_iter()
        .flatten()
        .collect();
    parts.join(" · ")
}
