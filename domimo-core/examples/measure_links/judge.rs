//! How often the judge accepts honest announcements, and the two controls.

use std::collections::BTreeMap;
use std::fs;

use domimo_core::{Links, Verdict};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use crate::{Outcome, percent};

const OUR_SET: &str = "tests/benchmarks/announcements.tsv";

/// Each row gives this many lines to each control.
const DRAWS: usize = 20;

/// A word and its cards.
type Row<'a> = (&'a str, Vec<&'a str>);

/// A file has the columns `cards` (joined by `|`) and `word`, and may have `language`, `deck` and
/// `people`. A clue counts if two people or more gave it.
pub fn report(files: &[String]) -> Outcome {
    println!("{:12} rows  honest  chance  half right  unknown", "");
    for file in files.iter().map(String::as_str).chain(files.is_empty().then_some(OUR_SET)) {
        let text = fs::read_to_string(file)?;
        let mut lines = text.lines().map(|line| Vec::from_iter(line.split('\t')));
        let header = lines.next().unwrap_or_default();
        let mut sets = BTreeMap::<_, Vec<Row<'_>>>::new();
        for cells in lines {
            let cell = |name| cells.get(header.iter().position(|&one| one == name)?).copied();
            let (word, cards) = cell("word").zip(cell("cards")).ok_or("no word or no cards")?;
            if cell("people") != Some("1") {
                let set = (cell("language").unwrap_or("en"), cell("deck").unwrap_or("clues"));
                sets.entry(set).or_default().push((word, cards.split('|').collect()));
            }
        }
        for ((language, deck), rows) in sets {
            print!("{language} {deck:9}");
            measure(&Links::builtin(language)?, &rows);
        }
    }
    Ok(())
}

fn measure(links: &Links, rows: &[Row<'_>]) {
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let all_cards = Vec::from_iter(rows.iter().flat_map(|(_, cards)| cards));
    let (mut chance, mut half_right) = (Vec::new(), Vec::new());
    for (word, cards) in rows.iter().cycle().take(DRAWS * rows.len()) {
        let (_, other_line) = &rows[below(rows.len())];
        chance.extend((other_line != cards).then(|| (*word, other_line.clone())));
        let (mut swapped, stranger) = (cards.clone(), all_cards[below(all_cards.len())]);
        swapped[below(cards.len())] = stranger;
        half_right.extend((!cards.contains(stranger)).then_some((*word, swapped)));
    }
    let share = |rows: &[Row<'_>], verdict| {
        percent(rows.iter().map(|(word, cards)| links.judge(word, cards) == Ok(verdict)))
    };
    let [honest, chance, half_right] =
        [rows, &chance, &half_right].map(|rows| share(rows, Verdict::Accept));
    let (count, unknown) = (rows.len(), share(rows, Verdict::Unknown));
    println!("{count:5} {honest:6.1}% {chance:6.1}% {half_right:10.1}% {unknown:7.1}%");
}
