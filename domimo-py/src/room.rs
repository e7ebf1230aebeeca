//! A game with its host.

use std::sync::{Mutex, PoisonError};

use domimo_core::{self as core, Occupant};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple, PyType};

use crate::argument::{self, Given};
use crate::bot::Bot;
use crate::command::Command;
use crate::deck::Deck;
use crate::error::{OrRaise, as_invalid_save, expected};
use crate::game::Game;
use crate::generated::records::{RoomStatus, Updates};
use crate::links::Links;
use crate::view::View;
use crate::{actor, json};

/// Runs a game for people and bots: clocks, the bots' thinking, objections and stand-ins.
///
/// It plays a copy of `game`. Each of `seats` is a person's name, a `Bot`, or a name and a `Bot`.
/// `pace` is a `Pace` or its dict, and `stand_in` the bot that plays for people who have left.
///
/// It reads no clock: `now` is the seconds since it was made, never going back, and every call that
/// takes `now` first does all that was due. Threads may share a room: each call is atomic.
#[pyclass(module = "domimo", frozen, weakref)]
pub struct Room {
    room: Mutex<core::Room>,
    deck: Py<Deck>,
    /// The objects behind the core's `links`, for a pickle.
    links: Vec<Py<Links>>,
}

impl Room {
    /// `given` are the tables that the room's bots may be using.
    fn wrap(room: core::Room, deck: Py<Deck>, given: &[Bound<'_, Links>]) -> Self {
        let object =
            |own: &core::Links| given.iter().find(|each| each.get().links.is_clone_of(own));
        let links =
            room.links().iter().filter_map(object).map(|own| own.clone().unbind()).collect();
        Self { room: Mutex::new(room), deck, links }
    }

    /// `action` must not touch Python, for the reason that [`Game`] gives.
    fn with<T>(&self, action: impl FnOnce(&mut core::Room) -> T) -> T {
        action(&mut self.room.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

fn read_bot<'py>(value: &Bound<'py, PyAny>, field: &str) -> PyResult<Bound<'py, Bot>> {
    value.cast::<Bot>().cloned().map_err(|_| expected(field, "domimo.Bot"))
}

/// A seat's name, and its bot if it has one.
fn read_seat<'py>(
    value: &Bound<'py, PyAny>,
    field: &str,
) -> PyResult<(String, Option<Bound<'py, Bot>>)> {
    if value.is_instance_of::<PyString>() {
        return Ok((argument::string(value, field)?.into(), None));
    }
    if let Ok(bot) = value.cast::<Bot>() {
        return Ok((String::new(), Some(bot.clone())));
    }
    let pair = value.extract::<[Bound<'py, PyAny>; 2]>();
    let [name, bot] = pair.map_err(|_| expected(field, "str, domimo.Bot, (str, domimo.Bot)"))?;
    Ok((argument::string(&name, field)?.into(), Some(read_bot(&bot, field)?)))
}

fn read_links<'py>(value: &Bound<'py, PyAny>, field: &str) -> PyResult<Bound<'py, Links>> {
    value.cast::<Links>().cloned().map_err(|_| expected(field, "domimo.Links"))
}

