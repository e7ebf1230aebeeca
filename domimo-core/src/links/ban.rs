//! The words that a game has silenced.

use alloc::string::String;
use alloc::vec::Vec;

use super::Word;
use crate::Language;
use crate::words::{Family, WordKey};

pub(super) struct Ban {
    /// Every form of the single words.
    forms: Family,
    keys: Vec<WordKey>,
}

impl Ban {
    pub(super) fn new(unsaid: &[String], language: &Language) -> Self {
        let keys = Vec::from_iter(unsaid.iter().map(|text| WordKey::new(text, language)));
        let single = unsaid.iter().zip(&keys).filter(|(_, key)| key.word_count() == 1);
        // Any other word is an article.
        let single = Vec::from_iter(single.filter_map(|(text, _)| text.rsplit(' ').next()));
        Self { forms: Family::new("", &single, language), keys }
    }

    pub(super) fn covers(&self, word: &Word, language: &Language) -> bool {
        let is_listed = |key: WordKey| self.keys.iter().any(|listed| listed.matches(key));
        self.forms.forbids(word.announcement(language))
            || is_listed(word.key)
            || (word.key.word_count() > 1
                && runs_of_words(word.text()).any(|run| is_listed(WordKey::new(run, language))))
    }
}

/// Every part of a text that starts and ends with a word.
fn runs_of_words(text: &str) -> impl Iterator<Item = &str> {
    let gaps = text.match_indices(|c: char| !c.is_alphanumeric());
    let starts = gaps.clone().map(|(at, gap)| at + gap.len()).chain([0]);
    let ends = gaps.map(|(at, _)| at).chain([text.len()]);
    starts.flat_map(move |start| {
        ends.clone().filter(move |&end| end > start).map(move |end| &text[start..end])
    })
}
