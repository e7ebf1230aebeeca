//! Which event a lone view may follow next. A command's first event is checked as the command
//! was; each of the others must be the one that the rules then announce.

use alloc::vec::Vec;

use serde::Serialize;

use super::View;
use crate::error::{Excerpt, detail};
use crate::json::Json;
use crate::modes::{speed, strategy};
use crate::protocol::Clock;
use crate::{Card, Error, Event, EventKind, Mode, Phase, PlacementId, Result, Seat};

/// The event that a command must still announce, where the table does not show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Pending {
    RoundStarted,
    CardsDrawn,
    CardReturned {
        placement: PlacementId,
    },
    /// The seat that has moved may draw first.
    TurnStarted,
    GameEnded,
}

impl Pending {
    pub(super) fn read(json: Json<'_>) -> Result<Self> {
        let mut fields = json.fields()?;
        Ok(match &*fields.required("type", Json::string)? {
            "round_started" => Self::RoundStarted,
            "cards_drawn" => Self::CardsDrawn,
            "card_returned" => {
                Self::CardReturned { placement: fields.required("placement", PlacementId::read)? }
            }
            "turn_started" => Self::TurnStarted,
            "game_ended" => Self::GameEnded,
            name => return Err(impossible(name).at_field("type")),
        })
    }
}

fn impossible(name: &str) -> Error {
    let name = Excerpt(name);
    detail!(impossible_event, name).invalid_input()
}

impl View {
    pub(super) fn check_next(&self, event: &Event) -> Result<()> {
        let (seq, next) = (event.seq(), self.next_seq());
        if seq != next {
            let detail = detail!(event_out_of_order, next, seq);
            return Err(detail.invalid_input());
        }
        let (before, kind) = (self.table.clock, event.kind());
        let Clock { step, timer } = event.clock.unwrap_or(before);
        let is_possible = match (step.checked_sub(before.step), timer.checked_sub(before.timer)) {
            (Some(_), Some(_)) if matches!(kind, EventKind::Unknown { .. }) => true,
            _ if self.phase() == Phase::Finished => false,
            (Some(0), Some(0)) => self.can_continue_command(kind),
            (Some(1), Some(0 | 1)) => self.is_between_commands() && self.can_start_command(kind),
            _ => false,
        };
        if is_possible { Ok(()) } else { Err(impossible(kind.name())) }
    }

    /// What is pending now that the table has followed `event`.
    pub(super) fn pending_after(&self, event: &EventKind) -> Option<Pending> {
        match (event, self.mode()) {
            (EventKind::Unknown { .. }, _) => self.pending,
            (EventKind::RoundEnded { .. }, _) if self.round() + 1 < self.rounds() => {
                Some(Pending::RoundStarted)
            }
            (EventKind::RoundEnded { .. }, _) => Some(Pending::GameEnded),
            (EventKind::RoundStarted { .. } | EventKind::CardsDrawn { .. }, Mode::Speed) => {
                self.next_to_be_dealt().map(|_| Pending::CardsDrawn)
            }
            (&EventKind::Challenged { placement, .. }, Mode::Speed) => {
                Some(Pending::CardReturned { placement })
            }
            (
                EventKind::CardPlaced(_)
                | EventKind::CardForfeited { .. }
                | EventKind::CardsDrawn { .. },
                Mode::Strategy,
            ) => Some(Pending::TurnStarted),
            _ => None,
        }
    }

    fn is_between_commands(&self) -> bool {
        self.pending.is_none() && self.consequence().is_none()
    }

    fn consequence(&self) -> Option<EventKind> {
        match self.mode() {
            Mode::Speed => speed::consequence(&self.table),
            Mode::Strategy => strategy::consequence(&self.table),
        }
    }

    /// Seats are dealt to in order, so it is the first that plays and has no card.
    fn next_to_be_dealt(&self) -> Option<Seat> {
        speed::finisher(&self.table)
    }

    fn can_start_command(&self, event: &EventKind) -> bool {
        let table = &*self.table;
        let is_seat = |seat: Seat| seat.0 < self.players();
        match *event {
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
            EventKind::LinkUpheld { placement } => {
                self.ballot().is_some_and(|ballot| ballot.placement() == placement)
            }
            EventKind::CardForfeited { player, ref card } => {
                table.phase == Phase::Playing
                    && table.turn == Some(player)
                    && self.may_hold(player, card)
            }
            EventKind::RoundEnded { .. } => match self.mode() {
                Mode::Speed => *event == speed::round_ended(table),
                Mode::Strategy => {
                    table.phase == Phase::Closing && *event == strategy::round_ended(table)
                }
            },
            // A new event must be put here or above, and in `pending_after` if others follow it.
            EventKind::RoundStarted { .. }
            | EventKind::CardsDrawn { .. }
            | EventKind::CardReturned { .. }
            | EventKind::ThemeReplaced { .. }
            | EventKind::TurnStarted { .. }
            | EventKind::RoundClosing {}
            | EventKind::RoundResumed {}
            | EventKind::GameEnded { .. }
            | EventKind::Unknown { .. } => false,
        }
    }

    fn can_continue_command(&self, event: &EventKind) -> bool {
        let table = &*self.table;
        let Some(pending) = self.pending else { return self.consequence().as_ref() == Some(event) };
        match (pending, event) {
            (Pending::RoundStarted, &EventKind::RoundStarted { round, referee, .. }) => {
                round == table.round + 1
                    && referee == table.referee.map(|seat| table.settings.referee_after(seat))
            }
            (Pending::CardsDrawn, &EventKind::CardsDrawn { player, count, ref cards }) => {
                self.next_to_be_dealt() == Some(player) && self.fills_hand(player, count, cards)
            }
            (Pending::TurnStarted, &EventKind::CardsDrawn { player, count, ref cards }) => {
                table.turn == Some(player) && count == 1 && self.fills_hand(player, count, cards)
            }
            (Pending::TurnStarted, &EventKind::TurnStarted { player }) => {
                table.turn.is_some_and(|turn| player == table.settings.after(turn, 1))
            }
            (Pending::CardReturned { placement }, _) => {
                table.board.find(placement).is_some_and(|laid| *event == speed::card_returned(laid))
            }
            (Pending::GameEnded, _) => *event == table.game_ended(),
            _ => false,
        }
    }

    fn fills_hand(&self, player: Seat, count: u32, cards: &Option<Vec<Card>>) -> bool {
        let shown = cards.as_ref().map(Vec::len);
        count == self.rules().hand_size - self.table.hand_sizes[player.index()]
            && shown.map_or(self.viewer != Some(player), |shown| shown == count as usize)
    }

    fn may_hold(&self, player: Seat, card: &Card) -> bool {
        if self.viewer == Some(player) {
            return self.hand().contains(card);
        }
        self.hand_sizes().get(player.index()).is_some_and(|&size| size > 0)
    }
}
