//! Which of the graph's words a player may have meant.

use smallvec::SmallVec;

use super::Graph;
use super::judge::Line;
use super::word::Tone;
use crate::words::{self, Family, Letters, WordKey};

/// A word with this many links speaks for itself, and its relatives are not asked.
const WELL_KNOWN: usize = 60;

/// A longer phrase is a list of guesses.
const LONGEST_PHRASE: usize = 4;

const TRUST_IN_RELATIVE: f64 = 0.9;
const TRUST_IN_PART: f64 = 0.9;

/// In a word of a phrase other than its head. Only the surest links then pass, or else a list of
/// guesses would do better than one.
const TRUST_IN_MODIFIER: f64 = 0.58;

/// Paid for each other word that a slip may stand for.
const TRUST_IN_GUESS: f64 = 0.9;

/// Each letter short of this brings a text within one slip of more words, and counts as a guess.
const UNMISTAKABLE_LENGTH: usize = 7;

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
            if self.typo_meanings(text, line, visit) && parts.len() == 1 {
                return;
            }
            let article = parts.first().and_then(|first| text.find(first)).filter(|&end| end > 0);
            if let Some(end) = article {
                self.typo_meanings(&text[end..], line, visit);
            }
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
                self.phrase_meanings(text, &parts, visit);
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

    /// The words that are linked with some card of the line, and one slip away from the text.
    /// Says whether there is no doubt about which was meant.
    fn typo_meanings(&self, text: &str, line: &Line<'_>, visit: &mut dyn FnMut(Meaning)) -> bool {
        let typed = Letters::new(text, &self.language);
        let is_near = |&word: &usize| typed.is_typo_of(self.words[word].letters(&self.language));
        let mut near = SmallVec::<[usize; 8]>::new();
        for word in associates_of(line).filter(is_near) {
            if !near.iter().any(|&other| self.words[other].key == self.words[word].key) {
                near.push(word);
            }
        }
        let shortness = UNMISTAKABLE_LENGTH.saturating_sub(typed.count());
        for &word in &near {
            let trust = core::iter::repeat_n(TRUST_IN_GUESS, near.len() - 1 + shortness).product();
            visit(Meaning::of([word]).trusted(trust));
        }
        near.len() == 1 && shortness == 0
    }

    /// A phrase means its head, or both of its words if there are two and they are strongly linked.
    /// So *birthday cake* means both, but *lava toothpaste* cannot serve one card with each word.
    fn phrase_meanings(&self, text: &str, parts: &[&str], visit: &mut dyn FnMut(Meaning)) {
        let find = |part: &&str| self.find(part, WordKey::new(part, &self.language));
        let words: SmallVec<[usize; LONGEST_PHRASE]> = parts.iter().filter_map(find).collect();
        let mut telling = words.iter().filter(|&&word| self.words[word].tone != Tone::Vague);
        let head_is_last = words::has_head_last(text, &self.language);
        let head = if head_is_last { telling.next_back() } else { telling.next() };
        for word in &words {
            let trust = if head == Some(word) { TRUST_IN_PART } else { TRUST_IN_MODIFIER };
            visit(Meaning::of([*word]).trusted(trust));
        }
        if let [first, second] = words[..]
            && self.associates(first).is_strong_with(second)
        {
            visit(Meaning::of([first, second]).trusted(TRUST_IN_PART));
        }
    }
}

fn associates_of(line: &Line<'_>) -> impl Iterator<Item = usize> {
    line.iter().flatten().flat_map(|card| &card.links).map(|link| link.end())
}
