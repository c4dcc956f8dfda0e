//! Decodes bytes to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// How much the detector reads after a file's opening ASCII. It tries every encoding on each byte, which is slow.
const MAX_DETECTION_BYTES: usize = 64 * 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decoded {
    /// The text without its byte order mark. Line ends are as they were.
    pub text: String,
    pub encoding: &'static str,
}

/// A byte order mark decides the encoding. Without one, it is guessed.
pub fn decode(bytes: &[u8]) -> Decoded {
    let (text, encoding, _) = guess_encoding(bytes).decode(bytes);
    Decoded { text: text.into_owned(), encoding: encoding.name() }
}

/// The encoding of text that has no byte order mark.
pub fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + MAX_DETECTION_BYTES);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}

#[cfg(test)]
mod tests {
    use encoding_rs::{KOI8_R, WINDOWS_1251};

    use super::*;

    #[test]
    fn every_usual_encoding_reads_alike() {
        let text = "жираф\r\nслон\r\n";
        let with_mark = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
        for bytes in [
            text.as_bytes().to_vec(),
            format!("\u{feff}{text}").into_bytes(),
            with_mark().flat_map(u16::to_le_bytes).collect(),
            with_mark().flat_map(u16::to_be_bytes).collect(),
            WINDOWS_1251.encode(text).0.into_owned(),
            KOI8_R.encode(text).0.into_owned(),
        ] {
            assert_eq!(decode(&bytes).text, text);
        }
    }

    #[test]
    fn a_lone_accent_is_latin_even_as_the_last_byte() {
        assert_eq!(decode(b"caf\xe9").text, "café");
    }

    #[test]
    fn a_long_file_is_judged_from_its_first_letter_outside_ascii() {
        let text = " ".repeat(MAX_DETECTION_BYTES) + &"жирафы\n".repeat(MAX_DETECTION_BYTES / 4);
        assert!(decode(text.as_bytes()).text == text);
        assert!(decode(&WINDOWS_1251.encode(&text).0).text == text);
    }

    #[test]
    fn any_utf8_is_text() {
        let chinese = "这是一个很长的注释".repeat(500);
        assert_eq!(decode(chinese.as_bytes()).text, chinese);
    }
}
