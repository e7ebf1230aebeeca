//! How well an announcement goes with a line of cards.

use alloc::string::String;

use smallvec::SmallVec;

use super::lists::Link;
use super::meaning::Meaning;
use super::{Associates, Graph, Opinion, Verdict};
use crate::words::WordKey;

/// The score from which a link is accepted.
const PASS: f64 = 0.5;

/// The least that a loose and a strong direct link score.
const DIRECT: (f64, f64) = (0.7, 0.85);

/// The overlap between two words' associates that scores one half.
const HALF_OVERLAP: f64 = 0.000_31;

/// A card whose links weigh this much needs twice the overlap. The more links a card has, the more
/// of them are far-fetched, and the fewer good ones are missing.
const CROWDED_WEIGHT: f64 = 2500.0;

/// A word is taken to have links of at least this weight, so that one shared associate of two
/// little-known words proves nothing.
const LEAST_WEIGHT: u32 = 15;

/// How much a line's mean counts beside its weakest card.
const SHARE_OF_MEAN: f64 = 0.4;

/// A line's cards. Those that the graph does not know are `None`.
pub(crate) type Line<'a> = SmallVec<[Option<&'a Associates>; 8]>;

/// What the graph makes of an announcement.
#[derive(Clone, Copy)]
pub(crate) struct Judgement {
    /// Against the cards that are not doubted; 1 if all are.
    score: f64,
    /// The position of the card that fits least, of those that are not doubted.
    weakest: Option<usize>,
    /// That of a card that is unknown, or too little known to refuse the word by.
    doubted: Option<usize>,
    knows_word: bool,
    knows_cards: bool,
}

impl Judgement {
    /// Whether the word goes with the cards that the graph can judge.
    pub(crate) fn fits(self) -> bool {
        self.score >= PASS
    }

    pub(crate) fn doubts_a_card(self) -> bool {
        self.doubted.is_some()
    }

    pub(crate) fn verdict(self) -> Verdict {
        match self.fits() {
            _ if !self.knows_word || !self.knows_cards => Verdict::Unknown,
            true if self.doubts_a_card() => Verdict::Unknown,
            true => Verdict::Accept,
            false => Verdict::Reject,
        }
    }

    pub(crate) fn opinion<'a>(self, card_text: impl Fn(usize) -> &'a str) -> Opinion {
        let weakest = self.doubted.filter(|_| self.fits()).or(self.weakest);
        Opinion {
            verdict: self.verdict(),
            score: if self.weakest.is_some() { self.score } else { 0.0 },
            weakest: weakest.filter(|_| self.knows_word).map(card_text).map(String::from),
        }
    }
}

impl Graph {
    /// Judges a valid announcement, whose key is `key`.
    pub(crate) fn judge(&self, text: &str, key: WordKey, line: &Line<'_>) -> Judgement {
        let plain = Meaning::of(self.index.find(key));
        let mut best = self.judge_meaning(&plain, line);
        if best.verdict() != Verdict::Accept {
            self.other_meanings(text, &plain, line, &mut |meaning| {
                let other = self.judge_meaning(&meaning, line);
                if other.knows_word && (!best.knows_word || other.score > best.score) {
                    best = other;
                }
            });
        }
        best
    }

    /// Whether a word is directly linked with every card, in which case it is surely accepted.
    #[inline]
    pub(crate) fn links_directly(&self, key: WordKey, line: &Line<'_>) -> bool {
        self.index.find(key).any(|word| {
            line.iter().all(|card| card.is_some_and(|card| card.weights().of(word) > 0))
        })
    }

    fn judge_meaning(&self, meaning: &Meaning, line: &Line<'_>) -> Judgement {
        let (mut weakest, mut doubted) = (None, None);
        let (mut least, mut sum, mut count) = (f64::INFINITY, 0.0, 0.0);
        for (position, card) in line.iter().enumerate() {
            let score = card.map_or(0.0, |card| {
                let scores = meaning.words.iter().map(|&word| self.score(word, card));
                meaning.trust * scores.fold(0.0, f64::max)
            });
            if score < PASS && card.is_none_or(|card| self.is_unsure_of(card)) {
                doubted.get_or_insert(position);
                continue;
            }
            if score < least {
                (least, weakest) = (score, Some(position));
            }
            (sum, count) = (sum + score, count + 1.0);
        }
        Judgement {
            score: weakest.map_or(1.0, |_| least + SHARE_OF_MEAN * (sum / count - least)),
            weakest,
            doubted,
            knows_word: !meaning.words.is_empty(),
            knows_cards: line.iter().all(Option::is_some),
        }
    }

    /// From 0 to 1. The overlap is the chance that a link drawn from the word and one drawn from
    /// the card lead to the same associate.
    fn score(&self, word: usize, card: &Associates) -> f64 {
        let (associates, weights) = (self.associates(word), card.weights());
        let direct = match weights.of(word) {
            Link::STRONG_WEIGHT => DIRECT.1,
            0 if core::ptr::eq(associates, card) => DIRECT.1,
            0 => 0.0,
            _ => DIRECT.0,
        };
        if !self.is_builtin() {
            return direct;
        }
        let shared: u32 =
            associates.links.iter().map(|link| link.weight() * weights.of(link.end())).sum();
        let total = |words: &Associates| f64::from(words.total_weight.max(LEAST_WEIGHT));
        let overlap = f64::from(shared) / total(associates) / total(card);
        let half = HALF_OVERLAP * (1.0 + total(card) / CROWDED_WEIGHT);
        direct + (1.0 - direct) * overlap / (overlap + half)
    }
}
