//! How far a round has gone, worked out from the public table alone.

use super::speed;
use crate::protocol::Settings;
use crate::table::{BySeat, Table};
use crate::{Mode, Phase, Seat};

impl Table {
    /// By seat, how many more cards it will draw in this round. `None` if no game rests at this
    /// table between two commands.
    pub(crate) fn draws_left(&self) -> Option<BySeat<u32>> {
        match self.settings.mode {
            _ if self.phase == Phase::Finished => Some(BySeat::default()),
            Mode::Speed => is_dealt(self).then(BySeat::default),
            Mode::Strategy => draws_left_in_turns(self),
        }
    }
}

/// Whether every card of a speed round's deal is in its hand or on the board.
fn is_dealt(table: &Table) -> bool {
    let is_whole = |seat: Seat| {
        let laid = table.board.placements().iter().filter(|laid| laid.player() == seat).count();
        let dealt =
            if speed::is_dealt_in(table, seat) { table.settings.rules.hand_size } else { 0 };
        table.hand_sizes[seat.index()] + laid as u32 == dealt
    };
    table.settings.seats().all(is_whole)
        && (table.phase == Phase::Closing) == speed::finisher(table).is_some()
}

fn draws_left_in_turns(table: &Table) -> Option<BySeat<u32>> {
    let (settings, turns) = (table.settings, turns_taken(table));
    let mut draws = BySeat::default();
    for seat in settings.seats() {
        let own_turns = (turns + settings.players - turns_since(table, seat)?) / settings.players;
        let (cards, held) =
            (settings.cards_per_round().checked_sub(own_turns)?, table.hand_sizes[seat.index()]);
        if held != cards.min(settings.rules.hand_size) {
            return None;
        }
        draws[seat.index()] = cards - held;
    }
    let is_last_turn = turns == settings.players * settings.cards_per_round();
    let is_in_phase =
        table.phase == Phase::Voting || (table.phase == Phase::Closing) == is_last_turn;
    (is_in_phase && (table.next_placement.0..=table.clock.timer).contains(&turns)).then_some(draws)
}

/// From 1 for the seat that has just played, up to the number of players for the seat to move.
fn turns_since(table: &Table, seat: Seat) -> Option<u32> {
    let players = table.settings.players;
    Some((table.turn?.0 + players - 1 - seat.0) % players + 1)
}

/// The cards placed or forfeited so far. Once any hand is not full, every card has been drawn.
fn turns_taken(table: &Table) -> u32 {
    let Settings { players, rules, .. } = table.settings;
    let held: u32 = table.hand_sizes.iter().sum();
    let once_all_drawn = players * table.settings.cards_per_round() - held;
    if held < players * rules.hand_size {
        once_all_drawn
    } else {
        turns_by_the_counters(table).min(once_all_drawn)
    }
}

/// The same while every hand is full. A forfeit then leaves no trace but in the counters:
///
/// | | Events | Steps | Timer |
/// |---|---|---|---|
/// | a turn | 3 | 1 | 1 |
/// | a ballot, less its votes | 2 | 1 | 2, or 0 between two players |
///
/// A ballot that times out takes a step more. Three of those look like two turns fewer, in which case
/// this gives the fewest turns that fit.
fn turns_by_the_counters(table: &Table) -> u32 {
    let [players, events, steps, timer] =
        [table.settings.players, table.next_seq, table.clock.step, table.clock.timer]
            .map(u64::from);
    if players == 2 {
        return table.clock.timer;
    }
    // An open ballot has had neither its last event nor its second tick of the timer.
    let open = u64::from(table.ballot.is_some());
    let (events, timer) = ((events + open).saturating_sub(players + 2), timer + open);
    let by_counters = (2 * events).saturating_sub(2 * steps + timer).div_ceil(3);
    let fewest = by_counters.max(table.next_placement.0.into());
    (fewest + (fewest + timer) % 2) as u32
}
