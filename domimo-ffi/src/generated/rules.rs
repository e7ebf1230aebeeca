// Generated from domimo-core/protocol/protocol.toml. Do not edit.
//! House rules.

#![allow(clippy::all, unused_variables, reason = "every field is converted alike")]

use crate::boundary::Outcome;
use crate::constants::{Constant, DOMIMO_NONE};
use crate::sized::Growable;
use domimo_core::{FamilyScope, Majority, Rotation, Rules, WordMemory};

/// House rules. The default is the rulebook's game, and an option of the other mode is
/// ignored. Start from domimo_rules_default.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domimo_rules {
    /// The size of this struct.
    pub size: u32,
    /// The cards in a full hand, 1 to 8.
    pub hand_size: u32,
    /// Strategy: the cards that each player draws in all, up to 64. One hand if not given. It
    /// is DOMIMO_NONE if there is none.
    pub cards_per_player: u32,
    /// Speed: the referee is dealt in, and the next seat judges the referee's cards. A flag.
    pub referee_plays: u32,
    /// Strategy: covered cards keep their points. A flag.
    pub covered_cards_score: u32,
    /// Strategy: whose majority refuses a link. A DOMIMO_MAJORITY_*.
    pub majority: u32,
    /// Speed: how long a word stays used. A DOMIMO_WORD_MEMORY_*.
    pub word_memory: u32,
    /// The cards whose families an announcement must avoid. A DOMIMO_FAMILY_SCOPE_*.
    pub family_scope: u32,
    /// Off for spoken play: no family or reuse check, and the word may be blank. A flag.
    pub check_words: u32,
    /// Speed: the number of rounds, up to one for each player, which is the default. It is
    /// DOMIMO_NONE if there is none.
    pub rounds: u32,
    /// Speed: where the referee's job goes after a round. Packets move clockwise, so by default
    /// the referee always holds the same one. A DOMIMO_ROTATION_*.
    pub referee_moves: u32,
}

unsafe impl Growable for domimo_rules {
    const FIRST_SIZE: usize = std::mem::offset_of!(Self, rounds);
    fn defaults() -> Self {
        Self::new(&Rules::default())
    }
}

impl domimo_rules {
    pub(crate) fn blank() -> Self {
        Self {
            size: Self::SIZE,
            hand_size: DOMIMO_NONE,
            cards_per_player: DOMIMO_NONE,
            referee_plays: 0,
            covered_cards_score: 0,
            majority: 0,
            word_memory: 0,
            family_scope: 0,
            check_words: 0,
            rounds: DOMIMO_NONE,
            referee_moves: 0,
        }
    }
}

impl domimo_rules {
    pub(crate) fn new(rules: &Rules) -> Self {
        let mut flat = Self::blank();
        let hand_size = &rules.hand_size;
        let cards_per_player = &rules.cards_per_player;
        let referee_plays = &rules.referee_plays;
        let covered_cards_score = &rules.covered_cards_score;
        let majority = &rules.majority;
        let word_memory = &rules.word_memory;
        let family_scope = &rules.family_scope;
        let check_words = &rules.check_words;
        let rounds = &rules.rounds;
        let referee_moves = &rules.referee_moves;
        flat.hand_size = *hand_size;
        if let Some(cards_per_player) = cards_per_player {
            flat.cards_per_player = *cards_per_player;
        }
        flat.referee_plays = u32::from(*referee_plays);
        flat.covered_cards_score = u32::from(*covered_cards_score);
        flat.majority = majority.to_c();
        flat.word_memory = word_memory.to_c();
        flat.family_scope = family_scope.to_c();
        flat.check_words = u32::from(*check_words);
        if let Some(rounds) = rounds {
            flat.rounds = *rounds;
        }
        flat.referee_moves = referee_moves.to_c();
        flat
    }

    pub(crate) fn to_rules(self) -> Outcome<Rules> {
        let mut rules = Rules::default();
        rules.hand_size = self.hand_size;
        rules.cards_per_player =
            (self.cards_per_player != DOMIMO_NONE).then_some(self.cards_per_player);
        rules.referee_plays = self.referee_plays != 0;
        rules.covered_cards_score = self.covered_cards_score != 0;
        rules.majority = Majority::from_c(self.majority, "rules.majority")?;
        rules.word_memory = WordMemory::from_c(self.word_memory, "rules.word_memory")?;
        rules.family_scope = FamilyScope::from_c(self.family_scope, "rules.family_scope")?;
        rules.check_words = self.check_words != 0;
        rules.rounds = (self.rounds != DOMIMO_NONE).then_some(self.rounds);
        rules.referee_moves = Rotation::from_c(self.referee_moves, "rules.referee_moves")?;
        Ok(rules)
    }
}
