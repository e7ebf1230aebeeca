//! The rules of play. Checking a command needs only the public table and the sender's own hand,
//! and changes nothing. It gives a [`Move`], and playing a move cannot fail.

mod announcement;
mod progress;
pub(crate) mod speed;
pub(crate) mod strategy;

use alloc::vec::Vec;

use crate::error::detail;
use crate::limits::MAX_PLACEMENTS;
use crate::protocol::LaidCard;
use crate::table::{BySeat, Cells, Hand, Line, Table};
use crate::{
    Actor, CardId, Cell, Command, Error, EventKind, Guard, Mode, Phase, Placement, PlacementId,
    Restriction, Result, Seat,
};

pub(crate) use announcement::WordCheck;

/// A command that the rules allow.
#[derive(Clone)]
pub(crate) enum Move {
    Place(Placement),
    Challenge { player: Seat, target: Placement },
    Vote { player: Seat, placement: PlacementId, accept: bool },
    EndRound(Actor),
    Timeout,
}

/// What the rules need from a game in order to play a move.
pub(crate) trait Dealer {
    fn table(&self) -> &Table;

    fn hand(&self, player: Seat) -> &Hand;

    /// Records an event, which the table and the hands follow at once.
    fn announce(&mut self, event: EventKind);

    /// Lays the round's theme on a cleared table.
    fn start_round(&mut self, round: u32, referee: Option<Seat>);

    /// Moves cards from the top of a seat's packet to the end of its hand.
    fn draw(&mut self, player: Seat, count: u32);

    /// How many cards a seat's packet has given in all.
    fn drawn(&self, player: Seat) -> u32;
}

pub(crate) fn start(game: &mut impl Dealer, first: Seat) {
    match game.table().settings.mode {
        Mode::Speed => speed::deal(game, 0, first),
        Mode::Strategy => strategy::deal(game, first),
    }
}

pub(crate) fn play(game: &mut impl Dealer, accepted: &Move) {
    match game.table().settings.mode {
        Mode::Speed => speed::play(game, accepted),
        Mode::Strategy => strategy::play(game, accepted),
    }
}

impl Table {
    /// The rules' verdict on a command. `hand` is the actor's.
    pub(crate) fn check(
        &self,
        actor: Actor,
        hand: &Hand,
        command: &Command,
        word_check: WordCheck<'_>,
    ) -> Result<Move> {
        self.check_actor(actor)?;
        let player = || actor.seat().ok_or_else(|| Restriction::PlayersOnly.refusal());
        match *command {
            Command::PlaceCard { card, cell, ref word, ref linked } => {
                let player = player()?;
                self.check_may_place(player)?;
                let card = hand.find(card)?;
                let line = self.line(cell)?;
                check_linked_guard(linked.as_deref(), &line)?;
                let (word, word_key) = self.check_word(card, &line, word, word_check)?;
                let (id, card, word) = (self.next_placement, card.clone(), word.into());
                let linked = line.iter().copied().cloned().collect();
                Ok(Move::Place(Placement::new(
                    cell,
                    LaidCard { id, player, card, word, word_key, linked },
                )))
            }
            Command::Challenge { placement } => {
                let player = player()?;
                Ok(Move::Challenge {
                    player,
                    target: self.check_challenge(player, placement)?.clone(),
                })
            }
            Command::Vote { placement, accept } => {
                let player = player()?;
                strategy::check_vote(self, player, placement)?;
                Ok(Move::Vote { player, placement, accept })
            }
            Command::EndRound {} => self.check_end_round(actor).map(|()| Move::EndRound(actor)),
            Command::Timeout { .. } if actor != Actor::Host => Err(Restriction::HostOnly.refusal()),
            Command::Timeout { timer: Some(timer) } if timer != self.clock.timer => {
                Err(Error::Stale { guard: Guard::Timer })
            }
            Command::Timeout { .. } => Ok(Move::Timeout),
            Command::Waive { .. } | Command::PassTurn {} => {
                Err(detail!(room_only, name = command.name()).invalid_input().at_field("type"))
            }
        }
    }

