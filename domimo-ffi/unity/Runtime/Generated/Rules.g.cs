// Generated from domimo-core/protocol/protocol.toml. Do not edit.
#nullable enable
using System;
using System.Collections.Generic;
using Domimo.Interop;
using static Domimo.Interop.Native;

namespace Domimo
{
    /// <summary>House rules. The default is the rulebook's game, and an option of the other
    /// mode is ignored.</summary>
    public unsafe struct Rules : IEquatable<Rules>
    {
        internal Rules(domimo_rules* flat) : this()
        {
            HandSize = Read.Number(flat->hand_size, "rules.hand_size", ErrorCode.InvalidSetup);
            CardsPerPlayer = Read.Optional(flat->cards_per_player, "rules.cards_per_player", ErrorCode.InvalidSetup);
            RefereePlays = flat->referee_plays != 0;
            CoveredCardsScore = flat->covered_cards_score != 0;
            Majority = (Majority)flat->majority;
            WordMemory = (WordMemory)flat->word_memory;
            FamilyScope = (FamilyScope)flat->family_scope;
            CheckWords = flat->check_words != 0;
            Rounds = Read.Optional(flat->rounds, "rules.rounds", ErrorCode.InvalidSetup);
            RefereeMoves = (Rotation)flat->referee_moves;
        }

        /// <summary>The cards in a full hand, 1 to 8.</summary>
        public int HandSize { get => givenHandSize ?? 4; set => givenHandSize = value; }
        private int? givenHandSize;

        /// <summary>Strategy: the cards that each player draws in all, up to 64. One hand if not
        /// given.</summary>
        public int? CardsPerPlayer { get; set; }

        /// <summary>Speed: the referee is dealt in, and the next seat judges the referee's
        /// cards.</summary>
        public bool RefereePlays { get => givenRefereePlays ?? false; set => givenRefereePlays = value; }
        private bool? givenRefereePlays;

        /// <summary>Strategy: covered cards keep their points.</summary>
        public bool CoveredCardsScore { get => givenCoveredCardsScore ?? false; set => givenCoveredCardsScore = value; }
        private bool? givenCoveredCardsScore;

        /// <summary>Strategy: whose majority refuses a link.</summary>
        public Majority Majority { get => givenMajority ?? Majority.Opponents; set => givenMajority = value; }
        private Majority? givenMajority;

        /// <summary>Speed: how long a word stays used.</summary>
        public WordMemory WordMemory { get => givenWordMemory ?? WordMemory.Round; set => givenWordMemory = value; }
        private WordMemory? givenWordMemory;

        /// <summary>The cards whose families an announcement must avoid.</summary>
        public FamilyScope FamilyScope { get => givenFamilyScope ?? FamilyScope.Linked; set => givenFamilyScope = value; }
        private FamilyScope? givenFamilyScope;

        /// <summary>Off for spoken play: no family or reuse check, and the word may be
        /// blank.</summary>
        public bool CheckWords { get => givenCheckWords ?? true; set => givenCheckWords = value; }
        private bool? givenCheckWords;

        /// <summary>Speed: the number of rounds, up to one for each player, which is the
        /// default.</summary>
        public int? Rounds { get; set; }

        /// <summary>Speed: where the referee's job goes after a round. Packets move clockwise, so
        /// by default the referee always holds the same one.</summary>
        public Rotation RefereeMoves { get => givenRefereeMoves ?? Rotation.Clockwise; set => givenRefereeMoves = value; }
        private Rotation? givenRefereeMoves;

        /// <summary>Whether every option has the same value, set or not.</summary>
        public bool Equals(Rules other) =>
            HandSize == other.HandSize
            && CardsPerPlayer == other.CardsPerPlayer
            && RefereePlays == other.RefereePlays
            && CoveredCardsScore == other.CoveredCardsScore
            && Majority == other.Majority
            && WordMemory == other.WordMemory
            && FamilyScope == other.FamilyScope
            && CheckWords == other.CheckWords
            && Rounds == other.Rounds
            && RefereeMoves == other.RefereeMoves;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Rules other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => HandSize ^ ((CardsPerPlayer ?? 0) << 4);

        internal domimo_rules ToNative()
        {
            var native = new domimo_rules { size = (uint)sizeof(domimo_rules) };
            domimo_rules* flat = &native;
            flat->hand_size = Arena.Unsigned(HandSize, "rules.hand_size", ErrorCode.InvalidSetup);
            flat->cards_per_player = CardsPerPlayer is null ? DOMIMO_NONE : Arena.Unsigned(CardsPerPlayer.Value, "rules.cards_per_player", ErrorCode.InvalidSetup);
            flat->referee_plays = Arena.Flag(RefereePlays);
            flat->covered_cards_score = Arena.Flag(CoveredCardsScore);
            flat->majority = (uint)Majority;
            flat->word_memory = (uint)WordMemory;
            flat->family_scope = (uint)FamilyScope;
            flat->check_words = Arena.Flag(CheckWords);
            flat->rounds = Rounds is null ? DOMIMO_NONE : Arena.Unsigned(Rounds.Value, "rules.rounds", ErrorCode.InvalidSetup);
            flat->referee_moves = (uint)RefereeMoves;
            return native;
        }
    }
}
