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

/// Adds the words that digits or look-alike letters may hide in this one.
#[inline]
pub(super) fn add_unmasked(word: &ReadToken<'_>, marks: &mut Marks) {
    if word.token.spelling.is_none() || !word.is_known() && word.token.text.contains('I') {
        Search::new(word.language, marks).unmask(word.token.text);
    }
}

/// Whether a word that is not the first of its text calls for [`add_rejoined`].
#[inline]
pub(super) fn may_be_cut_off(word: &ReadToken<'_>, follows_unknown: bool) -> bool {
    word.token.gap == Gap::Tight || follows_unknown || !word.is_known()
}

/// Adds the words that a text may have been cut from.
pub(super) fn add_rejoined(text: &str, language: &Language, marks: &mut Marks) {
    let mut search = Search::new(language, marks);
    let words = SmallVec::<[_; 8]>::from_iter(tokens(text));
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

impl<'a> Search<'a> {
    fn new(language: &'a Language, marks: &'a mut Marks) -> Self {
        Self { language, has_lexicon: Lexicon::of(language).is_some(), marks }
    }

    /// Reads a word without its digits, and as the Latin letters that it looks like.
    fn unmask(&mut self, word: &str) {
        let mut runs = 0;
        for run in runs_of_letters(word).filter(|run| run.len() < word.len()) {
            self.add(run, false);
            runs += 1;
        }
        if runs > 1 {
            self.add(&letters([word]), false);
        }
        if self.has_lexicon {
            self.add_read_as(word, twins::in_ascii);
        }
        // *A5* is no *as*.
        if self.has_lexicon && word.bytes().filter(u8::is_ascii_lowercase).count() > 2 {
            self.add_read_as(word, stood_for);
        }
    }

    /// Adds the known word, if any, that another reading of the characters gives.
    fn add_read_as(&mut self, word: &str, read: impl Fn(char) -> char + Copy) {
        let letters = || word.chars().map(read);
        let stays_a_digit = |byte: u8| byte.is_ascii_digit() && read(byte.into()).is_ascii_digit();
        if !word.bytes().any(stays_a_digit) && letters().ne(word.chars()) {
            self.add(&CompactString::from_iter(letters()), true);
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
        let (Some(token), Some(_)) = (tokens(text).next(), text.chars().nth(1)) else { return };
        let word = ReadToken::new(token, self.language);
        if !word.is_function_word() && (word.is_known() || !must_be_known) {
            self.marks.add_word(&word, Purpose::Announced);
        }
    }
}

/// The lower-case letter for which people type another ASCII character.
fn stood_for(c: char) -> char {
    match c {
        '0' => 'o',
        '1' => 'i',
        '3' => 'e',
        '4' => 'a',
        '5' => 's',
        '7' => 't',
        'I' => 'l',
        _ => c,
    }
}

fn runs_of_letters(mut word: &str) -> impl Iterator<Item = &str> {
    core::iter::from_fn(move || {
        let from_letter = word.trim_start_matches(char::is_numeric);
        word = from_letter.trim_start_matches(|c: char| !c.is_numeric());
        (!from_letter.is_empty()).then(|| &from_letter[..from_letter.len() - word.len()])
    })
}

/// The pieces end to end, less their digits.
fn letters<'a>(pieces: impl IntoIterator<Item = &'a str>) -> CompactString {
    pieces.into_iter().flat_map(str::chars).filter(|c| !c.is_numeric()).collect()
}
