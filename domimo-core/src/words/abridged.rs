//! A text that names the lexicon's words by number, so that they are downloaded once.
//!
//! Each such word leaves a mark in the text, and a step in a list: from the last word's place among
//! the headwords to its own. The list has every step's high byte, then every low byte.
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

/// The text with its marks, and the steps. `headwords` is a `word_list`.
#[allow(dead_code, reason = "the build script writes")]
pub fn write(text: &str, headwords: &[u8]) -> (String, Vec<u8>) {
    let mut places = BTreeMap::new();
    for (place, word) in (0..).zip(spellings(headwords)) {
        for mark in [LOWER_CASE, CAPITALISED] {
            let mut written = String::new();
            write_word(word, mark, &mut written);
            places.entry(written).or_insert((mark, place));
        }
    }
    let (mut marked, mut steps, mut last) = (String::new(), Vec::new(), 0);
    for piece in text.split_inclusive(|c: char| !c.is_alphabetic()) {
        let word = piece.trim_end_matches(|c: char| !c.is_alphabetic());
        let Some(&(mark, place)) = places.get(word).filter(|_| word.len() >= SHORTEST) else {
            marked += piece;
            continue;
        };
        marked.extend([mark.into()].into_iter().chain(piece[word.len()..].chars()));
        steps.push(u16::wrapping_sub(place, last).to_be_bytes());
        last = place;
    }
    let bytes = |half: usize| steps.iter().map(move |step| step[half]);
    (marked, bytes(0).chain(bytes(1)).collect())
}

/// The text that [`write()`] was given.
pub fn read<'a>(marked: &'a str, steps: &[u8], headwords: &[u8]) -> Cow<'a, str> {
    if steps.is_empty() {
        return marked.into();
    }
    let (high, low) = steps.split_at(steps.len() / 2);
    let (headwords, mut steps) = (spellings(headwords), high.iter().zip(low));
    let (mut text, mut place) = (String::with_capacity(3 * marked.len()), 0_u16);
    for c in marked.chars() {
        if let Ok(mark @ (LOWER_CASE | CAPITALISED)) = c.try_into() {
            let (&high, &low) = steps.next().expect("each mark has a step");
            place = place.wrapping_add(u16::from_be_bytes([high, low]));
            write_word(headwords[usize::from(place)], mark, &mut text);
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

fn write_word(word: Spelling, mark: u8, text: &mut String) {
    let start = text.len();
    word.write_to(text);
    if mark == CAPITALISED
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
    let (marked, steps) = write(text, &headwords);
    assert_eq!(marked, "\u{2}\n~\u{1} de \u{1},pommes\nÉté,\u{1},garçon,\u{1},TERRE,\u{1}");
    assert_eq!(read(&marked, &steps, &headwords), text);
}
