//! Draws a seat's page: the hub while a seat is empty, and then the table, laid out as the play page is.

use lapilli_protocol::{Action, Invitation, Offer, Proposal, Table};
use lapilli_rules::{Ending, Game, Record, Side};
use yew::{html::Scope, prelude::*};

use super::{
    HOME, hub,
    saved::seconds_now,
    sitting::{Sitting, Trouble},
    table::{Message, Sheet, TablePage},
    trouble,
};
use crate::{
    browser::{
        address,
        settings::{self, Switch},
    },
    components::{
        board::{Board, Scene},
        controls::{self, alert, element, group, link, tag},
        dialog::Dialog,
        frame::frame,
        move_list::move_list,
        player::player,
        status::status,
    },
    pages::play::help::help,
    route,
    text::{Word, faults, fill, names, phrases, t},
};

const RECENT_MOVES: usize = 60;

pub fn page(page: &TablePage, scope: &Scope<TablePage>) -> Html {
    let dead_end = |why: &str| {
        group(
            "div",
            "stack",
            [
                alert(why, Html::default()),
                link("plain", "", Word::RemoteOtherWays, HOME),
            ],
        )
    };
    let body = match page.sitting.as_ref().map(|sitting| {
        (
            sitting,
            &sitting.trouble,
            sitting.table().zip(sitting.game()),
        )
    }) {
        None => dead_end(t(Word::RemoteNoSeat)),
        Some((_, Some(Trouble::Final(refusal)), _)) => dead_end(&trouble::sentence(refusal)),
        Some((sitting, _, Some((table, game)))) => {
            return View {
                page,
                scope,
                sitting,
                table,
                game,
            }
            .draw();
        }
        Some((_, Some(Trouble::Passing(refusal)), None)) => dead_end(&trouble::sentence(refusal)),
        Some(_) if page.line_down => dead_end(t(Word::RemoteOutOfReach)),
        Some(_) => element("p", "aside", t(Word::RemoteConnecting)),
    };
    frame("remote", t(Word::FriendFarAway), body)
}

struct View<'a> {
    page: &'a TablePage,
    scope: &'a Scope<TablePage>,
    sitting: &'a Sitting,
    table: &'a Table,
    game: Game,
}

