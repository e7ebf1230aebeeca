//! The words that a card shares with themes. In strategy mode every line starts with the theme, so
//! these are asked for again and again.

use alloc::boxed::Box;

use once_cell::race::OnceBox;

use super::lists::Link;
use super::{Associates, Vocabulary};

const SLOTS: usize = 128;
const PROBES: usize = 4;

/// A hash table that only fills, so that threads share it without a lock.
pub(super) struct Pairs([OnceBox<Pair>; SLOTS]);

struct Pair {
    /// The address of the theme's associates, which last as long as the card's.
    theme: usize,
    vocabulary: Vocabulary,
    words: Box<[Link]>,
}

impl Pairs {
    pub(super) fn new() -> Self {
        Self([const { OnceBox::new() }; SLOTS])
    }

    /// What `find` gave the first time, or `None` if there is no room left to keep it.
    #[inline]
    pub(super) fn get(
        &self,
        theme: &Associates,
        vocabulary: Vocabulary,
        find: impl Fn() -> Box<[Link]>,
    ) -> Option<&[Link]> {
        let start = 3 * theme.total_weight as usize + vocabulary as usize;
        let theme = core::ptr::from_ref(theme).addr();
        let new = || Box::new(Pair { theme, vocabulary, words: find() });
        let mut pairs = (start..start + PROBES).map(|slot| self.0[slot % SLOTS].get_or_init(new));
        pairs
            .find(|pair| (pair.theme, pair.vocabulary) == (theme, vocabulary))
            .map(|pair| &*pair.words)
    }
}
