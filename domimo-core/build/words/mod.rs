//! Compiles each language's word data into the `Lexicon` that `src/words/lexicon.rs` includes.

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

use std::fs;
use std::path::Path;

use respelling::Respellings;
use spelling::Spelling;
use table::LexiconBuilder;

/// A language's `Lexicon`, as Rust code that includes two binary files.
pub fn compile(folder: &Path, language: &str) -> String {
    let special = read(folder, "special");
    let (rules, starts) = respellings::read(&crate::read_optional(&folder.join("spellings.txt")));
    let mut table = LexiconBuilder::new(Respellings { rules: &rules, starts: &starts });
    let end_of_productive = table.add_families(&read(folder, "families"));
    table.add_special_words(&special);
    table.add_plurals(&read(folder, "plurals"));
    table.add_forms(&read(folder, "irregular"));

    let (buckets, entries) = table.hashed();
    crate::write(&format!("buckets-{language}.bin"), buckets.as_flattened());
    crate::write(&format!("entries-{language}.bin"), entries.as_flattened());
    let (lemmas, lemma_starts) = table.lemmas();
    let affixes = affixes::fields(&read(folder, "affixes"));
    let labelled = |label| {
        Vec::from_iter(lines(&special).filter(|line| line.0 == label).flat_map(|line| line.1))
    };
    let (possessives, head_last_unless) = (labelled("possessive"), labelled("head-last-unless"));
    format!(
        "Lexicon {{
            buckets: include_bytes!(\"buckets-{language}.bin\").as_chunks().0,
            entries: include_bytes!(\"entries-{language}.bin\").as_chunks().0,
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
