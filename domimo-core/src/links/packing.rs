//! How the built-in links are packed: in about a byte each, since a web page downloads them all.
//!
//! First come the number of ends, and how many links each has. The ends are then [ranked](Ranking),
//! and each link is written once, under its end of later rank. For each end:
//!
//! 1. How many of its links are left to later ends.
//! 2. Its groups, each after a one, and then a zero. *Trout* shares most of its links with *salmon*,
//!    so a group names one linked end, its guide, then counts and picks others from the guide's list
//!    so far. Only a build for the web has groups.
//! 3. Its remaining links, by rank.
//!
//! Places in a list and ranks are written as the gaps between them. Whether each link is strong is a
//! bit of a second stream, where a general compressor does better with it.
//!
//! The build script compiles this file too, and `build/links/pack.rs` is the writer.

use alloc::vec;
use alloc::vec::Vec;

use super::bits::Reader;

/// The digits that are expected of an end's total of links.
pub const TOTAL_DIGITS: u32 = 1;

/// A list for each end. A link is twice its far end, plus one if it is strong.
pub struct Unpacked {
    /// Where each list starts, and then where the last one ends.
    pub starts: Vec<u32>,
    pub links: Vec<u16>,
}

/// The ends that have links, the most linked first.
pub struct Ranking {
    pub ends: Vec<u16>,
    /// The [`scale`] of the total of one end in [`ENDS_PER_SCALE`], so few as to stay in the cache.
    scales: Vec<u8>,
}

const ENDS_PER_SCALE: usize = 16;

impl Ranking {
    pub fn new(totals: &[u16]) -> Self {
        let linked = totals.iter().zip(0..).filter(|&(&total, _)| total > 0);
        let mut order = Vec::from_iter(linked.map(|(&total, end)| u64::from(!total) << 16 | end));
        order.sort_unstable();
        let ends = Vec::from_iter(order.into_iter().map(|key| key as u16));
        let sampled = ends.iter().step_by(ENDS_PER_SCALE);
        let scales = sampled.map(|&end| scale(totals[usize::from(end)].into())).collect();
        Self { ends, scales }
    }

    /// The digits of the gap from a rank. Ends are linked about in proportion to their totals, so
    /// the gaps widen as those fall.
    #[inline(always)]
    pub fn gap_digits(&self, spread: Spread, rank: usize) -> u32 {
        u32::from(spread.0.saturating_sub(self.scales[rank / ENDS_PER_SCALE])) / 4
    }
}

/// How thinly some links are spread over the earlier ends.
#[derive(Clone, Copy)]
pub struct Spread(u8);

impl Spread {
    /// `earlier_links` is the sum of those ends' totals.
    pub fn new(earlier_links: usize, count: usize) -> Self {
        Self(scale(earlier_links / count.max(1) + 1))
    }
}

/// Four times the binary logarithm, roughly.
fn scale(number: usize) -> u8 {
    4 * number.ilog2() as u8 + (number << 2 >> number.ilog2() & 3) as u8
}

/// The digits of the gaps between `count` places in a list.
pub fn place_digits(length: usize, count: usize) -> u32 {
    (length / 2 / count).max(1).ilog2()
}

/// The digits of how many links an end leaves to later ones.
pub fn later_digits(total: usize) -> u32 {
    (total * total / 256).clamp(1, total).ilog2()
}

/// The digits of how many links a group picks, when `left` are yet to be written.
pub fn count_digits(left: usize) -> u32 {
    (left / 2).max(1).ilog2()
}

pub fn unpack([numbers, strengths]: [&[u8]; 2]) -> Unpacked {
    let (mut numbers, mut strengths) = (Reader::new(numbers), Reader::new(strengths));
    let count = numbers.exactly(16);
    let totals = Vec::from_iter((0..count).map(|_| numbers.number(TOTAL_DIGITS) as u16));
    let mut starts = vec![0; count + 1];
    for (end, &total) in totals.iter().enumerate() {
        starts[end + 1] = starts[end] + u32::from(total);
    }
    let (links, ranking) = (vec![0; starts[count] as usize], Ranking::new(&totals));
    let mut lists = Filling { filled: starts.clone(), starts, links, earlier_links: 0 };
    for (rank, &end) in ranking.ends.iter().enumerate() {
        lists.read_far_ends(&mut numbers, &ranking, rank);
        lists.complete(end, &mut strengths);
    }
    Unpacked { starts: lists.starts, links: lists.links }
}

/// Its methods are not inlined, as a browser leaves one long call unoptimised. They work on a copy of
/// the reader, which stays in registers.
struct Filling {
    starts: Vec<u32>,
    /// Where each list stops so far.
    filled: Vec<u32>,
    links: Vec<u16>,
    earlier_links: usize,
}

impl Filling {
    /// Reads an end's links, as yet one way and without their strengths.
    #[inline(never)]
    fn read_far_ends(&mut self, reader: &mut Reader<'_>, ranking: &Ranking, rank: usize) {
        let (end, mut numbers) = (usize::from(ranking.ends[rank]), reader.clone());
        let (links, mut next) = (&mut self.links[..], self.starts[end] as usize);
        let total = self.starts[end + 1] as usize - next;
        let stop = next + total - numbers.number(later_digits(total));
        while numbers.bit() == 1 {
            let guide = usize::from(ranking.ends[numbers.exactly(rank.ilog2() + 1)]);
            let count = numbers.number(count_digits(stop - next)) + 1;
            let mut place = self.starts[guide] as usize;
            let digits = place_digits(self.filled[guide] as usize - place, count);
            links[next] = (guide as u16) << 1;
            for picked in 1..count + 1 {
                place += numbers.number(digits) + 1;
                links[next + picked] = links[place - 1] & !1;
            }
            next += count + 1;
        }
        let (spread, mut far_rank) = (Spread::new(self.earlier_links, stop - next), 0);
        for link in &mut links[next..stop] {
            far_rank += numbers.number(ranking.gap_digits(spread, far_rank)) + 1;
            *link = ranking.ends[far_rank - 1] << 1;
        }
        self.earlier_links += total;
        (self.filled[end], *reader) = (stop as u32, numbers);
    }

    /// Gives the links just read their strengths, and adds them to the lists of their far ends.
    #[inline(never)]
    fn complete(&mut self, end: u16, reader: &mut Reader<'_>) {
        let (links, filled) = (&mut self.links[..], &mut self.filled[..]);
        let mut strengths = reader.clone();
        for link in self.starts[usize::from(end)] as usize..filled[usize::from(end)] as usize {
            let (room, strength) = (&mut filled[usize::from(links[link] >> 1)], strengths.bit());
            links[link] |= strength;
            links[*room as usize] = end << 1 | strength;
            *room += 1;
        }
        *reader = strengths;
    }
}
