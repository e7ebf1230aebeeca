#nullable enable
using System;
using Domimo.Interop;
using static Domimo.Interop.Native;

namespace Domimo
{
    /// <summary>
    /// A player that sees only views and remembers nothing: the same view gets the same answer. Threads may share it.
    /// </summary>
    public sealed unsafe class Bot : IDisposable
    {
        private readonly Handle<domimo_bot> handle;

        /// <summary>Makes a bot.</summary>
        /// <param name="level">How well it plays.</param>
        /// <param name="seed">What makes it differ from another bot of its level.</param>
        /// <param name="links">A game's own table; null for the built-in one of each view's language.</param>
        /// <param name="strict">Whether it refuses a link with a card that it does not know.</param>
        public Bot(Level level, ulong seed = 0, Links? links = null, bool strict = false)
        {
            using var arena = new Arena();
            using var table = links?.Handle.Lend() ?? default;
            domimo_bot_setup* setup = arena.One(new domimo_bot_setup
            {
                size = (uint)sizeof(domimo_bot_setup),
                level = (uint)level,
                seed = seed,
                links = table.Pointer,
                strict = Arena.Flag(strict),
            });
            domimo_bot* bot;
            domimo_error* error = null;
            Status.Check(domimo_bot_new(setup, &bot, &error), error);
            handle = new(bot, domimo_bot_free, nameof(Bot));
            Level = level;
            Seed = seed;
            IsStrict = strict;
        }

        internal Handle<domimo_bot> Handle => handle;

        private Bot(domimo_bot* bot, Bot model, bool lenient)
        {
            handle = new(bot, domimo_bot_free, nameof(Bot));
            (Level, Seed, IsStrict, IsLenient) = (model.Level, model.Seed, model.IsStrict, lenient);
        }

        /// <summary>How well it plays.</summary>
        public Level Level { get; }

        /// <summary>What makes it differ from another bot of its level.</summary>
        public ulong Seed { get; }

        /// <summary>Whether it refuses a link with a card that it does not know.</summary>
        public bool IsStrict { get; }

        /// <summary>Whether it believes a word that it does not know.</summary>
        public bool IsLenient { get; }

        /// <summary>A new bot like this one, that believes a word that it does not know, or objects to it.</summary>
        public Bot WithLeniency(bool lenient)
        {
            using var original = handle.Lend();
            domimo_bot* bot;
            Status.Check(domimo_bot_with_leniency(original.Pointer, Arena.Flag(lenient), &bot));
            return new Bot(bot, this, lenient);
        }

        /// <summary>
        /// A new bot like this one, told which deck is played. An expert draws the cards that it cannot see from that
        /// deck, instead of from its links' everyday words.
        /// </summary>
        public Bot WithDeck(Deck deck)
        {
            using var original = handle.Lend();
            using var cards = Arena.Required(deck, nameof(deck)).Handle.Lend();
            domimo_bot* bot;
            Status.Check(domimo_bot_with_deck(original.Pointer, cards.Pointer, &bot));
            return new Bot(bot, this, IsLenient);
        }

        /// <summary>
        /// What it makes of the link that it objects to in this view, or else of the last one that is on the ballot or
        /// open to objection; null if there is none.
        /// </summary>
        public Opinion? Opinion(View view)
        {
            using var bot = handle.Lend();
            using var seen = Arena.Required(view, nameof(view)).Handle.Lend();
            domimo_opinion* opinion;
            Status.Check(domimo_bot_opinion(bot.Pointer, seen.Pointer, &opinion));
            return opinion == null ? null : Links.Take(opinion);
        }

        /// <summary>
        /// A command that the game would accept from the viewer now, or null if it has nothing to say.
        /// </summary>
        public Command? Decide(View view)
        {
            using var bot = handle.Lend();
            using var seen = Arena.Required(view, nameof(view)).Handle.Lend();
            domimo_command* command;
            Status.Check(domimo_bot_decide(bot.Pointer, seen.Pointer, &command));
            return command == null ? null : Command.Take(command);
        }

        /// <summary>The seconds that it would think before acting on this view.</summary>
        public double Delay(View view)
        {
            using var bot = handle.Lend();
            using var seen = Arena.Required(view, nameof(view)).Handle.Lend();
            double seconds;
            Status.Check(domimo_bot_delay(bot.Pointer, seen.Pointer, &seconds));
            return seconds;
        }

        /// <summary>Frees the bot.</summary>
        public void Dispose() => handle.Dispose();
    }
}
