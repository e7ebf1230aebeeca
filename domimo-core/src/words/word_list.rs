//! Numbered words, each written as a change to an earlier one. So written, a lexicon compresses to a
//! third of the size of its table.
//!
//! A word is its new letters, a byte each, after a byte of three parts: a top bit of one, two bits for
//! the step from the last number, and five for how many letters to drop from the end of the earlier
//! word. That is the previous word or, for a step of one or two, the last to have taken such a step.
//! A step of three has no word.
//!
//! The build script compiles this file too.

use alloc::vec::Vec;

use super::spelling::Spelling;

const NEW_WORD: u8 = 128;
const STEP: u8 = 32;

/// It is taken as often as a long step needs.
const STRIDE: u16 = 3;

/// The numbers must not go down.
#[allow(dead_code, reason = "the build script writes")]
pub fn write(words: impl IntoIterator<Item = (Spelling, u16)>) -> Vec<u8> {
    let (mut bytes, mut last) = (Vec::new(), Last::default());
    for (word, number) in words {
        let (strides, step) = ((number - last.number) / STRIDE, (number - last.number) % STRIDE);
        bytes.extend((0..strides).map(|_| NEW_WORD + STEP * STRIDE as u8));
        let earlier = last.earlier_word(step);
        let kept = earlier.codes().zip(word.codes()).take_while(|(old, new)| old == new).count();
        bytes.push(NEW_WORD + STEP * step as u8 + (earlier.len as usize - kept) as u8);
        bytes.extend(word.codes().skip(kept));
        last.number = number;
        last.remember(word, step);
    }
    bytes
}

/// Goes through what [`write()`] was given.
#[inline]
pub fn read(mut bytes: &[u8], mut visit: impl FnMut(Spelling, u16)) {
    let mut last = Last::default();
    while let [opening, rest @ ..] = bytes {
        bytes = rest;
        let step = u16::from((opening - NEW_WORD) / STEP);
        last.number += step;
        if step == STRIDE {
            continue;
        }
        let mut word = last.earlier_word(step).without_last(u32::from(opening % STEP));
        while let [code @ ..NEW_WORD, rest @ ..] = bytes {
            (word, bytes) = (word.followed_by_code(*code), rest);
        }
        last.remember(word, step);
        visit(word, last.number);
    }
}

#[derive(Default)]
struct Last {
    number: u16,
    word: Spelling,
    word_after_step: Spelling,
}

impl Last {
    #[inline]
    fn earlier_word(&self, step: u16) -> Spelling {
        if step == 0 { self.word } else { self.word_after_step }
    }

    #[inline]
    fn remember(&mut self, word: Spelling, step: u16) {
        self.word = word;
        if step > 0 {
            self.word_after_step = word;
        }
    }
}

#[cfg(test)]
#[test]
fn words_come_back() {
    let spell = |word: &str| word.chars().try_fold(Spelling::default(), Spelling::followed_by);
    let longest = "anticonstitutionnellement";
    let words =
        [("pèche", 0), ("péché", 0), ("pé", 0), ("pé", 1), (longest, 4), ("z", 4), ("anti", 900)];
    let words = words.map(|(word, number)| (spell(word).unwrap(), number));
    let mut read_back = Vec::new();
    read(&write(words), |word, number| read_back.push((word, number)));
    assert_eq!(read_back, words);
}
