//! Whole games played out by bots, with the library as the host.

mod host;
mod play_out;
mod round_tally;
mod tally;
mod turns;

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use crate::bots::Dice;
use crate::error::detail;
use crate::links::Graph;
use crate::protocol::Settings;
use crate::{Bot, Card, Command, Deck, Error, Game, Level, Result, Setup, View};

use host::Host;
pub use round_tally::{PacketTally, RoundTally};
pub use tally::{CardTally, LineTally, PlayerTally, Tally};

/// One of a simulation's players.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Entrant {
    /// A bot, which is given a new seed for each game.
    Bot(Bot),
    /// A player of the caller's, reached through [`Guests`].
    Guest,
}

impl From<Bot> for Entrant {
    fn from(bot: Bot) -> Self {
        Self::Bot(bot)
    }
}

/// The caller's own players, each known by its position among the entrants.
pub trait Guests {
    /// What stops the simulation: the guest's own failure, or the refusal of its command.
    type Error: From<Error>;

    /// As [`Bot::decide`]. A guest is also asked when it can only object or vote.
    ///
    /// # Errors
    ///
    /// Any that should stop the simulation.
    fn decide(&mut self, entrant: usize, view: &View) -> Result<Option<Command>, Self::Error>;

    /// As [`Bot::delay`], in speed mode. `None` takes a medium bot's time.
    ///
    /// # Errors
    ///
    /// Any that should stop the simulation.
    fn delay(&mut self, _entrant: usize, _view: &View) -> Result<Option<f64>, Self::Error> {
        Ok(None)
    }
}

/// Guests who never play.
impl Guests for () {
    type Error = Error;

    fn decide(&mut self, _: usize, _: &View) -> Result<Option<Command>> {
        Ok(None)
    }
}

/// An endless series of games. Among bots, game `i` depends only on the setup, the entrants and
/// `i`, so threads or machines can each run a range and [merge](Tally::merge) their tallies.
///
/// Each game goes as it would in a [`Room`](crate::Room) at the default [`Pace`](crate::Pace), with
/// no time limit on a turn, a ballot or a round.
///
/// ```
/// use domimo_core::{Bot, Level, Mode, Setup, Simulation};
///
/// let bots = [Level::Hard, Level::Easy].map(|level| Bot::new(level, 0));
/// let tally = Simulation::new(Setup::new(Mode::Strategy, 2, 1), bots)?.run(0..100)?;
/// assert!(tally.by_entrant[0].wins() > tally.by_entrant[1].wins());
/// # Ok::<(), domimo_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Simulation {
    setup: Setup,
    entrants: Vec<Entrant>,
    rotate: bool,
    /// The colours that are given out by lot, if any are.
    packets: Vec<String>,
}

impl Simulation {
    /// A simulation with an entrant for each seat. Every game's seed comes from the setup's.
    ///
    /// # Errors
    ///
    /// `invalid_setup` if [`Game::new`] refuses the setup, if the entrants do not match the seats,
    /// or if a bot above `random` knows less than four fifths of the deck.
    pub fn new(setup: Setup, entrants: impl IntoIterator<Item: Into<Entrant>>) -> Result<Self> {
        let entrants: Vec<Entrant> = entrants.into_iter().map(Into::into).collect();
        Game::new(&setup)?;
        let (players, count) = (setup.players, entrants.len());
        if count != players as usize {
            let detail = detail!(seats_and_players, players, count);
            return Err(detail.invalid_setup());
        }
        for entrant in &entrants {
            if let Entrant::Bot(bot) = entrant
                && bot.level() != Level::Random
            {
                check_coverage(bot.graph(setup.deck.language()), &setup.deck)?;
            }
        }
        Ok(Self { setup, entrants, rotate: true, packets: Vec::new() })
    }

    /// The same simulation, rotating or not. By default entrant `e` takes seat `e + i` in game `i`,
    /// wrapping, so that the merits of players and of seats can be told apart.
    #[must_use]
    pub fn with_rotation(self, rotate: bool) -> Self {
        Self { rotate, ..self }
    }

