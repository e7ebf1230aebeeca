//! The entries of a lexicon's table, which holds fingerprints and no strings.
//!
//! The build script compiles this file too.

use super::spelling::Spelling;

const NUMBER_BITS: u32 = 15;
const FACT_BITS: u32 = 3;
const FINGERPRINT_SHIFT: u32 = NUMBER_BITS + FACT_BITS + u8::BITS;

pub const FINGERPRINT_BITS: u32 = u64::BITS - FINGERPRINT_SHIFT;

/// The greatest number that an entry can hold.
pub const MAX_NUMBER: u16 = (1 << NUMBER_BITS) - 1;

/// Set in a headword's number if it is in its family only as a compound, like *rainbow* in *rain*'s.
pub const COMPOUND: u16 = 1;

/// What an entry says of its word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fact {
    /// It is a dictionary word. The entry's number is its family's, which is even, or one more for
    /// a [`COMPOUND`].
    Headword,
    /// It is an irregular form of the lemma with the entry's number.
    Form,
    /// It is the irregular plural of the lemma with the entry's number.
    Plural,
    /// It only looks like a plural.
    Invariable,
    /// It only looks like an infinitive.
    NotVerb,
    /// It is an article.
    Article,
    /// It makes one article with the article after it.
    Partitive,
    /// It is a preposition, a conjunction or an elided word.
    Link,
}

/// One fact about one word. From the top bits down: fingerprint, accent signature, fact, number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry(u64);

impl Entry {
    #[inline]
    pub fn new(word: Spelling, fact: Fact, number: u16) -> Self {
        let word = fingerprint(word) << u8::BITS | u64::from(word.accent_signature());
        Self((word << FACT_BITS | fact as u64) << NUMBER_BITS | u64::from(number))
    }

    #[inline]
    pub fn fingerprint(self) -> u64 {
        self.0 >> FINGERPRINT_SHIFT
    }

    #[inline]
    pub fn accent_signature(self) -> u8 {
        (self.0 >> (NUMBER_BITS + FACT_BITS)) as u8
    }

    /// The entry's fact, as its bit in a set of facts.
    #[inline]
    pub fn fact_bit(self) -> u8 {
        1 << (self.0 >> NUMBER_BITS & 7)
    }

    #[inline]
    pub fn number(self) -> u16 {
        self.0 as u16 & MAX_NUMBER
    }
}

/// What stands for a word in the table, whatever its accents. It has [`FINGERPRINT_BITS`].
#[inline]
pub fn fingerprint(word: Spelling) -> u64 {
    hash(word) >> FINGERPRINT_SHIFT
}

/// A hash of a word's letters.
#[inline]
pub fn hash(word: Spelling) -> u64 {
    let (low, high) = (word.letters as u64, (word.letters >> 64) as u64);
    mix(low ^ high.wrapping_mul(0x9E37_79B9_7F4A_7C15))
}

/// Spreads every bit of a number over all the others, one to one.
#[inline]
pub fn mix(bits: u64) -> u64 {
    let bits = (bits ^ bits >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93);
    let bits = (bits ^ bits >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93);
    bits ^ bits >> 32
}
