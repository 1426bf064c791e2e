//! Records, written and read.

#[path = "../../rules/tests/mangle/mod.rs"]
mod mangle;
mod support;

use fastrand::Rng;
use lapilli_cassino::{Game, HouseRule, Level, Player, Problem, Record, Seat};
use lapilli_rules::{Link, export};
use mangle::mangled;
use support::{all_rules, lowest_trail, pack, players, random_game, shuffled};

const TOP: &str = "3d8s5h2c7c9dtd2h5cac2d4s";

fn example() -> String {
    let deck = pack(TOP);
    format!("Format: 1\nGame: cassino\nPlayers: 2\nDeck: {deck}\nMoves: 3d-b8-5c 2h-x-2d\n")
}

fn refusal(text: &str) -> String {
    text.parse::<Record>().unwrap_err().to_string()
}

fn assert_round_trips(record: &Record) {
    let mut filed = record.clone();
    for player in &mut filed.players {
        if let Player::Person(name) = player {
            *name = name.replace('\u{fffd}', "?");
        }
    }
    assert_eq!(record.to_string().parse(), Ok(filed));
    assert_eq!(linked(&record.query()).as_ref(), Ok(record));
}

fn linked(query: &str) -> Result<Record, String> {
    let link = Link::parse(&format!("#/cassino?{query}"));
    Record::from_link(&link, pack("")).map_err(|error| error.to_string())
}

const FULL: &str = include_str!("data/record-1.txt");

fn all_trailed(mut game: Game) -> Game {
    while !game.position().public().is_hand_over() {
        game.play(lowest_trail(game.position())).unwrap();
    }
    game
}

#[test]
fn a_game_is_written_in_format_1() {
    let mut game = Game::new(players(2), pack(TOP));
    for name in ["3d-b8-5c", "2h-x-2d"] {
        game.play(name.parse().unwrap()).unwrap();
    }
    assert_eq!(Record::from(game).to_string(), example());
    let rules = players(4).with(HouseRule::OneHand).with(HouseRule::Royal);
    let written = Record::from(Game::new(rules, pack(""))).to_string();
    assert!(written.contains("\nPlayers: 4\nRules: royal, one-hand\nDeck: acad"));
}

#[test]
fn any_game_comes_back_from_its_file() {
    let mut dice = Rng::with_seed(1);
    for rules in all_rules() {
        for moves in [0, 13, 48, 49, 1000] {
            assert_round_trips(&random_game(rules, moves, &mut dice).into());
        }
    }
}

#[test]
fn a_record_may_stop_before_or_after_the_next_deal() {
    let mut game = all_trailed(Game::new(players(2), pack("")));
    let stopped = Record::from(game.clone()).to_string();
    game.begin_hand(pack(TOP)).unwrap();
    assert_round_trips(&game.clone().into());
    game.play("3d".parse().unwrap()).unwrap();
    let hand_by_hand = format!("{stopped}Deck: {}\nMoves: 3d", pack(TOP));
    assert_eq!(hand_by_hand.parse(), Ok(Record::from(game)));
    assert_eq!(
        refusal(&format!("{stopped}3d")),
        "line 9: move 49, \"3d\": this move begins a hand that has no \"Deck:\" line"
    );
}

#[test]
fn a_record_is_read_as_people_type_and_save_it() {
    let deck = pack(TOP).to_string().to_uppercase().replace('T', "10");
    let (top, bottom) = deck.split_at(31);
    let typed = format!(
        "\u{feff}Our game: the first\r\n\r\nDate: Sunday\r\nPLAYERS : 2 # Livia and Marco\r\ngame: Cassino\r\n\
         deck: {top}\r\n{bottom}\r\nmoves:\r\n1. 3♦-B8-5♣ {{best: maybe\r\nnot}}, 2. 2H–x–2D\r\n"
    );
    let utf16: Vec<u8> = typed.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [typed.as_bytes(), &utf16] {
        assert_eq!(Record::from_bytes(bytes).unwrap().to_string(), example());
    }
}

#[test]
fn a_note_or_a_title_may_hold_any_text() {
    for start in ["Note:", "Note #2:", "Title:", "Event:", "Comment:", "Date:"] {
        for text in ["#1", "class #4 {", "} {a} :-{", "{", "{in\ntwo lines}"] {
            let line = format!("{start} {text}\n");
            let between = example().replacen('\n', &format!("\n{line}"), 1);
            let above = format!("{line}Our game {{\n{}", example());
            for file in [above, between, example() + &line] {
                assert!(Record::is_cassino(&file), "{file}");
                assert_eq!(file.parse::<Record>().unwrap().to_string(), example());
            }
        }
    }
}

