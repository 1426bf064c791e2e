//! The one thing that a member of a room should do now.

use lapilli_protocol::{Listing, Room, Stage};

use super::listings::Call;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NextStep<'a> {
    /// Go to a table of theirs, wait for it to fill, or take an open seat.
    Table(&'a Listing),
    /// Follow the tournament, or as a host who does not play, set one up.
    Tournament,
    /// Ask others into the room.
    Invite,
    StartGame,
}

/// There is none in a room that has ended, or for a namesake who waits for the host.
pub fn next_step(room: &Room, call: impl Fn(&Listing) -> Option<Call>) -> Option<NextStep<'_>> {
    let me = room.member(room.you).filter(|_| !room.ended)?;
    let unfinished = room.tables.iter().filter(|it| it.stage != Stage::Over);
    let own = unfinished
        .clone()
        .filter(|it| it.seats_member(me.id))
        .min_by_key(|it| {
            (
                it.pairing.is_none(),
                call(it).is_none(),
                it.stage == Stage::Waiting,
            )
        });
    let mut open =
        unfinished.filter(|it| me.plays && it.seats.iter().any(|seat| seat.member.is_none()));
    let is_contest_on =
        (room.contest.as_ref()).is_some_and(|contest| !contest.tournament.is_over());
    let runs_a_group = me.id == room.host && !me.plays && room.members.len() > 2;
    Some(match (own, open.next()) {
        (Some(table), _) => NextStep::Table(table),
        _ if me.claims.is_some() => return None,
        _ if is_contest_on || runs_a_group => NextStep::Tournament,
        (_, Some(table)) => NextStep::Table(table),
        _ if room.members.len() == 1 && room.door.is_some() => NextStep::Invite,
        _ => NextStep::StartGame,
    })
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    /// As member `you` sees it. The first is a host who does not play.
    fn step(you: usize, members: usize, tables: &[(&str, &str, [Option<usize>; 2])]) -> String {
        let member = |id: usize| json!({"id": id, "name": id.to_string(), "plays": id > 0, "score": 0, "games": 0});
        let table = |(id, stage, seats): &(&str, &str, [Option<usize>; 2])| {
            let seats =
                seats.map(|member| json!({"member": member, "joined": true, "left": false}));
            json!({"id": id, "laid": 1, "game": "achi", "rules": [], "seats": seats, "stage": stage})
        };
        let room = json!({
            "id": "r", "version": 1, "you": you, "host": 0, "expected": [], "ended": false, "kept_days": 30,
            "door": {"code_seconds": 0}, "members": (0..members).map(member).collect::<Value>(),
            "tables": tables.iter().map(table).collect::<Value>(),
        });
        let room: Room = serde_json::from_value(room).unwrap();
        match next_step(&room, |table| (table.id == "calls").then_some(Call::Move)).unwrap() {
            NextStep::Table(table) => table.id.clone(),
            other => format!("{other:?}"),
        }
    }

    #[test]
    fn a_table_that_calls_comes_before_any_other_step() {
        let tables = [
            ("over", "over", [Some(1), Some(2)]),
            ("open", "waiting", [Some(3), None]),
            ("quiet", "playing", [Some(1), Some(3)]),
            ("calls", "playing", [Some(1), Some(3)]),
        ];
        assert_eq!(step(1, 4, &tables), "calls");
        assert_eq!(step(1, 4, &tables[..3]), "quiet");
        assert_eq!(step(2, 4, &tables), "open");
        assert_eq!(step(2, 4, &tables[..1]), "StartGame");
        assert_eq!(step(0, 4, &tables), "Tournament");
        assert_eq!(step(0, 1, &[]), "Invite");
    }
}
