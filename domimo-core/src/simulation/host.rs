//! Who plays one game, and where.

use super::{Entrant, Guests, entrant_at};
use crate::room::Substitutes;
use crate::{Bot, Command, Game, Level, Mode, Result, Room, Seat};

/// Times a guest who does not say how long it takes.
static USUAL_BOT: Bot = Bot::new(Level::Medium, 0);

pub(super) struct Host<'a, G> {
    pub(super) entrants: &'a [Entrant],
    pub(super) shift: usize,
    pub(super) seed: u64,
    pub(super) guests: &'a mut G,
}

impl<'a, G: Guests> Host<'a, G> {
    /// The finished game, and the seconds that it lasted.
    pub(super) fn play_out(self, game: Game) -> Result<(Game, f64), G::Error> {
        match game.table().settings.mode {
            Mode::Speed => self.play_in_room(game),
            Mode::Strategy => self.take_turns(game),
        }
    }

    pub(super) fn play_in_room(mut self, game: Game) -> Result<(Game, f64), G::Error> {
        let bots = game.table().settings.seats().map(|seat| {
            let (bot, seed) = self.bot(seat);
            bot.clone().with_seed(seed)
        });
        Room::play_unattended(game, bots.collect(), &mut self)
    }

    /// A seat's bot, or the one that times its guest, with its seed for this game.
    pub(super) fn bot(&self, seat: Seat) -> (&'a Bot, u64) {
        let bot = match &self.entrants[self.entrant(seat)] {
            Entrant::Bot(bot) => bot,
            Entrant::Guest => &USUAL_BOT,
        };
        (bot, self.seed ^ bot.seed())
    }

    fn entrant(&self, seat: Seat) -> usize {
        entrant_at(seat.index(), self.shift, self.entrants.len())
    }
}

impl<G: Guests> Substitutes for Host<'_, G> {
    type Error = G::Error;

    fn has_seat(&self, seat: Seat) -> bool {
        matches!(self.entrants[self.entrant(seat)], Entrant::Guest)
    }

    fn decide(&mut self, game: &Game, seat: Seat) -> Result<Option<Command>, G::Error> {
        self.guests.decide(self.entrant(seat), &game.view(seat)?)
    }

    fn delay(&mut self, game: &Game, seat: Seat) -> Result<Option<f64>, G::Error> {
        self.guests.delay(self.entrant(seat), &game.view(seat)?)
    }
}