#[test]
fn another_encoding_is_refused_only_where_it_matters() {
    let read = |more: &[u8]| Record::from_bytes(&[example().as_bytes(), more].concat());
    for more in [&b"Seat 1: Jos\xe9"[..], b"4c\x96x\x964d"] {
        let error = read(more).unwrap_err();
        let line = example().lines().count() + 1;
        assert_eq!((error.line, error.problem), (Some(line), Problem::NotUtf8));
    }
    assert_eq!(read(b"{caf\xe9}\nNote: caf\xe9"), read(b""));
}

#[test]
fn bad_input_is_refused_with_its_line_and_cause() {
    #[rustfmt::skip]
    let cases = [
        ("Format: 1", "Format: 2", "line 1: format \"2\" is unknown; this version reads format 1"),
        ("cassino", "achi\nFirst: red", "line 2: the game is \"achi\", not cassino"),
        ("Players: 2", "Players: 5", "line 3: Cassino is for 2, 3 or 4 players, not \"5\""),
        ("Players: 2", "Players: 2\nPlayers: 3", "line 4: \"Players\" is given twice"),
        ("Players: 2", "Players: 2\nRules: royal, wild", "line 4: there is no house rule called \"wild\""),
        ("Players: 2", "Players: 2\nDealer: 1", "line 4: \"Dealer\" is no header"),
        ("Players: 2", "Players: 2\n3d 2h", "line 4: \"3d 2h\" is no header"),
        ("Players: 2", "Players: 2\nSeat 3: Livia", "line 4: there is no seat \"3\"; the seats are 1 to 2"),
        ("Players: 2", "Players: 2\nComputer: 0", "line 4: there is no seat \"0\""),
        ("Players: 2", "Players: 2\nLevel: wizard", "line 4: there is no level called \"wizard\""),
        ("Players: 2", "Players: 2\nComputer: 2\nLevel: novice, expert", "line 5: give one level"),
        ("Players: 2", "Players: 2\nResult: seat 1 wins", "line 4: the moves do not give the result"),
        ("khks", "", "line 4: the pack has 50 of its 52 cards; it lacks khks"),
        ("khks", "kh3d", "line 4: 3d is in the pack twice"),
        ("khks", "khkx", "line 4: \"kx\" is not a card"),
        ("2h-x-2d", "\n2h-x-4s", "line 6: move 2, \"2h-x-4s\": those cards do not make 2"),
        ("2h-x-2d", "2h 2c", "line 5: move 3, \"2c\": you may not trail while you own the build of 8"),
        ("2h-x-2d", "2h-2d", "line 5: move 2, \"2h-2d\": a move is written"),
        ("2h-x-2d", "2 2h", "line 5: move 2, \"2\": \"2\" is not a card"),
        ("2h-x-2d", "{ 2h\n", "line 5: a remark opens with"),
        ("2h-x-2d", "\nMoves: 2h", "line 6: \"Moves\" is given twice"),
    ];
    for (good, bad, expected) in cases {
        let message = refusal(&example().replace(good, bad));
        assert!(message.starts_with(expected), "{message}");
    }
}

#[test]
fn a_missing_header_is_named() {
    for header in ["Game", "Players", "Deck", "Moves"] {
        let text = example().replace(header, "Note");
        assert_eq!(
            refusal(&text),
            format!("the record has no \"{header}:\" line")
        );
    }
}

#[test]
fn a_pack_or_a_move_too_many_is_refused() {
    let deck = format!("Deck: {}", pack(""));
    assert_eq!(
        refusal(&(example() + &deck)),
        "line 6: a new pack is dealt only when the hand before is over"
    );
    let game = Game::new(players(2).with(HouseRule::OneHand), pack(""));
    let finished = Record::from(all_trailed(game)).to_string();
    assert_eq!(
        refusal(&(finished.clone() + &deck)),
        "line 10: the game is already over, so no new pack is dealt"
    );
    assert_eq!(
        refusal(&(finished + "ac")),
        "line 10: move 49, \"ac\": the game is already over"
    );
}

#[test]
fn a_huge_record_is_refused_before_it_is_replayed() {
    let problem = |text: String| Record::from_bytes(text.as_bytes()).unwrap_err().problem;
    assert_eq!(
        problem(example() + &" ".repeat(Record::MOST_BYTES)),
        Problem::TooLarge
    );
    assert_eq!(
        problem(example() + &"ac ".repeat(Record::MOST_MOVES)),
        Problem::TooManyMoves
    );
}

