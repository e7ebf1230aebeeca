#nullable enable
using System;
using System.Diagnostics.CodeAnalysis;
using Domimo.Interop;
using static Domimo.Interop.Native;

namespace Domimo
{
    /// <summary>
    /// A game, secrets included. It takes commands, gives events and does nothing by itself. Threads may share it.
    /// </summary>
    public sealed unsafe class Game : IDisposable
    {
        private readonly Handle<domimo_game> handle;
        private readonly object gate = new();

        // The views taken since the last change: the spectator's, then each seat's.
        private readonly View?[] views = new View?[1 + DOMIMO_MAX_PLAYERS];
        private Deck? deck;

        /// <summary>Deals the rulebook's game on the French deck, drawing a seed if none is given.</summary>
        /// <exception cref="DomimoException">The mode cannot be played with that many players.</exception>
        public Game(Mode mode, int players, ulong? seed = null) : this(new Setup(mode, players) { Seed = seed }) { }

        /// <summary>Deals a game.</summary>
        /// <exception cref="DomimoException">A value is out of range, or the deck has too few cards.</exception>
        public Game(Setup setup) : this(Deal(Arena.Required(setup, nameof(setup)))) { }

        internal Game(domimo_game* game) => handle = new(game, domimo_game_free, nameof(Game));

        /// <summary>Whether the game is over.</summary>
        public bool IsFinished
        {
            get
            {
                using var game = handle.Lend();
                uint finished;
                lock (gate) Status.Check(domimo_game_is_finished(game.Pointer, &finished));
                return finished != 0;
            }
        }

        /// <summary>The seed, given or drawn. It gives every hand away, so keep it from the players.</summary>
        public ulong Seed
        {
            get
            {
                using var game = handle.Lend();
                ulong seed;
                lock (gate) Status.Check(domimo_game_seed(game.Pointer, &seed));
                return seed;
            }
        }

        /// <summary>The game's deck, in its own order.</summary>
        public Deck Deck
        {
            get
            {
                using var game = handle.Lend();
                lock (gate)
                {
                    if (deck is not null) return deck;
                    domimo_deck* cards;
                    Status.Check(domimo_game_deck(game.Pointer, &cards));
                    return deck = new Deck(cards);
                }
            }
        }

        /// <summary>Opens what <see cref="Save"/> wrote, in this release or an earlier one.</summary>
        /// <exception cref="DomimoException">The save is damaged, or has a later format.</exception>
        public static Game Load(string save)
        {
            using var arena = new Arena();
            domimo_str text = arena.Text(save, nameof(save));
            domimo_game* game;
            domimo_error* error = null;
            Status.Check(domimo_game_load(text.data, text.length, &game, &error), error);
            return new Game(game);
        }

        /// <summary>
        /// Opens a save. If its deck equals <paramref name="deck"/>, the game shares those cards and keeps no copy of
        /// its own. A built-in deck is shared without asking.
        /// </summary>
        /// <exception cref="DomimoException">The save is damaged, or has a later format.</exception>
        public static Game LoadSharing(string save, Deck deck)
        {
            using var arena = new Arena();
            using var cards = Arena.Required(deck, nameof(deck)).Handle.Lend();
            domimo_str text = arena.Text(save, nameof(save));
            domimo_game* game;
            domimo_error* error = null;
            Status.Check(domimo_game_load_sharing(cards.Pointer, text.data, text.length, &game, &error), error);
            return new Game(game);
        }

        /// <summary>
        /// A game that shows a view to its viewer, for a search. It has no past: its events and undo start here, and
        /// it cannot be saved.
        /// </summary>
        /// <param name="view">What the game must fit.</param>
        /// <param name="deck">The cards of the view's game; null for the built-in ones of its language.</param>
        /// <param name="seed">Draws the hidden cards from those that the view does not show; null for any.</param>
        /// <exception cref="DomimoException">The view is not of a game on this deck.</exception>
        public static Game Imagine(View view, Deck? deck = null, ulong? seed = null)
        {
            using var seen = Arena.Required(view, nameof(view)).Handle.Lend();
            using var cards = deck?.Handle.Lend() ?? default;
            domimo_game* game;
            domimo_error* error = null;
            Status.Check(
                domimo_game_imagine(seen.Pointer, cards.Pointer, seed ?? Setup.DrawSeed(), &game, &error), error);
            return new Game(game);
        }

        /// <summary>Has a bot for each seat play the game to its end. One bot may fill several seats.</summary>
        /// <exception cref="DomimoException">There are not as many bots as seats.</exception>
        public void PlayOut(params Bot[] bots)
        {
            using var game = handle.Lend();
            using var arena = new Arena();
            var lent = (domimo_bot**)arena.Allocate<IntPtr>(Arena.Required(bots, nameof(bots)).Length);
            for (int i = 0; i < bots.Length; i++) lent[i] = arena.Borrow(Arena.Required(bots[i], nameof(bots)).Handle);
            domimo_error* error = null;
            lock (gate)
            {
                Status.Check(domimo_game_play_out(game.Pointer, lent, (uint)bots.Length, &error), error);
                ForgetViews();
            }
        }

        /// <summary>Plays a command, and returns its events as the actor may see them.</summary>
        /// <exception cref="DomimoException">The command is refused, and nothing has changed.</exception>
        public ReadOnlyList<GameEvent> Apply(Actor actor, Command command) =>
            TryApply(actor, command, out var events, out var error) ? events : throw new DomimoException(error);

        /// <summary>Plays a command, or returns false with the reason why it is refused.</summary>
        public bool TryApply(Actor actor, Command command, [NotNullWhen(false)] out DomimoError? error) =>
            (error = Play(actor, command, null)) is null;

