//! What a word has in common with its relatives, as a few numbers.

use smallvec::SmallVec;

use super::derivation::Roots;
use super::entry::{COMPOUND, Fact, hash};
use super::lexicon::{Known, Lexicon};
use super::read_token::{Digest, ReadToken};
use super::spelling::Spelling;

/// Sets apart the mark by which an announcement with a stress meets a card that shows none.
const STRESSED: u64 = 1 << 8;

/// Sets apart the mark of a card's minor word.
const MINOR: u64 = 1 << 9;

/// Why a word is being read.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    /// It is on a card, where it has its likeliest meaning: *bois* is wood.
    Card,
    /// It is in a card's own list, and stands for its forms but not for its family.
    Listed,
    /// It is announced, and could be meant in any way: *bois* is also a form of *boire*.
    Announced,
}

/// Family numbers, and hashes of lemmas and stems. Two texts are related if they share one.
#[derive(Clone, Debug, Default)]
pub(super) struct Marks {
    marks: SmallVec<[u64; 6]>,
    /// One bit for each mark, which settles most comparisons.
    summary: u128,
}

impl Marks {
    #[inline]
    pub fn insert(&mut self, mark: u64) {
        self.summary |= 1 << (mark % 127);
        self.marks.push(mark);
    }

    #[inline]
    pub fn clear(&mut self) {
        self.summary = 0;
        self.marks.clear();
    }

    pub fn append(&mut self, other: &Self) {
        self.summary |= other.summary;
        self.marks.extend_from_slice(&other.marks);
    }

    pub fn as_slice(&self) -> &[u64] {
        &self.marks
    }

    pub fn sort(&mut self) {
        self.marks.sort_unstable();
        self.marks.dedup();
        self.marks.shrink_to_fit();
    }

    /// Whether these marks, which must be sorted, include one of the others.
    #[inline]
    pub fn meet(&self, others: &Self) -> bool {
        self.summary & others.summary != 0
            && (others.marks.iter()).any(|mark| self.marks.binary_search(mark).is_ok())
    }

    #[inline]
    pub fn add_word(&mut self, word: &ReadToken<'_>, purpose: Purpose) {
        let (Some(lexicon), Some(typed), Some(reading)) =
            (Lexicon::of(word.language), word.token.spelling, &word.reading)
        else {
            return self.add_letters(word, purpose, false);
        };
        let Some(meaning) = reading.meaning else {
            let usual = lexicon.respellings.usual(typed);
            return self.add_unknown(lexicon, usual, reading.singular, purpose);
        };
        let meaning = if purpose == Purpose::Announced { meaning } else { meaning.likeliest() };
        self.add_known(lexicon, meaning, purpose);
        if let Some(other) = reading.other_meaning
            && (purpose == Purpose::Announced || other.shares_a_family_with(meaning))
        {
            self.add_known(lexicon, other, purpose);
        }
    }

    /// Adds a word that no lexicon reads. If it `is_minor`, it does not meet another that is: *der*
    /// in two phrases. A Greek word meets those with its stress, and those that show none.
    pub fn add_letters(&mut self, word: &ReadToken<'_>, purpose: Purpose, is_minor: bool) {
        let letters = word.digest_after(Digest::EMPTY).finish();
        let is_announced = purpose == Purpose::Announced;
        let stresses: &[u64] = match word.token.greek_stress().map(|_| word.sure_accents()) {
            None => &[0],
            Some(None) if is_announced => &[0],
            Some(None) => &[0, STRESSED],
            Some(Some(stress)) => &[u64::from(stress) + 1, if is_announced { STRESSED } else { 0 }],
        };
        let weights: &[u64] = match (is_announced, is_minor) {
            (false, true) => &[MINOR],
            (true, false) if word.token.short_length().is_some() => &[0, MINOR],
            _ => &[0],
        };
        for weight in weights {
            stresses.iter().for_each(|stress| self.insert(letters ^ stress ^ weight));
        }
    }

    #[inline]
    fn add_known(&mut self, lexicon: &Lexicon, word: Known, purpose: Purpose) {
        self.add_headword(lexicon, word, purpose);
        if word.is(Fact::Plural) {
            self.add_lemmas(lexicon, word, Fact::Plural, purpose);
        }
        if word.is(Fact::Form) {
            self.add_lemmas(lexicon, word, Fact::Form, purpose);
        }
    }

    fn add_lemmas(&mut self, lexicon: &Lexicon, form: Known, fact: Fact, purpose: Purpose) {
        for lemma in lexicon.lemmas(form, fact) {
            self.add_headword(lexicon, lemma, purpose);
        }
    }

    #[inline]
    fn add_headword(&mut self, lexicon: &Lexicon, word: Known, purpose: Purpose) {
        let mut accents = None;
        for entry in word.entries(Fact::Headword) {
            self.add_family(entry.number(), purpose);
            let signature = entry.accent_signature();
            if accents.replace(signature) != Some(signature) {
                self.insert(lemma_mark(word.spelling, signature));
            }
        }
        if purpose == Purpose::Listed {
            self.add_forms_with_entries(lexicon, word);
        }
    }

    #[inline]
    fn add_family(&mut self, family: u16, purpose: Purpose) {
        match purpose {
            Purpose::Card => {
                self.insert((family & !COMPOUND).into());
                // Two compounds are not related by one part: *rainbow* allows *raincoat*.
                if family & COMPOUND == 0 {
                    self.insert((family | COMPOUND).into());
                }
            }
            Purpose::Announced => self.insert(family.into()),
            Purpose::Listed => {}
        }
    }

    /// Adds the forms that are never read as forms, being dictionary words: *marine*, *building*.
    fn add_forms_with_entries(&mut self, lexicon: &Lexicon, lemma: Known) {
        let forms = lexicon.inflect(lemma.spelling);
        for form in forms.filter_map(|form| lexicon.find_base(form)) {
            if form.shares_a_family_with(lemma) {
                for entry in form.entries(Fact::Headword) {
                    self.insert(lemma_mark(form.spelling, entry.accent_signature()));
                }
            }
        }
    }

    fn add_unknown(
        &mut self,
        lexicon: &Lexicon,
        word: Spelling,
        singular: Spelling,
        purpose: Purpose,
    ) {
        self.insert(lemma_mark(singular, 0));
        if purpose == Purpose::Listed {
            for form in lexicon.inflect(singular) {
                if lexicon.read(form).meaning.is_none() {
                    self.insert(lemma_mark(lexicon.guess_singular(form), 0));
                }
            }
            return;
        }
        for stem in lexicon.stems(word, singular) {
            self.insert(lemma_mark(stem, 0));
        }
        match lexicon.roots(word, singular) {
            Some(Roots::Derived(root)) => self.add_known(lexicon, root, purpose),
            Some(Roots::Compound(halves)) => {
                let lemmas = halves.into_iter().flat_map(|half| {
                    let irregular = lexicon.lemmas(half, Fact::Form);
                    irregular.chain(lexicon.lemmas(half, Fact::Plural)).chain([half])
                });
                for entry in lemmas.flat_map(|lemma| lemma.entries(Fact::Headword)) {
                    self.add_family(entry.number() | COMPOUND, purpose);
                }
            }
            None => {}
        }
    }
}

#[inline]
fn lemma_mark(lemma: Spelling, accent_signature: u8) -> u64 {
    hash(lemma) ^ u64::from(accent_signature)
}
