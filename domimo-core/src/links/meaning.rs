//! Which of the graph's words a player may have meant.

use smallvec::SmallVec;

use super::Graph;
use super::judge::Line;
use crate::words::{self, Family, Letters, WordKey};

/// A word with this many links speaks for itself, and its relatives are not asked.
const WELL_KNOWN: usize = 60;

/// A longer phrase is a list of guesses.
const LONGEST_PHRASE: usize = 4;

const TRUST_IN_RELATIVE: f64 = 0.9;
const TRUST_IN_PART: f64 = 0.9;

/// One way to take an announcement. Each card is held against whichever of its words suits best.
pub(super) struct Meaning {
    pub(super) words: SmallVec<[usize; 4]>,
    /// What its scores are multiplied by.
    pub(super) trust: f64,
}

impl Meaning {
    pub(super) fn of(words: impl IntoIterator<Item = usize>) -> Self {
        Self { words: words.into_iter().collect(), trust: 1.0 }
    }

    fn trusted(self, trust: f64) -> Self {
        Self { trust, ..self }
    }
}

impl Graph {
    /// Shows `visit` what a text may mean besides `plain`, the words that are spelt like it.
    pub(super) fn other_meanings(
        &self,
        text: &str,
        plain: &Meaning,
        line: &Line<'_>,
        visit: &mut dyn FnMut(Meaning),
    ) {
        let known = plain.words.first().map(|&word| self.associates(word).count());
        if known.is_some_and(|count| count >= WELL_KNOWN) {
            return;
        }
        let parts: SmallVec<[&str; LONGEST_PHRASE]> =
            words::content_words(text, &self.language).collect();
        let lemma = match parts[..] {
            [word] => self
                .find(word, WordKey::new(word, &self.language))
                .filter(|_| known.is_none())
                .or_else(|| self.find_lemma(word)),
            _ => None,
        };
        let mut spelt = Meaning::of(plain.words.iter().copied().chain(lemma));
        if lemma.is_some() {
            visit(Meaning::of(spelt.words.clone()));
        }
        if spelt.words.is_empty() {
            let typed = Letters::new(text, &self.language);
            let is_near =
                |&word: &usize| typed.is_typo_of(self.words[word].letters(&self.language));
            associates_of(line).filter(is_near).for_each(|word| visit(Meaning::of([word])));
        }
        match parts[..] {
            [word] if self.is_builtin() => {
                let own = spelt.words.len();
                self.add_relatives(word, line, &mut spelt);
                if spelt.words.len() > own {
                    visit(spelt.trusted(TRUST_IN_RELATIVE));
                }
            }
            [_, _, ..] if known.is_none() && parts.len() <= LONGEST_PHRASE => {
                self.phrase_meanings(&parts, visit);
            }
            _ => {}
        }
    }

    /// Adds the single words of the same family that are linked with some card of the line.
    fn add_relatives(&self, text: &str, line: &Line<'_>, meaning: &mut Meaning) {
        let family = Family::new(text, &[], &self.language);
        for number in associates_of(line) {
            let word = &self.words[number];
            if word.key.word_count() == 1
                && family.forbids(word.announcement(&self.language))
                && !meaning.words.contains(&number)
            {
                meaning.words.push(number);
            }
        }
    }

    /// Each word of a phrase stands for it, helped by the others that it is linked with. So
    /// *birthday cake* means both, but *lava toothpaste* cannot serve one card with each word.
    fn phrase_meanings(&self, parts: &[&str], visit: &mut dyn FnMut(Meaning)) {
        let find = |part: &&str| self.find(part, WordKey::new(part, &self.language));
        let words: SmallVec<[usize; LONGEST_PHRASE]> = parts.iter().filter_map(find).collect();
        for &word in &words {
            let links = &self.associates(word).links;
            let goes_with = |&other: &usize| {
                other == word || links.binary_search_by_key(&other, |link| link.end()).is_ok()
            };
            visit(Meaning::of(words.iter().copied().filter(goes_with)).trusted(TRUST_IN_PART));
        }
    }
}

fn associates_of(line: &Line<'_>) -> impl Iterator<Item = usize> {
    line.iter().flatten().flat_map(|card| &card.links).map(|link| link.end())
}
