// Generated from domimo-core/protocol/protocol.toml. Do not edit.
//! The errors, with their codes and data.

use crate::json::{Fields, Json};
use crate::{
    Card, CardId, Cell, Detail, Guard, Phase, PlacementId, Restriction, Result, Seat, WordFlaw,
};
use alloc::string::String;
use serde::ser::SerializeMap;

/// A refused command or a bad input. Nothing has changed when one is returned.
///
/// It displays in English; [`Error::message`] also speaks French. No error tells its receiver
/// anything that their view does not.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The game is finished, and refuses everything.
    GameOver,

    /// The command belongs to another phase.
    #[non_exhaustive]
    WrongPhase {
        /// The phase that the game is in.
        phase: Phase,
    },

    /// The command is not this actor's to send.
    #[non_exhaustive]
    NotAllowed {
        /// The rule that stands in the way.
        reason: Restriction,
    },

    /// In strategy mode, another seat is to move.
    #[non_exhaustive]
    NotYourTurn {
        /// The seat to move.
        turn: Seat,
    },

    /// The table has no such seat.
    #[non_exhaustive]
    UnknownPlayer {
        /// The seat asked for.
        player: Seat,
        /// The number of seats.
        players: u32,
    },

    /// The player does not hold that card.
    #[non_exhaustive]
    CardNotInHand {
        /// The id of the card asked for.
        card: CardId,
    },

    /// The cell holds a card that cannot be covered.
    #[non_exhaustive]
    CellOccupied {
        /// The cell asked for.
        cell: Cell,
    },

    /// The cell touches no card.
    #[non_exhaustive]
    NotAdjacent {
        /// The cell asked for.
        cell: Cell,
    },

    /// In strategy mode, the cell is on none of the four arms.
    #[non_exhaustive]
    OffAxis {
        /// The cell asked for.
        cell: Cell,
    },

    /// The placement is not open to a challenge, or is not the one under ballot.
    #[non_exhaustive]
    NotChallengeable {
        /// The placement asked for.
        placement: PlacementId,
    },

    /// The seat has voted on this ballot, perhaps by challenging.
    #[non_exhaustive]
    AlreadyVoted {
        /// The seat.
        player: Seat,
    },

    /// The announcement is not a word or a phrase.
    #[non_exhaustive]
    InvalidWord {
        /// What is wrong with it.
        reason: WordFlaw,
    },

    /// A word of the announcement is of a card's family.
    #[non_exhaustive]
    SameFamily {
        /// The part of the announcement at fault.
        word: String,
        /// The card. Where there is a `card_id`, it has the card's id.
        card: Card,
    },

    /// The announcement has been made before.
    #[non_exhaustive]
    WordAlreadyUsed {
        /// The announcement.
        word: String,
        /// How it was typed the first time.
        earlier: String,
    },

    /// The game has changed since the sender looked at it.
    #[non_exhaustive]
    Stale {
        /// The guard that no longer holds.
        guard: Guard,
    },

    /// In a room, others may still object, or the player is waiting after a returned card.
    #[non_exhaustive]
    TooEarly {
        /// The longest that the wait can last, in milliseconds.
        wait_ms: u32,
    },

    /// Malformed JSON, a wrong type, an unknown field or name, or an impossible view or event.
    InvalidInput(Detail),

    /// A setup with a value out of range, or too few cards.
    InvalidSetup(Detail),

    /// A deck that cannot be read or played.
    InvalidDeck(Detail),

    /// A save that is damaged or breaks the rules.
    InvalidSave(Detail),

    /// A save in a later format.
    #[non_exhaustive]
    UnsupportedVersion {
        /// The save's format.
        format: u64,
    },

    /// No command has been accepted yet.
    NothingToUndo,

    /// Something is past one of the library's limits.
    #[non_exhaustive]
    LimitExceeded {
        /// The most that is allowed.
        limit: usize,
        /// What is wrong, and where.
        detail: Detail,
    },

    /// An error from a later release, read by [`Error::from_json`] and passed on whole.
    #[non_exhaustive]
    Unknown {
        /// Its code.
        code: String,
        /// Its messages.
        detail: Detail,
        /// The JSON that it came as.
        json: String,
    },
}

