//! The rules on words, through the public API.

mod data;
mod disguises;
mod families;
mod refusals;
mod same_word;
mod spellings;
mod typing;

use domimo_core::Language;

type Rule = fn(&str, &str, &Language) -> bool;

/// Checks a rule on lines of `text: other, other, …`, and reports every pair it gets wrong.
#[track_caller]
fn check(rule: Rule, expected: bool, language: &str, table: &str) {
    let language = Language::new(language);
    let mut wrong = Vec::new();
    for line in table.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let (text, others) = line.split_once(": ").expect("a line has a colon");
        let failures = others.split(", ").filter(|other| rule(text, other, &language) != expected);
        wrong.extend(failures.map(|other| format!("{text} / {other}")));
    }
    assert!(wrong.is_empty(), "should be {expected} in {language}: {wrong:#?}");
}
