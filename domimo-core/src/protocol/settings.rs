use core::ops::RangeInclusive;

use crate::error::detail;
use crate::limits::{MAX_CARDS_PER_PLAYER, MAX_HAND_SIZE, MAX_PLAYERS};
use crate::{Error, Mode, Result, Rotation, Rules, Seat};

/// A mode, a number of players and house rules that are known to go together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) mode: Mode,
    pub(crate) players: u32,
    pub(crate) rules: Rules,
}

impl Settings {
    pub(crate) fn new(mode: Mode, players: u32, mut rules: Rules) -> Result<Self> {
        let fewest = if mode == Mode::Speed && !rules.referee_plays { 3 } else { 2 };
        check_range("players", players, fewest..=MAX_PLAYERS as u32)?;
        check_range("rules.hand_size", rules.hand_size, 1..=MAX_HAND_SIZE as u32)?;
        let drawn = *rules.cards_per_player.get_or_insert(rules.hand_size);
        if mode == Mode::Strategy {
            check_range("rules.cards_per_player", drawn, rules.hand_size..=MAX_CARDS_PER_PLAYER)?;
        } else if let Some(rounds) = rules.rounds {
            check_range("rules.rounds", rounds, 1..=players)?;
        }
        Ok(Self { mode, players, rules })
    }

    pub(crate) fn rounds(self) -> u32 {
        match self.mode {
            Mode::Speed => self.rules.rounds.unwrap_or(self.players),
            Mode::Strategy => 1,
        }
    }

    /// The cards that a seat draws in a round, and so the smallest packet that will do.
    pub(crate) fn cards_per_round(self) -> u32 {
        let drawn = self.rules.cards_per_player.filter(|_| self.mode == Mode::Strategy);
        drawn.unwrap_or(self.rules.hand_size)
    }

    pub(crate) fn seats(self) -> impl ExactSizeIterator<Item = Seat> + Clone {
        (0..self.players).map(Seat)
    }

    /// The seat `steps` places clockwise from `seat`, at most a full turn.
    pub(crate) fn after(self, seat: Seat, steps: u32) -> Seat {
        let unwrapped = seat.0 + steps;
        Seat(if unwrapped >= self.players { unwrapped - self.players } else { unwrapped })
    }

    pub(crate) fn referee_after(self, referee: Seat) -> Seat {
        match self.rules.referee_moves {
            Rotation::Clockwise => self.after(referee, 1),
            Rotation::Anticlockwise => self.after(referee, self.players - 1),
        }
    }

    pub(crate) fn check_seat(self, player: Seat) -> Result<Seat> {
        if player.0 >= self.players {
            return Err(Error::UnknownPlayer { player, players: self.players });
        }
        Ok(player)
    }

    pub(crate) fn check_first(self, first: Seat) -> Result<()> {
        check_range("first", first.0, 0..=self.players - 1)
    }
}

fn check_range(field: &str, value: u32, range: RangeInclusive<u32>) -> Result<()> {
    if range.contains(&value) {
        return Ok(());
    }
    let (least, most) = range.into_inner();
    let detail = detail!(setting_out_of_range, least, most, value);
    Err(detail.invalid_setup().at_field(field))
}
