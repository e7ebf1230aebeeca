//! The words around the board.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use crate::catalogue::{Catalogue, say};
use crate::error::Excerpt;
use crate::{Mode, Phase, Placement, Seat, View};

pub(crate) struct Captions<'a> {
    pub(crate) view: &'a View,
    pub(crate) catalogue: &'a Catalogue,
    /// The name of a seat that has one.
    pub(crate) name_of: &'a dyn Fn(Seat) -> Option<String>,
}

impl Captions<'_> {
    pub(super) fn theme(&self) -> String {
        say!(self.catalogue, theme)
    }

    pub(super) fn hand(&self) -> String {
        say!(self.catalogue, hand)
    }

    /// A label short enough for a card's border. A name goes in the seat's [standing](Self::standing).
    pub(super) fn player(&self, seat: Seat) -> String {
        say!(self.catalogue, player_label, number = seat.counted_from_one())
    }

    /// The announcement in quotes; nothing if it was only spoken.
    pub(super) fn word(&self, placement: &Placement) -> String {
        match placement.word() {
            "" => String::new(),
            word => say!(self.catalogue, announced, word),
        }
    }

    /// The mode, the round and the phase.
    pub(super) fn heading(&self) -> String {
        let Self { view, catalogue, .. } = self;
        let mode = match view.mode() {
            Mode::Speed => {
                say!(catalogue, speed_mode, round = view.round() + 1, rounds = view.rounds())
            }
            Mode::Strategy => say!(catalogue, strategy_mode),
        };
        let phase = match view.phase() {
            Phase::Playing => say!(catalogue, playing),
            Phase::Voting => say!(catalogue, voting),
            Phase::Closing => say!(catalogue, closing),
            Phase::Finished => say!(catalogue, finished),
        };
        format!("{mode} · {phase}")
    }

    pub(super) fn score(&self, seat: Seat) -> String {
        let count = self.view.scores()[seat.index()];
        if self.catalogue.is_singular(count.unsigned_abs() as usize) {
            return say!(self.catalogue, point, count);
        }
        say!(self.catalogue, points, count)
    }

    /// A seat's name, the size of its hand, its part in the game and its colour.
    pub(super) fn standing(&self, seat: Seat) -> String {
        let Self { view, catalogue, name_of } = self;
        let mut parts = Vec::from_iter(name_of(seat));
        parts.push(catalogue.cards(view.hand_sizes()[seat.index()] as usize));
        let is_to_play = view.turn() == Some(seat) && view.phase() == Phase::Playing;
        let roles = [
            (view.viewer() == Some(seat), say!(catalogue, you)),
            (view.referee() == Some(seat), say!(catalogue, referee)),
            (is_to_play, say!(catalogue, to_play)),
            (view.turn() == Some(seat) && !is_to_play, say!(catalogue, next)),
        ];
        parts.extend(roles.into_iter().filter_map(|(is_held, role)| is_held.then_some(role)));
        let colour = view.packet_names().get(view.packets()[seat.index()]);
        parts.extend(colour.map(|name| Excerpt(name).to_string()));
        parts.join(" · ")
    }

    /// The open ballot, or the winners.
    pub(super) fn outcome(&self) -> Option<String> {
        if let Some(ballot) = self.view.ballot() {
            let [accept, refuse] = [ballot.accept(), ballot.refuse()].map(|s| self.players(s));
            return Some(say!(
                self.catalogue,
                ballot,
                placement = ballot.placement(),
                accept,
                refuse
            ));
        }
        match &self.view.winners()[..] {
            [] => None,
            alone @ [_] => Some(say!(self.catalogue, winner, players = self.players(alone))),
            tied => Some(say!(self.catalogue, winners, players = self.players(tied))),
        }
    }

    fn players(&self, seats: &[Seat]) -> String {
        if seats.is_empty() {
            return "–".into();
        }
        let name = |&seat: &Seat| (self.name_of)(seat).unwrap_or_else(|| self.player(seat));
        Vec::from_iter(seats.iter().map(name)).join(", ")
    }
}
