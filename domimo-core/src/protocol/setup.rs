use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::json::{self, Json};
use crate::limits::MAX_PLAYERS;
use crate::{Deck, Language, Mode, Result, Rules, Seat};

/// What to play. [`Game::new`](crate::Game::new) checks it.
///
/// ```
/// use domimo_core::{Deck, Mode, Setup};
///
/// let mut setup = Setup::new(Mode::Strategy, 3, 7);
/// setup.deck = Deck::builtin("en")?;
/// setup.rules.covered_cards_score = true;
/// # Ok::<(), domimo_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// Speed or strategy.
    pub mode: Mode,
    /// 2 to 8; at least 3 in speed mode, unless the referee plays.
    pub players: u32,
    /// Decides the deal, in the same way on every platform and in every release.
    pub seed: u64,
    /// The cards.
    pub deck: Deck,
    /// The first referee, or the first seat to move.
    pub first: Seat,
    /// `false` deals the cards and themes in the deck's order.
    pub shuffle: bool,
    /// House rules.
    pub rules: Rules,
    /// The text of the theme to start on. The others follow as they were dealt.
    pub first_theme: Option<String>,
    /// By seat, the printed colour of the packet that it starts with. If this is empty, the seats
    /// take the deck's colours in order.
    pub first_packets: Vec<String>,
}

impl Setup {
    /// The rulebook's game on the shuffled French deck, starting at seat 0.
    pub fn new(mode: Mode, players: u32, seed: u64) -> Self {
        Self {
            mode,
            players,
            seed,
            deck: Deck::default(),
            first: Seat(0),
            shuffle: true,
            rules: Rules::default(),
            first_theme: None,
            first_packets: Vec::new(),
        }
    }

    /// Reads a JSON object with the same fields, of which `mode`, `players` and `seed` are
    /// required. The seed may be a decimal string, and the deck a built-in one's name.
    ///
    /// # Errors
    ///
    /// `invalid_input` for a malformed setup, `invalid_setup` for a negative or huge number, and
    /// those of [`Deck::new`].
    pub fn from_json(text: &str) -> Result<Self> {
        Self::read(text, None)
    }

    /// Like [`Setup::from_json`], but a setup that has no seed takes this one.
    ///
    /// # Errors
    ///
    /// Those of [`Setup::from_json`].
    pub fn from_json_seeded(text: &str, seed: u64) -> Result<Self> {
        Self::read(text, Some(seed))
    }

    fn read(text: &str, spare_seed: Option<u64>) -> Result<Self> {
        let known = [
            "mode",
            "players",
            "seed",
            "deck",
            "first",
            "shuffle",
            "rules",
            "first_theme",
            "first_packets",
        ];
        let mut fields = Json::parse(text)?.strict_fields(&known)?;
        Ok(Self {
            mode: fields.required("mode", Json::name)?,
            players: fields.required("players", Json::setting)?,
            seed: match spare_seed {
                Some(spare) => fields.optional("seed", Json::seed)?.unwrap_or(spare),
                None => fields.required("seed", Json::seed)?,
            },
            deck: fields.optional("deck", read_deck)?.unwrap_or_default(),
            first: Seat(fields.optional("first", Json::setting)?.unwrap_or(0)),
            shuffle: fields.optional("shuffle", Json::boolean)?.unwrap_or(true),
            rules: fields.optional("rules", Rules::read)?.unwrap_or_default(),
            first_theme: fields.optional("first_theme", Json::string)?,
            first_packets: fields
                .optional("first_packets", |names| names.list(MAX_PLAYERS, Json::string))?
                .unwrap_or_default(),
        })
    }

    /// The setup as [`Setup::from_json`] reads it, with its cards written out.
    pub fn to_json(&self) -> String {
        json::write(self)
    }
}

impl Serialize for Setup {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut object = to.serialize_map(None)?;
        object.serialize_entry("mode", &self.mode)?;
        object.serialize_entry("players", &self.players)?;
        object.serialize_entry("seed", &self.seed.to_string())?;
        object.serialize_entry("deck", &self.deck)?;
        object.serialize_entry("first", &self.first)?;
        object.serialize_entry("shuffle", &self.shuffle)?;
        object.serialize_entry("rules", &self.rules)?;
        if let Some(theme) = &self.first_theme {
            object.serialize_entry("first_theme", theme)?;
        }
        if !self.first_packets.is_empty() {
            object.serialize_entry("first_packets", &self.first_packets)?;
        }
        object.end()
    }
}

json::deserialize_as_json!(Setup);

fn read_deck(json: Json<'_>) -> Result<Deck> {
    if json.is_string() {
        return Deck::builtin(&json.string()?);
    }
    Deck::read(json, Language::default())
}
