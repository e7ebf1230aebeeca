//! Deck files and deck reports.

#![cfg(feature = "import")]

mod encodings;
mod json;
mod limits;
mod lists;
mod options;
mod report;
mod tables;

use domimo_core::{Card, Deck, Error, Language};

const SAMPLE: &str = include_str!("../../../examples/decks/bord-de-mer.csv");

#[track_caller]
fn read(file: impl AsRef<[u8]>) -> Deck {
    let shown = || String::from_utf8_lossy(file.as_ref());
    Deck::parse(file.as_ref(), Language::FRENCH).unwrap_or_else(|e| panic!("{:?}: {e}", shown()))
}

fn texts(cards: &[Card]) -> Vec<&str> {
    cards.iter().map(Card::text).collect()
}

/// The codes and lines of the notes about how a file was read.
fn file_notes(file: impl AsRef<[u8]>) -> Vec<String> {
    let report = read(file).report();
    let notes = report.notes().iter();
    notes.filter_map(|note| Some(format!("{} {}", note.code(), note.line()?))).collect()
}

#[track_caller]
fn assert_cards(file: &str, cards: &[&str]) {
    assert_eq!(texts(read(file).cards()), cards, "{file:?}");
}

#[track_caller]
fn assert_refused(file: impl AsRef<[u8]>, line: impl Into<Option<u32>>, cause: &str) {
    let shown = String::from_utf8_lossy(file.as_ref());
    let result = Deck::parse(file.as_ref(), Language::FRENCH);
    let Err(error @ Error::InvalidDeck(detail)) = &result else {
        panic!("{shown:?} gave {:?}", result.map(|deck| deck.to_json()));
    };
    assert_eq!(detail.line(), line.into(), "{shown:?}: {error}");
    assert!(error.to_string().contains(cause), "{shown:?}: {error}");
    assert_ne!(error.message(&Language::FRENCH), error.to_string());
    assert_eq!(&Error::from_json(&error.to_json()).unwrap(), error);
}
