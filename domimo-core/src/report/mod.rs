//! What a designer would want to know about a deck.

mod overlaps;

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt;

use serde::Serialize;
use serde::ser::{SerializeMap, Serializer};

use crate::catalogue::{Catalogue, say};
use crate::error::detail;
use crate::json::{self, Json};
use crate::limits::{MAX_INPUT_BYTES, MAX_PLAYERS};
use crate::{Deck, DeckNote, Game, Language, Mode, Result, Rules, Setup};

/// The most notes that [`DeckReport::message`] spells out.
const NOTES_SHOWN: usize = 50;

/// How many players a deck can seat, and what its designer may want to fix. It displays in English.
///
/// ```
/// use domimo_core::{Deck, Language, Mode, Rules};
///
/// let cards = ["dent", "mer", "dentiste", "lune", "pain", "vélo", "loup", "neige"];
/// let report = Deck::new(Language::FRENCH, cards, ["maison"])?.report();
/// assert_eq!(report.max_players(Mode::Strategy, &Rules::default()), 2);
/// assert_eq!(report.notes()[0].code(), "same_family");
/// # Ok::<(), domimo_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeckReport {
    deck: Deck,
    notes: Vec<DeckNote>,
}

impl Deck {
    /// Looks the deck over. Nothing in the report makes a deck invalid.
    pub fn report(&self) -> DeckReport {
        let mut report = DeckReport { deck: self.clone(), notes: self.file_notes().into() };
        for pile in [self.cards(), self.themes()] {
            report.notes.extend(overlaps::notes(pile, self.language()));
        }
        if report.usual_seating().strategy == 0 {
            let hand = Rules::default().hand_size;
            let detail = detail!(deck_seats_nobody, hand);
            report.notes.push(DeckNote::new("too_few_cards", Vec::new(), detail));
        }
        report
    }
}

#[derive(Serialize)]
struct Seating {
    speed: u32,
    strategy: u32,
}

impl DeckReport {
    /// The deck that was looked over.
    pub fn deck(&self) -> &Deck {
        &self.deck
    }

    /// The notes about the deck's file, then about its cards, then about its themes.
    pub fn notes(&self) -> &[DeckNote] {
        &self.notes
    }

    /// The most players that the deck can be dealt to, or 0 if it is too small for any game.
    pub fn max_players(&self, mode: Mode, rules: &Rules) -> u32 {
        let can_deal = |&players: &u32| {
            let (deck, rules) = (self.deck.clone(), *rules);
            Game::new(&Setup { deck, rules, shuffle: false, ..Setup::new(mode, players, 0) })
                .is_ok()
        };
        (1..=MAX_PLAYERS as u32).rev().find(can_deal).unwrap_or(0)
    }

    /// A summary, then a line for each of the first 50 notes, in `language` if the library speaks it
    /// and otherwise in English.
    pub fn message(&self, language: &Language) -> String {
        self.worded(&Catalogue::of(language))
    }

    pub(crate) fn worded(&self, catalogue: &Catalogue) -> String {
        let Seating { speed, strategy } = self.usual_seating();
        let cards = catalogue.cards(self.deck.cards().len());
        let themes = match self.deck.themes().len() {
            count if catalogue.is_singular(count) => say!(catalogue, one_theme, count),
            count => say!(catalogue, themes, count),
        };
        let mut lines = vec![say!(catalogue, deck_summary, cards, themes, speed, strategy)];
        let shown = self.notes.iter().take(NOTES_SHOWN);
        lines.extend(shown.map(|note| format!("- {}", note.worded(catalogue))));
        if self.notes.len() > NOTES_SHOWN {
            lines.push(format!("- … (+{})", self.notes.len() - NOTES_SHOWN));
        }
        lines.join("\n")
    }

    /// `{"cards", "themes", "max_players": {"speed", "strategy"}, "notes"}`: two counts, the seats
    /// under the default rules, and each note as `{"code", "cards": [ids], "message",
    /// "message_fr"}`, with `line` where it has one.
    pub fn to_json(&self) -> String {
        json::write(self)
    }

    /// Reads what [`DeckReport::to_json`] wrote about `deck`.
    ///
    /// # Errors
    ///
    /// `invalid_input`, naming the field, for anything else.
    pub fn from_json(text: &str, deck: &Deck) -> Result<Self> {
        let notes = |list: Json<'_>| list.list(MAX_INPUT_BYTES, |note| DeckNote::read(note, deck));
        let notes = Json::parse(text)?.fields()?.required("notes", notes)?;
        Ok(Self { deck: deck.clone(), notes })
    }

    fn usual_seating(&self) -> Seating {
        let seats = |mode| self.max_players(mode, &Rules::default());
        Seating { speed: seats(Mode::Speed), strategy: seats(Mode::Strategy) }
    }
}

impl fmt::Display for DeckReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(&Language::ENGLISH))
    }
}

impl Serialize for DeckReport {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut object = to.serialize_map(Some(4))?;
        object.serialize_entry("cards", &self.deck.cards().len())?;
        object.serialize_entry("themes", &self.deck.themes().len())?;
        object.serialize_entry("max_players", &self.usual_seating())?;
        object.serialize_entry("notes", &self.notes)?;
        object.end()
    }
}
