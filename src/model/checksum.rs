//! A number that stands for a text. Stored identities are made of it, so it may never change.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

/// A table would weigh on the first load, and the texts are short.
pub fn checksum(text: &str) -> u32 {
    Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(text.as_bytes())
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_is_the_usual_crc_32() {
        assert_eq!(super::checksum("123456789"), 0xcbf4_3926);
    }
}
