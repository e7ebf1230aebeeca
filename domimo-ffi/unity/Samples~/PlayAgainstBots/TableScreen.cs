using System;
using UnityEngine;

namespace Domimo.Samples
{
    /// <summary>Shows a <see cref="BotTable"/> with IMGUI, which needs no scene. Replace it with your own UI.</summary>
    public sealed class TableScreen : MonoBehaviour
    {
        private const int JournalLines = 8;

        private BotTable table;
        private Vector2 scroll;
        private int? card;
        private (int X, int Y)? position;
        private string word = "";
        [NonSerialized] private GUIStyle label, button, field;

        private void Awake() => table = GetComponent<BotTable>();

        private void OnGUI()
        {
            View view = table.View;
            if (view == null) return;

            // Words come from players and decks, so a "<b>" in one must not be taken for markup.
            label ??= new GUIStyle(GUI.skin.label) { richText = false };
            button ??= new GUIStyle(GUI.skin.button) { richText = false };
            field ??= new GUIStyle(GUI.skin.textField) { richText = false };

            scroll = GUILayout.BeginScrollView(scroll, GUILayout.Width(Screen.width), GUILayout.Height(Screen.height));
            ShowSeats(view);
            position = BoardGrid.Draw(view, position, button);
            if (view.Phase != Phase.Finished) ShowMove(view);
            else if (GUILayout.Button("Next game", button)) table.Rematch();
            ShowObjections(view);
            for (int age = 1; age <= Math.Min(JournalLines, table.Journal.Count); age++)
            {
                Label(table.Journal[table.Journal.Count - age]);
            }
            GUILayout.EndScrollView();
        }

        private void ShowSeats(View view)
        {
            GUILayout.BeginHorizontal();
            for (int seat = 0; seat < view.Players; seat++)
            {
                string you = seat == BotTable.You ? " (you)" : "";
                string role = seat == view.Referee ? ", referee" : seat == view.Turn ? ", to play" : "";
                string total = table.Status.GamesPlayed > 0 ? $", match {table.Status.Seats[seat].Total}" : "";
                GUI.contentColor = BoardGrid.ColorOf(seat, view);
                Label($"{table.Messages.Player(seat)}{you}: {view.Scores[seat]}{total}{role}");
            }
            GUI.contentColor = Color.white;
            Label(table.SecondsLeft is double left ? $"{table.Status.Countdown}: {Math.Ceiling(left)} s" : "");
            GUILayout.EndHorizontal();
        }

        private void ShowMove(View view)
        {
            GUILayout.BeginHorizontal();
            foreach (Card held in view.Hand)
            {
                if (GUILayout.Toggle(card == held.Id, held.Text, button)) card = held.Id;
            }
            GUILayout.EndHorizontal();

            Cell cell = BoardGrid.CellAt(view, position);
            Label(cell == null ? "Pick a card and a cell." : $"Link your card with {string.Join(" + ", cell.Linked)}:");
            word = GUILayout.TextField(word, field);

            Command.PlaceCard move = null;
            if (card is int id && cell != null) move = new(id, cell.X, cell.Y, word, cell.LinkedIds);
            DomimoError error = null;
            if (move != null && word != "") view.TryCheckWord(move.Card, move.X, move.Y, word, out error);
            Label(error == null ? "" : table.Messages.Error(error));

            GUILayout.BeginHorizontal();
            if (Offer("Lay the card", move)) (card, position, word) = (null, null, "");
            if (GUILayout.Button("Hint", button)) TakeHint(view);
            Offer("Pass", table.Status.Seats[BotTable.You].Passed ? null : new Command.PassTurn());
            Offer("End the round", new Command.EndRound());
            GUILayout.EndHorizontal();
        }

        private void ShowObjections(View view)
        {
            SeatStatus you = table.Status.Seats[BotTable.You];
            foreach (Placement laid in view.Board)
            {
                bool isOnBallot = you.ToVote == laid.Id;
                if (!isOnBallot && !view.TryCheck(new Command.Challenge(laid.Id), out _)) continue;
                GUILayout.BeginHorizontal();
                Label($"Does “{laid.Word}” link {laid.Card} + {string.Join(" + ", laid.Linked)}?");
                // During the card's ballot, a room counts these two as votes.
                Offer(isOnBallot ? "Refuse" : "Challenge", new Command.Challenge(laid.Id));
                Offer("Fine by me", isOnBallot || laid.Id <= you.ToJudge ? new Command.Waive(laid.Id) : null);
                GUILayout.EndHorizontal();
            }
        }

        private void TakeHint(View view)
        {
            ReadOnlyList<Hint> hints = table.Links.Hints(view);
            if (hints.Count > 0) (card, position, word) = (hints[0].Card.Id, (hints[0].X, hints[0].Y), hints[0].Word);
        }

        /// <summary>A button that the room greys out, so that the screen needs to know no rule.</summary>
        private bool Offer(string text, Command command)
        {
            GUI.enabled = command != null && table.Allows(command);
            bool clicked = GUILayout.Button(text, button);
            GUI.enabled = true;
            if (clicked) table.Send(command);
            return clicked;
        }

        private void Label(string text) => GUILayout.Label(text, label);
    }
}
