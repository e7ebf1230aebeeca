//! Writes a graph as `src/links/packing.rs` describes and reads it.

use std::f32::consts::E;

use super::bits::Writer;
use super::packing::{
    Ranking, Spread, TOTAL_DIGITS, count_digits, later_digits, place_digits, unpack,
};

/// About what a group's own numbers cost, in bits, beyond a plain link to its guide.
const GROUP_BITS: f32 = 15.0;

/// The far end, and whether the link is strong.
type Link = (usize, bool);

/// The streams of numbers and of strengths. Of two links between the same ends, the stronger stays.
///
/// A group's guide is sought among the `guides_tried` least linked of an end's far ends.
pub fn pack(
    links: impl Iterator<Item = (usize, usize, bool)>,
    guides_tried: usize,
) -> [Vec<u8>; 2] {
    let lists = both_ways(links);
    let mut packer = Packer::new(&Vec::from_iter(lists.iter().map(|list| list.len() as u16)));
    let mut ranks = vec![0; lists.len()];
    packer.ranking.ends.iter().zip(0..).for_each(|(&end, rank)| ranks[usize::from(end)] = rank);
    for end in packer.ranking.ends.clone() {
        let list = lists[usize::from(end)].iter();
        packer.add(
            list.map(|&(far_end, is_strong)| (ranks[far_end], is_strong)).collect(),
            guides_tried,
        );
    }
    let packed = [packer.numbers.finish(), packer.strengths.finish()];
    check(&packed, &lists);
    packed
}

fn both_ways(links: impl Iterator<Item = (usize, usize, bool)>) -> Vec<Vec<Link>> {
    let mut lists = Vec::<Vec<Link>>::new();
    for (head, end, is_strong) in links.filter(|(head, end, _)| head != end) {
        lists.resize(lists.len().max(head.max(end) + 1), Vec::new());
        lists[head].push((end, is_strong));
        lists[end].push((head, is_strong));
    }
    assert!(lists.len() <= 1 << 15, "there are at most 32,768 concepts, or words of a language");
    for list in &mut lists {
        list.sort_unstable_by_key(|&(end, is_strong)| (end, !is_strong));
        list.dedup_by_key(|&mut (end, _)| end);
    }
    lists
}

fn check([numbers, strengths]: &[Vec<u8>; 2], lists: &[Vec<Link>]) {
    let mut unpacked = unpack([numbers, strengths]);
    for (list, range) in lists.iter().zip(unpacked.starts.windows(2)) {
        let read = &mut unpacked.links[range[0] as usize..range[1] as usize];
        read.sort_unstable();
        let read = read.iter().map(|&link| (usize::from(link >> 1), link & 1 == 1));
        assert!(read.eq(list.iter().copied()), "the links do not unpack as they were packed");
    }
}

/// Here an end goes by its rank.
struct Packer {
    ranking: Ranking,
    totals: Vec<u16>,
    numbers: Writer,
    strengths: Writer,
    /// The lists of the ends written so far, as the reader will have them.
    lists: Vec<Vec<usize>>,
    earlier_links: usize,
    /// By far end, whether the link to it is strong, if it is yet to be written.
    unwritten: Vec<Option<bool>>,
}

impl Packer {
    fn new(totals: &[u16]) -> Self {
        let (mut numbers, strengths, lists) = <(Writer, _, _)>::default();
        numbers.exactly(totals.len(), 16);
        totals.iter().for_each(|&total| numbers.number(total.into(), TOTAL_DIGITS));
        let (ranking, unwritten) = (Ranking::new(totals), vec![None; totals.len()]);
        let totals = ranking.ends.iter().map(|&end| totals[usize::from(end)]).collect();
        Self { ranking, totals, numbers, strengths, lists, earlier_links: 0, unwritten }
    }

    /// Writes the next end, given all its links.
    fn add(&mut self, links: Vec<Link>, guides_tried: usize) {
        let (rank, total) = (self.lists.len(), links.len());
        links.iter().for_each(|&(far_end, is_strong)| self.unwritten[far_end] = Some(is_strong));
        let mut left = Vec::from_iter(links.iter().map(|link| link.0).filter(|&end| end < rank));
        left.sort_unstable();
        self.numbers.number(total - left.len(), later_digits(total));
        self.lists.push(Vec::new());
        while let Some(guide) = self.best_guide(&left, guides_tried) {
            self.numbers.exactly(1, 1);
            self.add_group(guide, left.len());
            left.retain(|&far_end| self.unwritten[far_end].is_some());
        }
        self.numbers.exactly(0, 1);
        let (spread, mut next) = (Spread::new(self.earlier_links, left.len()), 0);
        for far_end in left {
            self.numbers.number(far_end - next, self.ranking.gap_digits(spread, next));
            self.add_link(far_end);
            next = far_end + 1;
        }
        self.lists[rank].clone().into_iter().for_each(|far_end| self.lists[far_end].push(rank));
        links.iter().for_each(|&(far_end, _)| self.unwritten[far_end] = None);
        self.earlier_links += total;
    }

    fn add_group(&mut self, guide: usize, left: usize) {
        self.numbers.exactly(guide, (self.lists.len() - 1).ilog2() + 1);
        self.add_link(guide);
        let (places, mut next) = (self.places_in(guide), 0);
        self.numbers.number(places.len() - 1, count_digits(left));
        let digits = place_digits(self.lists[guide].len(), places.len());
        for place in places {
            self.numbers.number(place - next, digits);
            self.add_link(self.lists[guide][place]);
            next = place + 1;
        }
    }

    fn add_link(&mut self, far_end: usize) {
        let is_strong = self.unwritten[far_end].take().expect("a link is written once");
        self.strengths.exactly(is_strong.into(), 1);
        self.lists.last_mut().expect("an end is being written").push(far_end);
    }

    /// Where a guide's list has the links that are yet to be written.
    fn places_in(&self, guide: usize) -> Vec<usize> {
        let (list, unwritten) = (&self.lists[guide][..], &self.unwritten[..]);
        (0..list.len()).filter(|&place| unwritten[list[place]].is_some()).collect()
    }

    /// The one whose group saves the most bits, if any saves some.
    fn best_guide(&self, left: &[usize], guides_tried: usize) -> Option<usize> {
        let gap_bits = |gap: f32| (gap * E).log2().max(1.0);
        let spread = self.earlier_links as f32 / left.len() as f32;
        let saving = |guide: usize| {
            let (list, places) = (&self.lists[guide], self.places_in(guide));
            let by_place = gap_bits(list.len() as f32 / places.len() as f32);
            let by_rank = |end: usize| gap_bits(spread / f32::from(self.totals[end]));
            places.iter().map(|&place| by_rank(list[place]) - by_place).sum::<f32>()
        };
        let tried = left.iter().rev().take(guides_tried).map(|&guide| (saving(guide), guide));
        let best = tried.max_by(|a, b| a.0.total_cmp(&b.0));
        best.filter(|&(saving, _)| saving > GROUP_BITS).map(|(_, guide)| guide)
    }
}
