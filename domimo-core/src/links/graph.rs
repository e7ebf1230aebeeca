//! The words of one language and the links between them: the built-in ones, and a game's own.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use once_cell::race::OnceBox;

use super::Strength;
use super::ban::Ban;
use super::builtin::Builtin;
use super::lists::{Link, Lists};
use super::word::{Associates, Tone, Word};
use crate::error::detail;
use crate::limits::MAX_LINK_PAIRS;
use crate::words::{self, WordIndex, WordKey};
use crate::{Card, Deck, Language, Result};

/// A card with fewer words than this is too little known to judge by.
const THIN: usize = 20;

/// Enough for eight players who look four turns ahead, and about as many as a printed deck has.
const EVERYDAY_CARDS: usize = 200;

/// A word, a card and a strength.
pub(super) type Row = (String, String, Strength);

pub(crate) struct Graph {
    pub(crate) language: Language,
    pub(super) words: Vec<Word>,
    pub(super) index: WordIndex,
    /// The words that a player might say for no reason, and that decks are made of.
    everyday: Vec<u32>,
    everyday_deck: OnceBox<Option<Deck>>,
    builtin: Option<&'static Builtin>,
    pub(super) rows: Vec<Row>,
    added: Lists,
    pub(super) unsaid: Vec<String>,
    ban: Option<Ban>,
}

impl Graph {
    pub(super) fn empty(language: Language) -> Self {
        Self::new(language, Vec::new(), WordIndex::default(), None)
    }

    pub(super) fn new(
        language: Language,
        words: Vec<Word>,
        index: WordIndex,
        builtin: Option<&'static Builtin>,
    ) -> Self {
        let is_everyday = |&number: &u32| builtin.is_none() || words[number as usize].is_everyday();
        let everyday = (0..words.len() as u32).filter(is_everyday).collect();
        let (everyday_deck, rows, added, unsaid) = Default::default();
        Self {
            language,
            words,
            index,
            everyday,
            everyday_deck,
            builtin,
            rows,
            added,
            unsaid,
            ban: None,
        }
    }

    /// The same built-in links, if any, with these rows and unsaid words in place of its own.
    pub(super) fn remade(&self, rows: Vec<Row>, unsaid: Vec<String>) -> Result<Self> {
        let language = &self.language;
        let base = self.builtin.and(Self::builtin(language)).unwrap_or(Self::blank());
        let mut words = Vec::from_iter(base.words.iter().map(Word::copied));
        let mut index = base.index.clone();
        let mut number = |text: &str| {
            let key = WordKey::new(text, language);
            let same = index.find(key).filter(|&number| words[number].key == key);
            let number = same.min_by_key(|&number| words[number].text() != text);
            number.unwrap_or_else(|| {
                words.push(Word::new(text.into(), key, Tone::Plain));
                index.push(key)
            })
        };
        let links = Vec::from_iter(rows.iter().map(|(word, card, strength)| {
            (number(word) as u32, Link::new(number(card), *strength))
        }));
        check_size(&links)?;
        for (word, card) in distinct(links.iter().map(|&(word, card)| (word, card.end() as u32))) {
            words[word as usize].breadth += 1;
            words[card as usize].breadth += 1;
        }
        let ban = (!unsaid.is_empty()).then(|| Ban::new(&unsaid, language));
        let graph = Self::new(language.clone(), words, index, self.builtin);
        Ok(Self { added: Lists::both_ways(&links), rows, unsaid, ban, ..graph })
    }

    pub(super) fn is_builtin(&self) -> bool {
        self.builtin.is_some()
    }

