//! A text that names the lexicon's words by number, so that they are downloaded once.
//!
//! Each such word leaves a blank in the text, and a reference in a list: how far it lies from the last
//! one among the headwords. The list has every high byte, then every low byte.
//!
//! The build script compiles this file too.

use alloc::borrow::Cow;
use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use super::spelling::Spelling;
use super::word_list;

const LOWER_CASE: u8 = 1;
const CAPITALISED: u8 = 2;

/// A shorter word takes no more room than its number.
const SHORTEST: usize = 3;

/// The text with its blanks, and the references. `headwords` is a `word_list`.
#[allow(dead_code, reason = "the build script writes")]
pub fn write(text: &str, headwords: &[u8]) -> (String, Vec<u8>) {
    let mut places = BTreeMap::new();
    for (place, word) in (0..).zip(spellings(headwords)) {
        for blank in [LOWER_CASE, CAPITALISED] {
            let mut written = String::new();
            write_word(word, blank, &mut written);
            places.entry(written).or_insert((blank, place));
        }
    }
    let (mut short, mut references, mut last) = (String::new(), Vec::new(), 0);
    for piece in text.split_inclusive(|c: char| !c.is_alphabetic()) {
        let word = piece.trim_end_matches(|c: char| !c.is_alphabetic());
        let Some(&(blank, place)) = places.get(word).filter(|_| word.len() >= SHORTEST) else {
            short += piece;
            continue;
        };
        short.extend([blank.into()].into_iter().chain(piece[word.len()..].chars()));
        references.push(u16::wrapping_sub(place, last).to_be_bytes());
        last = place;
    }
    let bytes = |half: usize| references.iter().map(move |reference| reference[half]);
    (short, bytes(0).chain(bytes(1)).collect())
}

/// The text that [`write()`] was given.
pub fn read<'a>(short: &'a str, references: &[u8], headwords: &[u8]) -> Cow<'a, str> {
    if references.is_empty() {
        return short.into();
    }
    let (high, low) = references.split_at(references.len() / 2);
    let (headwords, mut references) = (spellings(headwords), high.iter().zip(low));
    let (mut text, mut place) = (String::with_capacity(3 * short.len()), 0_u16);
    for c in short.chars() {
        if let Ok(blank @ (LOWER_CASE | CAPITALISED)) = c.try_into() {
            let (&high, &low) = references.next().expect("each blank has a reference");
            place = place.wrapping_add(u16::from_be_bytes([high, low]));
            write_word(headwords[usize::from(place)], blank, &mut text);
        } else {
            text.push(c);
        }
    }
    text.into()
}

fn spellings(list: &[u8]) -> Vec<Spelling> {
    let mut words = Vec::with_capacity(list.len() / 4);
    word_list::read(list, |word, _| words.push(word));
    words
}

fn write_word(word: Spelling, blank: u8, text: &mut String) {
    let start = text.len();
    word.write_to(text);
    if blank == CAPITALISED
        && let Some(initial) = text.get_mut(start..=start)
    {
        initial.make_ascii_uppercase();
    }
}

#[cfg(test)]
#[test]
fn a_text_comes_back() {
    let spell = |word: &str| word.chars().try_fold(Spelling::default(), Spelling::followed_by);
    let headwords = ["été", "garçon", "pomme", "terre"].map(|word| (spell(word).unwrap(), 0));
    let headwords = word_list::write(headwords);
    let text = "Terre\n~pomme de terre,pommes\nÉté,été,garçon,garcon,TERRE,terre";
    let (short, references) = write(text, &headwords);
    assert_eq!(short, "\u{2}\n~\u{1} de \u{1},pommes\nÉté,\u{1},garçon,\u{1},TERRE,\u{1}");
    assert_eq!(read(&short, &references, &headwords), text);
}
