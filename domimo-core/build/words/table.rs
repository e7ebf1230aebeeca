//! The words of a lexicon, and what is known of each.

use std::collections::{BTreeMap, BTreeSet};

use super::entry::{COMPOUND, Fact, MAX_NUMBER, fingerprint};
use super::respelling::Respellings;
use super::spelling::Spelling;
use super::{lines, spell, word_list};

/// Files each word under its usual spelling.
pub struct LexiconBuilder<'a> {
    respellings: Respellings<'a>,
    facts: BTreeMap<Spelling, BTreeSet<(Fact, u16)>>,
    /// The same facts, with their words in the order of the files.
    listed: BTreeMap<Fact, Vec<(Spelling, u16)>>,
    families: usize,
    lemmas: Vec<String>,
}

impl<'a> LexiconBuilder<'a> {
    pub fn new(respellings: Respellings<'a>) -> Self {
        let (facts, listed, families, lemmas) = Default::default();
        Self { respellings, facts, listed, families, lemmas }
    }

    /// Adds the families, those with several compounds first, and gives the first number after those.
    pub fn add_families(&mut self, text: &str) -> u16 {
        let compounds = |words: &[&str]| words.iter().skip_while(|&&w| w != "|").skip(1).count();
        let (productive, others): (Vec<_>, Vec<_>) =
            lines(text).partition(|(_, words)| compounds(words) >= 2);
        let end_of_productive = number(2 * productive.len());
        for (head, words) in productive.into_iter().chain(others) {
            let mut family = self.new_family();
            for word in [head].into_iter().chain(words) {
                match word {
                    "|" => family |= COMPOUND,
                    _ => self.add(word, Fact::Headword, family),
                }
            }
        }
        end_of_productive
    }

    pub fn add_special_words(&mut self, text: &str) {
        for (label, words) in lines(text) {
            let fact = match label {
                "article" => Fact::Article,
                "partitive" => Fact::Partitive,
                "link" => Fact::Link,
                "invariable" => Fact::Invariable,
                "not-verb" => Fact::NotVerb,
                "possessive" | "head-last-unless" => continue,
                _ => panic!("special.txt has no label {label:?}"),
            };
            for word in words {
                self.ensure_headword(word);
                self.add(word, fact, 0);
            }
        }
    }

    pub fn add_plurals(&mut self, text: &str) {
        for (singular, plurals) in lines(text) {
            let lemma = self.new_lemma(singular);
            for plural in plurals {
                self.add(plural, Fact::Plural, lemma);
            }
        }
    }

    pub fn add_forms(&mut self, text: &str) {
        for (head, forms) in lines(text) {
            let lemma = self.new_lemma(head);
            for form in forms.into_iter().filter(|&form| form != head) {
                self.add(form, Fact::Form, lemma);
            }
        }
    }

    /// For each fact, the words that it is true of, as a `word_list`.
    pub fn lists(&self) -> BTreeMap<Fact, Vec<u8>> {
        let lists = self.listed.clone().into_iter().map(|(fact, mut words)| {
            words.sort_by_key(|&(_, number)| number);
            (fact, word_list::write(words))
        });
        lists.collect()
    }

    pub fn entry_count(&self) -> u16 {
        let count: usize = self.listed.values().map(Vec::len).sum();
        count.try_into().expect("a lexicon has at most 65,535 entries")
    }

    pub fn check_fingerprints(&self) {
        let mut by_fingerprint = BTreeMap::<_, Vec<Spelling>>::new();
        for &word in self.facts.keys() {
            let others = by_fingerprint.entry(fingerprint(word)).or_default();
            for other in &*others {
                let [one, two] = [word, *other].map(|word| String::from_iter(word.chars()));
                assert!(
                    one == two,
                    "{one:?} and {two:?} hash alike: give `fingerprint` other bits"
                );
                let is_alike = word.accent_signature() == other.accent_signature();
                assert!(!is_alike, "the table cannot tell apart two accentings of {one:?}");
            }
            others.push(word);
        }
    }

    /// The lemmas end to end, then where each starts.
    pub fn lemmas(&self) -> (String, Vec<u16>) {
        (self.lemmas.concat(), starts(self.lemmas.iter().map(String::len)))
    }

    fn usual(&self, word: &str) -> Spelling {
        let usual = self.respellings.usual(spell(word));
        assert!(self.respellings.usual(usual) == usual, "spellings.txt respells {word:?} twice");
        usual
    }

    fn add(&mut self, word: &str, fact: Fact, number: u16) {
        let word = self.usual(word);
        if self.facts.entry(word).or_default().insert((fact, number)) {
            self.listed.entry(fact).or_default().push((word, number));
        }
    }

    /// Gives a family of its own to a word that has none.
    fn ensure_headword(&mut self, word: &str) {
        let mut facts = self.facts.get(&self.usual(word)).into_iter().flatten();
        if !facts.any(|&(fact, _)| fact == Fact::Headword) {
            let family = self.new_family();
            self.add(word, Fact::Headword, family);
        }
    }

    fn new_family(&mut self) -> u16 {
        self.families += 1;
        number(2 * (self.families - 1))
    }

    fn new_lemma(&mut self, word: &str) -> u16 {
        self.ensure_headword(word);
        let known = self.lemmas.iter().position(|lemma| lemma == word);
        number(known.unwrap_or_else(|| {
            self.lemmas.push(word.into());
            self.lemmas.len() - 1
        }))
    }
}

fn number(index: usize) -> u16 {
    let number = u16::try_from(index).ok().filter(|&n| n <= MAX_NUMBER);
    number.expect("a language has at most 16,384 families")
}

/// Where each of a row of pieces starts, then where the last one ends.
pub fn starts(lengths: impl Iterator<Item = usize>) -> Vec<u16> {
    let ends = lengths.scan(0, |end, length| {
        *end += length;
        Some(u16::try_from(*end).expect("a table has at most 65,535 entries"))
    });
    [0].into_iter().chain(ends).collect()
}
