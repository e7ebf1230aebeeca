// Generated from domimo-core/protocol/protocol.toml. Do not edit.
#nullable enable
using System;
using System.Collections.Generic;
using Domimo.Interop;
using static Domimo.Interop.Native;

namespace Domimo
{
    /// <summary>The values of <c>DomimoError.Code</c>. A later release may add
    /// others.</summary>
    public static class ErrorCode
    {
        /// <summary>The game is finished, and refuses everything.</summary>
        public const string GameOver = "game_over";
        /// <summary>The command belongs to another phase.</summary>
        public const string WrongPhase = "wrong_phase";
        /// <summary>The command is not this actor's to send.</summary>
        public const string NotAllowed = "not_allowed";
        /// <summary>In strategy mode, another seat is to move.</summary>
        public const string NotYourTurn = "not_your_turn";
        /// <summary>The table has no such seat.</summary>
        public const string UnknownPlayer = "unknown_player";
        /// <summary>The player does not hold that card.</summary>
        public const string CardNotInHand = "card_not_in_hand";
        /// <summary>The cell holds a card that cannot be covered.</summary>
        public const string CellOccupied = "cell_occupied";
        /// <summary>The cell touches no card.</summary>
        public const string NotAdjacent = "not_adjacent";
        /// <summary>In strategy mode, the cell is on none of the four arms.</summary>
        public const string OffAxis = "off_axis";
        /// <summary>The placement is not open to a challenge, or is not the one under
        /// ballot.</summary>
        public const string NotChallengeable = "not_challengeable";
        /// <summary>The seat has voted on this ballot, perhaps by challenging.</summary>
        public const string AlreadyVoted = "already_voted";
        /// <summary>The announcement is not a word or a phrase.</summary>
        public const string InvalidWord = "invalid_word";
        /// <summary>A word of the announcement is of a card's family.</summary>
        public const string SameFamily = "same_family";
        /// <summary>The announcement has been made before.</summary>
        public const string WordAlreadyUsed = "word_already_used";
        /// <summary>The game has changed since the sender looked at it.</summary>
        public const string Stale = "stale";
        /// <summary>In a room, others may still object, or the player is waiting after a returned
        /// card.</summary>
        public const string TooEarly = "too_early";
        /// <summary>Malformed JSON, a wrong type, an unknown field or name, or an impossible view
        /// or event.</summary>
        public const string InvalidInput = "invalid_input";
        /// <summary>A setup with a value out of range, or too few cards.</summary>
        public const string InvalidSetup = "invalid_setup";
        /// <summary>A deck that cannot be read or played.</summary>
        public const string InvalidDeck = "invalid_deck";
        /// <summary>A save that is damaged or breaks the rules.</summary>
        public const string InvalidSave = "invalid_save";
        /// <summary>A save in a later format.</summary>
        public const string UnsupportedVersion = "unsupported_version";
        /// <summary>No command has been accepted yet.</summary>
        public const string NothingToUndo = "nothing_to_undo";
        /// <summary>Something is past one of the library's limits.</summary>
        public const string LimitExceeded = "limit_exceeded";
    }

    public sealed unsafe partial class DomimoError
    {
        /// <summary>For <c>wrong_phase</c>: The phase that the game is in.</summary>
        public Phase? Phase { get; private set; }

        /// <summary>For <c>not_allowed</c>: The rule that stands in the way. For
        /// <c>invalid_word</c>: What is wrong with it.</summary>
        public ErrorReason? Reason { get; private set; }

        /// <summary>For <c>not_your_turn</c>: The seat to move.</summary>
        public int? Turn { get; private set; }

        /// <summary>For <c>unknown_player</c>: The seat asked for. For <c>already_voted</c>: The
        /// seat.</summary>
        public int? Player { get; private set; }

        /// <summary>For <c>unknown_player</c>: The number of seats.</summary>
        public int? Players { get; private set; }

        /// <summary>For <c>card_not_in_hand</c>: The id of the card asked for.</summary>
        public int? CardId { get; private set; }

        /// <summary>For <c>cell_occupied</c>: The cell asked for. This is its column. For
        /// <c>not_adjacent</c>: The cell asked for. This is its column. For <c>off_axis</c>: The
        /// cell asked for. This is its column.</summary>
        public int? X { get; private set; }

        /// <summary>For <c>cell_occupied</c>: The cell asked for. This is its row. For
        /// <c>not_adjacent</c>: The cell asked for. This is its row. For <c>off_axis</c>: The cell
        /// asked for. This is its row.</summary>
        public int? Y { get; private set; }

        /// <summary>For <c>not_challengeable</c>: The placement asked for.</summary>
        public int? Placement { get; private set; }

        /// <summary>For <c>same_family</c>: The part of the announcement at fault. For
        /// <c>word_already_used</c>: The announcement.</summary>
        public string? Word { get; private set; }

        /// <summary>For <c>same_family</c>: The card. Where there is a <c>card_id</c>, it has the
        /// card's id.</summary>
        public Card? Card { get; private set; }

        /// <summary>For <c>word_already_used</c>: How it was typed the first time.</summary>
        public string? Earlier { get; private set; }

        /// <summary>For <c>stale</c>: The guard that no longer holds.</summary>
        public Guard? Guard { get; private set; }

        /// <summary>For <c>too_early</c>: The longest that the wait can last, in
        /// milliseconds.</summary>
        public int? WaitMs { get; private set; }

        /// <summary>For <c>unsupported_version</c>: The save's format.</summary>
        public ulong? Format { get; private set; }

        /// <summary>For <c>limit_exceeded</c>: The most that is allowed.</summary>
        public int? Limit { get; private set; }

        private void CopyData(domimo_error_info* flat, CardReader cards)
        {
            if (flat->phase != 0) Phase = (Phase)flat->phase;
            if (flat->reason != 0) Reason = (ErrorReason)flat->reason;
            if (flat->turn != DOMIMO_NONE) Turn = Read.Number(flat->turn, "turn");
            if (flat->player != DOMIMO_NONE) Player = Read.Number(flat->player, "player");
            if (flat->players != DOMIMO_NONE) Players = Read.Number(flat->players, "players");
            if (flat->card_id != DOMIMO_NONE) CardId = Read.Number(flat->card_id, "card");
            if (flat->status is DOMIMO_CELL_OCCUPIED or DOMIMO_NOT_ADJACENT or DOMIMO_OFF_AXIS) X = flat->x;
            if (flat->status is DOMIMO_CELL_OCCUPIED or DOMIMO_NOT_ADJACENT or DOMIMO_OFF_AXIS) Y = flat->y;
            if (flat->placement != DOMIMO_NONE) Placement = Read.Number(flat->placement, "placement");
            if (flat->word.length != 0) Word = Read.Text(flat->word);
            if (flat->card != null) Card = cards.One(flat->card);
            if (flat->earlier.length != 0) Earlier = Read.Text(flat->earlier);
            if (flat->guard != 0) Guard = (Guard)flat->guard;
            if (flat->wait_ms != DOMIMO_NONE) WaitMs = Read.Number(flat->wait_ms, "wait_ms");
            if (flat->format != 0) Format = flat->format;
            if (flat->limit != DOMIMO_NONE) Limit = Read.Number(flat->limit, "limit");
        }
    }
}
