//! What a simulation counts. It is all whole numbers, so that tallies add up exactly.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::entrant_at;
use super::round_tally::{PacketTally, Round, RoundTally};
use crate::{Deck, EventKind, Game, Seat, json};

/// The counts over some games of one [`Simulation`](super::Simulation).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Tally {
    /// Games played.
    pub games: u64,
    /// Rounds played.
    pub rounds: u64,
    /// Commands accepted, the host's included.
    pub commands: u64,
    /// Cards laid, those later refused included.
    pub placements: u64,
    /// Links challenged.
    pub challenges: u64,
    /// Links refused.
    pub refusals: u64,
    /// Times that play stalled, and the host called time.
    pub timeouts: u64,
    /// Results by position among the entrants.
    pub by_entrant: Vec<PlayerTally>,
    /// Results by seat.
    pub by_seat: Vec<PlayerTally>,
    /// Placements by the number of cards that their word had to connect, the new one included.
    pub by_line_length: Vec<LineTally>,
    /// Fortunes by card id.
    pub by_card: Vec<CardTally>,
    /// Rounds by the theme that opened them, in the deck's order.
    pub by_theme: Vec<RoundTally>,
    /// Hands by packet number; empty if the deck has no printed colours.
    pub by_packet: Vec<PacketTally>,
    /// For each number of whole seconds, the games that lasted so long on the players' own clocks.
    pub durations: BTreeMap<u32, u64>,
    /// For each lead of the best score over the next, the games that ended with it. A tie is 0.
    pub margins: BTreeMap<u32, u64>,
}

/// The results of one entrant or one seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct PlayerTally {
    /// At index `n`, the games won jointly with `n` others.
    pub wins_shared_with: Vec<u64>,
    /// For each final score, the games that ended with it.
    pub scores: BTreeMap<i32, u64>,
}

/// The placements of one line length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct LineTally {
    /// Cards laid.
    pub placed: u64,
    /// Those whose link was refused.
    pub refused: u64,
}

/// What became of one card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct CardTally {
    /// Times drawn.
    pub drawn: u64,
    /// Times laid.
    pub placed: u64,
    /// Times that its link was refused.
    pub refused: u64,
}

impl PlayerTally {
    /// Games won, a tie being split evenly.
    pub fn wins(&self) -> f64 {
        let shares = self.wins_shared_with.iter().zip(1..);
        shares.map(|(&games, winners)| games as f64 / f64::from(winners)).sum()
    }

    fn add(&mut self, score: i32, seat: Seat, winners: &[Seat]) {
        *self.scores.entry(score).or_default() += 1;
        if winners.contains(&seat) {
            count_win(&mut self.wins_shared_with, winners.len());
        }
    }

    fn merge(&mut self, other: &Self) {
        merge_wins(&mut self.wins_shared_with, &other.wins_shared_with);
        merge_counts(&mut self.scores, &other.scores);
    }
}

impl CardTally {
    /// Times drawn without ever getting a link that stood: the card stayed in hand, was forfeited,
    /// or in strategy mode went with a refused bluff.
    pub fn stuck(&self) -> u64 {
        (self.drawn + self.refused).saturating_sub(self.placed)
    }
}

impl Tally {
    /// Adds the counts of other games of the same simulation.
    pub fn merge(&mut self, other: &Self) {
        self.games += other.games;
        self.rounds += other.rounds;
        self.commands += other.commands;
        self.placements += other.placements;
        self.challenges += other.challenges;
        self.refusals += other.refusals;
        self.timeouts += other.timeouts;
        merge_lists(&mut self.by_entrant, &other.by_entrant, PlayerTally::merge);
        merge_lists(&mut self.by_seat, &other.by_seat, PlayerTally::merge);
        merge_lists(&mut self.by_line_length, &other.by_line_length, |line, other| {
            line.placed += other.placed;
            line.refused += other.refused;
        });
        merge_lists(&mut self.by_card, &other.by_card, |card, other| {
            card.drawn += other.drawn;
            card.placed += other.placed;
            card.refused += other.refused;
        });
        merge_lists(&mut self.by_theme, &other.by_theme, RoundTally::merge);
        merge_lists(&mut self.by_packet, &other.by_packet, PacketTally::merge);
        merge_counts(&mut self.durations, &other.durations);
        merge_counts(&mut self.margins, &other.margins);
    }

