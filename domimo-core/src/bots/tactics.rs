//! Choosing a card and a cell.

use core::cmp::Reverse;

use smallvec::SmallVec;

use super::speaker::{Play, Said, Speaker};
use super::{Dice, Level, SeatView};
use crate::limits::MAX_PLAYERS;
use crate::links::Associates;
use crate::table::{Board, BySeat};
use crate::{Card, Cell, Mode, Placement};

pub(super) fn at_random<'w, 't>(
    speaker: &Speaker<'w, 't>,
    seat_view: SeatView<'t>,
    dice: &mut Dice,
) -> Option<Play<'w, 't>> {
    let (card, cell) = (dice.pick(seat_view.hand.cards())?, *dice.pick(&seat_view.table.cells())?);
    speaker.any(card, cell, dice)
}

/// The first card that has a link, on the best cell that has one. A vague word is a last resort.
pub(super) fn with_a_link<'w, 't>(
    level: Level,
    speaker: &Speaker<'w, 't>,
    seat_view: SeatView<'t>,
    dice: &mut Dice,
) -> Option<Play<'w, 't>> {
    let cards = cards_in_order(level, speaker, seat_view, dice);
    let mut last_resort = None;
    let mut try_cell = |cell, cards: &[&'t Card]| {
        speaker.find_link(cell, cards, |card, found| {
            let play = Play { card, cell, word: Said::Known(found.word) };
            if !found.is_vague() {
                return Some(play);
            }
            last_resort.get_or_insert(play);
            None
        })
    };
    let cells = cells_in_order(level, seat_view, dice);
    let play = if (level, seat_view.table.settings.mode) == (Level::Hard, Mode::Speed) {
        cards.chunks(1).find_map(|card| cells.iter().find_map(|&cell| try_cell(cell, card)))
    } else {
        cells.iter().find_map(|&cell| try_cell(cell, &cards))
    };
    play.or(last_resort)
}

/// An easy bot bluffs anywhere. The others choose a short line, where it shows least.
pub(super) fn bluff<'w, 't>(
    level: Level,
    speaker: &Speaker<'w, 't>,
    seat_view: SeatView<'t>,
    dice: &mut Dice,
) -> Option<Play<'w, 't>> {
    let card = *cards_in_order(level, speaker, seat_view, dice).first()?;
    let mut cells = cells_in_order(level, seat_view, dice).into_iter();
    let cell = match level {
        Level::Easy => cells.next(),
        _ => cells
            .min_by_key(|&cell| seat_view.table.line(cell).map_or(usize::MAX, |line| line.len())),
    };
    speaker.nearest(card, cell?, dice)
}

/// A hard bot plays its awkward cards first, and keeps those that go with anything.
fn cards_in_order<'t>(
    level: Level,
    speaker: &Speaker<'_, 't>,
    seat_view: SeatView<'t>,
    dice: &mut Dice,
) -> SmallVec<[&'t Card; 8]> {
    let mut cards: SmallVec<[&Card; 8]> = dice.round(seat_view.hand.cards()).collect();
    if level == Level::Hard {
        cards.sort_by_key(|card| speaker.graph.card(card).map_or(0, Associates::count));
    }
    cards
}

/// The open cells, the most valuable first, and by luck among equals.
pub(super) fn cells_in_order(
    level: Level,
    seat_view: SeatView<'_>,
    dice: &mut Dice,
) -> SmallVec<[Cell; 32]> {
    let values = Values::new(level, seat_view);
    let mut cells = seat_view.table.cells();
    let mut ranked = SmallVec::<[_; 32]>::new();
    for &cell in &cells {
        ranked.push((Reverse(values.of(cell)), dice.roll() as u32, cell));
    }
    ranked.sort_unstable_by_key(|&(value, luck, _)| (value, luck));
    cells.iter_mut().zip(&ranked).for_each(|(cell, &(.., next))| *cell = next);
    cells
}

/// What a card is worth on each cell.
pub(super) struct Values<'t> {
    board: &'t Board,
    /// In tenths of a point for each step from the theme: on an empty cell, and over a seat's card.
    extending: u32,
    covering: BySeat<u32>,
}

impl<'t> Values<'t> {
    /// Only strategy mode has points for cells, and an easy bot ignores them. A medium bot counts
    /// its own. A hard one also counts those that it takes from a rival, above all the best placed.
    pub(super) fn new(level: Level, SeatView { seat, table, .. }: SeatView<'t>) -> Self {
        let extending =
            if level == Level::Easy || table.settings.mode == Mode::Speed { 0 } else { 10 };
        let mut covering = [extending; MAX_PLAYERS];
        if extending > 0 && !table.settings.rules.covered_cards_score {
            if level == Level::Hard {
                let mut scores = table.scores();
                scores[seat.index()] = 0;
                let best = scores.into_iter().max();
                covering = scores.map(|score| if Some(score) == best { 19 } else { 14 });
            }
            covering[seat.index()] = 0;
        }
        Self { board: &table.board, extending, covering }
    }

    pub(super) fn of(&self, cell: Cell) -> u32 {
        let owner = self.board.showing_at(cell).map(Placement::player);
        cell.distance() * owner.map_or(self.extending, |owner| self.covering[owner.index()])
    }
}
