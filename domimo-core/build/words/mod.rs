//! Compiles each language's word data into the `Lexicon` that `src/words/lexicon.rs` includes.

#[path = "../../src/words/abridged.rs"]
mod abridged;
mod affixes;
#[allow(dead_code, reason = "the library reads entries")]
#[path = "../../src/words/entry.rs"]
mod entry;
#[path = "../../src/words/respelling.rs"]
mod respelling;
mod respellings;
#[allow(dead_code, reason = "the library uses the rest")]
#[path = "../../src/words/spelling.rs"]
mod spelling;
mod table;
pub mod twins;
#[path = "../../src/words/word_list.rs"]
mod word_list;

use std::fs;
use std::path::Path;

use entry::Fact;
use respelling::Respellings;
use spelling::Spelling;
use table::LexiconBuilder;

pub struct Compiled {
    /// A language's `Lexicon`, as Rust code that includes its lists of words.
    pub source: String,
    headwords: Vec<u8>,
}

impl Compiled {
    /// A text and its references, as `abridged` writes them.
    pub fn abridge(&self, text: &str) -> (String, Vec<u8>) {
        let (short, references) = abridged::write(text, &self.headwords);
        let read_back = abridged::read(&short, &references, &self.headwords);
        assert!(read_back == text, "a word has a control character");
        (short, references)
    }
}

pub fn compile(folder: &Path, language: &str) -> Compiled {
    let special = read(folder, "special");
    let (rules, starts) = respellings::read(&crate::read_optional(&folder.join("spellings.txt")));
    let mut table = LexiconBuilder::new(Respellings { rules: &rules, starts: &starts });
    let end_of_productive = table.add_families(&read(folder, "families"));
    table.add_special_words(&special);
    table.add_plurals(&read(folder, "plurals"));
    table.add_forms(&read(folder, "irregular"));
    table.check_fingerprints();

    let mut packed = table.lists();
    let lists = String::from_iter(packed.iter().map(|(fact, list)| {
        let name = format!("{fact:?}-{language}.bin");
        crate::write(&name, list);
        format!("(Fact::{fact:?}, include_bytes!({name:?})),")
    }));
    let entry_count = table.entry_count();
    let (lemmas, lemma_starts) = table.lemmas();
    let affixes = affixes::fields(&read(folder, "affixes"));
    let labelled = |label| {
        Vec::from_iter(lines(&special).filter(|line| line.0 == label).flat_map(|line| line.1))
    };
    let (possessives, head_last_unless) = (labelled("possessive"), labelled("head-last-unless"));
    let source = format!(
        "Lexicon {{
            lists: &[{lists}],
            entry_count: {entry_count},
            entries: {{ static ENTRIES: OnceBox<Entries> = OnceBox::new(); &ENTRIES }},
            lemmas: {lemmas:?},
            lemma_starts: &{lemma_starts:?},
            end_of_productive: {end_of_productive},
            possessives: &{possessives:?},
            head_last_unless: &{head_last_unless:?},
            respellings: Respellings {{ rules: &{rules:?}, starts: &{starts:?} }},
            {affixes}
        }}"
    );
    Compiled { source, headwords: packed.remove(&Fact::Headword).unwrap_or_default() }
}

fn read(folder: &Path, name: &str) -> String {
    let path = folder.join(name).with_extension("txt");
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// The first word and the other words of each line that is neither blank nor a comment.
fn lines(text: &str) -> impl Iterator<Item = (&str, Vec<&str>)> {
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| {
        let mut words = line.split_whitespace();
        Some((words.next()?, words.collect()))
    })
}

fn spell(word: &str) -> Spelling {
    word.chars()
        .try_fold(Spelling::default(), Spelling::followed_by)
        .unwrap_or_else(|| panic!("{word:?} is not a word of at most 25 Latin letters"))
}
