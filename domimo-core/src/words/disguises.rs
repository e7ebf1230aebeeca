//! Words that an announcement hides behind a digit, a cut or another alphabet: *parfum1*, *la-pin*.

use compact_str::CompactString;
use smallvec::SmallVec;

use super::Language;
use super::lexicon::Lexicon;
use super::marks::{Marks, Purpose};
use super::read_token::ReadToken;
use super::spelling::MAX_LETTERS;
use super::text::{Gap, Token, tokens};
use super::twins;

/// Whether a word, or its place in the text, calls for [`add_hidden_words`].
#[inline]
pub(super) fn may_hide(word: &ReadToken<'_>, is_first: bool, follows_unknown: bool) -> bool {
    word.token.spelling.is_none()
        || !word.is_known() && word.token.text.contains('I')
        || !is_first && (word.token.gap == Gap::Tight || follows_unknown || !word.is_known())
}

pub(super) fn add_hidden_words(text: &str, language: &Language, marks: &mut Marks) {
    let mut search = Search { language, has_lexicon: Lexicon::of(language).is_some(), marks };
    let words = SmallVec::<[_; 8]>::from_iter(tokens(text));
    for word in words.iter().filter(|word| word.spelling.is_none() || word.text.contains('I')) {
        search.unmask(word.text);
    }
    for tied in words.chunk_by(|_, next| next.gap == Gap::Tight).filter(|tied| tied.len() > 1) {
        search.add(&letters(tied.iter().map(|word| word.text)), search.has_lexicon);
    }
    if search.has_lexicon && words.len() > 1 {
        search.join_fragments(&words);
    }
}

struct Search<'a> {
    language: &'a Language,
    has_lexicon: bool,
    marks: &'a mut Marks,
}

impl Search<'_> {
    /// Reads a word without its digits, and as the Latin letters that it looks like.
    fn unmask(&mut self, word: &str) {
        if word.contains(char::is_numeric) {
            let runs = word.split(char::is_numeric).filter(|run| !run.is_empty());
            runs.clone().for_each(|run| self.add(run, false));
            if runs.count() > 1 {
                self.add(&letters([word]), false);
            }
        }
        if self.has_lexicon && word.chars().any(|c| twins::in_ascii(c) != c) {
            self.add(&CompactString::from_iter(word.chars().map(twins::in_ascii)), true);
        }
        // *A5* is no *as*.
        if self.has_lexicon && word.chars().filter(char::is_ascii_lowercase).count() > 2 {
            self.add(&CompactString::from_iter(word.chars().map(stood_for)), true);
        }
    }

    /// Joins neighbours of which one is no word. *Den tiste* is *dentiste*, but *de main* is not
    /// *demain*.
    fn join_fragments(&mut self, words: &[Token<'_>]) {
        let is_fragment = |&word: &Token<'_>| !ReadToken::new(word, self.language).is_known();
        let fragments = SmallVec::<[_; 8]>::from_iter(words.iter().map(is_fragment));
        for first in 0..words.len() {
            for last in (first + 1..words.len()).take(MAX_LETTERS as usize - 1) {
                if fragments[first..=last].contains(&true) {
                    self.add(&letters(words[first..=last].iter().map(|word| word.text)), true);
                }
            }
        }
    }

    fn add(&mut self, text: &str, must_be_known: bool) {
        let Some(token) = tokens(text).next().filter(|_| text.chars().nth(1).is_some()) else {
            return;
        };
        let word = ReadToken::new(token, self.language);
        if !word.is_function_word() && (word.is_known() || !must_be_known) {
            self.marks.add_word(&word, Purpose::Announced);
        }
    }
}

/// The lower-case letter for which people type another ASCII character.
fn stood_for(c: char) -> char {
    "013457I".chars().zip("oieastl".chars()).find(|&(typed, _)| typed == c).map_or(c, |pair| pair.1)
}

/// The pieces end to end, less their digits.
fn letters<'a>(pieces: impl IntoIterator<Item = &'a str>) -> CompactString {
    pieces.into_iter().flat_map(str::chars).filter(|c| !c.is_numeric()).collect()
}
