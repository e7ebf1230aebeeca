//! Looking words up in what the build script compiles from `data/`.

use alloc::boxed::Box;

use once_cell::race::OnceBox;

use super::Language;
use super::affixes::{Affix, Affixes, Rule};
use super::entries::{Entries, run};
use super::entry::{COMPOUND, Entry, Fact};
use super::respelling::{Respelling, Respellings};
use super::spelling::Spelling;

static LEXICONS: &[Lexicon] = include!(concat!(env!("OUT_DIR"), "/lexicons.rs"));

/// All that is known of one language.
#[derive(Debug)]
pub(super) struct Lexicon {
    /// For each fact, the words that it is true of, as a `word_list`.
    lists: &'static [(Fact, &'static [u8])],
    entry_count: usize,
    entries: &'static OnceBox<Entries>,
    /// The lemmas of irregular forms, end to end, and where each starts.
    lemmas: &'static str,
    lemma_starts: &'static [u16],
    /// What marks a possessive after an apostrophe.
    pub possessives: &'static [&'static str],
    /// What puts a phrase's head first. It is empty in a language where the head always is.
    #[cfg_attr(not(feature = "bots"), expect(dead_code))]
    pub head_last_unless: &'static [&'static str],
    pub respellings: Respellings<'static>,
    pub plurals: Affixes,
    pub guessed_plurals: Affixes,
    pub conjugations: Affixes,
    pub agreements: Affixes,
    pub suffixes: Affixes,
    pub prefixes: Affixes,
    /// Families with lower numbers have several compounds.
    end_of_productive: u16,
}

/// A word that the lexicon has, and what it says of it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Known {
    pub spelling: Spelling,
    /// Whether it has these very accents. If not, this stands for every word with these letters.
    pub exact: bool,
    entries: &'static [Entry],
    facts: u8,
}

impl Lexicon {
    pub fn of(language: &Language) -> Option<&'static Self> {
        LEXICONS.get(language.data_number()?)
    }

    /// As a `word_list`.
    #[cfg(feature = "bots")]
    pub fn headwords(&self) -> &'static [u8] {
        self.lists.iter().find(|(fact, _)| *fact == Fact::Headword).map_or(&[], |(_, list)| list)
    }

    #[inline]
    pub fn find(&self, word: Spelling) -> Option<Known> {
        let fill = || Box::new(Entries::new(self.lists, self.entry_count));
        let same_letters = self.entries.get_or_init(fill).with_letters_of(word)?;
        let signature = word.accent_signature();
        let same_accents = run(same_letters, |entry| entry.accent_signature() == signature);
        let entries = same_accents.unwrap_or(same_letters);
        Some(Known {
            spelling: word,
            exact: same_accents.is_some(),
            entries,
            facts: entries.iter().fold(0, |facts, entry| facts | entry.fact_bit()),
        })
    }

    /// The word, if others can be inflected or derived from it.
    #[inline]
    pub fn find_base(&self, word: Spelling) -> Option<Known> {
        let base = self.find(word)?.likeliest();
        (base.is(Fact::Headword) && !(base.exact && base.is_function_word())).then_some(base)
    }

    /// Whether the word is known to make compounds.
    pub fn is_productive(&self, word: Known) -> bool {
        let mut families = word.entries(Fact::Headword).map(Entry::number);
        families.any(|family| family < self.end_of_productive && family & COMPOUND == 0)
    }

    /// The lemmas of which the word is a [`Fact::Form`], or the [`Fact::Plural`].
    pub fn lemmas(&self, word: Known, fact: Fact) -> impl Iterator<Item = Known> {
        word.entries(fact).filter_map(|entry| {
            let start = |lemma: u16| usize::from(self.lemma_starts[usize::from(lemma)]);
            let lemma = &self.lemmas[start(entry.number())..start(entry.number() + 1)];
            let lemma = lemma.chars().try_fold(Spelling::default(), Spelling::followed_by)?;
            self.find(lemma).or_else(|| self.find(self.respellings.usual(lemma)))
        })
    }
}

impl Known {
    #[inline]
    pub fn is(self, fact: Fact) -> bool {
        self.facts & bit(fact) != 0
    }

    /// The word as a dictionary word only, if it is one: *lit* is a bed before it is *lire*.
    #[inline]
    pub fn likeliest(mut self) -> Self {
        if self.is(Fact::Headword) {
            self.facts &= !bit(Fact::Form);
        }
        self
    }

    #[inline]
    pub fn is_function_word(self) -> bool {
        self.facts & (bit(Fact::Article) | bit(Fact::Partitive) | bit(Fact::Link)) != 0
    }

    #[inline]
    pub fn entries(self, fact: Fact) -> impl Iterator<Item = Entry> {
        let wanted = self.facts & bit(fact);
        self.entries.iter().copied().filter(move |entry| entry.fact_bit() == wanted)
    }

    pub fn shares_a_family_with(self, other: Self) -> bool {
        let families = |word: Self| word.entries(Fact::Headword).map(|e| e.number() | COMPOUND);
        families(self).any(|family| families(other).any(|theirs| theirs == family))
    }
}

const fn bit(fact: Fact) -> u8 {
    1 << fact as u8
}