#[test]
fn a_mangled_file_is_refused_or_read_for_good() {
    let mut dice = Rng::with_seed(2);
    let mut samples: Vec<Vec<u8>> = Vec::new();
    for (rules, moves) in all_rules()
        .into_iter()
        .zip([0, 3, 10, 20, 55].into_iter().cycle())
    {
        let game = random_game(rules, moves, &mut dice);
        samples.push(Record::from(game).to_string().into());
    }
    let typed = Record::from(Game::new(players(3), shuffled(&mut dice))).to_string();
    let typed = typed.replace('h', "♥");
    samples.push(typed.encode_utf16().flat_map(u16::to_le_bytes).collect());
    samples.push(FULL.into());
    let mut accepted = 0;
    for bytes in mangled(&samples, 10_000) {
        match Record::from_bytes(&bytes) {
            Ok(record) => {
                assert_round_trips(&record);
                accepted += 1;
            }
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        }
    }
    assert!(accepted > 130, "{accepted}");
}

#[test]
fn every_header_is_read_and_written() {
    let record: Record = FULL.parse().unwrap();
    let person = |name: &str| Player::Person(name.into());
    let [novice, expert] = [Level::Novice, Level::Expert].map(Player::Computer);
    assert_eq!(
        record.players,
        [person("Livia #1 {&"), novice, person("கவி"), expert]
    );
    assert_eq!((record.id, record.helped), (Some(7), true));
    assert_eq!(record.date, "2026-03-02T09:30:00.000Z");
    assert_eq!(record.resigned, Seat::new(2));
    assert_eq!(record.to_string(), FULL);
    assert_round_trips(&record);
}

#[test]
fn a_name_cannot_start_a_header() {
    let mut record: Record = example().parse().unwrap();
    record.players[0] = Player::Person("Livia\nHelped: yes".into());
    assert!(!record.to_string().parse::<Record>().unwrap().helped);
}

#[test]
fn a_result_is_checked_against_the_moves() {
    let rules = players(4).with(HouseRule::OneHand);
    let game = random_game(rules, 48, &mut Rng::with_seed(1));
    let [first, second] = support::scores(game.position())[..] else {
        panic!("two sides");
    };
    let (winner, loser) = if first > second { (3, 2) } else { (4, 1) };
    let text = Record::from(game).to_string();
    let is_read = |result| format!("{text}Result: {result}").parse::<Record>().is_ok();
    assert!(is_read(format!("Seat {winner} wins")) && is_read(format!("{first}–{second}")));
    assert!(!is_read(format!("Seat {loser} wins")) && !is_read(format!("{second}-{first}")));
    assert!(!is_read("draw".into()) && !is_read(format!("seat {loser} resigned")));
}

#[test]
fn a_link_deals_or_replays_whatever_a_chat_adds() {
    let fresh = linked("players=3&computer=2.3").unwrap();
    assert_eq!(fresh.game, Game::new(players(3), pack("")));
    assert_eq!(fresh.players[2], Player::Computer(Level::Normal));
    let record: Record = FULL.parse().unwrap();
    for ending in [").", "?utm_source=x", "&fbclid=1"] {
        assert_eq!(linked(&(record.query() + ending)).as_ref(), Ok(&record));
    }
    let illegal = format!("deck={}&moves=3d.3d", pack(TOP));
    assert_eq!(
        linked(&illegal),
        Err("move 2, \"3d\": 3d is not in your hand".into())
    );
    assert!(
        linked("players=5")
            .unwrap_err()
            .contains("2, 3 or 4 players")
    );
    assert!(linked("moves=ac").unwrap_err().contains("Deck"));
}

#[test]
fn a_mangled_link_is_refused_or_read_for_good() {
    let samples = [FULL, &example()].map(|text| text.parse::<Record>().unwrap().query());
    let texts = mangled(&samples, 4000).map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    let read = texts.filter_map(|query| linked(&query).ok());
    assert!(read.inspect(assert_round_trips).count() > 100);
}

#[test]
fn an_export_may_mix_games() {
    let broken = example().replace("Players: 2", "Players: 5");
    let file = format!(
        "Terni Lapilli saved games: 1\n---\nGame: tic-tac-toe\nMoves: c\n---\n{broken}---\n{FULL}"
    );
    let entries = export::entries(&file).unwrap().unwrap();
    let kinds = entries.iter().map(|entry| Record::is_cassino(&entry.text));
    assert!(kinds.eq([false, true, true]));
    assert_eq!(Record::from_entry(&entries[1]).unwrap_err().line, Some(8));
    assert_eq!(Record::from_entry(&entries[2]), FULL.parse());
}
