//! The "same family" rule.

use super::Language;
use super::disguises::{add_rejoined, add_unmasked, may_be_cut_off};
use super::key::{KeyBuilder, WordKey};
use super::lexicon::Lexicon;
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
    let has_lexicon = Lexicon::of(language).is_some();
    tokens(announcement)
        .filter(|&token| !ReadToken::new(token, language).is_function_word())
        .filter(|token| family.forbids(&Announcement::new(token.text, language)))
        .min_by_key(|token| !has_lexicon && token.short_length().is_some())
        .map_or(announcement, |token| token.text)
}

/// Fills the empty `marks` from the words that count, and gives the text's key.
#[inline]
fn analyse(text: &str, language: &Language, purpose: Purpose, marks: &mut Marks) -> WordKey {
    let (key, is_suspect) = match Lexicon::of(language) {
        Some(_) => add_words(text, language, purpose, marks),
        None => (add_bare_words(text, language, purpose, marks), true),
    };
    if is_suspect && purpose == Purpose::Announced {
        add_rejoined(text, language, marks);
    }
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

/// Also says whether the text may be other words cut into pieces.
#[inline]
fn add_words(
    text: &str,
    language: &Language,
    purpose: Purpose,
    marks: &mut Marks,
) -> (WordKey, bool) {
    let mut key = KeyBuilder::new();
    let (mut only_function_words, mut is_suspect) = (true, false);
    let mut previous_is_known = None::<bool>;
    for token in tokens(text) {
        let word = ReadToken::new(token, language);
        key.push(&word);
        is_suspect |= previous_is_known.is_some_and(|is_known| may_be_cut_off(&word, !is_known));
        previous_is_known = Some(word.is_known());
        let counts = !word.is_function_word();
        if counts && only_function_words {
            only_function_words = false;
            marks.clear();
        }
        if counts || only_function_words {
            marks.add_word(&word, purpose);
        }
        if purpose == Purpose::Announced {
            add_unmasked(&word, marks);
        }
    }
    (key.finish(text), is_suspect)
}

/// With no lexicon to name the articles and prepositions, they are taken to be the short words that
/// do not end the phrase. The shortest, between two others, are left out altogether.
fn add_bare_words(text: &str, language: &Language, purpose: Purpose, marks: &mut Marks) -> WordKey {
    let mut key = KeyBuilder::new();
    let mut words = tokens(text).enumerate().peekable();
    while let Some((index, token)) = words.next() {
        let word = ReadToken::new(token, language);
        key.push(&word);
        match words.peek().and_then(|_| token.short_length()) {
            Some(..=2) if index > 0 => {}
            short => marks.add_letters(&word, purpose, short.is_some()),
        }
        if purpose == Purpose::Announced {
            add_unmasked(&word, marks);
        }
    }
    key.finish(text)
}
