// Generated from domimo-core/protocol/protocol.toml. Do not edit.
#nullable enable
using System;
using System.Collections.Generic;
using Domimo.Interop;
using static Domimo.Interop.Native;

namespace Domimo
{
    /// <summary>A card laid on the table, with the word that was announced.</summary>
    public sealed unsafe partial class Placement
    {
        internal Placement(domimo_placement* flat, CardReader cards)
        {
            Id = Read.Number(flat->placement, "placement");
            Player = Read.Number(flat->player, "player");
            Card = cards.One(flat->card);
            X = flat->x;
            Y = flat->y;
            Word = Read.Text(flat->word);
            Covered = flat->covered != 0;
            Linked = cards.Many(flat->linked, flat->linked_count);
        }

        /// <summary>The number by which a challenge or a vote names it.</summary>
        public int Id { get; }

        /// <summary>Who laid it.</summary>
        public int Player { get; }

        /// <summary>The card laid.</summary>
        public Card Card { get; }

        /// <summary>Where it lies. The theme is at (0, 0). This is its column.</summary>
        public int X { get; }

        /// <summary>Where it lies. The theme is at (0, 0). This is its row.</summary>
        public int Y { get; }

        /// <summary>The announcement, trimmed, as typed. Empty if it was only spoken.</summary>
        public string Word { get; }

        /// <summary>Whether a later card lies on top of it.</summary>
        public bool Covered { get; }

        /// <summary>The cards that the word had to connect it with, when it was laid.</summary>
        public ReadOnlyList<Card> Linked { get; }

        internal static ReadOnlyList<Placement> ReadAll(domimo_placement** list, uint count, CardReader cards)
        {
            Placement[] copies = Read.Array<Placement>(count);
            for (int i = 0; i < copies.Length; i++) copies[i] = new Placement(list[i], cards);
            return ReadOnlyList<Placement>.Of(copies);
        }
    }

    /// <summary>How long a room waits, in seconds. A wait that has no length is turned
    /// off.</summary>
    public sealed unsafe partial class Pace
    {
        /// <summary>The defaults.</summary>
        public Pace() { }

        internal Pace(domimo_pace* flat, CardReader cards)
        {
            Turn = flat->turn < 0 ? (double?)null : flat->turn;
            Objection = flat->objection < 0 ? (double?)null : flat->objection;
            Vote = flat->vote < 0 ? (double?)null : flat->vote;
            Round = flat->round < 0 ? (double?)null : flat->round;
            Absence = flat->absence < 0 ? (double?)null : flat->absence;
            Penalty = flat->penalty < 0 ? (double?)null : flat->penalty;
            Thinking = flat->thinking;
        }

        /// <summary>For a strategy move, from the end of the pause for objections. Null if there is
        /// none.</summary>
        public double? Turn { get; set; } = 60.0;

        /// <summary>For objections, after a strategy placement and before a round ends. Null if
        /// there is none.</summary>
        public double? Objection { get; set; } = 5.0;

        /// <summary>For a ballot. Null if there is none.</summary>
        public double? Vote { get; set; } = 20.0;

        /// <summary>For a speed round. Null if there is none.</summary>
        public double? Round { get; set; } = 120.0;

        /// <summary>For a person who has left, before a bot stands in. Null if there is
        /// none.</summary>
        public double? Absence { get; set; } = 30.0;

        /// <summary>Before a player whose card was returned may lay another. Null if there is
        /// none.</summary>
        public double? Penalty { get; set; } = 3.0;

        /// <summary>Multiplies every bot's delay. At 0, bots act at once.</summary>
        public double Thinking { get; set; } = 1.0;

        internal domimo_pace ToNative()
        {
            var native = new domimo_pace { size = (uint)sizeof(domimo_pace) };
            domimo_pace* flat = &native;
            flat->turn = Turn is null ? -1 : Turn.Value;
            flat->objection = Objection is null ? -1 : Objection.Value;
            flat->vote = Vote is null ? -1 : Vote.Value;
            flat->round = Round is null ? -1 : Round.Value;
            flat->absence = Absence is null ? -1 : Absence.Value;
            flat->penalty = Penalty is null ? -1 : Penalty.Value;
            flat->thinking = Thinking;
            return native;
        }
    }

