//! A lexicon's hash table, filled from its lists of words on first use.

use alloc::vec;
use alloc::vec::Vec;

use super::entry::{Entry, FINGERPRINT_BITS, Fact, fingerprint};
use super::spelling::Spelling;
use super::word_list;

/// About one bucket for each word of a language.
const BUCKET_BITS: u32 = 15;

#[derive(Debug)]
pub(super) struct Entries {
    sorted: Vec<Entry>,
    /// Where each bucket starts, then where the last one ends.
    starts: Vec<u16>,
}

impl Entries {
    #[cold]
    pub fn new(lists: &[(Fact, &[u8])], count: usize) -> Self {
        let mut sorted = Vec::with_capacity(count);
        for &(fact, list) in lists {
            word_list::read(list, |word, number| sorted.push(Entry::new(word, fact, number)));
        }
        sorted.sort_unstable();
        let mut starts = vec![0; (1 << BUCKET_BITS) + 1];
        sorted.iter().for_each(|entry| starts[bucket(entry.fingerprint()) + 1] += 1);
        for bucket in 1..starts.len() {
            starts[bucket] += starts[bucket - 1];
        }
        Self { sorted, starts }
    }

    /// The entries of the words that have these letters, by their accents.
    #[inline]
    pub fn with_letters_of(&self, word: Spelling) -> Option<&[Entry]> {
        let fingerprint = fingerprint(word);
        let [start, end] = [0, 1].map(|next| self.starts[bucket(fingerprint) + next].into());
        run(&self.sorted[start..end], |entry| entry.fingerprint() == fingerprint)
    }
}

#[inline]
fn bucket(fingerprint: u64) -> usize {
    (fingerprint >> (FINGERPRINT_BITS - BUCKET_BITS)) as usize
}

/// The first unbroken run of entries that pass the test.
#[inline]
pub(super) fn run(entries: &[Entry], test: impl Fn(&Entry) -> bool) -> Option<&[Entry]> {
    let rest = &entries[entries.iter().position(&test)?..];
    Some(&rest[..1 + rest[1..].iter().take_while(|entry| test(entry)).count()])
}
