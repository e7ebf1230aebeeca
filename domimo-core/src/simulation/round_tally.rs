//! What a simulation counts for each theme and each printed colour.
//!
//! The cards of one round do not get stuck independently, so the counts go by whole rounds.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::tally::{Tally, count_win, merge_counts, merge_wins};
use crate::table::BySeat;
use crate::{EventKind, Game, Seat};

/// The cards drawn in the rounds that opened with one theme, or those drawn from one packet.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct RoundTally {
    /// Cards drawn, as many in each round.
    pub drawn: u64,
    /// For each number of those cards that got [stuck](super::CardTally::stuck), the rounds.
    pub stuck: BTreeMap<u32, u64>,
}

/// The rounds in which a player drew from one packet.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct PacketTally {
    /// What became of its cards.
    pub cards: RoundTally,
    /// At index `n`, the rounds in which it made the most points, jointly with `n` other packets.
    pub wins_shared_with: Vec<u64>,
}

impl RoundTally {
    fn add(&mut self, hands: &[SeatCards]) {
        self.drawn += hands.iter().map(|hand| u64::from(hand.drawn)).sum::<u64>();
        *self.stuck.entry(hands.iter().map(|hand| hand.stuck).sum()).or_default() += 1;
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.drawn += other.drawn;
        merge_counts(&mut self.stuck, &other.stuck);
    }
}

impl PacketTally {
    pub(super) fn merge(&mut self, other: &Self) {
        self.cards.merge(&other.cards);
        merge_wins(&mut self.wins_shared_with, &other.wins_shared_with);
    }
}

/// One seat's cards in the round so far.
#[derive(Clone, Copy, Default)]
struct SeatCards {
    packet: Option<usize>,
    drawn: u32,
    stuck: u32,
}

/// A round that is being counted.
#[derive(Default)]
pub(super) struct Round {
    theme: usize,
    hands: BySeat<SeatCards>,
}

impl Round {
    /// Follows an event of `game`, and adds the round to `tally` when it ends.
    pub(super) fn follow(&mut self, event: &EventKind, game: &Game, tally: &mut Tally) {
        match event {
            EventKind::RoundStarted { theme, .. } => {
                let theme = theme.id().0 as usize - game.deck().cards().len();
                *self = Self { theme, ..Self::default() };
            }
            EventKind::CardsDrawn { player, count, cards: Some(cards) } => {
                let hand = self.hand(*player);
                hand.packet = cards.first().and_then(|card| game.deck().packet_of(card.id()));
                hand.drawn += count;
                hand.stuck += count;
            }
            EventKind::CardPlaced(placement) => self.hand(placement.player()).stuck -= 1,
            EventKind::CardReturned { player, .. } | EventKind::ThemeReplaced { player, .. } => {
                self.hand(*player).stuck += 1;
            }
            EventKind::RoundEnded { points, .. } => self.end(points, tally),
            _ => {}
        }
    }

    fn hand(&mut self, seat: Seat) -> &mut SeatCards {
        &mut self.hands[seat.index()]
    }

    fn end(&self, points: &[i32], tally: &mut Tally) {
        tally.by_theme[self.theme].add(&self.hands);
        // A referee who drew nothing has no packet, and so is not in the running.
        let held = self.hands.iter().zip(points);
        let held = held.filter_map(|(hand, &points)| Some((hand.packet?, *hand, points)));
        let best = held.clone().map(|(.., points)| points).max();
        let winners = held.clone().filter(|&(.., points)| Some(points) == best).count();
        for (packet, hand, points) in held {
            let packet = &mut tally.by_packet[packet];
            packet.cards.add(&[hand]);
            if Some(points) == best {
                count_win(&mut packet.wins_shared_with, winners);
            }
        }
    }
}
