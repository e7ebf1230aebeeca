use super::{Countdown, Pace};
use crate::Result;
use crate::error::detail;

/// Over thirty years, and small enough for any time plus a wait to be finite.
pub(super) const MOST: f64 = 1e9;

impl Pace {
    /// The full length of a clock, unless it is turned off.
    pub fn length(&self, countdown: Countdown) -> Option<f64> {
        match countdown {
            Countdown::Turn => self.turn,
            Countdown::Objection => self.objection,
            Countdown::Vote => self.vote,
            Countdown::Round => self.round,
        }
    }

    pub(super) fn check(&self) -> Result<()> {
        let Self { turn, objection, vote, round, absence, penalty, thinking } = *self;
        let settings = [
            ("turn", turn),
            ("objection", objection),
            ("vote", vote),
            ("round", round),
            ("absence", absence),
            ("penalty", penalty),
            ("thinking", Some(thinking)),
        ];
        for (name, setting) in settings {
            if let Some(value) = setting.filter(|value| !(0.0..=MOST).contains(value)) {
                let detail = detail!(setting_out_of_range, least = 0, most = MOST, value);
                return Err(detail.invalid_setup().at_field(name));
            }
        }
        Ok(())
    }
}
