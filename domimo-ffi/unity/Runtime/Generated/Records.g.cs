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
}
