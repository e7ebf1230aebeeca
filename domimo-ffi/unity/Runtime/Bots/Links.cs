#nullable enable
using System;
using System.Collections.Generic;
using Domimo.Interop;
using static Domimo.Interop.Native;

namespace Domimo
{
    /// <summary>
    /// Which words evoke which cards, matched by their text. Hints and bots draw on it. A table never changes, and
    /// threads may share it.
    /// </summary>
    public sealed unsafe class Links : IDisposable
    {
        private Links(domimo_links* links) => Handle = new(links, domimo_links_free, nameof(Links));

        /// <summary>The language's tag, such as "fr".</summary>
        public string Language
        {
            get
            {
                using var links = Handle.Lend();
                return Read.Written((buffer, capacity, length) =>
                    domimo_links_language(links.Pointer, buffer, capacity, length));
            }
        }

        internal Handle<domimo_links> Handle { get; }

        /// <summary>The model-labelled links between the everyday words of "fr" or "en".</summary>
        /// <exception cref="DomimoException">There is no such table.</exception>
        public static Links Builtin(string name)
        {
            using var arena = new Arena();
            domimo_str text = arena.Text(name, nameof(name));
            domimo_links* links;
            domimo_error* error = null;
            Status.Check(domimo_links_builtin(text.data, text.length, &links, &error), error);
            return new Links(links);
        }

        /// <summary>A table with no rows, to be given a game's own.</summary>
        public static Links Empty(string language)
        {
            using var arena = new Arena();
            domimo_str tag = arena.Text(language, nameof(language));
            domimo_links* links;
            Status.Check(domimo_links_empty(tag.data, tag.length, &links));
            return new Links(links);
        }

        /// <summary>A new table with these rows added. It copies this one, so add many rows at once.</summary>
        /// <exception cref="DomimoException">A row is invalid.</exception>
        public Links WithRows(IEnumerable<(string Word, string Card, Strength Strength)> rows)
        {
            using var links = Handle.Lend();
            using var arena = new Arena();
            var list = new List<(string Word, string Card, Strength Strength)>(Arena.Required(rows, nameof(rows)));
            domimo_str* words = arena.Allocate<domimo_str>(list.Count), cards = arena.Allocate<domimo_str>(list.Count);
            uint* strengths = arena.Allocate<uint>(list.Count);
            for (int i = 0; i < list.Count; i++)
            {
                words[i] = arena.Text(list[i].Word, $"rows[{i}].word");
                cards[i] = arena.Text(list[i].Card, $"rows[{i}].card");
                strengths[i] = (uint)list[i].Strength;
            }
            domimo_links* larger;
            domimo_error* error = null;
            Status.Check(
                domimo_links_with_rows(links.Pointer, words, cards, strengths, (uint)list.Count, &larger, &error), error);
            return new Links(larger);
        }

        /// <summary>A new table with the rows of a spreadsheet added: a word, a card and a strength.</summary>
        /// <exception cref="DomimoException">A row is invalid.</exception>
        public Links WithFile(byte[] data)
        {
            using var links = Handle.Lend();
            domimo_links* larger;
            domimo_error* error = null;
            fixed (byte* bytes = Arena.Required(data, nameof(data)))
            {
                Status.Check(domimo_links_with_file(links.Pointer, bytes, (uint)data.Length, &larger, &error), error);
            }
            return new Links(larger);
        }

        /// <summary>A new table whose hints and bots never say these words, in any form or inside a phrase.</summary>
        /// <exception cref="DomimoException">A word is invalid.</exception>
        public Links Without(IEnumerable<string> words)
        {
            using var links = Handle.Lend();
            using var arena = new Arena();
            domimo_str* texts = arena.Texts(words, nameof(words), out uint count);
            domimo_links* quieter;
            domimo_error* error = null;
            Status.Check(domimo_links_without(links.Pointer, texts, count, &quieter, &error), error);
            return new Links(quieter);
        }

        /// <summary>
        /// The words that evoke all of the cards' texts and are of none of their families, best first.
        /// </summary>
        public ReadOnlyList<string> Suggest(IEnumerable<string> cards)
        {
            using var links = Handle.Lend();
            using var arena = new Arena();
            domimo_str* texts = arena.Texts(cards, nameof(cards), out uint cardCount);
            domimo_words* found;
            Status.Check(domimo_links_suggest(links.Pointer, texts, cardCount, &found));
            try
            {
                uint count;
                Status.Check(domimo_words_count(found, &count));
                domimo_str* words = arena.Allocate<domimo_str>((int)count);
                for (uint i = 0; i < count; i++) Status.Check(domimo_words_get(found, i, words + i));
                return Read.Texts(words, count);
            }
            finally
            {
                domimo_words_free(found);
            }
        }

