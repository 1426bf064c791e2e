//! Files, and what each released format stored.

use super::seated::*;
use crate::model::{
    archive,
    device::{SaveError, Saved, Texts},
};

const STORAGE_1: &str = include_str!("../../../../tests/fixtures/cassino-storage-1.txt");
const STORAGE_3: &str = include_str!("../../../../tests/fixtures/storage-3.txt");

#[test]
fn an_export_carries_games_once_and_a_later_copy_replaces_an_earlier() {
    let mut seated = TestDevice::default()
        .sit("#/cassino?players=4&computer=3&level=expert&seat2=%E0%AE%95%E0%AE%B5%E0%AE%BF");
    seated.act(Action::Rematch);
    let file = |seated: &Seated| {
        archive::export(&[], &seated.device.card_games())
            .concat()
            .replace('\n', "\r\n")
    };
    seated.play_any();
    let early = file(&seated);
    seated.finish();
    let (late, other) = (file(&seated), TestDevice::default());
    assert_eq!(
        [&early, &early, &late, &early].map(|file| other.import(file).added),
        [1, 0, 1, 0]
    );
    assert_eq!(
        other.card_games()[0].dated_record(),
        seated.table.played.dated_record()
    );
    assert_eq!(other.storage.entries("series/"), []);
}

#[test]
fn each_version_opens_whole_and_survives_a_backup() {
    for stored in [STORAGE_1, STORAGE_3] {
        let (device, restored) = (TestDevice::holding(stored), TestDevice::default());
        restored.restore(&device.back_up()).unwrap();
        for device in [device, restored] {
            device.start();
            let mut seated = device.sit(HOME);
            let lineup = seated.table.played.lineup.clone();
            assert_eq!(
                (
                    lineup.seats()[0].level(),
                    lineup.seats()[1].name(),
                    lineup.place_of(1)
                ),
                (Some(Level::Expert), "Livia", 0)
            );
            seated.choose(1, SeatChoice::Rename("Liv".into()));
            assert_eq!(
                (seated.scores(), seated.table.played.helped),
                (vec![4, 2], true)
            );
            seated.act(Action::Redo);
            assert_eq!(seated.table.played.hand_moves().len(), 3);
        }
    }
}

#[test]
fn version_1s_guests_and_partners_keep_their_points() {
    for (sides, query, scores) in [
        ("()/novice", "computer=2&level=novice", vec![4, 2]),
        ("()0/()1", "players=2", vec![4, 2]),
        (
            "()+normal2/normal1+normal3",
            "players=4&computer=2.3.4",
            vec![4, 2, 4, 2],
        ),
        (
            "(ann)+(cy)/(bo)+expert",
            "players=4&seat1=Bo&seat2=Ann&seat4=Cy&computer=3&level=expert",
            vec![2, 4, 2, 4],
        ),
    ] {
        let device = TestDevice::holding(&format!(
            "cassino-revision 1\ncassino/series/{sides} cassino?save=1&carried=4.2&end"
        ));
        assert_eq!(
            device.sit(&format!("{HOME}?{query}")).scores(),
            scores,
            "{sides}"
        );
    }
}

#[test]
fn a_save_that_is_cut_short_newer_or_mangled_is_never_misread() {
    for stored in [STORAGE_1, STORAGE_3] {
        let text = stored
            .lines()
            .find_map(|line| line.strip_prefix("cassino/game/7"))
            .unwrap()
            .trim();
        assert!((0..text.len()).all(|length| CardGame::read("7", &text[..length]).is_err()));
        let newer = TestDevice::holding(&stored.replace(text, &text.replace("?save=", "?save=9")));
        assert_eq!(
            newer.sit(HOME).table.fault,
            Some(Fault::Save(SaveError::Newer))
        );
        for bytes in crate::mangle::mangled(&[text], 500) {
            if let Ok(played) = CardGame::read("7", &String::from_utf8_lossy(&bytes)) {
                assert_eq!(CardGame::read("7", &played.write()), Ok(played));
            }
        }
    }
}
