//! Reads `spellings.txt`.

use std::cmp::Reverse;

use super::respelling::{Respelling, opening};
use super::table::starts;
use super::{lines, spell};

/// The rules in the order of `Respellings`, and where those of each opening start.
pub fn read(text: &str) -> (Vec<Respelling>, Vec<u16>) {
    let mut rules = Vec::new();
    for (usual, others) in lines(text) {
        let others = match others.split_first() {
            Some((&"<", others)) => others,
            None => &[usual],
            _ => panic!("spellings.txt needs a < after {usual:?}"),
        };
        rules.extend(others.iter().map(|other| Respelling {
            from: spell(other.trim_matches('-')),
            to: spell(usual.trim_matches('-')),
            starts_word: !other.starts_with('-'),
            ends_word: !other.ends_with('-'),
        }));
    }
    rules.sort_by_key(|rule| (opening(rule.from), Reverse(rule.from.len)));
    let count = |wanted| rules.iter().filter(|rule| opening(rule.from) == wanted).count();
    let starts = starts((0..1024).map(count));
    (rules, starts)
}
