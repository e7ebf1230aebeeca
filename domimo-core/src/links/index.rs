//! How a table of links is stored: for each card, a set of bits with one for each word.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use compact_str::CompactString;

use super::numbers::Numbers;
use super::{Columns, Strength, Verdict};
use crate::error::detail;
use crate::limits::MAX_LINK_PAIRS;
use crate::words::{Announcement, WordKey};
use crate::{Card, Deck, Language, Result};

pub(crate) struct Index {
    language: Language,
    /// Those that evoke the fewest cards come first, being the most telling.
    words: Vec<Word>,
    word_numbers: Numbers,
    columns: Vec<Column>,
    card_numbers: Numbers,
    vocabularies: [Bits; 3],
}

#[derive(Clone)]
pub(crate) struct Word {
    pub(crate) text: CompactString,
    pub(crate) analysed: Announcement,
}

/// The words that evoke one card.
pub(crate) struct Column {
    pub(super) any: Bits,
    pub(super) strong: Bits,
    pub(crate) word_count: usize,
}

/// How much of the table comes to a player's mind. Each includes the one before.
#[derive(Clone, Copy)]
pub(crate) enum Vocabulary {
    Small,
    Large,
    Full,
}

const PERCENT_KNOWN: [u64; 3] = [35, 65, 100];

impl Index {
    pub(super) fn language(&self) -> &Language {
        &self.language
    }

    pub(crate) fn words(&self) -> &[Word] {
        &self.words
    }

    #[inline]
    pub(crate) fn column(&self, card: WordKey) -> Option<&Column> {
        self.card_numbers.find(card).next().map(|number| &self.columns[number])
    }

    /// The columns of these cards, if all of them are known.
    #[inline]
    pub(crate) fn columns(&self, cards: impl Iterator<Item = WordKey>) -> Option<Columns<'_>> {
        let mut columns = Columns::new();
        for card in cards {
            columns.push(self.column(card)?);
        }
        Some(columns)
    }

    pub(crate) fn missing(&self, deck: &Deck) -> Vec<Card> {
        let cards = deck.cards().iter().chain(deck.themes());
        cards.filter(|card| self.column(card.word_key()).is_none()).cloned().collect()
    }

    pub(super) fn vocabulary(&self, vocabulary: Vocabulary) -> &Bits {
        &self.vocabularies[vocabulary as usize]
    }

    /// A word typed without its accents may be several of the table's; any of them will do.
    pub(crate) fn judge(&self, word: WordKey, cards: impl Iterator<Item = WordKey>) -> Verdict {
        let Some(columns) = self.columns(cards) else { return Verdict::Unknown };
        let mut verdict = Verdict::Unknown;
        for word in self.word_numbers.find(word) {
            if columns.iter().all(|column| column.any.has(word)) {
                return Verdict::Accept;
            }
            verdict = Verdict::Reject;
        }
        verdict
    }
}

#[derive(Clone)]
pub(super) struct Bits(pub(super) Box<[u64]>);

impl Bits {
    fn new(size: usize) -> Self {
        Self(vec![0; size.div_ceil(64)].into())
    }

    pub(super) fn has(&self, number: usize) -> bool {
        self.0[number / 64] >> (number % 64) & 1 == 1
    }

    fn set(&mut self, number: usize) {
        self.0[number / 64] |= 1 << (number % 64);
    }

    fn numbers(&self) -> impl Iterator<Item = usize> {
        set_bits(self.0.iter().copied())
    }
}

/// The numbers that are set in the blocks of a [`Bits`], ascending.
pub(super) fn set_bits(blocks: impl Iterator<Item = u64>) -> impl Iterator<Item = usize> {
    let (mut blocks, mut block, mut bits) = (blocks.enumerate(), 0, 0);
    core::iter::from_fn(move || {
        if bits == 0 {
            (block, bits) = blocks.find(|&(_, bits)| bits != 0)?;
        }
        let lowest = block * 64 + bits.trailing_zeros() as usize;
        bits &= bits - 1;
        Some(lowest)
    })
}

pub(super) struct Builder {
    language: Language,
    words: Vec<Word>,
    word_numbers: Numbers,
    card_numbers: Numbers,
    links: Vec<(u32, u32, Strength)>,
}

impl Builder {
    pub(super) fn new(language: Language) -> Self {
        let (word_numbers, card_numbers) = Default::default();
        Self { language, words: Vec::new(), word_numbers, card_numbers, links: Vec::new() }
    }

    pub(super) fn word(&mut self, text: &str) -> usize {
        let analysed = Announcement::new(text, &self.language);
        let number = self.word_numbers.number(analysed.key());
        if number == self.words.len() {
            self.words.push(Word { text: text.into(), analysed });
        }
        number
    }

    pub(super) fn card(&mut self, text: &str) -> usize {
        self.card_numbers.number(WordKey::new(text, &self.language))
    }

    pub(super) fn link(&mut self, word: usize, card: usize, strength: Strength) {
        self.links.push((word as u32, card as u32, strength));
    }

    pub(super) fn check_size(&self) -> Result<()> {
        if self.words.len().saturating_mul(self.card_numbers.len()) <= MAX_LINK_PAIRS {
            return Ok(());
        }
        let detail = detail!(too_many_links, most = MAX_LINK_PAIRS);
        Err(detail.limit_exceeded(MAX_LINK_PAIRS))
    }

    pub(super) fn finish(self) -> Index {
        let size = self.words.len();
        let mut breadths = vec![0; size];
        for column in self.columns(|word| word) {
            column.any.numbers().for_each(|word| breadths[word] += 1);
        }
        let mut order: Vec<usize> = (0..size).collect();
        order.sort_by_key(|&word| breadths[word]);
        let mut ranks = vec![0; size];
        order.iter().enumerate().for_each(|(rank, &word)| ranks[word] = rank);

        let columns = self.columns(|word| ranks[word]);
        let words: Vec<Word> = order.iter().map(|&word| self.words[word].clone()).collect();
        let vocabularies = PERCENT_KNOWN.map(|percent| {
            let mut known = Bits::new(size);
            let is_known = |&word: &usize| words[word].analysed.key().bucket() % 100 < percent;
            (0..size).filter(is_known).for_each(|word| known.set(word));
            known
        });
        let Self { language, mut word_numbers, card_numbers, .. } = self;
        word_numbers.renumber(|word| ranks[word]);
        Index { language, words, word_numbers, columns, card_numbers, vocabularies }
    }

    fn columns(&self, renumber: impl Fn(usize) -> usize) -> Vec<Column> {
        let none = Bits::new(self.words.len());
        let empty = |_| Column { any: none.clone(), strong: none.clone(), word_count: 0 };
        let mut columns: Vec<Column> = (0..self.card_numbers.len()).map(empty).collect();
        for &(word, card, strength) in &self.links {
            let (word, column) = (renumber(word as usize), &mut columns[card as usize]);
            column.word_count += usize::from(!column.any.has(word));
            column.any.set(word);
            if strength == Strength::Strong {
                column.strong.set(word);
            }
        }
        columns
    }
}

impl From<&Index> for Builder {
    fn from(index: &Index) -> Self {
        let mut table = Self {
            words: index.words.clone(),
            word_numbers: index.word_numbers.clone(),
            card_numbers: index.card_numbers.clone(),
            ..Self::new(index.language.clone())
        };
        for (card, column) in index.columns.iter().enumerate() {
            column.any.numbers().for_each(|word| table.link(word, card, Strength::Loose));
            column.strong.numbers().for_each(|word| table.link(word, card, Strength::Strong));
        }
        table
    }
}
