//! A room with nobody to wait for, which a simulation runs to its end.

use alloc::vec::Vec;

use super::chair::Chair;
use super::pace::MOST;
use super::schedule::{Due, Step};
use super::{Pace, Room};
use crate::modes::WordCheck;
use crate::{Bot, Command, Error, Game, Result, Seat};

/// Players who answer in place of some seats' bots.
pub(crate) trait Substitutes {
    type Error: From<Error>;

    fn has_seat(&self, seat: Seat) -> bool;

    fn decide(&mut self, game: &Game, seat: Seat) -> Result<Option<Command>, Self::Error>;

    /// `None` takes the time of the seat's bot.
    fn delay(&mut self, game: &Game, seat: Seat) -> Result<Option<f64>, Self::Error>;
}

impl Pace {
    /// The default, with no time limits.
    pub(crate) fn unattended() -> Self {
        Self { turn: None, vote: None, round: None, ..Self::default() }
    }
}

impl Room {
    /// The finished game, and the seconds that it took. There is a bot for each seat.
    pub(crate) fn play_unattended<S: Substitutes>(
        game: Game,
        bots: Vec<Bot>,
        substitutes: &mut S,
    ) -> Result<(Game, f64), S::Error> {
        let chairs = bots.into_iter().map(|bot| Chair::new(bot.into())).collect();
        let mut room = Self::unchecked(game, chairs, Pace::unattended());
        loop {
            room.time_substitutes(substitutes)?;
            room.reschedule();
            let Some(Due { time, step }) = room.next else { return Ok((room.game, room.now)) };
            room.now = time;
            match step {
                Step::Judge(seat) if substitutes.has_seat(seat) => {
                    room.hear_judge(seat, substitutes.decide(&room.game, seat)?)?;
                }
                Step::Move(seat) if substitutes.has_seat(seat) => {
                    room.hear_move(seat, substitutes.decide(&room.game, seat)?)?;
                }
                _ => room.take_step(step),
            }
        }
    }

    /// Starts their clocks, before [`Room::reschedule`] would.
    fn time_substitutes<S: Substitutes>(&mut self, substitutes: &mut S) -> Result<(), S::Error> {
        for seat in self.game.table().settings.seats() {
            if !substitutes.has_seat(seat) {
                continue;
            }
            let duties = self.chairs[seat.index()].duties;
            let starts_moving = duties.moves_at.is_none() && self.is_moving(seat);
            let starts_judging = duties.judges_at.is_none() && self.is_judging(seat);
            if (starts_moving || starts_judging)
                && let Some(delay) = substitutes.delay(&self.game, seat)?
            {
                let time = self.now + if delay < MOST { delay.max(0.0) } else { MOST };
                let duties = &mut self.chairs[seat.index()].duties;
                duties.moves_at = duties.moves_at.or(starts_moving.then_some(time));
                duties.judges_at = duties.judges_at.or(starts_judging.then_some(time));
            }
        }
        Ok(())
    }

    /// An answer that is legal, but no objection, waives.
    fn hear_judge(&mut self, seat: Seat, answer: Option<Command>) -> Result<()> {
        self.chairs[seat.index()].duties.judges_at = None;
        match answer {
            Some(command @ (Command::Challenge { .. } | Command::Vote { .. })) => {
                self.play(seat.into(), &command, WordCheck::Full)
            }
            other => {
                self.waive(seat);
                other.map_or(Ok(()), |command| self.game.check(seat, &command))
            }
        }
    }

    fn hear_move(&mut self, seat: Seat, answer: Option<Command>) -> Result<()> {
        self.chairs[seat.index()].duties.moves_at = None;
        let Some(command) = answer else {
            self.pass(seat);
            return Ok(());
        };
        self.play(seat.into(), &command, WordCheck::Full)
    }
}
