using System;
using UnityEngine;

namespace Domimo.Samples
{
    /// <summary>Draws the cards on the table and the open cells where they lie, with IMGUI.</summary>
    public static class BoardGrid
    {
        private const float CellWidth = 124, CellHeight = 48;

        /// <summary>A seat's colour.</summary>
        public static Color ColorOf(int seat, View view) => Color.HSVToRGB((float)seat / view.Players, 0.7f, 1);

        /// <summary>Returns the open cell that was clicked, or else <paramref name="chosen"/>.</summary>
        public static (int X, int Y)? Draw(View view, (int X, int Y)? chosen, GUIStyle style)
        {
            (int left, int top, int right, int bottom) = (0, 0, 0, 0);
            void Include(int x, int y) =>
                (left, top, right, bottom) = (Math.Min(left, x), Math.Min(top, y), Math.Max(right, x), Math.Max(bottom, y));
            foreach (Placement laid in view.Board) Include(laid.X, laid.Y);
            foreach (Cell open in view.Cells) Include(open.X, open.Y);

            (float width, float height) = ((right - left + 1) * CellWidth, (bottom - top + 1) * CellHeight);
            Rect area = GUILayoutUtility.GetRect(width, height);
            for (int y = top; y <= bottom; y++)
            {
                for (int x = left; x <= right; x++)
                {
                    (string text, Color color) = FaceAt(view, x, y);
                    if (text is null) continue;
                    var place = new Rect(
                        area.x + (x - left) * CellWidth, area.y + (y - top) * CellHeight, CellWidth - 4, CellHeight - 4);
                    GUI.backgroundColor = color;
                    bool isOn = GUI.Toggle(place, chosen == (x, y), text, style);
                    if (isOn && CellAt(view, (x, y)) is not null) chosen = (x, y);
                }
            }
            GUI.backgroundColor = Color.white;
            return chosen;
        }

        /// <summary>The cell at a position, if a card may go there.</summary>
        public static Cell CellAt(View view, (int X, int Y)? position)
        {
            foreach (Cell open in view.Cells)
            {
                if (position == (open.X, open.Y)) return open;
            }
            return null;
        }

        private static (string Text, Color Color) FaceAt(View view, int x, int y)
        {
            if ((x, y) == (0, 0)) return (view.Theme.Text, Color.white);
            foreach (Placement laid in view.Board)
            {
                if (laid.Covered || (laid.X, laid.Y) != (x, y)) continue;
                return ($"{laid.Card}\n“{laid.Word}”", ColorOf(laid.Player, view));
            }
            return (CellAt(view, (x, y)) is null ? null : "+", Color.gray);
        }
    }
}
