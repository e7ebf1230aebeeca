//! Links, and many lists of them in one block of memory.

use alloc::vec;
use alloc::vec::Vec;

use super::Strength;
use super::packing::{self, Unpacked};

/// The far end of a link, with its strength in the lowest bit. A loose link sorts before a strong
/// one to the same end.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Link(u32);

impl Link {
    pub(super) const STRONG_WEIGHT: u32 = 3;

    pub(super) fn new(end: usize, strength: Strength) -> Self {
        Self((end as u32) << 1 | u32::from(strength == Strength::Strong))
    }

    #[inline]
    pub(super) fn end(self) -> usize {
        (self.0 >> 1) as usize
    }

    /// A link of the same strength to another end.
    #[inline]
    pub(super) fn to(self, end: usize) -> Self {
        Self((end as u32) << 1 | self.0 & 1)
    }

    /// For how many loose links it counts.
    #[inline]
    pub(super) fn weight(self) -> u32 {
        if self.0 & 1 == 1 { Self::STRONG_WEIGHT } else { 1 }
    }
}

/// A list of links for each number.
#[derive(Default)]
pub(super) struct Lists<L = Link> {
    /// Where each list starts, and then where the last one ends.
    starts: Vec<u32>,
    links: Vec<L>,
}

impl<L> Lists<L> {
    #[inline]
    pub(super) fn of(&self, number: usize) -> &[L] {
        match self.starts.get(number..number + 2) {
            Some(&[start, end]) => &self.links[start as usize..end as usize],
            _ => &[],
        }
    }
}

/// The built-in links. There are a million, which are quicker to fill in 16 bits each.
impl Lists<u16> {
    pub(super) fn unpack(packed: [&[u8]; 2]) -> Self {
        let Unpacked { starts, links } = packing::unpack(packed);
        Self { starts, links }
    }

    #[inline]
    pub(super) fn widened(&self, number: usize) -> impl Iterator<Item = Link> {
        self.of(number).iter().map(|&link| Link(link.into()))
    }
}

impl Lists {
    /// Sorts links by the number that they start from.
    pub(super) fn new(links: &[(u32, Link)]) -> Self {
        Self::gather(|| links.iter().copied())
    }

    /// The same, with each link read from its far end.
    pub(super) fn backwards(links: &[(u32, Link)]) -> Self {
        Self::gather(|| links.iter().map(from_far_end))
    }

    /// The same, with each link read from both ends.
    pub(super) fn both_ways(links: &[(u32, Link)]) -> Self {
        Self::gather(|| links.iter().map(from_far_end).chain(links.iter().copied()))
    }

    fn gather<I: Iterator<Item = (u32, Link)>>(links: impl Fn() -> I) -> Self {
        let mut ends = vec![0; links().map(|(start, _)| start as usize + 2).max().unwrap_or(0)];
        links().for_each(|(start, _)| ends[start as usize] += 1);
        for number in 1..ends.len() {
            ends[number] += ends[number - 1];
        }
        let mut sorted = vec![Link::default(); ends.last().map_or(0, |&all| all as usize)];
        // Each list fills from its end, which thus becomes its start.
        links().for_each(|(start, link)| {
            ends[start as usize] -= 1;
            sorted[ends[start as usize] as usize] = link;
        });
        Self { starts: ends, links: sorted }
    }
}

fn from_far_end(&(start, link): &(u32, Link)) -> (u32, Link) {
    (link.end() as u32, link.to(start as usize))
}
