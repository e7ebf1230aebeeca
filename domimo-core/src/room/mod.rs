//! A game with its host: clocks, paced bots, a pause for objections and stand-ins.

mod chair;
mod commands;
mod feed;
mod generated;
mod pace;
mod save;
mod schedule;
mod status;
mod unattended;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;

use crate::bots::Dice;
use crate::error::detail;
use crate::{
    Actor, Bot, Command, Error, EventKind, Game, Level, Mode, Restriction, Result, Seat, View,
};

pub use chair::Occupant;
use chair::{Chair, Duties};
use feed::Feed;
pub use generated::{Countdown, Doubt, Pace, RoomStatus, SeatStatus, Updates};
pub(crate) use schedule::in_order;
use schedule::{Clocks, Due};
pub(crate) use unattended::Substitutes;

/// Lets several undos be made at one time, even where bots and clocks take none.
const HOLD_AFTER_UNDO: f64 = 0.001;

/// Runs a game for people and bots.
///
/// It reads no clock. `now` is the seconds since the room was made, and every call that takes it
/// first does all that was due, each thing at its own exact time. So the same calls give the same
/// game, however often [`Room::advance`] is called between them.
///
/// ```
/// use domimo_core::{Bot, Game, Level, Mode, Occupant, Pace, Room, Setup};
///
/// let game = Game::new(&Setup::new(Mode::Strategy, 2, 7))?;
/// let seats = [Occupant::person("Ana"), Bot::new(Level::Hard, 1).into()];
/// let mut room = Room::new(game, seats, Pace::default())?;
/// while let Some(time) = room.next_time() {
///     room.advance(time)?;
/// }
/// assert_eq!(room.status(None)?.seats[1].wins, 1);
/// # Ok::<(), domimo_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Room {
    game: Game,
    pace: Pace,
    chairs: Box<[Chair]>,
    stand_in: Bot,
    now: f64,
    clocks: Clocks,
    /// Worked out after each change, so that an idle `advance` is one comparison.
    next: Option<Due>,
    feed: Feed,
    /// The games before this one.
    earlier_games: u32,
    /// A `timer` below this was given out before an undo, so it no longer guards anything.
    first_valid_timer: u32,
    doubts: Vec<Doubt>,
}

impl Room {
    /// Seats an occupant at each seat of a game, which may be under way. The time is 0.
    ///
    /// # Errors
    ///
    /// `invalid_setup` if the occupants do not match the seats, a name is longer than 64 characters
    /// or has a control character, a wait is negative or not finite, or the game is imagined.
    pub fn new(
        game: Game,
        seats: impl IntoIterator<Item: Into<Occupant>>,
        pace: Pace,
    ) -> Result<Self> {
        let chairs = seats.into_iter().map(|occupant| Chair::new(occupant.into())).collect();
        let mut room = Self::seated(game, chairs, pace)?;
        if let Some(links) = room.chairs.iter().find_map(|chair| chair.bot.as_ref()?.links()) {
            room.stand_in = room.stand_in.with_links(links.clone());
        }
        room.restart();
        Ok(room)
    }

    /// The same room, with this bot to play for people who have left. By default it is a medium
    /// one, with the links of the first bot that has its own.
    #[must_use]
    pub fn with_stand_in(self, stand_in: Bot) -> Self {
        Self { stand_in, ..self }
    }

    /// Plays a command for a person's seat, or for the host. Besides the game's commands, a room
    /// takes [`Command::waive`] and [`Command::pass_turn`]. [`Room::updates`] tells what came of it.
    ///
    /// # Errors
    ///
    /// Those of [`Room::advance`], then those of [`Room::check`].
    pub fn send(&mut self, actor: impl Into<Actor>, command: &Command, now: f64) -> Result<()> {
        self.act_at(now, |room| room.obey(actor.into(), command))
    }

    /// The verdict of [`Room::send`] at the room's present time, without playing the command.
    ///
    /// # Errors
    ///
    /// What [`Game::apply`] would return, or else `too_early`; `not_allowed` for a seat that a bot
    /// is playing; `limit_exceeded` for a seat that has had too many cards returned in this round.
    pub fn check(&self, actor: impl Into<Actor>, command: &Command) -> Result<()> {
        self.vet(actor.into(), command)
    }

