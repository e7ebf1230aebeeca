//! The memory behind what C borrows.

use std::collections::HashMap;
use std::sync::OnceLock;

use bumpalo::Bump;
use domimo_core::{Card, CardId, Seat};

use crate::boundary::count;
use crate::card::domimo_card;
use crate::sized::Growable;
use crate::text::domimo_str;

/// Copies of the core's data in C's layout. They never move, and are freed together.
#[derive(Default)]
pub(crate) struct Store {
    memory: Bump,
    /// A card is linked to many placements, and copied once.
    cards: HashMap<CardId, (Card, *const domimo_card)>,
}

impl Store {
    pub(crate) fn one<T: Copy>(&self, value: T) -> *const T {
        self.memory.alloc(value)
    }

    pub(crate) fn list<T: Copy>(&self, items: impl ExactSizeIterator<Item = T>) -> *const T {
        self.memory.alloc_slice_fill_iter(items).as_ptr()
    }

    pub(crate) fn numbers<T: Copy>(&self, numbers: &[T]) -> *const T {
        self.memory.alloc_slice_copy(numbers).as_ptr()
    }

    pub(crate) fn seats(&self, seats: &[Seat]) -> *const u32 {
        self.list(seats.iter().map(|seat| seat.0))
    }

    pub(crate) fn text(&self, text: &str) -> domimo_str {
        let copy = self.memory.alloc_slice_fill_copy(text.len() + 1, 0);
        copy[..text.len()].copy_from_slice(text.as_bytes());
        domimo_str { data: copy.as_ptr().cast(), length: count(text.len()) }
    }

    pub(crate) fn texts(&self, texts: &[impl AsRef<str>]) -> *const domimo_str {
        self.list(texts.iter().map(|text| self.text(text.as_ref())))
    }

    pub(crate) fn card(&mut self, card: &Card) -> *const domimo_card {
        if let Some((_, copy)) = self.cards.get(&card.id()).filter(|known| known.0 == *card) {
            return *copy;
        }
        let copy = self.card_of_packet(card, None);
        self.cards.insert(card.id(), (card.clone(), copy));
        copy
    }

    pub(crate) fn card_of_packet(&self, card: &Card, packet: Option<&str>) -> *const domimo_card {
        let optional = |text: Option<&str>| text.map_or(domimo_str::ABSENT, |text| self.text(text));
        self.one(domimo_card {
            size: domimo_card::SIZE,
            id: card.id().0,
            text: self.text(card.text()),
            key: optional(card.key()),
            packet: optional(packet),
            family: self.texts(card.family()),
            family_count: count(card.family().len()),
        })
    }

    pub(crate) fn cards<'a>(
        &mut self,
        cards: impl IntoIterator<Item = &'a Card>,
    ) -> *const *const domimo_card {
        let copies = Vec::from_iter(cards.into_iter().map(|card| self.card(card)));
        self.list(copies.into_iter())
    }
}

/// A value with the memory that it points into. A pointer to it is also one to the value.
#[repr(C)]
pub(crate) struct Stored<T> {
    pub(crate) value: T,
    memory: Bump,
}

/// # Safety
///
/// The value is plain data, whose pointers lead only to memory that outlives it and is not written.
pub(crate) unsafe trait Frozen {}

unsafe impl<T: Growable> Frozen for T {}
unsafe impl Frozen for domimo_str {}
unsafe impl<T: Frozen> Frozen for Vec<T> {}

// Nothing is allocated in `memory` once the value is built.
unsafe impl<T: Frozen> Send for Stored<T> {}
unsafe impl<T: Frozen> Sync for Stored<T> {}

impl<T> Stored<T> {
    pub(crate) fn new(build: impl FnOnce(&mut Store) -> T) -> Self {
        let mut store = Store::default();
        Self { value: build(&mut store), memory: store.memory }
    }
}

/// A part of a handle that is put in C's layout when it is first read.
pub(crate) struct Lazy<T>(OnceLock<Stored<T>>);

impl<T> Lazy<T> {
    pub(crate) const fn new() -> Self {
        Self(OnceLock::new())
    }

    pub(crate) fn get(&self, build: impl FnOnce(&mut Store) -> T) -> &T {
        &self.0.get_or_init(|| Stored::new(build)).value
    }
}
