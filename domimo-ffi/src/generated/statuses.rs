// Generated from domimo-core/protocol/protocol.toml. Do not edit.
//! The status of each error.

#![allow(clippy::all, unused_variables, reason = "every field is converted alike")]

use crate::status::domimo_status;
use std::ffi::CStr;

/// The game is finished, and refuses everything.
pub const DOMIMO_GAME_OVER: domimo_status = 200;
/// The command belongs to another phase.
///   `phase`: The phase that the game is in. A DOMIMO_PHASE_*.
pub const DOMIMO_WRONG_PHASE: domimo_status = 201;
/// The command is not this actor's to send.
///   `reason`: The rule that stands in the way. A DOMIMO_REASON_*.
pub const DOMIMO_NOT_ALLOWED: domimo_status = 202;
/// In strategy mode, another seat is to move.
///   `turn`: The seat to move.
pub const DOMIMO_NOT_YOUR_TURN: domimo_status = 203;
/// The table has no such seat.
///   `player`: The seat asked for.
///   `players`: The number of seats.
pub const DOMIMO_UNKNOWN_PLAYER: domimo_status = 204;
/// The player does not hold that card.
///   `card_id`: The id of the card asked for.
pub const DOMIMO_CARD_NOT_IN_HAND: domimo_status = 205;
/// The cell holds a card that cannot be covered.
///   `x`: The cell asked for. This is its column.
///   `y`: The cell asked for. This is its row.
pub const DOMIMO_CELL_OCCUPIED: domimo_status = 206;
/// The cell touches no card.
///   `x`: The cell asked for. This is its column.
///   `y`: The cell asked for. This is its row.
pub const DOMIMO_NOT_ADJACENT: domimo_status = 207;
/// In strategy mode, the cell is on none of the four arms.
///   `x`: The cell asked for. This is its column.
///   `y`: The cell asked for. This is its row.
pub const DOMIMO_OFF_AXIS: domimo_status = 208;
/// The placement is not open to a challenge, or is not the one under ballot.
///   `placement`: The placement asked for.
pub const DOMIMO_NOT_CHALLENGEABLE: domimo_status = 209;
/// The seat has voted on this ballot, perhaps by challenging.
///   `player`: The seat.
pub const DOMIMO_ALREADY_VOTED: domimo_status = 210;
/// The announcement is not a word or a phrase.
///   `reason`: What is wrong with it. A DOMIMO_REASON_*.
pub const DOMIMO_INVALID_WORD: domimo_status = 211;
/// A word of the announcement is of a card's family.
///   `word`: The part of the announcement at fault.
///   `card`: The card. Where there is a `card_id`, it has the card's id.
pub const DOMIMO_SAME_FAMILY: domimo_status = 212;
/// The announcement has been made before.
///   `word`: The announcement.
///   `earlier`: How it was typed the first time.
pub const DOMIMO_WORD_ALREADY_USED: domimo_status = 213;
/// The game has changed since the sender looked at it.
///   `guard`: The guard that no longer holds. A DOMIMO_GUARD_*.
pub const DOMIMO_STALE: domimo_status = 214;
/// In a room, others may still object, or the player is waiting after a returned card.
///   `wait_ms`: The longest that the wait can last, in milliseconds.
pub const DOMIMO_TOO_EARLY: domimo_status = 215;
/// Malformed JSON, a wrong type, an unknown field or name, or an impossible view or event.
pub const DOMIMO_INVALID_INPUT: domimo_status = 100;
/// A setup with a value out of range, or too few cards.
pub const DOMIMO_INVALID_SETUP: domimo_status = 101;
/// A deck that cannot be read or played.
pub const DOMIMO_INVALID_DECK: domimo_status = 102;
/// A save that is damaged or breaks the rules.
pub const DOMIMO_INVALID_SAVE: domimo_status = 103;
/// A save in a later format.
///   `format`: The save's format.
pub const DOMIMO_UNSUPPORTED_VERSION: domimo_status = 104;
/// No command has been accepted yet.
pub const DOMIMO_NOTHING_TO_UNDO: domimo_status = 105;
/// Something is past one of the library's limits.
///   `limit`: The most that is allowed.
pub const DOMIMO_LIMIT_EXCEEDED: domimo_status = 106;

pub(crate) const CODES: &[(domimo_status, &CStr)] = &[
    (DOMIMO_GAME_OVER, c"game_over"),
    (DOMIMO_WRONG_PHASE, c"wrong_phase"),
    (DOMIMO_NOT_ALLOWED, c"not_allowed"),
    (DOMIMO_NOT_YOUR_TURN, c"not_your_turn"),
    (DOMIMO_UNKNOWN_PLAYER, c"unknown_player"),
    (DOMIMO_CARD_NOT_IN_HAND, c"card_not_in_hand"),
    (DOMIMO_CELL_OCCUPIED, c"cell_occupied"),
    (DOMIMO_NOT_ADJACENT, c"not_adjacent"),
    (DOMIMO_OFF_AXIS, c"off_axis"),
    (DOMIMO_NOT_CHALLENGEABLE, c"not_challengeable"),
    (DOMIMO_ALREADY_VOTED, c"already_voted"),
    (DOMIMO_INVALID_WORD, c"invalid_word"),
    (DOMIMO_SAME_FAMILY, c"same_family"),
    (DOMIMO_WORD_ALREADY_USED, c"word_already_used"),
    (DOMIMO_STALE, c"stale"),
    (DOMIMO_TOO_EARLY, c"too_early"),
    (DOMIMO_INVALID_INPUT, c"invalid_input"),
    (DOMIMO_INVALID_SETUP, c"invalid_setup"),
    (DOMIMO_INVALID_DECK, c"invalid_deck"),
    (DOMIMO_INVALID_SAVE, c"invalid_save"),
    (DOMIMO_UNSUPPORTED_VERSION, c"unsupported_version"),
    (DOMIMO_NOTHING_TO_UNDO, c"nothing_to_undo"),
    (DOMIMO_LIMIT_EXCEEDED, c"limit_exceeded"),
];
