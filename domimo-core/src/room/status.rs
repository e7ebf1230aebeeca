//! What a room tells everybody.

use alloc::boxed::Box;

use super::chair::{Chair, Record};
use super::{Countdown, Room, RoomStatus, SeatStatus};
use crate::{Result, Seat};

impl Room {
    /// Names, who is awaited and for what, deadlines, who is away and the totals, for a seat or
    /// with `None` a spectator. It holds no secret.
    ///
    /// # Errors
    ///
    /// `unknown_player` if there is no such seat.
    pub fn status(&self, viewer: impl Into<Option<Seat>>) -> Result<RoomStatus> {
        let viewer = self.game.check_viewer(viewer.into())?;
        let seats: Box<[SeatStatus]> =
            self.seats().map(|(seat, chair)| self.seat_status(seat, chair)).collect();
        let games_played = self.earlier_games.saturating_add(self.game.is_finished().into());
        let best = seats.iter().map(|seat| seat.total).max().filter(|_| games_played > 0);
        let leads = |seat: &Seat| Some(seats[seat.index()].total) == best;
        let (countdown, deadline) = match self.clocks.pause {
            Some(end) => (Some(Countdown::Objection), Some(end)),
            None => self.limited().zip(self.clocks.limit).unzip(),
        };
        Ok(RoomStatus {
            viewer,
            now: self.now,
            revision: self.revision(),
            leaders: self.game.table().settings.seats().filter(leads).collect(),
            seats,
            countdown,
            deadline,
            pace: self.pace,
            games_played,
            doubts: self.doubts.as_slice().into(),
        })
    }

    fn seat_status(&self, seat: Seat, chair: &Chair) -> SeatStatus {
        let (bot, Record { total, wins }) = (self.bot(seat), self.record(seat));
        let to_place = self.to_place(seat);
        let to_end = self.game.table().check_end_round(seat.into()).is_ok();
        SeatStatus {
            name: chair.name.clone(),
            level: bot.map(|bot| bot.level()),
            away: chair.left_at.is_some(),
            stand_in_at: self.stand_in_at(seat),
            to_place,
            to_judge: self.to_judge(seat),
            to_vote: self.to_vote(seat),
            to_end,
            ready_at: self.ready_at(seat).filter(|_| to_place || to_end),
            passed: chair.duties.has_passed && bot.is_none(),
            total,
            wins,
        }
    }

    /// A seat's results in every finished game, which may include this one.
    pub(super) fn record(&self, seat: Seat) -> Record {
        let (table, mut record) = (self.game.table(), self.chairs[seat.index()].record);
        if self.game.is_finished() {
            record.total = record.total.saturating_add(table.scores()[seat.index()]);
            record.wins = record.wins.saturating_add(table.leaders().contains(&seat).into());
        }
        record
    }
}
