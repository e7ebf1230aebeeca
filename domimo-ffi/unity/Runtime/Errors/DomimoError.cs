#nullable enable
using Domimo.Interop;
using static Domimo.Interop.Native;

namespace Domimo
{
    /// <summary>Why a command or an input was refused. Data that does not apply to its code is null.</summary>
    public sealed unsafe partial class DomimoError
    {
        private readonly string json;

        private DomimoError(domimo_error* error)
        {
            var info = new domimo_error_info { size = (uint)sizeof(domimo_error_info) };
            Status.Check(domimo_error_read(error, &info));
            json = Read.Written((buffer, capacity, length) => domimo_error_to_json(error, buffer, capacity, length));

            Code = Read.Text(info.code);
            Message = Read.Text(info.message);
            MessageFr = Read.Text(info.message_fr);
            CopyData(&info, new CardReader());
            if (info.field.length != 0) Field = Read.Text(info.field);
            Line = Read.Optional(info.line, "line");
        }

        /// <summary>The stable code: one of <see cref="ErrorCode"/>, or one from a later release.</summary>
        public string Code { get; }

        /// <summary>A sentence for a player, in English. It may quote what a player typed.</summary>
        public string Message { get; }

        /// <summary>The same in French.</summary>
        public string MessageFr { get; }

        /// <summary>For a bad input, the path to the faulty value, such as "deck.cards[3].text".</summary>
        public string? Field { get; }

        /// <summary>For a bad deck file, the faulty line, from 1.</summary>
        public int? Line { get; }

        /// <summary>Reads an error that a server sent, even one from a later release.</summary>
        /// <exception cref="DomimoException">The text is not an error.</exception>
        public static DomimoError FromJson(string json)
        {
            using var arena = new Arena();
            domimo_str text = arena.Text(json, nameof(json));
            domimo_error* parsed, error = null;
            Status.Check(domimo_error_from_json(text.data, text.length, &parsed, &error), error);
            return Take(parsed);
        }

        /// <summary>The code, the data and both messages, as <see cref="FromJson"/> reads them.</summary>
        public string ToJson() => json;

        /// <summary>The code and the English message.</summary>
        public override string ToString() => $"{Code}: {Message}";

        internal static DomimoError Take(domimo_error* error)
        {
            try
            {
                return new DomimoError(error);
            }
            finally
            {
                domimo_error_free(error);
            }
        }
    }
}