    /// <summary>Who has a seat, and what the room awaits from them.</summary>
    public sealed unsafe partial class SeatStatus
    {
        internal SeatStatus(domimo_seat_status* flat, CardReader cards)
        {
            Name = Read.Text(flat->name);
            Level = flat->level == 0 ? (Level?)null : (Level)flat->level;
            Away = flat->away != 0;
            StandInAt = flat->stand_in_at < 0 ? (double?)null : flat->stand_in_at;
            ToPlace = flat->to_place != 0;
            ToJudge = Read.Optional(flat->to_judge, "to_judge");
            ToVote = Read.Optional(flat->to_vote, "to_vote");
            ToEnd = flat->to_end != 0;
            ReadyAt = flat->ready_at < 0 ? (double?)null : flat->ready_at;
            Passed = flat->passed != 0;
            Total = flat->total;
            Wins = Read.Number(flat->wins, "wins");
            json = Read.Text(flat->json);
        }

        /// <summary>The seat's name, which may be empty.</summary>
        public string Name { get; }

        /// <summary>The level of the bot that is playing the seat, perhaps as a stand-in. Null if
        /// there is none.</summary>
        public Level? Level { get; }

        /// <summary>Whether the seat's person has left.</summary>
        public bool Away { get; }

        /// <summary>When a bot will take over from the person who has left. Null if there is
        /// none.</summary>
        public double? StandInAt { get; }

        /// <summary>Whether the seat may lay a card or pass, now or at <c>ready_at</c>.</summary>
        public bool ToPlace { get; }

        /// <summary>The latest placement that the seat has yet to challenge or waive. Null if there
        /// is none.</summary>
        public int? ToJudge { get; }

        /// <summary>The placement on which its vote is awaited. Null if there is none.</summary>
        public int? ToVote { get; }

        /// <summary>Whether the seat may end the round, now or at <c>ready_at</c>.</summary>
        public bool ToEnd { get; }

        /// <summary>Until when its move is <c>too_early</c>. The wait is shorter if everybody
        /// waives. Null if there is none.</summary>
        public double? ReadyAt { get; }

        /// <summary>Speed: whether its person has passed on the table as it stands.</summary>
        public bool Passed { get; }

        /// <summary>Its points in the room's finished games.</summary>
        public int Total { get; }

        /// <summary>How many of those games it won, alone or not.</summary>
        public int Wins { get; }

        private readonly string json;

        /// <summary>The record as JSON.</summary>
        public string ToJson() => json;

        internal static ReadOnlyList<SeatStatus> ReadAll(domimo_seat_status** list, uint count, CardReader cards)
        {
            SeatStatus[] copies = Read.Array<SeatStatus>(count);
            for (int i = 0; i < copies.Length; i++) copies[i] = new SeatStatus(list[i], cards);
            return ReadOnlyList<SeatStatus>.Of(copies);
        }
    }

    /// <summary>Why a bot challenged a link or voted to refuse it.</summary>
    public sealed unsafe partial class Doubt
    {
        internal Doubt(domimo_doubt* flat, CardReader cards)
        {
            Seq = Read.Number(flat->seq, "seq");
            Player = Read.Number(flat->player, "player");
            Placement = Read.Number(flat->placement, "placement");
            Word = Read.Text(flat->word);
            Weakest = Read.OptionalText(flat->weakest);
            json = Read.Text(flat->json);
        }

        /// <summary>The <c>seq</c> of the event in which it did.</summary>
        public int Seq { get; }

        /// <summary>The bot's seat.</summary>
        public int Player { get; }

        /// <summary>The placement.</summary>
        public int Placement { get; }

        /// <summary>The announcement.</summary>
        public string Word { get; }

        /// <summary>The text of the card that the word fits least, if the bot can tell. Null if
        /// there is none.</summary>
        public string? Weakest { get; }

        private readonly string json;

        /// <summary>The record as JSON.</summary>
        public string ToJson() => json;

