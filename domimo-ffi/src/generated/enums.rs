// Generated from domimo-core/protocol/protocol.toml. Do not edit.
//! The constants of each enum.

#![allow(clippy::all, unused_variables, reason = "every field is converted alike")]

use crate::constants::Constant;
use domimo_core::{
    Countdown, FamilyScope, Guard, Level, Majority, Mode, Phase, Restriction, Rotation, Strength,
    Verdict, WordFlaw, WordMemory,
};

/// Mode: Everyone plays at once before a referee, over several rounds.
pub const DOMIMO_MODE_SPEED: u32 = 1;
/// Mode: One round in turns, along four arms, with votes.
pub const DOMIMO_MODE_STRATEGY: u32 = 2;

impl Constant for Mode {
    const VALUES: &[(u32, Self)] =
        &[(DOMIMO_MODE_SPEED, Self::Speed), (DOMIMO_MODE_STRATEGY, Self::Strategy)];
}

/// Phase: A card to be placed.
pub const DOMIMO_PHASE_PLAYING: u32 = 1;
/// Phase: Votes on a challenged placement, in strategy mode.
pub const DOMIMO_PHASE_VOTING: u32 = 2;
/// Phase: The end of the round, or a last challenge.
pub const DOMIMO_PHASE_CLOSING: u32 = 3;
/// Phase: Nothing more.
pub const DOMIMO_PHASE_FINISHED: u32 = 4;

impl Constant for Phase {
    const VALUES: &[(u32, Self)] = &[
        (DOMIMO_PHASE_PLAYING, Self::Playing),
        (DOMIMO_PHASE_VOTING, Self::Voting),
        (DOMIMO_PHASE_CLOSING, Self::Closing),
        (DOMIMO_PHASE_FINISHED, Self::Finished),
    ];
}

/// Majority: More than half of the author's opponents.
pub const DOMIMO_MAJORITY_OPPONENTS: u32 = 1;
/// Majority: More than half of all seats, the author counting as accepting.
pub const DOMIMO_MAJORITY_PLAYERS: u32 = 2;

impl Constant for Majority {
    const VALUES: &[(u32, Self)] =
        &[(DOMIMO_MAJORITY_OPPONENTS, Self::Opponents), (DOMIMO_MAJORITY_PLAYERS, Self::Players)];
}

/// WordMemory: Until the next deal.
pub const DOMIMO_WORD_MEMORY_ROUND: u32 = 1;
/// WordMemory: Until the end of the game.
pub const DOMIMO_WORD_MEMORY_GAME: u32 = 2;

impl Constant for WordMemory {
    const VALUES: &[(u32, Self)] =
        &[(DOMIMO_WORD_MEMORY_ROUND, Self::Round), (DOMIMO_WORD_MEMORY_GAME, Self::Game)];
}

/// FamilyScope: The cards that it links.
pub const DOMIMO_FAMILY_SCOPE_LINKED: u32 = 1;
/// FamilyScope: The theme and every card that is uncovered before the move.
pub const DOMIMO_FAMILY_SCOPE_TABLE: u32 = 2;

impl Constant for FamilyScope {
    const VALUES: &[(u32, Self)] =
        &[(DOMIMO_FAMILY_SCOPE_LINKED, Self::Linked), (DOMIMO_FAMILY_SCOPE_TABLE, Self::Table)];
}

/// Rotation: To the next seat.
pub const DOMIMO_ROTATION_CLOCKWISE: u32 = 1;
/// Rotation: To the seat before.
pub const DOMIMO_ROTATION_ANTICLOCKWISE: u32 = 2;

impl Constant for Rotation {
    const VALUES: &[(u32, Self)] = &[
        (DOMIMO_ROTATION_CLOCKWISE, Self::Clockwise),
        (DOMIMO_ROTATION_ANTICLOCKWISE, Self::Anticlockwise),
    ];
}

/// Restriction: The host tried to place, challenge or vote.
pub const DOMIMO_REASON_PLAYERS_ONLY: u32 = 1;
/// Restriction: A seat tried to call time.
pub const DOMIMO_REASON_HOST_ONLY: u32 = 2;
/// Restriction: The referee tried to place a card.
pub const DOMIMO_REASON_REFEREE_ONLY_JUDGES: u32 = 3;
/// Restriction: Another seat tried to do the referee's job.
pub const DOMIMO_REASON_REFEREE_ONLY: u32 = 4;
/// Restriction: With `referee_plays`, only the seat after the referee judges the referee's
/// cards.
pub const DOMIMO_REASON_NEXT_SEAT_ONLY: u32 = 5;
/// Restriction: A seat tried to challenge or vote on its own placement.
pub const DOMIMO_REASON_OWN_CARD: u32 = 6;
/// Restriction: In a room, a bot is playing that seat.
pub const DOMIMO_REASON_BOT_SEAT: u32 = 7;

