// Generated from domimo-core/protocol/protocol.toml. Do not edit.
//! House rules.

use crate::json::{Fields, Json};
use crate::{FamilyScope, Majority, Result, Rotation, WordMemory};
use serde::Serialize;

/// House rules. The default is the rulebook's game, and an option of the other mode is
/// ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Rules {
    /// The cards in a full hand, 1 to 8.
    pub hand_size: u32,
    /// Strategy: the cards that each player draws in all, up to 64. One hand if not given.
    pub cards_per_player: Option<u32>,
    /// Speed: the referee is dealt in, and the next seat judges the referee's cards.
    pub referee_plays: bool,
    /// Strategy: covered cards keep their points.
    pub covered_cards_score: bool,
    /// Strategy: whose majority refuses a link.
    pub majority: Majority,
    /// Speed: how long a word stays used.
    pub word_memory: WordMemory,
    /// The cards whose families an announcement must avoid.
    pub family_scope: FamilyScope,
    /// Off for spoken play: no family or reuse check, and the word may be blank.
    pub check_words: bool,
    /// Speed: the number of rounds, up to one for each player, which is the default.
    #[serde(skip_serializing_if = "is_default_rounds")]
    pub rounds: Option<u32>,
    /// Speed: where the referee's job goes after a round. Packets move clockwise, so by default
    /// the referee always holds the same one.
    #[serde(skip_serializing_if = "is_default_referee_moves")]
    pub referee_moves: Rotation,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            hand_size: 4,
            cards_per_player: None,
            referee_plays: false,
            covered_cards_score: false,
            majority: Majority::Opponents,
            word_memory: WordMemory::Round,
            family_scope: FamilyScope::Linked,
            check_words: true,
            rounds: None,
            referee_moves: Rotation::Clockwise,
        }
    }
}

impl Rules {
    /// Reads a setup's `rules` object.
    ///
    /// # Errors
    ///
    /// `invalid_input` for an unknown option or a wrong type. Ranges are checked by
    /// [`Game::new`](crate::Game::new).
    pub fn from_json(text: &str) -> Result<Self> {
        Self::read(Json::parse(text)?)
    }

    pub(crate) fn read(json: Json<'_>) -> Result<Self> {
        Self::read_fields(&mut json.strict_fields(&[
            "hand_size",
            "cards_per_player",
            "referee_plays",
            "covered_cards_score",
            "majority",
            "word_memory",
            "family_scope",
            "check_words",
            "rounds",
            "referee_moves",
        ])?)
    }

    pub(crate) fn read_fields(fields: &mut Fields<'_>) -> Result<Self> {
        Ok(Self {
            hand_size: fields.optional("hand_size", Json::setting)?.unwrap_or(4),
            cards_per_player: fields.optional("cards_per_player", Json::setting)?,
            referee_plays: fields.optional("referee_plays", Json::boolean)?.unwrap_or(false),
            covered_cards_score: fields
                .optional("covered_cards_score", Json::boolean)?
                .unwrap_or(false),
            majority: fields.optional("majority", Json::name)?.unwrap_or(Majority::Opponents),
            word_memory: fields.optional("word_memory", Json::name)?.unwrap_or(WordMemory::Round),
            family_scope: fields
                .optional("family_scope", Json::name)?
                .unwrap_or(FamilyScope::Linked),
            check_words: fields.optional("check_words", Json::boolean)?.unwrap_or(true),
            rounds: fields.optional("rounds", Json::setting)?,
            referee_moves: fields
                .optional("referee_moves", Json::name)?
                .unwrap_or(Rotation::Clockwise),
        })
    }

    /// The oldest save format that can hold these rules.
    pub(crate) fn format(&self) -> u64 {
        if !is_default_rounds(&self.rounds) {
            return 2;
        }
        if !is_default_referee_moves(&self.referee_moves) {
            return 2;
        }
        1
    }
}

fn is_default_rounds(rule: &Option<u32>) -> bool {
    *rule == Rules::default().rounds
}

fn is_default_referee_moves(rule: &Rotation) -> bool {
    *rule == Rules::default().referee_moves
}

crate::json::deserialize_as_json!(Rules);