#[pymethods]
impl Room {
    #[new]
    #[pyo3(signature = (game, seats, pace=None, *, stand_in=None))]
    fn new<'py>(
        game: &Bound<'py, PyAny>,
        seats: &Bound<'py, PyAny>,
        pace: Given<'_, 'py>,
        stand_in: Given<'_, 'py>,
    ) -> PyResult<Self> {
        let py = game.py();
        let game = game.cast::<Game>().map_err(|_| expected("game", "domimo.Game"))?.get();
        let seats = argument::list(seats, "seats", read_seat)?;
        let pace = pace.map(|pace| core::Pace::from_json(&json::text_or_dumps(pace)?).or_raise());
        let pace = pace.transpose()?.unwrap_or_default();
        let stand_in = stand_in.map(|bot| read_bot(bot, "stand_in")).transpose()?;

        let occupants = seats.iter().map(|(name, bot)| match bot {
            Some(bot) => Occupant::bot(name, bot.get().bot.clone()),
            None => Occupant::person(name),
        });
        let mut room =
            core::Room::new(game.with(|game| game.clone()), occupants, pace).or_raise()?;
        if let Some(bot) = &stand_in {
            room = room.with_stand_in(bot.get().bot.clone());
        }
        let bots = seats.iter().filter_map(|(_, bot)| bot.as_ref()).chain(&stand_in);
        let links = bots.filter_map(|bot| Some(bot.get().links.as_ref()?.bind(py).clone()));
        Ok(Self::wrap(room, game.deck.clone_ref(py), &Vec::from_iter(links)))
    }

    /// Plays a command for a person's seat or `HOST`. It raises what `Game.apply` would, or
    /// `too_early`. A room also takes `Waive` and `PassTurn`.
    fn send(
        &self,
        actor: &Bound<'_, PyAny>,
        command: &Bound<'_, PyAny>,
        now: &Bound<'_, PyAny>,
    ) -> PyResult<()> {
        let (actor, command) = (actor::actor(actor)?, Command::argument(command)?);
        let now = argument::float(now, "now")?;
        self.with(|room| room.send(actor, &command, now)).or_raise()
    }

    /// Raises what `send` would at the room's present time, and changes nothing.
    fn check(&self, actor: &Bound<'_, PyAny>, command: &Bound<'_, PyAny>) -> PyResult<()> {
        let (actor, command) = (actor::actor(actor)?, Command::argument(command)?);
        self.with(|room| room.check(actor, &command)).or_raise()
    }

    /// Lets bots and clocks do all that is due by `now`, each at its own exact time.
    fn advance(&self, now: &Bound<'_, PyAny>) -> PyResult<()> {
        let now = argument::float(now, "now")?;
        self.with(|room| room.advance(now)).or_raise()
    }

    /// A person has gone. After the pace's `absence`, a bot plays their seat.
    fn leave(&self, seat: &Bound<'_, PyAny>, now: &Bound<'_, PyAny>) -> PyResult<()> {
        let (seat, now) = (actor::seat(seat, "seat")?, argument::float(now, "now")?);
        self.with(|room| room.leave(seat, now)).or_raise()
    }

    /// A person is back, and plays their seat again.
    fn rejoin(&self, seat: &Bound<'_, PyAny>, now: &Bound<'_, PyAny>) -> PyResult<()> {
        let (seat, now) = (actor::seat(seat, "seat")?, argument::float(now, "now")?);
        self.with(|room| room.rejoin(seat, now)).or_raise()
    }

    /// Takes back the game's last command. Every client's next updates hold a fresh view.
    fn undo(&self, now: &Bound<'_, PyAny>) -> PyResult<()> {
        let now = argument::float(now, "now")?;
        self.with(|room| room.undo(now)).or_raise()
    }

    /// Once the game is finished, deals the next with the next seat first, and keeps the totals.
    fn rematch(&self, now: &Bound<'_, PyAny>) -> PyResult<()> {
        let now = argument::float(now, "now")?;
        self.with(|room| room.rematch(now)).or_raise()
    }

    /// What a seat may know of the game, or with `None` a spectator.
    #[pyo3(signature = (viewer=None))]
    fn view(&self, py: Python<'_>, viewer: Given<'_, '_>) -> PyResult<View> {
        let viewer = actor::viewer(viewer)?;
        let view = self.with(|room| room.game().view(viewer)).or_raise()?;
        Ok(View::of_game(view, self.deck.clone_ref(py)))
    }

    /// A viewer's view as it was after `step` commands of this game.
    fn replay(&self, viewer: Given<'_, '_>, step: &Bound<'_, PyAny>) -> PyResult<View> {
        let (py, viewer, step) =
            (step.py(), actor::viewer(viewer)?, argument::integer(step, "step")?);
        let view = self.with(|room| room.replay(viewer, step)).or_raise()?;
        Ok(View::of_game(view, self.deck.clone_ref(py)))
    }

    /// Names, who is awaited and for what, deadlines, who is away and the totals.
    #[pyo3(signature = (viewer=None))]
    fn status(&self, viewer: Given<'_, '_>) -> PyResult<RoomStatus> {
        let viewer = actor::viewer(viewer)?;
        self.with(|room| room.status(viewer)).or_raise().map(RoomStatus)
    }

    /// What to send a client: the events since its last `cursor` or else a fresh view, the status,
    /// and its next cursor.
    #[pyo3(signature = (viewer=None, cursor=None))]
    fn updates(&self, viewer: Given<'_, '_>, cursor: Given<'_, '_>) -> PyResult<Updates> {
        let viewer = actor::viewer(viewer)?;
        let cursor: u128 = cursor.map_or(Ok(0), |cursor| argument::integer(cursor, "cursor"))?;
        let cursor = cursor.try_into().unwrap_or(0);
        self.with(|room| room.updates(viewer, cursor)).or_raise().map(Updates)
    }

    /// The whole room as JSON text, secrets included, but for the tables in `links`.
    fn save(&self) -> String {
        self.with(|room| room.save())
    }

    /// Opens what `save` wrote, given as `str`, as UTF-8 `bytes` or parsed into a dict. `links` is
    /// what the room's attribute of that name held. If `deck` is the save's, the room shares it.
    #[classmethod]
    #[pyo3(signature = (save, links=None, deck=None))]
    fn load<'py>(
        class: &Bound<'py, PyType>,
        save: &Bound<'py, PyAny>,
        links: Given<'_, 'py>,
        deck: Given<'_, 'py>,
    ) -> PyResult<Self> {
        let py = class.py();
        let text = json::text_or_dumps(save).map_err(|cause| as_invalid_save(py, cause))?;
        let deck = deck.map(Deck::argument).transpose()?;
        let given =
            links.map_or(Ok(Vec::new()), |links| argument::list(links, "links", read_links))?;
        let tables = Vec::from_iter(given.iter().map(|links| links.get().links.clone()));
        let known = deck.as_ref().map(|deck| &deck.get().deck);
        let room = core::Room::load_sharing(&text, known, &tables).or_raise()?;
        let shared = deck.filter(|deck| deck.get().deck == *room.game().deck());
        let deck = shared.map_or_else(|| Deck::object(py, room.game().deck().clone()), Ok)?;
        Ok(Self::wrap(room, deck, &given))
    }

    /// When to call `advance`; `None` if nothing is due, as at the end.
    #[getter]
    fn next_time(&self) -> Option<f64> {
        self.with(|room| room.next_time())
    }

    /// The latest time that the room has been given. After a load, count on from it.
    #[getter]
    fn now(&self) -> f64 {
        self.with(|room| room.now())
    }

    /// Changes whenever there is something new to show.
    #[getter]
    fn revision(&self) -> u32 {
        self.with(|room| room.revision())
    }

    /// A copy of the game as it stands, secrets included.
    #[getter]
    fn game(&self, py: Python<'_>) -> Game {
        Game::on_deck(self.with(|room| room.game().clone()), self.deck.clone_ref(py))
    }

    /// The bots' tables of links that are not built in, which `load` needs.
    #[getter]
    fn links(&self, py: Python<'_>) -> Vec<Py<Links>> {
        self.links.iter().map(|links| links.clone_ref(py)).collect()
    }

    fn __copy__(&self, py: Python<'_>) -> Self {
        let room = Mutex::new(self.with(|room| room.clone()));
        Self { room, deck: self.deck.clone_ref(py), links: self.links(py) }
    }

    #[pyo3(signature = (memo, /))]
    fn __deepcopy__(&self, memo: &Bound<'_, PyAny>) -> Self {
        self.__copy__(memo.py())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (py.get_type::<Self>().getattr("load")?, (self.save(), self.links(py))).into_pyobject(py)
    }

    fn __repr__(&self) -> PyResult<String> {
        let (view, now) = self.with(|room| (room.game().view(None), room.now()));
        let view = view.or_raise()?;
        let (mode, players, phase, step) = (view.mode(), view.players(), view.phase(), view.step());
        Ok(format!("<Room {mode}, {players} players: {phase} at step {step}, {now:.1} s>"))
    }
}

#[pymethods]
impl Updates {
    /// A client's view after these updates, from the one that it had, or `None` at first.
    #[pyo3(signature = (view=None))]
    fn follow(&self, view: Given<'_, '_>) -> PyResult<View> {
        let view = view.map(View::argument).transpose()?;
        self.0.follow(view.as_deref()).or_raise().map(View::from)
    }
}