impl Constant for Restriction {
    const VALUES: &[(u32, Self)] = &[
        (DOMIMO_REASON_PLAYERS_ONLY, Self::PlayersOnly),
        (DOMIMO_REASON_HOST_ONLY, Self::HostOnly),
        (DOMIMO_REASON_REFEREE_ONLY_JUDGES, Self::RefereeOnlyJudges),
        (DOMIMO_REASON_REFEREE_ONLY, Self::RefereeOnly),
        (DOMIMO_REASON_NEXT_SEAT_ONLY, Self::NextSeatOnly),
        (DOMIMO_REASON_OWN_CARD, Self::OwnCard),
        (DOMIMO_REASON_BOT_SEAT, Self::BotSeat),
    ];
}

/// WordFlaw: The word is empty, or only spaces.
pub const DOMIMO_REASON_BLANK: u32 = 101;
/// WordFlaw: The word has more than 64 code points.
pub const DOMIMO_REASON_TOO_LONG: u32 = 102;
/// WordFlaw: The word has no letter and no digit.
pub const DOMIMO_REASON_NO_LETTER: u32 = 103;
/// WordFlaw: The word has a control character.
pub const DOMIMO_REASON_CONTROL_CHARACTER: u32 = 104;

impl Constant for WordFlaw {
    const VALUES: &[(u32, Self)] = &[
        (DOMIMO_REASON_BLANK, Self::Blank),
        (DOMIMO_REASON_TOO_LONG, Self::TooLong),
        (DOMIMO_REASON_NO_LETTER, Self::NoLetter),
        (DOMIMO_REASON_CONTROL_CHARACTER, Self::ControlCharacter),
    ];
}

/// Guard: The cards that a player saw as linked to a cell.
pub const DOMIMO_GUARD_LINKED: u32 = 1;
/// Guard: The view's `timer` when the host started its clock.
pub const DOMIMO_GUARD_TIMER: u32 = 2;

impl Constant for Guard {
    const VALUES: &[(u32, Self)] =
        &[(DOMIMO_GUARD_LINKED, Self::Linked), (DOMIMO_GUARD_TIMER, Self::Timer)];
}

/// Strength: Most people see the link at once.
pub const DOMIMO_STRENGTH_STRONG: u32 = 1;
/// Strength: A player accepts it after a second's thought.
pub const DOMIMO_STRENGTH_LOOSE: u32 = 2;

impl Constant for Strength {
    const VALUES: &[(u32, Self)] =
        &[(DOMIMO_STRENGTH_STRONG, Self::Strong), (DOMIMO_STRENGTH_LOOSE, Self::Loose)];
}

/// Verdict: The word goes with every card.
pub const DOMIMO_VERDICT_ACCEPT: u32 = 1;
/// Verdict: The word and the cards are known, and it fits one of them too little.
pub const DOMIMO_VERDICT_REJECT: u32 = 2;
/// Verdict: The links do not know the word, or know too little of a card.
pub const DOMIMO_VERDICT_UNKNOWN: u32 = 3;

impl Constant for Verdict {
    const VALUES: &[(u32, Self)] = &[
        (DOMIMO_VERDICT_ACCEPT, Self::Accept),
        (DOMIMO_VERDICT_REJECT, Self::Reject),
        (DOMIMO_VERDICT_UNKNOWN, Self::Unknown),
    ];
}

/// Level: Any card, cell and legal word, on any deck. It objects to nothing.
pub const DOMIMO_LEVEL_RANDOM: u32 = 1;
/// Level: Knows few words, is slow, has no plan and bluffs readily.
pub const DOMIMO_LEVEL_EASY: u32 = 2;
/// Level: Knows many words, and plays as far out as it can.
pub const DOMIMO_LEVEL_MEDIUM: u32 = 3;
/// Level: Knows every word, is quick, covers its rivals and gets rid of awkward cards
/// first.
pub const DOMIMO_LEVEL_HARD: u32 = 4;
/// Level: Is quicker still, and in strategy mode tries its moves in imagined games.
pub const DOMIMO_LEVEL_EXPERT: u32 = 5;

impl Constant for Level {
    const VALUES: &[(u32, Self)] = &[
        (DOMIMO_LEVEL_RANDOM, Self::Random),
        (DOMIMO_LEVEL_EASY, Self::Easy),
        (DOMIMO_LEVEL_MEDIUM, Self::Medium),
        (DOMIMO_LEVEL_HARD, Self::Hard),
        (DOMIMO_LEVEL_EXPERT, Self::Expert),
    ];
}

/// Countdown: The time for a strategy move.
pub const DOMIMO_COUNTDOWN_TURN: u32 = 1;
/// Countdown: The pause for objections.
pub const DOMIMO_COUNTDOWN_OBJECTION: u32 = 2;
/// Countdown: The time for a ballot.
pub const DOMIMO_COUNTDOWN_VOTE: u32 = 3;
/// Countdown: The time for a speed round.
pub const DOMIMO_COUNTDOWN_ROUND: u32 = 4;

impl Constant for Countdown {
    const VALUES: &[(u32, Self)] = &[
        (DOMIMO_COUNTDOWN_TURN, Self::Turn),
        (DOMIMO_COUNTDOWN_OBJECTION, Self::Objection),
        (DOMIMO_COUNTDOWN_VOTE, Self::Vote),
        (DOMIMO_COUNTDOWN_ROUND, Self::Round),
    ];
}
