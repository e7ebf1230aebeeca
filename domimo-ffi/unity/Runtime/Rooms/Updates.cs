#nullable enable
using Domimo.Interop;
using static Domimo.Interop.Native;
using Call = Domimo.Interop.Status;

namespace Domimo
{
    /// <summary>
    /// What brings a client of a <see cref="Room"/> up to date: a fresh view or events, and the status. They never
    /// change, outlive their room and need no disposing.
    /// </summary>
    public sealed unsafe class Updates
    {
        private readonly Handle<domimo_updates> handle;

        internal Updates(domimo_updates* updates)
        {
            handle = new(updates, domimo_updates_free, nameof(Updates));
            using var alive = handle.Lend();
            uint cursor;
            Call.Check(domimo_updates_cursor(updates, &cursor));
            Cursor = Read.Number(cursor, "cursor");
            domimo_view* view;
            Call.Check(domimo_updates_view(updates, &view));
            View = view == null ? null : new View(view);
            domimo_events* events;
            Call.Check(domimo_updates_events(updates, &events));
            Events = GameEvent.Take(events);
            domimo_room_status* status;
            Call.Check(domimo_updates_status(updates, &status));
            Status = RoomStatus.Take(status);
        }

        /// <summary>What to ask with next time.</summary>
        public int Cursor { get; }

        /// <summary>A view that replaces the client's, or null if the events bring it up to date.</summary>
        public View? View { get; }

        /// <summary>The events that the client has not seen.</summary>
        public ReadOnlyList<GameEvent> Events { get; }

        /// <summary>The room's status.</summary>
        public RoomStatus Status { get; }

        /// <summary>Reads updates that a server sent, even from a later release.</summary>
        /// <exception cref="DomimoException">The text is not updates.</exception>
        public static Updates FromJson(string json)
        {
            using var arena = new Arena();
            domimo_str text = arena.Text(json, nameof(json));
            domimo_updates* updates;
            domimo_error* error = null;
            Call.Check(domimo_updates_from_json(text.data, text.length, &updates, &error), error);
            return new Updates(updates);
        }

        /// <summary>A client's view after these updates, from the one that it had, or null at first.</summary>
        /// <exception cref="DomimoException">The events cannot follow that view: ask again from cursor 0.</exception>
        public View Follow(View? view)
        {
            using var updates = handle.Lend();
            using var before = view?.Handle.Lend() ?? default;
            domimo_view* after;
            domimo_error* error = null;
            Call.Check(domimo_updates_follow(updates.Pointer, before.Pointer, &after, &error), error);
            return new View(after);
        }

        /// <summary>The updates as <see cref="FromJson"/> reads them.</summary>
        public string ToJson()
        {
            using var updates = handle.Lend();
            return Read.Written(
                (buffer, capacity, length) => domimo_updates_to_json(updates.Pointer, buffer, capacity, length));
        }
    }
}
