//! The built-in links as data: their files, and what they let bots say.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use domimo_core::Verdict::Accept;
use domimo_core::{Deck, Links};

const LANGUAGES: [&str; 2] = ["fr", "en"];

fn lines(path: &str) -> Vec<String> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("data").join(path);
    let files = match fs::read_dir(&path) {
        Ok(folder) => folder.map(|file| file.unwrap().path()).collect(),
        Err(_) => vec![path],
    };
    let texts = files.iter().filter(|file| file.extension().is_some_and(|end| end == "txt"));
    let all = String::from_iter(texts.map(|file| fs::read_to_string(file).unwrap()));
    all.lines().filter(|line| !line.starts_with('#')).map(String::from).collect()
}

fn links_in(folder: &str) -> Vec<[String; 2]> {
    let mut links = Vec::new();
    for line in lines(folder) {
        let (head, ends) = line.split_once(':').unwrap();
        let ends = ends.split([',', '|']).map(str::trim).filter(|end| !end.is_empty());
        links.extend(ends.map(|end| [head.to_owned(), end.to_owned()]));
    }
    links
}

#[test]
fn a_link_is_written_once_and_has_two_ends() {
    for folder in ["links", "fr/links", "en/links"] {
        let mut seen = BTreeSet::new();
        for ends in links_in(folder) {
            // Case tells concepts apart, but not words.
            let mut ends =
                if folder == "links" { ends } else { ends.map(|end| end.to_lowercase()) };
            ends.sort();
            assert!(ends[0] != ends[1] && seen.insert(ends.clone()), "{folder}: {ends:?}");
        }
        assert!(!seen.is_empty());
    }
}

#[test]
fn french_names_every_concept_and_every_word_can_be_announced() {
    let concepts = BTreeSet::from_iter(links_in("links").into_iter().flatten());
    let listed = lines("fr/concepts.txt");
    let names = BTreeMap::from_iter(listed.iter().map(|line| line.split_once(" = ").unwrap()));
    let named = BTreeSet::from_iter(names.keys().map(|&concept| concept.to_owned()));
    assert_eq!(concepts.symmetric_difference(&named).next(), None);

    let own = ["fr/links", "en/links"].into_iter().flat_map(links_in).flatten();
    let french = names.values().flat_map(|words| words.split(", ")).map(String::from);
    let links = Links::empty(domimo_core::Language::new("und"));
    for word in BTreeSet::from_iter(own.chain(french).chain(concepts)) {
        assert!(links.judge(&word, &["card"]).is_ok(), "{word:?}");
    }
}

#[test]
fn unfit_words_are_understood_but_never_suggested() {
    for (language, word, card) in [("fr", "sexe", "amour"), ("en", "drug", "pharmacy")] {
        let links = Links::builtin(language).unwrap();
        assert_eq!(links.judge(word, &[card]), Ok(Accept));
        let unfit = BTreeSet::from_iter(lines(&format!("{language}/unfit.txt")));
        assert!(unfit.contains(word));
        let deck = Deck::builtin(&format!("large-{language}")).unwrap();
        for card in deck.cards().iter().chain(deck.themes()).map(|c| c.text()).chain([card]) {
            for said in links.suggest(&[card]) {
                assert!(!said.split(' ').chain([said]).any(|part| unfit.contains(part)), "{said}");
            }
        }
    }
}

#[test]
fn vague_words_come_last() {
    for (language, word, card) in [("fr", "grand", "girafe"), ("en", "big", "elephant")] {
        let (links, vague) = (Links::builtin(language).unwrap(), format!("{language}/vague.txt"));
        let (said, vague) = (links.suggest(&[card]), lines(&vague));
        assert!(said.contains(&word) && vague.contains(&word.into()));
        let is_vague = |word: &&str| vague.iter().any(|one| one.eq_ignore_ascii_case(word));
        assert!(said.iter().is_sorted_by_key(is_vague), "{said:?}");
    }
}

#[test]
fn the_large_decks_are_well_linked_and_have_no_overlaps() {
    for language in LANGUAGES {
        let deck = Deck::builtin(&format!("large-{language}")).unwrap();
        assert_eq!((deck.cards().len(), deck.themes().len()), (400, 60));
        let links = Links::builtin(language).unwrap();
        assert_eq!((links.missing(&deck), links.thin(&deck)), (vec![], vec![]));
        assert_eq!(deck.report().notes(), []);
    }
}
