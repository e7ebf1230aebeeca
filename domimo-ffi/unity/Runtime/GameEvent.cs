#nullable enable
using Domimo.Interop;
using static Domimo.Interop.Native;

namespace Domimo
{
    /// <summary>
    /// Something that happened, as one viewer may see it: one of the nested types, to which later releases may add.
    /// It never changes, outlives its game and needs no disposing.
    /// </summary>
    public abstract unsafe partial class GameEvent
    {
        private GameEvent(Source source, domimo_event* flat)
        {
            List = source.List;
            Index = source.Index;
            Seq = Read.Number(flat->seq, "seq");
            Type = Read.Text(flat->name);
        }

        /// <summary>Its place in the game's log, from 0, which is the same for every viewer.</summary>
        public int Seq { get; }

        /// <summary>Its type's name in JSON, such as "card_placed".</summary>
        public string Type { get; }

        internal Handle<domimo_events> List { get; }

        internal uint Index { get; }

        /// <summary>Reads an event that a server sent. One from a later release is <see cref="Unknown"/>.</summary>
        /// <exception cref="DomimoException">The text is not an event.</exception>
        public static GameEvent FromJson(string json)
        {
            using var arena = new Arena();
            domimo_str text = arena.Text(json, nameof(json));
            domimo_events* events;
            domimo_error* error = null;
            Status.Check(domimo_events_from_json(text.data, text.length, &events, &error), error);
            return Take(events)[0];
        }

        /// <summary>The event as <see cref="FromJson"/> reads it.</summary>
        public string ToJson()
        {
            using var list = List.Lend();
            return Read.Written(
                (buffer, capacity, length) => domimo_events_to_json(list.Pointer, Index, buffer, capacity, length));
        }

        /// <summary>The event's JSON, for logs.</summary>
        public override string ToString() => ToJson();

        internal static ReadOnlyList<GameEvent> Take(domimo_events* events)
        {
            uint count;
            Status.Check(domimo_events_count(events, &count));
            if (count == 0)
            {
                domimo_events_free(events);
                return ReadOnlyList<GameEvent>.Empty;
            }

            var list = new Handle<domimo_events>(events, domimo_events_free, nameof(GameEvent));
            using var alive = list.Lend();
            var cards = new CardReader();
            var copies = new GameEvent[count];
            for (uint i = 0; i < count; i++)
            {
                var fields = new domimo_event { size = (uint)sizeof(domimo_event) };
                Status.Check(domimo_events_get(events, i, &fields));
                copies[i] = Create(new Source(list, i), &fields, cards);
            }
            return ReadOnlyList<GameEvent>.Of(copies);
        }

        /// <summary>
        /// An event from a later release. A view can follow it, and <see cref="ToJson"/> gives it whole.
        /// </summary>
        public sealed class Unknown : GameEvent
        {
            internal Unknown(Source source, domimo_event* flat) : base(source, flat) { }
        }

        /// <summary>Where the library keeps the event.</summary>
        internal readonly struct Source
        {
            public readonly Handle<domimo_events> List;
            public readonly uint Index;

            public Source(Handle<domimo_events> list, uint index) => (List, Index) = (list, index);
        }
    }
}
