use alloc::vec::Vec;

use super::{Entrant, Host};
use crate::error::detail;
use crate::{Bot, Game, Result};

impl Game {
    /// Has a bot for each seat play the game from where it stands to its end, hosted as a
    /// [`Simulation`](crate::Simulation) is. The same game and bots always end in the same way.
    ///
    /// ```
    /// use domimo_core::{Bot, Game, Level, Mode, Setup};
    ///
    /// let mut game = Game::new(&Setup::new(Mode::Strategy, 2, 7))?;
    /// game.play_out(&[Bot::new(Level::Hard, 1), Bot::new(Level::Easy, 2)])?;
    /// assert!(game.is_finished());
    /// # Ok::<(), domimo_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `invalid_input` unless there are as many bots as seats.
    pub fn play_out(&mut self, bots: &[Bot]) -> Result<()> {
        let (players, count) = (self.table().settings.players, bots.len());
        if count != players as usize {
            return Err(detail!(seats_and_players, players, count)
                .invalid_input()
                .at_field("bots"));
        }
        let entrants = Vec::from_iter(bots.iter().cloned().map(Entrant::Bot));
        let host = Host { entrants: &entrants, shift: 0, seed: 0, guests: &mut () };
        (*self, _) = host.play_out(self.clone())?;
        Ok(())
    }
}
