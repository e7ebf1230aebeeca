//! The "same word" rule.

use super::Language;
use super::entry::Fact;
use super::read_token::{Digest, ReadToken};
use super::text::{is_invisible, tokens};

/// How many words of a phrase have their accents remembered.
const ACCENTED_WORDS: usize = 7;

/// Stands for accents that do not make a word of their own, and so match any.
const ANY_ACCENTS: u8 = 0;

/// Stands for a word that is right with no accent, and is no accent signature.
const NO_ACCENTS: u8 = u8::MAX;

/// The identity of a whole announcement, the same on every platform.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct WordKey {
    /// A hash of its words in the singular, end to end, without accents or a leading article.
    letters: u64,
    accents: [u8; ACCENTED_WORDS],
    words: u8,
}

impl WordKey {
    pub(crate) fn new(text: &str, language: &Language) -> Self {
        let mut builder = KeyBuilder::new();
        for token in tokens(text) {
            builder.push(&ReadToken::new(token, language));
        }
        builder.finish(text)
    }

    /// Whether the two are the same word. Not transitive: *peche* is both *pêche* and *péché*.
    #[inline]
    pub(crate) fn matches(self, other: Self) -> bool {
        let agree = |(a, b)| a == b || a == ANY_ACCENTS || b == ANY_ACCENTS;
        self.letters == other.letters
            && (self.words != other.words
                || self.accents == other.accents
                || self.accents.into_iter().zip(other.accents).all(agree))
    }

    /// A well-mixed number that is equal whenever two keys match.
    #[inline]
    pub(crate) fn bucket(self) -> u64 {
        self.letters
    }

    /// The key of the same letters typed in haste, which matches them with any accents.
    #[cfg(feature = "bots")]
    pub(super) fn with_any_accents(self) -> Self {
        Self { accents: [ANY_ACCENTS; ACCENTED_WORDS], ..self }
    }

    pub(crate) fn word_count(self) -> u8 {
        self.words
    }
}

/// What the words so far amount to.
#[derive(Clone, Copy, PartialEq)]
enum Opening {
    Nothing,
    Partitive,
    Article,
    Words,
}

/// Makes a [`WordKey`] one word at a time.
pub(super) struct KeyBuilder {
    opening: Opening,
    digest: Digest,
    /// The digest less its final *s*, if the last word's singular has one.
    digest_without_s: Option<Digest>,
    accents: [u8; ACCENTED_WORDS],
    words: u8,
}

impl KeyBuilder {
    #[inline]
    pub fn new() -> Self {
        Self {
            opening: Opening::Nothing,
            digest: Digest::EMPTY,
            digest_without_s: None,
            accents: [ANY_ACCENTS; ACCENTED_WORDS],
            words: 0,
        }
    }

    #[inline]
    pub fn push(&mut self, word: &ReadToken<'_>) {
        if self.words > 0 && word.is_possessive() {
            return;
        }
        self.opening = match self.opening {
            Opening::Nothing | Opening::Partitive if word.is(Fact::Article) => Opening::Article,
            Opening::Nothing if word.is(Fact::Partitive) => Opening::Partitive,
            Opening::Article => {
                *self = Self::new();
                Opening::Words
            }
            _ => Opening::Words,
        };
        // *Vers* is a word of its own, but *vers de terre* is a plural.
        if let Some(digest) = self.digest_without_s
            && word.is(Fact::Partitive)
        {
            self.digest = digest;
        }
        self.digest_without_s = word.digest_without_s_after(self.digest);
        self.digest = word.digest_after(self.digest);
        if let Some(accents) = self.accents.get_mut(usize::from(self.words))
            && let Some(signature) = word.sure_accents()
        {
            *accents = if signature == 0 { NO_ACCENTS } else { signature };
        }
        self.words = self.words.saturating_add(1);
    }

    #[inline]
    pub fn finish(mut self, text: &str) -> WordKey {
        if self.words == 0 {
            let symbols = text.chars().filter(|&c| !c.is_whitespace() && !is_invisible(c));
            self.digest = symbols.fold(self.digest, Digest::with);
        } else if self.words > 1 {
            // *Marche* is a word, but *marche de Noel* is *marché de Noël* typed in haste.
            self.accents = (self.accents).map(|a| if a == NO_ACCENTS { ANY_ACCENTS } else { a });
        }
        WordKey { letters: self.digest.finish(), accents: self.accents, words: self.words }
    }
}
