#nullable enable
using Domimo.Interop;
using static Domimo.Interop.Native;

namespace Domimo
{
    /// <summary>
    /// What a player or the host asks of a game: one of the nested types. Who asks is an argument of
    /// <see cref="Game.Apply"/>, so a server can pass a client's command on untouched.
    /// </summary>
    public abstract unsafe partial class Command
    {
        private Command() { }

        /// <summary>Reads an object such as <c>{"type": "challenge", "placement": 3}</c>.</summary>
        /// <exception cref="DomimoException">The text is not a command.</exception>
        public static Command FromJson(string json)
        {
            using var arena = new Arena();
            domimo_str text = arena.Text(json, nameof(json));
            domimo_command* command;
            domimo_error* error = null;
            Status.Check(domimo_command_from_json(text.data, text.length, &command, &error), error);
            return Take(command);
        }

        /// <summary>The command as <see cref="FromJson"/> reads it.</summary>
        /// <exception cref="DomimoException">An id is negative, or the word is not Unicode text.</exception>
        public string ToJson()
        {
            using var arena = new Arena();
            domimo_command* command = ToNative(this, arena);
            return Read.Written((buffer, capacity, length) =>
                domimo_command_to_json(command, buffer, capacity, length));
        }

        internal static Command Take(domimo_command* command)
        {
            try
            {
                return Copy(command);
            }
            finally
            {
                domimo_command_free(command);
            }
        }

        internal static domimo_command* ToNative(Command command, Arena arena)
        {
            domimo_command* native = arena.One(new domimo_command { size = (uint)sizeof(domimo_command) });
            Arena.Required(command, nameof(command)).Fill(native, arena);
            return native;
        }

        private protected abstract void Fill(domimo_command* flat, Arena arena);
    }
}
