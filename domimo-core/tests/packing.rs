//! The groups of links that only a build for the web has.

extern crate alloc;

#[path = "../src/links/bits.rs"]
mod bits;
#[path = "../build/links/pack.rs"]
mod pack;
#[path = "../src/links/packing.rs"]
mod packing;

use std::collections::BTreeSet;

/// Twenty subjects of thirty words, in which most pairs are linked.
fn links() -> impl Iterator<Item = (usize, usize, bool)> {
    let pairs = (0..600).flat_map(|one| (0..one).map(move |other| (one, other)));
    let linked = pairs.filter(|(one, other)| one % 20 == other % 20 && (one * other) % 7 != 1);
    linked.map(|(one, other)| (one, other, (one + other) % 3 == 0))
}

#[test]
fn groups_take_less_room_and_give_the_same_links() {
    let expected = BTreeSet::from_iter(links().flat_map(|(a, b, is)| [(a, b, is), (b, a, is)]));
    let [plain, grouped] = [0, 64].map(|guides_tried| {
        let [numbers, strengths] = pack::pack(links(), guides_tried);
        let unpacked = packing::unpack([&numbers, &strengths]);
        let read = unpacked.starts.windows(2).enumerate().flat_map(|(end, range)| {
            let list = &unpacked.links[range[0] as usize..range[1] as usize];
            list.iter().map(move |&link| (end, usize::from(link >> 1), link & 1 == 1))
        });
        assert_eq!(BTreeSet::from_iter(read), expected);
        numbers.len()
    });
    assert!(3 * grouped < 2 * plain, "{grouped} bytes, against {plain}");
}
