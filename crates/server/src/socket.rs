//! One WebSocket: its limits, its pings and its end. What is said on it is up to [`Session`].

use std::error::Error as _;
use std::net::SocketAddr;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use axum::extract::{ConnectInfo, State, WebSocketUpgrade};
use axum::http::HeaderMap;
use axum::response::Response;
use futures_util::SinkExt;
use lapilli_protocol::{Reason, Refusal, Reply, Request, RoomAction};
use tokio::time::{Instant, sleep, timeout};

use crate::allowance::Allowance;
use crate::peer;
use crate::server::Server;
use crate::session::Session;
use crate::store::sockets;

const PING: Duration = Duration::from_secs(15);
/// How long a client may take to say hello, to answer a ping or to take what is sent to it.
const PATIENCE: Duration = Duration::from_secs(10);
/// A client that has been told to slow down this often within one ping is cut off.
const WARNINGS: u32 = 100;
/// How many times the usual length a class list may be.
const FOR_NAMES: usize = 8;

/// Even a refusal is sent over the socket, since a page cannot read why a handshake failed.
pub async fn upgrade(
    State(server): State<&'static Server>,
    ConnectInfo(connected): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let address = peer::address(connected.ip(), &headers, &server.settings.trust_proxy);
    let allowed = peer::origin_is_allowed(&headers, &server.settings.allow_origin);
    // Reading a little past the limit lets the refusal arrive: closing over unread data resets the connection.
    let longest_read = server.settings.limits.message_bytes as usize * 16;
    upgrade
        .read_buffer_size(1024)
        .max_message_size(longest_read)
        .max_frame_size(longest_read)
        .on_upgrade(move |stream| async move {
            let mut socket = Socket {
                stream,
                server,
                opened: Instant::now(),
                full_at: 0,
                warnings: 0,
            };
            if !allowed {
                let foreign = Refusal::new(
                    Reason::ForeignOrigin,
                    "this page's origin is not in --allow-origin",
                );
                return socket.close(End::Refused(foreign)).await;
            }
            let Some(_counted) = server.count_socket(&address) else {
                return socket.close(End::Refused(sockets::too_many())).await;
            };
            let mut session = Session::new(server, address);
            let end = match session.admit().await {
                Ok(()) => socket.converse(&mut session).await,
                Err(refusal) => End::Refused(refusal),
            };
            tokio::join!(socket.close(end), session.leave());
        })
}

enum End {
    Refused(Refusal),
    Stopping,
    Lost,
}

struct Socket {
    stream: WebSocket,
    server: &'static Server,
    opened: Instant,
    /// When the allowance of messages will be full, in microseconds from `opened`.
    full_at: i64,
    warnings: u32,
}

impl Socket {
    async fn converse(&mut self, session: &mut Session) -> End {
        let mut stopping = self.server.stopping.subscribe();
        if *stopping.borrow() {
            return End::Stopping;
        }
        let mut alarm = std::pin::pin!(sleep(PATIENCE));
        let mut pinged = false;
        loop {
            let step = tokio::select! {
                // A pong that waits unread must be seen before the alarm is.
                biased;
                _ = stopping.changed() => Err(End::Stopping),
                () = session.changed() => self.send(session, None).await,
                message = self.stream.recv() => {
                    if std::mem::take(&mut pinged) {
                        alarm.as_mut().reset(Instant::now() + PING);
                    }
                    self.receive(session, message).await
                }
                () = &mut alarm => {
                    if !session.greeted() {
                        return End::Refused(Refusal::new(Reason::BadMessage, "no `hello` came"));
                    }
                    if std::mem::replace(&mut pinged, true) {
                        return End::Lost;
                    }
                    self.warnings = 0;
                    alarm.as_mut().reset(Instant::now() + PATIENCE);
                    self.write([Message::Ping(Default::default())]).await
                }
            };
            if let Err(end) = step {
                return end;
            }
        }
    }

