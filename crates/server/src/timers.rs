//! What a server does by the clock.

use std::time::Duration;

use lapilli_protocol::Refusal;
use tokio::time::sleep;

use crate::live::lock;
use crate::notices;
use crate::server::Server;
use crate::store::database::Database;
use crate::store::{deadlines, erasure, sockets, uptime};

const BEAT: Duration = Duration::from_secs(1);
/// With no socket open, only one beat in so many is stored.
const IDLE_BEATS: u64 = 5;
const POLL: Duration = Duration::from_secs(5);
const SWEEP: Duration = Duration::from_secs(600);

/// Starts all that a server does unasked.
pub async fn start(server: &'static Server) -> Result<(), &'static str> {
    beat(server)
        .await
        .map_err(|_| "the database cannot be written")?;
    tokio::spawn(keep_beating(server));
    tokio::spawn(keep_polling(server));
    tokio::spawn(keep_sweeping(server));
    tokio::spawn(server.live.follow(&server.store.database));
    if let Database::Postgres(options) = &server.store.database {
        let (id, store) = (&server.id, &server.store);
        tokio::spawn(notices::send(id, &store.database, &server.unannounced));
        tokio::spawn(notices::listen(id, options, &server.live, store));
    }
    Ok(())
}

/// Shows that the server lives, and ends the games and pauses whose time is up. False if the
/// server was not on the register.
async fn beat(server: &'static Server) -> Result<bool, Refusal> {
    let beaten = server.store.serially(server, |db, server| {
        Box::pin(async {
            let was_known = sockets::beat(db, &server.id).await?;
            let uptime = uptime::advance(db, !was_known).await?;
            let due = deadlines::rooms_due(db, uptime.now()).await?;
            Ok((was_known, uptime, due))
        })
    });
    let (was_known, uptime, due) = beaten.await?;
    *lock(&server.uptime) = uptime;
    due.into_iter().for_each(|room| server.tick(room));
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
                Ok(erasure::sweep(db, idle_days).await?)
            })
        });
        let tables = swept.await.unwrap_or(0);
        if tables > 0 {
            tracing::info!(tables, "deleted idle tables");
        }
        if tables < erasure::SWEPT_AT_ONCE {
            server.store.scrub().await;
            sleep(SWEEP).await;
        }
    }
}
