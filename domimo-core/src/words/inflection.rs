//! From a word as typed to the dictionary word it is a form of.

use super::affixes::Affixes;
use super::entry::Fact;
use super::lexicon::{Known, Lexicon};
use super::spelling::Spelling;

/// No rule leads to a shorter word.
const SHORTEST_SINGULAR: u32 = 2;
const SHORTEST_LEMMA: u32 = 3;

/// How a word is understood.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reading {
    /// The word in its usual spelling, less any mark of the plural.
    pub singular: Spelling,
    /// Whether it is a word with the accents it was typed with.
    pub exact: bool,
    /// What it most likely is; `None` if it is unknown.
    pub meaning: Option<Known>,
    /// What else it could be: *vins* is also a form of *venir*.
    pub other_meaning: Option<Known>,
}

impl Reading {
    fn of(word: Known) -> Self {
        Self {
            singular: word.spelling,
            exact: word.exact,
            meaning: Some(word),
            other_meaning: None,
        }
    }

    fn or_perhaps(self, other_meaning: Option<Known>) -> Self {
        Self { other_meaning, ..self }
    }
}

impl Lexicon {
    #[inline]
    pub fn read(&self, word: Spelling) -> Reading {
        match self.read_listed(word) {
            // The lexicon holds only usual spellings.
            Some(listed) if listed.exact => listed,
            listed => match self.respellings.usual(word) {
                usual if usual == word => self.read_further(word, listed),
                usual => self.read_further(usual, self.read_listed(usual)),
            },
        }
    }

    /// Weighs what the lexicon lists for a word against what it may be a form of.
    fn read_further(&self, word: Spelling, listed: Option<Reading>) -> Reading {
        let listed = match listed {
            None => return self.read_inflected(word),
            Some(listed) if listed.exact => return listed,
            Some(listed) => listed,
        };
        match self.read_inflected(word) {
            // *Fermé* is not a slip for *ferme*...
            inflected if inflected.exact && word.accents != 0 => inflected,
            // ...but *boite* is more often *boîte* than a form of *boiter*.
            inflected if inflected.exact => listed.or_perhaps(inflected.meaning),
            _ => listed,
        }
    }

    /// Reads a word of the lexicon, or the plural of one.
    #[inline]
    fn read_listed(&self, word: Spelling) -> Option<Reading> {
        let own = self.find(word);
        if let Some(own) = own.filter(|own| own.exact && own.is(Fact::Invariable)) {
            return Some(Reading::of(own));
        }
        let singulars = self.plurals.cuts(word, 0).flat_map(|cut| cut.bases());
        let singulars = singulars.filter(|singular| singular.len >= SHORTEST_SINGULAR);
        let singular = best(singulars.filter_map(|singular| self.find_base(singular)));
        let Some(own) = own else {
            return singular.map(Reading::of);
        };
        Some(match singular {
            Some(singular) if singular.exact && !own.exact => Reading::of(singular),
            _ if own.is(Fact::Plural) => Reading {
                singular: self.lemmas(own, Fact::Plural).next()?.spelling,
                ..Reading::of(own).or_perhaps(singular)
            },
            None if !own.is(Fact::Headword) => {
                Reading { singular: self.guess_singular(word), ..Reading::of(own) }
            }
            None => Reading::of(own),
            Some(singular) if own.exact && !singular.exact => Reading::of(own),
            Some(singular) if !own.is(Fact::Headword) => {
                Reading::of(singular).or_perhaps(Some(own))
            }
            // *Lunettes* is listed, but still a plural; *cours* has nothing to do with *cour*.
            Some(singular) if own.shares_a_family_with(singular) => Reading {
                singular: singular.spelling,
                ..Reading::of(own).or_perhaps(Some(singular))
            },
            Some(_) => Reading::of(own),
        })
    }

    /// Reads a word that is not in the lexicon as a regular form of one that is.
    fn read_inflected(&self, word: Spelling) -> Reading {
        let singular = self.guess_singular(word);
        let irregular = (singular != word).then(|| self.find(singular)).flatten();
        let verbs = self.lemmas_by(&self.conjugations, word);
        let verbs = verbs.filter(|(lemma, _)| !lemma.is(Fact::NotVerb));
        let mut candidates = (irregular.map(|form| (form, form.exact)).into_iter())
            .chain(verbs)
            .chain(self.lemmas_by(&self.agreements, singular));
        let mut first = None;
        let exact = candidates.find(|&(lemma, exact)| {
            first.get_or_insert(lemma);
            exact
        });
        Reading {
            singular,
            exact: exact.is_some(),
            meaning: exact.map(|(lemma, _)| lemma).or(first),
            other_meaning: None,
        }
    }

    /// The lemmas that these rules lead to, and whether the word has the right accents for each.
    fn lemmas_by(&self, rules: &Affixes, word: Spelling) -> impl Iterator<Item = (Known, bool)> {
        rules.cuts(word, 1).flat_map(move |cut| {
            let lemmas = cut.bases().filter(|lemma| lemma.len >= SHORTEST_LEMMA);
            lemmas.filter_map(move |lemma| {
                let found = self.find_base(lemma)?;
                let respellings = lemma.without_final_grave().into_iter().flatten();
                let respelt = respellings.filter_map(|lemma| self.find_base(lemma));
                let found = best([found].into_iter().chain(respelt))?;
                // On the whole infinitive either accent is right: *céderai* and *cèderai*.
                let extends_lemma = (word.len.checked_sub(lemma.len))
                    .is_some_and(|ending| word.without_last(ending) == lemma);
                let is_either = extends_lemma && found.spelling != lemma;
                Some((found, found.exact && cut.exact && !is_either))
            })
        })
    }

    /// The likeliest singular of a word that the lexicon cannot vouch for.
    #[inline]
    pub fn guess_singular(&self, word: Spelling) -> Spelling {
        let cut = self.guessed_plurals.cuts(word, 0).next();
        cut.and_then(|cut| cut.bases().next())
            .filter(|singular| singular.len >= SHORTEST_SINGULAR)
            .unwrap_or(word)
    }

    /// Every regular form that a lemma might have, and many that it has not.
    pub fn inflect(&self, lemma: Spelling) -> impl Iterator<Item = Spelling> {
        let conjugated = self.conjugations.forms(lemma);
        conjugated.chain(self.agreements.forms(lemma))
    }
}

/// The first word with the right accents, or else the first.
#[inline]
fn best(mut words: impl Iterator<Item = Known>) -> Option<Known> {
    let first = words.next()?;
    if first.exact {
        return Some(first);
    }
    words.find(|word| word.exact).or(Some(first))
}