impl Error {
    /// The stable code, such as `"same_family"`.
    pub fn code(&self) -> &str {
        match self {
            Self::GameOver { .. } => "game_over",
            Self::WrongPhase { .. } => "wrong_phase",
            Self::NotAllowed { .. } => "not_allowed",
            Self::NotYourTurn { .. } => "not_your_turn",
            Self::UnknownPlayer { .. } => "unknown_player",
            Self::CardNotInHand { .. } => "card_not_in_hand",
            Self::CellOccupied { .. } => "cell_occupied",
            Self::NotAdjacent { .. } => "not_adjacent",
            Self::OffAxis { .. } => "off_axis",
            Self::NotChallengeable { .. } => "not_challengeable",
            Self::AlreadyVoted { .. } => "already_voted",
            Self::InvalidWord { .. } => "invalid_word",
            Self::SameFamily { .. } => "same_family",
            Self::WordAlreadyUsed { .. } => "word_already_used",
            Self::Stale { .. } => "stale",
            Self::TooEarly { .. } => "too_early",
            Self::InvalidInput { .. } => "invalid_input",
            Self::InvalidSetup { .. } => "invalid_setup",
            Self::InvalidDeck { .. } => "invalid_deck",
            Self::InvalidSave { .. } => "invalid_save",
            Self::UnsupportedVersion { .. } => "unsupported_version",
            Self::NothingToUndo { .. } => "nothing_to_undo",
            Self::LimitExceeded { .. } => "limit_exceeded",
            Self::Unknown { code, .. } => code,
        }
    }

    /// What is wrong with an input, and where; `None` for a refusal by the rules.
    pub fn detail(&self) -> Option<&Detail> {
        match self {
            Self::InvalidInput(detail)
            | Self::InvalidSetup(detail)
            | Self::InvalidDeck(detail)
            | Self::InvalidSave(detail)
            | Self::LimitExceeded { detail, .. }
            | Self::Unknown { detail, .. } => Some(detail),
            _ => None,
        }
    }

    pub(super) fn detail_mut(&mut self) -> Option<&mut Detail> {
        match self {
            Self::InvalidInput(detail)
            | Self::InvalidSetup(detail)
            | Self::InvalidDeck(detail)
            | Self::InvalidSave(detail)
            | Self::LimitExceeded { detail, .. } => Some(detail),
            _ => None,
        }
    }

