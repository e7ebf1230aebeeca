//! What a player may type as an announcement.

use unicode_normalization::UnicodeNormalization;

use super::text::is_invisible;
use crate::WordFlaw;

/// The most code points in an announcement, once trimmed and in NFC.
const MAX_CODE_POINTS: usize = 64;

/// The longest text that can compose to [`MAX_CODE_POINTS`]: a code point stands for at most four,
/// of at most four bytes each.
const MAX_BYTES: usize = MAX_CODE_POINTS * 4 * 4;

/// The text without the spaces around it, zero-width ones included.
fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200B}' | '\u{FEFF}'))
}

/// The trimmed text, as typed, if it is a valid announcement.
pub(crate) fn validate(text: &str) -> Result<&str, WordFlaw> {
    let text = trim(text);
    if text.is_empty() {
        Err(WordFlaw::Blank)
    } else if is_too_long(text) {
        Err(WordFlaw::TooLong)
    } else if text.chars().any(is_control) {
        Err(WordFlaw::ControlCharacter)
    } else if !text.chars().any(|c| c.is_alphanumeric() && !is_invisible(c)) {
        Err(WordFlaw::NoLetter)
    } else {
        Ok(text)
    }
}

fn is_too_long(text: &str) -> bool {
    // NFC never gives more code points than the text had bytes, and only U+0300 and up can change.
    if text.len() <= MAX_CODE_POINTS {
        false
    } else if text.len() > MAX_BYTES {
        true
    } else if text.chars().all(|c| c < '\u{300}') {
        text.chars().count() > MAX_CODE_POINTS
    } else {
        text.nfc().nth(MAX_CODE_POINTS).is_some()
    }
}

/// Line separators and direction overrides count, as they garble the text shown around a word.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}
