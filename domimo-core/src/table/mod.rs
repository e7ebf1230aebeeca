//! What everyone at the table can see. Only events change it, in a game and in a lone view alike.

mod ballot;
mod board;
mod colours;
mod hand;
mod used_words;

use alloc::string::String;
use alloc::sync::Arc;

use crate::limits::MAX_PLAYERS;
use crate::protocol::{Clock, Settings};
use crate::{Card, EventKind, Language, Mode, Phase, Placement, PlacementId, Seat, WordMemory};

pub use ballot::Ballot;
pub(crate) use board::{Board, Cells, Line};
pub(crate) use colours::Colours;
pub(crate) use hand::Hand;
pub(crate) use used_words::UsedWords;

/// A number for each seat; those past the last player are 0.
pub(crate) type BySeat<T> = [T; MAX_PLAYERS];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Table {
    pub(crate) settings: Settings,
    pub(crate) language: Language,
    pub(crate) packet_names: Option<Arc<[String]>>,
    pub(crate) colours: Colours,
    pub(crate) clock: Clock,
    pub(crate) next_seq: u32,
    pub(crate) next_placement: PlacementId,
    pub(crate) phase: Phase,
    pub(crate) round: u32,
    pub(crate) referee: Option<Seat>,
    pub(crate) turn: Option<Seat>,
    pub(crate) board: Board,
    pub(crate) hand_sizes: BySeat<u32>,
    /// Speed mode: the points of the rounds that have ended.
    pub(crate) banked: BySeat<i32>,
    pub(crate) used_words: UsedWords,
    /// Strategy mode: whether the last card of the board may still be challenged.
    pub(crate) last_is_open: bool,
    pub(crate) ballot: Option<Ballot>,
}

impl Table {
    /// The table before its first event.
    pub(crate) fn new(
        settings: Settings,
        language: Language,
        packet_names: Option<Arc<[String]>>,
        theme: Card,
    ) -> Self {
        Self {
            settings,
            language,
            packet_names,
            colours: Colours::default(),
            clock: Clock::default(),
            next_seq: 0,
            next_placement: PlacementId(0),
            phase: Phase::Playing,
            round: 0,
            referee: None,
            turn: None,
            board: Board::new(theme, settings.mode),
            hand_sizes: BySeat::default(),
            banked: BySeat::default(),
            used_words: UsedWords::default(),
            last_is_open: false,
            ballot: None,
        }
    }

    /// The pile that a seat holds. Each one moves a seat clockwise at every new round.
    pub(crate) fn pile(&self, seat: Seat) -> usize {
        self.settings.after(seat, self.settings.players - self.round).index()
    }

    /// The deck's number for the packet that a seat holds.
    pub(crate) fn packet(&self, seat: Seat) -> usize {
        self.colours.of(self.pile(seat))
    }

    /// The placements that someone may challenge now.
    pub(crate) fn challengeable(&self) -> &[Placement] {
        let placements = self.board.placements();
        match self.settings.mode {
            Mode::Speed if self.phase != Phase::Finished => placements,
            Mode::Strategy if self.last_is_open => {
                placements.last().map_or(&[], core::slice::from_ref)
            }
            _ => &[],
        }
    }

    /// Follows an event that a game has made, or that a view has found possible.
    pub(crate) fn follow(&mut self, event: &EventKind) {
        self.next_seq += 1;
        match *event {
            EventKind::RoundStarted { round, referee, ref theme } => {
                (self.round, self.referee, self.phase) = (round, referee, Phase::Playing);
                self.board.clear(theme.clone());
                self.hand_sizes = BySeat::default();
                if self.settings.rules.word_memory == WordMemory::Round {
                    self.used_words.clear();
                }
            }
            EventKind::CardsDrawn { player, count, .. } => self.hand_sizes[player.index()] += count,
            EventKind::CardPlaced(ref placement) => {
                self.hand_sizes[placement.player().index()] -= 1;
                self.used_words.push(placement.word(), placement.word_key());
                self.board.lay(placement.clone());
                self.next_placement.0 += 1;
                self.last_is_open = self.settings.mode == Mode::Strategy;
            }
            EventKind::Challenged { placement, player } if self.settings.mode == Mode::Strategy => {
                self.ballot = Some(Ballot::new(placement, player));
                (self.phase, self.last_is_open) = (Phase::Voting, false);
            }
            EventKind::VoteCast { player, accept, .. } => {
                if let Some(ballot) = &mut self.ballot {
                    ballot.cast(player, accept);
                }
            }
            EventKind::LinkUpheld { .. } => (self.ballot, self.phase) = (None, Phase::Playing),
            EventKind::CardReturned { placement, player, .. } => {
                self.board.take_back(placement);
                self.hand_sizes[player.index()] += 1;
            }
            EventKind::ThemeReplaced { placement, ref card, .. } => {
                self.board.take_back(placement);
                self.board.theme = card.clone();
                (self.ballot, self.phase) = (None, Phase::Playing);
            }
            EventKind::CardForfeited { player, .. } => {
                self.hand_sizes[player.index()] -= 1;
                self.last_is_open = false;
            }
            EventKind::TurnStarted { player } => self.turn = Some(player),
            EventKind::RoundClosing {} => self.phase = Phase::Closing,
            EventKind::RoundResumed {} => self.phase = Phase::Playing,
            EventKind::RoundEnded { ref scores, .. } if self.settings.mode == Mode::Speed => {
                self.banked[..scores.len()].copy_from_slice(scores);
            }
            EventKind::GameEnded { .. } => {
                (self.phase, self.turn, self.last_is_open) = (Phase::Finished, None, false);
            }
            EventKind::Challenged { .. }
            | EventKind::RoundEnded { .. }
            | EventKind::Unknown { .. } => {}
        }
    }
}
