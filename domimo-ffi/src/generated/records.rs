// Generated from domimo-core/protocol/protocol.toml. Do not edit.
//! Plain records.

#![allow(clippy::all, unused_variables, reason = "every field is converted alike")]

use crate::card::domimo_card;
use crate::constants::{Constant, DOMIMO_NONE};
use crate::sized::Growable;
use crate::store::Store;
use crate::text::domimo_str;
use domimo_core::{Doubt, Opinion, Pace, Placement, RoomStatus, SeatStatus};
use std::ptr;

/// A card laid on the table, with the word that was announced.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domimo_placement {
    /// The size of this struct.
    pub size: u32,
    /// The number by which a challenge or a vote names it.
    pub placement: u32,
    /// Who laid it.
    pub player: u32,
    /// Where it lies. The theme is at (0, 0). This is its column.
    pub x: i32,
    /// Where it lies. The theme is at (0, 0). This is its row.
    pub y: i32,
    /// Whether a later card lies on top of it. A flag.
    pub covered: u32,
    /// The card laid.
    pub card: *const domimo_card,
    /// The announcement, trimmed, as typed. Empty if it was only spoken.
    pub word: domimo_str,
    /// The cards that the word had to connect it with, when it was laid.
    pub linked: *const *const domimo_card,
    /// The length of `linked`.
    pub linked_count: u32,
}

unsafe impl Growable for domimo_placement {}

impl domimo_placement {
    pub(crate) fn blank() -> Self {
        Self {
            size: Self::SIZE,
            placement: DOMIMO_NONE,
            player: DOMIMO_NONE,
            x: 0,
            y: 0,
            covered: 0,
            card: ptr::null(),
            word: domimo_str::EMPTY,
            linked: ptr::null(),
            linked_count: 0,
        }
    }
}

impl domimo_placement {
    pub(crate) fn new(record: &Placement, store: &mut Store) -> Self {
        let mut flat = Self::blank();
        let placement = &record.id();
        let player = &record.player();
        let card = &record.card();
        let cell = &record.cell();
        let word = &record.word();
        let covered = &record.is_covered();
        let linked = &record.linked();
        flat.placement = placement.0;
        flat.player = player.0;
        flat.card = store.card(card);
        flat.x = cell.x;
        flat.y = cell.y;
        flat.word = store.text(word);
        flat.covered = u32::from(*covered);
        let items = Vec::from_iter(linked.iter().map(|item| store.card(item)));
        flat.linked = store.list(items.into_iter());
        flat.linked_count = linked.len() as u32;
        flat
    }
}

/// How long a room waits, in seconds. A wait that has no length is turned off. Start from
/// domimo_pace_default.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domimo_pace {
    /// The size of this struct.
    pub size: u32,
    /// For a strategy move, from the end of the pause for objections. It is -1 if there is
    /// none.
    pub turn: f64,
    /// For objections, after a strategy placement and before a round ends. It is -1 if there is
    /// none.
    pub objection: f64,
    /// For a ballot. It is -1 if there is none.
    pub vote: f64,
    /// For a speed round. It is -1 if there is none.
    pub round: f64,
    /// For a person who has left, before a bot stands in. It is -1 if there is none.
    pub absence: f64,
    /// Before a player whose card was returned may lay another. It is -1 if there is none.
    pub penalty: f64,
    /// Multiplies every bot's delay. At 0, bots act at once.
    pub thinking: f64,
}

unsafe impl Growable for domimo_pace {
    fn defaults() -> Self {
        Self::new(&Pace::default(), &mut Store::default())
    }
}

impl domimo_pace {
    pub(crate) fn blank() -> Self {
        Self {
            size: Self::SIZE,
            turn: -1.0,
            objection: -1.0,
            vote: -1.0,
            round: -1.0,
            absence: -1.0,
            penalty: -1.0,
            thinking: 0.0,
        }
    }
}

impl domimo_pace {
    pub(crate) fn new(record: &Pace, store: &mut Store) -> Self {
        let mut flat = Self::blank();
        let turn = &record.turn;
        let objection = &record.objection;
        let vote = &record.vote;
        let round = &record.round;
        let absence = &record.absence;
        let penalty = &record.penalty;
        let thinking = &record.thinking;
        if let Some(turn) = turn {
            flat.turn = *turn;
        }
        if let Some(objection) = objection {
            flat.objection = *objection;
        }
        if let Some(vote) = vote {
            flat.vote = *vote;
        }
        if let Some(round) = round {
            flat.round = *round;
        }
        if let Some(absence) = absence {
            flat.absence = *absence;
        }
        if let Some(penalty) = penalty {
            flat.penalty = *penalty;
        }
        flat.thinking = *thinking;
        flat
    }

    pub(crate) fn to_core(self) -> Pace {
        let mut record = Pace::default();
        record.turn = (self.turn != -1.0).then_some(self.turn);
        record.objection = (self.objection != -1.0).then_some(self.objection);
        record.vote = (self.vote != -1.0).then_some(self.vote);
        record.round = (self.round != -1.0).then_some(self.round);
        record.absence = (self.absence != -1.0).then_some(self.absence);
        record.penalty = (self.penalty != -1.0).then_some(self.penalty);
        record.thinking = self.thinking;
        record
    }
}

