// Generated from domimo-core/protocol/protocol.toml. Do not edit.
//! Enums and plain records.

use crate::json::{Fields, Json};
use crate::names::named_enum;
use crate::{Event, Level, PlacementId, Result, Seat, View, limits};
use alloc::boxed::Box;
use alloc::string::String;
use serde::Serialize;

named_enum! {
    /// Which of a room's clocks is running. Each takes its length from the pace.
    pub enum Countdown {
        /// The time for a strategy move.
        Turn = "turn",
        /// The pause for objections.
        Objection = "objection",
        /// The time for a ballot.
        Vote = "vote",
        /// The time for a speed round.
        Round = "round",
    }
}

/// How long a room waits, in seconds. A wait that has no length is turned off.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Pace {
    /// For a strategy move, from the end of the pause for objections.
    pub turn: Option<f64>,
    /// For objections, after a strategy placement and before a round ends.
    pub objection: Option<f64>,
    /// For a ballot.
    pub vote: Option<f64>,
    /// For a speed round.
    pub round: Option<f64>,
    /// For a person who has left, before a bot stands in.
    pub absence: Option<f64>,
    /// Before a player whose card was returned may lay another.
    pub penalty: Option<f64>,
    /// Multiplies every bot's delay. At 0, bots act at once.
    pub thinking: f64,
}

impl Default for Pace {
    fn default() -> Self {
        Self {
            turn: Some(60.0),
            objection: Some(5.0),
            vote: Some(20.0),
            round: Some(120.0),
            absence: Some(30.0),
            penalty: Some(3.0),
            thinking: 1.0,
        }
    }
}

impl Pace {
    /// The record as a JSON object with the same fields.
    pub fn to_json(&self) -> String {
        crate::json::write(self)
    }

    /// Reads such an object, in which a field that is left out has its default.
    ///
    /// # Errors
    ///
    /// `invalid_input`, naming the field, for anything else.
    pub fn from_json(text: &str) -> Result<Self> {
        Self::read_fields(&mut Json::parse(text)?.strict_fields(&[
            "turn",
            "objection",
            "vote",
            "round",
            "absence",
            "penalty",
            "thinking",
        ])?)
    }

    /// Inside another record, which a later release may have written.
    pub(crate) fn read(json: Json<'_>) -> Result<Self> {
        Self::read_fields(&mut json.fields()?)
    }

    fn read_fields(fields: &mut Fields<'_>) -> Result<Self> {
        Ok(Self {
            turn: fields.nullable("turn", Json::float)?.unwrap_or(Some(60.0)),
            objection: fields.nullable("objection", Json::float)?.unwrap_or(Some(5.0)),
            vote: fields.nullable("vote", Json::float)?.unwrap_or(Some(20.0)),
            round: fields.nullable("round", Json::float)?.unwrap_or(Some(120.0)),
            absence: fields.nullable("absence", Json::float)?.unwrap_or(Some(30.0)),
            penalty: fields.nullable("penalty", Json::float)?.unwrap_or(Some(3.0)),
            thinking: fields.optional("thinking", Json::float)?.unwrap_or(1.0),
        })
    }
}

/// Who has a seat, and what the room awaits from them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SeatStatus {
    /// The seat's name, which may be empty.
    pub name: String,
    /// The level of the bot that is playing the seat, perhaps as a stand-in.
    pub level: Option<Level>,
    /// Whether the seat's person has left.
    pub away: bool,
    /// When a bot will take over from the person who has left.
    pub stand_in_at: Option<f64>,
    /// Whether the seat may lay a card or pass, now or at `ready_at`.
    pub to_place: bool,
    /// The latest placement that the seat has yet to challenge or waive.
    pub to_judge: Option<PlacementId>,
    /// The placement on which its vote is awaited.
    pub to_vote: Option<PlacementId>,
    /// Whether the seat may end the round, now or at `ready_at`.
    pub to_end: bool,
    /// Until when its move is `too_early`. The wait is shorter if everybody waives.
    pub ready_at: Option<f64>,
    /// Speed: whether its person has passed on the table as it stands.
    pub passed: bool,
    /// Its points in the room's finished games.
    pub total: i32,
    /// How many of those games it won, alone or not.
    pub wins: u32,
}

impl SeatStatus {
    /// The record as a JSON object with the same fields.
    pub fn to_json(&self) -> String {
        crate::json::write(self)
    }

    /// Reads what `to_json` wrote, in this release or a later one.
    ///
    /// # Errors
    ///
    /// `invalid_input`, naming the field, for anything else.
    pub fn from_json(text: &str) -> Result<Self> {
        Self::read(Json::parse(text)?)
    }

    pub(crate) fn read(json: Json<'_>) -> Result<Self> {
        let fields = &mut json.fields()?;
        Ok(Self {
            name: fields.required("name", Json::string)?,
            level: fields.optional("level", Json::name)?,
            away: fields.required("away", Json::boolean)?,
            stand_in_at: fields.optional("stand_in_at", Json::float)?,
            to_place: fields.required("to_place", Json::boolean)?,
            to_judge: fields.optional("to_judge", PlacementId::read)?,
            to_vote: fields.optional("to_vote", PlacementId::read)?,
            to_end: fields.required("to_end", Json::boolean)?,
            ready_at: fields.optional("ready_at", Json::float)?,
            passed: fields.required("passed", Json::boolean)?,
            total: fields.required("total", Json::integer)?,
            wins: fields.required("wins", Json::integer)?,
        })
    }
}

