//! One word of a text, as its language reads it.

use super::Language;
use super::entry::{Fact, mix};
use super::inflection::Reading;
use super::lexicon::{Known, Lexicon};
use super::text::{Gap, Token, fold};

/// A token and, in French or English, what it means.
pub(super) struct ReadToken<'a> {
    pub token: Token<'a>,
    pub reading: Option<Reading>,
    pub language: &'a Language,
}

impl<'a> ReadToken<'a> {
    #[inline(always)]
    pub fn new(token: Token<'a>, language: &'a Language) -> Self {
        let mut word = Self { token, reading: None, language };
        if let (Some(lexicon), Some(typed)) = (Lexicon::of(language), token.spelling) {
            word.reading = Some(lexicon.read(typed));
        }
        word
    }

    /// The lexicon's entry for this very word. It may lack accents, but not have wrong ones.
    #[inline]
    fn entry(&self) -> Option<Known> {
        let (entry, typed) = (self.reading.as_ref()?.meaning?, self.token.spelling?);
        (entry.spelling == typed && (entry.exact || typed.accents == 0)).then_some(entry)
    }

    #[inline]
    pub fn is(&self, fact: Fact) -> bool {
        self.entry().is_some_and(|entry| entry.is(fact))
    }

    /// Whether it is a word of the lexicon or a form of one. It may lack accents, but not have
    /// wrong ones.
    #[inline]
    pub fn is_known(&self) -> bool {
        let is_bare = self.token.spelling.is_some_and(|typed| typed.accents == 0);
        self.reading.as_ref().is_some_and(|word| word.exact || is_bare && word.meaning.is_some())
    }

    /// Its accents as a number, 0 for none, unless they may have been left out or mistyped.
    #[inline]
    pub fn sure_accents(&self) -> Option<u8> {
        match &self.reading {
            Some(reading) => reading.exact.then(|| reading.singular.accent_signature()),
            // Capitals lose their accent, and only a short word is right without one: *που*, *πού*.
            None => self.token.greek_stress().filter(|&stress| {
                stress > 0
                    || self.token.short_length().is_some()
                        && self.token.text.ends_with(char::is_lowercase)
            }),
        }
    }

    #[inline]
    pub fn is_function_word(&self) -> bool {
        self.entry().is_some_and(Known::is_function_word)
    }

    #[inline]
    pub fn is_possessive(&self) -> bool {
        let is_this = |mark: &&str| self.token.text.eq_ignore_ascii_case(mark);
        self.token.gap == Gap::Apostrophe
            && Lexicon::of(self.language)
                .is_some_and(|lexicon| lexicon.possessives.iter().any(is_this))
    }

    /// The digest, continued with this word's folded singular.
    #[inline]
    pub fn digest_after(&self, mut digest: Digest) -> Digest {
        if let Some(reading) = &self.reading {
            return reading.singular.chars().fold(digest, Digest::with);
        }
        fold(self.token.text, self.language, |c| digest = digest.with(c));
        digest
    }

    /// The digest, continued with this word's singular less its final *s*, if it has one.
    #[inline]
    pub fn digest_without_s_after(&self, digest: Digest) -> Option<Digest> {
        let singular = self.reading.as_ref()?.singular;
        singular.ends_in_s().then(|| singular.without_last(1).chars().fold(digest, Digest::with))
    }
}

/// A hash of letters that does not depend on how they were cut into words.
#[derive(Clone, Copy, Debug)]
pub(super) struct Digest(u64);

impl Digest {
    pub const EMPTY: Self = Self(0x243F_6A88_85A3_08D3);

    #[inline]
    pub fn with(self, c: char) -> Self {
        let product = (self.0 ^ u64::from(c)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        Self(product.rotate_left(29))
    }

    #[inline]
    pub fn finish(self) -> u64 {
        mix(self.0)
    }
}
