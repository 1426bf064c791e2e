//! Bad and excess input: each gets its code, and no limit is escaped by coming in another way.

use futures_util::SinkExt;
use futures_util::future::join_all;
use lapilli_protocol::{Key, Reason, Reply, Request, RoomAction};
use tokio_tungstenite::tungstenite::Message;

use crate::harness::{Client, Db, Player, Server, eventually, look, new_token, seats};
use crate::play::pair;

on_both_databases!(
    wrong_codes_are_counted_across_sockets_servers_and_headers,
    wrong_codes_are_also_counted_for_all_addresses_together,
    only_a_trusted_proxy_names_the_address,
    three_hundred_pupils_behind_one_address_get_in_despite_typing_errors,
    a_wrong_code_that_is_repeated_counts_once_for_tables_and_rooms_alike,
    the_sockets_of_a_killed_server_do_not_count,
    a_server_that_outlives_another_takes_its_clients,
    past_the_limit_on_codes_a_seat_gets_its_link_alone,
    sockets_and_tables_are_counted_across_servers,
    a_flood_of_messages_is_slowed_and_then_cut_off,
    foreign_origins_old_protocols_and_oversize_messages_are_refused,
);

const BEHIND_PROXY: &str = "--trust-proxy=127.0.0.1,10.0.0.0/8";

async fn from(server: &Server, forwarded_for: &str) -> Player {
    server
        .player_with(&new_token(), &[("x-forwarded-for", forwarded_for)])
        .await
}

/// New each time, and too long to be any table's.
fn wrong_code() -> Key {
    Key::Code(fastrand::u64(1_000_000..).to_string())
}

async fn guess(mut client: Player) -> Reason {
    client.join(wrong_code()).await.unwrap_err()
}

async fn wrong_codes_are_counted_across_sockets_servers_and_headers(db: &Db) {
    let args = ["--guesses-per-address=30,1"];
    let servers = [db.serve(&args).await, db.serve(&args).await];
    let mut players = pair(&servers[0], "tic-tac-toe").await;
    let [mut host, mut second_host] = [servers[0].player().await, servers[0].player().await];
    host.host("achi", &[]).await;
    second_host.host("achi", &[]).await;

    let guesses = join_all(
        (0..40).map(async |n| guess(from(&servers[n % 2], &format!("192.0.2.{n}")).await).await),
    )
    .await;
    let count = |reason| guesses.iter().filter(|&&guess| guess == reason).count();
    assert_eq!(
        (count(Reason::WrongCode), count(Reason::TooManyGuesses)),
        (30, 10)
    );

    let newcomer = db.serve(&args).await;
    let mut guest = newcomer.player().await;
    let refusal = guest.ask(&look(host.code())).await.unwrap_err();
    assert_eq!(
        refusal.code,
        Reason::TooManyGuesses,
        "a right code is refused too"
    );
    assert!(refusal.detail.contains("link") && (1..=60).contains(&refusal.retry_seconds.unwrap()));

    // Links, Re-Join and running games are exempt.
    guest.join(host.link()).await.unwrap();
    assert!(
        servers[1]
            .player_with(&players[0].token, &[])
            .await
            .to_move()
    );
    Player::play_out(&mut players, "c").await;

    // A minute later there is one more try, which a right code does not use up.
    db.run("UPDATE allowances SET full_at = full_at - 60000")
        .await;
    servers[0]
        .player()
        .await
        .join(second_host.code())
        .await
        .unwrap();
    assert_eq!(guess(servers[0].player().await).await, Reason::WrongCode);
    assert_eq!(
        guess(servers[0].player().await).await,
        Reason::TooManyGuesses
    );
}

async fn wrong_codes_are_also_counted_for_all_addresses_together(db: &Db) {
    let args = [BEHIND_PROXY, "--guesses-in-all=5,1"];
    let servers = [db.serve(&args).await, db.serve(&args).await];
    for n in 0..7 {
        let expected = if n < 5 {
            Reason::WrongCode
        } else {
            Reason::TooManyGuesses
        };
        assert_eq!(
            guess(from(&servers[n % 2], &format!("192.0.2.{n}")).await).await,
            expected
        );
    }
}