    /// `None` for a code that this release does not know.
    pub(super) fn read(
        code: &str,
        fields: &mut Fields<'_>,
        detail: &Detail,
    ) -> Result<Option<Self>> {
        Ok(Some(match code {
            "game_over" => Self::GameOver,
            "wrong_phase" => Self::WrongPhase { phase: fields.required("phase", Json::name)? },
            "not_allowed" => Self::NotAllowed { reason: fields.required("reason", Json::name)? },
            "not_your_turn" => Self::NotYourTurn { turn: fields.required("turn", Seat::read)? },
            "unknown_player" => Self::UnknownPlayer {
                player: fields.required("player", Seat::read)?,
                players: fields.required("players", Json::integer)?,
            },
            "card_not_in_hand" => {
                Self::CardNotInHand { card: fields.required("card", CardId::read)? }
            }
            "cell_occupied" => Self::CellOccupied { cell: Cell::read(fields)? },
            "not_adjacent" => Self::NotAdjacent { cell: Cell::read(fields)? },
            "off_axis" => Self::OffAxis { cell: Cell::read(fields)? },
            "not_challengeable" => Self::NotChallengeable {
                placement: fields.required("placement", PlacementId::read)?,
            },
            "already_voted" => {
                Self::AlreadyVoted { player: fields.required("player", Seat::read)? }
            }
            "invalid_word" => Self::InvalidWord { reason: fields.required("reason", Json::name)? },
            "same_family" => Self::SameFamily {
                word: fields.required("word", Json::printable)?,
                card: fields.required("card", Card::read_alone)?,
            },
            "word_already_used" => Self::WordAlreadyUsed {
                word: fields.required("word", Json::printable)?,
                earlier: fields.required("earlier", Json::printable)?,
            },
            "stale" => Self::Stale { guard: fields.required("guard", Json::name)? },
            "too_early" => Self::TooEarly { wait_ms: fields.required("wait_ms", Json::integer)? },
            "invalid_input" => Self::InvalidInput(detail.clone()),
            "invalid_setup" => Self::InvalidSetup(detail.clone()),
            "invalid_deck" => Self::InvalidDeck(detail.clone()),
            "invalid_save" => Self::InvalidSave(detail.clone()),
            "unsupported_version" => {
                Self::UnsupportedVersion { format: fields.required("format", Json::integer)? }
            }
            "nothing_to_undo" => Self::NothingToUndo,
            "limit_exceeded" => Self::LimitExceeded {
                limit: fields.required("limit", Json::integer)?,
                detail: detail.clone(),
            },
            _ => return Ok(None),
        }))
    }

    pub(super) fn write_data<M: SerializeMap>(&self, object: &mut M) -> Result<(), M::Error> {
        match self {
            Self::GameOver { .. } => {}
            Self::WrongPhase { phase, .. } => {
                object.serialize_entry("phase", phase)?;
            }
            Self::NotAllowed { reason, .. } => {
                object.serialize_entry("reason", reason)?;
            }
            Self::NotYourTurn { turn, .. } => {
                object.serialize_entry("turn", turn)?;
            }
            Self::UnknownPlayer { player, players, .. } => {
                object.serialize_entry("player", player)?;
                object.serialize_entry("players", players)?;
            }
            Self::CardNotInHand { card, .. } => {
                object.serialize_entry("card", card)?;
            }
            Self::CellOccupied { cell, .. } => {
                object.serialize_entry("x", &cell.x)?;
                object.serialize_entry("y", &cell.y)?;
            }
            Self::NotAdjacent { cell, .. } => {
                object.serialize_entry("x", &cell.x)?;
                object.serialize_entry("y", &cell.y)?;
            }
            Self::OffAxis { cell, .. } => {
                object.serialize_entry("x", &cell.x)?;
                object.serialize_entry("y", &cell.y)?;
            }
            Self::NotChallengeable { placement, .. } => {
                object.serialize_entry("placement", placement)?;
            }
            Self::AlreadyVoted { player, .. } => {
                object.serialize_entry("player", player)?;
            }
            Self::InvalidWord { reason, .. } => {
                object.serialize_entry("reason", reason)?;
            }
            Self::SameFamily { word, card, .. } => {
                object.serialize_entry("word", word)?;
                object.serialize_entry("card", card)?;
            }
            Self::WordAlreadyUsed { word, earlier, .. } => {
                object.serialize_entry("word", word)?;
                object.serialize_entry("earlier", earlier)?;
            }
            Self::Stale { guard, .. } => {
                object.serialize_entry("guard", guard)?;
            }
            Self::TooEarly { wait_ms, .. } => {
                object.serialize_entry("wait_ms", wait_ms)?;
            }
            Self::InvalidInput { .. } => {}
            Self::InvalidSetup { .. } => {}
            Self::InvalidDeck { .. } => {}
            Self::InvalidSave { .. } => {}
            Self::UnsupportedVersion { format, .. } => {
                object.serialize_entry("format", format)?;
            }
            Self::NothingToUndo { .. } => {}
            Self::LimitExceeded { limit, .. } => {
                object.serialize_entry("limit", limit)?;
            }
            Self::Unknown { .. } => {}
        }
        Ok(())
    }
}
