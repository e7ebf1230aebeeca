//! The built-in associations, unpacked for each language on first use.

use alloc::boxed::Box;
use alloc::vec::Vec;

use compact_str::CompactString;
use once_cell::race::OnceBox;

use super::lists::{Link, Lists, ShortLink};
use super::word::{Tone, Word};
use super::{Graph, Strength};
use crate::Language;
use crate::words::{CODES, WordIndex, WordKey, are_spellings};

/// What the build script wrote for a language.
struct Packed {
    /// A line for each concept with its words, then one for each other word. A word that is vague
    /// starts with `~`, and one that is unfit with `!`.
    words: &'static str,
    /// The links that hold in this language alone, between words.
    links: &'static [u8],
}

static PACKED: &[Packed] = include!(concat!(env!("OUT_DIR"), "/links.rs"));

/// The links between words, most of which pass through concepts that the languages share.
pub(super) struct Builtin {
    between_concepts: &'static Lists<ShortLink>,
    concepts_of_word: Lists,
    words_of_concept: Lists,
    between_words: Lists<ShortLink>,
    /// For each word, the number of its most linked spelling: that of *flavor* for *flavour*.
    first_spellings: Vec<u32>,
}

impl Builtin {
    /// A word may come more than once.
    pub(super) fn links(&self, word: usize) -> impl Iterator<Item = Link> {
        let concepts = self.concepts_of_word.of(word).iter();
        let shared = concepts.flat_map(|concept| self.between_concepts.of(concept.end()));
        let words = shared.map(ShortLink::widened).flat_map(|link| {
            self.words_of_concept.of(link.end()).iter().map(move |word| link.to(word.end()))
        });
        words.chain(self.between_words.of(word).iter().map(ShortLink::widened))
    }

    /// The number under which a word's spellings are gathered.
    pub(super) fn first_spelling(&self, word: usize) -> usize {
        self.first_spellings.get(word).map_or(word, |&first| first as usize)
    }

    /// About how many links a word has, without going through them.
    fn breadth(&self, word: usize) -> usize {
        let concepts = self.concepts_of_word.of(word).iter();
        let shared = concepts.map(|concept| self.between_concepts.of(concept.end()).len());
        shared.sum::<usize>() + self.between_words.of(word).len()
    }
}

impl Graph {
    /// The built-in graph of a language, if it has one.
    pub(crate) fn builtin(language: &Language) -> Option<&'static Self> {
        static GRAPHS: [OnceBox<Graph>; CODES.len()] = [const { OnceBox::new() }; CODES.len()];
        let number =
            language.data_number().filter(|&number| !PACKED[number].words.trim().is_empty())?;
        Some(GRAPHS[number].get_or_init(|| Box::new(unpack(number))))
    }

    /// The graph that knows nothing.
    pub(crate) fn blank() -> &'static Self {
        static BLANK: OnceBox<Graph> = OnceBox::new();
        BLANK.get_or_init(|| Box::new(Self::empty(Language::default())))
    }
}

fn unpack(data_number: usize) -> Graph {
    static BETWEEN_CONCEPTS: OnceBox<Lists<ShortLink>> = OnceBox::new();
    static BUILTIN: [OnceBox<Builtin>; CODES.len()] = [const { OnceBox::new() }; CODES.len()];

    let (language, packed) = (Language::with_data(data_number), &PACKED[data_number]);
    let most_words = packed.words.bytes().filter(|byte| b"\n,".contains(byte)).count();
    let (mut words, mut index) =
        (Vec::<Word>::with_capacity(most_words), WordIndex::with_capacity(most_words));
    let (mut concepts_of_word, mut words_of_concept) =
        (Vec::with_capacity(most_words), Vec::with_capacity(most_words));
    let mut first_spellings = Vec::with_capacity(most_words);
    for (concept, line) in packed.words.lines().enumerate() {
        for (text, tone) in line.split_terminator(',').map(read_tone) {
            let key = WordKey::new(text, &language);
            let known = index.find(key).find(|&number| words[number].text() == text);
            let number = known.unwrap_or_else(|| {
                let is_same = |&other: &usize| are_spellings(text, words[other].text(), &language);
                first_spellings.push(index.find(key).find(is_same).unwrap_or(words.len()) as u32);
                words.push(Word::new(CompactString::const_new(text), key, tone));
                index.push(key)
            });
            concepts_of_word.push((number as u32, Link::new(concept, Strength::Strong)));
            words_of_concept.push((concept as u32, Link::new(number, Strength::Strong)));
        }
    }
    let shared = include_bytes!(concat!(env!("OUT_DIR"), "/concepts.bin"));
    let builtin = BUILTIN[data_number].get_or_init(|| {
        Box::new(Builtin {
            between_concepts: BETWEEN_CONCEPTS.get_or_init(|| Box::new(Lists::unpack(shared))),
            concepts_of_word: Lists::new(&concepts_of_word),
            words_of_concept: Lists::new(&words_of_concept),
            between_words: Lists::unpack(packed.links),
            first_spellings,
        })
    });
    let mut breadths = alloc::vec![0; words.len()];
    for number in 0..words.len() {
        breadths[builtin.first_spelling(number)] += builtin.breadth(number);
    }
    words.iter_mut().zip(breadths).for_each(|(word, breadth)| word.set_builtin_breadth(breadth));
    Graph::new(language, words, index, Some(builtin))
}

fn read_tone(word: &str) -> (&str, Tone) {
    match word.split_at_checked(1) {
        Some(("~", text)) => (text, Tone::Vague),
        Some(("!", text)) => (text, Tone::Unfit),
        _ => (word, Tone::Plain),
    }
}
