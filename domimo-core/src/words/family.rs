//! The "same family" rule.

use super::Language;
use super::key::{KeyBuilder, WordKey};
use super::marks::{Marks, Purpose};
use super::read_token::ReadToken;
use super::text::tokens;

/// An announcement, analysed once to be checked against any number of cards.
#[derive(Clone, Debug)]
pub(crate) struct Announcement {
    key: WordKey,
    marks: Marks,
}

impl Announcement {
    pub(crate) fn new(text: &str, language: &Language) -> Self {
        let mut marks = Marks::default();
        let key = analyse(text, language, Purpose::Announced, &mut marks);
        Self { key, marks }
    }

    #[inline]
    pub(crate) fn key(&self) -> WordKey {
        self.key
    }

    /// A [`Family`] that has one of these marks forbids the announcement.
    pub(crate) fn marks(&self) -> &[u64] {
        self.marks.as_slice()
    }
}

/// What a card forbids.
#[derive(Clone, Debug)]
pub(crate) struct Family {
    key: WordKey,
    marks: Marks,
}

impl Family {
    /// The families of the words of `text`, and every form of the `listed` words.
    pub(crate) fn new(text: &str, listed: &[&str], language: &Language) -> Self {
        let mut marks = Marks::default();
        let key = analyse(text, language, Purpose::Card, &mut marks);
        for text in listed {
            let mut forms = Marks::default();
            analyse(text, language, Purpose::Listed, &mut forms);
            marks.append(&forms);
        }
        marks.sort();
        Self { key, marks }
    }

    pub(crate) fn marks(&self) -> &[u64] {
        self.marks.as_slice()
    }

    #[inline]
    pub(crate) fn forbids(&self, announcement: &Announcement) -> bool {
        self.marks.meet(&announcement.marks)
            || self.key.matches(announcement.key) && self.key.word_count() > 0
    }
}

/// The word of a forbidden announcement that is of the family, or all of it if no one word is.
pub(crate) fn offending_word<'a>(
    announcement: &'a str,
    family: &Family,
    language: &Language,
) -> &'a str {
    tokens(announcement)
        .filter(|&token| !ReadToken::new(token, language).is_function_word())
        .find(|token| family.forbids(&Announcement::new(token.text, language)))
        .map_or(announcement, |token| token.text)
}

/// Fills the empty `marks` from the words that count, and gives the text's key.
#[inline]
fn analyse(text: &str, language: &Language, purpose: Purpose, marks: &mut Marks) -> WordKey {
    let mut key = KeyBuilder::new();
    let mut only_function_words = true;
    for token in tokens(text) {
        let word = ReadToken::new(token, language);
        key.push(&word);
        let counts = !word.is_function_word();
        if counts && only_function_words {
            only_function_words = false;
            marks.clear();
        }
        if counts || only_function_words {
            marks.add_word(&word, purpose);
        }
    }
    let key = key.finish(text);
    // A listed phrase is also forbidden as one word, and a listed word as a phrase.
    let (as_phrase, as_word) = (key.bucket(), !key.bucket());
    match (purpose, key.word_count()) {
        (Purpose::Card, _) | (_, 0) => {}
        (Purpose::Announced, 1) => marks.insert(as_word),
        (Purpose::Announced, _) | (Purpose::Listed, 1) => marks.insert(as_phrase),
        (Purpose::Listed, _) => {
            marks.insert(as_phrase);
            marks.insert(as_word);
        }
    }
    key
}
