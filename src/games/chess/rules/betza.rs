//! Reads Betza notation, in which `mRcpR` is a piece that moves as a rook and captures over a hurdle.

use std::iter::Peekable;
use std::str::Chars;

use super::board::Offset;
use super::piece::{Modality, MovePattern, Movement};

const MAX_LENGTH: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BetzaError {
    #[error("{0:?} is neither an atom (W F D N A H C Z G K R B Q) nor a modifier (m c n p g f b l r v s)")]
    UnknownLetter(char),
    #[error("the modifiers \"{0}\" need an atom after them")]
    MissingAtom(String),
    #[error("{0} cannot be doubled; give it a range instead, as in {0}2")]
    Doubled(char),
    #[error("{atom} cannot take the pair of directions \"{first}{second}\"")]
    Pair { atom: char, first: char, second: char },
    #[error("a term takes only one of n, p and g")]
    SeveralStyles,
    #[error("n applies only to a single leap of D, N, A, H, C, Z or G")]
    CannotBeLame,
    #[error("p and g apply only to R, B or Q without a range")]
    CannotHop,
    #[error("the moves are longer than {MAX_LENGTH} letters")]
    TooLong,
}

pub(super) fn parse(text: &str) -> Result<Vec<MovePattern>, BetzaError> {
    if text.len() > MAX_LENGTH {
        return Err(BetzaError::TooLong);
    }
    let mut letters = text.trim().chars().peekable();
    let mut patterns = Vec::new();
    while letters.peek().is_some() {
        patterns.push(pattern(&mut letters)?);
    }
    Ok(patterns)
}

fn pattern(letters: &mut Peekable<Chars>) -> Result<MovePattern, BetzaError> {
    let modifiers: String = std::iter::from_fn(|| letters.next_if(|&c| "mcnpgfblrvs".contains(c))).collect();
    let atom = letters.next().ok_or_else(|| BetzaError::MissingAtom(modifiers.clone()))?;
    let leaps = leaps_of(atom).ok_or(BetzaError::UnknownLetter(atom))?;
    let range = match letters.next_if(|&next| next == atom || ('1'..='9').contains(&next)) {
        Some(digit @ '1'..='9') => Some(digit as u8 - b'0'),
        Some(_) if "KRBQ".contains(atom) => return Err(BetzaError::Doubled(atom)),
        Some(_) => Some(u8::MAX),
        None => None,
    };
    let modality = match (modifiers.contains('m'), modifiers.contains('c')) {
        (true, false) => Modality::Move,
        (false, true) => Modality::Capture,
        _ => Modality::Either,
    };
    let directions = directions(&modifiers, atom)?;
    let mut steps = symmetric_offsets(leaps);
    steps
        .retain(|&step| directions.is_empty() || directions.iter().any(|direction| direction.includes(step)));
    Ok(MovePattern::new(&steps, movement(&modifiers, atom, range)?).only(modality))
}

fn leaps_of(atom: char) -> Option<&'static [Offset]> {
    Some(match atom {
        'W' | 'R' => &[Offset(1, 0)],
        'F' | 'B' => &[Offset(1, 1)],
        'K' | 'Q' => &[Offset(1, 0), Offset(1, 1)],
        'D' => &[Offset(2, 0)],
        'N' => &[Offset(2, 1)],
        'A' => &[Offset(2, 2)],
        'H' => &[Offset(3, 0)],
        'C' => &[Offset(3, 1)],
        'Z' => &[Offset(3, 2)],
        'G' => &[Offset(3, 3)],
        _ => return None,
    })
}

fn symmetric_offsets(leaps: &[Offset]) -> Vec<Offset> {
    let turns = |Offset(x, y)| [Offset(x, y), Offset(-y, x), Offset(-x, -y), Offset(y, -x)];
    let mirrored = leaps.iter().flat_map(|&Offset(x, y)| [Offset(x, y), Offset(y, x)]);
    let mut steps: Vec<_> = mirrored.flat_map(turns).collect();
    steps.sort_by_key(|step| (step.0, step.1));
    steps.dedup();
    steps
}