    /// The associates of a word and of those that the rules take for the same, such as its plural.
    #[inline]
    pub(super) fn associates(&self, number: usize) -> &Associates {
        let word = &self.words[number];
        word.associates.get_or_init(|| {
            let mut links = Vec::new();
            for number in self.index.find(word.key) {
                links.extend(self.builtin.iter().flat_map(|builtin| builtin.links(number)));
                links.extend(self.added.of(number));
            }
            if let Some(builtin) = self.builtin {
                links
                    .iter_mut()
                    .for_each(|link| *link = link.to(builtin.first_spelling(link.end())));
            }
            Box::new(Associates::new(links))
        })
    }

    /// The number of a word, or of the one that it is a form of.
    #[inline]
    pub(super) fn find(&self, text: &str, key: WordKey) -> Option<usize> {
        self.index.find(key).next().or_else(|| self.find_lemma(text))
    }

    pub(super) fn find_lemma(&self, text: &str) -> Option<usize> {
        self.index.find(words::lemma(text, &self.language)?).next()
    }

    /// The words that evoke a card, if it is known.
    #[inline]
    pub(crate) fn card(&self, card: &Card) -> Option<&Associates> {
        Some(self.associates(self.find(card.text(), card.word_key())?))
    }

    pub(super) fn card_by_text(&self, text: &str) -> Option<&Associates> {
        Some(self.associates(self.find(text, WordKey::new(text, &self.language))?))
    }

    /// A table of a game's own rows alone is taken at its word, however short.
    pub(super) fn is_unsure_of(&self, card: &Associates) -> bool {
        self.is_builtin() && card.count() < THIN
    }

    pub(crate) fn missing(&self, deck: &Deck) -> Vec<Card> {
        cards_where(deck, |card| self.card(card).is_none())
    }

    pub(super) fn thin(&self, deck: &Deck) -> Vec<Card> {
        cards_where(deck, |card| self.card(card).is_some_and(|words| words.count() < THIN))
    }

    /// Whether a hint or a bot may say a word.
    #[inline]
    pub(crate) fn may_say(&self, word: &Word) -> bool {
        let is_banned = |ban: &Ban| ban.covers(word, &self.language);
        word.tone != Tone::Unfit && !self.ban.as_ref().is_some_and(is_banned)
    }

    /// The numbers of the words that people print on cards. Of a game's own table, all.
    pub(crate) fn everyday(&self) -> &[u32] {
        &self.everyday
    }

    /// Those of them that have the most links, as a deck, unless there is none.
    pub(crate) fn everyday_deck(&self) -> Option<&Deck> {
        let deck = self.everyday_deck.get_or_init(|| {
            let ranked = self.everyday.iter().map(|&number| (self.word(number).breadth, number));
            let ranked = distinct(ranked);
            let broadest = ranked.iter().rev().take(EVERYDAY_CARDS);
            let cards = broadest.map(|&(_, number)| self.word(number).text());
            Box::new(Deck::new(self.language.clone(), cards.clone(), cards.take(1)).ok())
        });
        deck.as_ref()
    }

    pub(crate) fn word(&self, number: u32) -> &Word {
        &self.words[number as usize]
    }
}

fn cards_where(deck: &Deck, test: impl Fn(&Card) -> bool) -> Vec<Card> {
    deck.cards().iter().chain(deck.themes()).filter(|card| test(card)).cloned().collect()
}

fn check_size(links: &[(u32, Link)]) -> Result<()> {
    let words = distinct(links.iter().map(|&(word, _)| (word, 0)));
    let cards = distinct(links.iter().map(|&(_, card)| (0, card.end() as u32)));
    if words.len().saturating_mul(cards.len()) <= MAX_LINK_PAIRS {
        return Ok(());
    }
    Err(detail!(too_many_links, most = MAX_LINK_PAIRS).limit_exceeded(MAX_LINK_PAIRS))
}

/// In ascending order. One sort serves every caller, as each adds kilobytes to the library.
fn distinct(pairs: impl Iterator<Item = (u32, u32)>) -> Vec<(u32, u32)> {
    let mut pairs = Vec::from_iter(pairs);
    pairs.sort_unstable();
    pairs.dedup();
    pairs
}
