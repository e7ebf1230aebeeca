use alloc::sync::Arc;
use alloc::vec::Vec;
use core::{fmt, mem};

use compact_str::CompactString;

use crate::words::{WordIndex, WordKey};

const RECENT: usize = 32;

/// The announcements still remembered, oldest first.
///
/// A few are kept in a plain list. Beyond that they are sealed into indexed runs that copies
/// share, merged like the digits of a binary counter. So in a game of thousands of words, taking a
/// view or looking a word up costs hardly more than in an ordinary one.
#[derive(Default)]
pub(crate) struct UsedWords {
    sealed: Vec<Arc<Run>>,
    recent: Vec<Used>,
}

#[derive(Clone)]
struct Used {
    text: CompactString,
    key: WordKey,
}

struct Run {
    words: Vec<Used>,
    index: WordIndex,
    /// By its number in the index, where a word first comes.
    positions: Vec<usize>,
}

impl UsedWords {
    pub(crate) fn iter(&self) -> impl Iterator<Item = &str> {
        self.sealed.iter().flat_map(|run| &run.words).chain(&self.recent).map(|used| &*used.text)
    }

    /// How the same word was typed, if it has been used.
    pub(crate) fn find(&self, key: WordKey) -> Option<&str> {
        let sealed = self.sealed.iter().find_map(|run| run.find(key));
        let used = sealed.or_else(|| self.recent.iter().find(|used| used.key.matches(key)));
        used.map(|used| &*used.text)
    }

    /// A blank word, which was only spoken, is not remembered.
    pub(crate) fn push(&mut self, text: &str, key: WordKey) {
        if text.is_empty() {
            return;
        }
        if self.recent.capacity() == 0 {
            self.recent.reserve_exact(RECENT / 2);
        }
        self.recent.push(Used { text: text.into(), key });
        if self.recent.len() == RECENT {
            let mut words = mem::take(&mut self.recent);
            while let Some(older) = self.sealed.pop_if(|run| run.words.len() == words.len()) {
                words = older.words.iter().cloned().chain(words).collect();
            }
            self.sealed.push(Arc::new(Run::new(words)));
        }
    }

    pub(super) fn clear(&mut self) {
        self.sealed.clear();
        self.recent.clear();
    }
}

impl Run {
    fn new(words: Vec<Used>) -> Self {
        let (mut index, mut positions) = (WordIndex::default(), Vec::new());
        for (position, used) in words.iter().enumerate() {
            if index.add(used.key) == positions.len() {
                positions.push(position);
            }
        }
        Self { words, index, positions }
    }

    fn find(&self, key: WordKey) -> Option<&Used> {
        self.index.find(key).next().map(|number| &self.words[self.positions[number]])
    }
}

/// The list is copied when it is about to change, so the copy has room for one more word.
impl Clone for UsedWords {
    fn clone(&self) -> Self {
        let mut recent = Vec::with_capacity(self.recent.len() + 1);
        recent.extend_from_slice(&self.recent);
        Self { sealed: self.sealed.clone(), recent }
    }
}

impl PartialEq for UsedWords {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for UsedWords {}

impl fmt::Debug for UsedWords {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
