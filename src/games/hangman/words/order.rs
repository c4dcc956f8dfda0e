//! Alphabetical order for a whole dictionary at once.

/// So many bytes of each text share one number with its place.
const START_BYTES: usize = 12;
const PLACE_BITS: u32 = u32::BITS;

/// The places of `texts` in alphabetical order, and of equal texts the earlier first.
///
/// Sorting numbers made of the first bytes spares nearly every trip to the texts themselves.
pub(super) fn alphabetical(texts: &[&str]) -> Vec<usize> {
    let number = |(text, place): (&&str, u32)| {
        let (mut bytes, length) = ([0; size_of::<u128>()], text.len().min(START_BYTES));
        bytes[..length].copy_from_slice(&text.as_bytes()[..length]);
        u128::from_be_bytes(bytes) | u128::from(place)
    };
    let place = |&number: &u128| number as u32 as usize;
    let mut numbers: Vec<_> = texts.iter().zip(0..).map(number).collect();
    numbers.sort_unstable();
    let mut places = Vec::with_capacity(texts.len());
    for alike in numbers.chunk_by(|a, b| a >> PLACE_BITS == b >> PLACE_BITS) {
        let first = places.len();
        places.extend(alike.iter().map(place));
        places[first..].sort_by_key(|&place| texts[place]);
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::SeededRng;

    #[test]
    fn the_order_is_that_of_a_stable_sort() {
        let mut rng = SeededRng::new(1);
        let mut text =
            || (0..rng.below(5)).map(|_| *rng.pick(&["a", "b", "я", "aaaaaaaaaaa"]).unwrap()).collect();
        let texts: Vec<String> = (0..500).map(|_| text()).collect();
        let texts: Vec<_> = texts.iter().map(String::as_str).collect();
        let mut expected: Vec<_> = (0..texts.len()).collect();
        expected.sort_by_key(|&place| texts[place]);
        assert_eq!(alphabetical(&texts), expected);
    }
}
