#nullable enable
using System;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;
using Domimo.Interop;
using static Domimo.Interop.Native;
using Call = Domimo.Interop.Status;

namespace Domimo
{
    /// <summary>
    /// Runs a game for people and bots: clocks, the bots' thinking, objections, stand-ins and a match. It reads no
    /// clock: <c>now</c> is the seconds since it was made and never goes back, and every call that takes it first does
    /// all that was due. Threads may share it.
    /// </summary>
    public sealed unsafe class Room : IDisposable
    {
        private readonly Handle<domimo_room> handle;
        private readonly object gate = new();

        // The views taken at one revision: the spectator's, then each seat's.
        private readonly View?[] views = new View?[1 + DOMIMO_MAX_PLAYERS];
        private int revisionOfViews;

        /// <summary>Makes a room, at time 0. The game and the bots may then be disposed.</summary>
        /// <param name="game">The game to copy, which may be under way.</param>
        /// <param name="seats">By seat, who has it.</param>
        /// <param name="pace">How long the room waits; null for the defaults.</param>
        /// <param name="standIn">The bot that plays for people who have left; null for a medium one.</param>
        /// <exception cref="DomimoException">The seats do not fit the game, or a wait is out of range.</exception>
        public Room(Game game, IEnumerable<Occupant> seats, Pace? pace = null, Bot? standIn = null)
            : this(Open(Arena.Required(game, nameof(game)), Arena.Required(seats, nameof(seats)), pace, standIn)) { }

        private Room(domimo_room* room) => handle = new(room, domimo_room_free, nameof(Room));

        /// <summary>The latest time that the room has been given. After a load, count on from it.</summary>
        public double Now
        {
            get
            {
                using var room = handle.Lend();
                double time;
                lock (gate) Call.Check(domimo_room_now(room.Pointer, &time));
                return time;
            }
        }

        /// <summary>When to call <see cref="Advance"/>; null if nothing is due, as at the end.</summary>
        public double? NextTime
        {
            get
            {
                using var room = handle.Lend();
                double time;
                lock (gate) Call.Check(domimo_room_next_time(room.Pointer, &time));
                return time < 0 ? (double?)null : time;
            }
        }

        /// <summary>Changes whenever there is something new to show.</summary>
        public int Revision
        {
            get
            {
                using var room = handle.Lend();
                uint revision;
                lock (gate) Call.Check(domimo_room_revision(room.Pointer, &revision));
                return Read.Number(revision, "revision");
            }
        }

        /// <summary>Opens what <see cref="Save"/> wrote, at the time at which it was saved.</summary>
        /// <param name="save">The save.</param>
        /// <param name="links">The bots' tables that are not built in: each once, by seat, then the stand-in's.</param>
        /// <param name="deck">Cards for the room to share, if they are the save's.</param>
        /// <exception cref="DomimoException">The save is damaged or has a later format, or lacks a table.</exception>
        public static Room Load(string save, IEnumerable<Links>? links = null, Deck? deck = null)
        {
            using var arena = new Arena();
            domimo_str text = arena.Text(save, nameof(save));
            var tables = new List<Links>(links ?? Array.Empty<Links>());
            var lent = (domimo_links**)arena.Allocate<IntPtr>(tables.Count);
            for (int i = 0; i < tables.Count; i++)
            {
                lent[i] = arena.Borrow(Arena.Required(tables[i], nameof(links)).Handle);
            }
            domimo_deck* cards = arena.Borrow(deck?.Handle);
            domimo_room* room;
            domimo_error* error = null;
            Call.Check(domimo_room_load(text.data, text.length, cards, lent, (uint)tables.Count, &room, &error), error);
            return new Room(room);
        }

        /// <summary>Plays a command for a person or the host. <see cref="Updates"/> tells what came of it.</summary>
        /// <exception cref="DomimoException">It is refused, though the room has moved on to its time.</exception>
        public void Send(Actor actor, Command command, double now) => Call.Throw(Submit(actor, command, now));

