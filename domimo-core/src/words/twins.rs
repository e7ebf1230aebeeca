//! Letters of different alphabets that look the same, such as the Latin and the Cyrillic *a*.

use core::cmp::Reverse;
use core::ops::RangeInclusive;

use compact_str::CompactString;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// By code point, each character that passes for an ASCII letter, and that letter.
static TWINS: &[(char, char)] = include!(concat!(env!("OUT_DIR"), "/twins.rs"));

type Alphabet = RangeInclusive<char>;

const LATIN: Alphabet = 'A'..='\u{2AF}';
const GREEK: Alphabet = 'Α'..='ω';
const CYRILLIC: Alphabet = 'Ѐ'..='џ';

/// The ASCII letter that a character passes for, or else the character.
pub(super) fn in_ascii(c: char) -> char {
    TWINS.binary_search_by_key(&c, |&(twin, _)| twin).map_or(c, |index| TWINS[index].1)
}

/// A word that mixes alphabets, written in the one that has most of its letters and can pass for all.
pub(super) fn unmixed(word: &str) -> Option<CompactString> {
    let count = |alphabet: &Alphabet| {
        word.chars().filter(|c| alphabet.contains(c) && c.is_alphabetic()).count()
    };
    let is_foreign = |c: char| c >= *GREEK.start() && !('\u{1E00}'..='\u{1FFF}').contains(&c);
    let has = |alphabet: Alphabet| word.chars().any(|c| alphabet.contains(&c));
    let is_mixed = has(LATIN) && word.chars().any(is_foreign) || has(CYRILLIC) && has(GREEK);
    let alphabets = is_mixed.then_some([LATIN, CYRILLIC, GREEK])?;
    let written = alphabets.iter().filter_map(|alphabet| {
        let count = Some(count(alphabet)).filter(|&count| count > 0)?;
        Some((count, word.nfkd().map(|c| twin_in(alphabet, c)).collect::<Option<_>>()?))
    });
    written.min_by_key(|&(count, _)| Reverse(count)).map(|(_, word)| word)
}

fn twin_in(alphabet: &Alphabet, c: char) -> Option<char> {
    if alphabet.contains(&c) || !c.is_alphabetic() || is_combining_mark(c) {
        return Some(c);
    }
    let ascii = in_ascii(c);
    let twins = TWINS.iter().filter(|&&(_, letter)| letter == ascii).map(|&(twin, _)| twin);
    let mut twins = [ascii].into_iter().chain(twins);
    twins.find(|twin| alphabet.contains(twin) && twin.is_uppercase() == c.is_uppercase())
}
