//! What happens at a table.

use lapilli_protocol::Action::{self, Accept, ClaimDraw, Decline, Offer, Resign};
use lapilli_protocol::Proposal::{Draw, Rematch, TakeBack};
use lapilli_protocol::{Reason, Request};
use lapilli_rules::{Ending, Rules};

use crate::harness::{Db, Player, Server, quiet_move, seats};

on_both_databases!(
    a_game_is_won_and_the_rematch_swaps_sides,
    every_two_player_game_can_be_played_with_its_house_rules,
    a_repeated_action_gets_its_first_answer,
    wrong_moves_are_refused_and_change_nothing,
    a_draw_takes_both_players,
    a_take_back_returns_the_asker_s_move,
    an_offer_that_crosses_a_move_does_not_undo_it,
    a_third_repetition_can_be_claimed_and_rota_starts_again,
    a_long_hunt_ends_drawn_by_an_agreed_rematch,
    one_token_can_play_both_seats,
    presence_follows_the_sockets,
);

/// Six placements, then twice there and back: the position stands for the third time.
const REPEATED: &str = "n ne e se s sw n-nw sw-w nw-n w-sw n-nw sw-w nw-n w-sw";

pub async fn pair(server: &Server, game: &str) -> [Player; 2] {
    Player::pair(server.player().await, server.player().await, game, &[]).await
}

fn scores(client: &Player) -> [u32; 2] {
    client.seats().map(|seat| seat.score)
}

async fn a_game_is_won_and_the_rematch_swaps_sides(db: &Db) {
    let server = db.serve(&[]).await;
    let mut players = pair(&server, "tic-tac-toe").await;
    assert_eq!(
        players[0].act(Offer(Rematch)).await,
        Err(Reason::NotAllowed)
    );
    Player::play_out(&mut players, "c n e ne w").await;
    assert_eq!(
        (players[1].table().turn, scores(&players[1])),
        (None, [2, 0])
    );

    // Both press Rematch, and the second offer accepts the first.
    let version = players[0].table().version;
    players[0].act(Offer(Rematch)).await.unwrap();
    let version = players[1]
        .act_as("again", version, Offer(Rematch))
        .await
        .unwrap();
    players[0].until_version(version).await;
    let table = players[0].table();
    assert_eq!(
        (table.round, table.turn, table.seats[0].side.as_str()),
        (2, Some(1), "o")
    );
    assert!(players[0].moves().is_empty());

    Player::share(&mut players, 0, Resign).await.unwrap();
    assert_eq!(scores(&players[1]), [2, 2]);
    assert_eq!(players[1].play("c").await, Err(Reason::IllegalMove));
}

async fn every_two_player_game_can_be_played_with_its_house_rules(db: &Db) {
    let server = db.serve(&[]).await;
    for rules in Rules::all()
        .into_iter()
        .filter(|rules| rules.id().sides().len() == 2)
    {
        let names: Vec<_> = rules.house_rules().map(|rule| rule.slug()).collect();
        let mut players = Player::pair(
            server.player().await,
            server.player().await,
            rules.id().slug(),
            &names,
        )
        .await;
        let mut game = players[0].game();
        assert_eq!(game.rules(), rules);
        while let Some(&chosen) = game
            .legal_moves()
            .first()
            .filter(|_| game.moves().len() < 10)
        {
            game.play(chosen).unwrap();
            Player::play_out(&mut players, &game.board().move_name(chosen)).await;
        }
        assert_eq!([players[0].game(), players[1].game()], [game.clone(), game]);
    }
}

async fn a_repeated_action_gets_its_first_answer(db: &Db) {
    let server = db.serve(&[]).await;
    let [mut x, mut o] = pair(&server, "tic-tac-toe").await;
    let place = |name: &str| Action::Move(name.into());
    assert_eq!(
        o.act_as("early", 2, place("n")).await,
        Err(Reason::NotYourTurn)
    );
    assert_eq!(x.act_as("1", 2, place("c")).await, Ok(3));
    assert_eq!(
        o.act_as("early", 3, place("n")).await,
        Err(Reason::NotYourTurn)
    );
    assert_eq!(
        o.act_as("1", 3, place("n")).await,
        Ok(4),
        "each player has ids of their own"
    );
    assert_eq!(x.act_as("1", 2, place("c")).await, Ok(3));
    assert_eq!(x.act_as("1", 4, place("e")).await, Ok(3));
    assert_eq!(x.moves(), ["c", "n"]);
}

async fn wrong_moves_are_refused_and_change_nothing(db: &Db) {
    let server = db.serve(&[]).await;
    let mut players = pair(&server, "tic-tac-toe").await;
    Player::play_out(&mut players, "c").await;
    let [mut x, mut o] = players;
    assert_eq!(x.play("n").await, Err(Reason::NotYourTurn));
    for name in ["c", "c-n", "d4", "", "\0"] {
        assert_eq!(o.play(name).await, Err(Reason::IllegalMove), "{name}");
    }
    for version in [0, 2, 4, u64::MAX] {
        assert_eq!(
            o.act_as(&version.to_string(), version, Action::Move("n".into()))
                .await,
            Err(Reason::Stale)
        );
    }
    assert_eq!(
        server.player().await.act_as("1", 3, Resign).await,
        Err(Reason::NotSeated)
    );
    let again = server.player_with(&o.token, &[]).await;
    assert_eq!(
        (again.table().version, again.moves()),
        (3, vec!["c".into()])
    );
}

