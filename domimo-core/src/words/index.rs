//! Looking up many words by their keys.

use alloc::vec;
use alloc::vec::Vec;

use super::WordKey;

const FREE: u32 = u32::MAX;

/// Numbers keys in order of arrival, and finds those that are the same word as another.
///
/// It probes a plain vector. The built-in links live until exit, and valgrind would tell every C
/// program that a hashbrown table, which points into the middle of its memory, is "possibly lost".
#[derive(Clone, Default)]
pub(crate) struct WordIndex {
    keys: Vec<WordKey>,
    /// The keys' numbers. There is a power of two of them, and at most half are taken.
    slots: Vec<u32>,
}

impl WordIndex {
    #[cfg(feature = "bots")]
    pub(crate) fn with_capacity(keys: usize) -> Self {
        Self { keys: Vec::with_capacity(keys), slots: vec![FREE; (2 * keys).next_power_of_two()] }
    }

    /// The number of a key, which is a new one unless this very key was added before.
    pub(crate) fn add(&mut self, key: WordKey) -> usize {
        let known = self.find(key).find(|&number| self.keys[number] == key);
        known.unwrap_or_else(|| self.push(key))
    }

    /// Gives a key a new number, even if it has one.
    pub(crate) fn push(&mut self, key: WordKey) -> usize {
        self.keys.push(key);
        let mut unplaced = self.keys.len() - 1;
        if 2 * self.keys.len() > self.slots.len() {
            (self.slots, unplaced) = (vec![FREE; (4 * self.keys.len()).next_power_of_two()], 0);
        }
        for number in unplaced..self.keys.len() {
            let free = self.probe(self.keys[number]).find(|&slot| self.slots[slot] == FREE);
            self.slots[free.expect("half of the slots are free")] = number as u32;
        }
        self.keys.len() - 1
    }

    /// The numbers of the keys that [match](WordKey::matches) this one, ascending.
    #[inline]
    pub(crate) fn find(&self, key: WordKey) -> impl Iterator<Item = usize> {
        let numbers =
            self.probe(key).map(|slot| self.slots[slot]).take_while(|&number| number != FREE);
        numbers.map(|number| number as usize).filter(move |&number| self.keys[number].matches(key))
    }

    fn probe(&self, key: WordKey) -> impl Iterator<Item = usize> + use<> {
        let (start, size) = (key.bucket() as usize, self.slots.len());
        (0..size).map(move |step| start.wrapping_add(step) & (size - 1))
    }
}
