//! A whole game: the table, the secrets and the history.

mod choices;
mod deal;
mod imagine;
mod position;
mod save;

use alloc::vec::Vec;
use core::{fmt, slice};

use crate::modes::{Move, WordCheck};
use crate::table::Hand;
use crate::{Actor, Command, Deck, Error, Event, Phase, Result, Seat, Setup, View};

use deal::Deal;
use position::Position;

/// `undo` replays from a kept position, so never more moves than this.
const CHECKPOINT_INTERVAL: usize = 32;

/// A game of Domimo. It takes commands and returns events, and does nothing by itself.
///
/// ```
/// use domimo_core::{Cell, Command, Game, Mode, Seat, Setup};
///
/// let mut game = Game::new(&Setup::new(Mode::Strategy, 3, 7))?;
/// let card = game.view(Seat(0))?.hand()[0].id();
/// for event in game.apply(Seat(0), &Command::place_card(card, Cell::new(1, 0), "souvenir"))? {
///     println!("{}", event.to_json());
/// }
/// assert_eq!(game.view(None)?.scores(), [1, 0, 0]);
/// # Ok::<(), domimo_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Game {
    deal: Deal,
    position: Position,
    /// Every event, secrets included.
    log: Vec<Event>,
    moves: Vec<Move>,
    /// The position after each [`CHECKPOINT_INTERVAL`] moves.
    checkpoints: Vec<Position>,
}

impl Game {
    /// Deals a game.
    ///
    /// # Errors
    ///
    /// `invalid_setup` if a value is out of range or the deck has too few cards.
    pub fn new(setup: &Setup) -> Result<Self> {
        Deal::new(setup, setup.seed).map(Self::start)
    }

    /// Plays a command, and returns the new events as the actor may see them.
    ///
    /// # Errors
    ///
    /// The rule that refuses the command. The game is then unchanged.
    pub fn apply(&mut self, actor: impl Into<Actor>, command: &Command) -> Result<Events<'_>> {
        self.apply_with(actor.into(), command, WordCheck::Full)
    }

    /// The verdict of [`Game::apply`], without playing the command.
    ///
    /// # Errors
    ///
    /// The rule that refuses the command.
    pub fn check(&self, actor: impl Into<Actor>, command: &Command) -> Result<()> {
        self.judge(actor.into(), command, WordCheck::Full).map(drop)
    }

    /// What a seat may know, or with `None` a spectator.
    ///
    /// # Errors
    ///
    /// `unknown_player` if there is no such seat.
    pub fn view(&self, viewer: impl Into<Option<Seat>>) -> Result<View> {
        let viewer = self.check_viewer(viewer.into())?;
        let hand = self.hand(viewer).cloned().unwrap_or_default();
        Ok(View { viewer, hand, table: self.position.table.clone(), pending: None })
    }

    /// The events whose `seq` is `since` or more, as a seat or with `None` a spectator sees them.
    ///
    /// # Errors
    ///
    /// `unknown_player` if there is no such seat.
    pub fn events(&self, viewer: impl Into<Option<Seat>>, since: u32) -> Result<Events<'_>> {
        let viewer = self.check_viewer(viewer.into())?;
        Ok(Events { viewer, log: self.log.get(self.log_index(since)..).unwrap_or_default().iter() })
    }

    /// Takes back the last accepted command, also in a finished or loaded game. The log gets
    /// shorter, so earlier cursors and guards are void, and clients need fresh views.
    ///
    /// # Errors
    ///
    /// `nothing_to_undo` if no command has been accepted.
    pub fn undo(&mut self) -> Result<()> {
        self.rewind(self.moves.len().checked_sub(1).ok_or(Error::NothingToUndo)?);
        Ok(())
    }

    /// Takes back every command after the first `step`.
    pub(crate) fn rewind(&mut self, step: usize) {
        self.moves.truncate(step);
        self.checkpoints.truncate(self.moves.len() / CHECKPOINT_INTERVAL);
        let checkpoint = self.checkpoints.last();
        self.log.truncate(checkpoint.map_or(0, |kept| self.log_index(kept.table.next_seq)));
        self.position =
            checkpoint.cloned().unwrap_or_else(|| Position::dealt(&self.deal, &mut self.log));
        for accepted in &self.moves[self.checkpoints.len() * CHECKPOINT_INTERVAL..] {
            self.position.play(&self.deal, &mut self.log, accepted);
        }
    }

    /// Whether the game is over.
    pub fn is_finished(&self) -> bool {
        self.position.table.phase == Phase::Finished
    }

    /// The deck, in its own order.
    pub fn deck(&self) -> &Deck {
        &self.deal.deck
    }

    /// The setup's seed. It gives every hand away, so keep it from the players.
    pub fn seed(&self) -> u64 {
        self.deal.seed
    }

    fn start(deal: Deal) -> Self {
        let cards = (deal.settings.players * deal.settings.rules.hand_size) as usize;
        let mut log = Vec::with_capacity(3 * cards);
        let position = Position::dealt(&deal, &mut log);
        Self { deal, position, log, moves: Vec::with_capacity(cards + 1), checkpoints: Vec::new() }
    }

    pub(crate) fn apply_with(
        &mut self,
        actor: Actor,
        command: &Command,
        word_check: WordCheck<'_>,
    ) -> Result<Events<'_>> {
        let accepted = self.judge(actor, command, word_check)?;
        let since = self.log.len();
        self.position.play(&self.deal, &mut self.log, &accepted);
        self.moves.push(accepted);
        if self.moves.len().is_multiple_of(CHECKPOINT_INTERVAL) {
            self.checkpoints.push(self.position.clone());
        }
        Ok(Events { viewer: actor.seat(), log: self.log[since..].iter() })
    }

    fn judge(&self, actor: Actor, command: &Command, word_check: WordCheck<'_>) -> Result<Move> {
        let no_hand = Hand::default();
        let hand = self.hand(actor.seat()).unwrap_or(&no_hand);
        self.position.table.check(actor, hand, command, word_check)
    }

    /// The log of an imagined game starts at its view's `next_seq`.
    fn log_index(&self, seq: u32) -> usize {
        let first = self.deal.origin.as_ref().map_or(0, |origin| origin.table.next_seq);
        seq.saturating_sub(first) as usize
    }

    fn hand(&self, seat: Option<Seat>) -> Option<&Hand> {
        self.position.hands.get(seat?.index())
    }

    pub(crate) fn check_viewer(&self, viewer: Option<Seat>) -> Result<Option<Seat>> {
        viewer.map(|seat| self.deal.settings.check_seat(seat)).transpose()
    }
}

