#nullable enable
using Domimo.Interop;
using static Domimo.Interop.Native;

namespace Domimo
{
    public sealed unsafe partial class Placement
    {
        internal static ReadOnlyList<Placement> ReadAll(domimo_view* view, uint count, CardReader cards)
        {
            Placement[] board = Read.Array<Placement>(count);
            for (uint i = 0; i < count; i++)
            {
                var placement = new domimo_placement { size = (uint)sizeof(domimo_placement) };
                Status.Check(domimo_view_placement(view, i, &placement));
                board[i] = new Placement(&placement, cards);
            }
            return ReadOnlyList<Placement>.Of(board);
        }
    }

    /// <summary>A cell where a card may go.</summary>
    public sealed unsafe class Cell
    {
        private Cell(domimo_cell* cell, CardReader cards)
        {
            X = cell->x;
            Y = cell->y;
            Linked = cards.Many(cell->linked, cell->linked_count);
            LinkedIds = Read.Numbers(cell->linked_ids, cell->linked_count, "linked");
        }

        /// <summary>Its column.</summary>
        public int X { get; }

        /// <summary>Its row.</summary>
        public int Y { get; }

        /// <summary>The cards that a word must connect with a card laid here.</summary>
        public ReadOnlyList<Card> Linked { get; }

        /// <summary>Their ids, ready to guard a <see cref="Command.PlaceCard"/>.</summary>
        public ReadOnlyList<int> LinkedIds { get; }

        internal static ReadOnlyList<Cell> ReadAll(domimo_view* view, uint count, CardReader cards)
        {
            Cell[] cells = Read.Array<Cell>(count);
            for (uint i = 0; i < count; i++)
            {
                var cell = new domimo_cell { size = (uint)sizeof(domimo_cell) };
                Status.Check(domimo_view_cell(view, i, &cell));
                cells[i] = new Cell(&cell, cards);
            }
            return ReadOnlyList<Cell>.Of(cells);
        }
    }

    /// <summary>A vote under way.</summary>
    public sealed unsafe class Ballot
    {
        internal Ballot(domimo_view_info* view)
        {
            Placement = Read.Number(view->ballot, "ballot.placement");
            Accept = Read.Numbers(view->ballot_accept, view->ballot_accept_count, "ballot.accept");
            Refuse = Read.Numbers(view->ballot_refuse, view->ballot_refuse_count, "ballot.refuse");
        }

        /// <summary>The id of the placement under ballot.</summary>
        public int Placement { get; }

        /// <summary>The seats that accept the link, in voting order.</summary>
        public ReadOnlyList<int> Accept { get; }

        /// <summary>The seats that refuse it, starting with the challenger.</summary>
        public ReadOnlyList<int> Refuse { get; }
    }
}
