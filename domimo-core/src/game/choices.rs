//! The theme and the colours that a setup asks to start with.

use alloc::string::String;
use alloc::vec::Vec;

use crate::error::{Excerpt, detail};
use crate::table::Colours;
use crate::{Card, CardId, Deck, Error, Result};

/// How many of a deck's themes or colours a refusal lists.
const NAMES_LISTED: usize = 30;

/// A setup's `first_theme` and `first_packets`, found in its deck.
#[derive(Clone, Copy, Default)]
pub(super) struct Choices {
    pub(super) theme: Option<CardId>,
    pub(super) colours: Colours,
}

impl Choices {
    pub(super) fn new(
        deck: &Deck,
        players: u32,
        theme: Option<&str>,
        packets: &[String],
    ) -> Result<Self> {
        let find_theme =
            |text| position(text, deck.themes()).map(|index| deck.themes()[index].id());
        Ok(Self {
            theme: theme
                .map(find_theme)
                .transpose()
                .map_err(|error| error.at_field("first_theme"))?,
            colours: find_colours(deck, players, packets)
                .map_err(|error| error.at_field("first_packets"))?,
        })
    }

    pub(super) fn first_theme(self, deck: &Deck) -> Option<&str> {
        deck.card(self.theme?).map(Card::text)
    }

    /// Empty if the seats have the colours that they would have had anyway.
    pub(super) fn first_packets(self, deck: &Deck, players: u32) -> Vec<String> {
        if self.colours == Colours::default() {
            return Vec::new();
        }
        (0..players as usize)
            .map(|pile| deck.packet_names()[self.colours.of(pile)].clone())
            .collect()
    }
}

fn find_colours(deck: &Deck, players: u32, names: &[String]) -> Result<Colours> {
    let count = names.len();
    if count == 0 {
        return Ok(Colours::default());
    }
    if deck.packet_names().is_empty() {
        return Err(detail!(no_colours).invalid_setup());
    }
    if count != players as usize {
        return Err(detail!(seats_and_colours, players, count).invalid_setup());
    }
    let mut numbers = Vec::new();
    for (seat, name) in names.iter().enumerate() {
        let number = position(name, deck.packet_names()).map_err(|error| error.at_index(seat))?;
        if numbers.contains(&number) {
            return Err(detail!(colour_twice, name = Excerpt(name)).invalid_setup().at_index(seat));
        }
        numbers.push(number);
    }
    Ok(Colours::new(&numbers))
}

fn position(wanted: &str, names: &[impl AsRef<str>]) -> Result<usize> {
    names.iter().position(|name| name.as_ref() == wanted).ok_or_else(|| {
        let mut listed = Vec::from_iter(names.iter().take(NAMES_LISTED).map(AsRef::as_ref));
        listed.extend((names.len() > NAMES_LISTED).then_some("…"));
        Error::unknown_name(wanted, &listed).into_detail().invalid_setup()
    })
}
