//! One word of the graph. Most are never played, so what is costly waits until it is asked for.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use compact_str::CompactString;
use once_cell::race::OnceBox;

use super::lists::Link;
use super::pairs::Pairs;
use crate::Language;
use crate::words::{Announcement, Letters, WordKey};

/// A built-in word with fewer links than this is one that some players would not know.
const FAMILIAR_BREADTH: usize = 40;

/// With this many, it is one that people print on cards.
const EVERYDAY_BREADTH: u32 = 100;

/// How gladly a word is said, from the most to the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tone {
    Plain,
    Rare,
    /// It goes with almost anything, as *big* does.
    Vague,
    /// It is understood, but has no place in a family game.
    Unfit,
}

/// How much of the graph comes to a player's mind. Each includes the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Vocabulary {
    Small,
    Large,
    Full,
}

pub(crate) struct Word {
    text: CompactString,
    pub(super) key: WordKey,
    pub(super) tone: Tone,
    /// The smallest that has it.
    pub(super) vocabulary: Vocabulary,
    /// About how many links it has. The fewer, the more it tells.
    pub(super) breadth: u32,
    analysis: OnceBox<(Announcement, Letters)>,
    pub(super) associates: OnceBox<Associates>,
}

impl Word {
    pub(super) fn new(text: CompactString, key: WordKey, tone: Tone) -> Self {
        let vocabulary = match key.bucket() % 100 {
            0..10 => Vocabulary::Small,
            10..38 => Vocabulary::Large,
            _ => Vocabulary::Full,
        };
        let (analysis, associates) = Default::default();
        Self { text, key, tone, vocabulary, breadth: 0, analysis, associates }
    }

    /// The same word for another graph, in which it may have other associates.
    pub(super) fn copied(&self) -> Self {
        Self { breadth: self.breadth, ..Self::new(self.text.clone(), self.key, self.tone) }
    }

    pub(super) fn set_builtin_breadth(&mut self, breadth: usize) {
        self.breadth = breadth as u32;
        if breadth < FAMILIAR_BREADTH {
            self.tone = self.tone.max(Tone::Rare);
        }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn is_everyday(&self) -> bool {
        self.tone == Tone::Plain && self.breadth >= EVERYDAY_BREADTH
    }

    #[inline]
    pub(crate) fn announcement(&self, language: &Language) -> &Announcement {
        &self.analysis(language).0
    }

    #[inline]
    pub(super) fn letters(&self, language: &Language) -> &Letters {
        &self.analysis(language).1
    }

    #[inline]
    fn analysis(&self, language: &Language) -> &(Announcement, Letters) {
        let text = &*self.text;
        self.analysis.get_or_init(|| {
            Box::new((Announcement::new(text, language), Letters::new(text, language)))
        })
    }
}

/// The words that one word is directly linked with.
pub(crate) struct Associates {
    /// Ascending, and each word once.
    pub(super) links: Box<[Link]>,
    pub(super) total_weight: u32,
    /// Two bits for each word up to the last that is linked. Only a card needs them.
    weights: OnceBox<Box<[u8]>>,
    /// The links within each vocabulary that is not the full one. Only a card needs them.
    within: OnceBox<[Box<[Link]>; 2]>,
    pairs: OnceBox<Pairs>,
}

/// How much a card's link with each word weighs.
#[derive(Clone, Copy)]
pub(super) struct Weights<'a>(&'a [u8]);

impl Associates {
    /// Where a word is linked twice, strong wins.
    pub(super) fn new(mut links: Vec<Link>) -> Self {
        links.sort_unstable();
        let strongest = links.chunk_by(|a, b| a.end() == b.end()).filter_map(<[Link]>::last);
        let links: Box<[Link]> = strongest.copied().collect();
        let total_weight = links.iter().map(|link| link.weight()).sum();
        let (weights, within, pairs) = Default::default();
        Self { links, total_weight, weights, within, pairs }
    }

    pub(crate) fn count(&self) -> usize {
        self.links.len()
    }

    pub(super) fn is_strong_with(&self, word: usize) -> bool {
        let found = self.links.binary_search_by_key(&word, |link| link.end());
        found.is_ok_and(|index| self.links[index].weight() == Link::STRONG_WEIGHT)
    }

    /// The links with those of the graph's `words` that are in a vocabulary.
    #[inline]
    pub(super) fn within(&self, vocabulary: Vocabulary, words: &[Word]) -> &[Link] {
        if vocabulary == Vocabulary::Full {
            return &self.links;
        }
        let lists = self.within.get_or_init(|| {
            Box::new([Vocabulary::Small, Vocabulary::Large].map(|vocabulary| {
                let is_known = |link: &Link| words[link.end()].vocabulary <= vocabulary;
                self.links.iter().copied().filter(is_known).collect()
            }))
        });
        &lists[vocabulary as usize]
    }

    #[inline]
    pub(super) fn pairs(&self) -> &Pairs {
        self.pairs.get_or_init(|| Box::new(Pairs::new()))
    }

    #[inline]
    pub(super) fn weights(&self) -> Weights<'_> {
        Weights(self.weights.get_or_init(|| {
            let mut weights = vec![0; self.links.last().map_or(0, |last| last.end() / 4 + 1)];
            for link in &self.links {
                weights[link.end() / 4] |= (link.weight() as u8) << (link.end() % 4 * 2);
            }
            Box::new(weights.into())
        }))
    }
}

impl Weights<'_> {
    /// 0 if there is no link.
    #[inline]
    pub(super) fn of(self, word: usize) -> u32 {
        self.0.get(word / 4).map_or(0, |four| u32::from(four >> (word % 4 * 2) & 3))
    }
}
