//! What a judge needs to see through a form, a phrase or a slip of the finger.

use smallvec::SmallVec;

use super::entry::Fact;
use super::lexicon::Lexicon;
use super::read_token::ReadToken;
use super::text::{fold, tokens};
use super::{Language, WordKey};

/// One letter changes a shorter word into too many others.
const SHORTEST_WITH_TYPO: usize = 4;

/// The dictionary word that a single word is a form of, such as *swim* for *swimming*.
pub(crate) fn lemma(text: &str, language: &Language) -> Option<WordKey> {
    let mut tokens = tokens(text);
    let token = tokens.next().filter(|_| tokens.next().is_none())?;
    let meaning = ReadToken::new(token, language).reading?.meaning?;
    let lemma = Lexicon::of(language)?.lemmas(meaning, Fact::Form).next().unwrap_or(meaning);
    let letters = compact_str::CompactString::from_iter(lemma.spelling.chars());
    Some(WordKey::new(&letters, language).with_any_accents())
}

/// Whether two texts differ only by spelling, as *flavour* and *flavor* do, but not *flavors*.
pub(crate) fn are_spellings(text: &str, other: &str, language: &Language) -> bool {
    let usual = |text| {
        let respellings = &Lexicon::of(language)?.respellings;
        let words = tokens(text).map(|token| Some(respellings.usual(token.spelling?)));
        words.collect::<Option<SmallVec<[_; 4]>>>()
    };
    usual(text).is_some_and(|words| Some(words) == usual(other))
}

/// Whether a phrase is about its last word, as *birthday cake* is, and not its first.
pub(crate) fn has_head_last(phrase: &str, language: &Language) -> bool {
    let exceptions = Lexicon::of(language).map_or(&[][..], |lexicon| lexicon.head_last_unless);
    let mut inner_words = phrase.split(' ');
    inner_words.next();
    inner_words.next_back();
    !exceptions.is_empty() && !inner_words.any(|word| exceptions.contains(&word))
}

/// The words of a text, less its articles and prepositions.
pub(crate) fn content_words<'a>(
    text: &'a str,
    language: &'a Language,
) -> impl Iterator<Item = &'a str> {
    let words = tokens(text).map(|token| ReadToken::new(token, language));
    words
        .filter(|word| !word.is_function_word() && !word.is_possessive())
        .map(|word| word.token.text)
}

/// A text's letters end to end, whatever their case and accents.
pub(crate) struct Letters {
    letters: SmallVec<[char; 12]>,
    /// A bit for each letter that it has, which settles most comparisons.
    summary: u32,
}

impl Letters {
    pub(crate) fn new(text: &str, language: &Language) -> Self {
        let mut letters = SmallVec::<[char; 12]>::new();
        tokens(text).for_each(|token| fold(token.text, language, |letter| letters.push(letter)));
        let summary = letters.iter().fold(0, |all, &letter| all | 1 << (u32::from(letter) % 32));
        Self { letters, summary }
    }

    pub(crate) fn count(&self) -> usize {
        self.letters.len()
    }

    /// Whether a letter was added, left out, replaced, or swapped with the next.
    #[inline]
    pub(crate) fn is_typo_of(&self, meant: &Self) -> bool {
        if (self.summary ^ meant.summary).count_ones() > 2
            || meant.letters.len() < SHORTEST_WITH_TYPO
        {
            return false;
        }
        let same = self.letters.iter().zip(&meant.letters).take_while(|(a, b)| a == b).count();
        match (&self.letters[same..], &meant.letters[same..]) {
            ([_, typed @ ..], meant) if typed == meant => true,
            (typed, [_, meant @ ..]) if typed == meant => true,
            ([_, typed @ ..], [_, meant @ ..]) if typed == meant => true,
            ([a, b, typed @ ..], [c, d, meant @ ..]) => (a, b, typed) == (d, c, meant),
            _ => false,
        }
    }
}