    /// Lets bots and clocks do all that is due by `now`.
    ///
    /// # Errors
    ///
    /// `invalid_input` if `now` is not finite, or is earlier than the last. Nothing has changed.
    pub fn advance(&mut self, now: f64) -> Result<()> {
        self.check_time(now)?;
        while let Some(Due { time, step }) = self.next.filter(|due| due.time <= now) {
            self.now = time;
            self.perform(step);
        }
        self.now = now;
        Ok(())
    }

    /// When to call [`Room::advance`]; `None` if nothing is due, as at the end. It is for the host,
    /// and says when a bot will have thought, but not whether it will act.
    pub fn next_time(&self) -> Option<f64> {
        self.next.map(|due| due.time)
    }

    /// The latest time that the room has been given. After a load, count on from it.
    pub fn now(&self) -> f64 {
        self.now
    }

    /// Changes whenever there is something new to show, so a front end can poll it each frame.
    pub fn revision(&self) -> u32 {
        self.feed.revision
    }

    /// The game as it stands, secrets included.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// A viewer's view as it was after `step` commands of this game.
    ///
    /// # Errors
    ///
    /// `unknown_player` if there is no such seat, and `invalid_input` for a step not yet reached.
    pub fn replay(&self, viewer: impl Into<Option<Seat>>, step: u32) -> Result<View> {
        let most = self.game.table().clock.step;
        if step > most {
            let detail = detail!(setting_out_of_range, least = 0, most, value = step);
            return Err(detail.invalid_input().at_field("step"));
        }
        let mut earlier = self.game.clone();
        earlier.rewind(step as usize);
        earlier.view(viewer)
    }

    /// A person has gone. After the pace's `absence`, a bot plays their seat.
    ///
    /// # Errors
    ///
    /// Those of [`Room::advance`]; `unknown_player`; `not_allowed` for a bot's own seat.
    pub fn leave(&mut self, seat: Seat, now: f64) -> Result<()> {
        self.act_at(now, |room| {
            if room.person(seat)?.leave(now) {
                room.changed();
            }
            Ok(())
        })
    }

    /// A person is back, and plays their seat again.
    ///
    /// # Errors
    ///
    /// Those of [`Room::leave`].
    pub fn rejoin(&mut self, seat: Seat, now: f64) -> Result<()> {
        self.act_at(now, |room| {
            if room.person(seat)?.rejoin() {
                room.changed();
            }
            Ok(())
        })
    }

    /// Takes back the game's last command, whoever sent it. Waits start afresh, except the clock
    /// of a speed round that goes on, and every client's next updates hold a fresh view.
    ///
    /// # Errors
    ///
    /// Those of [`Room::advance`], and `nothing_to_undo`.
    pub fn undo(&mut self, now: f64) -> Result<()> {
        self.advance(now)?;
        let table = self.game.table();
        let (next_seq, timer) = (table.next_seq, table.clock.timer);
        self.game.undo()?;
        let table = self.game.table();
        let round_goes_on = table.settings.mode == Mode::Speed && table.clock.timer == timer;
        let limit = self.clocks.limit.filter(|_| round_goes_on);
        // Else a round that the room has ended would end again before the next undo.
        let ends_after = now + self.pace.objection.unwrap_or(0.0);
        let resumes_at = (now + HOLD_AFTER_UNDO).max(now.next_up());
        self.clocks = Clocks { limit, pause: None, ends_after, resumes_at };
        self.first_valid_timer = self.first_valid_timer.max(timer + 1);
        self.doubts.retain(|doubt| doubt.seq < table.next_seq);
        self.feed.cut(next_seq, table.next_seq);
        self.restart();
        Ok(())
    }

