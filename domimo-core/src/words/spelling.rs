//! A word of the Latin alphabet packed into integers, so that trying an affix is a shift and a mask.
//!
//! The build script compiles this file too.

use alloc::string::String;

use unicode_normalization::char::decompose_compatible;

const LETTER_BITS: u32 = 5;
const ACCENT_BITS: u32 = 2;

/// Enough for *anticonstitutionnellement*.
pub const MAX_LETTERS: u32 = u128::BITS / LETTER_BITS;

// Accents that never tell two words apart share a code.
const PLAIN: u8 = 0;
const ACUTE: u8 = 1;
const GRAVE: u8 = 2;
const CIRCUMFLEX: u8 = 3;
const OTHER_ACCENT: u8 = ACUTE;

/// Lower-case letters, `a` being 1, and their accents. The last letter is in the lowest bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spelling {
    pub letters: u128,
    pub accents: u64,
    pub len: u32,
}

impl Spelling {
    /// This spelling followed by a letter or a combining accent; `None` for any other character,
    /// or if the word grows too long.
    #[inline]
    pub fn followed_by(self, c: char) -> Option<Self> {
        match c {
            'a'..='z' | 'A'..='Z' => self.with_letter(c, PLAIN),
            'é' => self.with_letter('e', ACUTE),
            'è' => self.with_letter('e', GRAVE),
            'ê' => self.with_letter('e', CIRCUMFLEX),
            'à' => self.with_letter('a', GRAVE),
            'â' => self.with_letter('a', CIRCUMFLEX),
            '\0'..='\x7F' => None,
            _ => self.followed_by_decomposed(c),
        }
    }

    /// As many of a text's first ASCII letters as fit.
    #[inline]
    pub fn of_ascii_start(text: &str) -> Self {
        let letters = text.bytes().take(MAX_LETTERS as usize).take_while(u8::is_ascii_alphabetic);
        letters.fold(Self::default(), |word, letter| word.followed_by_code(letter & 31))
    }

    fn followed_by_decomposed(self, c: char) -> Option<Self> {
        let mut spelling = Some(self);
        decompose_compatible(c, |part| {
            spelling = spelling.and_then(|word| match part {
                'a'..='z' | 'A'..='Z' => word.with_letter(part, PLAIN),
                'œ' | 'Œ' => word.with_letter('o', PLAIN)?.with_letter('e', PLAIN),
                'æ' | 'Æ' => word.with_letter('a', PLAIN)?.with_letter('e', PLAIN),
                'ß' | 'ẞ' => word.with_letter('s', PLAIN)?.with_letter('s', PLAIN),
                'ø' | 'Ø' => word.with_letter('o', OTHER_ACCENT),
                'ł' | 'Ł' => word.with_letter('l', OTHER_ACCENT),
                'ı' => word.with_letter('i', PLAIN),
                '\u{300}' => word.with_accent(GRAVE),
                '\u{302}' => word.with_accent(CIRCUMFLEX),
                '\u{307}' => word.with_accent(PLAIN),
                '\u{301}'..='\u{36F}' => word.with_accent(OTHER_ACCENT),
                _ => None,
            });
        });
        spelling
    }

    #[inline]
    fn with_letter(self, letter: char, accent: u8) -> Option<Self> {
        let code = letter as u8 & 31 | accent << LETTER_BITS;
        (self.len < MAX_LETTERS).then(|| self.followed_by_code(code))
    }

    fn with_accent(self, accent: u8) -> Option<Self> {
        let accents = self.accents | u64::from(accent);
        (self.len > 0).then_some(Self { accents, ..self })
    }

    /// Each letter with its accent, in seven bits.
    pub fn codes(self) -> impl Iterator<Item = u8> {
        let letters = (0..self.len).rev().map(move |after| self.without_last(after).last(1));
        letters.map(|letter| letter.letters as u8 | (letter.accents as u8) << LETTER_BITS)
    }

