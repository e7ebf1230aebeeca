//! Views come from the network. Whatever passes these checks is safe for the rules to work on,
//! including a view that has followed only some of a command's events.

use super::View;
use super::sequence::Pending;
use crate::error::detail;
use crate::limits::{MAX_HAND_SIZE, MAX_PLACEMENTS, MAX_PLAYERS};
use crate::table::Table;
use crate::{Card, CardId, Mode, Phase, Placement, Result, Seat};

/// Far more than any game counts, and far from overflowing.
const MAX_COUNTER: u32 = i32::MAX as u32;

pub(super) fn ensure(field: &str, holds: bool) -> Result<()> {
    if holds {
        return Ok(());
    }
    let detail = detail!(implausible_view);
    Err(detail.invalid_input().at_field(field))
}

impl View {
    pub(super) fn check_plausible(&self) -> Result<()> {
        let table = &*self.table;
        let is_speed = self.mode() == Mode::Speed;
        let is_seat = |seat: Option<Seat>| seat.is_some_and(|seat| seat.0 < self.players());
        let is_seat_if = |seat, wanted| if wanted { is_seat(seat) } else { seat.is_none() };
        ensure("viewer", is_seat_if(self.viewer, self.viewer.is_some()))?;
        ensure("referee", is_seat_if(table.referee, is_speed))?;
        ensure("turn", is_seat_if(table.turn, !is_speed && table.phase != Phase::Finished))?;
        ensure("round", table.round < self.rounds())?;
        ensure("next_seq", table.next_seq <= MAX_COUNTER)?;
        ensure("step", table.clock.step <= MAX_COUNTER)?;
        ensure("timer", table.clock.timer <= table.clock.step)?;
        ensure("next_placement", table.next_placement.0 as usize <= MAX_PLACEMENTS)?;
        ensure("hand_sizes", table.hand_sizes.iter().all(|&size| size <= self.rules().hand_size))?;
        let worst = -((MAX_HAND_SIZE * MAX_PLAYERS) as i32);
        ensure("scores", table.banked.iter().all(|score| (worst..=0).contains(score)))?;
        ensure("board", board_is_plausible(table))?;
        ensure("hand", self.hand_is_plausible())?;
        ensure("ballot", ballot_is_plausible(table))?;
        ensure("pending", self.pending.is_none_or(|pending| pending_is_plausible(table, pending)))?;
        let may_be_open = matches!(table.phase, Phase::Playing | Phase::Closing);
        ensure("challengeable", may_be_open || !table.last_is_open)
    }

    fn hand_is_plausible(&self) -> bool {
        let size = self.viewer.map_or(0, |viewer| self.table.hand_sizes[viewer.index()]);
        let cards =
            self.board().iter().map(Placement::card).chain(self.hand()).chain([self.theme()]);
        self.hand().len() == size as usize && CardId::are_distinct(cards.map(Card::id).collect())
    }
}

fn board_is_plausible(table: &Table) -> bool {
    let placements = table.board.placements();
    let is_plausible = |placement: &Placement| {
        placement.player().0 < table.settings.players
            && placement.id() < table.next_placement
            && placement.cell().distance() <= placement.id().0 + 1
            && !placement.linked().is_empty()
    };
    placements.len() <= (table.settings.players * table.settings.cards_per_round()) as usize
        && placements.is_sorted_by(|older, newer| older.id() < newer.id())
        && placements.iter().all(is_plausible)
}

fn ballot_is_plausible(table: &Table) -> bool {
    let Some(ballot) = &table.ballot else { return table.phase != Phase::Voting };
    let Some(target) = table.board.placements().last() else { return false };
    let opponents = table.settings.seats().filter(|&seat| seat != target.player());
    let distinct_voters = opponents.filter(|&seat| ballot.voters().any(|voter| voter == seat));
    (table.settings.mode, table.phase) == (Mode::Strategy, Phase::Voting)
        && ballot.placement() == target.id()
        && !ballot.refuse().is_empty()
        && distinct_voters.count() == ballot.voters().count()
}

fn pending_is_plausible(table: &Table, pending: Pending) -> bool {
    let is_speed = table.settings.mode == Mode::Speed;
    let is_last_round = table.round + 1 == table.settings.rounds();
    match pending {
        _ if matches!(table.phase, Phase::Voting | Phase::Finished) => false,
        Pending::RoundStarted => !is_last_round,
        Pending::CardsDrawn => is_speed && table.board.placements().is_empty(),
        Pending::CardReturned { placement } => is_speed && table.board.find(placement).is_some(),
        Pending::TurnStarted => !is_speed,
        Pending::GameEnded => is_last_round,
    }
}
