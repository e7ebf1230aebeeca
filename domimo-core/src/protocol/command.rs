// Generated from domimo-core/protocol/protocol.toml. Do not edit.
//! Commands.

use crate::json::Json;
use crate::{CardId, Cell, Error, PlacementId, Result, limits};
use alloc::string::String;
use alloc::vec::Vec;
use serde::Serialize;

/// Something that a player or the host asks of a game. Who asks is an argument of
/// [`Game::apply`](crate::Game::apply), so a server can pass a client's command on untouched.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Command {
    /// Lays a card and announces the word that links it.
    #[non_exhaustive]
    PlaceCard {
        /// The id of a card in the player's hand.
        card: CardId,
        /// Where it goes.
        #[serde(flatten)]
        cell: Cell,
        /// The announcement. It may be blank when words are not checked.
        word: String,
        /// A guard: the ids that the player saw as linked to the cell, in any order. The command is
        /// `stale` if they have changed.
        #[serde(skip_serializing_if = "Option::is_none")]
        linked: Option<Vec<CardId>>,
    },

    /// Objects to a link. The referee's word is final; in strategy mode it opens a ballot.
    #[non_exhaustive]
    Challenge {
        /// The placement objected to.
        placement: PlacementId,
    },

    /// Votes on the link under ballot.
    #[non_exhaustive]
    Vote {
        /// The placement under ballot.
        placement: PlacementId,
        /// Whether the link should stand.
        accept: bool,
    },

    /// Ends a round that is closing.
    #[non_exhaustive]
    EndRound {},

    /// The host's clock has run out.
    #[non_exhaustive]
    Timeout {
        /// A guard: the view's `timer` when the host started its clock. The command is `stale` if
        /// it has moved on.
        #[serde(skip_serializing_if = "Option::is_none")]
        timer: Option<u32>,
    },

    /// For a room only: no objection to this link, or to any before it. During its ballot, this
    /// is a vote to accept.
    #[non_exhaustive]
    Waive {
        /// The placement that is fine by the sender.
        placement: PlacementId,
    },

    /// For a room only: the player has no move. A strategy turn is forfeited. A speed round
    /// ends once every player has passed on the same table.
    #[non_exhaustive]
    PassTurn {},
}

impl Command {
    /// The latest save format that a command needs.
    pub(crate) const LATEST_FORMAT: u64 = 1;

    /// Lays a card and announces the word that links it.
    pub fn place_card(card: CardId, cell: Cell, word: impl Into<String>) -> Self {
        Self::PlaceCard { card, cell, word: word.into(), linked: None }
    }

    /// Like [`Command::place_card`], with its guard.
    pub fn place_card_guarded(
        card: CardId,
        cell: Cell,
        word: impl Into<String>,
        linked: impl IntoIterator<Item = CardId>,
    ) -> Self {
        Self::PlaceCard {
            card,
            cell,
            word: word.into(),
            linked: Some(linked.into_iter().collect()),
        }
    }

    /// Objects to a link. The referee's word is final; in strategy mode it opens a ballot.
    pub const fn challenge(placement: PlacementId) -> Self {
        Self::Challenge { placement }
    }

    /// Votes on the link under ballot.
    pub const fn vote(placement: PlacementId, accept: bool) -> Self {
        Self::Vote { placement, accept }
    }

    /// Ends a round that is closing.
    pub const fn end_round() -> Self {
        Self::EndRound {}
    }

    /// The host's clock has run out.
    pub const fn timeout() -> Self {
        Self::Timeout { timer: None }
    }

    /// Like [`Command::timeout`], with its guard.
    pub const fn timeout_guarded(timer: u32) -> Self {
        Self::Timeout { timer: Some(timer) }
    }

    /// For a room only: no objection to this link, or to any before it. During its ballot, this
    /// is a vote to accept.
    pub const fn waive(placement: PlacementId) -> Self {
        Self::Waive { placement }
    }

    /// For a room only: the player has no move. A strategy turn is forfeited. A speed round
    /// ends once every player has passed on the same table.
    pub const fn pass_turn() -> Self {
        Self::PassTurn {}
    }

    /// The command's `type` in JSON, such as `"place_card"`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::PlaceCard { .. } => "place_card",
            Self::Challenge { .. } => "challenge",
            Self::Vote { .. } => "vote",
            Self::EndRound { .. } => "end_round",
            Self::Timeout { .. } => "timeout",
            Self::Waive { .. } => "waive",
            Self::PassTurn { .. } => "pass_turn",
        }
    }

    /// Reads an object such as `{"type": "challenge", "placement": 3}`.
    ///
    /// # Errors
    ///
    /// `invalid_input`, naming the field, for anything else.
    pub fn from_json(text: &str) -> Result<Self> {
        Self::read(Json::parse(text)?)
    }

    /// The command as [`Command::from_json`] reads it.
    pub fn to_json(&self) -> String {
        crate::json::write(self)
    }

    /// The oldest save format that can hold the command.
    pub(crate) fn format(&self) -> u64 {
        match self {
            Self::PlaceCard { .. } => 1,
            Self::Challenge { .. } => 1,
            Self::Vote { .. } => 1,
            Self::EndRound { .. } => 1,
            Self::Timeout { .. } => 1,
            Self::Waive { .. } => 1,
            Self::PassTurn { .. } => 1,
        }
    }

    pub(crate) fn read(json: Json<'_>) -> Result<Self> {
        let fields = &mut json.fields()?;
        match &*fields.required("type", Json::string)? {
            "place_card" => {
                fields.allow_only(&["card", "x", "y", "word", "linked"])?;
                Ok(Self::PlaceCard {
                    card: fields.required("card", CardId::read)?,
                    cell: Cell::read(fields)?,
                    word: fields.optional("word", Json::string)?.unwrap_or_default(),
                    linked: fields
                        .optional("linked", |list| list.list(limits::MAX_CARDS, CardId::read))?,
                })
            }
            "challenge" => {
                fields.allow_only(&["placement"])?;
                Ok(Self::Challenge { placement: fields.required("placement", PlacementId::read)? })
            }
            "vote" => {
                fields.allow_only(&["placement", "accept"])?;
                Ok(Self::Vote {
                    placement: fields.required("placement", PlacementId::read)?,
                    accept: fields.required("accept", Json::boolean)?,
                })
            }
            "end_round" => {
                fields.allow_only(&[])?;
                Ok(Self::EndRound {})
            }
            "timeout" => {
                fields.allow_only(&["timer"])?;
                Ok(Self::Timeout { timer: fields.optional("timer", Json::integer)? })
            }
            "waive" => {
                fields.allow_only(&["placement"])?;
                Ok(Self::Waive { placement: fields.required("placement", PlacementId::read)? })
            }
            "pass_turn" => {
                fields.allow_only(&[])?;
                Ok(Self::PassTurn {})
            }
            other => Err(Error::unknown_name(
                other,
                &["place_card", "challenge", "vote", "end_round", "timeout", "waive", "pass_turn"],
            )
            .at_field("type")),
        }
    }
}

crate::json::deserialize_as_json!(Command);