/// Why a bot challenged a link or voted to refuse it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Doubt {
    /// The `seq` of the event in which it did.
    pub seq: u32,
    /// The bot's seat.
    pub player: Seat,
    /// The placement.
    pub placement: PlacementId,
    /// The announcement.
    pub word: String,
    /// The text of the card that the word fits least, if the bot can tell.
    pub weakest: Option<String>,
}

impl Doubt {
    /// The record as a JSON object with the same fields.
    pub fn to_json(&self) -> String {
        crate::json::write(self)
    }

    /// Reads what `to_json` wrote, in this release or a later one.
    ///
    /// # Errors
    ///
    /// `invalid_input`, naming the field, for anything else.
    pub fn from_json(text: &str) -> Result<Self> {
        Self::read(Json::parse(text)?)
    }

    pub(crate) fn read(json: Json<'_>) -> Result<Self> {
        let fields = &mut json.fields()?;
        Ok(Self {
            seq: fields.required("seq", Json::integer)?,
            player: fields.required("player", Seat::read)?,
            placement: fields.required("placement", PlacementId::read)?,
            word: fields.required("word", Json::string)?,
            weakest: fields.optional("weakest", Json::string)?,
        })
    }
}

/// What a room adds to a view. Times are on the room's clock.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RoomStatus {
    /// Who it is for, unless it is for a spectator.
    pub viewer: Option<Seat>,
    /// The latest time that the room has been given.
    pub now: f64,
    /// Changes whenever a view or a status does, apart from `now`.
    pub revision: u32,
    /// By seat, who is there and what is awaited.
    pub seats: Box<[SeatStatus]>,
    /// The clock that is running.
    pub countdown: Option<Countdown>,
    /// When it runs out.
    pub deadline: Option<f64>,
    /// The full length of each wait.
    pub pace: Pace,
    /// The room's finished games. A fair match has one for each seat.
    pub games_played: u32,
    /// The seats with the highest total, once a game is finished.
    pub leaders: Box<[Seat]>,
    /// The bots' latest objections in this game, oldest first.
    pub doubts: Box<[Doubt]>,
}

impl RoomStatus {
    /// The record as a JSON object with the same fields.
    pub fn to_json(&self) -> String {
        crate::json::write(self)
    }

    /// Reads what `to_json` wrote, in this release or a later one.
    ///
    /// # Errors
    ///
    /// `invalid_input`, naming the field, for anything else.
    pub fn from_json(text: &str) -> Result<Self> {
        Self::read(Json::parse(text)?)
    }

    pub(crate) fn read(json: Json<'_>) -> Result<Self> {
        let fields = &mut json.fields()?;
        Ok(Self {
            viewer: fields.optional("viewer", Seat::read)?,
            now: fields.required("now", Json::float)?,
            revision: fields.required("revision", Json::integer)?,
            seats: fields
                .required("seats", |list| list.list(limits::MAX_PLAYERS, SeatStatus::read))?
                .into(),
            countdown: fields.optional("countdown", Json::name)?,
            deadline: fields.optional("deadline", Json::float)?,
            pace: fields.required("pace", Pace::read)?,
            games_played: fields.required("games_played", Json::integer)?,
            leaders: fields
                .required("leaders", |list| list.list(limits::MAX_PLAYERS, Seat::read))?
                .into(),
            doubts: fields
                .required("doubts", |list| list.list(limits::MAX_DOUBTS, Doubt::read))?
                .into(),
        })
    }
}

/// What brings a client up to date: either a fresh view or events, and the status.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Updates {
    /// What to ask with next time.
    pub cursor: u32,
    /// A view that replaces the client's.
    pub view: Option<View>,
    /// The events for the client's view to follow.
    #[serde(serialize_with = "Event::write_list")]
    pub events: Box<[Event]>,
    /// The room's status.
    pub status: RoomStatus,
}

impl Updates {
    /// The record as a JSON object with the same fields.
    pub fn to_json(&self) -> String {
        crate::json::write(self)
    }

    /// Reads what `to_json` wrote, in this release or a later one.
    ///
    /// # Errors
    ///
    /// `invalid_input`, naming the field, for anything else.
    pub fn from_json(text: &str) -> Result<Self> {
        Self::read(Json::parse(text)?)
    }

    pub(crate) fn read(json: Json<'_>) -> Result<Self> {
        let fields = &mut json.fields()?;
        Ok(Self {
            cursor: fields.required("cursor", Json::integer)?,
            view: fields.optional("view", |view| View::from_json(view.text()))?,
            events: fields
                .required("events", |list| {
                    list.list(limits::MAX_UPDATE_EVENTS, |event| Event::from_json(event.text()))
                })?
                .into(),
            status: fields.required("status", RoomStatus::read)?,
        })
    }
}
