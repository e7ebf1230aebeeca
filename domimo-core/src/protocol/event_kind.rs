// Generated from domimo-core/protocol/protocol.toml. Do not edit.
//! What can happen.

use crate::json::{Fields, Json};
use crate::{Card, Cell, Language, Placement, PlacementId, Result, Seat, limits};
use alloc::boxed::Box;
use alloc::vec::Vec;
use serde::Serialize;

/// What happened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum EventKind {
    /// The table is cleared and a theme is laid. Hands are empty until the draws that follow.
    #[non_exhaustive]
    RoundStarted {
        /// The round, from 0.
        round: u32,
        /// Its referee, in speed mode.
        referee: Option<Seat>,
        /// Its theme.
        theme: Card,
    },

    /// Cards join the end of a hand.
    #[non_exhaustive]
    CardsDrawn {
        /// Who drew.
        player: Seat,
        /// How many cards.
        count: u32,
        /// The cards, for that player's eyes only.
        #[serde(skip_serializing_if = "Option::is_none")]
        cards: Option<Vec<Card>>,
    },

    /// A card is laid, covering any card that was on its cell.
    CardPlaced(Placement),

    /// A player objects to a link. In strategy mode this opens a ballot with their vote to
    /// refuse.
    #[non_exhaustive]
    Challenged {
        /// The placement objected to.
        placement: PlacementId,
        /// Who objects.
        player: Seat,
    },

    /// A player votes, after the challenge.
    #[non_exhaustive]
    VoteCast {
        /// The placement under ballot.
        placement: PlacementId,
        /// Who votes.
        player: Seat,
        /// Whether they accept the link.
        accept: bool,
    },

    /// The ballot closes and the card stays.
    #[non_exhaustive]
    LinkUpheld {
        /// The placement that stands.
        placement: PlacementId,
    },

    /// Speed mode: a challenged card goes back to the end of its player's hand.
    #[non_exhaustive]
    CardReturned {
        /// The placement taken back.
        placement: PlacementId,
        /// Its author.
        player: Seat,
        /// The card.
        card: Card,
        /// The cell that it leaves.
        #[serde(flatten)]
        cell: Cell,
    },

    /// Strategy mode: the ballot closes, and the refused card leaves its cell to become the
    /// theme.
    #[non_exhaustive]
    ThemeReplaced {
        /// The placement refused.
        placement: PlacementId,
        /// Its author.
        player: Seat,
        /// The card, now the theme.
        card: Card,
        /// The cell that it leaves.
        #[serde(flatten)]
        cell: Cell,
    },

    /// Strategy mode: a player who ran out of time loses a card, face up.
    #[non_exhaustive]
    CardForfeited {
        /// Who loses it.
        player: Seat,
        /// The card.
        card: Card,
    },

    /// Strategy mode: the turn passes, also to the seat that may end a closing round.
    #[non_exhaustive]
    TurnStarted {
        /// The seat to move.
        player: Seat,
    },

    /// No more cards may be laid, but challenges go on until the round is ended.
    #[non_exhaustive]
    RoundClosing {},

    /// Speed mode: a returned card reopens play.
    #[non_exhaustive]
    RoundResumed {},

    /// A round is scored.
    #[non_exhaustive]
    RoundEnded {
        /// The round, from 0.
        round: u32,
        /// By seat, the points of this round.
        points: Box<[i32]>,
        /// By seat, the points so far.
        scores: Box<[i32]>,
    },

    /// The game is finished.
    #[non_exhaustive]
    GameEnded {
        /// By seat, the final scores.
        scores: Box<[i32]>,
        /// The seats with the highest score, ascending.
        winners: Box<[Seat]>,
    },

    /// An event from a later release, read by [`Event::from_json`](crate::Event::from_json)
    /// and passed on whole.
    #[serde(skip)]
    #[non_exhaustive]
    Unknown {
        /// Its `type`.
        name: Box<str>,
        /// The JSON that it came as.
        json: Box<str>,
    },
}

impl EventKind {
    /// The event's `type` in JSON, such as `"card_placed"`.
    pub fn name(&self) -> &str {
        match self {
            Self::RoundStarted { .. } => "round_started",
            Self::CardsDrawn { .. } => "cards_drawn",
            Self::CardPlaced { .. } => "card_placed",
            Self::Challenged { .. } => "challenged",
            Self::VoteCast { .. } => "vote_cast",
            Self::LinkUpheld { .. } => "link_upheld",
            Self::CardReturned { .. } => "card_returned",
            Self::ThemeReplaced { .. } => "theme_replaced",
            Self::CardForfeited { .. } => "card_forfeited",
            Self::TurnStarted { .. } => "turn_started",
            Self::RoundClosing { .. } => "round_closing",
            Self::RoundResumed { .. } => "round_resumed",
            Self::RoundEnded { .. } => "round_ended",
            Self::GameEnded { .. } => "game_ended",
            Self::Unknown { name, .. } => name,
        }
    }

