use serde::{Deserialize, Serialize};

/// What opens an empty seat, a room's door or someone's place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Key {
    /// Six digits.
    Code(String),
    /// The secret of a link.
    Secret(String),
}

/// Whether `text` has the form of a token or a link's secret: 128 bits in lower-case hex.
pub fn is_secret(text: &str) -> bool {
    text.len() == 32 && text.bytes().all(|b| matches!(b, b'0'..=b'9' | b'a'..=b'f'))
}

/// The zeros of the digits that a keyboard may produce: ASCII, Arabic, Persian, Devanagari, Tamil, full-width.
const ZEROS: [char; 6] = ['0', '\u{660}', '\u{6f0}', '\u{966}', '\u{be6}', '\u{ff10}'];

/// The six ASCII digits of a code as someone typed or pasted it, whatever stands between or around them.
pub fn read_code(typed: &str) -> Option<String> {
    let code: String = typed.chars().filter_map(ascii_digit).collect();
    (code.len() == 6).then_some(code)
}

fn ascii_digit(typed: char) -> Option<char> {
    ZEROS
        .iter()
        .find_map(|&zero| char::from_digit(u32::from(typed).checked_sub(zero.into())?, 10))
}

#[cfg(test)]
mod tests {
    use super::read_code;

    #[test]
    fn reads_a_code_however_it_is_typed() {
        for typed in [
            "012345",
            " 012 345\n",
            "012-345",
            "01–23–45",
            "Code: 012\u{a0}345.",
            "௦௧௨௩௪௫",
            "０１２３４５",
        ] {
            assert_eq!(read_code(typed).as_deref(), Some("012345"), "{typed}");
        }
    }

    #[test]
    fn refuses_any_other_number_of_digits() {
        for typed in ["", "12345", "1234567", "12345x"] {
            assert_eq!(read_code(typed), None, "{typed}");
        }
    }
}