        /// <summary>Plays a command, or returns false with the reason why it is refused.</summary>
        public bool TrySend(Actor actor, Command command, double now, [NotNullWhen(false)] out DomimoError? error) =>
            (error = Submit(actor, command, now)) is null;

        /// <summary>Throws what <see cref="Send"/> would at <see cref="Now"/>, without playing the command.</summary>
        /// <exception cref="DomimoException">The command would be refused.</exception>
        public void Check(Actor actor, Command command) => Call.Throw(Submit(actor, command, playAt: null));

        /// <summary>Whether a command would be accepted at <see cref="Now"/>, and if not, why.</summary>
        public bool TryCheck(Actor actor, Command command, [NotNullWhen(false)] out DomimoError? error) =>
            (error = Submit(actor, command, playAt: null)) is null;

        /// <summary>Lets bots and clocks do all that is due, each at its own exact time. It allocates nothing.</summary>
        /// <exception cref="DomimoException">The time goes back, or is not finite.</exception>
        public void Advance(double now)
        {
            using var room = handle.Lend();
            domimo_error* error = null;
            lock (gate) Call.Check(domimo_room_advance(room.Pointer, now, &error), error);
        }

        /// <summary>A person has gone. After <see cref="Pace.Absence"/>, a bot plays their seat.</summary>
        /// <exception cref="DomimoException">The seat is not a person's, or the time is wrong.</exception>
        public void Leave(int seat, double now)
        {
            using var room = handle.Lend();
            uint person = Arena.Unsigned(seat, nameof(seat));
            domimo_error* error = null;
            lock (gate) Call.Check(domimo_room_leave(room.Pointer, person, now, &error), error);
        }

        /// <summary>A person is back, and plays their seat again.</summary>
        /// <exception cref="DomimoException">The seat is not a person's, or the time is wrong.</exception>
        public void Rejoin(int seat, double now)
        {
            using var room = handle.Lend();
            uint person = Arena.Unsigned(seat, nameof(seat));
            domimo_error* error = null;
            lock (gate) Call.Check(domimo_room_rejoin(room.Pointer, person, now, &error), error);
        }

        /// <summary>Takes back the game's last command, whoever sent it.</summary>
        /// <exception cref="DomimoException">No command has been accepted, or the time is wrong.</exception>
        public void Undo(double now)
        {
            using var room = handle.Lend();
            domimo_error* error = null;
            lock (gate) Call.Check(domimo_room_undo(room.Pointer, now, &error), error);
        }

        /// <summary>Deals the next game with the next seat first, and keeps the totals.</summary>
        /// <exception cref="DomimoException">The game is not finished, or the time is wrong.</exception>
        public void Rematch(double now)
        {
            using var room = handle.Lend();
            domimo_error* error = null;
            lock (gate) Call.Check(domimo_room_rematch(room.Pointer, now, &error), error);
        }

        /// <summary>A copy of the game as it stands, secrets included, for the caller to dispose.</summary>
        public Game Game()
        {
            using var room = handle.Lend();
            domimo_game* game;
            lock (gate) Call.Check(domimo_room_game(room.Pointer, &game));
            return new Game(game);
        }

        /// <summary>
        /// What a seat, or a spectator for null, may know now. It is the same object until <see cref="Revision"/>
        /// changes, so asking on every frame allocates nothing.
        /// </summary>
        /// <exception cref="DomimoException">The table has no such seat.</exception>
        public View View(int? viewer = null)
        {
            using var room = handle.Lend();
            uint seat = Arena.Viewer(viewer);
            uint slot = viewer is null ? 0 : seat + 1;
            lock (gate)
            {
                if (revisionOfViews != Revision) Array.Clear(views, 0, views.Length);
                revisionOfViews = Revision;
                if (slot < views.Length && views[slot] is View unchanged) return unchanged;
                domimo_view* view;
                domimo_error* error = null;
                Call.Check(domimo_room_view(room.Pointer, seat, &view, &error), error);
                return views[slot] = new View(view);
            }
        }

