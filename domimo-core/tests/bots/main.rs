//! Links, hints, bots and simulations.

#![cfg(feature = "bots")]

mod data;
mod decisions;
mod expert;
mod judge;
mod links;
mod own_links;
mod simulations;

use domimo_core::{Deck, Game, Language, Mode, Setup};

/// An unshuffled game in which seat 0 holds the first cards, under the theme "corps humain".
fn staged(mode: Mode, players: u32, cards: &[&str]) -> Game {
    let mut setup = Setup::new(mode, players, 0);
    setup.deck = Deck::new(Language::FRENCH, cards.iter().copied(), ["corps humain"]).unwrap();
    setup.rules.hand_size = cards.len() as u32 / players;
    setup.shuffle = false;
    Game::new(&setup).unwrap()
}

fn unheard_of_deck(language: &str) -> Deck {
    let cards = (0..40).map(|number| format!("zork{number}"));
    Deck::new(Language::new(language), cards, ["zorkland"]).unwrap()
}
