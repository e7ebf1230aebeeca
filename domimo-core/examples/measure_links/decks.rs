//! How much of each deck the links know.

use std::fs;
use std::time::Instant;

use domimo_core::{Bot, Card, Deck, Language, Level, Links, Mode, Setup, Simulation};

use crate::{LANGUAGES, Outcome, percent};

/// One triple in this many is tried.
const TRIPLE_STEP: usize = 101;

/// A list of party-game words, written without sight of the links.
pub fn party(language: &str) -> Outcome<Deck> {
    let list = fs::read(format!("tests/benchmarks/party-{language}.txt"))?;
    Ok(Deck::parse(&list, Language::new(language))?)
}

pub fn report() -> Outcome {
    println!("{:9} cards  known   thin   pairs  triples  hard bots refused  ready in", "");
    for language in LANGUAGES {
        let (links, large) = (Links::builtin(language)?, format!("large-{language}"));
        println!("{links:?}");
        measure(&large, &Deck::builtin(&large)?, &links)?;
        measure(language, &Deck::builtin(language)?, &links)?;
        measure("party", &party(language)?, &links)?;
    }
    Ok(())
}

fn measure(name: &str, deck: &Deck, links: &Links) -> Outcome {
    let cards: Vec<&Card> = deck.cards().iter().chain(deck.themes()).collect();
    let start = Instant::now();
    let (missing, thin) = (links.missing(deck), links.thin(deck));
    cards.iter().for_each(|card| _ = links.judge("a", &[card]));
    let milliseconds = start.elapsed().as_millis();

    let known = percent(cards.iter().map(|card| !missing.contains(card)));
    let thin = percent(cards.iter().map(|card| thin.contains(card)));
    let is_linked = |line: &[usize]| {
        !links.suggest(&Vec::from_iter(line.iter().map(|&index| cards[index]))).is_empty()
    };
    let pairs = || (0..cards.len()).flat_map(|a| (0..a).map(move |b| [a, b]));
    let triples = pairs().flat_map(|[a, b]| (0..b).map(move |c| [a, b, c])).step_by(TRIPLE_STEP);
    let triples = percent(triples.map(|line| is_linked(&line)));
    let pairs = percent(pairs().map(|line| is_linked(&line)));

    let mut setup = Setup::new(Mode::Strategy, 4, 1);
    setup.deck = deck.clone();
    let tally = Simulation::new(setup, [(); 4].map(|()| Bot::new(Level::Hard, 0)))?.run(0..1000)?;
    let (count, refused) = (cards.len(), 100.0 * tally.refusals as f64 / tally.placements as f64);
    println!(
        "{name:9} {count:5} {known:5.1}% {thin:5.1}% {pairs:6.1}% {triples:7.1}% {refused:17.1}% {milliseconds:6} ms"
    );
    Ok(())
}
