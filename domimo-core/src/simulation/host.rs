use smallvec::SmallVec;

use super::{Entrant, Guests, entrant_at};
use crate::bots::Decision;
use crate::limits::MAX_PLAYERS;
use crate::modes::{WordCheck, strategy};
use crate::table::Table;
use crate::{Actor, Bot, Command, Game, Level, Mode, Result, Seat};

type Seats = SmallVec<[Seat; MAX_PLAYERS]>;

/// A speed round also stalls when the referee keeps sending the same cards back.
const TRIES_PER_CARD: u32 = 4;

/// Runs one game: decides who is asked first, and calls time when nobody answers.
pub(super) struct Host<'a, G> {
    pub(super) entrants: &'a [Entrant],
    pub(super) shift: usize,
    pub(super) seed: u64,
    pub(super) guests: &'a mut G,
}

impl<'a, G: Guests> Host<'a, G> {
    /// Gives the seconds that the game lasted.
    pub(super) fn play_out(mut self, game: &mut Game) -> Result<f64, G::Error> {
        let mut seconds = 0.0;
        let settings = game.table().settings;
        let patience = TRIES_PER_CARD * settings.players * settings.cards_per_round();
        let (mut round, mut first_placement) = (game.table().round, game.table().next_placement.0);
        while !game.is_finished() {
            let table = game.table();
            if table.round != round {
                (round, first_placement) = (table.round, table.next_placement.0);
            }
            let drags_on = table.next_placement.0 - first_placement > patience;
            let answer = if drags_on { None } else { self.next_command(game)? };
            let (actor, (command, analysed)) =
                answer.unwrap_or((Actor::Host, (Command::timeout(), None)));
            seconds += self.seconds_taken(game, actor, &command);
            game.apply_with(
                actor,
                &command,
                analysed.map_or(WordCheck::Full, WordCheck::Analysed),
            )?;
        }
        Ok(seconds)
    }

    /// What a command adds to a game's length. In speed mode the players think all at once.
    fn seconds_taken(&self, game: &Game, actor: Actor, command: &Command) -> f64 {
        let Some(seat) = actor.seat() else { return 0.0 };
        let delay_of = |bot: &Bot| bot.delay_with(game.seat_view(seat), self.seed ^ bot.seed());
        let delay = match self.entrant(seat) {
            (_, Entrant::Bot(bot)) => delay_of(bot),
            (_, Entrant::Guest) => delay_of(&Bot::new(Level::Medium, 0)),
        };
        let table = game.table();
        if table.settings.mode == Mode::Strategy || !matches!(command, Command::PlaceCard { .. }) {
            return delay;
        }
        let thinkers = table.settings.seats().filter(|&seat| table.check_may_place(seat).is_ok());
        delay / thinkers.count().max(1) as f64
    }

    fn next_command(&mut self, game: &Game) -> Result<Option<(Actor, Decision<'a>)>, G::Error> {
        let seats = match game.table().settings.mode {
            Mode::Speed => self.quickest_first(game)?,
            Mode::Strategy => objectors_first(game.table()),
        };
        for seat in seats {
            let decision = match self.entrant(seat) {
                (_, Entrant::Bot(bot)) if !bot.has_a_say(game.table(), seat) => None,
                (_, Entrant::Bot(bot)) => {
                    bot.decide_with(game.seat_view(seat), self.seed ^ bot.seed())
                }
                (_, Entrant::Guest) if !may_act(game.table(), seat) => None,
                (guest, Entrant::Guest) => {
                    self.guests.decide(guest, &game.view(seat)?)?.map(|command| (command, None))
                }
            };
            if let Some(decision) = decision {
                return Ok(Some((seat.into(), decision)));
            }
        }
        Ok(None)
    }

    fn quickest_first(&mut self, game: &Game) -> Result<Seats, G::Error> {
        let mut delays = SmallVec::<[(f64, Seat); MAX_PLAYERS]>::new();
        for seat in game.table().settings.seats() {
            let seed = self.seed;
            let delay_of = |bot: &Bot| bot.delay_with(game.seat_view(seat), seed ^ bot.seed());
            let delay = match self.entrant(seat) {
                (_, Entrant::Bot(bot)) => delay_of(bot),
                (guest, Entrant::Guest) => (self.guests.delay(guest, &game.view(seat)?)?)
                    .unwrap_or_else(|| delay_of(&Bot::new(Level::Medium, 0))),
            };
            delays.push((delay, seat));
        }
        // Equal delays take turns, so that a tie favours no seat.
        let first = game.table().clock.step as usize % delays.len();
        delays.rotate_left(first);
        delays.sort_by(|a, b| a.0.total_cmp(&b.0));
        Ok(delays.iter().map(|&(_, seat)| seat).collect())
    }

    fn entrant(&self, seat: Seat) -> (usize, &'a Entrant) {
        let entrant = entrant_at(seat.index(), self.shift, self.entrants.len());
        (entrant, &self.entrants[entrant])
    }
}

/// Every seat, so that any may vote or object, and last of all the seat to move.
fn objectors_first(table: &Table) -> Seats {
    let turn = table.turn.unwrap_or(Seat(0));
    (1..table.settings.players + 1).map(|steps| table.settings.after(turn, steps)).collect()
}

/// Whether the rules would take any command from a seat.
fn may_act(table: &Table, seat: Seat) -> bool {
    if let Some(ballot) = &table.ballot {
        return strategy::check_vote(table, seat, ballot.placement()).is_ok();
    }
    table.check_may_place(seat).is_ok()
        || table.check_end_round(seat.into()).is_ok()
        || table.challengeable().iter().any(|target| table.check_judge(seat, target).is_ok())
}