    /// The tally as a JSON object with the same fields.
    pub fn to_json(&self) -> String {
        json::write(self)
    }

    pub(super) fn new(players: usize, deck: &Deck) -> Self {
        let player = PlayerTally { wins_shared_with: vec![0; players], scores: BTreeMap::new() };
        Self {
            by_entrant: vec![player.clone(); players],
            by_seat: vec![player; players],
            by_card: vec![CardTally::default(); deck.cards().len()],
            by_theme: vec![RoundTally::default(); deck.themes().len()],
            by_packet: vec![PacketTally::default(); deck.packet_names().len()],
            ..Self::default()
        }
    }

    pub(super) fn add(&mut self, game: &Game, shift: usize, seconds: f64) {
        self.games += 1;
        *self.durations.entry((seconds + 0.5) as u32).or_default() += 1;
        self.commands += u64::from(game.table().clock.step);
        self.timeouts += game.timeouts() as u64;
        let mut line_lengths = Vec::with_capacity(game.table().next_placement.0 as usize);
        let mut round = Round::default();
        for event in game.log() {
            round.follow(event.kind(), game, self);
            match event.kind() {
                EventKind::RoundStarted { .. } => self.rounds += 1,
                EventKind::CardsDrawn { cards: Some(cards), .. } => {
                    cards.iter().for_each(|card| self.by_card[card.id().0 as usize].drawn += 1);
                }
                EventKind::CardPlaced(placement) => {
                    let length = placement.linked().len() + 1;
                    if length >= self.by_line_length.len() {
                        self.by_line_length.resize(length + 1, LineTally::default());
                    }
                    line_lengths.push(length);
                    self.placements += 1;
                    self.by_line_length[length].placed += 1;
                    self.by_card[placement.card().id().0 as usize].placed += 1;
                }
                EventKind::Challenged { .. } => self.challenges += 1,
                EventKind::CardReturned { placement, card, .. }
                | EventKind::ThemeReplaced { placement, card, .. } => {
                    self.refusals += 1;
                    self.by_line_length[line_lengths[placement.0 as usize]].refused += 1;
                    self.by_card[card.id().0 as usize].refused += 1;
                }
                EventKind::GameEnded { scores, winners } => {
                    *self.margins.entry(margin(scores, winners[0])).or_default() += 1;
                    for (seat, &score) in (0..).map(Seat).zip(scores) {
                        let entrant = entrant_at(seat.index(), shift, scores.len());
                        self.by_seat[seat.index()].add(score, seat, winners);
                        self.by_entrant[entrant].add(score, seat, winners);
                    }
                }
                _ => {}
            }
        }
    }
}

fn margin(scores: &[i32], winner: Seat) -> u32 {
    let others = scores.iter().enumerate().filter(|&(seat, _)| seat != winner.index());
    others.map(|(_, score)| score.abs_diff(scores[winner.index()])).min().unwrap_or(0)
}

pub(super) fn count_win(wins_shared_with: &mut Vec<u64>, winners: usize) {
    wins_shared_with.resize(wins_shared_with.len().max(winners), 0);
    wins_shared_with[winners - 1] += 1;
}

pub(super) fn merge_wins(wins_shared_with: &mut Vec<u64>, other: &[u64]) {
    merge_lists(wins_shared_with, other, |wins, other| *wins += other);
}

pub(super) fn merge_counts<K: Copy + Ord>(counts: &mut BTreeMap<K, u64>, other: &BTreeMap<K, u64>) {
    for (&key, count) in other {
        *counts.entry(key).or_default() += count;
    }
}

fn merge_lists<T: Default>(list: &mut Vec<T>, other: &[T], merge: impl Fn(&mut T, &T)) {
    list.resize_with(list.len().max(other.len()), T::default);
    list.iter_mut().zip(other).for_each(|(item, other)| merge(item, other));
}