    /// The same simulation, in which each game gives the seats their printed colours by lot, among
    /// all those with enough cards. So the merits of colours and of seats can be told apart. By
    /// default the seats take the setup's colours in every game.
    #[must_use]
    pub fn with_shuffled_packets(self, shuffle: bool) -> Self {
        let Setup { deck, mode, players, rules, .. } = &self.setup;
        let mut sizes = vec![0; deck.packet_names().len()];
        let numbers = deck.cards().iter().filter_map(|card| deck.packet_of(card.id()));
        numbers.for_each(|number| sizes[number] += 1);
        let needed = Settings::new(*mode, *players, *rules).map_or(0, |it| it.cards_per_round());
        let named = deck.packet_names().iter().zip(sizes);
        let playable = named.filter(|&(_, size)| shuffle && size >= needed);
        Self { packets: playable.map(|(name, _)| name.clone()).collect(), ..self }
    }

    /// Plays one game to its end.
    ///
    /// # Errors
    ///
    /// None among bots; the `Result` is that of [`Simulation::game_with`].
    pub fn game(&self, index: u64) -> Result<Game> {
        self.game_with(index, &mut ())
    }

    /// Plays a range of games, in constant memory.
    ///
    /// # Errors
    ///
    /// None among bots; the `Result` is that of [`Simulation::run_with`].
    pub fn run(&self, games: Range<u64>) -> Result<Tally> {
        self.run_with(games, &mut ())
    }

    /// [`Simulation::game`], with guests.
    ///
    /// # Errors
    ///
    /// A guest's error, or the refusal of a guest's command.
    pub fn game_with<G: Guests>(&self, index: u64, guests: &mut G) -> Result<Game, G::Error> {
        self.play(index, guests).map(|(game, _)| game)
    }

    /// [`Simulation::run`], with guests.
    ///
    /// # Errors
    ///
    /// A guest's error, or the refusal of a guest's command.
    pub fn run_with<G: Guests>(
        &self,
        games: Range<u64>,
        guests: &mut G,
    ) -> Result<Tally, G::Error> {
        let mut tally = Tally::new(self.entrants.len(), &self.setup.deck);
        for index in games {
            let (game, seconds) = self.play(index, guests)?;
            tally.add(&game, self.shift(index), seconds);
        }
        Ok(tally)
    }

    /// A finished game, and the seconds that it lasted.
    fn play<G: Guests>(&self, index: u64, guests: &mut G) -> Result<(Game, f64), G::Error> {
        let mut dice = Dice::new(self.setup.seed, index);
        let (deal, seed) = (dice.roll(), dice.roll());
        let game = Game::with_seed(&self.draw_packets(&mut dice), deal)?;
        Host { entrants: &self.entrants, shift: self.shift(index), seed, guests }.play_out(game)
    }

    fn draw_packets(&self, dice: &mut Dice) -> Cow<'_, Setup> {
        if self.packets.is_empty() {
            return Cow::Borrowed(&self.setup);
        }
        let mut left = Vec::from_iter(&self.packets);
        let draw = |_| left.swap_remove(dice.below(left.len())).clone();
        let first_packets = (0..self.setup.players).map(draw).collect();
        Cow::Owned(Setup { first_packets, ..self.setup.clone() })
    }

    /// How many seats clockwise the entrants have moved in a game.
    fn shift(&self, index: u64) -> usize {
        if self.rotate { (index % self.entrants.len() as u64) as usize } else { 0 }
    }
}

/// Who sits at a seat once the entrants have moved `shift` seats clockwise.
fn entrant_at(seat: usize, shift: usize, seats: usize) -> usize {
    if seat >= shift { seat - shift } else { seat + seats - shift }
}

fn check_coverage(links: &Graph, deck: &Deck) -> Result<()> {
    let missing = links.missing(deck);
    if 5 * missing.len() <= deck.cards().len() + deck.themes().len() {
        return Ok(());
    }
    let count = missing.len();
    let mut names: Vec<&str> = missing.iter().take(5).map(Card::text).collect();
    names.extend((count > names.len()).then_some("…"));
    let names: String = names.join(", ");
    let detail = detail!(deck_not_linked, count, names);
    Err(detail.invalid_setup())
}