        /// <summary>
        /// Whether a word evokes one card's text or more. Whether the rules allow it is for
        /// <see cref="View.CheckWord"/> to say.
        /// </summary>
        /// <exception cref="DomimoException">There is no card.</exception>
        public Verdict Judge(string word, IEnumerable<string> cards)
        {
            using var links = Handle.Lend();
            using var arena = new Arena();
            domimo_str text = arena.Text(word, nameof(word));
            domimo_str* texts = arena.Texts(cards, nameof(cards), out uint count);
            uint verdict;
            domimo_error* error = null;
            Status.Check(
                domimo_links_judge(links.Pointer, text.data, text.length, texts, count, &verdict, &error), error);
            return (Verdict)verdict;
        }

        /// <summary>The verdict of <see cref="Judge"/>, with a score and the card that fits least.</summary>
        /// <exception cref="DomimoException">There is no card.</exception>
        public Opinion Weigh(string word, IEnumerable<string> cards)
        {
            using var links = Handle.Lend();
            using var arena = new Arena();
            domimo_str text = arena.Text(word, nameof(word));
            domimo_str* texts = arena.Texts(cards, nameof(cards), out uint count);
            domimo_opinion* opinion;
            domimo_error* error = null;
            Status.Check(
                domimo_links_weigh(links.Pointer, text.data, text.length, texts, count, &opinion, &error), error);
            return Take(opinion);
        }

        internal static Opinion Take(domimo_opinion* opinion)
        {
            var copy = new Opinion(opinion, new CardReader());
            domimo_opinion_free(opinion);
            return copy;
        }

        /// <summary>The cards and themes of a deck that no word evokes.</summary>
        public ReadOnlyList<Card> Missing(Deck deck) => Find(deck, domimo_links_missing);

        /// <summary>The cards and themes of a deck that are known, but have fewer than 20 words.</summary>
        public ReadOnlyList<Card> Thin(Deck deck) => Find(deck, domimo_links_thin);

        private delegate uint CardFinder(domimo_links* links, domimo_deck* deck, uint* ids, uint capacity, uint* count);

        private ReadOnlyList<Card> Find(Deck deck, CardFinder find)
        {
            using var links = Handle.Lend();
            using var cards = Arena.Required(deck, nameof(deck)).Handle.Lend();
            using var arena = new Arena();
            int firstTheme = deck.Cards.Count, capacity = firstTheme + deck.Themes.Count;
            uint* ids = arena.Allocate<uint>(capacity);
            uint count;
            Status.Check(find(links.Pointer, cards.Pointer, ids, (uint)capacity, &count));
            Card[] found = Read.Array<Card>(count);
            for (int i = 0; i < found.Length; i++)
            {
                int id = (int)ids[i];
                found[i] = id < firstTheme ? deck.Cards[id] : deck.Themes[id - firstTheme];
            }
            return ReadOnlyList<Card>.Of(found);
        }

        /// <summary>Complete legal moves, best first; none if the viewer may not place a card now.</summary>
        public ReadOnlyList<Hint> Hints(View view)
        {
            using var links = Handle.Lend();
            using var seen = Arena.Required(view, nameof(view)).Handle.Lend();
            domimo_hints* hints;
            Status.Check(domimo_links_hints(links.Pointer, seen.Pointer, &hints));
            return Hint.Take(hints);
        }

        /// <summary>
        /// A word that the rules allow for a card in hand and a cell: the best link, or the nearest bluff.
        /// </summary>
        /// <exception cref="DomimoException">The card is not in hand, or cannot go there.</exception>
        public string BestWord(View view, int card, int x, int y)
        {
            using var links = Handle.Lend();
            using var seen = Arena.Required(view, nameof(view)).Handle.Lend();
            uint id = Arena.Unsigned(card, nameof(card));
            return Read.Written((buffer, capacity, length) =>
            {
                domimo_error* error = null;
                uint status = domimo_links_best_word(
                    links.Pointer, seen.Pointer, id, x, y, buffer, capacity, length, &error);
                Status.Check(status, error);
                return status;
            });
        }

        /// <summary>Frees the table. Bots that use it go on.</summary>
        public void Dispose() => Handle.Dispose();
    }
}
