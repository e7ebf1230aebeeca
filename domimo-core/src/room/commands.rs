//! What a room makes of a command.

use super::{Clocks, Duties, Room};
use crate::error::detail;
use crate::modes::WordCheck;
use crate::{
    Actor, Command, Error, EventKind, Guard, Mode, PlacementId, Restriction, Result, Seat,
};

/// A seat lays no more in a round once this many of its cards have come back. So eight rounds of
/// eight full hands stay far below the limit on placements.
pub(super) const MAX_RETURNED_CARDS: u32 = 16;

enum Request<'a> {
    /// The command itself, which the game has yet to judge.
    Play(&'a Command),
    Vote(PlacementId, bool),
    Waive(Seat, PlacementId),
    Pass(Seat),
}

impl Room {
    pub(super) fn vet(&self, actor: Actor, command: &Command) -> Result<()> {
        match self.interpret(actor, command)? {
            Request::Play(command) => self.game.check(actor, command),
            Request::Vote(placement, accept) => {
                self.game.check(actor, &Command::vote(placement, accept))
            }
            Request::Waive(..) | Request::Pass(_) => Ok(()),
        }
    }

    pub(super) fn obey(&mut self, actor: Actor, command: &Command) -> Result<()> {
        match self.interpret(actor, command)? {
            Request::Play(command) => self.play(actor, command, WordCheck::Full)?,
            Request::Vote(placement, accept) => {
                self.play(actor, &Command::vote(placement, accept), WordCheck::Full)?;
            }
            Request::Waive(seat, placement) => {
                let first_unjudged = &mut self.chairs[seat.index()].duties.first_unjudged;
                *first_unjudged = (placement.0 + 1).max(*first_unjudged);
            }
            Request::Pass(seat) => self.pass(seat),
        }
        self.changed();
        Ok(())
    }

    fn interpret<'a>(&self, actor: Actor, command: &'a Command) -> Result<Request<'a>> {
        let table = self.game.table();
        table.check_actor(actor)?;
        let Some(seat) = actor.seat() else { return self.interpret_for_host(command) };
        if self.bot(seat).is_some() {
            return Err(Restriction::BotSeat.refusal());
        }
        let is_under_ballot = |id| table.ballot.as_ref().is_some_and(|open| open.placement() == id);
        match *command {
            Command::Challenge { placement } if is_under_ballot(placement) => {
                Ok(Request::Vote(placement, false))
            }
            Command::Waive { placement } if is_under_ballot(placement) => {
                Ok(Request::Vote(placement, true))
            }
            Command::Waive { placement } => {
                table.check_challenge(seat, placement).map(|_| Request::Waive(seat, placement))
            }
            Command::PassTurn {} => {
                table.check_may_place(seat)?;
                if table.settings.mode == Mode::Strategy {
                    self.check_ready(seat)?;
                }
                Ok(Request::Pass(seat))
            }
            Command::PlaceCard { .. } | Command::EndRound {} => {
                let places = matches!(command, Command::PlaceCard { .. });
                let quota = if places { self.check_quota(seat) } else { Ok(()) };
                // The game's own refusal comes first, since waiting would not cure it.
                let ready = quota.and_then(|()| self.check_ready(seat));
                ready.or_else(|refusal| self.game.check(seat, command).and(Err(refusal)))?;
                Ok(Request::Play(command))
            }
            _ => Ok(Request::Play(command)),
        }
    }

    fn interpret_for_host<'a>(&self, command: &'a Command) -> Result<Request<'a>> {
        match *command {
            Command::Waive { .. } | Command::PassTurn {} => Err(Restriction::PlayersOnly.refusal()),
            Command::Timeout { timer: Some(timer) } if timer < self.first_valid_timer => {
                Err(Error::Stale { guard: Guard::Timer })
            }
            _ => Ok(Request::Play(command)),
        }
    }

    fn check_ready(&self, seat: Seat) -> Result<()> {
        let Some(time) = self.ready_at(seat) else { return Ok(()) };
        let wait = ((time - self.now) * 1000.0).min(i32::MAX.into());
        let whole = wait as u32;
        Err(Error::TooEarly { wait_ms: whole + u32::from(f64::from(whole) < wait) })
    }

    fn check_quota(&self, seat: Seat) -> Result<()> {
        if self.chairs[seat.index()].duties.returned_cards < MAX_RETURNED_CARDS {
            return Ok(());
        }
        let detail = detail!(too_many_returns, most = MAX_RETURNED_CARDS);
        Err(detail.limit_exceeded(MAX_RETURNED_CARDS as usize))
    }

    pub(super) fn pass(&mut self, seat: Seat) {
        match self.game.table().settings.mode {
            Mode::Speed => self.chairs[seat.index()].duties.has_passed = true,
            Mode::Strategy => self.decree(&Command::timeout()),
        }
    }

    /// Plays a command of the room's own, which the game cannot refuse.
    pub(super) fn decree(&mut self, command: &Command) {
        let verdict = self.play(Actor::Host, command, WordCheck::Full);
        debug_assert_eq!(verdict, Ok(()));
    }

    /// Gives the game a command, and stops the clocks that it has outdated.
    pub(super) fn play(
        &mut self,
        actor: Actor,
        command: &Command,
        word_check: WordCheck<'_>,
    ) -> Result<()> {
        let (timer, since) = (self.game.table().clock.timer, self.game.log().len());
        self.game.apply_with(actor, command, word_check)?;
        self.clocks = Clocks { limit: self.clocks.limit, ..Clocks::default() };
        if self.game.table().clock.timer != timer || self.game.is_finished() {
            self.clocks.limit = None;
            self.chairs.iter_mut().for_each(|chair| chair.duties = Duties::default());
            return Ok(());
        }
        self.chairs.iter_mut().for_each(|chair| chair.duties.has_passed = false);
        for event in &self.game.log()[since..] {
            if let EventKind::CardReturned { player, .. } = event.kind() {
                let duties = &mut self.chairs[player.index()].duties;
                duties.returned_cards = duties.returned_cards.saturating_add(1);
                duties.waits_until = self.pace.penalty.map(|penalty| self.now + penalty);
            }
        }
        Ok(())
    }
}