/// What rooms and simulations need, without the cost of copies.
#[cfg(feature = "bots")]
impl Game {
    pub(crate) fn with_seed(setup: &Setup, seed: u64) -> Result<Self> {
        Deal::new(setup, seed).map(Self::start)
    }

    /// The same seats and colours dealt afresh, with the next seat first.
    pub(crate) fn rematch(&self, seed: u64) -> Result<Self> {
        let Deal { settings, first, ref deck, choices, .. } = self.deal;
        let mut setup = Setup::new(settings.mode, settings.players, seed);
        (setup.deck, setup.rules) = (deck.clone(), settings.rules);
        setup.first = settings.after(first, 1);
        setup.first_packets = choices.first_packets(deck, settings.players);
        Self::new(&setup)
    }

    pub(crate) fn table(&self) -> &crate::table::Table {
        &self.position.table
    }

    pub(crate) fn seat_view(&self, seat: Seat) -> crate::view::SeatView<'_> {
        crate::view::SeatView {
            seat,
            hand: &self.position.hands[seat.index()],
            table: self.table(),
        }
    }

    pub(crate) fn log(&self) -> &[Event] {
        &self.log
    }

    pub(crate) fn timeouts(&self) -> usize {
        self.moves.iter().filter(|accepted| matches!(accepted, Move::Timeout)).count()
    }
}

/// Shows only what a spectator sees, so that a log line gives nothing away.
impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game").field("table", &self.position.table).finish_non_exhaustive()
    }
}

/// Events in order, each built only when it is asked for.
#[derive(Clone)]
pub struct Events<'a> {
    viewer: Option<Seat>,
    log: slice::Iter<'a, Event>,
}

impl Iterator for Events<'_> {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        self.nth(0)
    }

    fn nth(&mut self, skipped: usize) -> Option<Event> {
        self.log.nth(skipped).map(|event| event.seen_by(self.viewer))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.log.size_hint()
    }
}

impl ExactSizeIterator for Events<'_> {}

impl fmt::Debug for Events<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
