use std::net::SocketAddr;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

/// Stands between a server and its PostgreSQL, to fail as networks do.
pub struct Relay {
    /// The database's URL, through the relay.
    pub url: String,
    state: watch::Sender<State>,
}

#[derive(Clone, Copy, Default)]
struct State {
    cut: bool,
    stall_listeners: bool,
    listeners: usize,
}

impl Relay {
    pub async fn start(url: &str) -> Self {
        let target = url
            .split(['@', '/'])
            .find(|part| part.parse::<SocketAddr>().is_ok())
            .expect("the URL has an IP address and a port");
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = url.replace(target, &listener.local_addr().unwrap().to_string());
        let (target, state) = (target.to_owned(), watch::Sender::new(State::default()));
        let shared = state.clone();
        tokio::spawn(async move {
            while let Ok((near, _)) = listener.accept().await {
                tokio::spawn(carry(
                    near,
                    TcpStream::connect(&target).await.unwrap(),
                    shared.clone(),
                ));
            }
        });
        Self { url, state }
    }

    /// While cut, it drops every connection, old and new.
    pub fn cut(&self, cut: bool) {
        self.state.send_modify(|state| state.cut = cut);
    }

    /// Once a server listens for notices, lets none through, and closes nothing.
    pub async fn stall_listeners(&self) {
        self.state
            .subscribe()
            .wait_for(|state| state.listeners > 0)
            .await
            .unwrap();
        self.state.send_modify(|state| state.stall_listeners = true);
    }
}

async fn carry(
    mut near: TcpStream,
    mut far: TcpStream,
    state: watch::Sender<State>,
) -> std::io::Result<()> {
    near.set_nodelay(true)?;
    far.set_nodelay(true)?;
    let (mut up, mut down) = ([0; 8192], [0; 8192]);
    let (mut listens, mut counted) = (false, false);
    let mut watcher = state.subscribe();
    loop {
        tokio::select! {
            biased;
            () = async { drop(watcher.wait_for(|state| state.cut).await) } => return Ok(()),
            read = near.read(&mut up) => {
                let bytes @ [_, ..] = &up[..read?] else { return Ok(()) };
                listens |= bytes.windows(7).any(|word| word == b"LISTEN ");
                far.write_all(bytes).await?;
            }
            read = far.read(&mut down) => {
                let bytes @ [_, ..] = &down[..read?] else { return Ok(()) };
                if !(listens && state.borrow().stall_listeners) {
                    near.write_all(bytes).await?;
                }
                if listens && !std::mem::replace(&mut counted, true) {
                    state.send_modify(|state| state.listeners += 1);
                }
            }
        }
    }
}
