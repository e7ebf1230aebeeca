//! Judging words: which are valid, which are the same, and which are of one family.
//!
//! A text is cut into words (`text`), and each, in its usual spelling (`respelling`), is
//! traced to a dictionary word (`inflection`) or failing that to its roots (`derivation`), using
//! data compiled at build time (`lexicon`, `affixes`). What comes out is a `key` for the whole
//! text and `marks` for its families, including those of words in `disguises`.

#[cfg(feature = "bots")]
mod abridged;
mod affixes;
mod derivation;
mod disguises;
mod entries;
mod entry;
mod family;
mod index;
mod inflection;
mod key;
mod language;
mod lexicon;
mod marks;
mod read_token;
mod respelling;
mod spelling;
mod text;
mod twins;
#[cfg(feature = "bots")]
mod understanding;
mod validate;
mod word_list;

pub(crate) use family::{Announcement, Family, offending_word};
pub(crate) use index::WordIndex;
pub(crate) use key::WordKey;
pub(crate) use language::CODES;
pub use language::Language;
#[cfg(feature = "bots")]
pub(crate) use understanding::{Letters, are_spellings, content_words, has_head_last, lemma};
pub(crate) use validate::{is_control, validate};

/// Whether two announcements are the same word, so that the second may not follow the first.
///
/// Case, spacing, punctuation, ligatures, plurals, a leading article and variants such as
/// *colour* and *color* make no difference. Nor do accents, unless each spelling is a word of its own.
///
/// ```
/// use domimo_core::{Language, same_word};
///
/// let french = Language::FRENCH;
/// assert!(same_word("Les Chevaux", "cheval", &french));
/// assert!(same_word("éléphant", "elephant", &french));
/// assert!(!same_word("côte", "côté", &french));
/// ```
#[must_use]
pub fn same_word(word: &str, other: &str, language: &Language) -> bool {
    WordKey::new(word, language).matches(WordKey::new(other, language))
}

/// Whether a word of the announcement is one of the card's words, or of the same family.
///
/// Articles and prepositions do not count, unless a text has nothing else.
///
/// ```
/// use domimo_core::{Language, same_family};
///
/// let french = Language::FRENCH;
/// assert!(same_family("dent", "chez le dentiste", &french));
/// assert!(same_family("faim", "affamé", &french));
/// assert!(!same_family("rat", "râteau", &french));
/// ```
#[must_use]
pub fn same_family(card: &str, word: &str, language: &Language) -> bool {
    Family::new(card, &[], language).forbids(&Announcement::new(word, language))
}

/// Whether the word, with these very accents, is in the lexicon or is a form of one that is.
#[cfg(feature = "import")]
pub(crate) fn is_known(word: &str, language: &Language) -> bool {
    let read = |token| read_token::ReadToken::new(token, language).reading;
    text::tokens(word).next().and_then(read).is_some_and(|reading| reading.exact)
}

/// A built-in text in which the build script may have put numbers for the words of the lexicon.
#[cfg(feature = "bots")]
pub(crate) fn unabridged<'a>(
    short: &'a str,
    references: &[u8],
    language: &Language,
) -> alloc::borrow::Cow<'a, str> {
    let headwords = lexicon::Lexicon::of(language).map(lexicon::Lexicon::headwords);
    abridged::read(short, references, headwords.unwrap_or_default())
}