    #[inline]
    pub(crate) fn check_actor(&self, actor: Actor) -> Result<()> {
        if self.phase == Phase::Finished {
            return Err(Error::GameOver);
        }
        actor.seat().map(|seat| self.settings.check_seat(seat)).transpose().map(drop)
    }

    pub(crate) fn check_may_place(&self, player: Seat) -> Result<()> {
        self.check_phase(&[Phase::Playing])?;
        match self.settings.mode {
            Mode::Speed => speed::check_placer(self, player)?,
            Mode::Strategy => strategy::check_turn(self, player)?,
        }
        if self.is_full() {
            let detail = detail!(too_many_placements, most = MAX_PLACEMENTS);
            return Err(detail.limit_exceeded(MAX_PLACEMENTS));
        }
        Ok(())
    }

    pub(crate) fn check_challenge(
        &self,
        player: Seat,
        placement: PlacementId,
    ) -> Result<&Placement> {
        self.check_phase(&[Phase::Playing, Phase::Closing])?;
        let target = self.challengeable().iter().find(|open| open.id() == placement);
        let target = target.ok_or(Error::NotChallengeable { placement })?;
        self.check_judge(player, target).map(|()| target)
    }

    pub(crate) fn check_judge(&self, player: Seat, target: &Placement) -> Result<()> {
        match self.settings.mode {
            Mode::Speed => speed::check_judge(self, player, target.player()),
            Mode::Strategy => strategy::check_opponent(player, target),
        }
    }

    pub(crate) fn check_end_round(&self, actor: Actor) -> Result<()> {
        self.check_phase(&[Phase::Closing])?;
        match (actor, self.settings.mode) {
            (Actor::Host, _) => Ok(()),
            (Actor::Seat(player), Mode::Speed) => speed::check_closer(self, player),
            (Actor::Seat(player), Mode::Strategy) => strategy::check_turn(self, player),
        }
    }

    fn check_phase(&self, allowed: &[Phase]) -> Result<()> {
        if !allowed.contains(&self.phase) {
            return Err(Error::WrongPhase { phase: self.phase });
        }
        Ok(())
    }

    fn is_full(&self) -> bool {
        self.next_placement.0 as usize >= MAX_PLACEMENTS
    }

    /// The cards linked to a cell, or why no card may go there.
    #[inline]
    pub(crate) fn line(&self, cell: Cell) -> Result<Line<'_>> {
        match self.settings.mode {
            Mode::Speed => speed::line(&self.board, cell),
            Mode::Strategy => strategy::line(&self.board, cell),
        }
    }

    /// Every cell where a card may go now.
    pub(crate) fn cells(&self) -> Cells {
        match self.settings.mode {
            _ if self.phase != Phase::Playing || self.is_full() => Cells::new(),
            Mode::Speed => speed::cells(&self.board),
            Mode::Strategy => strategy::cells(&self.board),
        }
    }

    pub(crate) fn scores(&self) -> BySeat<i32> {
        match self.settings.mode {
            Mode::Speed => self.banked,
            Mode::Strategy => strategy::scores(self),
        }
    }

    /// The seats with the highest score.
    pub(crate) fn leaders(&self) -> Vec<Seat> {
        let scores = self.scores();
        let best = self.by_seat(&scores).iter().max();
        self.settings.seats().filter(|seat| Some(&scores[seat.index()]) == best).collect()
    }

    pub(crate) fn game_ended(&self) -> EventKind {
        let scores = self.by_seat(&self.scores()).into();
        EventKind::GameEnded { scores, winners: self.leaders().into() }
    }

    /// The numbers of the seats that are in this game.
    pub(crate) fn by_seat<'a, T>(&self, numbers: &'a BySeat<T>) -> &'a [T] {
        &numbers[..self.settings.players as usize]
    }
}

fn check_linked_guard(seen: Option<&[CardId]>, line: &Line<'_>) -> Result<()> {
    let is_current = |seen: &[CardId]| {
        line.iter().all(|card| seen.contains(&card.id()))
            && seen.iter().all(|id| line.iter().any(|card| card.id() == *id))
    };
    if !seen.is_none_or(is_current) {
        return Err(Error::Stale { guard: Guard::Linked });
    }
    Ok(())
}