/// Who has a seat, and what the room awaits from them.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domimo_seat_status {
    /// The size of this struct.
    pub size: u32,
    /// The whole record as JSON.
    pub json: domimo_str,
    /// The seat's name, which may be empty.
    pub name: domimo_str,
    /// The level of the bot that is playing the seat, perhaps as a stand-in. A DOMIMO_LEVEL_*,
    /// or 0 if there is none.
    pub level: u32,
    /// Whether the seat's person has left. A flag.
    pub away: u32,
    /// When a bot will take over from the person who has left. It is -1 if there is none.
    pub stand_in_at: f64,
    /// Whether the seat may lay a card or pass, now or at `ready_at`. A flag.
    pub to_place: u32,
    /// The latest placement that the seat has yet to challenge or waive. It is DOMIMO_NONE if
    /// there is none.
    pub to_judge: u32,
    /// The placement on which its vote is awaited. It is DOMIMO_NONE if there is none.
    pub to_vote: u32,
    /// Whether the seat may end the round, now or at `ready_at`. A flag.
    pub to_end: u32,
    /// Until when its move is `too_early`. The wait is shorter if everybody waives. It is -1 if
    /// there is none.
    pub ready_at: f64,
    /// Speed: whether its person has passed on the table as it stands. A flag.
    pub passed: u32,
    /// Its points in the room's finished games.
    pub total: i32,
    /// How many of those games it won, alone or not.
    pub wins: u32,
}

unsafe impl Growable for domimo_seat_status {}

impl domimo_seat_status {
    pub(crate) fn blank() -> Self {
        Self {
            size: Self::SIZE,
            json: domimo_str::EMPTY,
            name: domimo_str::EMPTY,
            level: 0,
            away: 0,
            stand_in_at: -1.0,
            to_place: 0,
            to_judge: DOMIMO_NONE,
            to_vote: DOMIMO_NONE,
            to_end: 0,
            ready_at: -1.0,
            passed: 0,
            total: 0,
            wins: 0,
        }
    }
}

impl domimo_seat_status {
    pub(crate) fn new(record: &SeatStatus, store: &mut Store) -> Self {
        let mut flat = Self::blank();
        flat.json = store.text(&record.to_json());
        let name = &record.name;
        let level = &record.level;
        let away = &record.away;
        let stand_in_at = &record.stand_in_at;
        let to_place = &record.to_place;
        let to_judge = &record.to_judge;
        let to_vote = &record.to_vote;
        let to_end = &record.to_end;
        let ready_at = &record.ready_at;
        let passed = &record.passed;
        let total = &record.total;
        let wins = &record.wins;
        flat.name = store.text(name);
        if let Some(level) = level {
            flat.level = level.to_c();
        }
        flat.away = u32::from(*away);
        if let Some(stand_in_at) = stand_in_at {
            flat.stand_in_at = *stand_in_at;
        }
        flat.to_place = u32::from(*to_place);
        if let Some(to_judge) = to_judge {
            flat.to_judge = to_judge.0;
        }
        if let Some(to_vote) = to_vote {
            flat.to_vote = to_vote.0;
        }
        flat.to_end = u32::from(*to_end);
        if let Some(ready_at) = ready_at {
            flat.ready_at = *ready_at;
        }
        flat.passed = u32::from(*passed);
        flat.total = *total;
        flat.wins = *wins;
        flat
    }
}

/// Why a bot challenged a link or voted to refuse it.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domimo_doubt {
    /// The size of this struct.
    pub size: u32,
    /// The whole record as JSON.
    pub json: domimo_str,
    /// The `seq` of the event in which it did.
    pub seq: u32,
    /// The bot's seat.
    pub player: u32,
    /// The placement.
    pub placement: u32,
    /// The announcement.
    pub word: domimo_str,
    /// The text of the card that the word fits least, if the bot can tell. `data` is NULL if
    /// there is none.
    pub weakest: domimo_str,
}

unsafe impl Growable for domimo_doubt {}

impl domimo_doubt {
    pub(crate) fn blank() -> Self {
        Self {
            size: Self::SIZE,
            json: domimo_str::EMPTY,
            seq: DOMIMO_NONE,
            player: DOMIMO_NONE,
            placement: DOMIMO_NONE,
            word: domimo_str::EMPTY,
            weakest: domimo_str::ABSENT,
        }
    }
}

impl domimo_doubt {
    pub(crate) fn new(record: &Doubt, store: &mut Store) -> Self {
        let mut flat = Self::blank();
        flat.json = store.text(&record.to_json());
        let seq = &record.seq;
        let player = &record.player;
        let placement = &record.placement;
        let word = &record.word;
        let weakest = &record.weakest;
        flat.seq = *seq;
        flat.player = player.0;
        flat.placement = placement.0;
        flat.word = store.text(word);
        if let Some(weakest) = weakest {
            flat.weakest = store.text(weakest);
        }
        flat
    }
}

