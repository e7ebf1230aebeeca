// Generated from domimo-core/protocol/protocol.toml. Do not edit.
#nullable enable
using System;
using System.Collections.Generic;
using Domimo.Interop;
using static Domimo.Interop.Native;

namespace Domimo
{
    public abstract unsafe partial class Command
    {
        internal static Command Copy(domimo_command* flat) => flat->type switch
        {
            DOMIMO_COMMAND_PLACE_CARD => new PlaceCard(
                Read.Number(flat->card, "card"),
                flat->x,
                flat->y,
                Read.Text(flat->word),
                flat->guarded == 0 ? (ReadOnlyList<int>?)null : Read.Numbers(flat->linked, flat->linked_count, "linked")),
            DOMIMO_COMMAND_CHALLENGE => new Challenge(
                Read.Number(flat->placement, "placement")),
            DOMIMO_COMMAND_VOTE => new Vote(
                Read.Number(flat->placement, "placement"),
                flat->accept != 0),
            DOMIMO_COMMAND_END_ROUND => new EndRound(),
            DOMIMO_COMMAND_TIMEOUT => new Timeout(
                flat->guarded == 0 ? (int?)null : Read.Number(flat->timer, "timer")),
            DOMIMO_COMMAND_WAIVE => new Waive(
                Read.Number(flat->placement, "placement")),
            DOMIMO_COMMAND_PASS_TURN => new PassTurn(),
            _ => throw new NotSupportedException("The native library is newer than this Domimo package."),
        };

        /// <summary>Lays a card and announces the word that links it.</summary>
        public sealed class PlaceCard : Command
        {
            /// <summary>Lays a card and announces the word that links it.</summary>
            public PlaceCard(int card, int x, int y, string word, IEnumerable<int>? linked = null)
            {
                Card = card;
                X = x;
                Y = y;
                Word = Arena.Required(word, nameof(word));
                Linked = linked is null ? null : ReadOnlyList<int>.Of(new List<int>(linked).ToArray());
            }

            /// <summary>The id of a card in the player's hand.</summary>
            public int Card { get; }

            /// <summary>Where it goes. This is its column.</summary>
            public int X { get; }

            /// <summary>Where it goes. This is its row.</summary>
            public int Y { get; }

            /// <summary>The announcement. It may be blank when words are not checked.</summary>
            public string Word { get; }

            /// <summary>A guard: the ids that the player saw as linked to the cell, in any order. The
            /// command is <c>stale</c> if they have changed. Null if there is none.</summary>
            public ReadOnlyList<int>? Linked { get; }

            private protected override void Fill(domimo_command* flat, Arena arena)
            {
                flat->type = DOMIMO_COMMAND_PLACE_CARD;
                flat->card = Arena.Unsigned(Card, "card");
                flat->x = X;
                flat->y = Y;
                flat->word = arena.Text(Word, "word");
                if (Linked is not null)
                {
                    flat->guarded = 1;
                    flat->linked = arena.Numbers(Linked, "linked");
                    flat->linked_count = (uint)Linked.Count;
                }
            }
        }

        /// <summary>Objects to a link. The referee's word is final; in strategy mode it opens a
        /// ballot.</summary>
        public sealed class Challenge : Command
        {
            /// <summary>Objects to a link. The referee's word is final; in strategy mode it opens a
            /// ballot.</summary>
            public Challenge(int placement)
            {
                Placement = placement;
            }

            /// <summary>The placement objected to.</summary>
            public int Placement { get; }

            private protected override void Fill(domimo_command* flat, Arena arena)
            {
                flat->type = DOMIMO_COMMAND_CHALLENGE;
                flat->placement = Arena.Unsigned(Placement, "placement");
            }
        }

        /// <summary>Votes on the link under ballot.</summary>
        public sealed class Vote : Command
        {
            /// <summary>Votes on the link under ballot.</summary>
            public Vote(int placement, bool accept)
            {
                Placement = placement;
                Accept = accept;
            }

            /// <summary>The placement under ballot.</summary>
            public int Placement { get; }

            /// <summary>Whether the link should stand.</summary>
            public bool Accept { get; }

            private protected override void Fill(domimo_command* flat, Arena arena)
            {
                flat->type = DOMIMO_COMMAND_VOTE;
                flat->placement = Arena.Unsigned(Placement, "placement");
                flat->accept = Arena.Flag(Accept);
            }
        }

        /// <summary>Ends a round that is closing.</summary>
        public sealed class EndRound : Command
        {
            /// <summary>Ends a round that is closing.</summary>
            public EndRound()
            {
            }

            private protected override void Fill(domimo_command* flat, Arena arena)
            {
                flat->type = DOMIMO_COMMAND_END_ROUND;
            }
        }

        /// <summary>The host's clock has run out.</summary>
        public sealed class Timeout : Command
        {
            /// <summary>The host's clock has run out.</summary>
            public Timeout(int? timer = null)
            {
                Timer = timer;
            }

            /// <summary>A guard: the view's <c>timer</c> when the host started its clock. The command
            /// is <c>stale</c> if it has moved on. Null if there is none.</summary>
            public int? Timer { get; }

            private protected override void Fill(domimo_command* flat, Arena arena)
            {
                flat->type = DOMIMO_COMMAND_TIMEOUT;
                if (Timer is not null)
                {
                    flat->guarded = 1;
                    flat->timer = Arena.Unsigned(Timer.Value, "timer");
                }
            }
        }

        /// <summary>For a room only: no objection to this link, or to any before it. During its
        /// ballot, this is a vote to accept.</summary>
        public sealed class Waive : Command
        {
            /// <summary>For a room only: no objection to this link, or to any before it. During its
            /// ballot, this is a vote to accept.</summary>
            public Waive(int placement)
            {
                Placement = placement;
            }

            /// <summary>The placement that is fine by the sender.</summary>
            public int Placement { get; }

            private protected override void Fill(domimo_command* flat, Arena arena)
            {
                flat->type = DOMIMO_COMMAND_WAIVE;
                flat->placement = Arena.Unsigned(Placement, "placement");
            }
        }

        /// <summary>For a room only: the player has no move. A strategy turn is forfeited. A speed
        /// round ends once every player has passed on the same table.</summary>
        public sealed class PassTurn : Command
        {
            /// <summary>For a room only: the player has no move. A strategy turn is forfeited. A speed
            /// round ends once every player has passed on the same table.</summary>
            public PassTurn()
            {
            }

            private protected override void Fill(domimo_command* flat, Arena arena)
            {
                flat->type = DOMIMO_COMMAND_PASS_TURN;
            }
        }
    }
}
