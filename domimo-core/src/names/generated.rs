// Generated from domimo-core/protocol/protocol.toml. Do not edit.
//! Enums and plain records.

use crate::names::named_enum;

named_enum! {
    /// One of the two ways to play.
    pub enum Mode {
        /// Everyone plays at once before a referee, over several rounds.
        Speed = "speed",
        /// One round in turns, along four arms, with votes.
        Strategy = "strategy",
    }
}

named_enum! {
    /// What the game is waiting for.
    pub enum Phase {
        /// A card to be placed.
        Playing = "playing",
        /// Votes on a challenged placement, in strategy mode.
        Voting = "voting",
        /// The end of the round, or a last challenge.
        Closing = "closing",
        /// Nothing more.
        Finished = "finished",
    }
}

named_enum! {
    /// Whose majority it takes to refuse a link in strategy mode.
    pub enum Majority {
        /// More than half of the author's opponents.
        Opponents = "opponents",
        /// More than half of all seats, the author counting as accepting.
        Players = "players",
    }
}

named_enum! {
    /// How long a word stays used in speed mode.
    pub enum WordMemory {
        /// Until the next deal.
        Round = "round",
        /// Until the end of the game.
        Game = "game",
    }
}

named_enum! {
    /// The cards whose families an announcement must avoid, besides the new card's.
    pub enum FamilyScope {
        /// The cards that it links.
        Linked = "linked",
        /// The theme and every card that is uncovered before the move.
        Table = "table",
    }
}

named_enum! {
    /// A way round the table. Seats are numbered clockwise.
    pub enum Rotation {
        /// To the next seat.
        Clockwise = "clockwise",
        /// To the seat before.
        Anticlockwise = "anticlockwise",
    }
}

named_enum! {
    /// Why a command is not this actor's to send.
    pub enum Restriction {
        /// The host tried to place, challenge or vote.
        PlayersOnly = "players_only",
        /// A seat tried to call time.
        HostOnly = "host_only",
        /// The referee tried to place a card.
        RefereeOnlyJudges = "referee_only_judges",
        /// Another seat tried to do the referee's job.
        RefereeOnly = "referee_only",
        /// With `referee_plays`, only the seat after the referee judges the referee's
        /// cards.
        NextSeatOnly = "next_seat_only",
        /// A seat tried to challenge or vote on its own placement.
        OwnCard = "own_card",
        /// In a room, a bot is playing that seat.
        BotSeat = "bot_seat",
    }
}

named_enum! {
    /// Why a text is not a valid announcement.
    pub enum WordFlaw {
        /// The word is empty, or only spaces.
        Blank = "blank",
        /// The word has more than 64 code points.
        TooLong = "too_long",
        /// The word has no letter and no digit.
        NoLetter = "no_letter",
        /// The word has a control character.
        ControlCharacter = "control_character",
    }
}

named_enum! {
    /// A command's optional protection against races.
    pub enum Guard {
        /// The cards that a player saw as linked to a cell.
        Linked = "linked",
        /// The view's `timer` when the host started its clock.
        Timer = "timer",
    }
}
