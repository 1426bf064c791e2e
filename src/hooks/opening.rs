//! Opens what is picked, dropped or pasted, on any page: a record, a link, an export or a backup.

use lapilli_rules::Record;
use web_sys::File;

use crate::{
    browser::{
        address, chance,
        files::{self, Unread},
    },
    model::{
        archive::{self, Contents, Filed, Imported, Unreadable},
        boards::game_address,
    },
    route::{Query, Route},
    store::{
        self,
        backup::{self, BadBackup, Restored},
    },
    text::{Word, cards, count, faults, fill, names::isolated, t},
};

/// What there is to say once something has been opened, or could not be.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    pub imported: Option<Imported>,
    pub restored: Option<Restored>,
    pub faults: Vec<String>,
}

/// Why a text cannot be opened, if it cannot.
pub fn fault_in(text: &str) -> Option<String> {
    let error = archive::read(text)
        .err()
        .filter(|_| game_link(text).is_none() && !backup::is_backup(text))?;
    Some(cause(&error))
}

pub fn open_text(text: &str) -> Option<Report> {
    let mut report = Report::default();
    match (archive::read(text), game_link(text)) {
        _ if backup::is_backup(text) => report
            .faults
            .extend(restore(text, &mut report.restored).err()),
        (Ok(Contents::List(entries)), _) => import(entries, &mut report),
        (Ok(Contents::Game(filed)), _) => show(filed),
        (Err(_), Some(fragment)) => address::go(fragment),
        (Err(error), None) => report
            .faults
            .push(fill(Word::OpenBadText, &[&cause(&error)])),
    }
    Some(report).filter(|report| *report != Report::default())
}

/// The fragment of a link to a game or a page, on this or any other copy of the site.
fn game_link(text: &str) -> Option<&str> {
    let fragment = text.get(text.find("#/")?..)?.split_whitespace().next()?;
    let is_ours = !matches!(Route::read(fragment), Route::Play(game) if game.id().is_err());
    (is_ours && text.len() <= Record::MOST_BYTES).then_some(fragment)
}

/// One record opens on the board. Several, or an export file, join the saved games.
pub async fn open_files(picked: &[File]) -> Option<Report> {
    let (mut entries, mut report) = (None::<Vec<_>>, Report::default());
    for file in picked {
        let opened = match files::read(file, backup::MOST_BYTES).await {
            Ok(text) if backup::is_backup(&text) => restore(&text, &mut report.restored),
            Ok(text) => archive::read(&text)
                .map_err(|error| cause(&error))
                .map(|contents| match contents {
                    Contents::Game(filed) if picked.len() == 1 => show(filed),
                    Contents::Game(filed) => entries.get_or_insert_default().push(Ok(filed)),
                    Contents::List(list) => entries.get_or_insert_default().extend(list),
                }),
            Err(Unread::TooLarge) => Err(t(Word::ProblemTooLarge).into()),
            Err(Unread::Refused) => Err(t(Word::OpenRefused).into()),
        };
        let named = |fault: String| fill(Word::OpenBadFile, &[&isolated(&file.name()), &fault]);
        report.faults.extend(opened.err().map(named));
    }
    entries
        .into_iter()
        .for_each(|entries| import(entries, &mut report));
    Some(report).filter(|report| *report != Report::default())
}

fn restore(text: &str, total: &mut Option<Restored>) -> Result<(), String> {
    let restored =
        store::change(|device| backup::restore(device, text, &chance::now())).map_err(|fault| {
            let cause = match fault {
                BadBackup::Damaged => t(Word::BackupDamaged).into(),
                BadBackup::Newer => t(Word::BackupNewer).into(),
                BadBackup::Entry(key) => fill(
                    Word::ProblemField,
                    &[&key.chars().take(40).collect::<String>()],
                ),
                BadBackup::NoRoom => t(Word::BackupNoRoom).into(),
            };
            [&*cause, t(Word::NothingChanged)].join(" ")
        })?;
    let total = total.get_or_insert_default();
    (total.people, total.games) = (total.people + restored.people, total.games + restored.games);
    store::settings::apply_scheme();
    store::ask_to_keep();
    address::go(&Route::Saved.to_string());
    Ok(())
}

fn cause(error: &Unreadable) -> String {
    match error {
        Unreadable::Board(error) => faults::record(error),
        Unreadable::Cards(error) => cards::record_fault(error),
    }
}

fn show(filed: Filed) {
    let route = match filed {
        Filed::Board(filed) => {
            Route::Play(game_address(&filed.game, &filed.players).of_game(filed.id))
        }
        Filed::Cards(record) => Route::Cassino(Query(record.query())),
    };
    address::go(&route.to_string());
}

fn import(entries: Vec<Result<Filed, Unreadable>>, report: &mut Report) {
    let mut games = Vec::new();
    for entry in entries {
        match entry {
            Ok(filed) => games.push(filed),
            Err(error) => report
                .faults
                .push(fill(Word::OpenBadEntry, &[&cause(&error)])),
        }
    }
    let imported = store::change(|device| archive::import(device, games, &chance::now()));
    for (left_out, why) in [
        (imported.empty, Word::OpenEmpty),
        (imported.refused, Word::OpenNoRoom),
    ] {
        if left_out > 0 {
            report.faults.insert(0, count(why, left_out));
        }
    }
    report.imported = Some(imported);
    store::ask_to_keep();
    address::go(&Route::Saved.to_string());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_found_in_a_message() {
        let fragment = "#/achi?first=red&moves=c";
        assert_eq!(
            game_link(&format!("Your move: https://example.org/a/{fragment}\nBye")),
            Some(fragment)
        );
        assert_eq!(game_link("https://example.org/#/inbox"), None);
    }
}
