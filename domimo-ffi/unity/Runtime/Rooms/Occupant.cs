#nullable enable
using Domimo.Interop;

namespace Domimo
{
    /// <summary>
    /// Who has a seat in a <see cref="Room"/>. A name, a bot, or a name and a bot converts to one. The default is a
    /// person with no name.
    /// </summary>
    public readonly unsafe struct Occupant
    {
        private readonly string? name;
        private readonly Bot? bot;

        /// <summary>A person, or with <paramref name="bot"/> a bot, whose name has up to 64 characters.</summary>
        public Occupant(string name, Bot? bot = null)
        {
            this.name = Arena.Required(name, nameof(name));
            this.bot = bot;
        }

        /// <summary>A person.</summary>
        public static implicit operator Occupant(string name) => new(name);

        /// <summary>A bot with no name.</summary>
        public static implicit operator Occupant(Bot bot) => ("", bot);

        /// <summary>A bot with a name.</summary>
        public static implicit operator Occupant((string Name, Bot Bot) seat) =>
            new(seat.Name, Arena.Required(seat.Bot, nameof(bot)));

        internal domimo_occupant ToNative(Arena arena, int seat) =>
            new() { name = arena.Text(name ?? "", $"seats[{seat}]"), bot = arena.Borrow(bot?.Handle) };
    }
}