impl View<'_> {
    fn draw(&self) -> Html {
        let (id, table) = (self.game.id(), self.table);
        if let Some(invitation) = &table.invitation {
            return self.hub(invitation);
        }
        let title = names::game(id).0;
        let calls = self
            .sitting
            .may_move(&self.game)
            .then_some(Word::RemoteYourTurn)
            .or(self.offer_to_me().map(|_| Word::RemoteYourAnswer));
        address::set_title(&calls.map_or(title.into(), |word| format!("● {} · {title}", t(word))));
        let muted = Switch::Muted.is_on();
        let (speaker, toggle) = if muted {
            ("muted", Word::RemoteUnmute)
        } else {
            ("sound", Word::RemoteMute)
        };
        let masthead = [
            link("round", "previous", Word::RemoteOtherWays, HOME),
            tag("h1", &[("translate", "no")], vec![controls::text(title)]),
            self.button(
                "round",
                "help",
                Word::HowToPlay,
                Some(Message::Open(Some(Sheet::Help))),
            ),
            self.button("round", "theme", Word::Theme, Some(Message::NextLook)),
            self.button("round", speaker, toggle, Some(Message::Mute(!muted))),
        ];
        let parts = [
            group("div", "masthead", masthead),
            group("div", "players", [self.player(0), self.player(1)]),
            group("div", "table", [self.board()]),
            self.status(),
            self.tools(),
            self.moves(),
            self.alert(),
            self.page
                .sheet
                .map(|sheet| self.dialog(sheet))
                .unwrap_or_default(),
        ];
        group("main", "play remote-table", parts)
    }

    fn hub(&self, invitation: &Invitation) -> Html {
        let (id, guest) = (self.game.id(), self.name(1 - self.table.host));
        let note = if self.page.line_down {
            t(Word::RemoteReconnecting)
        } else if self.page.unsaved {
            t(Word::RemoteNotSaved)
        } else {
            ""
        };
        let waiting = vec![
            controls::text(&fill(Word::RemoteWaitingFor, &[&guest])),
            element("small", "", note),
        ];
        let waiting = tag("p", &[("class", "lead"), ("role", "status")], waiting);
        let invited = element("span", "aside", t(Word::RemoteInvitedSeat));
        let seats = hub::seats(
            id,
            self.game.rules().house_rules(),
            &self.table.seats,
            invited,
        );
        let age = seconds_now().saturating_sub(self.page.heard_at);
        let ways = hub::ways(
            invitation,
            age,
            &guest,
            self.scope.callback(|_| Message::Act(Action::Renew)),
        );
        hub::page(id, [waiting, self.alert(), seats, ways])
    }

    fn button(
        &self,
        class: &'static str,
        icon: &str,
        label: Word,
        message: Option<Message>,
    ) -> Html {
        controls::sender(self.scope, class, icon, label, message)
    }

    fn side(&self, seat: usize) -> Side {
        if self.sitting.seat_of(Side::First) == seat {
            Side::First
        } else {
            Side::Second
        }
    }

    fn name(&self, seat: usize) -> String {
        names::isolated(&self.table.seats[seat].name)
    }

    fn offer_to_me(&self) -> Option<Offer> {
        self.table
            .offer
            .filter(|offer| !self.table.seats[offer.by].yours)
    }

    fn alert(&self) -> Html {
        let message = match &self.sitting.trouble {
            None => return Html::default(),
            Some(Trouble::MoveRefused(refusal)) => {
                fill(Word::RemoteMoveUndone, &[&trouble::sentence(refusal)])
            }
            Some(
                Trouble::Passing(refusal) | Trouble::Refused(refusal) | Trouble::Final(refusal),
            ) => trouble::sentence(refusal),
        };
        alert(
            &message,
            self.button("round", "close", Word::Dismiss, Some(Message::Dismiss)),
        )
    }

    fn player(&self, seat: usize) -> Html {
        let sitter = &self.table.seats[seat];
        let (state, word) = match self.sitting.connected.map(|connected| connected[seat]) {
            _ if sitter.yours && self.page.line_down => ("away", Some(Word::RemoteAway)),
            _ if sitter.yours => ("here", Some(Word::RemoteMe)),
            Some(true) => ("here", Some(Word::RemoteHere)),
            Some(false) => ("away", Some(Word::RemoteAway)),
            None => ("unknown", None),
        };
        let name = tag(
            "span",
            &[
                ("class", "name"),
                ("data-presence", state),
                ("translate", "no"),
            ],
            vec![element("bdi", "", &sitter.name)],
        );
        player(
            &self.game,
            self.side(seat),
            name,
            word.map_or("", t),
            sitter.score,
        )
    }

    fn board(&self) -> Html {
        let mut scene = Scene::of(&self.game, settings::look(self.game.id()));
        scene.selected = self.page.hand.selected;
        if !self.sitting.may_move(&self.game) {
            scene.legal.clear();
        }
        html! { <Board {scene} ongesture={Some(self.scope.callback(Message::Gesture))} /> }
    }

    fn status(&self) -> Html {
        let players = Side::BOTH.map(|side| self.name(self.sitting.seat_of(side)));
        let (note, steps) = self.next_step();
        let note = match self.page.hand.refusal {
            _ if self.page.line_down && !self.sitting.saved.waiting.is_empty() => {
                t(Word::RemoteWillSend).into()
            }
            _ if self.page.line_down => t(Word::RemoteReconnecting).into(),
            Some(refusal) if self.table.offer.is_none() => faults::refusal(refusal).into(),
            _ if self.sitting.declined => {
                let other = usize::from(self.table.seats[0].yours);
                fill(Word::RemoteDeclined, &[&self.name(other)])
            }
            _ if note.is_empty() && self.page.unsaved => t(Word::RemoteNotSaved).into(),
            _ if note.is_empty() && self.sitting.may_move(&self.game) => {
                t(Word::RemoteYourTurn).into()
            }
            _ => note,
        };
        status(
            &self.game,
            &players,
            &phrases::status(&self.game, &players),
            &note,
            group("div", "steps", steps),
        )
    }

    /// What the table invites, in words and in buttons.
    fn next_step(&self) -> (String, Vec<Html>) {
        let act = |class, label, action| self.button(class, "", label, Some(Message::Act(action)));
        let game = &self.game;
        let rematch = |class| vec![act(class, Word::Rematch, Action::Offer(Proposal::Rematch))];
        match self.table.offer {
            Some(Offer { by, .. }) if self.table.seats[by].yours => (
                fill(Word::RemoteAwaitingAnswer, &[&self.name(1 - by)]),
                vec![act("plain", Word::RemoteWithdraw, Action::Decline)],
            ),
            Some(Offer { proposal, by }) => {
                let asks = match proposal {
                    Proposal::Draw if game.id().can_draw() => Word::RemoteOffersDraw,
                    Proposal::Draw => Word::RemoteOffersRestart,
                    Proposal::TakeBack => Word::RemoteAsksTakeBack,
                    Proposal::Rematch if game.outcome().is_some() => Word::RemoteOffersRematch,
                    Proposal::Rematch => Word::RemoteOffersDrawnRematch,
                };
                // Accept takes the place of Rematch, which this player may be about to tap.
                let answers = vec![
                    act("plain", Word::RemoteDecline, Action::Decline),
                    act("primary", Word::RemoteAccept, Action::Accept(proposal)),
                ];
                (fill(asks, &[&self.name(by)]), answers)
            }
            None if game.outcome().is_some() => (String::new(), rematch("primary")),
            None if game.repetitions() >= 3 => {
                let (note, label) = if game.id().can_draw() {
                    (Word::MayClaimDraw, Word::ClaimDraw)
                } else {
                    (Word::MayStartAgain, Word::StartAgain)
                };
                (t(note).into(), vec![act("plain", label, Action::ClaimDraw)])
            }
            None if game.can_end(Ending::MoveLimit).is_ok() => {
                (t(Word::MayRematch).into(), rematch("plain"))
            }
            None => (String::new(), Vec::new()),
        }
    }

    fn tools(&self) -> Html {
        let (game, seats) = (&self.game, &self.table.seats);
        let running = game.outcome().is_none();
        let played_from = &game.positions()[..game.moves().len()];
        let has_moved = played_from
            .iter()
            .any(|position| seats[self.sitting.seat_of(position.turn())].yours);
        let offer = |icon, label, proposal, possible: bool| {
            self.button(
                "tool",
                icon,
                label,
                possible.then_some(Message::Act(Action::Offer(proposal))),
            )
        };
        let open = |icon, label, sheet, possible: bool| {
            self.button(
                "tool",
                icon,
                label,
                possible.then_some(Message::Open(Some(sheet))),
            )
        };
        let review = (!running).then(|| {
            let players = Side::BOTH.map(|side| seats[self.sitting.seat_of(side)].name.clone());
            let review = route::review(&Record::new(game.clone(), players));
            let review = format!("{review}&table={}", self.page.name);
            Callback::from(move |_| address::go(&review))
        });
        let mut tools = vec![
            offer(
                "undo",
                Word::RemoteTakeBack,
                Proposal::TakeBack,
                running && has_moved,
            ),
            offer(
                "draw",
                if game.id().can_draw() {
                    Word::RemoteOfferDraw
                } else {
                    Word::RemoteOfferRestart
                },
                Proposal::Draw,
                running,
            ),
            open("flag", Word::RemoteResign, Sheet::Resign, running),
            controls::button("tool", "review", Word::Review, review),
        ];
        if seats[self.table.host].yours {
            tools.push(open("globe", Word::RemoteInviteAgain, Sheet::Reissue, true));
        }
        group("div", "tools", tools)
    }

    fn moves(&self) -> Html {
        let from = if self.page.all_moves {
            0
        } else {
            self.game.moves().len().saturating_sub(RECENT_MOVES)
        };
        let earlier = (from > 0)
            .then(|| self.button("plain", "", Word::EarlierMoves, Some(Message::ShowAllMoves)));
        group(
            "div",
            "below",
            [
                move_list(
                    &self.game,
                    from..self.game.moves().len(),
                    earlier.unwrap_or_default(),
                ),
                hub::house_rules(self.game.rules().house_rules()),
            ],
        )
    }

    fn dialog(&self, sheet: Sheet) -> Html {
        let guest = 1 - self.table.host;
        let onclose = self.scope.callback(|()| Message::Open(None));
        let (title, question, action) = match sheet {
            Sheet::Help => {
                let body = help(self.game.rules());
                return html! { <Dialog title={t(Word::HowToPlay)} {onclose}>{ body }</Dialog> };
            }
            Sheet::Resign => (
                Word::RemoteResign,
                t(Word::RemoteResignLine).into(),
                Action::Resign,
            ),
            Sheet::Reissue => (
                Word::RemoteInviteAgain,
                fill(Word::RemoteInviteAgainLine, &[&self.name(guest)]),
                Action::Reissue(guest),
            ),
        };
        let answers = [
            self.button(
                "plain",
                "",
                Word::RemoteKeepPlaying,
                Some(Message::Open(None)),
            ),
            self.button("primary", "", title, Some(Message::Act(action))),
        ];
        let body = group(
            "div",
            "stack",
            [
                element("p", "", &question),
                group("div", "sheet-foot", answers),
            ],
        );
        html! { <Dialog title={t(title)} {onclose}>{ body }</Dialog> }
    }
}