async fn only_a_trusted_proxy_names_the_address(db: &Db) {
    let server = db.serve(&[BEHIND_PROXY, "--guesses-per-address=1,1"]).await;
    for (forwarded_for, is_new) in [
        ("192.0.2.1", true),
        ("192.0.2.2", true),
        ("198.51.100.7, 192.0.2.1", false),
        ("198.51.100.7, 192.0.2.1, 10.1.2.3", false),
        ("192.0.2.1:4711", false),
        ("::ffff:192.0.2.2", false),
        ("2001:db8:0:1::1", true),
        ("2001:db8:0:1:ffff::2", false),
        ("2001:db8:0:2::1", true),
        // What cannot be read counts against the proxy itself.
        ("198.51.100.8, nonsense", true),
        ("198.51.100.9, other nonsense", false),
    ] {
        let expected = if is_new {
            Reason::WrongCode
        } else {
            Reason::TooManyGuesses
        };
        assert_eq!(
            guess(from(&server, forwarded_for).await).await,
            expected,
            "{forwarded_for}"
        );
    }
    let two_lines = [
        ("x-forwarded-for", "198.51.100.10"),
        ("x-forwarded-for", "192.0.2.1"),
    ];
    assert_eq!(
        guess(server.player_with(&new_token(), &two_lines).await).await,
        Reason::TooManyGuesses
    );
}

async fn three_hundred_pupils_behind_one_address_get_in_despite_typing_errors(db: &Db) {
    let server = db.serve(&["--messages-per-second=10"]).await;
    let mut hosts = join_all((0..150).map(|_| server.player())).await;
    join_all(hosts.iter_mut().map(|host| host.host("achi", &[]))).await;
    let mut guests = join_all((0..150).map(|_| server.player())).await;
    let mistyped = guests[..100]
        .iter_mut()
        .map(|guest| guest.join(wrong_code()));
    assert_eq!(join_all(mistyped).await, [Err(Reason::WrongCode); 100]);
    let joined = guests
        .iter_mut()
        .zip(&hosts)
        .map(|(guest, host)| guest.join(host.code()));
    assert_eq!(join_all(joined).await, [Ok(()); 150]);
}

async fn a_wrong_code_that_is_repeated_counts_once_for_tables_and_rooms_alike(db: &Db) {
    let server = db
        .serve(&["--guesses-per-address=2,1", "--guesses-in-all=2,1"])
        .await;
    let mut host = Client::open_room(&server, "Host", true, &[]).await;
    let Key::Code(right) = host.code() else {
        unreachable!()
    };
    let wrong = if right == "000000" { "111" } else { "000" };
    for between in ["", " ", "-"].repeat(11) {
        let typed = Key::Code([wrong, between, wrong].concat());
        assert_eq!(
            server.player().await.join(typed).await,
            Err(Reason::WrongCode)
        );
    }
    Client::enter(&server, host.code(), "Pupil").await.unwrap();

    // Were the repeat looked up, a guesser could wait on paid guesses for free.
    db.run("UPDATE codes SET code = (SELECT code FROM wrong_codes)")
        .await;
    let lucky = Client::enter(&server, Key::Code(wrong.repeat(2)), "Guesser").await;
    assert_eq!(lucky.err().unwrap().code, Reason::WrongCode);

    host.order(RoomAction::OpenDoor).await.unwrap();
    assert_eq!(guess(server.player().await).await, Reason::WrongCode);
    let late = Client::enter(&server, host.code(), "Late").await;
    assert_eq!(late.err().unwrap().code, Reason::TooManyGuesses);
}

async fn the_sockets_of_a_killed_server_do_not_count(db: &Db) {
    let args = ["--sockets-per-address=2"];
    let killed = db.serve(&args).await;
    let players = pair(&killed, "achi").await;
    killed.kill().await;
    let server = db.serve(&args).await;
    let _back = join_all(players.iter().map(|it| server.player_with(&it.token, &[]))).await;
    let refusal = Client::with_token(&server, &new_token())
        .await
        .err()
        .unwrap();
    assert_eq!(
        (refusal.code, refusal.retry_seconds),
        (Reason::TooManySockets, Some(3))
    );
}

async fn a_server_that_outlives_another_takes_its_clients(db: &Db) {
    let args = ["--sockets-per-address=2"];
    let (survivor, killed) = (db.serve(&args).await, db.serve(&args).await);
    let players = pair(&killed, "achi").await;
    killed.kill().await;
    // As it stands once the `retry_seconds` of a refusal have passed.
    db.run("UPDATE servers SET seen_at = seen_at - 3000").await;
    for player in &players {
        assert!(
            survivor
                .player_with(&player.token, &[])
                .await
                .mirror
                .tables
                .len()
                == 1
        );
    }
}

async fn past_the_limit_on_codes_a_seat_gets_its_link_alone(db: &Db) {
    let args = [BEHIND_PROXY, "--codes-per-address=2", "--codes-in-all=3"];
    let servers = [db.serve(&args).await, db.serve(&args).await];
    for (n, (address, has_code)) in [(1, true), (1, true), (1, false), (2, true), (3, false)]
        .into_iter()
        .enumerate()
    {
        let mut host = from(&servers[n % 2], &format!("192.0.2.{address}")).await;
        host.host("achi", &[]).await;
        assert_eq!(
            host.table().invitation.as_ref().unwrap().code.is_some(),
            has_code,
            "table {n}"
        );
        if !has_code {
            servers[0].player().await.join(host.link()).await.unwrap();
        }
    }
}

