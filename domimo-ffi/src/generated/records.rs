// Generated from domimo-core/protocol/protocol.toml. Do not edit.
//! Plain records.

#![allow(clippy::all, unused_variables, reason = "every field is converted alike")]

use crate::card::domimo_card;
use crate::constants::DOMIMO_NONE;
use crate::sized::Growable;
use crate::store::Store;
use crate::text::domimo_str;
use domimo_core::Placement;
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
