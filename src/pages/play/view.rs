//! Lays out the play page. `index.html` holds the same layout, empty, for the first paint.

use lapilli_rules::GameId;
use yew::prelude::*;

use super::{Message, Play, Sheet, session::Session};
use crate::{
    browser::{
        address, language,
        settings::{self, Switch},
        site,
    },
    components::{
        board::{Arrow, Board, Scene},
        controls::{self, element, group, tag},
        dialog::Dialog,
        move_list::move_list,
    },
    route,
    state::Action,
    text::{Word, names, t},
};

/// Earlier moves are listed on request, so that a long game draws as fast as a short one.
const RECENT_MOVES: usize = 30;

impl Play {
    pub(super) fn page(&self, session: &Session, alert: Option<Html>) -> Html {
        let failure = session.state.computer_failed.then(|| {
            controls::alert(
                t(Word::ComputerFailed),
                self.button(
                    "plain",
                    "",
                    Word::TryAgain,
                    Some(Message::Act(Action::Retry)),
                ),
            )
        });
        let parts = [
            self.masthead(session.id()),
            self.players(session),
            group("div", "table", [self.board(session)]),
            self.status(session),
            self.tools(session),
            self.moves(session),
            alert.or(failure).unwrap_or_default(),
            self.sheet
                .map(|sheet| self.dialog(session, sheet))
                .unwrap_or_default(),
        ];
        group("main", "play", parts)
    }

    fn masthead(&self, id: GameId) -> Html {
        let open = |icon, label, sheet| {
            self.button("round", icon, label, Some(Message::Open(Some(sheet))))
        };
        let mut title = vec![controls::text(names::game(id).0)];
        if id == GameId::AaduPuli && language::current() != "ta" {
            title.push(tag(
                "small",
                &[("lang", "ta")],
                vec![controls::text(t(Word::AaduPuliInTamil))],
            ));
        }
        let parts = [
            open("games", Word::Games, Sheet::Games),
            tag("h1", &[("translate", "no")], title),
            open("help", Word::HowToPlay, Sheet::Help),
            self.button("round", "theme", Word::Theme, Some(Message::NextLook)),
            open("menu", Word::Menu, Sheet::Menu),
        ];
        group("div", "masthead", parts)
    }

    fn board(&self, session: &Session) -> Html {
        let (state, id) = (&session.state, session.id());
        let mut scene = Scene::of(session.game(), settings::look(id));
        scene.selected = state.hand.selected;
        scene
            .arrows
            .extend(state.advice.hint.map(|hint| (hint.mv, Arrow::Good)));
        scene.toss = (state.drawn && id == GameId::Rota)
            .then(|| (session.game().starter(), state.table.id()));
        if Switch::MoveValues.is_on() {
            scene.values = state.advice.values.clone().unwrap_or_default();
        }
        if state.is_computers_turn() {
            scene.legal.clear();
        }
        // A new key gives a new board, whose pieces do not slide over from the last one's places.
        let key = format!("{id}{}", language::current());
        let ongesture = self
            .scope
            .callback(|gesture| Message::Act(Action::Gesture(gesture)));
        html! { <Board {key} {scene} ongesture={Some(ongesture)} /> }
    }

    fn tools(&self, session: &Session) -> Html {
        let (state, over) = (&session.state, session.game().outcome().is_some());
        let act = |icon, label, action, enabled: bool| {
            self.button("tool", icon, label, enabled.then_some(Message::Act(action)))
        };
        let open =
            |icon, label, sheet| self.button("tool", icon, label, Some(Message::Open(Some(sheet))));
        let advice = if over {
            let mut review = route::review(&names::record(&state.table));
            if let Some(level) = state.table.level() {
                review.extend(["&level=", level.slug()]);
            }
            controls::button(
                "tool",
                "review",
                Word::Review,
                Some(Callback::from(move |_| address::go(&review))),
            )
        } else {
            act("hint", Word::Hint, Action::Hint, state.can_hint())
        };
        let computer = match session.id().sides().len() {
            1 if state.is_solving() => act("stop", Word::Stop, Action::Run(false), true),
            1 => act("computer", Word::Solve, Action::Run(true), !over),
            _ => open("computer", Word::Opponent, Sheet::Opponent),
        };
        let tools = [
            open("new", Word::NewGame, Sheet::NewGame),
            act("undo", Word::Undo, Action::Undo, state.table.can_undo()),
            act("redo", Word::Redo, Action::Redo, state.table.can_redo()),
            advice,
            computer,
            self.button("tool", "share", Word::Share, Some(Message::Share)),
        ];
        group("div", "tools", tools)
    }

    fn moves(&self, session: &Session) -> Html {
        let listed = session
            .game()
            .moves()
            .len()
            .saturating_sub(self.unlisted.is_some().into());
        let from = if self.all_moves {
            0
        } else {
            listed.saturating_sub(RECENT_MOVES) / 2 * 2
        };
        let earlier = (from > 0)
            .then(|| self.button("plain", "", Word::EarlierMoves, Some(Message::ShowAllMoves)));
        let offline =
            site::is_ready_offline().then(|| element("p", "aside", t(Word::ReadyOffline)));
        group(
            "div",
            "below",
            [
                move_list(session.game(), from..listed, earlier.unwrap_or_default()),
                offline.unwrap_or_default(),
            ],
        )
    }

    fn dialog(&self, session: &Session, sheet: Sheet) -> Html {
        let (title, body) = match sheet {
            Sheet::NewGame => (Word::NewGame, self.new_game(session)),
            Sheet::Opponent => (Word::Opponent, self.opponent()),
            Sheet::Games => (Word::Games, self.games(session.id())),
            Sheet::Help => (Word::HowToPlay, super::help::help(session.game().rules())),
            Sheet::Menu => (Word::Menu, self.menu(session.game().rules())),
        };
        let onclose = self.scope.callback(|()| Message::Open(None));
        html! { <Dialog title={t(title)} {onclose}>{ body }</Dialog> }
    }
}