        /// <summary>Plays a command and gives its events, or returns false with the reason why it is refused.</summary>
        public bool TryApply(
            Actor actor,
            Command command,
            out ReadOnlyList<GameEvent> events,
            [NotNullWhen(false)] out DomimoError? error)
        {
            domimo_events* list;
            error = Play(actor, command, &list);
            events = error is null ? GameEvent.Take(list) : ReadOnlyList<GameEvent>.Empty;
            return error is null;
        }

        /// <summary>Throws what <see cref="Apply"/> would, without playing the command.</summary>
        /// <exception cref="DomimoException">The command would be refused.</exception>
        public void Check(Actor actor, Command command)
        {
            if (!TryCheck(actor, command, out var error)) throw new DomimoException(error);
        }

        /// <summary>Whether a command would be accepted, and if not, why.</summary>
        public bool TryCheck(Actor actor, Command command, [NotNullWhen(false)] out DomimoError? error)
        {
            using var game = handle.Lend();
            using var arena = new Arena();
            domimo_error* refusal = null;
            try
            {
                domimo_command* native = Command.ToNative(command, arena);
                lock (gate) error = Status.Error(
                    domimo_game_check(game.Pointer, actor.ToNative(), native, &refusal), refusal);
            }
            catch (DomimoException unconvertible)
            {
                error = unconvertible.Error;
            }
            return error is null;
        }

        /// <summary>
        /// What a seat, or a spectator for null, may know now. It is the same object until the game changes, so
        /// asking on every frame allocates nothing.
        /// </summary>
        /// <exception cref="DomimoException">The table has no such seat.</exception>
        public View View(int? viewer = null)
        {
            using var game = handle.Lend();
            uint seat = Arena.Viewer(viewer);
            uint slot = viewer is null ? 0 : seat + 1;
            lock (gate)
            {
                if (slot < views.Length && views[slot] is View unchanged) return unchanged;
                domimo_view* view;
                domimo_error* error = null;
                Status.Check(domimo_game_view(game.Pointer, seat, &view, &error), error);
                return views[slot] = new View(view);
            }
        }

        /// <summary>
        /// The events whose <see cref="GameEvent.Seq"/> is <paramref name="since"/> or more, as a seat sees them, or a
        /// spectator for null. Polling allocates nothing while there are none.
        /// </summary>
        /// <exception cref="DomimoException">The table has no such seat.</exception>
        public ReadOnlyList<GameEvent> Events(int? viewer = null, int since = 0)
        {
            using var game = handle.Lend();
            uint seat = Arena.Viewer(viewer), first = Arena.Unsigned(since, nameof(since));
            domimo_events* events;
            domimo_error* error = null;
            lock (gate) Status.Check(domimo_game_events(game.Pointer, seat, first, &events, &error), error);
            return GameEvent.Take(events);
        }

        /// <summary>Takes back the last accepted command. Earlier cursors and guards are then void.</summary>
        /// <exception cref="DomimoException">No command has been accepted.</exception>
        public void Undo()
        {
            using var game = handle.Lend();
            domimo_error* error = null;
            lock (gate)
            {
                Status.Check(domimo_game_undo(game.Pointer, &error), error);
                ForgetViews();
            }
        }

        /// <summary>The whole game as JSON, secrets included. Every later release opens it.</summary>
        /// <exception cref="DomimoException">The game is imagined.</exception>
        public string Save()
        {
            using var game = handle.Lend();
            lock (gate)
            {
                return Read.Written((buffer, capacity, length) =>
                {
                    domimo_error* error = null;
                    uint status = domimo_game_try_save(game.Pointer, buffer, capacity, length, &error);
                    if (status == DOMIMO_SHORT_BUFFER) domimo_error_free(error);
                    else Status.Check(status, error);
                    return status;
                });
            }
        }

        /// <summary>An independent copy, with its history.</summary>
        public Game Clone()
        {
            using var game = handle.Lend();
            domimo_game* copy;
            lock (gate) Status.Check(domimo_game_clone(game.Pointer, &copy));
            return new Game(copy);
        }

        /// <summary>Frees the game. Its views, events and deck stay usable.</summary>
        public void Dispose()
        {
            handle.Dispose();
            lock (gate) ForgetViews();
        }

        internal domimo_room* OpenRoom(domimo_room_setup* setup)
        {
            using var game = handle.Lend();
            domimo_room* room;
            domimo_error* error = null;
            lock (gate) Status.Check(domimo_room_new(game.Pointer, setup, &room, &error), error);
            return room;
        }

        private static domimo_game* Deal(Setup setup)
        {
            using var arena = new Arena();
            using var deck = setup.Deck?.Handle.Lend() ?? default;
            domimo_game* game;
            domimo_error* error = null;
            Status.Check(domimo_game_new(setup.ToNative(arena, deck.Pointer), &game, &error), error);
            return game;
        }

        private DomimoError? Play(Actor actor, Command command, domimo_events** events)
        {
            using var game = handle.Lend();
            using var arena = new Arena();
            domimo_error* error = null;
            try
            {
                domimo_command* native = Command.ToNative(command, arena);
                lock (gate)
                {
                    uint status = domimo_game_apply(game.Pointer, actor.ToNative(), native, events, &error);
                    if (status == DOMIMO_OK) ForgetViews();
                    return Status.Error(status, error);
                }
            }
            catch (DomimoException unconvertible)
            {
                return unconvertible.Error;
            }
        }

        private void ForgetViews() => Array.Clear(views, 0, views.Length);
    }
}
