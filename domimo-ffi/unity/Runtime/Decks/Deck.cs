#nullable enable
using System;
using System.Collections.Generic;
using Domimo.Interop;
using static Domimo.Interop.Native;

namespace Domimo
{
    /// <summary>
    /// Cards and themes, checked once. A deck never changes and needs no disposing, and games can share it.
    /// </summary>
    public sealed unsafe class Deck
    {
        /// <summary>Builds a deck from texts. See the other constructor.</summary>
        /// <exception cref="DomimoException">A card cannot be played, or the deck is too large.</exception>
        public Deck(IEnumerable<string> cards, IEnumerable<string>? themes = null, string language = "fr")
            : this(
                Drafts(Arena.Required(cards, nameof(cards)), nameof(cards)), Drafts(themes, nameof(themes)), language)
        {
        }

        /// <summary>Builds a deck.</summary>
        /// <param name="cards">The cards, whose ids are their indices.</param>
        /// <param name="themes">The themes. A French or English deck without any takes the built-in ones.</param>
        /// <param name="language">
        /// "fr", "en", or another tag, which gets only case folding and the cards' own families.
        /// </param>
        /// <exception cref="DomimoException">A card cannot be played, or the deck is too large.</exception>
        public Deck(IEnumerable<CardDraft> cards, IEnumerable<CardDraft>? themes = null, string language = "fr")
            : this(Build(Arena.Required(cards, nameof(cards)), themes ?? Array.Empty<CardDraft>(), language)) { }

        internal Deck(domimo_deck* deck)
        {
            Handle = new(deck, domimo_deck_free, nameof(Deck));
            using var alive = Handle.Lend();
            var info = new domimo_deck_info { size = (uint)sizeof(domimo_deck_info) };
            Status.Check(domimo_deck_read(deck, &info));
            var cards = new CardReader();
            Language = Read.Text(info.language);
            Cards = cards.Many(info.cards, info.card_count);
            Themes = cards.Many(info.themes, info.theme_count);
            PacketNames = Read.Texts(info.packet_names, info.packet_name_count);
        }

        /// <summary>The language's tag, such as "fr".</summary>
        public string Language { get; }

        /// <summary>The cards, by id.</summary>
        public ReadOnlyList<Card> Cards { get; }

        /// <summary>The themes, whose ids follow the cards'.</summary>
        public ReadOnlyList<Card> Themes { get; }

        /// <summary>By packet number, the printed colours; none unless the cards name them.</summary>
        public ReadOnlyList<string> PacketNames { get; }

        internal Handle<domimo_deck> Handle { get; }

        /// <summary>The built-in deck "fr" or "en".</summary>
        /// <exception cref="DomimoException">There is no such deck.</exception>
        public static Deck Builtin(string name)
        {
            using var arena = new Arena();
            domimo_str text = arena.Text(name, nameof(name));
            domimo_deck* deck;
            domimo_error* error = null;
            Status.Check(domimo_deck_builtin(text.data, text.length, &deck, &error), error);
            return new Deck(deck);
        }

        /// <summary>
        /// Reads a deck file: JSON, one card a line, or a spreadsheet's CSV or TSV, in any usual encoding.
        /// </summary>
        /// <param name="data">The file's bytes, such as <c>TextAsset.bytes</c>.</param>
        /// <param name="language">The language of a file that does not name its own.</param>
        /// <exception cref="DomimoException">The file is not a deck. The error has the faulty line.</exception>
        public static Deck Parse(byte[] data, string language = "fr") => ParseWith(data, language);

        /// <summary>Reads a deck file that needs themes, or the name of its encoding.</summary>
        /// <param name="data">The file's bytes, such as <c>TextAsset.bytes</c>.</param>
        /// <param name="language">The language of a file that does not name its own.</param>
        /// <param name="themes">Themes to add after any that the file has.</param>
        /// <param name="encoding">A WHATWG label such as "macintosh", or "ibm850". Otherwise it is detected.</param>
        /// <exception cref="DomimoException">The file is not a deck, or the encoding is unknown.</exception>
        public static Deck ParseWith(
            byte[] data, string language = "fr", IEnumerable<string>? themes = null, string? encoding = null)
        {
            using var arena = new Arena();
            domimo_str tag = arena.Text(language, nameof(language));
            domimo_str* texts = arena.Texts(themes ?? Array.Empty<string>(), nameof(themes), out uint count);
            domimo_str label = arena.OptionalText(encoding, nameof(encoding));
            domimo_deck* deck;
            domimo_error* error = null;
            fixed (byte* bytes = Arena.Required(data, nameof(data)))
            {
                uint status = domimo_deck_parse_with(
                    bytes, (uint)data.Length, tag.data, tag.length, texts, count, label.data, label.length, &deck, &error);
                Status.Check(status, error);
            }
            return new Deck(deck);
        }

        /// <summary>Reads an object with <c>language</c>, <c>cards</c> and <c>themes</c>.</summary>
        /// <exception cref="DomimoException">The text is not a valid deck.</exception>
        public static Deck FromJson(string json)
        {
            using var arena = new Arena();
            domimo_str text = arena.Text(json, nameof(json));
            domimo_deck* deck;
            domimo_error* error = null;
            Status.Check(domimo_deck_from_json(text.data, text.length, &deck, &error), error);
            return new Deck(deck);
        }

        /// <summary>The deck as <see cref="FromJson"/> reads it.</summary>
        public string ToJson()
        {
            using var deck = Handle.Lend();
            return ToJson(deck.Pointer);
        }

        /// <summary>Looks the deck over for its designer. Nothing in the report makes a deck invalid.</summary>
        public DeckReport Report()
        {
            using var deck = Handle.Lend();
            domimo_deck_report* report;
            Status.Check(domimo_deck_report_new(deck.Pointer, &report));
            return new DeckReport(report);
        }

        internal static Deck CopyOf(domimo_deck* borrowed) => FromJson(ToJson(borrowed));

        private static string ToJson(domimo_deck* deck) =>
            Read.Written((buffer, capacity, length) => domimo_deck_to_json(deck, buffer, capacity, length));

        private static List<CardDraft> Drafts(IEnumerable<string>? texts, string name)
        {
            var drafts = new List<CardDraft>();
            foreach (string text in texts ?? Array.Empty<string>())
                drafts.Add(Arena.Required(text, $"{name}[{drafts.Count}]"));
            return drafts;
        }

        private static domimo_deck* Build(IEnumerable<CardDraft> cards, IEnumerable<CardDraft> themes, string language)
        {
            using var arena = new Arena();
            domimo_str tag = arena.Text(language, nameof(language));
            domimo_deck_builder* builder;
            Status.Check(domimo_deck_builder_new(tag.data, tag.length, &builder));
            try
            {
                Add(builder, cards, nameof(cards), domimo_deck_builder_add_card);
                Add(builder, themes, nameof(themes), domimo_deck_builder_add_theme);
                domimo_deck* deck;
                domimo_error* error = null;
                Status.Check(domimo_deck_builder_build(builder, &deck, &error), error);
                return deck;
            }
            finally
            {
                domimo_deck_builder_free(builder);
            }
        }

        private static void Add(domimo_deck_builder* builder, IEnumerable<CardDraft> drafts, string name, Adder add)
        {
            int index = 0;
            foreach (CardDraft draft in drafts)
            {
                using var arena = new Arena();
                string path = $"{name}[{index++}]";
                Status.Check(add(builder, Arena.Required(draft, path).ToNative(arena, path)));
            }
        }

        private delegate uint Adder(domimo_deck_builder* builder, domimo_card* card);
    }
}
