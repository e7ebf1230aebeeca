use alloc::string::String;

use serde::{Serialize, Serializer};

use super::EventKind;
use crate::json::{self, Fields, Json};
use crate::{Result, Seat};

/// Something that happened in a game, as one viewer may see it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    pub(crate) seq: u32,
    /// Only an event of an unknown type may lack it.
    pub(crate) clock: Option<Clock>,
    pub(crate) kind: EventKind,
}

/// A view's `step` and `timer` once the event's command is done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Clock {
    pub(crate) step: u32,
    pub(crate) timer: u32,
}

impl Event {
    /// The event's place in the game's log, from 0. It is the same for every viewer.
    pub fn seq(&self) -> u32 {
        self.seq
    }

    /// What happened.
    pub fn kind(&self) -> &EventKind {
        &self.kind
    }

    /// The view's `step` once the event's command is done. Only an unknown event may lack it.
    pub fn step(&self) -> Option<u32> {
        self.clock.map(|clock| clock.step)
    }

    /// The view's `timer` once the event's command is done. Only an unknown event may lack it.
    pub fn timer(&self) -> Option<u32> {
        self.clock.map(|clock| clock.timer)
    }

    /// The event as `viewer` may see it.
    #[inline(always)]
    pub(crate) fn seen_by(&self, viewer: Option<Seat>) -> Self {
        let mut seen = self.clone();
        seen.kind.hide_from(viewer);
        seen
    }

    /// The event as a JSON object: `seq`, `type`, its fields, and the `step` and `timer` that
    /// [`View::after`](crate::View::after) needs.
    pub fn to_json(&self) -> String {
        match &self.kind {
            EventKind::Unknown { json, .. } => String::from(&**json),
            _ => json::write(&Flat::from(self)),
        }
    }

    /// Reads what [`Event::to_json`] wrote, in this release or a later one. Unknown fields are
    /// ignored, and an unknown type becomes [`EventKind::Unknown`].
    ///
    /// # Errors
    ///
    /// `invalid_input`, naming the field, for anything else.
    pub fn from_json(text: &str) -> Result<Self> {
        let json = Json::parse(text)?;
        let mut fields = json.fields()?;
        let seq = fields.required("seq", Json::integer)?;
        let name = fields.required("type", Json::string)?;
        let clock = Clock::read(&mut fields);
        Ok(match EventKind::read(&name, &mut fields)? {
            Some(kind) => Self { seq, clock: Some(clock?), kind },
            None => {
                let kind = EventKind::Unknown { name: name.into(), json: json.text().into() };
                Self { seq, clock: clock.ok(), kind }
            }
        })
    }

    /// Writes events inside a record's JSON, each as [`Event::to_json`] gives it.
    #[cfg(feature = "bots")]
    pub(crate) fn write_list<S: Serializer>(events: &[Self], to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(events.iter().map(|event| json::verbatim(event.to_json())))
    }
}

impl Clock {
    pub(crate) fn read(fields: &mut Fields<'_>) -> Result<Self> {
        let step = fields.required("step", Json::integer)?;
        Ok(Self { step, timer: fields.required("timer", Json::integer)? })
    }
}

/// An event of a known type.
#[derive(Serialize)]
struct Flat<'a> {
    seq: u32,
    #[serde(flatten)]
    kind: &'a EventKind,
    #[serde(flatten)]
    clock: Option<Clock>,
}

impl<'a> From<&'a Event> for Flat<'a> {
    fn from(event: &'a Event) -> Self {
        Self { seq: event.seq, kind: &event.kind, clock: event.clock }
    }
}

impl Serialize for Event {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match &self.kind {
            EventKind::Unknown { json, .. } => json::pass_on(json, to),
            _ => Flat::from(self).serialize(to),
        }
    }
}

json::deserialize_as_json!(Event);
