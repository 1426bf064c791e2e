//! Laying a table: the game, its house rules, and who sits where.

use lapilli_protocol::{NewSeat, Request};
use lapilli_rules::{GameId, Link, Rules, Side};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    browser::address,
    components::{
        controls::{alert, art, choice, element, group, tag, text},
        frame::frame,
        house_rules::house_rules,
    },
    look,
    text::{Word, count, fill, names, t},
};

/// The server's default. A browser counts an emoji twice, so the limit is kept here and not by `maxlength`.
const LONGEST_NAME: usize = 32;

pub enum Message {
    Rules(Rules),
    Name(usize, String),
    Me(usize, bool),
    Submit,
}

pub struct Host {
    rules: Rules,
    seats: [NewSeat; 2],
    fault: Option<Word>,
    sent: bool,
}

impl Component for Host {
    type Message = Message;
    type Properties = ();

    fn create(_: &Context<Self>) -> Host {
        let last = Link::parse(&address::last_game())
            .path()
            .parse()
            .ok()
            .filter(is_for_two);
        let seats = [true, false].map(|me| NewSeat {
            name: String::new(),
            me,
        });
        Host {
            rules: last.unwrap_or(GameId::TerniLapilli).into(),
            seats,
            fault: None,
            sent: false,
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        self.fault = None;
        match message {
            Message::Rules(rules) => self.rules = rules,
            Message::Name(seat, name) => {
                self.seats[seat].name = name
                    .chars()
                    .filter(|c| !c.is_control())
                    .take(LONGEST_NAME)
                    .collect()
            }
            Message::Me(seat, me) => self.seats[seat].me = me,
            Message::Submit if !self.seats.iter().any(|seat| seat.me) => {
                self.fault = Some(Word::RemoteMarkMe)
            }
            Message::Submit if std::mem::replace(&mut self.sent, true) => {}
            Message::Submit => super::take_seat(self.request()),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let scope = context.link();
        let games: Vec<GameId> = GameId::ALL.iter().copied().filter(is_for_two).collect();
        let labels: Vec<&str> = games.iter().map(|&id| names::game(id).0).collect();
        let picked = games
            .iter()
            .position(|&id| id == self.rules.id())
            .unwrap_or(0);
        let onpick = scope.callback(move |picked: usize| Message::Rules(games[picked].into()));
        let seats = [
            element("legend", "", t(Word::RemotePlayers)),
            self.seat(context, 0),
            self.seat(context, 1),
        ];
        let onsubmit = scope.callback(|event: SubmitEvent| {
            event.prevent_default();
            Message::Submit
        });
        let form = html! {
            <form class="stack" {onsubmit}>
                { choice("game", t(Word::RemoteGame), &labels, picked, onpick) }
                { group("fieldset", "", seats) }
                { house_rules(self.rules, context.link().callback(Message::Rules)) }
                { self.fault.map(|fault| alert(t(fault), Html::default())).unwrap_or_default() }
                { tag("button", &[("class", "primary")], vec![element("span", "label", t(Word::RemoteOpenTable))]) }
            </form>
        };
        frame("remote", t(Word::RemoteHost), form)
    }
}

impl Host {
    fn request(&self) -> Request {
        let seats = [0, 1].map(|seat| match self.seats[seat].clone() {
            NewSeat { name, me } if name.trim().is_empty() => NewSeat {
                name: unnamed(seat),
                me,
            },
            named => named,
        });
        let rules = self
            .rules
            .house_rules()
            .map(|rule| rule.slug().into())
            .collect();
        Request::Host {
            game: self.rules.id().slug().into(),
            rules,
            seats,
        }
    }

    fn seat(&self, context: &Context<Self>, seat: usize) -> Html {
        let (id, side) = (self.rules.id(), Side::BOTH[seat]);
        let field = |event: &Event| event.target_unchecked_into::<HtmlInputElement>();
        let oninput = context
            .link()
            .callback(move |event: InputEvent| Message::Name(seat, field(&event).value()));
        let onchange = context
            .link()
            .callback(move |event: Event| Message::Me(seat, field(&event).checked()));
        html! {
            <div class="seat" role="group" aria-label={names::side(id, side)}>
                { art("token", &look::piece_art(id, side, 0)) }
                <input type="text" dir="auto" value={self.seats[seat].name.clone()} placeholder={unnamed(seat)} {oninput}
                    aria-label={fill(Word::NameOf, &[names::side(id, side)])} autocomplete="off" spellcheck="false" />
                <label class="me">
                    <input type="checkbox" checked={self.seats[seat].me} {onchange} />
                    { text(t(Word::RemoteMe)) }
                </label>
            </div>
        }
    }
}

fn is_for_two(id: &GameId) -> bool {
    id.sides().len() == 2
}

fn unnamed(seat: usize) -> String {
    count(Word::PlayerNumber, seat + 1)
}
