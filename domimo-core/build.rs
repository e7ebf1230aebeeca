//! Compiles the plain text in `data/` into tables, and into packed lists that are quick to unpack.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

extern crate alloc;

#[path = "build/links/mod.rs"]
mod links;
#[path = "build/messages.rs"]
mod messages;
#[path = "build/words/mod.rs"]
mod words;

/// The languages that have a folder in `data/`. Add to the end: `Language` names the first two.
const LANGUAGES: &[&str] = &["fr", "en"];

fn main() {
    println!("cargo::rerun-if-changed=data");
    let data = PathBuf::from("data");
    by_language("codes.rs", |code| format!("{code:?}"));
    let compile = |&code: &&'static str| (code, words::compile(&data.join(code), code));
    let lexicons = HashMap::<_, _>::from_iter(LANGUAGES.iter().map(compile));
    by_language("lexicons.rs", |code| lexicons[code].source.clone());
    by_language("catalogues.rs", |code| messages::compile(&data, code));
    by_language("decks.rs", |code| {
        let deck = |name: &str| read_optional(&data.join(code).join(name));
        format!("{:?}", [deck("deck.txt"), deck("large-deck.txt")])
    });
    write("twins.rs", words::twins::compile());
    write("sentences.rs", messages::sentences(&data));
    let concepts = links::Concepts::compile(&data);
    by_language("links.rs", |code| {
        concepts.compile_language(&data.join(code), code, &lexicons[code])
    });
}

/// Writes a slice with a Rust expression for each language.
fn by_language(name: &str, expression: impl Fn(&str) -> String) {
    let items = Vec::from_iter(LANGUAGES.iter().map(|code| expression(code)));
    write(name, format!("&[{}]", items.join(", ")));
}

/// Whether players will download the library with a page. Its data is then packed more tightly,
/// which takes a little longer both to build and to unpack.
fn is_for_the_web() -> bool {
    env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|families| families.contains("wasm"))
}

fn out_dir() -> PathBuf {
    env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR").into()
}

fn write(name: &str, contents: impl AsRef<[u8]>) {
    fs::write(out_dir().join(name), contents).expect("OUT_DIR is writable");
}

/// A data file less its comments, or nothing if the language does not have it.
fn read_optional(path: &Path) -> String {
    if !path.exists() {
        return String::new();
    }
    let text = fs::read_to_string(path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
    text.lines().filter(|line| !line.starts_with('#')).flat_map(|line| [line, "\n"]).collect()
}