/// What a room adds to a view. Times are on the room's clock.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domimo_room_status {
    /// The size of this struct.
    pub size: u32,
    /// The whole record as JSON.
    pub json: domimo_str,
    /// Who it is for, unless it is for a spectator. It is DOMIMO_NONE if there is none.
    pub viewer: u32,
    /// The latest time that the room has been given.
    pub now: f64,
    /// Changes whenever a view or a status does, apart from `now`.
    pub revision: u32,
    /// By seat, who is there and what is awaited.
    pub seats: *const *const domimo_seat_status,
    /// The length of `seats`.
    pub seat_count: u32,
    /// The clock that is running. A DOMIMO_COUNTDOWN_*, or 0 if there is none.
    pub countdown: u32,
    /// When it runs out. It is -1 if there is none.
    pub deadline: f64,
    /// The full length of each wait.
    pub pace: *const domimo_pace,
    /// The room's finished games. A fair match has one for each seat.
    pub games_played: u32,
    /// The seats with the highest total, once a game is finished.
    pub leaders: *const u32,
    /// The length of `leaders`.
    pub leader_count: u32,
    /// The bots' latest objections in this game, oldest first.
    pub doubts: *const *const domimo_doubt,
    /// The length of `doubts`.
    pub doubt_count: u32,
}

unsafe impl Growable for domimo_room_status {}

impl domimo_room_status {
    pub(crate) fn blank() -> Self {
        Self {
            size: Self::SIZE,
            json: domimo_str::EMPTY,
            viewer: DOMIMO_NONE,
            now: 0.0,
            revision: DOMIMO_NONE,
            seats: ptr::null(),
            seat_count: 0,
            countdown: 0,
            deadline: -1.0,
            pace: ptr::null(),
            games_played: 0,
            leaders: ptr::null(),
            leader_count: 0,
            doubts: ptr::null(),
            doubt_count: 0,
        }
    }
}

impl domimo_room_status {
    pub(crate) fn new(record: &RoomStatus, store: &mut Store) -> Self {
        let mut flat = Self::blank();
        flat.json = store.text(&record.to_json());
        let viewer = &record.viewer;
        let now = &record.now;
        let revision = &record.revision;
        let seats = &record.seats;
        let countdown = &record.countdown;
        let deadline = &record.deadline;
        let pace = &record.pace;
        let games_played = &record.games_played;
        let leaders = &record.leaders;
        let doubts = &record.doubts;
        if let Some(viewer) = viewer {
            flat.viewer = viewer.0;
        }
        flat.now = *now;
        flat.revision = *revision;
        let items = Vec::from_iter(seats.iter().map(|item| {
            let record = domimo_seat_status::new(item, store);
            store.one(record)
        }));
        flat.seats = store.list(items.into_iter());
        flat.seat_count = seats.len() as u32;
        if let Some(countdown) = countdown {
            flat.countdown = countdown.to_c();
        }
        if let Some(deadline) = deadline {
            flat.deadline = *deadline;
        }
        flat.pace = {
            let record = domimo_pace::new(pace, store);
            store.one(record)
        };
        flat.games_played = *games_played;
        let items = Vec::from_iter(leaders.iter().map(|item| item.0));
        flat.leaders = store.list(items.into_iter());
        flat.leader_count = leaders.len() as u32;
        let items = Vec::from_iter(doubts.iter().map(|item| {
            let record = domimo_doubt::new(item, store);
            store.one(record)
        }));
        flat.doubts = store.list(items.into_iter());
        flat.doubt_count = doubts.len() as u32;
        flat
    }
}

/// How well a word goes with some cards.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domimo_opinion {
    /// The size of this struct.
    pub size: u32,
    /// The whole record as JSON.
    pub json: domimo_str,
    /// Whether the link holds. A DOMIMO_VERDICT_*.
    pub verdict: u32,
    /// From 0 to 1, against the cards that are known. A link holds from 0.5.
    pub score: f64,
    /// The text of the card that fits least. An unknown word has none. `data` is NULL if there
    /// is none.
    pub weakest: domimo_str,
}

unsafe impl Growable for domimo_opinion {}

impl domimo_opinion {
    pub(crate) fn blank() -> Self {
        Self {
            size: Self::SIZE,
            json: domimo_str::EMPTY,
            verdict: 0,
            score: 0.0,
            weakest: domimo_str::ABSENT,
        }
    }
}

impl domimo_opinion {
    pub(crate) fn new(record: &Opinion, store: &mut Store) -> Self {
        let mut flat = Self::blank();
        flat.json = store.text(&record.to_json());
        let verdict = &record.verdict;
        let score = &record.score;
        let weakest = &record.weakest;
        flat.verdict = verdict.to_c();
        flat.score = *score;
        if let Some(weakest) = weakest {
            flat.weakest = store.text(weakest);
        }
        flat
    }
}
