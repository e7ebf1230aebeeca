// Generated from domimo-core/protocol/protocol.toml. Do not edit.
#nullable enable
using System;
using System.Collections.Generic;
using Domimo.Interop;
using static Domimo.Interop.Native;

namespace Domimo
{
    public abstract unsafe partial class GameEvent
    {
        private static GameEvent Create(Source source, domimo_event* flat, CardReader cards) => flat->type switch
        {
            DOMIMO_EVENT_ROUND_STARTED => new RoundStarted(source, flat, cards),
            DOMIMO_EVENT_CARDS_DRAWN => new CardsDrawn(source, flat, cards),
            DOMIMO_EVENT_CARD_PLACED => new CardPlaced(source, flat, cards),
            DOMIMO_EVENT_CHALLENGED => new Challenged(source, flat, cards),
            DOMIMO_EVENT_VOTE_CAST => new VoteCast(source, flat, cards),
            DOMIMO_EVENT_LINK_UPHELD => new LinkUpheld(source, flat, cards),
            DOMIMO_EVENT_CARD_RETURNED => new CardReturned(source, flat, cards),
            DOMIMO_EVENT_THEME_REPLACED => new ThemeReplaced(source, flat, cards),
            DOMIMO_EVENT_CARD_FORFEITED => new CardForfeited(source, flat, cards),
            DOMIMO_EVENT_TURN_STARTED => new TurnStarted(source, flat, cards),
            DOMIMO_EVENT_ROUND_CLOSING => new RoundClosing(source, flat, cards),
            DOMIMO_EVENT_ROUND_RESUMED => new RoundResumed(source, flat, cards),
            DOMIMO_EVENT_ROUND_ENDED => new RoundEnded(source, flat, cards),
            DOMIMO_EVENT_GAME_ENDED => new GameEnded(source, flat, cards),
            _ => new Unknown(source, flat),
        };

        /// <summary>The table is cleared and a theme is laid. Hands are empty until the draws that
        /// follow.</summary>
        public sealed class RoundStarted : GameEvent
        {
            internal RoundStarted(Source source, domimo_event* flat, CardReader cards) : base(source, flat)
            {
                Round = Read.Number(flat->round, "round");
                Referee = Read.Optional(flat->referee, "referee");
                Theme = cards.One(flat->card);
            }

            /// <summary>The round, from 0.</summary>
            public int Round { get; }

            /// <summary>Its referee, in speed mode. Null if there is none.</summary>
            public int? Referee { get; }

            /// <summary>Its theme.</summary>
            public Card Theme { get; }
        }

        /// <summary>Cards join the end of a hand.</summary>
        public sealed class CardsDrawn : GameEvent
        {
            internal CardsDrawn(Source source, domimo_event* flat, CardReader cards) : base(source, flat)
            {
                Player = Read.Number(flat->player, "player");
                Count = Read.Number(flat->count, "count");
                Cards = flat->cards == null ? null : cards.Many(flat->cards, flat->card_count);
            }

            /// <summary>Who drew.</summary>
            public int Player { get; }

            /// <summary>How many cards.</summary>
            public int Count { get; }

            /// <summary>The cards, for that player's eyes only. Null if there is none.</summary>
            public ReadOnlyList<Card>? Cards { get; }
        }

        /// <summary>A card is laid, covering any card that was on its cell.</summary>
        public sealed class CardPlaced : GameEvent
        {
            internal CardPlaced(Source source, domimo_event* flat, CardReader cards) : base(source, flat)
            {
                Placement = Read.Number(flat->placement, "placement");
                Player = Read.Number(flat->player, "player");
                Card = cards.One(flat->card);
                X = flat->x;
                Y = flat->y;
                Word = Read.Text(flat->word);
                Linked = cards.Many(flat->cards, flat->card_count);
            }

            /// <summary>The number by which a challenge or a vote names it.</summary>
            public int Placement { get; }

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

            /// <summary>The cards that the word had to connect it with, when it was laid.</summary>
            public ReadOnlyList<Card> Linked { get; }
        }

        /// <summary>A player objects to a link. In strategy mode this opens a ballot with their
        /// vote to refuse.</summary>
        public sealed class Challenged : GameEvent
        {
            internal Challenged(Source source, domimo_event* flat, CardReader cards) : base(source, flat)
            {
                Placement = Read.Number(flat->placement, "placement");
                Player = Read.Number(flat->player, "player");
            }

            /// <summary>The placement objected to.</summary>
            public int Placement { get; }

            /// <summary>Who objects.</summary>
            public int Player { get; }
        }

        /// <summary>A player votes, after the challenge.</summary>
        public sealed class VoteCast : GameEvent
        {
            internal VoteCast(Source source, domimo_event* flat, CardReader cards) : base(source, flat)
            {
                Placement = Read.Number(flat->placement, "placement");
                Player = Read.Number(flat->player, "player");
                Accept = flat->accept != 0;
            }

            /// <summary>The placement under ballot.</summary>
            public int Placement { get; }

