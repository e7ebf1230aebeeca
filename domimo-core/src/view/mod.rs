//! What one seat, or a spectator, knows.

mod board_json;
mod cells;
mod drawing;
mod json;
mod plausible;
#[cfg(feature = "bots")]
mod seat_view;
mod sequence;

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use crate::modes::WordCheck;
use crate::table::{Hand, Table};
use crate::{
    Ballot, Card, CardId, Cell, Command, Event, Language, Mode, Phase, Placement, PlacementId,
    Result, Rules, Seat,
};

pub use cells::OpenCell;
pub(crate) use drawing::Captions;
#[cfg(feature = "bots")]
pub(crate) use seat_view::SeatView;
use sequence::Pending;

/// An immutable snapshot of a game for one viewer. It is cheap to take and to clone, and has no
/// room for another hand, a packet's order or the seed.
///
/// A view needs no game behind it: a thin client can read one [from JSON](View::from_json),
/// [check](View::check) commands against it and [follow](View::after) events.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub(crate) viewer: Option<Seat>,
    pub(crate) hand: Hand,
    pub(crate) table: Arc<Table>,
    /// Only a view that has followed part of a command's events has any.
    pub(crate) pending: Option<Pending>,
}

impl View {
    /// Speed or strategy.
    pub fn mode(&self) -> Mode {
        self.table.settings.mode
    }

    /// What the game is waiting for.
    pub fn phase(&self) -> Phase {
        self.table.phase
    }

    /// The number of seats.
    pub fn players(&self) -> u32 {
        self.table.settings.players
    }

    /// The house rules, with `cards_per_player` filled in.
    pub fn rules(&self) -> &Rules {
        &self.table.settings.rules
    }

    /// The deck's language.
    pub fn language(&self) -> &Language {
        &self.table.language
    }

    /// Whose view this is; `None` for a spectator.
    pub fn viewer(&self) -> Option<Seat> {
        self.viewer
    }

    /// The current round, from 0; the last one when the game is finished.
    pub fn round(&self) -> u32 {
        self.table.round
    }

    /// The number of rounds.
    pub fn rounds(&self) -> u32 {
        self.table.settings.rounds()
    }

    /// The number of commands accepted so far.
    pub fn step(&self) -> u32 {
        self.table.clock.step
    }

    /// The number of events so far, and so the `seq` of the next one.
    pub fn next_seq(&self) -> u32 {
        self.table.next_seq
    }

    /// The number that the next placement will get.
    pub fn next_placement(&self) -> PlacementId {
        self.table.next_placement
    }

    /// Goes up by one whenever a host should restart its clock.
    pub fn timer(&self) -> u32 {
        self.table.clock.timer
    }

    /// The round's referee, in speed mode.
    pub fn referee(&self) -> Option<Seat> {
        self.table.referee
    }

    /// The seat to move, in a strategy game that is not finished.
    pub fn turn(&self) -> Option<Seat> {
        self.table.turn
    }

    /// The card at (0, 0).
    pub fn theme(&self) -> &Card {
        &self.table.board.theme
    }

    /// The placements on the table, oldest first.
    pub fn board(&self) -> &[Placement] {
        self.table.board.placements()
    }

    /// Every cell where a card may go; none unless the phase is `playing`.
    pub fn cells(
        &self,
    ) -> impl ExactSizeIterator<Item = OpenCell<'_>> + DoubleEndedIterator + Clone {
        self.table.cells().into_iter().map(|cell| OpenCell::new(&self.table, cell))
    }

    /// The cards that a word must connect with a card laid on a cell; none if no card could go there.
    pub fn linked(&self, cell: Cell) -> impl ExactSizeIterator<Item = &Card> {
        OpenCell::new(&self.table, cell).linked()
    }

    /// The viewer's cards, in order; none for a spectator.
    pub fn hand(&self) -> &[Card] {
        self.hand.cards()
    }

    /// By seat, the number of cards in hand.
    pub fn hand_sizes(&self) -> &[u32] {
        self.table.by_seat(&self.table.hand_sizes)
    }

    /// By seat, the number of the packet held.
    pub fn packets(&self) -> Vec<usize> {
        self.table.settings.seats().map(|seat| self.table.packet(seat)).collect()
    }

    /// By packet number, the printed colours; empty if the deck has none.
    pub fn packet_names(&self) -> &[String] {
        self.table.packet_names.as_deref().unwrap_or_default()
    }

    /// By seat: in speed mode the rounds ended so far, in strategy mode the table as it stands.
    pub fn scores(&self) -> Vec<i32> {
        self.table.by_seat(&self.table.scores()).into()
    }

    /// The announcements still remembered, oldest first, trimmed, as typed.
    pub fn used_words(&self) -> impl Iterator<Item = &str> {
        self.table.used_words.iter()
    }

    /// The placements that someone may challenge now, oldest first.
    pub fn challengeable(&self) -> &[Placement] {
        self.table.challengeable()
    }

    /// The open ballot, in the phase `voting`.
    pub fn ballot(&self) -> Option<&Ballot> {
        self.table.ballot.as_ref()
    }

    /// The seats that won, ascending; none until the game is finished.
    pub fn winners(&self) -> Vec<Seat> {
        if self.phase() == Phase::Finished { self.table.leaders() } else { Vec::new() }
    }

    /// The verdict that the game would give the viewer, or the host for a spectator's view.
    ///
    /// # Errors
    ///
    /// What [`Game::apply`](crate::Game::apply) would return.
    pub fn check(&self, command: &Command) -> Result<()> {
        self.table.check(self.viewer.into(), &self.hand, command, WordCheck::Full).map(drop)
    }

    /// Judges only the word for a card and a cell, whatever the turn or the phase: feedback for a
    /// player who is typing.
    ///
    /// # Errors
    ///
    /// `invalid_word`, `same_family` or `word_already_used`; or, since there is then nothing to
    /// judge the word against, `card_not_in_hand` or the reason why no card may go on `cell`.
    pub fn check_word(&self, card: CardId, cell: Cell, word: &str) -> Result<()> {
        let (card, line) = (self.hand.find(card)?, self.table.line(cell)?);
        self.table.check_word(card, &line, word, WordCheck::Full).map(drop)
    }

    /// The view that follows the next event. After all of a command's events, it equals the
    /// game's own. An event of an unknown type only moves the counters on.
    ///
    /// # Errors
    ///
    /// `invalid_input` if the event is not the next one, cannot happen here, or is the viewer's
    /// own draw as somebody else saw it. The client should then ask for a fresh view.
    pub fn after(&self, event: &Event) -> Result<Self> {
        self.check_next(event)?;
        let kind = event.kind.clone().read_in(self.language());
        let mut next = self.clone();
        let table = Arc::make_mut(&mut next.table);
        table.follow(&kind);
        table.clock = event.clock.unwrap_or(table.clock);
        if let Some(viewer) = self.viewer {
            next.hand.follow(viewer, &kind);
        }
        next.pending = next.pending_after(&kind);
        next.check_plausible()?;
        Ok(next)
    }
}