    /// This spelling followed by one of the [`codes`](Self::codes), for which it must have room.
    #[inline]
    pub fn followed_by_code(self, code: u8) -> Self {
        Self {
            letters: self.letters << LETTER_BITS | u128::from(code & 31),
            accents: self.accents << ACCENT_BITS | u64::from(code >> LETTER_BITS),
            len: self.len + 1,
        }
    }

    /// The word less its last `count` letters, of which it must have as many.
    #[inline]
    pub fn without_last(self, count: u32) -> Self {
        Self {
            letters: self.letters >> (count * LETTER_BITS),
            accents: self.accents >> (count * ACCENT_BITS),
            len: self.len - count,
        }
    }

    /// The word's last `count` letters, of which it must have as many.
    #[inline]
    pub fn last(self, count: u32) -> Self {
        Self {
            letters: self.letters & ((1 << (count * LETTER_BITS)) - 1),
            accents: self.accents & ((1 << (count * ACCENT_BITS)) - 1),
            len: count,
        }
    }

    /// The two words as one, unless that is too long.
    #[inline]
    pub fn joined(self, ending: Self) -> Option<Self> {
        (self.len + ending.len <= MAX_LETTERS).then(|| Self {
            letters: self.letters << (ending.len * LETTER_BITS) | ending.letters,
            accents: self.accents << (ending.len * ACCENT_BITS) | ending.accents,
            len: self.len + ending.len,
        })
    }

    /// The first letter's number, or 0 for an empty word.
    #[inline]
    pub fn first_letter(self) -> usize {
        self.without_last(self.len.saturating_sub(1)).last_letter()
    }

    /// The last letter's number, or 0 for an empty word.
    #[inline]
    pub fn last_letter(self) -> usize {
        self.letters as usize & 31
    }

    #[inline]
    pub fn ends_in_s(self) -> bool {
        self.last_letter() == usize::from(b's' & 31)
    }

    /// The letters, in order and without their accents.
    #[inline]
    pub fn chars(self) -> impl Iterator<Item = char> {
        let mut rest = self.letters << ((MAX_LETTERS - self.len) * LETTER_BITS);
        (0..self.len).map(move |_| {
            let letter = (rest >> ((MAX_LETTERS - 1) * LETTER_BITS)) as u8 & 31;
            rest <<= LETTER_BITS;
            char::from(b'a' - 1 + letter)
        })
    }

    /// Writes the letters, with only the commonest accents.
    #[cfg_attr(not(feature = "bots"), allow(dead_code, reason = "only the links need it"))]
    pub fn write_to(self, text: &mut String) {
        for (after, letter) in (0..self.len).rev().zip(self.chars()) {
            text.push(match (letter, (self.accents >> (after * ACCENT_BITS)) as u8 & 3) {
                ('e', ACUTE) => 'é',
                ('e', GRAVE) => 'è',
                ('e', CIRCUMFLEX) => 'ê',
                ('a', CIRCUMFLEX) => 'â',
                _ => letter,
            });
        }
    }

    /// A digest of the accents, from 0 (none) to 251. Changing one accent always changes it.
    #[inline]
    pub fn accent_signature(self) -> u8 {
        match self.accents {
            0 => 0,
            accents => (accents % 251) as u8 + 1,
        }
    }

    /// The word with its last accent, if that is a grave, removed and made acute: *lèv-* and
    /// *cèd-* are the stems of *lever* and *céder*.
    pub fn without_final_grave(self) -> Option<[Self; 2]> {
        let shift = self.accents.trailing_zeros() / ACCENT_BITS * ACCENT_BITS;
        (self.accents.checked_shr(shift)? & 3 == u64::from(GRAVE)).then(|| {
            [PLAIN, ACUTE].map(|accent| Self {
                accents: self.accents ^ u64::from(GRAVE ^ accent) << shift,
                ..self
            })
        })
    }
}
