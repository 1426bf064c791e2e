//! What a server does by the clock.

use std::time::Duration;

use lapilli_protocol::Refusal;
use tokio::time::sleep;

use crate::live::lock;
use crate::server::Server;
use crate::store::{rows, sockets, uptime};

const BEAT: Duration = Duration::from_secs(1);
/// With no socket open, only one beat in so many is stored.
const IDLE_BEATS: u64 = 5;
const POLL: Duration = Duration::from_secs(5);
const SWEEP: Duration = Duration::from_secs(600);

pub fn start(server: &'static Server) {
    tokio::spawn(keep_beating(server));
    tokio::spawn(keep_polling(server));
    tokio::spawn(keep_sweeping(server));
}

/// Shows that the server lives, and ends the games and pauses whose time is up. False if the
/// server was not on the register.
pub async fn beat(server: &'static Server) -> Result<bool, Refusal> {
    let beaten = server.store.serially(server, |db, server| {
        Box::pin(async {
            let was_known = sockets::beat(db, &server.id).await?;
            let uptime = uptime::advance(db, !was_known).await?;
            let due = uptime::rooms_due(db, uptime.now()).await?;
            Ok((was_known, uptime, due))
        })
    });
    let (was_known, uptime, due) = beaten.await?;
    *lock(&server.uptime) = uptime;
    for room in due {
        tokio::spawn(async move {
            let ticked = server.store.locking(room, |db, room| {
                Box::pin(async { Ok(uptime::tick(db, room).await?) })
            });
            server.publish(&ticked.await.unwrap_or_default());
        });
    }
    Ok(was_known)
}

async fn keep_beating(server: &'static Server) {
    for count in 1.. {
        sleep(BEAT).await;
        if server.socket_count() == 0 && count % IDLE_BEATS > 0 {
            continue;
        }
        let beaten = beat(server).await;
        if beaten == Ok(false) {
            tracing::warn!("this server had been given up for dead; its clients will reconnect");
            server.stopping.send_modify(|_| {});
        }
        if beaten.is_ok() && !server.store.health.is_up() {
            server.store.probe().await;
        }
        server.announce("");
    }
}

async fn keep_polling(server: &Server) {
    loop {
        sleep(POLL).await;
        server.live.read_all_again();
    }
}

async fn keep_sweeping(server: &Server) {
    loop {
        let idle_days = server.settings.limits.idle_days;
        let swept = server.store.locking(idle_days, |db, &idle_days| {
            Box::pin(async move {
                sockets::sweep(db).await?;
                Ok(rows::sweep(db, idle_days).await?)
            })
        });
        let tables = swept.await.unwrap_or(0);
        if tables > 0 {
            tracing::info!(tables, "deleted idle tables");
        }
        if tables < rows::SWEPT_AT_ONCE {
            sleep(SWEEP).await;
        }
    }
}