            /// <summary>Who votes.</summary>
            public int Player { get; }

            /// <summary>Whether they accept the link.</summary>
            public bool Accept { get; }
        }

        /// <summary>The ballot closes and the card stays.</summary>
        public sealed class LinkUpheld : GameEvent
        {
            internal LinkUpheld(Source source, domimo_event* flat, CardReader cards) : base(source, flat)
            {
                Placement = Read.Number(flat->placement, "placement");
            }

            /// <summary>The placement that stands.</summary>
            public int Placement { get; }
        }

        /// <summary>Speed mode: a challenged card goes back to the end of its player's
        /// hand.</summary>
        public sealed class CardReturned : GameEvent
        {
            internal CardReturned(Source source, domimo_event* flat, CardReader cards) : base(source, flat)
            {
                Placement = Read.Number(flat->placement, "placement");
                Player = Read.Number(flat->player, "player");
                Card = cards.One(flat->card);
                X = flat->x;
                Y = flat->y;
            }

            /// <summary>The placement taken back.</summary>
            public int Placement { get; }

            /// <summary>Its author.</summary>
            public int Player { get; }

            /// <summary>The card.</summary>
            public Card Card { get; }

            /// <summary>The cell that it leaves. This is its column.</summary>
            public int X { get; }

            /// <summary>The cell that it leaves. This is its row.</summary>
            public int Y { get; }
        }

        /// <summary>Strategy mode: the ballot closes, and the refused card leaves its cell to
        /// become the theme.</summary>
        public sealed class ThemeReplaced : GameEvent
        {
            internal ThemeReplaced(Source source, domimo_event* flat, CardReader cards) : base(source, flat)
            {
                Placement = Read.Number(flat->placement, "placement");
                Player = Read.Number(flat->player, "player");
                Card = cards.One(flat->card);
                X = flat->x;
                Y = flat->y;
            }

            /// <summary>The placement refused.</summary>
            public int Placement { get; }

            /// <summary>Its author.</summary>
            public int Player { get; }

            /// <summary>The card, now the theme.</summary>
            public Card Card { get; }

            /// <summary>The cell that it leaves. This is its column.</summary>
            public int X { get; }

            /// <summary>The cell that it leaves. This is its row.</summary>
            public int Y { get; }
        }

        /// <summary>Strategy mode: a player who ran out of time loses a card, face up.</summary>
        public sealed class CardForfeited : GameEvent
        {
            internal CardForfeited(Source source, domimo_event* flat, CardReader cards) : base(source, flat)
            {
                Player = Read.Number(flat->player, "player");
                Card = cards.One(flat->card);
            }

            /// <summary>Who loses it.</summary>
            public int Player { get; }

            /// <summary>The card.</summary>
            public Card Card { get; }
        }

        /// <summary>Strategy mode: the turn passes, also to the seat that may end a closing
        /// round.</summary>
        public sealed class TurnStarted : GameEvent
        {
            internal TurnStarted(Source source, domimo_event* flat, CardReader cards) : base(source, flat)
            {
                Player = Read.Number(flat->player, "player");
            }

            /// <summary>The seat to move.</summary>
            public int Player { get; }
        }

        /// <summary>No more cards may be laid, but challenges go on until the round is
        /// ended.</summary>
        public sealed class RoundClosing : GameEvent
        {
            internal RoundClosing(Source source, domimo_event* flat, CardReader cards) : base(source, flat)
            {
            }
        }

        /// <summary>Speed mode: a returned card reopens play.</summary>
        public sealed class RoundResumed : GameEvent
        {
            internal RoundResumed(Source source, domimo_event* flat, CardReader cards) : base(source, flat)
            {
            }
        }

        /// <summary>A round is scored.</summary>
        public sealed class RoundEnded : GameEvent
        {
            internal RoundEnded(Source source, domimo_event* flat, CardReader cards) : base(source, flat)
            {
                Round = Read.Number(flat->round, "round");
                Points = Read.Points(flat->points, flat->score_count);
                Scores = Read.Points(flat->scores, flat->score_count);
            }

            /// <summary>The round, from 0.</summary>
            public int Round { get; }

            /// <summary>By seat, the points of this round.</summary>
            public ReadOnlyList<int> Points { get; }

            /// <summary>By seat, the points so far.</summary>
            public ReadOnlyList<int> Scores { get; }
        }

        /// <summary>The game is finished.</summary>
        public sealed class GameEnded : GameEvent
        {
            internal GameEnded(Source source, domimo_event* flat, CardReader cards) : base(source, flat)
            {
                Scores = Read.Points(flat->scores, flat->score_count);
                Winners = Read.Numbers(flat->winners, flat->winner_count, "winners");
            }

            /// <summary>By seat, the final scores.</summary>
            public ReadOnlyList<int> Scores { get; }

            /// <summary>The seats with the highest score, ascending.</summary>
            public ReadOnlyList<int> Winners { get; }
        }
    }
}
