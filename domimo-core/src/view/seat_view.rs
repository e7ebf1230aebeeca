use super::View;
use crate::Seat;
use crate::table::{Hand, Table};

/// A seat's view, borrowed. It is all that a bot is shown.
#[derive(Clone, Copy)]
pub(crate) struct SeatView<'a> {
    pub(crate) seat: Seat,
    pub(crate) hand: &'a Hand,
    pub(crate) table: &'a Table,
}

impl<'a> SeatView<'a> {
    /// `None` for a spectator.
    pub(crate) fn of(view: &'a View) -> Option<Self> {
        Some(Self { seat: view.viewer?, hand: &view.hand, table: &view.table })
    }

    pub(crate) fn may_place(self) -> bool {
        self.table.check_may_place(self.seat).is_ok()
    }
}