        /// <summary>The view that a seat or a spectator had after <paramref name="step"/> commands.</summary>
        /// <exception cref="DomimoException">This game has no such seat or step.</exception>
        public View Replay(int? viewer, int step)
        {
            using var room = handle.Lend();
            uint seat = Arena.Viewer(viewer), steps = Arena.Unsigned(step, nameof(step));
            domimo_view* view;
            domimo_error* error = null;
            lock (gate) Call.Check(domimo_room_replay(room.Pointer, seat, steps, &view, &error), error);
            return new View(view);
        }

        /// <summary>Names, who is awaited and for what, deadlines, who is away and the totals.</summary>
        /// <exception cref="DomimoException">The table has no such seat.</exception>
        public RoomStatus Status(int? viewer = null)
        {
            using var room = handle.Lend();
            uint seat = Arena.Viewer(viewer);
            domimo_room_status* status;
            domimo_error* error = null;
            lock (gate) Call.Check(domimo_room_get_status(room.Pointer, seat, &status, &error), error);
            return RoomStatus.Take(status);
        }

        /// <summary>What to send a client. <paramref name="cursor"/> is that of its last updates, or 0.</summary>
        /// <exception cref="DomimoException">The table has no such seat.</exception>
        public Updates Updates(int? viewer = null, int cursor = 0)
        {
            using var room = handle.Lend();
            uint seat = Arena.Viewer(viewer), since = Arena.Unsigned(cursor, nameof(cursor));
            domimo_updates* updates;
            domimo_error* error = null;
            lock (gate) Call.Check(domimo_room_updates(room.Pointer, seat, since, &updates, &error), error);
            return new Updates(updates);
        }

        /// <summary>The whole room as JSON, secrets included, but for its bots' own tables of links.</summary>
        public string Save()
        {
            using var room = handle.Lend();
            lock (gate)
            {
                return Read.Written(
                    (buffer, capacity, length) => domimo_room_save(room.Pointer, buffer, capacity, length));
            }
        }

        /// <summary>An independent copy, with its clocks.</summary>
        public Room Clone()
        {
            using var room = handle.Lend();
            domimo_room* copy;
            lock (gate) Call.Check(domimo_room_clone(room.Pointer, &copy));
            return new Room(copy);
        }

        /// <summary>Frees the room. What it gave stays usable.</summary>
        public void Dispose() => handle.Dispose();

        private static domimo_room* Open(Game game, IEnumerable<Occupant> seats, Pace? pace, Bot? standIn)
        {
            using var arena = new Arena();
            var occupants = new List<Occupant>(seats);
            domimo_occupant* natives = arena.Allocate<domimo_occupant>(occupants.Count);
            for (int seat = 0; seat < occupants.Count; seat++) natives[seat] = occupants[seat].ToNative(arena, seat);
            return game.OpenRoom(arena.One(new domimo_room_setup
            {
                size = (uint)sizeof(domimo_room_setup),
                seat_count = (uint)occupants.Count,
                seats = natives,
                pace = pace is null ? null : arena.One(pace.ToNative()),
                stand_in = arena.Borrow(standIn?.Handle),
            }));
        }

        // With no time to play it at, the command is only checked.
        private DomimoError? Submit(Actor actor, Command command, double? playAt)
        {
            using var room = handle.Lend();
            using var arena = new Arena();
            domimo_error* error = null;
            try
            {
                domimo_command* native = Command.ToNative(command, arena);
                lock (gate)
                {
                    uint status = playAt is double now
                        ? domimo_room_send(room.Pointer, actor.ToNative(), native, now, &error)
                        : domimo_room_check(room.Pointer, actor.ToNative(), native, &error);
                    return Call.Error(status, error);
                }
            }
            catch (DomimoException unconvertible)
            {
                return unconvertible.Error;
            }
        }
    }
}
