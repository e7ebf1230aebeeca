//! The language that words are judged in.

use core::fmt;

use compact_str::CompactString;

/// The language of a deck, as a tag such as `fr`, `en-GB` or `ja`.
///
/// The part before the first `-` or `_` picks the rules, whatever its case. French and English have
/// plurals, articles and word families; any other language gets case folding and each card's own
/// `family` list.
///
/// ```
/// use domimo_core::{Language, same_word};
///
/// assert!(same_word("les chevaux", "cheval", &Language::new("fr-CA")));
/// assert!(same_word("STRASSE", "Straße", &Language::new("de")));
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Language {
    tag: CompactString,
    /// Its position in [`CODES`].
    data_number: Option<u8>,
    /// Whether the capital of `ı` is `I`, and that of `i` is `İ`.
    has_dotless_i: bool,
}

/// The languages that have data, in the order of every table that the build script writes.
pub(crate) const CODES: &[&str] = include!(concat!(env!("OUT_DIR"), "/codes.rs"));

impl Language {
    /// `fr`, the default.
    pub const FRENCH: Self = Self::with_data(0);

    /// `en`.
    pub const ENGLISH: Self = Self::with_data(1);

    /// The language with this tag. Any text is accepted and kept as given.
    #[must_use]
    pub fn new(tag: &str) -> Self {
        let is_this = |code: &&str| code_of(tag).eq_ignore_ascii_case(code);
        Self {
            tag: tag.into(),
            data_number: CODES.iter().position(is_this).map(|number| number as u8),
            has_dotless_i: ["tr", "az"].iter().any(is_this),
        }
    }

    pub(crate) const fn with_data(number: usize) -> Self {
        let tag = CompactString::const_new(CODES[number]);
        Self { tag, data_number: Some(number as u8), has_dotless_i: false }
    }

    /// The tag, as it was given.
    #[must_use]
    pub fn tag(&self) -> &str {
        &self.tag
    }

    /// Whether the two differ at most by region and case, as `fr` and `FR_ca` do.
    #[cfg(feature = "bots")]
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        match self.data_number {
            Some(_) => self.data_number == other.data_number,
            None => code_of(&self.tag).eq_ignore_ascii_case(code_of(&other.tag)),
        }
    }

    /// The tag less its region.
    #[cfg(feature = "import")]
    pub(crate) fn code(&self) -> &str {
        code_of(&self.tag)
    }

    /// Where its lexicon, messages, decks and links are in their tables, if it has any.
    pub(crate) fn data_number(&self) -> Option<usize> {
        self.data_number.map(usize::from)
    }

    pub(super) fn has_dotless_i(&self) -> bool {
        self.has_dotless_i
    }
}

fn code_of(tag: &str) -> &str {
    tag.split(['-', '_']).next().unwrap_or(tag)
}

impl Default for Language {
    fn default() -> Self {
        Self::FRENCH
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Language").field(&self.tag()).finish()
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.tag)
    }
}
