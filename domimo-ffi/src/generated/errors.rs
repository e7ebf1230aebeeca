// Generated from domimo-core/protocol/protocol.toml. Do not edit.
//! The one struct of every error.

#![allow(clippy::all, unused_variables, reason = "every field is converted alike")]

use crate::card::domimo_card;
use crate::constants::{Constant, DOMIMO_NONE};
use crate::sized::Growable;
use crate::status::domimo_status;
use crate::store::Store;
use crate::text::domimo_str;
use domimo_core::Error;
use std::ptr;

/// An error's code, messages and data. A field that does not apply is DOMIMO_NONE, empty or
/// NULL; for `x`, `y`, `format` and the constants it is 0.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domimo_error_info {
    /// The size of this struct.
    pub size: u32,
    /// What the call returned.
    pub status: domimo_status,
    /// The stable code, such as "same_family", even one that this release does not know.
    pub code: domimo_str,
    /// A sentence for a player, in English.
    pub message: domimo_str,
    /// The same in French.
    pub message_fr: domimo_str,
    /// For wrong_phase.
    pub phase: u32,
    /// For not_allowed, invalid_word.
    pub reason: u32,
    /// For stale.
    pub guard: u32,
    /// For not_your_turn.
    pub turn: u32,
    /// For unknown_player, already_voted.
    pub player: u32,
    /// For unknown_player.
    pub players: u32,
    /// For not_challengeable.
    pub placement: u32,
    /// For card_not_in_hand.
    pub card_id: u32,
    /// For same_family.
    pub card: *const domimo_card,
    /// For cell_occupied, not_adjacent, off_axis.
    pub x: i32,
    /// For cell_occupied, not_adjacent, off_axis.
    pub y: i32,
    /// For same_family, word_already_used.
    pub word: domimo_str,
    /// For word_already_used.
    pub earlier: domimo_str,
    /// Bad input: the path to the faulty value, such as "deck.cards[3].text", if there is one.
    pub field: domimo_str,
    /// Bad input: the faulty line of a file, from 1, if there is one.
    pub line: u32,
    /// For limit_exceeded.
    pub limit: u32,
    /// For unsupported_version.
    pub format: u64,
    /// For too_early.
    pub wait_ms: u32,
}

unsafe impl Growable for domimo_error_info {
    const FIRST_SIZE: usize = std::mem::offset_of!(Self, wait_ms);
}

impl domimo_error_info {
    pub(crate) fn blank() -> Self {
        Self {
            size: Self::SIZE,
            status: 0,
            code: domimo_str::EMPTY,
            message: domimo_str::EMPTY,
            message_fr: domimo_str::EMPTY,
            phase: 0,
            reason: 0,
            guard: 0,
            turn: DOMIMO_NONE,
            player: DOMIMO_NONE,
            players: DOMIMO_NONE,
            placement: DOMIMO_NONE,
            card_id: DOMIMO_NONE,
            card: ptr::null(),
            x: 0,
            y: 0,
            word: domimo_str::EMPTY,
            earlier: domimo_str::EMPTY,
            field: domimo_str::EMPTY,
            line: DOMIMO_NONE,
            limit: DOMIMO_NONE,
            format: 0,
            wait_ms: DOMIMO_NONE,
        }
    }
}

impl domimo_error_info {
    /// The error's data, without its code, its messages or its place.
    pub(crate) fn with_data(error: &Error, store: &mut Store) -> Self {
        let mut flat = Self::blank();
        match error {
            Error::WrongPhase { phase, .. } => {
                flat.phase = phase.to_c();
            }
            Error::NotAllowed { reason, .. } => {
                flat.reason = reason.to_c();
            }
            Error::NotYourTurn { turn, .. } => {
                flat.turn = turn.0;
            }
            Error::UnknownPlayer { player, players, .. } => {
                flat.player = player.0;
                flat.players = *players;
            }
            Error::CardNotInHand { card, .. } => {
                flat.card_id = card.0;
            }
            Error::CellOccupied { cell, .. } => {
                flat.x = cell.x;
                flat.y = cell.y;
            }
            Error::NotAdjacent { cell, .. } => {
                flat.x = cell.x;
                flat.y = cell.y;
            }
            Error::OffAxis { cell, .. } => {
                flat.x = cell.x;
                flat.y = cell.y;
            }
            Error::NotChallengeable { placement, .. } => {
                flat.placement = placement.0;
            }
            Error::AlreadyVoted { player, .. } => {
                flat.player = player.0;
            }
            Error::InvalidWord { reason, .. } => {
                flat.reason = reason.to_c();
            }
            Error::SameFamily { word, card, .. } => {
                flat.word = store.text(word);
                flat.card = store.card(card);
            }
            Error::WordAlreadyUsed { word, earlier, .. } => {
                flat.word = store.text(word);
                flat.earlier = store.text(earlier);
            }
            Error::Stale { guard, .. } => {
                flat.guard = guard.to_c();
            }
            Error::TooEarly { wait_ms, .. } => {
                flat.wait_ms = *wait_ms;
            }
            Error::UnsupportedVersion { format, .. } => {
                flat.format = *format;
            }
            Error::LimitExceeded { limit, .. } => {
                flat.limit = u32::try_from(*limit).unwrap_or(DOMIMO_NONE);
            }
            _ => {}
        }
        flat
    }
}
