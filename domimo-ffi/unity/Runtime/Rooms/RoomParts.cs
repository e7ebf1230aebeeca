#nullable enable
using Domimo.Interop;
using static Domimo.Interop.Native;

namespace Domimo
{
    public sealed unsafe partial class Pace
    {
        /// <summary>Reads an object such as <c>{"turn": 30, "round": null}</c>. The rest keep their defaults.</summary>
        /// <exception cref="DomimoException">The text is not a pace.</exception>
        public static Pace FromJson(string json)
        {
            using var arena = new Arena();
            domimo_str text = arena.Text(json, nameof(json));
            var pace = new domimo_pace { size = (uint)sizeof(domimo_pace) };
            domimo_error* error = null;
            Status.Check(domimo_pace_from_json(text.data, text.length, &pace, &error), error);
            return new Pace(&pace, new CardReader());
        }
    }

    public sealed unsafe partial class RoomStatus
    {
        /// <summary>Reads a status that a server sent.</summary>
        /// <exception cref="DomimoException">The text is not a status.</exception>
        public static RoomStatus FromJson(string json)
        {
            using var arena = new Arena();
            domimo_str text = arena.Text(json, nameof(json));
            domimo_room_status* status;
            domimo_error* error = null;
            Status.Check(domimo_room_status_from_json(text.data, text.length, &status, &error), error);
            return Take(status);
        }

        internal static RoomStatus Take(domimo_room_status* status)
        {
            try
            {
                return new RoomStatus(status, new CardReader());
            }
            finally
            {
                domimo_room_status_free(status);
            }
        }
    }
}
