// Generated from domimo-core/protocol/protocol.toml. Do not edit.
//! The one struct of every command.

#![allow(clippy::all, unused_variables, reason = "every field is converted alike")]

use crate::boundary::{Outcome, list};
use crate::constants::unknown_constant;
use crate::sized::Growable;
use crate::store::Store;
use crate::text::domimo_str;
use domimo_core::{CardId, Cell, Command, PlacementId};
use std::ptr;

/// Lays a card and announces the word that links it.
///   `card`: The id of a card in the player's hand.
///   `x`: Where it goes. This is its column.
///   `y`: Where it goes. This is its row.
///   `word`: The announcement. It may be blank when words are not checked.
///   `linked`: A guard: the ids that the player saw as linked to the cell, in any order.
///   The command is `stale` if they have changed.
pub const DOMIMO_COMMAND_PLACE_CARD: u32 = 1;
/// Objects to a link. The referee's word is final; in strategy mode it opens a ballot.
///   `placement`: The placement objected to.
pub const DOMIMO_COMMAND_CHALLENGE: u32 = 2;
/// Votes on the link under ballot.
///   `placement`: The placement under ballot.
///   `accept`: Whether the link should stand. A flag.
pub const DOMIMO_COMMAND_VOTE: u32 = 3;
/// Ends a round that is closing.
pub const DOMIMO_COMMAND_END_ROUND: u32 = 4;
/// The host's clock has run out.
///   `timer`: A guard: the view's `timer` when the host started its clock. The command is
///   `stale` if it has moved on.
pub const DOMIMO_COMMAND_TIMEOUT: u32 = 5;
/// For a room only: no objection to this link, or to any before it. During its ballot, this
/// is a vote to accept.
///   `placement`: The placement that is fine by the sender.
pub const DOMIMO_COMMAND_WAIVE: u32 = 6;
/// For a room only: the player has no move. A strategy turn is forfeited. A speed round
/// ends once every player has passed on the same table.
pub const DOMIMO_COMMAND_PASS_TURN: u32 = 7;

/// What a player or the host asks of a game. Fields that its type does not name are ignored
/// going in, and zero or empty coming out.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domimo_command {
    /// The size of this struct.
    pub size: u32,
    /// A DOMIMO_COMMAND_*.
    pub r#type: u32,
    /// For place_card.
    pub card: u32,
    /// For place_card.
    pub x: i32,
    /// For place_card.
    pub y: i32,
    /// For challenge, vote, waive.
    pub placement: u32,
    /// For place_card.
    pub word: domimo_str,
    /// For vote.
    pub accept: u32,
    /// A flag: refuse the command as stale unless its guard still holds.
    pub guarded: u32,
    /// For timeout.
    pub timer: u32,
    /// The length of `linked`.
    pub linked_count: u32,
    /// For place_card.
    pub linked: *const u32,
}

unsafe impl Growable for domimo_command {}

impl domimo_command {
    pub(crate) fn blank() -> Self {
        Self {
            size: Self::SIZE,
            r#type: 0,
            card: 0,
            x: 0,
            y: 0,
            placement: 0,
            word: domimo_str::EMPTY,
            accept: 0,
            guarded: 0,
            timer: 0,
            linked_count: 0,
            linked: ptr::null(),
        }
    }
}

impl domimo_command {
    pub(crate) fn new(command: &Command, store: &mut Store) -> Self {
        let mut flat = Self::blank();
        match command {
            Command::PlaceCard { card, cell, word, linked, .. } => {
                flat.r#type = DOMIMO_COMMAND_PLACE_CARD;
                flat.card = card.0;
                flat.x = cell.x;
                flat.y = cell.y;
                flat.word = store.text(word);
                if let Some(linked) = linked {
                    let items = Vec::from_iter(linked.iter().map(|item| item.0));
                    flat.linked = store.list(items.into_iter());
                    flat.linked_count = linked.len() as u32;
                    flat.guarded = 1;
                }
            }
            Command::Challenge { placement, .. } => {
                flat.r#type = DOMIMO_COMMAND_CHALLENGE;
                flat.placement = placement.0;
            }
            Command::Vote { placement, accept, .. } => {
                flat.r#type = DOMIMO_COMMAND_VOTE;
                flat.placement = placement.0;
                flat.accept = u32::from(*accept);
            }
            Command::EndRound { .. } => {
                flat.r#type = DOMIMO_COMMAND_END_ROUND;
            }
            Command::Timeout { timer, .. } => {
                flat.r#type = DOMIMO_COMMAND_TIMEOUT;
                if let Some(timer) = timer {
                    flat.timer = *timer;
                    flat.guarded = 1;
                }
            }
            Command::Waive { placement, .. } => {
                flat.r#type = DOMIMO_COMMAND_WAIVE;
                flat.placement = placement.0;
            }
            Command::PassTurn { .. } => {
                flat.r#type = DOMIMO_COMMAND_PASS_TURN;
            }
            _ => {}
        }
        flat
    }

    pub(crate) unsafe fn to_command(self) -> Outcome<Command> {
        Ok(match self.r#type {
            DOMIMO_COMMAND_PLACE_CARD if self.guarded != 0 => Command::place_card_guarded(
                CardId(self.card),
                Cell::new(self.x, self.y),
                unsafe { self.word.read() }?,
                unsafe { list(self.linked, self.linked_count) }?.iter().map(|&item| CardId(item)),
            ),
            DOMIMO_COMMAND_PLACE_CARD => {
                Command::place_card(CardId(self.card), Cell::new(self.x, self.y), unsafe {
                    self.word.read()
                }?)
            }
            DOMIMO_COMMAND_CHALLENGE => Command::challenge(PlacementId(self.placement)),
            DOMIMO_COMMAND_VOTE => Command::vote(PlacementId(self.placement), self.accept != 0),
            DOMIMO_COMMAND_END_ROUND => Command::end_round(),
            DOMIMO_COMMAND_TIMEOUT if self.guarded != 0 => Command::timeout_guarded(self.timer),
            DOMIMO_COMMAND_TIMEOUT => Command::timeout(),
            DOMIMO_COMMAND_WAIVE => Command::waive(PlacementId(self.placement)),
            DOMIMO_COMMAND_PASS_TURN => Command::pass_turn(),
            other => return Err(unknown_constant(other, "type").into()),
        })
    }
}
