//! Compiles the graph of associations, whose files `data/links/README.md` describes.

#[path = "../../src/links/bits.rs"]
mod bits;
mod pack;
#[path = "../../src/links/packing.rs"]
mod packing;

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::Path;

use crate::words::Compiled;
use crate::{is_for_the_web, read_optional, write};

/// The language in which concepts are named, and which therefore need not list them all.
const CONCEPT_LANGUAGE: &str = "en";

/// Two ends, and whether the link between them is strong.
type Link = (String, String, bool);

/// The concepts that the languages share.
pub struct Concepts {
    /// The most linked come first.
    names: Vec<String>,
}

impl Concepts {
    /// Also writes the links between them.
    pub fn compile(data: &Path) -> Self {
        let links = read_links(&data.join("links"));
        let names = most_linked_first(&links);
        let numbers: HashMap<&str, usize> = names.iter().map(String::as_str).zip(0..).collect();
        write("concepts.rs", include_packed("concepts", &links, |name| numbers[name]));
        Self { names }
    }

    /// A Rust expression for a language's words and the links that are its alone.
    pub fn compile_language(&self, folder: &Path, code: &str, lexicon: &Compiled) -> String {
        let listed = read_optional(&folder.join("concepts.txt"));
        let listed: HashMap<&str, &str> =
            listed.lines().filter_map(|line| line.split_once(" = ")).collect();
        let links = read_links(&folder.join("links"));
        let mut words = Words::new(folder);
        for concept in &self.names {
            let own_name = (code == CONCEPT_LANGUAGE).then(|| concept.split(" (").next());
            words.add_line(items(listed.get(&**concept).copied().or(own_name.flatten())));
        }
        for word in most_linked_first(&links) {
            if !words.known.contains_key(&word.to_lowercase()) {
                words.add_line([&*word].into_iter());
            }
        }
        let (lines, references) = match is_for_the_web() {
            true => lexicon.abridge(&words.lines),
            false => (words.lines.clone(), Vec::new()),
        };
        write(&format!("words-{code}.txt"), lines);
        write(&format!("words-{code}.bin"), references);
        let links = include_packed(&format!("links-{code}"), &links, |word| words.number(word));
        format!(
            r#"Packed {{
                words: include_str!("words-{code}.txt"),
                references: include_bytes!("words-{code}.bin"),
                links: {links},
            }}"#
        )
    }
}

/// A language's words, numbered as they first come. Those that differ only by case are one.
struct Words {
    vague: BTreeSet<String>,
    unfit: BTreeSet<String>,
    /// By a word in lower case, its number and how it is written.
    known: HashMap<String, (usize, String)>,
    lines: String,
}

impl Words {
    fn new(folder: &Path) -> Self {
        let list =
            |name| read_optional(&folder.join(name)).lines().map(str::to_lowercase).collect();
        let (vague, unfit) = (list("vague.txt"), list("unfit.txt"));
        Self { vague, unfit, known: HashMap::new(), lines: String::new() }
    }

    fn add_line<'a>(&mut self, words: impl Iterator<Item = &'a str>) {
        let written = Vec::from_iter(words.map(|word| {
            let lower = word.to_lowercase();
            let first = (self.known.len(), format!("{}{word}", self.mark(&lower)));
            self.known.entry(lower).or_insert(first).1.clone()
        }));
        self.lines += &(written.join(",") + "\n");
    }

    /// A phrase is unfit if one of its words is.
    fn mark(&self, word: &str) -> &'static str {
        let mut parts = word.split([' ', '-', '\'']).chain([word]);
        match () {
            () if parts.any(|part| self.unfit.contains(part)) => "!",
            () if self.vague.contains(word) => "~",
            () => "",
        }
    }

    fn number(&self, word: &str) -> usize {
        self.known[&word.to_lowercase()].0
    }
}

/// The lines `head: strong, strong | loose, loose` of every text file in a folder.
fn read_links(folder: &Path) -> Vec<Link> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.path());
    let mut links = Vec::new();
    for file in files.filter(|file| file.extension().is_some_and(|extension| extension == "txt")) {
        for line in read_optional(&file).lines() {
            let (head, lists) =
                line.split_once(':').unwrap_or_else(|| panic!("{file:?}: no colon in {line:?}"));
            for (list, is_strong) in lists.split('|').zip([true, false]) {
                links.extend(items(Some(list)).map(|end| (head.into(), end.into(), is_strong)));
            }
        }
    }
    links
}

fn items(list: Option<&str>) -> impl Iterator<Item = &str> {
    list.unwrap_or_default().split(',').map(str::trim).filter(|item| !item.is_empty())
}

fn most_linked_first(links: &[Link]) -> Vec<String> {
    let mut counts = HashMap::<&str, i32>::new();
    for end in links.iter().flat_map(|(head, end, _)| [head, end]) {
        *counts.entry(end).or_default() += 1;
    }
    let mut names = Vec::from_iter(counts.into_iter().map(|(name, count)| (-count, name)));
    names.sort_unstable();
    names.into_iter().map(|(_, name)| name.into()).collect()
}

/// Writes the two streams of a graph, and gives the Rust expression that includes them.
fn include_packed(name: &str, links: &[Link], number: impl Fn(&str) -> usize) -> String {
    let numbered =
        links.iter().map(|(head, end, is_strong)| (number(head), number(end), *is_strong));
    let guides_tried = if is_for_the_web() { 64 } else { 0 };
    let [numbers, strengths] = pack::pack(numbered, guides_tried);
    write(&format!("{name}.bin"), numbers);
    write(&format!("{name}-strengths.bin"), strengths);
    format!(r#"[include_bytes!("{name}.bin").as_slice(), include_bytes!("{name}-strengths.bin")]"#)
}