    async fn receive(
        &mut self,
        session: &mut Session,
        message: Option<Result<Message, axum::Error>>,
    ) -> Result<(), End> {
        let longest = self.server.settings.limits.message_bytes;
        let too_large = || {
            End::Refused(Refusal::new(
                Reason::TooLarge,
                format!("a message is {longest} bytes at most"),
            ))
        };
        let request = match message {
            Some(Ok(Message::Text(text))) => {
                let request = Request::from_json(&text);
                let stretch = if request.as_ref().is_ok_and(lists_names) {
                    FOR_NAMES
                } else {
                    1
                };
                if text.len() > longest as usize * stretch {
                    return Err(too_large());
                }
                request.map_err(|error| error.to_string())
            }
            Some(Ok(Message::Binary(_))) => Err("messages are text".into()),
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => return self.pace().map(drop),
            Some(Err(error)) if is_too_large(&error) => return Err(too_large()),
            Some(Ok(Message::Close(_)) | Err(_)) | None => return Err(End::Lost),
        };
        let id = match &request {
            Ok(Request::Act { id, .. } | Request::ActInRoom { id, .. }) => Some(id.clone()),
            _ => None,
        };
        // There it is one of the device's other tokens that is revoked.
        let is_look = matches!(request, Ok(Request::Look { .. }));
        let answer = match request {
            _ if !self.pace()? => Err(too_fast()),
            // Boxed, so that an idle socket does not carry room for the largest request.
            Ok(request) => Box::pin(session.handle(request)).await,
            Err(why) => Err(Refusal::new(Reason::BadMessage, why)),
        };
        match answer.map_err(|refusal| Refusal { id, ..refusal }) {
            Ok(reply) => self.send(session, reply).await,
            Err(refusal)
                if !session.greeted()
                    || (matches!(refusal.code, Reason::Revoked | Reason::TableGone)
                        && !is_look) =>
            {
                Err(End::Refused(refusal))
            }
            Err(refusal) => {
                self.server.metrics.refused(refusal.code);
                self.send(session, Some(Reply::Error(refusal))).await
            }
        }
    }

    /// Whether one more message is within the rate.
    fn pace(&mut self) -> Result<bool, End> {
        let allowance = Allowance::per_second(self.server.settings.limits.messages_per_second);
        let taken = allowance.take(self.full_at, self.opened.elapsed().as_micros() as i64);
        match taken {
            Ok(full_at) => self.full_at = full_at,
            Err(_) if self.warnings == WARNINGS => return Err(End::Refused(too_fast())),
            Err(_) => self.warnings += 1,
        }
        Ok(taken.is_ok())
    }

    /// Sends a reply with whatever has changed at the table. The table comes before the answer to an
    /// action, so that a client which drops its guess then has the truth to show in its place.
    async fn send(&mut self, session: &mut Session, reply: Option<Reply>) -> Result<(), End> {
        let mut replies = match session.news() {
            Ok(news) => news,
            // Whoever deletes a room is answered before being told that it is gone.
            Err(gone) if gone.code == Reason::TableGone => {
                self.write(reply.iter().map(text)).await?;
                return Err(End::Refused(gone));
            }
            Err(refusal) => return Err(End::Refused(refusal)),
        };
        match reply {
            Some(welcome @ Reply::Welcome { .. }) => replies.insert(0, welcome),
            _ => replies.extend(reply),
        }
        self.write(replies.iter().map(text)).await
    }

    async fn write(&mut self, messages: impl IntoIterator<Item = Message>) -> Result<(), End> {
        let written = timeout(PATIENCE, async {
            for message in messages {
                self.stream.feed(message).await?;
            }
            self.stream.flush().await
        });
        written.await.ok().and_then(Result::ok).ok_or(End::Lost)
    }

    async fn close(mut self, end: End) {
        let frame = |code| {
            Message::Close(Some(CloseFrame {
                code,
                reason: "".into(),
            }))
        };
        let last_words = match end {
            End::Lost => Vec::new(),
            End::Stopping => vec![frame(close_code::RESTART)],
            End::Refused(refusal) => {
                self.server.metrics.refused(refusal.code);
                vec![text(&Reply::Error(refusal)), frame(close_code::POLICY)]
            }
        };
        let _ = timeout(Duration::from_secs(1), async {
            if self.write(last_words).await.is_ok() {
                while let Some(Ok(_)) = self.stream.recv().await {}
            }
        })
        .await;
    }
}

fn text(reply: &Reply) -> Message {
    Message::text(reply.to_json())
}

fn lists_names(request: &Request) -> bool {
    matches!(
        request,
        Request::OpenRoom { .. }
            | Request::ActInRoom {
                action: RoomAction::Expect(_),
                ..
            }
    )
}

fn too_fast() -> Refusal {
    Refusal {
        retry_seconds: Some(1),
        ..Refusal::new(Reason::TooFast, "too many messages a second")
    }
}

fn is_too_large(error: &axum::Error) -> bool {
    matches!(
        error.source().and_then(|cause| cause.downcast_ref()),
        Some(tungstenite::Error::Capacity(_))
    )
}
