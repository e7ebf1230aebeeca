// Generated from domimo-core/protocol/protocol.toml. Do not edit.
#nullable enable
using System;
using System.Collections.Generic;
using Domimo.Interop;
using static Domimo.Interop.Native;

namespace Domimo
{
    /// <summary>One of the two ways to play.</summary>
    public enum Mode
    {
        /// <summary>Everyone plays at once before a referee, over several rounds.</summary>
        Speed = (int)DOMIMO_MODE_SPEED,
        /// <summary>One round in turns, along four arms, with votes.</summary>
        Strategy = (int)DOMIMO_MODE_STRATEGY,
    }

    /// <summary>What the game is waiting for.</summary>
    public enum Phase
    {
        /// <summary>A card to be placed.</summary>
        Playing = (int)DOMIMO_PHASE_PLAYING,
        /// <summary>Votes on a challenged placement, in strategy mode.</summary>
        Voting = (int)DOMIMO_PHASE_VOTING,
        /// <summary>The end of the round, or a last challenge.</summary>
        Closing = (int)DOMIMO_PHASE_CLOSING,
        /// <summary>Nothing more.</summary>
        Finished = (int)DOMIMO_PHASE_FINISHED,
    }

    /// <summary>Whose majority it takes to refuse a link in strategy mode.</summary>
    public enum Majority
    {
        /// <summary>More than half of the author's opponents.</summary>
        Opponents = (int)DOMIMO_MAJORITY_OPPONENTS,
        /// <summary>More than half of all seats, the author counting as accepting.</summary>
        Players = (int)DOMIMO_MAJORITY_PLAYERS,
    }

    /// <summary>How long a word stays used in speed mode.</summary>
    public enum WordMemory
    {
        /// <summary>Until the next deal.</summary>
        Round = (int)DOMIMO_WORD_MEMORY_ROUND,
        /// <summary>Until the end of the game.</summary>
        Game = (int)DOMIMO_WORD_MEMORY_GAME,
    }

    /// <summary>The cards whose families an announcement must avoid, besides the new
    /// card's.</summary>
    public enum FamilyScope
    {
        /// <summary>The cards that it links.</summary>
        Linked = (int)DOMIMO_FAMILY_SCOPE_LINKED,
        /// <summary>The theme and every card that is uncovered before the move.</summary>
        Table = (int)DOMIMO_FAMILY_SCOPE_TABLE,
    }

    /// <summary>A way round the table. Seats are numbered clockwise.</summary>
    public enum Rotation
    {
        /// <summary>To the next seat.</summary>
        Clockwise = (int)DOMIMO_ROTATION_CLOCKWISE,
        /// <summary>To the seat before.</summary>
        Anticlockwise = (int)DOMIMO_ROTATION_ANTICLOCKWISE,
    }

    /// <summary>Why a command is not this actor's to send. Or: Why a text is not a valid
    /// announcement.</summary>
    public enum ErrorReason
    {
        /// <summary>The host tried to place, challenge or vote.</summary>
        PlayersOnly = (int)DOMIMO_REASON_PLAYERS_ONLY,
        /// <summary>A seat tried to call time.</summary>
        HostOnly = (int)DOMIMO_REASON_HOST_ONLY,
        /// <summary>The referee tried to place a card.</summary>
        RefereeOnlyJudges = (int)DOMIMO_REASON_REFEREE_ONLY_JUDGES,
        /// <summary>Another seat tried to do the referee's job.</summary>
        RefereeOnly = (int)DOMIMO_REASON_REFEREE_ONLY,
        /// <summary>With <c>referee_plays</c>, only the seat after the referee judges the referee's
        /// cards.</summary>
        NextSeatOnly = (int)DOMIMO_REASON_NEXT_SEAT_ONLY,
        /// <summary>A seat tried to challenge or vote on its own placement.</summary>
        OwnCard = (int)DOMIMO_REASON_OWN_CARD,
        /// <summary>In a room, a bot is playing that seat.</summary>
        BotSeat = (int)DOMIMO_REASON_BOT_SEAT,
        /// <summary>The word is empty, or only spaces.</summary>
        Blank = (int)DOMIMO_REASON_BLANK,
        /// <summary>The word has more than 64 code points.</summary>
        TooLong = (int)DOMIMO_REASON_TOO_LONG,
        /// <summary>The word has no letter and no digit.</summary>
        NoLetter = (int)DOMIMO_REASON_NO_LETTER,
        /// <summary>The word has a control character.</summary>
        ControlCharacter = (int)DOMIMO_REASON_CONTROL_CHARACTER,
    }

    /// <summary>A command's optional protection against races.</summary>
    public enum Guard
    {
        /// <summary>The cards that a player saw as linked to a cell.</summary>
        Linked = (int)DOMIMO_GUARD_LINKED,
        /// <summary>The view's <c>timer</c> when the host started its clock.</summary>
        Timer = (int)DOMIMO_GUARD_TIMER,
    }

    /// <summary>How readily a word brings a card to mind.</summary>
    public enum Strength
    {
        /// <summary>Most people see the link at once.</summary>
        Strong = (int)DOMIMO_STRENGTH_STRONG,
        /// <summary>A player accepts it after a second's thought.</summary>
        Loose = (int)DOMIMO_STRENGTH_LOOSE,
    }

    /// <summary>What the links make of an announcement.</summary>
    public enum Verdict
    {
        /// <summary>The word goes with every card.</summary>
        Accept = (int)DOMIMO_VERDICT_ACCEPT,
        /// <summary>The word and the cards are known, and it fits one of them too little.</summary>
        Reject = (int)DOMIMO_VERDICT_REJECT,
        /// <summary>The links do not know the word, or know too little of a card.</summary>
        Unknown = (int)DOMIMO_VERDICT_UNKNOWN,
    }

    /// <summary>How well a bot plays.</summary>
    public enum Level
    {
        /// <summary>Any card, cell and legal word, on any deck. It objects to nothing.</summary>
        Random = (int)DOMIMO_LEVEL_RANDOM,
        /// <summary>Knows few words, is slow, has no plan and bluffs readily.</summary>
        Easy = (int)DOMIMO_LEVEL_EASY,
        /// <summary>Knows many words, and plays as far out as it can.</summary>
        Medium = (int)DOMIMO_LEVEL_MEDIUM,
        /// <summary>Knows every word, is quick, covers its rivals and gets rid of awkward cards
        /// first.</summary>
        Hard = (int)DOMIMO_LEVEL_HARD,
        /// <summary>Is quicker still, and in strategy mode tries its moves in imagined
        /// games.</summary>
        Expert = (int)DOMIMO_LEVEL_EXPERT,
    }

    /// <summary>Which of a room's clocks is running. Each takes its length from the
    /// pace.</summary>
    public enum Countdown
    {
        /// <summary>The time for a strategy move.</summary>
        Turn = (int)DOMIMO_COUNTDOWN_TURN,
        /// <summary>The pause for objections.</summary>
        Objection = (int)DOMIMO_COUNTDOWN_OBJECTION,
        /// <summary>The time for a ballot.</summary>
        Vote = (int)DOMIMO_COUNTDOWN_VOTE,
        /// <summary>The time for a speed round.</summary>
        Round = (int)DOMIMO_COUNTDOWN_ROUND,
    }
}
