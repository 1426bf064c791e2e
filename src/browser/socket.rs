//! A connection to the server that notices when it has failed, and mends itself.

use std::{
    cell::{Cell, RefCell},
    rc::{Rc, Weak},
};

use gloo::{
    events::EventListener,
    timers::callback::Timeout,
    utils::{document, window},
};
use lapilli_protocol::{Reply, Request};
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, WebSocket};
use yew::Callback;

use super::chance;

const PING_MS: u32 = 15_000;
const ANSWER_MS: u32 = 10_000;
const FIRST_PAUSE_MS: u32 = 250;
const LONGEST_PAUSE_MS: u32 = 4_000;

pub enum Heard {
    /// Each connection starts with `Welcome`, or with an error.
    Reply(Box<Reply>),
    Lost,
}

/// Open for as long as it is kept.
pub struct Connection {
    inner: Rc<Inner>,
    _wakers: [EventListener; 2],
}

struct Inner {
    url: String,
    token: String,
    tell: Callback<Heard>,
    socket: RefCell<Option<Socket>>,
    /// The next ping, the end of patience, or the next try.
    timer: RefCell<Option<Timeout>>,
    awaits_answer: Cell<bool>,
    pause_ms: Cell<u32>,
}

struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.socket.close();
    }
}

impl Connection {
    pub fn open(url: &str, token: &str, tell: Callback<Heard>) -> Connection {
        let inner = Rc::new(Inner {
            url: url.into(),
            token: token.into(),
            tell,
            socket: RefCell::default(),
            timer: RefCell::default(),
            awaits_answer: Cell::new(false),
            pause_ms: Cell::new(FIRST_PAUSE_MS),
        });
        inner.connect();
        let wake = || inner.listener(|inner, _| inner.check());
        let _wakers = [
            EventListener::new(&document(), "visibilitychange", wake()),
            EventListener::new(&window(), "online", wake()),
        ];
        Connection { inner, _wakers }
    }

    /// Dropped if the connection is down: send it again after the next `Welcome`.
    pub fn send(&self, request: &Request) {
        self.inner.send(request);
    }

    /// Hangs up, and connects again after a pause, without a word of having been lost.
    pub fn start_again(&self) {
        self.inner.hang_up();
    }
}

impl Inner {
    fn listener(self: &Rc<Self>, handle: fn(&Rc<Self>, &Event)) -> impl FnMut(&Event) + use<> {
        let inner = Rc::downgrade(self);
        move |event| {
            inner
                .upgrade()
                .iter()
                .for_each(|inner| handle(inner, event))
        }
    }

    fn after(self: &Rc<Self>, milliseconds: u32, then: fn(&Rc<Self>)) {
        let inner = Rc::downgrade(self);
        self.timer.replace(Some(Timeout::new(milliseconds, move || {
            Weak::upgrade(&inner).iter().for_each(then)
        })));
    }

    fn connect(self: &Rc<Self>) {
        let Ok(socket) = WebSocket::new(&self.url) else {
            return self.lose();
        };
        let on = |event, handle| EventListener::new(&socket, event, self.listener(handle));
        let _listeners = [
            on("open", |inner, _| inner.send(&Request::hello(&inner.token))),
            on("message", |inner, event| {
                inner.receive(event.unchecked_ref())
            }),
            on("close", |inner, _| inner.lose()),
        ];
        self.socket.replace(Some(Socket { socket, _listeners }));
        self.awaits_answer.set(false);
        self.after(ANSWER_MS, Self::lose);
    }

    fn send(self: &Rc<Self>, request: &Request) {
        let socket = self
            .socket
            .borrow()
            .as_ref()
            .map(|open| open.socket.clone());
        let Some(socket) = socket.filter(|socket| socket.ready_state() == WebSocket::OPEN) else {
            return;
        };
        let _ = socket.send_with_str(&request.to_json());
        if !self.awaits_answer.replace(true) {
            self.after(ANSWER_MS, Self::lose);
        }
    }

    fn receive(self: &Rc<Self>, event: &MessageEvent) {
        self.awaits_answer.set(false);
        self.after(PING_MS, Self::check);
        match event
            .data()
            .as_string()
            .and_then(|text| Reply::from_json(&text).ok())
        {
            None | Some(Reply::Pong | Reply::Unknown) => {}
            Some(reply) => {
                if let Reply::Welcome { .. } = reply {
                    self.pause_ms.set(FIRST_PAUSE_MS);
                }
                self.tell.emit(Heard::Reply(Box::new(reply)));
            }
        }
    }

    fn check(self: &Rc<Self>) {
        if self.socket.borrow().is_some() {
            self.send(&Request::Ping)
        } else {
            self.connect()
        }
    }

    fn lose(self: &Rc<Self>) {
        self.hang_up();
        self.tell.emit(Heard::Lost);
    }

    fn hang_up(self: &Rc<Self>) {
        self.socket.take();
        let pause = self
            .pause_ms
            .replace((self.pause_ms.get() * 2).min(LONGEST_PAUSE_MS));
        // At random, so that a restarted server is not met by everyone at once.
        self.after(pause + chance::roll() % pause, Self::connect);
    }
}