async fn sockets_and_tables_are_counted_across_servers(db: &Db) {
    let args = ["--sockets-per-address=3", "--tables-per-address=2,1"];
    let servers = [db.serve(&args).await, db.serve(&args).await];
    let mut open = vec![
        servers[0].player().await,
        servers[0].player().await,
        servers[0].player().await,
    ];
    for server in &servers {
        let mut extra = Player::connect(server.address, &[("x-forwarded-for", "192.0.2.1")]).await;
        assert_eq!(extra.refusal().await, Reason::TooManySockets);
    }
    open[0].host("achi", &[]).await;
    open[1].host("achi", &[]).await;
    open.pop();
    let mut third = eventually("a closed socket to make room", async || {
        let mut client = Player::connect(servers[1].address, &[]).await;
        client.hello(&new_token()).await.ok().map(|_| client)
    })
    .await;
    let host = Request::Host {
        game: "achi".into(),
        rules: vec![],
        seats: seats(["A", "B"], [true; 2]),
    };
    assert_eq!(
        third.take_place(&host).await.unwrap_err().code,
        Reason::TooManyTables
    );
}

async fn a_flood_of_messages_is_slowed_and_then_cut_off(db: &Db) {
    let server = db.serve(&["--messages-per-second=10"]).await;
    let mut client = server.player().await;
    for _ in 0..400 {
        client
            .stream
            .feed(Message::text(Request::Ping.to_json()))
            .await
            .unwrap();
    }
    client.stream.flush().await.unwrap();
    let (mut pongs, mut refusals) = (0, 0);
    while let Some(reply) = client.next().await {
        match reply {
            Reply::Pong => pongs += 1,
            Reply::Error(refusal) if refusal.code == Reason::TooFast => refusals += 1,
            other => panic!("{other:?}"),
        }
    }
    assert!(pongs >= 9, "the burst is let through");
    assert_eq!(refusals, 101);
}

async fn foreign_origins_old_protocols_and_oversize_messages_are_refused(db: &Db) {
    let server = db
        .serve(&["--allow-origin=https://Games.example.org:443/"])
        .await;
    let [x, _o] = pair(&server, "tic-tac-toe").await;
    let centre = r#"{"type":"act","id":"1","version":2,"action":{"move":"c"}}"#;
    let closed_with = async |mut client: Player, text: &str, reason| {
        client.send_text(text).await;
        client.send_text(centre).await;
        assert_eq!(client.refusal().await, reason, "{text:.60}");
        assert_eq!(client.answer().await, None);
    };
    let hello = |protocol| {
        Request::Hello {
            protocol,
            token: x.token.clone(),
            contest_changes: false,
        }
        .to_json()
    };

    for origin in [
        "https://games.example.org",
        &format!("http://{}", server.address),
    ] {
        server.player_with(&x.token, &[("origin", origin)]).await;
    }
    for origin in [
        "https://games.example.org.example.net",
        "http://games.example.org",
        "http://127.0.0.1:1",
        "null",
    ] {
        closed_with(
            Player::connect(server.address, &[("origin", origin)]).await,
            &hello(2),
            Reason::ForeignOrigin,
        )
        .await;
    }
    for (first, reason) in [
        (hello(1).as_str(), Reason::WrongProtocol),
        (r#"{"type":"hello","protocol":3}"#, Reason::WrongProtocol),
        (
            r#"{"type":"hello","protocol":2,"token":"short"}"#,
            Reason::BadMessage,
        ),
        (centre, Reason::BadMessage),
    ] {
        closed_with(Player::connect(server.address, &[]).await, first, reason).await;
    }
    closed_with(
        server.player_with(&x.token, &[]).await,
        &format!("{centre:4097}"),
        Reason::TooLarge,
    )
    .await;

    // A frame that announces a gigabyte is refused before any of it is read.
    let mut huge = server.player_with(&x.token, &[]).await;
    let header = [&[0x81, 0xff][..], &(1_u64 << 30).to_be_bytes(), &[0; 4]].concat();
    tokio::io::AsyncWriteExt::write_all(huge.stream.get_mut(), &header)
        .await
        .unwrap();
    assert_eq!(huge.refusal().await, Reason::TooLarge);

    let mut again = server.player_with(&x.token, &[]).await;
    assert_eq!(again.table(), x.table());
    again.send_text("{").await;
    assert_eq!(again.refusal().await, Reason::BadMessage);
    again.send_text(&format!("{centre:4096}")).await;
    assert_eq!(
        again.answer().await,
        Some(Ok(Reply::Done {
            id: "1".into(),
            version: 3
        }))
    );
}
