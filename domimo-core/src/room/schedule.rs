//! What a room waits for, and what it does when the time comes.
//!
//! A bot decides only when its clock rings, so no clock can tell what it is going to do.

use serde::Serialize;

use super::commands::MAX_RETURNED_CARDS;
use super::{Countdown, Doubt, Room};
use crate::limits::MAX_DOUBTS;
use crate::modes::{WordCheck, strategy};
use crate::table::Table;
use crate::{Command, Mode, Phase, PlacementId, Seat};

/// The clocks of the whole table.
#[derive(Clone, Copy, Default, Serialize)]
pub(super) struct Clocks {
    /// The end of the turn, the ballot or the speed round. It never cuts a pause short.
    pub(super) limit: Option<f64>,
    /// The end of the pause for objections.
    pub(super) pause: Option<f64>,
    /// The room does not end the round before this.
    pub(super) ends_after: f64,
    /// Nothing is due before this, unless a command comes first.
    pub(super) resumes_at: f64,
}

#[derive(Clone, Copy)]
pub(super) struct Due {
    pub(super) time: f64,
    pub(super) step: Step,
}

/// Steps that are due at the same time go in this order.
#[derive(Clone, Copy)]
pub(super) enum Step {
    StandIn(Seat),
    EndWait(Seat),
    Judge(Seat),
    EndPause,
    Move(Seat),
    EndRound,
    CallTime,
}

impl Room {
    /// Follows a change that clients can see.
    pub(super) fn changed(&mut self) {
        self.feed.revise();
        self.reschedule();
    }

    /// Starts the clocks that are called for, stops the others and leaves the rest running.
    pub(super) fn reschedule(&mut self) {
        let table = self.game.table();
        let pauses = (table.settings.mode == Mode::Strategy || self.is_played_out())
            && table.settings.seats().any(|seat| self.to_judge(seat).is_some());
        let start = |clock: Option<f64>, length: Option<f64>| {
            length.map(|length| clock.unwrap_or(self.now + length))
        };
        self.clocks.pause = start(self.clocks.pause, self.pace.objection.filter(|_| pauses));
        let limit = self.limited().and_then(|countdown| self.pace.length(countdown));
        self.clocks.limit = start(self.clocks.limit, limit);

        for seat in table.settings.seats() {
            let duties = self.chairs[seat.index()].duties;
            let think = |clock: Option<f64>, is_awaited: &dyn Fn() -> bool| {
                let bot = self.bot(seat).filter(|_| is_awaited())?;
                let delay = || bot.delay_with(self.game.seat_view(seat), bot.seed());
                Some(clock.unwrap_or_else(|| self.now + self.pace.thinking * delay()))
            };
            let moves_at = think(duties.moves_at, &|| self.is_moving(seat));
            let judges_at = think(duties.judges_at, &|| self.is_judging(seat));
            let duties = &mut self.chairs[seat.index()].duties;
            (duties.moves_at, duties.judges_at) = (moves_at, judges_at);
        }
        self.next = self.earliest();
    }

    /// What `clocks.limit` is timing. A turn starts when the pause before it is over.
    pub(super) fn limited(&self) -> Option<Countdown> {
        let table = self.game.table();
        match (table.settings.mode, table.phase) {
            (_, Phase::Finished) => None,
            (Mode::Speed, _) => Some(Countdown::Round),
            (Mode::Strategy, Phase::Voting) => Some(Countdown::Vote),
            (Mode::Strategy, _) => self.clocks.pause.is_none().then_some(Countdown::Turn),
        }
    }

    pub(super) fn is_moving(&self, seat: Seat) -> bool {
        self.to_place(seat) && !self.chairs[seat.index()].duties.has_passed
    }

    pub(super) fn is_judging(&self, seat: Seat) -> bool {
        self.to_judge(seat).or(self.to_vote(seat)).is_some()
    }

    pub(super) fn to_place(&self, seat: Seat) -> bool {
        self.chairs[seat.index()].duties.returned_cards < MAX_RETURNED_CARDS
            && self.game.seat_view(seat).may_place()
    }

    /// The latest placement that a seat may challenge and has not waived.
    pub(super) fn to_judge(&self, seat: Seat) -> Option<PlacementId> {
        let (table, duties) = (self.game.table(), &self.chairs[seat.index()].duties);
        let latest_first = table.challengeable().iter().rev();
        let mut unjudged = latest_first.take_while(|laid| laid.id().0 >= duties.first_unjudged);
        unjudged.find(|laid| table.check_judge(seat, laid).is_ok()).map(|laid| laid.id())
    }

    pub(super) fn to_vote(&self, seat: Seat) -> Option<PlacementId> {
        let table = self.game.table();
        let placement = table.ballot.as_ref()?.placement();
        strategy::check_vote(table, seat, placement).is_ok().then_some(placement)
    }

    /// Until when a seat's move is too early. By moving, it waives its own right to object.
    pub(super) fn ready_at(&self, seat: Seat) -> Option<f64> {
        let table = self.game.table();
        if (table.settings.mode, table.phase) == (Mode::Speed, Phase::Playing) {
            return self.chairs[seat.index()].duties.waits_until;
        }
        let mut others = table.settings.seats().filter(|&other| other != seat);
        self.clocks.pause.filter(|_| others.any(|other| self.to_judge(other).is_some()))
    }

    pub(super) fn stand_in_at(&self, seat: Seat) -> Option<f64> {
        let chair = &self.chairs[seat.index()];
        let is_needed = !chair.has_stand_in && !self.game.is_finished();
        Some(chair.left_at.filter(|_| is_needed)? + self.pace.absence?)
    }

