//! Piece letters in other languages, and the Cyrillic, Greek and accented letters that look like Latin ones.

use std::borrow::Cow;

/// French books write the files c and e as `ç` and `é`.
const LOOK_ALIKES: [(&str, &str); 3] =
    [("асеорхАВСЕНКОРТХ", "aceopxABCEHKOPTX"), ("οΑΒΙΚΝΟΡ", "oABIKNOP"), ("çé", "ce")];

pub struct Language {
    pub name: &'static str,
    /// King, queen, rook, bishop and knight, with look-alikes in their Latin form.
    letters: [&'static str; 5],
}

pub const ENGLISH: &Language = &LANGUAGES[0];

pub const LANGUAGES: [Language; 21] = [
    Language::new("English", ["K", "Q", "R", "B", "N"]),
    // Also Croatian and the Scandinavian languages.
    Language::new("German or Serbian", ["K", "D", "T", "L", "S"]),
    Language::new("Russian", ["Kp", "Ф", "Л", "C", "K"]),
    Language::new("Spanish or Italian", ["R", "D", "T", "A", "C"]),
    Language::new("French", ["R", "D", "T", "F", "C"]),
    Language::new("Portuguese", ["R", "D", "T", "B", "C"]),
    Language::new("Romanian", ["R", "D", "T", "N", "C"]),
    Language::new("Dutch", ["K", "D", "T", "L", "P"]),
    Language::new("Polish", ["K", "H", "W", "G", "S"]),
    Language::new("Czech or Slovak", ["K", "D", "V", "S", "J"]),
    Language::new("Hungarian", ["K", "V", "B", "F", "H"]),
    Language::new("Finnish", ["K", "D", "T", "L", "R"]),
    Language::new("Estonian", ["K", "L", "V", "O", "R"]),
    Language::new("Latvian", ["K", "D", "T", "L", "Z"]),
    Language::new("Icelandic", ["K", "D", "H", "B", "R"]),
    Language::new("Turkish", ["Ş", "V", "K", "F", "A"]),
    Language::new("Indonesian", ["R", "M", "B", "G", "K"]),
    Language::new("Ukrainian", ["Kp", "Ф", "T", "C", "K"]),
    Language::new("Serbian Cyrillic", ["K", "Д", "T", "Л", "C"]),
    Language::new("Bulgarian", ["Ц", "Д", "T", "O", "K"]),
    Language::new("Greek", ["P", "B", "Π", "A", "I"]),
];

impl Language {
    const fn new(name: &'static str, letters: [&'static str; 5]) -> Self {
        Self { name, letters }
    }

    pub fn is_english(&self) -> bool {
        self.name == ENGLISH.name
    }

    /// A move in English letters; `None` if it names a piece that this language does not have.
    pub fn translate<'a>(&self, text: &'a str) -> Option<Cow<'a, str>> {
        if self.is_english() || is_castling(text) {
            return Some(text.into());
        }
        let (mut english, mut rest) = (String::new(), text);
        while let Some((before, piece)) = rest.find(char::is_uppercase).map(|at| rest.split_at(at)) {
            let mut letters = self.letters.into_iter().zip(ENGLISH.letters);
            let (own, letter) = letters.find(|(own, _)| piece.starts_with(own))?;
            english.extend([before, letter]);
            rest = &piece[own.len()..];
        }
        Some((english + rest).into())
    }
}

/// Whether a move has a piece letter that SAN never writes. Only then is another language considered,
/// since otherwise a mistake in an English game could pass as a foreign move.
pub fn has_foreign_letter(text: &str) -> bool {
    let is_foreign = |letter: char| letter.is_uppercase() && !matches!(letter, 'K' | 'Q' | 'R' | 'B' | 'N');
    (text.contains(is_foreign) || text.contains("Kp")) && !is_castling(text)
}

/// Replaces each letter that looks like a Latin one with that letter.
pub fn fold_look_alikes(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let pairs = || LOOK_ALIKES.iter().flat_map(|(others, latin)| others.chars().zip(latin.chars()));
    text.chars().map(|letter| pairs().find(|pair| pair.0 == letter).map_or(letter, |pair| pair.1)).collect()
}

fn is_castling(text: &str) -> bool {
    text.contains("O-O") || text.contains("OO")
}
