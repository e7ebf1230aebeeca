using System.Collections.Generic;
using UnityEngine;

namespace Domimo.Samples
{
    /// <summary>Runs a room for you and some bots. Add it to an empty GameObject and press Play.</summary>
    [RequireComponent(typeof(TableScreen))]
    public sealed class BotTable : MonoBehaviour
    {
        /// <summary>Your seat.</summary>
        public const int You = 0;

        private static readonly string[] BotNames = { "Alba", "Basile", "Cleo", "Dario", "Elsa", "Farid", "Gina" };

        [SerializeField] private string yourName = "";
        [SerializeField] private Mode mode = Mode.Strategy;
        [SerializeField, Range(3, 8)] private int players = 3;
        [SerializeField] private Level level = Level.Medium;
        [SerializeField, Tooltip("fr or en")] private string language = "en";
        [SerializeField, Range(10, 600), Tooltip("For a turn, or for a round in speed mode")] private float seconds = 120;

        private readonly Queue<Command> yourCommands = new();
        private readonly List<string> journal = new();
        private Room room;
        private int cursor;
        private bool wantsNextGame;

        // Holds the game while the component is off. The editor keeps a string when it reloads scripts.
        private string saved = "";

        /// <summary>What you see, or null while the component is off. It changes only in Update.</summary>
        public View View { get; private set; }

        /// <summary>The seats, the clock that is running and the totals.</summary>
        public RoomStatus Status { get; private set; }

        /// <summary>The table that hints come from.</summary>
        public Links Links { get; private set; }

        /// <summary>The library's sentences, with the players' names.</summary>
        public Messages Messages { get; private set; }

        /// <summary>What has happened in this game, in words, oldest first.</summary>
        public IReadOnlyList<string> Journal => journal;

        /// <summary>What is left on the clock that is running, if any.</summary>
        public double? SecondsLeft => Status.Deadline - room.Now;

        /// <summary>Whether the room would accept your command now.</summary>
        public bool Allows(Command command) => room.TryCheck(You, command, out _);

        /// <summary>Plays your command on the next frame.</summary>
        public void Send(Command command) => yourCommands.Enqueue(command);

        /// <summary>Once the game is finished, deals the next of the match on the next frame.</summary>
        public void Rematch() => wantsNextGame = View.Phase == Phase.Finished;

        private void OnEnable()
        {
            room = string.IsNullOrEmpty(saved) ? Deal() : Room.Load(saved);
            var names = new List<string>();
            foreach (SeatStatus seat in room.Status().Seats) names.Add(seat.Name);
            Messages = new Messages(room.View().Language, names);
            Links = Links.Builtin(room.View().Language);
            cursor = 0;
            CatchUp();
        }

        private void OnDisable()
        {
            saved = room?.Save() ?? saved;
            room?.Dispose();
            Messages?.Dispose();
            Links?.Dispose();
            (room, View) = (null, null);
        }

        private void Update()
        {
            if (wantsNextGame) room.Rematch(room.Now);
            wantsNextGame = false;
            while (yourCommands.Count > 0)
            {
                if (!room.TrySend(You, yourCommands.Dequeue(), room.Now, out var error)) journal.Add(Messages.Error(error));
            }
            room.Advance(room.Now + Time.deltaTime);
            if (room.Revision != Status.Revision) CatchUp();
        }

        private Room Deal()
        {
            using var game = new Game(new Setup(mode, players) { Deck = Deck.Builtin(language) });
            var bots = new List<Bot>();
            var seats = new List<Occupant> { yourName };
            for (int i = 0; i < players - 1; i++)
            {
                bots.Add(new Bot(level, seed: (ulong)i));
                seats.Add((BotNames[i], bots[i]));
            }
            var dealt = new Room(game, seats, new Pace { Turn = seconds, Round = seconds });
            bots.ForEach(bot => bot.Dispose());
            return dealt;
        }

        private void CatchUp()
        {
            Updates updates = room.Updates(You, cursor);
            (View, Status, cursor) = (room.View(You), updates.Status, updates.Cursor);
            if (updates.View is null)
            {
                Tell(updates.Events);
                return;
            }
            using Game game = room.Game();
            journal.Clear();
            Tell(game.Events(You));
        }

        private void Tell(ReadOnlyList<GameEvent> events)
        {
            foreach (GameEvent happened in events)
            {
                if (happened is GameEvent.CardsDrawn) continue;
                journal.Add(Messages.Event(happened));
                foreach (Doubt doubt in Status.Doubts)
                {
                    if (doubt.Seq == happened.Seq) journal.Add(Messages.Doubt(doubt));
                }
            }
        }
    }
}
