//! From any spelling of a word to its usual one, by each language's `spellings.txt`.
//!
//! The build script compiles this file too, and respells the lexicon itself.

use super::spelling::Spelling;

/// Letters that stand for others.
#[derive(Debug)]
pub struct Respelling {
    pub from: Spelling,
    pub to: Spelling,
    pub starts_word: bool,
    /// Whether nothing may follow but an *s*.
    pub ends_word: bool,
}

/// A language's respellings, by their [`opening`] and then the longest first.
#[derive(Debug)]
pub struct Respellings<'a> {
    pub rules: &'a [Respelling],
    /// Where each opening's rules start, then where the last ones end.
    pub starts: &'a [u16],
}

/// A number below 1,024 for the first two letters of a word, which must have as many.
pub fn opening(word: Spelling) -> usize {
    word.without_last(word.len - 2).letters as usize
}

impl Respelling {
    /// What follows these letters, if `rest` begins with them, with their accents or with none.
    fn after(&self, rest: Spelling) -> Option<Spelling> {
        let left = rest.len.checked_sub(self.from.len)?;
        let (head, tail) = (rest.without_last(left), rest.last(left));
        let is_here = head.letters == self.from.letters && (head == self.from || head.accents == 0);
        (is_here && (!self.ends_word || left == 0 || left == 1 && tail.ends_in_s())).then_some(tail)
    }
}

impl Respellings<'_> {
    /// The word in its usual spelling, unless that is too long.
    pub fn usual(&self, word: Spelling) -> Spelling {
        let (mut usual, mut rest) = (word, word);
        while rest.len >= 2 {
            let opening = opening(rest);
            let rules = &self.rules[self.starts[opening].into()..self.starts[opening + 1].into()];
            let mut rules = rules.iter().filter(|rule| !rule.starts_word || rest.len == word.len);
            let Some((rule, tail)) = rules.find_map(|rule| Some((rule, rule.after(rest)?))) else {
                rest = rest.last(rest.len - 1);
                continue;
            };
            let respelt = usual.without_last(rest.len).joined(rule.to);
            let Some(respelt) = respelt.and_then(|start| start.joined(tail)) else { return word };
            (usual, rest) = (respelt, tail);
        }
        usual
    }
}
