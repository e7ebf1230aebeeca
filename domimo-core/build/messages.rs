//! Compiles the catalogues of messages. A misspelt key or value then stops the build.

use std::collections::BTreeSet;
use std::path::Path;

#[path = "../src/catalogue/template.rs"]
#[allow(dead_code, reason = "the library uses the rest")]
mod template;

fn entries(data: &Path, language: &str) -> Vec<(String, String)> {
    let text = crate::read_optional(&data.join(language).join("messages.txt"));
    let entry = |line: &str| {
        let (key, sentence) = line.split_once(" = ").unwrap_or_else(|| panic!("no ` = `: {line}"));
        (key.into(), sentence.into())
    };
    text.lines().filter(|line| !line.is_empty()).map(entry).collect()
}

fn values(sentence: &str) -> BTreeSet<&str> {
    template::placeholders(sentence).collect()
}

/// A language's sentences, in the order of the English ones, which it borrows if it has none.
pub fn compile(data: &Path, language: &str) -> String {
    let english = entries(data, "en");
    let own = Some(entries(data, language)).filter(|own| !own.is_empty());
    let own = own.as_ref().unwrap_or(&english);
    assert_eq!(own.len(), english.len(), "{language}/messages.txt has other keys than en's");
    let sentences = english.iter().map(|(key, original)| {
        let found = own.iter().find(|entry| entry.0 == *key);
        let (_, sentence) = found.unwrap_or_else(|| panic!("{language}/messages.txt lacks {key}"));
        assert!(values(sentence).is_subset(&values(original)), "{language}: bad value in {key}");
        sentence
    });
    format!("&{:?}", Vec::from_iter(sentences))
}

/// The keys, and for each a struct with a field for each value that its sentence takes.
pub fn sentences(data: &Path) -> String {
    let english = entries(data, "en");
    let keys = Vec::from_iter(english.iter().map(|entry| &entry.0));
    let structs = english.iter().enumerate().map(|(number, (key, sentence))| {
        let fields = String::from_iter(values(sentence).iter().map(|v| format!("pub {v}: (),")));
        format!("pub struct {key} {{ {fields} }} impl {key} {{ pub fn number(self) -> usize {{ {number} }} }}\n")
    });
    format!("pub const KEYS: &[&str] = &{keys:?};\n{}", String::from_iter(structs))
}