async fn a_draw_takes_both_players(db: &Db) {
    let server = db.serve(&[]).await;
    let mut players = pair(&server, "tic-tac-toe").await;
    Player::share(&mut players, 0, Offer(Draw)).await.unwrap();
    assert_eq!(players[0].act(Accept(Draw)).await, Err(Reason::NotAllowed));
    assert_eq!(
        players[1].act(Accept(TakeBack)).await,
        Err(Reason::NotAllowed)
    );
    Player::play_out(&mut players, "c").await;
    assert!(
        players[1].table().offer.is_some(),
        "the offer outlives its maker's move"
    );
    Player::play_out(&mut players, "n").await;
    assert_eq!(
        players[1].act(Accept(Draw)).await,
        Err(Reason::NotAllowed),
        "moving declined it"
    );

    Player::share(&mut players, 1, Offer(Draw)).await.unwrap();
    Player::share(&mut players, 0, Decline).await.unwrap();
    assert_eq!(players[1].table().offer, None);
    Player::share(&mut players, 1, Offer(Draw)).await.unwrap();
    Player::share(&mut players, 0, Accept(Draw)).await.unwrap();
    assert_eq!(
        (players[1].game().ending(), scores(&players[1])),
        (Some(Ending::Agreement), [1, 1])
    );
    assert_eq!(
        players[0].act(Offer(TakeBack)).await,
        Err(Reason::NotAllowed)
    );
}

async fn a_take_back_returns_the_asker_s_move(db: &Db) {
    let server = db.serve(&[]).await;
    let mut players = pair(&server, "tic-tac-toe").await;
    Player::play_out(&mut players, "c").await;
    assert_eq!(
        players[1].act(Offer(TakeBack)).await,
        Err(Reason::NotAllowed)
    );
    Player::play_out(&mut players, "n e s").await;
    for (asker, left) in [(0, &["c", "n"][..]), (1, &["c"])] {
        let asked = Player::share(&mut players, asker, Offer(TakeBack))
            .await
            .unwrap();
        assert_eq!(
            Player::share(&mut players, 1 - asker, Accept(TakeBack)).await,
            Ok(asked + 1)
        );
        assert_eq!(players[asker].moves(), left);
        assert!(players[asker].to_move());
    }
    assert_eq!(
        players[1].act_as("old", 3, Action::Move("n".into())).await,
        Err(Reason::Stale),
        "the same position, but not the same version"
    );
}

async fn an_offer_that_crosses_a_move_does_not_undo_it(db: &Db) {
    let server = db.serve(&[]).await;
    let [mut x, mut o] = pair(&server, "tic-tac-toe").await;
    assert_eq!(o.act(Offer(Draw)).await, Ok(3));
    assert_eq!(x.act_as("1", 2, Action::Move("c".into())).await, Ok(4));
    assert_eq!(x.table().offer, None);
}

async fn a_third_repetition_can_be_claimed_and_rota_starts_again(db: &Db) {
    let server = db.serve(&[]).await;
    for (game, round, score) in [("terni-lapilli", 1, 1), ("rota", 2, 0)] {
        let mut players = pair(&server, game).await;
        assert_eq!(players[0].act(ClaimDraw).await, Err(Reason::NotAllowed));
        Player::play_out(&mut players, REPEATED).await;
        Player::share(&mut players, 1, ClaimDraw).await.unwrap();
        assert_eq!(
            (players[0].table().round, scores(&players[0])),
            (round, [score; 2]),
            "{game}"
        );
    }
}

async fn a_long_hunt_ends_drawn_by_an_agreed_rematch(db: &Db) {
    let server = db.serve(&[]).await;
    let mut players = pair(&server, "aadu-puli").await;
    for _ in 0..60 {
        let game = players[0].game();
        if game.moves().len() == 59 {
            assert_eq!(
                players[0].act(Offer(Rematch)).await,
                Err(Reason::NotAllowed)
            );
        }
        Player::play_out(&mut players, &quiet_move(&game)).await;
    }
    Player::share(&mut players, 0, Offer(Rematch))
        .await
        .unwrap();
    assert_eq!(players[0].table().round, 1);
    Player::share(&mut players, 1, Accept(Rematch))
        .await
        .unwrap();
    assert_eq!(
        (
            scores(&players[0]),
            players[0].table().seats[0].side.as_str()
        ),
        ([1, 1], "tigers")
    );
}

async fn one_token_can_play_both_seats(db: &Db) {
    let server = db.serve(&[]).await;
    let mut both = server.player().await;
    both.take_place(&Request::Host {
        game: "achi".into(),
        rules: vec![],
        seats: seats(["A", "B"], [true; 2]),
    })
    .await
    .unwrap();
    assert_eq!(both.table().invitation, None);
    for name in ["c", "n", "e"] {
        both.play(name).await.unwrap();
    }
    both.act(Offer(TakeBack)).await.unwrap();
    assert_eq!(both.moves(), ["c", "n"]);
}

async fn presence_follows_the_sockets(db: &Db) {
    let server = db.serve(&[]).await;
    let [mut host, guest] = pair(&server, "achi").await;
    host.until(|host| host.mirror.here == Some(vec![0, 1]))
        .await;
    let token = guest.token.clone();
    drop(guest);
    host.until(|host| host.mirror.here == Some(vec![0])).await;

    let other = db.serve(&[]).await;
    let _guest = other.player_with(&token, &[]).await;
    host.until(|host| host.mirror.here == Some(vec![0, 1]))
        .await;
    other.kill().await;
    db.run("UPDATE servers SET seen_at = seen_at - 15000").await;
    host.until(|host| host.mirror.here == Some(vec![0])).await;
}
