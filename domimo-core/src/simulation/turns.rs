//! Strategy mode at a room's pace, without the cost of a room. Since players take turns, one sort of
//! their delays settles all that happens until the next turn or ballot.

use smallvec::SmallVec;

use super::{Guests, Host};
use crate::limits::MAX_PLAYERS;
use crate::modes::strategy;
use crate::room::{Substitutes, in_order};
use crate::table::Table;
use crate::{Actor, Command, Game, Pace, Phase, Result, Seat};

impl<G: Guests> Host<'_, G> {
    pub(super) fn take_turns(mut self, mut game: Game) -> Result<(Game, f64), G::Error> {
        let mut now = 0.0;
        while let Some(mover) = game.table().turn {
            let (timer, moves_at) = (game.table().clock.timer, now + self.thinking(&game, mover));
            for (time, seat) in self.judges(&game, now) {
                // A guest is asked once in its turn, and may object then.
                let is_asked_later =
                    seat == mover && self.has_seat(seat) && game.table().ballot.is_none();
                if game.table().clock.timer == timer && !is_asked_later {
                    now = time;
                    self.hear_judge(&mut game, seat)?;
                }
            }
            if game.table().clock.timer == timer && !game.is_finished() {
                if game.table().phase == Phase::Playing {
                    now = moves_at.max(now);
                }
                self.move_on(&mut game, mover)?;
            }
        }
        Ok((game, now))
    }

    /// Those who may object or vote, in order, with the time at which each does.
    fn judges(&self, game: &Game, now: f64) -> SmallVec<[(f64, Seat); MAX_PLAYERS]> {
        let table = game.table();
        let pause = Pace::unattended().objection.filter(|_| table.ballot.is_none());
        let mut judges = SmallVec::<[_; MAX_PLAYERS]>::new();
        for seat in in_order(table).filter(|&seat| may_judge(table, seat)) {
            judges.push((now + self.thinking(game, seat).min(pause.unwrap_or(f64::MAX)), seat));
        }
        judges.sort_by(|a, b| a.0.total_cmp(&b.0));
        judges
    }

    fn thinking(&self, game: &Game, seat: Seat) -> f64 {
        let (bot, seed) = self.bot(seat);
        bot.delay_with(game.seat_view(seat), seed)
    }

    fn hear_judge(&mut self, game: &mut Game, seat: Seat) -> Result<(), G::Error> {
        let answer = if self.has_seat(seat) {
            self.decide(game, seat)?
        } else {
            self.bot(seat).0.objection_or_vote(game.seat_view(seat))
        };
        if let Some(command) = answer {
            game.apply(seat, &command)?;
        }
        Ok(())
    }

    /// The move or the end of the round, or else a timeout.
    fn move_on(&mut self, game: &mut Game, mover: Seat) -> Result<(), G::Error> {
        let (bot, seed) = self.bot(mover);
        let decision = match game.table().phase {
            Phase::Voting => None,
            _ if self.has_seat(mover) => self.decide(game, mover)?.map(|command| (command, None)),
            Phase::Closing => Some((Command::end_round(), None)),
            _ => bot.place(game.seat_view(mover), seed),
        };
        match decision {
            Some((command, analysed)) => {
                game.apply_with(mover.into(), &command, analysed.into())?
            }
            None => game.apply(Actor::Host, &Command::timeout())?,
        };
        Ok(())
    }
}

fn may_judge(table: &Table, seat: Seat) -> bool {
    match &table.ballot {
        Some(ballot) => strategy::check_vote(table, seat, ballot.placement()).is_ok(),
        None => table.challengeable().iter().any(|target| table.check_judge(seat, target).is_ok()),
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::Host;
    use crate::Level::{Easy, Hard, Medium, Random};
    use crate::{Bot, Entrant, Game, Majority, Mode, Setup};

    #[test]
    fn a_room_would_play_the_same_game_in_the_same_time() {
        let mut ballots = 0;
        for seed in 0..420 {
            let mut setup = Setup::new(Mode::Strategy, 2 + seed % 7, seed.into());
            setup.rules.majority = [Majority::Opponents, Majority::Players][seed as usize % 2];
            setup.rules.cards_per_player = Some(4 + seed % 3);
            let levels = [Easy, Random, Hard, Medium, Random].into_iter().cycle();
            let levels = levels.skip(seed as usize % 5).take(setup.players as usize);
            let entrants = Vec::from_iter(levels.map(|level| Entrant::Bot(Bot::new(level, 0))));
            let [in_turns, in_room] = [false, true].map(|in_room| {
                let host =
                    Host { entrants: &entrants, shift: 1, seed: setup.seed, guests: &mut () };
                let game = Game::new(&setup).unwrap();
                let ending = if in_room { host.play_in_room(game) } else { host.take_turns(game) };
                ending.map(|(game, seconds)| (game.log().to_vec(), seconds)).unwrap()
            });
            assert_eq!(in_turns, in_room, "seed {seed}");
            ballots += in_room.0.iter().filter(|event| event.kind().name() == "challenged").count();
        }
        assert!(ballots > 420);
    }
}
