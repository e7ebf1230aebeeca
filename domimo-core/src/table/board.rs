use alloc::vec::Vec;
use core::mem;

use smallvec::SmallVec;
use tinyvec::TinyVec;

use crate::{Card, Cell, Mode, Placement, PlacementId};

/// The cards that a word must connect with a new one.
pub(crate) type Line<'a> = SmallVec<[&'a Card; 8]>;

pub(crate) type Cells = SmallVec<[Cell; 32]>;

/// From the theme outwards, where in the list of placements to find the card that shows. It is
/// quicker to copy than a `SmallVec`.
type Arm = TinyVec<[u16; 8]>;

/// The theme and the cards around it.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub(crate) theme: Card,
    placements: Vec<Placement>,
    /// Strategy mode's four arms, which never have a gap. A speed board has no such shape, and so
    /// few cards that scanning them is quicker than keeping a map.
    arms: Option<[Arm; 4]>,
}

impl Board {
    pub(crate) fn new(theme: Card, mode: Mode) -> Self {
        let arms = (mode == Mode::Strategy).then(Default::default);
        Self { theme, placements: Vec::with_capacity(16), arms }
    }

    /// Oldest first.
    pub(crate) fn placements(&self) -> &[Placement] {
        &self.placements
    }

    pub(crate) fn uncovered(&self) -> impl Iterator<Item = &Placement> {
        self.placements.iter().filter(|placement| !placement.is_covered())
    }

    pub(crate) fn find(&self, id: PlacementId) -> Option<&Placement> {
        self.position(id).map(|index| &self.placements[index])
    }

    /// The card that shows on a cell.
    pub(crate) fn card_at(&self, cell: Cell) -> Option<&Card> {
        if cell == Cell::THEME {
            return Some(&self.theme);
        }
        self.showing_at(cell).map(Placement::card)
    }

    pub(crate) fn showing_at(&self, cell: Cell) -> Option<&Placement> {
        match self.arms {
            Some(_) => self.arm(cell).nth(depth(cell)).filter(|showing| showing.cell() == cell),
            None => self.placements.iter().find(|placement| placement.cell() == cell),
        }
    }

    /// The cards that show on the arm of a cell, from the theme outwards.
    pub(crate) fn arm(&self, cell: Cell) -> impl ExactSizeIterator<Item = &Placement> {
        let arm = self.arms.as_ref().map_or(&[][..], |arms| &arms[arm_number(cell)]);
        arm.iter().map(|&index| &self.placements[usize::from(index)])
    }

    /// Lays a card where the mode allows one, covering any that is there.
    pub(crate) fn lay(&mut self, mut placement: Placement) {
        if let Some(arms) = &mut self.arms {
            let (cell, index) = (placement.cell(), self.placements.len() as u16);
            let arm = &mut arms[arm_number(cell)];
            match arm.get_mut(depth(cell)) {
                Some(top) => self.placements[usize::from(mem::replace(top, index))].covered = true,
                None => arm.push(index),
            }
        }
        placement.covered = false;
        self.placements.push(placement);
    }

    /// Removes a card, which in strategy mode is the latest, and uncovers any that was under it.
    pub(super) fn take_back(&mut self, id: PlacementId) {
        let Some(index) = self.position(id) else { return };
        let cell = self.placements.remove(index).cell();
        let Some(arms) = &mut self.arms else { return };
        let arm = &mut arms[arm_number(cell)];
        match self.placements.iter().rposition(|placement| placement.cell() == cell) {
            Some(under) => {
                (arm[depth(cell)], self.placements[under].covered) = (under as u16, false)
            }
            None => _ = arm.pop(),
        }
    }

    pub(super) fn clear(&mut self, theme: Card) {
        self.theme = theme;
        self.placements.clear();
        self.arms.iter_mut().flatten().for_each(Arm::clear);
    }

    fn position(&self, id: PlacementId) -> Option<usize> {
        self.placements.binary_search_by_key(&id, Placement::id).ok()
    }
}

fn arm_number(cell: Cell) -> usize {
    let (is_vertical, runs_backwards) = (cell.y != 0, cell.x < 0 || cell.y < 0);
    2 * usize::from(is_vertical) + usize::from(runs_backwards)
}

/// How many cells lie between this one and the theme.
fn depth(cell: Cell) -> usize {
    (cell.distance() as usize).wrapping_sub(1)
}

/// A board is copied when it is about to change, so the copy has room for one more card.
impl Clone for Board {
    fn clone(&self) -> Self {
        let mut placements = Vec::with_capacity(self.placements.len() + 1);
        placements.extend_from_slice(&self.placements);
        Self { theme: self.theme.clone(), placements, arms: self.arms.clone() }
    }
}
