//! The built-in associations, unpacked for each language on first use.

use alloc::boxed::Box;
use alloc::vec::Vec;

use once_cell::race::OnceBox;

use super::lists::{Link, Lists};
use super::word::{Tone, Word};
use super::{Graph, Strength};
use crate::Language;
use crate::words::{CODES, WordIndex, WordKey, are_spellings, unabridged};

/// What the build script wrote for a language.
struct Packed {
    /// A line for each concept with its words, then one for each other word. A word that is vague
    /// starts with `~`, and one that is unfit with `!`.
    words: &'static str,
    /// What `words` needs if it is abridged.
    references: &'static [u8],
    /// The links that hold in this language alone, between words.
    links: [&'static [u8]; 2],
}

static PACKED: &[Packed] = include!(concat!(env!("OUT_DIR"), "/links.rs"));

/// The links between words, most of which pass through concepts that the languages share.
pub(super) struct Builtin {
    between_concepts: &'static Lists<u16>,
    concepts_of_word: Lists,
    words_of_concept: Lists,
    between_words: Lists<u16>,
    /// For each word, the number of its most linked spelling: that of *flavor* for *flavour*.
    first_spellings: Vec<u32>,
}

impl Builtin {
    /// A word may come more than once.
    pub(super) fn links(&self, word: usize) -> impl Iterator<Item = Link> {
        let concepts = self.concepts_of_word.of(word).iter();
        let shared = concepts.flat_map(|concept| self.between_concepts.widened(concept.end()));
        let words = shared.flat_map(|link| {
            self.words_of_concept.of(link.end()).iter().map(move |word| link.to(word.end()))
        });
        words.chain(self.between_words.widened(word))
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
    static BETWEEN_CONCEPTS: OnceBox<Lists<u16>> = OnceBox::new();
    static BUILTIN: [OnceBox<Builtin>; CODES.len()] = [const { OnceBox::new() }; CODES.len()];

    let (language, packed) = (Language::with_data(data_number), &PACKED[data_number]);
    let lines = unabridged(packed.words, packed.references, &language);
    let mut glossary = Glossary::with_capacity(packed.words.bytes().filter(is_separator).count());
    let (mut concept, mut start) = (0, 0);
    for (end, separator) in lines.bytes().enumerate().filter(|(_, byte)| is_separator(byte)) {
        if start < end {
            glossary.add(&lines[start..end], concept, &language);
        }
        (concept, start) = (concept + usize::from(separator == b'\n'), end + 1);
    }
    let Glossary { mut words, index, first_spellings, concepts_of_word } = glossary;
    let shared = include!(concat!(env!("OUT_DIR"), "/concepts.rs"));
    let builtin = BUILTIN[data_number].get_or_init(|| {
        Box::new(Builtin {
            between_concepts: BETWEEN_CONCEPTS.get_or_init(|| Box::new(Lists::unpack(shared))),
            concepts_of_word: Lists::new(&concepts_of_word),
            words_of_concept: Lists::backwards(&concepts_of_word),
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

fn is_separator(byte: &u8) -> bool {
    matches!(byte, b',' | b'\n')
}

/// A language's words and their concepts, as they are read.
struct Glossary {
    words: Vec<Word>,
    index: WordIndex,
    first_spellings: Vec<u32>,
    concepts_of_word: Vec<(u32, Link)>,
}

impl Glossary {
    fn with_capacity(words: usize) -> Self {
        Self {
            words: Vec::with_capacity(words),
            index: WordIndex::with_capacity(words),
            first_spellings: Vec::with_capacity(words),
            concepts_of_word: Vec::with_capacity(words),
        }
    }

    /// Not inlined, as a browser leaves one long call unoptimised.
    #[inline(never)]
    fn add(&mut self, word: &str, concept: usize, language: &Language) {
        let Self { words, index, .. } = self;
        let (text, tone) = read_tone(word);
        let key = WordKey::new(text, language);
        let known = index.find(key).find(|&number| words[number].text() == text);
        let number = known.unwrap_or_else(|| {
            let is_same = |&other: &usize| are_spellings(text, words[other].text(), language);
            self.first_spellings.push(index.find(key).find(is_same).unwrap_or(words.len()) as u32);
            words.push(Word::new(text.into(), key, tone));
            index.push(key)
        });
        self.concepts_of_word.push((number as u32, Link::new(concept, Strength::Strong)));
    }
}

fn read_tone(word: &str) -> (&str, Tone) {
    match word.split_at_checked(1) {
        Some(("~", text)) => (text, Tone::Vague),
        Some(("!", text)) => (text, Tone::Unfit),
        _ => (word, Tone::Plain),
    }
}