    /// Whether no more cards are coming: the round is closing, or every player has passed.
    fn is_played_out(&self) -> bool {
        let table = self.game.table();
        match (table.settings.mode, table.phase) {
            (_, Phase::Closing) => true,
            (Mode::Speed, Phase::Playing) => {
                self.seats().all(|(seat, chair)| chair.duties.has_passed || !self.to_place(seat))
            }
            _ => false,
        }
    }

    /// Without a pause for objections, closing a round is left to its seat.
    fn ends_round(&self) -> bool {
        let table = self.game.table();
        let closes =
            |seat: Seat| self.bot(seat).is_some() && table.check_end_round(seat.into()).is_ok();
        self.is_played_out()
            && self.clocks.pause.is_none()
            && self.chairs.iter().all(|chair| chair.duties.judges_at.is_none())
            && (self.pace.objection.is_some()
                || table.phase != Phase::Closing
                || table.settings.seats().any(closes))
    }

    fn earliest(&self) -> Option<Due> {
        let Clocks { limit, pause, ends_after, resumes_at } = self.clocks;
        let mut earliest: Option<Due> = None;
        let mut offer = |time: Option<f64>, step| {
            if let Some(time) = time.map(|time| time.max(self.now).max(resumes_at))
                && earliest.is_none_or(|due| time < due.time)
            {
                earliest = Some(Due { time, step });
            }
        };
        for (seat, chair) in self.seats() {
            offer(self.stand_in_at(seat), Step::StandIn(seat));
            offer(chair.duties.waits_until, Step::EndWait(seat));
        }
        // However slow it is, a bot has its say before a pause ends or time is called.
        let last_call = pause.or(limit);
        for seat in in_order(self.game.table()) {
            let judges_at = self.chairs[seat.index()].duties.judges_at;
            offer(judges_at.map(|time| time.min(last_call.unwrap_or(time))), Step::Judge(seat));
        }
        offer(pause, Step::EndPause);
        for seat in in_order(self.game.table()) {
            let moves_at = self.chairs[seat.index()].duties.moves_at;
            offer(moves_at.filter(|_| self.ready_at(seat).is_none()), Step::Move(seat));
        }
        offer(self.ends_round().then_some(ends_after), Step::EndRound);
        offer(limit.filter(|_| pause.is_none()), Step::CallTime);
        earliest
    }

    pub(super) fn perform(&mut self, step: Step) {
        let commands = self.game.table().clock.step;
        self.take_step(step);
        // That a bot is stuck is its own secret, until everybody is.
        let is_stuck = matches!(step, Step::Move(_)) && self.game.table().clock.step == commands;
        if is_stuck && !self.is_played_out() { self.reschedule() } else { self.changed() }
    }

    pub(super) fn take_step(&mut self, step: Step) {
        match step {
            Step::StandIn(seat) => {
                let chair = &mut self.chairs[seat.index()];
                (chair.has_stand_in, chair.duties.has_passed) = (true, false);
            }
            Step::EndWait(seat) => self.chairs[seat.index()].duties.waits_until = None,
            Step::Judge(seat) => self.let_judge(seat),
            Step::EndPause => self.game.table().settings.seats().for_each(|seat| self.waive(seat)),
            Step::Move(seat) => self.let_move(seat),
            Step::EndRound if self.game.table().phase == Phase::Closing => {
                self.decree(&Command::end_round());
            }
            Step::EndRound | Step::CallTime => self.decree(&Command::timeout()),
        }
    }

    pub(super) fn waive(&mut self, seat: Seat) {
        self.chairs[seat.index()].duties.first_unjudged = self.game.table().next_placement.0;
    }

    fn let_judge(&mut self, seat: Seat) {
        self.chairs[seat.index()].duties.judges_at = None;
        let verdict =
            self.bot(seat).and_then(|bot| bot.objection_or_vote(self.game.seat_view(seat)));
        match verdict {
            None => self.waive(seat),
            Some(command) => self.play_for_bot(seat, &command, WordCheck::Full),
        }
    }

    fn let_move(&mut self, seat: Seat) {
        self.chairs[seat.index()].duties.moves_at = None;
        let bot = self.bot(seat).cloned();
        let view = self.game.seat_view(seat);
        match bot.as_ref().and_then(|bot| bot.decide_with(view, bot.seed())) {
            Some((command, analysed)) => self.play_for_bot(seat, &command, analysed.into()),
            None => self.pass(seat),
        }
    }

    fn play_for_bot(&mut self, seat: Seat, command: &Command, word_check: WordCheck<'_>) {
        let doubt = self.doubt(seat, command);
        let verdict = self.play(seat.into(), command, word_check);
        debug_assert_eq!(verdict, Ok(()));
        if doubt.is_some() && self.doubts.len() == MAX_DOUBTS {
            self.doubts.remove(0);
        }
        self.doubts.extend(doubt);
    }

    /// The reason for a bot's command, if it is an objection.
    fn doubt(&self, player: Seat, command: &Command) -> Option<Doubt> {
        let (Command::Challenge { placement } | Command::Vote { placement, accept: false }) =
            *command
        else {
            return None;
        };
        let table = self.game.table();
        let target = table.board.find(placement)?;
        let weakest = self.bot(player)?.opinion_of(table, target).weakest;
        Some(Doubt { seq: table.next_seq, player, placement, word: target.word().into(), weakest })
    }
}

/// The order of bots that are ready at once: the seat to move comes last, and in speed mode each
/// seat comes first in turn.
pub(crate) fn in_order(table: &Table) -> impl Iterator<Item = Seat> {
    let last = table.turn.unwrap_or_else(|| Seat(table.clock.step % table.settings.players));
    (1..table.settings.players + 1).map(move |steps| table.settings.after(last, steps))
}
