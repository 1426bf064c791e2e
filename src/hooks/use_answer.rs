//! Asks the server something that needs no seat.

use std::{cell::RefCell, rc::Rc};

use lapilli_protocol::{Found, Key, MAX_LISTED, Reason, Reply, Request};
use yew::prelude::*;

use super::taking_seats::go_to_seat;
use crate::{
    browser::{
        chance::random_token,
        socket::{Connection, Heard},
    },
    store::seats,
    text::{Word, refusals, t},
};

/// One question to the server, asked until it is answered. The number beside it tells one asking from the next.
#[hook]
pub fn use_answer(url: AttrValue, question: Option<(u32, Request)>) -> Answer {
    let answered = use_state(|| (None, Answer::Awaited));
    let setter = answered.setter();
    use_effect_with(question.clone(), move |question| {
        let connection = Rc::new(RefCell::new(None::<Connection>));
        if let Some((_, request)) = question.clone() {
            let (asker, question) = (Rc::downgrade(&connection), question.clone());
            let hear = move |heard| {
                if let Some(answer) = asker
                    .upgrade()
                    .and_then(|open| hear(&open, &request, heard))
                {
                    setter.set((question.clone(), answer));
                }
            };
            connection.replace(Some(Connection::open(&url, &random_token(), hear.into())));
        }
        move || drop(connection)
    });
    match answered.0 == question {
        true => answered.1.clone(),
        false => Answer::Awaited,
    }
}

fn hear(
    connection: &RefCell<Option<Connection>>,
    request: &Request,
    heard: Heard,
) -> Option<Answer> {
    use Reason::*;
    let Heard::Reply(reply) = heard else {
        return Some(Answer::OutOfReach);
    };
    match &*reply {
        Reply::Welcome { .. } => {
            connection.borrow().as_ref()?.send(request);
            return None;
        }
        Reply::Error(refusal) if matches!(refusal.code, Unavailable | TooManySockets | TooFast) => {
            connection.borrow().as_ref()?.start_again();
            return Some(Answer::PutOff(refusals::sentence(refusal)));
        }
        // Asking again, as a connection that reconnects does, would count a wrong code twice.
        _ => drop(connection.take()),
    }
    Some(Answer::Given(reply))
}

/// Asks what a key opens, and goes to this browser's own seat if that is the answer: a host who tries
/// their own code must not take the friend's place.
#[hook]
pub fn use_look(url: AttrValue, asked: Option<(u32, Key)>) -> Answer {
    let seats = use_memo(asked.clone(), |_| seats::all());
    let tokens = seats
        .iter()
        .take(MAX_LISTED)
        .map(|(_, seat)| seat.token.clone());
    let question = asked.map(|(number, key)| {
        (
            number,
            Request::Look {
                key,
                tokens: tokens.collect(),
            },
        )
    });
    let answer = use_answer(url, question);
    let own = match answer.reply() {
        Some(Reply::Found(Found::Yours { token })) => seats.get(*token),
        _ => None,
    };
    use_effect_with(
        own.map(|(name, seat)| seats::address(name, seat)),
        |address| address.iter().for_each(|address| go_to_seat(address)),
    );
    answer
}

#[derive(Clone)]
pub enum Answer {
    Awaited,
    OutOfReach,
    /// The server cannot answer just now, for this reason, and is being asked again.
    PutOff(String),
    Given(Box<Reply>),
}

impl Answer {
    pub fn reply(&self) -> Option<&Reply> {
        match self {
            Answer::Given(reply) => Some(reply),
            _ => None,
        }
    }

    /// Why there is no good answer, if there is a reason yet.
    pub fn fault(&self) -> Option<String> {
        match (self, self.reply()) {
            (Answer::OutOfReach, _) => Some(t(Word::RemoteOutOfReach).into()),
            (Answer::PutOff(why), _) => Some(why.clone()),
            (_, Some(Reply::Error(refusal))) => Some(refusals::sentence(refusal)),
            _ => None,
        }
    }
}
