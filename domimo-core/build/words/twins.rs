//! The few of Unicode's confusables that words need: the whole table would take 150 KB.

use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;

/// Each letter or digit that passes for another ASCII letter, with that letter, as a Rust slice.
pub fn compile() -> String {
    let look = |c: char| String::from_iter(skeleton(c.encode_utf8(&mut [0; 4])));
    let ascii = Vec::from_iter(('a'..='z').chain('A'..='Z').map(|letter| (letter, look(letter))));
    let others = ('0'..='\u{FFFF}').filter(|&c| c.is_alphanumeric() && !c.is_ascii_alphabetic());
    let twins = others.filter(|&c| c.nfkd().eq([c])).filter_map(|c| {
        let its_look = look(c);
        let letters = ascii.iter().filter(|(_, look)| *look == its_look).map(|&(letter, _)| letter);
        Some((c, letters.min_by_key(|letter| letter.is_uppercase() != c.is_uppercase())?))
    });
    format!("&{:?}", Vec::from_iter(twins))
}