    /// Takes out what `viewer` may not see.
    pub(super) fn hide_from(&mut self, viewer: Option<Seat>) {
        if let Self::CardsDrawn { player, cards, .. } = self
            && viewer != Some(*player)
        {
            *cards = None;
        }
    }

    /// Analyses the event's words in `language`, which an event read from JSON does not know.
    pub(crate) fn read_in(mut self, language: &Language) -> Self {
        match &mut self {
            Self::RoundStarted { theme, .. } => {
                *theme = theme.read_in(language);
            }
            Self::CardsDrawn { cards, .. } => {
                for card in cards.iter_mut().flatten() {
                    *card = card.read_in(language);
                }
            }
            Self::CardPlaced(record) => *record = record.read_in(language),
            Self::Challenged { .. } => {}
            Self::VoteCast { .. } => {}
            Self::LinkUpheld { .. } => {}
            Self::CardReturned { card, .. } => {
                *card = card.read_in(language);
            }
            Self::ThemeReplaced { card, .. } => {
                *card = card.read_in(language);
            }
            Self::CardForfeited { card, .. } => {
                *card = card.read_in(language);
            }
            Self::TurnStarted { .. } => {}
            Self::RoundClosing { .. } => {}
            Self::RoundResumed { .. } => {}
            Self::RoundEnded { .. } => {}
            Self::GameEnded { .. } => {}
            Self::Unknown { .. } => {}
        }
        self
    }

    /// `None` for a type that this release does not know.
    pub(super) fn read(name: &str, fields: &mut Fields<'_>) -> Result<Option<Self>> {
        Ok(Some(match name {
            "round_started" => Self::RoundStarted {
                round: fields.required("round", Json::integer)?,
                referee: fields.optional("referee", Seat::read)?,
                theme: fields.required("theme", Card::read_alone)?,
            },
            "cards_drawn" => Self::CardsDrawn {
                player: fields.required("player", Seat::read)?,
                count: fields.required("count", Json::integer)?,
                cards: fields
                    .optional("cards", |list| list.list(limits::MAX_HAND_SIZE, Card::read_alone))?,
            },
            "card_placed" => Self::CardPlaced(Placement::read(fields, &Language::default())?),
            "challenged" => Self::Challenged {
                placement: fields.required("placement", PlacementId::read)?,
                player: fields.required("player", Seat::read)?,
            },
            "vote_cast" => Self::VoteCast {
                placement: fields.required("placement", PlacementId::read)?,
                player: fields.required("player", Seat::read)?,
                accept: fields.required("accept", Json::boolean)?,
            },
            "link_upheld" => {
                Self::LinkUpheld { placement: fields.required("placement", PlacementId::read)? }
            }
            "card_returned" => Self::CardReturned {
                placement: fields.required("placement", PlacementId::read)?,
                player: fields.required("player", Seat::read)?,
                card: fields.required("card", Card::read_alone)?,
                cell: Cell::read(fields)?,
            },
            "theme_replaced" => Self::ThemeReplaced {
                placement: fields.required("placement", PlacementId::read)?,
                player: fields.required("player", Seat::read)?,
                card: fields.required("card", Card::read_alone)?,
                cell: Cell::read(fields)?,
            },
            "card_forfeited" => Self::CardForfeited {
                player: fields.required("player", Seat::read)?,
                card: fields.required("card", Card::read_alone)?,
            },
            "turn_started" => Self::TurnStarted { player: fields.required("player", Seat::read)? },
            "round_closing" => Self::RoundClosing {},
            "round_resumed" => Self::RoundResumed {},
            "round_ended" => Self::RoundEnded {
                round: fields.required("round", Json::integer)?,
                points: fields
                    .required("points", |list| list.list(limits::MAX_PLAYERS, Json::integer))?
                    .into(),
                scores: fields
                    .required("scores", |list| list.list(limits::MAX_PLAYERS, Json::integer))?
                    .into(),
            },
            "game_ended" => Self::GameEnded {
                scores: fields
                    .required("scores", |list| list.list(limits::MAX_PLAYERS, Json::integer))?
                    .into(),
                winners: fields
                    .required("winners", |list| list.list(limits::MAX_PLAYERS, Seat::read))?
                    .into(),
            },
            _ => return Ok(None),
        }))
    }
}
