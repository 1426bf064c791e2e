//! What a column's heading means, in any of the page's languages.

// "Surname", "Forename" and "FirstName" are each read as two words.
const NAME: &str = "name nombre nombres nome nomi nominativo llamas chiami பெயர் பெயர்கள்";
const SURNAME: &str = "apellido apellidos apellido1 cognome cognomi";
const FAMILY: &str = "sur last family குடும்ப குடும்பப் கடைசி கடைசிப்";
const GIVEN: &str = "fore first given christian pila முதல்";
const WHOLE: &str = "full completo முழு முழுப்";
const PUPIL: &str = "pupil pupils student students player players child children learner learners \
    alumno alumna alumnos alumnas alumnado estudiante estudiantes jugador jugadores \
    alunno alunna alunni studente studenti allievo allievi giocatore giocatori \
    மாணவர் மாணவி மாணவர்கள் மாணவரின் மாணவியின் ஆட்டக்காரர் ஆட்டக்காரர்கள்";
const IDLE: &str = "legal preferred chosen display middle and of the s \
    primer segundo de del y e dell dello";
/// A form asks for the name.
const QUESTION: &str = "what is your please enter cuál cómo es tu su te qual come è il tuo ti \
    உங்கள் உன் என்ன";
/// Canvas lists these among the pupils.
const NOT_PEOPLE: [&str; 5] = [
    "points possible",
    "puntos posibles",
    "punti possibili",
    "student, test",
    "test student",
];
/// With more words, some of them unknown, a cell is a note that happens to speak of a name.
const MOST_WORDS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heading {
    Given,
    Family,
    /// "Full name", or "Apellidos y nombre".
    Whole,
    /// "Name" alone, which beside a surname is the given name.
    Name,
    /// "Student", which may also be a person's role.
    Pupil,
    /// A name, but not the one that a pupil goes by, as in "Parent's name".
    Other,
}

/// By column. "First" and "Last" are names only beside each other.
pub(super) fn meanings(row: &[String]) -> Vec<Option<Heading>> {
    let column_of = |word| (row.iter()).position(|cell| cell.trim().eq_ignore_ascii_case(word));
    let mut meanings: Vec<_> = row.iter().map(|cell| meaning(cell)).collect();
    if let (Some(first), Some(last)) = (column_of("first"), column_of("last")) {
        (meanings[first], meanings[last]) = (Some(Heading::Given), Some(Heading::Family));
    }
    meanings
}

pub(super) fn is_no_person(cell: &str) -> bool {
    (NOT_PEOPLE.iter()).any(|label| cell.trim().eq_ignore_ascii_case(label))
}

/// None if the cell speaks of no name. "Student name/ID" means what its first part does.
pub(super) fn meaning(cell: &str) -> Option<Heading> {
    let whole = meaning_of_words(cell);
    let first_part = || meaning_of_words(cell.split_once(['/', '&'])?.0);
    match whole {
        None | Some(Heading::Other) => first_part().filter(|&it| it != Heading::Pupil).or(whole),
        _ => whole,
    }
}

fn meaning_of_words(cell: &str) -> Option<Heading> {
    let before_remark = cell.split('(').next()?.to_lowercase();
    let text = before_remark.replace("/a", "").replace("name", " name ");
    let parts = |c: char| c.is_whitespace() || c.is_ascii_punctuation() || "’¿\u{feff}".contains(c);
    let words: Vec<_> = text.split(parts).filter(|word| !word.is_empty()).collect();
    let is_in = |list: &str, word: &str| list.split(' ').any(|listed| listed == word);
    let has = |list: &str| words.iter().any(|word| is_in(list, word));
    let lists = [NAME, SURNAME, FAMILY, GIVEN, WHOLE, PUPIL, IDLE, QUESTION];
    let is_known = |word: &&str| lists.iter().any(|list| is_in(list, word));
    let is_plain = words.iter().all(is_known);
    let is_family = has(SURNAME) || has(FAMILY);
    let is_given = has(GIVEN) || (has(SURNAME) && has(NAME));
    if !has(NAME) && !has(SURNAME) {
        return (has(PUPIL) && is_plain && !has(QUESTION)).then_some(Heading::Pupil);
    }
    // "Apellido 1" is a surname, but "Name 1" may be a player.
    if cell.contains(char::is_numeric) {
        return has(SURNAME).then_some(Heading::Family);
    }
    Some(match (is_given, is_family) {
        _ if !is_plain && words.len() > MOST_WORDS => return None,
        _ if !is_plain => Heading::Other,
        _ if has(WHOLE) => Heading::Whole,
        (true, true) => Heading::Whole,
        (true, false) => Heading::Given,
        (false, true) => Heading::Family,
        _ if words.contains(&"middle") => Heading::Other,
        _ => Heading::Name,
    })
}

/// The columns that these headings give to a pupil's name, the given name first.
pub(super) fn name_columns(headings: &[Option<Heading>]) -> Vec<usize> {
    use Heading::*;
    let first = |kinds: &[Heading]| {
        let column_of = |&kind| headings.iter().position(|&it| it == Some(kind));
        kinds.iter().find_map(column_of)
    };
    match (first(&[Given, Name]), first(&[Family])) {
        (Some(given), Some(family)) => vec![given, family],
        _ => Vec::from_iter(first(&[Whole, Name, Given, Pupil, Family])),
    }
}
