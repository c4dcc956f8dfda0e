//! Turning bytes into text that is safe to show.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};

/// How much of a file is examined for signs that it is not text.
const SAMPLE: usize = 8192;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decoded {
    /// The text without its byte order mark. Line ends are as they were.
    pub text: String,
    pub encoding: &'static str,
}

/// Guesses the encoding of a file from all or the start of its bytes; `None` if they are not text.
pub fn detect_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let encoding = Encoding::for_bom(bytes).map_or_else(|| guess_without_bom(bytes), |(found, _)| found);
    let (sample, _) = encoding.decode_with_bom_removal(&bytes[..bytes.len().min(SAMPLE)]);
    (!looks_binary(&sample)).then_some(encoding)
}

/// Decodes a whole file; `None` if it is not text.
pub fn decode(bytes: Vec<u8>) -> Option<Decoded> {
    let encoding = detect_encoding(&bytes)?;
    let recode = |bytes: &[u8]| encoding.decode_with_bom_removal(bytes).0.into_owned();
    let mut text = if encoding == UTF_8 {
        String::from_utf8(bytes).unwrap_or_else(|error| recode(error.as_bytes()))
    } else {
        recode(&bytes)
    };
    if text.starts_with('\u{feff}') {
        text.remove(0);
    }
    Some(Decoded { text, encoding: encoding.name() })
}

fn guess_without_bom(bytes: &[u8]) -> &'static Encoding {
    if bytes.contains(&0) {
        let zeros_from = |start| bytes.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count();
        return if zeros_from(1) >= zeros_from(0) { UTF_16LE } else { UTF_16BE };
    }
    if is_utf8(bytes) {
        return UTF_8;
    }
    // Cyrillic words are runs of high bytes, while accents in Latin words stand alone.
    let runs = || bytes.split(u8::is_ascii).map(<[u8]>::len);
    let in_long_runs: usize = runs().filter(|&length| length >= 3).sum();
    if 2 * in_long_runs > runs().sum() { WINDOWS_1251 } else { WINDOWS_1252 }
}

/// The start of a long file may end inside a character. A short file is taken to be whole.
fn is_utf8(bytes: &[u8]) -> bool {
    std::str::from_utf8(bytes).err().is_none_or(|error| error.error_len().is_none() && bytes.len() >= SAMPLE)
}

/// Binary data decodes to controls, or as UTF-16 to a jumble with hardly a space or line break.
fn looks_binary(sample: &str) -> bool {
    let count = |test: fn(char) -> bool| sample.chars().filter(|&c| test(c)).count();
    let all = count(|_| true);
    let junk = count(|c| c == char::REPLACEMENT_CHARACTER || (c.is_control() && !c.is_whitespace()));
    let familiar = count(|c| c < '\u{530}');
    sample.contains("\0\0") || junk > 4 + all / 20 || (all > 16 && familiar < all / 10)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Dice;

    fn text_of(bytes: &[u8]) -> Option<String> {
        decode(bytes.to_vec()).map(|decoded| decoded.text)
    }

    #[test]
    fn every_usual_encoding_reads_alike() {
        let text = "жираф\r\nслон\r\n";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [
            text.as_bytes().to_vec(),
            [b"\xef\xbb\xbf", text.as_bytes()].concat(),
            [b"\xff\xfe", &little[..]].concat(),
            [b"\xfe\xff", &big[..]].concat(),
            little,
            big,
            WINDOWS_1251.encode(text).0.into_owned(),
        ] {
            assert_eq!(text_of(&bytes).as_deref(), Some(text));
        }
    }

    #[test]
    fn a_lone_accent_is_latin_even_as_the_last_byte() {
        assert_eq!(text_of(b"caf\xe9").as_deref(), Some("café"));
    }

    #[test]
    fn binary_data_is_not_text() {
        let mut dice = Dice::new(1);
        let noise: Vec<u8> = (0..4000).map(|_| dice.bits() as u8).collect();
        assert_eq!(text_of(&noise), None);
        assert_eq!(text_of(b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0"), None);
    }
}
