//! Sorts the lines of a record under their headers.

use lapilli_rules::record_text::{is_decoration, is_free_text, split_header};

use super::{Problem, RecordError};
use crate::{
    Seat,
    text::{excerpt, same_name},
};

#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    pub line: usize,
    pub text: &'a str,
}

impl<'a> Field<'a> {
    /// The items of a list, in a file or a link.
    pub fn items(self) -> impl Iterator<Item = &'a str> {
        let items = self
            .text
            .split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '.'));
        items.filter(|item| !item.is_empty())
    }
}

/// The cards of a `Deck` header, which may run on below its line.
pub(super) struct Deck {
    pub line: usize,
    pub text: String,
}

#[derive(Default)]
pub(super) struct Headers<'a> {
    pub format: Option<Field<'a>>,
    pub game: Option<Field<'a>>,
    pub players: Option<Field<'a>>,
    pub rules: Option<Field<'a>>,
    pub names: [Option<Field<'a>>; Seat::MOST],
    pub computer: Option<Field<'a>>,
    pub level: Option<Field<'a>>,
    pub helped: Option<Field<'a>>,
    pub result: Option<Field<'a>>,
    pub id: Option<Field<'a>>,
    pub date: Option<Field<'a>>,
    pub decks: Vec<Deck>,
    pub moves: Vec<Field<'a>>,
    /// The first line that has no place. It is held back, as the record may be another game's.
    pub stray: Option<RecordError>,
}

/// Where the reader has got to.
#[derive(Default)]
struct Place {
    section: Section,
    /// Each pack may have a `Moves` header of its own, but no more.
    has_moves_since_deck: bool,
}

/// What a line without a header is taken for.
#[derive(Clone, Copy, Default, PartialEq)]
enum Section {
    #[default]
    Title,
    Deck,
    Moves,
    Stray,
}

impl<'a> Headers<'a> {
    pub fn gather(text: &'a str) -> Headers<'a> {
        let (mut headers, mut place) = (Headers::default(), Place::default());
        for (line, text) in (1..).zip(text.lines()) {
            let field = |text: &'a str| Field {
                line,
                text: text.trim(),
            };
            let placed = match split_header(text) {
                _ if is_decoration(text) => Ok(()),
                Some((key, value)) if is_free_text(text) => {
                    headers.pass_over(&mut place, key, field(value));
                    Ok(())
                }
                Some((key, value)) => headers.open(&mut place, key, field(value)),
                None => headers.run_on(place.section, field(text)),
            };
            if let Err(problem) = placed {
                headers.stray.get_or_insert(problem.on_line(line));
            }
        }
        headers
    }

    fn open(&mut self, place: &mut Place, key: &str, value: Field<'a>) -> Result<(), Problem> {
        let is = |name: &str| same_name(name, key);
        let mut is_repeated = false;
        if is("deck") {
            (place.section, place.has_moves_since_deck) = (Section::Deck, false);
            self.decks.push(Deck {
                line: value.line,
                text: value.text.to_owned(),
            });
        } else if is("moves") {
            is_repeated = place.has_moves_since_deck;
            (place.section, place.has_moves_since_deck) = (Section::Moves, true);
            self.moves.push(value);
        } else if let Some(slot) = self.slot(key) {
            is_repeated = slot.is_some();
            slot.get_or_insert(value);
            place.section = Section::Stray;
        } else if place.section != Section::Title {
            // Above the headers, any other line is part of a title.
            place.section = Section::Stray;
            return Err(Problem::Unreadable(excerpt(key)));
        }
        if is_repeated {
            return Err(Problem::Repeated(excerpt(key)));
        }
        Ok(())
    }

    fn pass_over(&mut self, place: &mut Place, key: &str, value: Field<'a>) {
        if same_name("date", key) {
            self.date.get_or_insert(value);
        }
        if place.section != Section::Title {
            place.section = Section::Stray;
        }
    }

    fn run_on(&mut self, section: Section, field: Field<'a>) -> Result<(), Problem> {
        match (section, self.decks.last_mut()) {
            (Section::Title, _) => {}
            (Section::Deck, Some(deck)) => deck.text.push_str(field.text),
            (Section::Moves, _) => self.moves.push(field),
            _ => return Err(Problem::Unreadable(excerpt(field.text))),
        }
        Ok(())
    }

    fn slot(&mut self, key: &str) -> Option<&mut Option<Field<'a>>> {
        if let Some(seat) = seat_named_by(key) {
            return Some(&mut self.names[seat.index()]);
        }
        let slots: [(&[&str], _); _] = [
            (&["format"], &mut self.format),
            (&["game"], &mut self.game),
            (&["players"], &mut self.players),
            (&["rules", "rule", "house rules"], &mut self.rules),
            (&["computer"], &mut self.computer),
            (&["level"], &mut self.level),
            (&["helped"], &mut self.helped),
            (&["result"], &mut self.result),
            (&["id"], &mut self.id),
        ];
        let is_key = |names: &[&str]| names.iter().any(|name| same_name(name, key));
        let named = slots.into_iter().find(|(names, _)| is_key(names));
        named.map(|(_, slot)| slot)
    }
}

/// The seat whose player's name stands under this key: `Seat 1` or `Player 1`.
pub(super) fn seat_named_by(key: &str) -> Option<Seat> {
    let word = key.trim_end_matches(|c: char| c.is_ascii_digit());
    let number: usize = key[word.len()..].parse().ok()?;
    let seat = Seat::new(number.checked_sub(1)?)?;
    (same_name(word, "seat") || same_name(word, "player")).then_some(seat)
}
