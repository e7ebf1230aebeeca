#nullable enable
using System;
using System.Collections.Generic;
using Domimo.Interop;
using static Domimo.Interop.Native;

namespace Domimo
{
    /// <summary>What to play. It is judged when a <see cref="Game"/> is dealt from it.</summary>
    public sealed unsafe class Setup
    {
        /// <summary>The rulebook's game on the shuffled French deck, starting at seat 0.</summary>
        public Setup(Mode mode, int players)
        {
            Mode = mode;
            Players = players;
        }

        /// <summary>Which game to play.</summary>
        public Mode Mode { get; set; }

        /// <summary>2 to 8; at least 3 in speed mode, unless the referee plays.</summary>
        public int Players { get; set; }

        /// <summary>Decides the deal. When it is null, each game draws its own.</summary>
        public ulong? Seed { get; set; }

        /// <summary>The cards; null for the built-in French deck.</summary>
        public Deck? Deck { get; set; }

        /// <summary>The first referee, or the first seat to move.</summary>
        public int First { get; set; }

        /// <summary>False deals the cards and themes in the deck's order.</summary>
        public bool Shuffle { get; set; } = true;

        /// <summary>House rules.</summary>
        public Rules Rules { get; set; }

        /// <summary>The text of the theme to start on; null leaves it to the deal.</summary>
        public string? FirstTheme { get; set; }

        /// <summary>By seat, the printed colour that it starts with; null for the deck's colours in order.</summary>
        public IReadOnlyList<string>? FirstPackets { get; set; }

        /// <summary>Reads an object such as <c>{"mode": "speed", "players": 4}</c>.</summary>
        /// <exception cref="DomimoException">The text is not a setup, or its deck is invalid.</exception>
        public static Setup FromJson(string json)
        {
            using var arena = new Arena();
            domimo_str text = arena.Text(json, nameof(json));
            ulong spare = DrawSeed();
            domimo_setup* setup;
            domimo_error* error = null;
            Status.Check(domimo_setup_from_json_seeded(text.data, text.length, spare, &setup, &error), error);
            try
            {
                return new Setup((Mode)setup->mode, Read.Number(setup->players, "players", ErrorCode.InvalidSetup))
                {
                    Seed = setup->seed == spare ? (ulong?)null : setup->seed,
                    Deck = Deck.CopyOf(setup->deck),
                    First = Read.Number(setup->first, "first", ErrorCode.InvalidSetup),
                    Shuffle = setup->no_shuffle == 0,
                    Rules = new Rules(setup->rules),
                    FirstTheme = Read.OptionalText(setup->first_theme),
                    FirstPackets = setup->first_packet_count == 0
                        ? null
                        : Read.Texts(setup->first_packets, setup->first_packet_count),
                };
            }
            finally
            {
                domimo_setup_free(setup);
            }
        }

        /// <summary>The setup as JSON, with its cards written out, and a seed drawn if it has none.</summary>
        public string ToJson()
        {
            using var arena = new Arena();
            using var deck = Deck?.Handle.Lend() ?? default;
            domimo_setup* setup = ToNative(arena, deck.Pointer);
            return Read.Written((buffer, capacity, length) => domimo_setup_to_json(setup, buffer, capacity, length));
        }

        internal domimo_setup* ToNative(Arena arena, domimo_deck* deck) => arena.One(new domimo_setup
        {
            size = (uint)sizeof(domimo_setup),
            mode = (uint)Mode,
            players = Arena.Unsigned(Players, "players", ErrorCode.InvalidSetup),
            first = Arena.Unsigned(First, "first", ErrorCode.InvalidSetup),
            seed = Seed ?? DrawSeed(),
            deck = deck,
            rules = arena.One(Rules.ToNative()),
            no_shuffle = Arena.Flag(!Shuffle),
            first_theme = arena.OptionalText(FirstTheme, "first_theme"),
            first_packets = arena.Texts(FirstPackets ?? Array.Empty<string>(), "first_packets", out uint count),
            first_packet_count = count,
        });

        // Whoever can guess the seed knows every hand, which rules out System.Random. A GUID comes from
        // the system's secure source without the reflection that Mono's RandomNumberGenerator.Create needs.
        internal static ulong DrawSeed()
        {
            byte[] bytes = Guid.NewGuid().ToByteArray();
            return BitConverter.ToUInt64(bytes, 0) ^ BitConverter.ToUInt64(bytes, 8);
        }
    }
}
