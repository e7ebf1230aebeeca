#nullable enable
using System;
using System.Collections.Generic;
using Domimo.Interop;
using static Domimo.Interop.Native;

namespace Domimo
{
    /// <summary>
    /// Errors, events, reports and drawings in one language, with the players' names. A seat that has no name is
    /// counted from 1. Names and words go in as they are, so show the result with rich text off.
    /// </summary>
    public sealed unsafe class Messages : IDisposable
    {
        /// <summary>Makes messages.</summary>
        /// <param name="language">A tag such as "fr". One that the library does not speak gets English.</param>
        /// <param name="names">A name for each seat.</param>
        /// <param name="catalogue">A game's own sentences, in the form that <see cref="Catalogue"/> has.</param>
        /// <exception cref="DomimoException">A line of the catalogue is malformed.</exception>
        public Messages(string language, IEnumerable<string>? names = null, string catalogue = "")
        {
            using var arena = new Arena();
            domimo_str tag = arena.Text(language, nameof(language)), own = arena.Text(catalogue, nameof(catalogue));
            domimo_str* texts = arena.Texts(names ?? Array.Empty<string>(), nameof(names), out uint count);
            domimo_messages* messages;
            domimo_error* error = null;
            Status.Check(
                domimo_messages_new(tag.data, tag.length, texts, count, own.data, own.length, &messages, &error), error);
            Handle = new(messages, domimo_messages_free, nameof(Messages));
        }

        /// <summary>Every sentence, as <c>key = sentence</c> lines: the file to translate.</summary>
        public string Catalogue
        {
            get
            {
                using var messages = Handle.Lend();
                return Read.Written((buffer, capacity, length) =>
                    domimo_messages_catalogue(messages.Pointer, buffer, capacity, length));
            }
        }

        internal Handle<domimo_messages> Handle { get; }

        /// <summary>A seat's name, or else "Player 1" for seat 0.</summary>
        public string Player(int seat)
        {
            using var messages = Handle.Lend();
            uint number = Arena.Unsigned(seat, nameof(seat));
            return Read.Written((buffer, capacity, length) =>
                domimo_messages_player(messages.Pointer, number, buffer, capacity, length));
        }

        /// <summary>Why a command or an input was refused.</summary>
        public string Error(DomimoError error)
        {
            using var messages = Handle.Lend();
            using var arena = new Arena();
            domimo_str json = arena.Text(Arena.Required(error, nameof(error)).ToJson(), nameof(error));
            domimo_error* parsed;
            Status.Check(domimo_error_from_json(json.data, json.length, &parsed, null));
            using var owner = new Handle<domimo_error>(parsed, domimo_error_free, nameof(DomimoError));
            using var refusal = owner.Lend();
            return Read.Written((buffer, capacity, length) =>
                domimo_messages_error(messages.Pointer, refusal.Pointer, buffer, capacity, length));
        }

        /// <summary>What happened. It never names a card that was drawn, so anybody may be shown it.</summary>
        public string Event(GameEvent happened)
        {
            using var messages = Handle.Lend();
            using var list = Arena.Required(happened, nameof(happened)).List.Lend();
            return Read.Written((buffer, capacity, length) =>
                domimo_messages_event(messages.Pointer, list.Pointer, happened.Index, buffer, capacity, length));
        }

        /// <summary>Why a bot objected: the card that it found weak, or that it does not know the word.</summary>
        public string Doubt(Doubt doubt)
        {
            using var messages = Handle.Lend();
            using var arena = new Arena();
            domimo_str json = arena.Text(Arena.Required(doubt, nameof(doubt)).ToJson(), nameof(doubt));
            return Read.Written((buffer, capacity, length) =>
                domimo_messages_doubt(messages.Pointer, json.data, json.length, buffer, capacity, length));
        }

        /// <summary>A deck's report.</summary>
        public string Report(Deck deck)
        {
            using var messages = Handle.Lend();
            using var cards = Arena.Required(deck, nameof(deck)).Handle.Lend();
            domimo_deck_report* made;
            Status.Check(domimo_deck_report_new(cards.Pointer, &made));
            using var owner = new Handle<domimo_deck_report>(made, domimo_deck_report_free, nameof(DeckReport));
            using var report = owner.Lend();
            return Read.Written((buffer, capacity, length) =>
                domimo_messages_report(messages.Pointer, report.Pointer, buffer, capacity, length));
        }

        /// <summary>A view, as <see cref="View.ToText"/> draws it.</summary>
        public string ToText(View view)
        {
            using var messages = Handle.Lend();
            using var seen = Arena.Required(view, nameof(view)).Handle.Lend();
            return Read.Written((buffer, capacity, length) =>
                domimo_messages_to_text(messages.Pointer, seen.Pointer, buffer, capacity, length));
        }

        /// <summary>A view, as <see cref="View.ToSvg"/> draws it.</summary>
        public string ToSvg(View view)
        {
            using var messages = Handle.Lend();
            using var seen = Arena.Required(view, nameof(view)).Handle.Lend();
            return Read.Written((buffer, capacity, length) =>
                domimo_messages_to_svg(messages.Pointer, seen.Pointer, buffer, capacity, length));
        }

        /// <summary>Frees the messages.</summary>
        public void Dispose() => Handle.Dispose();
    }
}
