//! Cards that repeat each other or share a family, found by sorting rather than pair by pair.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::catalogue::{Catalogue, say};
use crate::error::detail;
use crate::words::{Announcement, WordIndex};
use crate::{Card, DeckNote, Detail, Language};

/// The most texts that one message quotes.
const TEXTS_QUOTED: usize = 6;

/// Positions in a pile, ascending.
type Group = Vec<usize>;

pub(super) fn notes(pile: &[Card], language: &Language) -> Vec<DeckNote> {
    let cards = |group: &Group| Vec::from_iter(group.iter().map(|&index| pile[index].clone()));
    let words = by_word(pile);
    let repeats = words.iter().filter(|group| group.len() > 1).map(|group| {
        let (text, times) = (&pile[group[0]], group.len());
        let detail = detail!(repeated_card, text, times);
        DeckNote::new("repeated_card", cards(group), detail)
    });
    let relatives = by_family(pile, &words, language).into_iter().map(|group| {
        let cards = cards(&group);
        let detail = Detail::in_each_language(&|catalogue| {
            say!(catalogue, one_family, cards = quoted(&cards, catalogue))
        });
        DeckNote::new("same_family", cards, detail)
    });
    repeats.chain(relatives).collect()
}

/// Every card, grouped with those that are the same word.
fn by_word(pile: &[Card]) -> Vec<Group> {
    let (mut words, mut groups) = (WordIndex::default(), Vec::<Group>::new());
    for (position, card) in pile.iter().enumerate() {
        let earlier = words.find(card.word_key()).next();
        match earlier {
            Some(word) => groups[word].push(position),
            None => {
                words.add(card.word_key());
                groups.push([position].into());
            }
        }
    }
    groups
}

/// Groups of different words, where announcing one would be refused because of another. A repeated
/// word is stood for by its first card.
fn by_family(pile: &[Card], words: &[Group], language: &Language) -> Vec<Group> {
    let mut announced = Vec::new();
    for word in words {
        let announcement = Announcement::new(pile[word[0]].text(), language);
        announced.extend(announcement.marks().iter().map(|&mark| (mark, word[0])));
    }
    announced.sort_unstable();
    let mut forbidden = Vec::new();
    for word in words {
        let marks = word.iter().flat_map(|&index| pile[index].forbidden().marks());
        let met = marks.filter(|&&mark| announced.binary_search_by_key(&mark, |m| m.0).is_ok());
        forbidden.extend(met.map(|&mark| (mark, word[0])));
    }
    forbidden.sort_unstable();
    let groups = forbidden.chunk_by(|a, b| a.0 == b.0).map(|forbidders| {
        let mark = forbidders[0].0;
        let from_mark = &announced[announced.partition_point(|other| other.0 < mark)..];
        let announcers = from_mark.iter().take_while(|other| other.0 == mark);
        let mut group = Vec::from_iter(forbidders.iter().chain(announcers).map(|entry| entry.1));
        group.sort_unstable();
        group.dedup();
        group
    });
    without_subsets(groups.filter(|group| group.len() > 1).collect(), pile.len())
}

/// Relatives share several marks, each of which gives their group or a part of it again.
fn without_subsets(mut groups: Vec<Group>, pile_size: usize) -> Vec<Group> {
    groups.sort_by_key(|group| Reverse(group.len()));
    let mut kept: Vec<Group> = Vec::new();
    let mut kept_with = alloc::vec![Vec::<usize>::new(); pile_size];
    for group in groups {
        let holds_group = |&number: &usize| {
            group.iter().all(|&index| kept_with[index].binary_search(&number).is_ok())
        };
        let rarest = group.iter().map(|&index| &kept_with[index]).min_by_key(|list| list.len());
        if !rarest.is_some_and(|numbers| numbers.iter().any(holds_group)) {
            group.iter().for_each(|&index| kept_with[index].push(kept.len()));
            kept.push(group);
        }
    }
    kept.sort_by_key(|group| (group[0], group[1]));
    kept
}

fn quoted(cards: &[Card], catalogue: &Catalogue) -> String {
    let shown = cards.iter().take(TEXTS_QUOTED).map(|text| say!(catalogue, quoted, text));
    let texts = Vec::from_iter(shown).join(", ");
    match cards.len().saturating_sub(TEXTS_QUOTED) {
        0 => texts,
        more => format!("{texts}… (+{more})"),
    }
}