    /// Deals the next game, with the next seat first, and keeps the totals. Its seed follows from
    /// this game's.
    ///
    /// # Errors
    ///
    /// Those of [`Room::advance`], and `wrong_phase` unless the game is finished.
    pub fn rematch(&mut self, now: f64) -> Result<()> {
        self.act_at(now, |room| {
            let table = room.game.table();
            if !room.game.is_finished() {
                return Err(Error::WrongPhase { phase: table.phase });
            }
            let next = room.game.rematch(Dice::new(room.game.seed(), 0).roll())?;
            room.feed.cut(table.next_seq, next.table().next_seq);
            for seat in table.settings.seats() {
                room.chairs[seat.index()].record = room.record(seat);
            }
            room.earlier_games = room.earlier_games.saturating_add(1);
            (room.game, room.clocks, room.first_valid_timer) = (next, Clocks::default(), 0);
            room.doubts.clear();
            room.restart();
            Ok(())
        })
    }

    /// A room in which nothing is scheduled yet.
    fn seated(game: Game, chairs: Box<[Chair]>, pace: Pace) -> Result<Self> {
        game.check_real().map_err(|error| error.into_detail().invalid_setup().at_field("game"))?;
        let (players, count) = (game.table().settings.players, chairs.len());
        if count != players as usize {
            let detail = detail!(seats_and_players, players, count);
            return Err(detail.invalid_setup().at_field("seats"));
        }
        for (seat, chair) in chairs.iter().enumerate() {
            chair.check_name().map_err(|error| error.at_index(seat).at_field("seats"))?;
        }
        pace.check().map_err(|error| error.at_field("pace"))?;
        Ok(Self::unchecked(game, chairs, pace))
    }

    fn unchecked(game: Game, chairs: Box<[Chair]>, pace: Pace) -> Self {
        Self {
            feed: Feed::new(game.table().next_seq),
            game,
            pace,
            chairs,
            stand_in: Bot::new(Level::Medium, 0),
            now: 0.0,
            clocks: Clocks::default(),
            next: None,
            earlier_games: 0,
            first_valid_timer: 0,
            doubts: Vec::new(),
        }
    }

    /// Gives every seat its duties afresh, on a game that the room has not followed to this point.
    fn restart(&mut self) {
        self.chairs.iter_mut().for_each(|chair| chair.duties = Duties::default());
        let starts_round = |kind: &EventKind| matches!(kind, EventKind::RoundStarted { .. });
        let latest_first = self.game.log().iter().rev().map(|event| event.kind());
        for kind in latest_first.take_while(|kind| !starts_round(kind)) {
            if let EventKind::CardReturned { player, .. } = kind {
                self.chairs[player.index()].duties.returned_cards += 1;
            }
        }
        self.changed();
    }

    /// Does what was due, then `action`, then whatever that has made due at once.
    fn act_at(&mut self, now: f64, action: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        self.advance(now)?;
        action(self)?;
        self.advance(now)
    }

    fn check_time(&self, now: f64) -> Result<()> {
        let detail = if !now.is_finite() {
            detail!(expected_finite_number)
        } else if now < self.now {
            detail!(time_goes_back, before = self.now, now)
        } else {
            return Ok(());
        };
        Err(detail.invalid_input().at_field("now"))
    }

    fn person(&mut self, seat: Seat) -> Result<&mut Chair> {
        let chair = &mut self.chairs[self.game.table().settings.check_seat(seat)?.index()];
        if chair.bot.is_some() {
            return Err(Restriction::BotSeat.refusal());
        }
        Ok(chair)
    }

    /// The bot that is playing a seat now.
    fn bot(&self, seat: Seat) -> Option<&Bot> {
        let chair = &self.chairs[seat.index()];
        chair.bot.as_ref().or(chair.has_stand_in.then_some(&self.stand_in))
    }

    fn seats(&self) -> impl Iterator<Item = (Seat, &Chair)> + Clone {
        (0..).map(Seat).zip(&self.chairs)
    }
}

/// Shows only what a spectator sees, so that a log line gives nothing away.
impl fmt::Debug for Room {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let status = self.status(None).ok();
        f.debug_struct("Room").field("game", &self.game).field("status", &status).finish()
    }
}
