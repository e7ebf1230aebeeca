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
#[allow(dead_code, reason = "the library reads")]
#[path = "../../src/words/word_list.rs"]
mod word_list;

use std::fs;
use std::path::Path;

use entry::Fact;
use respelling::Respellings;
use spelling::Spelling;
use table::LexiconBuilder;

/// A language's `Lexicon`, as Rust code that includes its lists of words.
pub fn compile(folder: &Path, language: &str) -> String {
    let special = read(folder, "special");
    let (rules, starts) = respellings::read(&crate::read_optional(&folder.join("spellings.txt")));
    let mut table = LexiconBuilder::new(Respellings { rules: &rules, starts: &starts });
    let end_of_productive = table.add_families(&read(folder, "families"));
    table.add_special_words(&special);
    table.add_plurals(&read(folder, "plurals"));
    table.add_forms(&read(folder, "irregular"));

    let lists = String::from_iter(table.lists().map(|(fact, list)| {
        let name = list_name(fact, language);
        crate::write(&name, list);
        format!("(Fact::{fact:?}, include_bytes!({name:?})),")
    }));
    let entry_count = table.checked_count();
    let (lemmas, lemma_starts) = table.lemmas();
    let affixes = affixes::fields(&read(folder, "affixes"));
    let labelled = |label| {
        Vec::from_iter(lines(&special).filter(|line| line.0 == label).flat_map(|line| line.1))
    };
    let (possessives, head_last_unless) = (labelled("possessive"), labelled("head-last-unless"));
    format!(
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
    )
}

/// A text and its steps as `abridged` writes them, for a language that has been compiled.
pub fn abridge(text: &str, language: &str) -> (String, Vec<u8>) {
    let headwords = fs::read(crate::out_dir().join(list_name(Fact::Headword, language)));
    let headwords = headwords.unwrap_or_default();
    let (marked, steps) = abridged::write(text, &headwords);
    assert!(abridged::read(&marked, &steps, &headwords) == text, "a word has a control character");
    (marked, steps)
}

fn list_name(fact: Fact, language: &str) -> String {
    format!("{fact:?}-{language}.bin")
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
