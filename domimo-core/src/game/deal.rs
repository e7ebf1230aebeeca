use alloc::vec::Vec;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use super::choices::Choices;
use super::position::Position;
use crate::error::{Excerpt, detail};
use crate::protocol::Settings;
use crate::table::Colours;
use crate::{Card, CardId, Deck, Result, Seat, Setup};

/// Everything that is settled before the first card is drawn.
#[derive(Clone)]
pub(super) struct Deal {
    pub(super) settings: Settings,
    pub(super) seed: u64,
    pub(super) first: Seat,
    pub(super) deck: Deck,
    pub(super) choices: Choices,
    /// By pile, its cards from the top.
    pub(super) packets: Vec<Vec<CardId>>,
    pub(super) themes: Vec<CardId>,
    /// Where an imagined game starts, in place of a first draw.
    pub(super) origin: Option<Position>,
}

impl Deal {
    pub(super) fn new(setup: &Setup, seed: u64) -> Result<Self> {
        let settings = Settings::new(setup.mode, setup.players, setup.rules)?;
        settings.check_first(setup.first)?;
        let Setup { deck, first, players, first_theme, first_packets, .. } = setup;
        let choices = Choices::new(deck, *players, first_theme.as_deref(), first_packets)?;
        let mut shuffler = Shuffler(setup.shuffle.then(|| stream(seed)));
        let packets = if deck.packet_names().is_empty() {
            cut(deck, settings, &mut shuffler)?
        } else {
            sort_by_colour(deck, settings, choices.colours, &mut shuffler)?
        };
        let mut themes: Vec<_> = deck.themes().iter().map(Card::id).collect();
        shuffler.shuffle(&mut themes);
        if let Some(chosen) = themes.iter().position(|&theme| Some(theme) == choices.theme) {
            themes[..=chosen].rotate_right(1);
        }
        Ok(Self {
            settings,
            seed,
            first: *first,
            deck: deck.clone(),
            choices,
            packets,
            themes,
            origin: None,
        })
    }

    pub(super) fn theme(&self, round: u32) -> Card {
        let id = self.themes[round as usize % self.themes.len()];
        self.deck.themes()[id.0 as usize - self.deck.cards().len()].clone()
    }

    /// The card that a packet gives after `drawn` others. Used cards go back under their packet
    /// in the order drawn, so a packet is a loop.
    pub(super) fn card(&self, pile: usize, drawn: u32) -> Card {
        let packet = &self.packets[pile];
        self.deck.cards()[packet[drawn as usize % packet.len()].0 as usize].clone()
    }
}

fn cut(deck: &Deck, settings: Settings, shuffler: &mut Shuffler) -> Result<Vec<Vec<CardId>>> {
    let (players, size) = (settings.players as usize, deck.cards().len());
    let needed = players * settings.cards_per_round() as usize;
    if size < needed {
        let detail = detail!(too_few_cards, needed, size);
        return Err(detail.invalid_setup());
    }
    let mut cards: Vec<_> = (0..size as u32).map(CardId).collect();
    shuffler.shuffle(&mut cards);
    Ok(cards.chunks_exact(size / players).take(players).map(Vec::from).collect())
}

fn sort_by_colour(
    deck: &Deck,
    settings: Settings,
    colours: Colours,
    shuffler: &mut Shuffler,
) -> Result<Vec<Vec<CardId>>> {
    let (players, names) = (settings.players as usize, deck.packet_names());
    if names.len() < players {
        let detail = detail!(too_few_packets, players, colours = names.len());
        return Err(detail.invalid_setup());
    }
    let shuffled_packet = |number: usize| {
        let ids = deck.cards().iter().map(Card::id);
        let mut packet = Vec::from_iter(ids.filter(|&card| deck.packet_of(card) == Some(number)));
        let (size, needed) = (packet.len(), settings.cards_per_round() as usize);
        if size < needed {
            let name = Excerpt(&names[number]);
            let detail = detail!(packet_too_small, needed, name, size);
            return Err(detail.invalid_setup());
        }
        shuffler.shuffle(&mut packet);
        Ok(packet)
    };
    (0..players).map(|pile| colours.of(pile)).map(shuffled_packet).collect()
}

/// A Fisher-Yates shuffle on ChaCha8. A seed's deal is fixed for good, which ChaCha's stream
/// promises and no library's shuffle does.
pub(super) struct Shuffler(Option<ChaCha8Rng>);

impl Shuffler {
    pub(super) fn seeded(seed: u64) -> Self {
        Self(Some(stream(seed)))
    }

    pub(super) fn shuffle(&mut self, cards: &mut [CardId]) {
        let Some(stream) = &mut self.0 else { return };
        for last in (1..cards.len()).rev() {
            cards.swap(last, below(stream, last as u32 + 1) as usize);
        }
    }
}

fn stream(seed: u64) -> ChaCha8Rng {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    ChaCha8Rng::from_seed(key)
}

/// An unbiased number under `bound`, by Lemire's method.
fn below(stream: &mut ChaCha8Rng, bound: u32) -> u32 {
    loop {
        let product = u64::from(stream.next_u32()) * u64::from(bound);
        let remainder = product as u32;
        if remainder >= bound || remainder >= bound.wrapping_neg() % bound {
            return (product >> 32) as u32;
        }
    }
}