fn movement(modifiers: &str, atom: char, range: Option<u8>) -> Result<Movement, BetzaError> {
    let slides = "RBQ".contains(atom);
    let mut styles = modifiers.chars().filter(|&letter| "npg".contains(letter));
    match (styles.next(), range) {
        _ if styles.next().is_some() => Err(BetzaError::SeveralStyles),
        (Some('n'), None) if "DNAHCZG".contains(atom) => Ok(Movement::LameLeap),
        (Some('n'), _) => Err(BetzaError::CannotBeLame),
        (Some('p'), None) if slides => Ok(Movement::Hop),
        (Some('g'), None) if slides => Ok(Movement::Grasshop),
        (Some(_), _) => Err(BetzaError::CannotHop),
        (None, Some(range)) => Ok(Movement::Ride(range)),
        (None, None) => Ok(if slides { Movement::SLIDE } else { Movement::Leap }),
    }
}

/// A direction modifier. In a pair such as `fs`, the first letter is secondary and narrows the primary.
struct Direction {
    secondary: Option<char>,
    primary: char,
}

impl Direction {
    fn includes(&self, Offset(x, y): Offset) -> bool {
        let fits_secondary = match self.secondary {
            Some('f') => y > 0,
            Some('b') => y < 0,
            Some('r') => x > 0,
            Some('l') => x < 0,
            _ => true,
        };
        fits_secondary
            && match self.primary {
                'f' => y >= x.abs(),
                'b' => -y >= x.abs(),
                'r' => x >= y.abs(),
                'l' => -x >= y.abs(),
                'v' => y.abs() >= x.abs(),
                _ => x.abs() >= y.abs(),
            }
    }
}

fn directions(modifiers: &str, atom: char) -> Result<Vec<Direction>, BetzaError> {
    let is_direction = |letter| "fbvlrs".contains(letter);
    let is_vertical = |letter| "fbv".contains(letter);
    let single = |primary| Direction { secondary: None, primary };
    let mut letters = modifiers.chars().peekable();
    let mut directions = Vec::new();
    while let Some(first) = letters.find(|&letter| is_direction(letter)) {
        let crosses = |next| is_direction(next) && is_vertical(next) != is_vertical(first);
        match letters.next_if(|&next| next == first || crosses(next)).filter(|&second| second != first) {
            None => directions.push(single(first)),
            Some(second) if "WDHR".contains(atom) => directions.extend([single(first), single(second)]),
            Some(second) if "KQ".contains(atom) || "vs".contains(first) => {
                return Err(BetzaError::Pair { atom, first, second });
            }
            Some(second) => directions.push(Direction { secondary: Some(first), primary: second }),
        }
    }
    Ok(directions)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn steps(text: &str) -> Vec<(i8, i8)> {
        parse(text).unwrap().iter().flat_map(|pattern| &pattern.steps).map(|step| (step.0, step.1)).collect()
    }

    #[test]
    fn directions_pick_singly_and_in_pairs() {
        assert_eq!(steps("frN"), [(2, 1)]);
        assert_eq!(steps("rfN"), [(1, 2)]);
        assert_eq!(steps("fsN"), [(-2, 1), (2, 1)]);
        assert_eq!(steps("ffN"), [(-1, 2), (1, 2)]);
        assert_eq!(steps("fsW"), [(-1, 0), (0, 1), (1, 0)]);
        assert_eq!(steps("ffsN").len(), 6);
    }

    #[test]
    fn notation_outside_the_subset_is_refused() {
        for text in ["RR", "frK", "sfN", "npR", "nW", "nN2", "pN", "gR2", "hN", "N0", "Nf"] {
            assert!(parse(text).is_err(), "{text}");
        }
    }
}