        internal static ReadOnlyList<Doubt> ReadAll(domimo_doubt** list, uint count, CardReader cards)
        {
            Doubt[] copies = Read.Array<Doubt>(count);
            for (int i = 0; i < copies.Length; i++) copies[i] = new Doubt(list[i], cards);
            return ReadOnlyList<Doubt>.Of(copies);
        }
    }

    /// <summary>What a room adds to a view. Times are on the room's clock.</summary>
    public sealed unsafe partial class RoomStatus
    {
        internal RoomStatus(domimo_room_status* flat, CardReader cards)
        {
            Viewer = Read.Optional(flat->viewer, "viewer");
            Now = flat->now;
            Revision = Read.Number(flat->revision, "revision");
            Seats = SeatStatus.ReadAll(flat->seats, flat->seat_count, cards);
            Countdown = flat->countdown == 0 ? (Countdown?)null : (Countdown)flat->countdown;
            Deadline = flat->deadline < 0 ? (double?)null : flat->deadline;
            Pace = new Pace(flat->pace, cards);
            GamesPlayed = Read.Number(flat->games_played, "games_played");
            Leaders = Read.Numbers(flat->leaders, flat->leader_count, "leaders");
            Doubts = Doubt.ReadAll(flat->doubts, flat->doubt_count, cards);
            json = Read.Text(flat->json);
        }

        /// <summary>Who it is for, unless it is for a spectator. Null if there is none.</summary>
        public int? Viewer { get; }

        /// <summary>The latest time that the room has been given.</summary>
        public double Now { get; }

        /// <summary>Changes whenever a view or a status does, apart from <c>now</c>.</summary>
        public int Revision { get; }

        /// <summary>By seat, who is there and what is awaited.</summary>
        public ReadOnlyList<SeatStatus> Seats { get; }

        /// <summary>The clock that is running. Null if there is none.</summary>
        public Countdown? Countdown { get; }

        /// <summary>When it runs out. Null if there is none.</summary>
        public double? Deadline { get; }

        /// <summary>The full length of each wait.</summary>
        public Pace Pace { get; }

        /// <summary>The room's finished games. A fair match has one for each seat.</summary>
        public int GamesPlayed { get; }

        /// <summary>The seats with the highest total, once a game is finished.</summary>
        public ReadOnlyList<int> Leaders { get; }

        /// <summary>The bots' latest objections in this game, oldest first.</summary>
        public ReadOnlyList<Doubt> Doubts { get; }

        private readonly string json;

        /// <summary>The record as JSON.</summary>
        public string ToJson() => json;

        internal static ReadOnlyList<RoomStatus> ReadAll(domimo_room_status** list, uint count, CardReader cards)
        {
            RoomStatus[] copies = Read.Array<RoomStatus>(count);
            for (int i = 0; i < copies.Length; i++) copies[i] = new RoomStatus(list[i], cards);
            return ReadOnlyList<RoomStatus>.Of(copies);
        }
    }

    /// <summary>How well a word goes with some cards.</summary>
    public sealed unsafe partial class Opinion
    {
        internal Opinion(domimo_opinion* flat, CardReader cards)
        {
            Verdict = (Verdict)flat->verdict;
            Score = flat->score;
            Weakest = Read.OptionalText(flat->weakest);
            json = Read.Text(flat->json);
        }

        /// <summary>Whether the link holds.</summary>
        public Verdict Verdict { get; }

        /// <summary>From 0 to 1, against the cards that are known. A link holds from 0.5.</summary>
        public double Score { get; }

        /// <summary>The text of the card that fits least. An unknown word has none. Null if there
        /// is none.</summary>
        public string? Weakest { get; }

        private readonly string json;

        /// <summary>The record as JSON.</summary>
        public string ToJson() => json;

        internal static ReadOnlyList<Opinion> ReadAll(domimo_opinion** list, uint count, CardReader cards)
        {
            Opinion[] copies = Read.Array<Opinion>(count);
            for (int i = 0; i < copies.Length; i++) copies[i] = new Opinion(list[i], cards);
            return ReadOnlyList<Opinion>.Of(copies);
        }
    }
}
