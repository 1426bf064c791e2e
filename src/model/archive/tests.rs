use lapilli_engine::Level;
use lapilli_rules::{Record, Side};

use super::{
    importing::{Imported, import},
    records::{Contents, Filed, export, read, write},
};
use crate::{
    model::boards::{Action, PlayedGame},
    store::tests::TestDevice,
};

const EXPORT_1: &str = include_str!("../../../tests/data/export-1.txt");

fn entries(text: &str) -> Vec<Filed> {
    match read(text) {
        Ok(Contents::List(entries)) => entries.into_iter().flatten().collect(),
        Ok(Contents::Game(filed)) => vec![filed],
        Err(_) => Vec::new(),
    }
}

impl TestDevice {
    pub fn import(&self, text: &str) -> Imported {
        import(&mut self.kept(), entries(text), &self.now())
    }
}

fn imported(text: &str) -> TestDevice {
    let device = TestDevice::default();
    device.import(text);
    device
}

fn achi(headers: &str, moves: &str) -> String {
    format!(
        "{}\nGame: achi\nFirst: red\nMoves: {moves}",
        headers.replace("; ", "\n")
    )
}

#[test]
fn version_1_is_read_and_written() {
    let device = imported(EXPORT_1);
    let list = device.games();
    assert_eq!(
        list.iter().map(|game| game.id).collect::<Vec<_>>(),
        [7, 4_000_000_000, 12]
    );
    assert_eq!(
        (&*list[0].date, &*device.listed()[0]),
        ("2026-03-02T09:30:00.000Z", "Livia/கவி 5")
    );
    assert_eq!(export(&list, &[]), [EXPORT_1]);
    assert_eq!(device.known(), [""; 0]);
}

#[test]
fn an_export_survives_an_editor() {
    let edited = [
        format!("\u{feff}{}", EXPORT_1.replace('\n', "\r\n")),
        EXPORT_1.replace('\n', "\r"),
        format!("Class 4\n\n{}\n---\n", EXPORT_1.replace('\n', " \n\n")),
        EXPORT_1.replacen("---", "", 1),
        EXPORT_1.replace(' ', "\u{a0}").replace("---", "—"),
    ];
    for text in edited {
        assert_eq!(entries(&text), entries(EXPORT_1), "{text}");
    }
}

#[test]
fn the_computer_keeps_its_seat_and_level_and_a_person_of_its_name_stays_a_person() {
    for players in [
        "computer=green&level=novice",
        "computer=both&level=novice.expert",
        "green=Computer",
        "red=Computer&computer=green&level=expert",
    ] {
        let mut tab = TestDevice::default().open(&format!("#/achi?first=red&moves=c&{players}"));
        tab.play("n");
        for file in [
            write(tab.played()),
            export(&tab.device.games(), &[]).concat(),
        ] {
            let players = &imported(&file).games()[0].players;
            assert_eq!(
                (players.levels(), players.written()),
                (tab.players().levels(), tab.players().written()),
                "{file}"
            );
        }
    }
    let unnoted = achi("Green: Computer", "c");
    assert_eq!(imported(&unnoted).games()[0].players.level(), None);
    let first_release = format!("Terni Lapilli saved games: 1\n---\n{unnoted}");
    assert_eq!(
        imported(&first_release).games()[0].players[Side::Second].level(),
        Some(Level::Normal)
    );
}

#[test]
fn a_game_arrives_once_and_displaces_only_its_own_past() {
    const KEPT: &str = "Id: 1; Red: Ann; Green: Bob";
    for (headers, moves, listed) in [
        (KEPT, "c n", vec!["Ann/Bob 2"]),
        (KEPT, "c", vec!["Ann/Bob 2"]),
        (KEPT, "c n s", vec!["Ann/Bob 3"]),
        (KEPT, "c s e", vec!["Ann/Bob 2", "Ann/Bob 3"]),
        (
            "Id: 2; Red: Ann; Green: Bob",
            "c n s",
            vec!["Ann/Bob 2", "Ann/Bob 3"],
        ),
        (
            "Id: 1; Red: Cy; Green: Di",
            "c n s",
            vec!["Ann/Bob 2", "Cy/Di 3"],
        ),
        ("Red: Ann; Green: Bob", "c n s", vec!["Ann/Bob 3"]),
        (
            "Red: Ann; Green: Cy",
            "c n s",
            vec!["Ann/Bob 2", "Ann/Cy 3"],
        ),
        ("", "c n s", vec!["/ 3", "Ann/Bob 2"]),
    ] {
        let device = imported(&achi(KEPT, "c n"));
        device.import(&achi(headers, moves));
        assert_eq!(device.import(&achi(headers, moves)).known, 1);
        let mut after = device.listed();
        after.sort();
        assert_eq!(after, listed, "{headers} {moves}");
    }
}

#[test]
fn only_a_listed_game_is_said_to_be_here_already() {
    let mut tab = TestDevice::default().open("#/achi");
    tab.tap("c");
    let file = export(&tab.device.games(), &[]).concat();
    tab.act(Action::Undo);
    assert_eq!(
        (tab.device.listed().len(), tab.device.import(&file).added),
        (0, 1)
    );
    assert_eq!(tab.device.listed(), ["/ 1"]);
    for _ in 0..2 {
        let empty = Imported {
            empty: 1,
            ..Imported::default()
        };
        assert_eq!(tab.device.import(&achi("Id: 5", "")), empty);
    }
}

#[test]
fn an_imported_game_counts_in_no_score() {
    let device = imported(&achi("Id: 1; Red: Ann; Green: Bob", "c n e s"));
    let mut tab = device.open("#/achi?first=red&moves=c.n.e.s&id=1");
    tab.tap("w");
    assert_eq!(
        (tab.score(), device.listed()),
        ([0, 0], vec!["Ann/Bob 5".into()])
    );
}

#[test]
fn a_huge_list_is_split_into_files_that_can_be_imported() {
    let one = imported(&achi("Date: 2026-03-01", "c n ne e sw"))
        .games()
        .remove(0);
    let games: Vec<_> = (0..12_000)
        .map(|id| PlayedGame { id, ..one.clone() })
        .collect();
    let files = export(&games, &[]);
    assert_eq!(files.len(), 2);
    let device = TestDevice::default();
    let added = files
        .iter()
        .map(|file| device.import(&file.replace('\n', "\r\n")).added);
    assert_eq!(added.sum::<usize>(), 12_000);
}

#[test]
fn a_mangled_export_is_refused_or_read_for_good() {
    let mut read = 0;
    for bytes in crate::mangle::mangled(&[EXPORT_1], 3000) {
        let before = export(&imported(&Record::decode(&bytes)).games(), &[]);
        assert_eq!(export(&imported(&before.concat()).games(), &[]), before);
        read += before.concat().matches("\n---\n").count();
    }
    assert!(read > 1000, "{read}");
}

#[test]
fn a_readers_own_notes_leave_the_computer_its_level() {
    let record = "Game: achi\nFirst: red\nGreen: Computer\nMoves: c n\n";
    let read = |notes: &str| super::read(&[notes, record].concat());
    let annotated = read("Note: table #4 {\nNote: computer level expert # it won\n");
    assert_eq!(annotated, read("Note: computer level expert\n"));
    assert_ne!(annotated, read(""));
}
