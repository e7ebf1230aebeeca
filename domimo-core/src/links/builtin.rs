//! The tables for the built-in decks, each indexed once, on first use.

use alloc::boxed::Box;
use alloc::vec::Vec;

use once_cell::race::OnceBox;

use super::index::Builder;
use super::{Index, Strength};
use crate::{Deck, Language};

const FRENCH_WORDS: &str = include_str!(concat!(env!("OUT_DIR"), "/link-words-fr.txt"));
const ENGLISH_WORDS: &str = include_str!(concat!(env!("OUT_DIR"), "/link-words-en.txt"));

/// For each row, its strong cards and then its loose ones, each as a count and that many ids.
const CARDS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/link-cards.bin"));

impl Index {
    /// The table for a language's built-in deck, which is empty if it has none.
    pub(crate) fn builtin(language: &Language) -> &'static Self {
        static FRENCH: OnceBox<Index> = OnceBox::new();
        static ENGLISH: OnceBox<Index> = OnceBox::new();
        match language {
            _ if language.is_same_as(&Language::FRENCH) => {
                FRENCH.get_or_init(|| unpack(&Deck::default(), FRENCH_WORDS))
            }
            _ if language.is_same_as(&Language::ENGLISH) => {
                ENGLISH.get_or_init(|| unpack(&Deck::builtin("en").unwrap(), ENGLISH_WORDS))
            }
            _ => Self::empty(),
        }
    }

    pub(super) fn empty() -> &'static Self {
        static EMPTY: OnceBox<Index> = OnceBox::new();
        EMPTY.get_or_init(|| Box::new(Builder::new(Language::default()).finish()))
    }
}

fn unpack(deck: &Deck, words: &str) -> Box<Index> {
    let mut table = Builder::new(deck.language().clone());
    let cards = deck.cards().iter().chain(deck.themes());
    let cards: Vec<usize> = cards.map(|card| table.card(card.text())).collect();
    let mut bytes = CARDS.iter().map(|&byte| usize::from(byte));
    for text in words.lines() {
        let word = table.word(text);
        for strength in [Strength::Strong, Strength::Loose] {
            let count = bytes.next().unwrap_or_default();
            bytes.by_ref().take(count).for_each(|id| table.link(word, cards[id], strength));
        }
    }
    Box::new(table.finish())
}
