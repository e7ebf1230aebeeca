//! Views and events come from the network. Whatever passes these checks is safe for the rules to
//! work on, including a view that has followed only some of a command's events.

use alloc::vec::Vec;

use super::View;
use crate::error::{Excerpt, detail};
use crate::limits::{MAX_HAND_SIZE, MAX_PLACEMENTS, MAX_PLAYERS};
use crate::modes::{speed, strategy};
use crate::table::Table;
use crate::{
    Card, CardId, Cell, Event, EventKind, Mode, Phase, Placement, PlacementId, Result, Seat,
};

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
        let may_be_open = matches!(table.phase, Phase::Playing | Phase::Closing);
        ensure("challengeable", may_be_open || !table.last_is_open)
    }

    fn hand_is_plausible(&self) -> bool {
        let size = self.viewer.map_or(0, |viewer| self.table.hand_sizes[viewer.index()]);
        let cards =
            self.board().iter().map(Placement::card).chain(self.hand()).chain([self.theme()]);
        self.hand().len() == size as usize && CardId::are_distinct(cards.map(Card::id).collect())
    }

    pub(super) fn check_next(&self, event: &Event) -> Result<()> {
        let (seq, next) = (event.seq(), self.next_seq());
        if seq != next {
            let detail = detail!(event_out_of_order, next, seq);
            return Err(detail.invalid_input());
        }
        if !self.can_happen(event.kind()) {
            let name = Excerpt(event.kind().name());
            let detail = detail!(impossible_event, name);
            return Err(detail.invalid_input());
        }
        Ok(())
    }

    fn can_happen(&self, event: &EventKind) -> bool {
        let table = &*self.table;
        let is_speed = self.mode() == Mode::Speed;
        let is_seat = |seat: Seat| seat.0 < self.players();
        let is_voted_on = |id| table.ballot.as_ref().is_some_and(|ballot| ballot.placement() == id);
        match *event {
            EventKind::Unknown { .. } => true,
            _ if table.phase == Phase::Finished => false,
            EventKind::RoundStarted { round, referee, .. } => {
                round == table.round + 1
                    && referee == table.referee.map(|seat| table.settings.referee_after(seat))
            }
            EventKind::CardsDrawn { player, count, ref cards } => {
                let shown = cards.as_ref().map(Vec::len);
                is_seat(player)
                    && count as usize <= MAX_HAND_SIZE
                    && shown.map_or(self.viewer != Some(player), |shown| shown == count as usize)
            }
            EventKind::CardPlaced(ref placement) => {
                let line = table.line(placement.cell());
                self.may_hold(placement.player(), placement.card())
                    && table.check_may_place(placement.player()).is_ok()
                    && placement.id() == table.next_placement
                    && line.is_ok_and(|line| line.into_iter().eq(placement.linked()))
            }
            EventKind::Challenged { placement, player } => {
                is_seat(player) && table.check_challenge(player, placement).is_ok()
            }
            EventKind::VoteCast { placement, player, .. } => {
                is_seat(player) && strategy::check_vote(table, player, placement).is_ok()
            }
            EventKind::LinkUpheld { placement } => is_voted_on(placement),
            EventKind::CardReturned { placement, player, ref card, cell } => {
                is_speed && lies_on_board(table, placement, player, card, cell)
            }
            EventKind::ThemeReplaced { placement, player, ref card, cell } => {
                is_voted_on(placement) && lies_on_board(table, placement, player, card, cell)
            }
            EventKind::CardForfeited { player, ref card } => {
                table.phase == Phase::Playing
                    && table.turn == Some(player)
                    && self.may_hold(player, card)
            }
            EventKind::TurnStarted { player } => {
                table.turn.is_some_and(|turn| player == table.settings.after(turn, 1))
            }
            EventKind::RoundClosing {} if is_speed => speed::finisher(table).is_some(),
            EventKind::RoundClosing {} => table.hand_sizes.iter().all(|&size| size == 0),
            EventKind::RoundResumed {} => is_speed && speed::finisher(table).is_none(),
            EventKind::RoundEnded { .. } if is_speed => *event == speed::round_ended(table),
            EventKind::RoundEnded { .. } => *event == strategy::round_ended(table),
            EventKind::GameEnded { .. } => {
                table.round + 1 == self.rounds()
                    && (is_speed || table.phase == Phase::Closing)
                    && *event == table.game_ended()
            }
        }
    }

    fn may_hold(&self, player: Seat, card: &Card) -> bool {
        if self.viewer == Some(player) {
            return self.hand().contains(card);
        }
        self.hand_sizes().get(player.index()).is_some_and(|&size| size > 0)
    }
}

fn lies_on_board(table: &Table, id: PlacementId, player: Seat, card: &Card, cell: Cell) -> bool {
    let laid = table.board.find(id);
    laid.is_some_and(|laid| (laid.player(), laid.card(), laid.cell()) == (player, card, cell))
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
