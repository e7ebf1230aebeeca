use alloc::string::String;
use alloc::sync::Arc;
use core::fmt;

use compact_str::CompactString;
use serde::ser::{Serialize, SerializeMap, Serializer};
use smallvec::SmallVec;

use crate::json::{Fields, Json};
use crate::limits::MAX_BOARD_SIZE;
use crate::words::{self, WordKey};
use crate::{Card, Cell, Error, Language, PlacementId, Result, Seat, WordFlaw};

/// A card laid on the table, with the word that was announced. Cloning one is cheap.
#[derive(Clone)]
pub struct Placement {
    laid: Arc<LaidCard>,
    cell: Cell,
    pub(crate) covered: bool,
}

/// The part of a placement that the board, the log and every view share.
pub(crate) struct LaidCard {
    pub(crate) id: PlacementId,
    pub(crate) player: Seat,
    pub(crate) card: Card,
    pub(crate) word: CompactString,
    pub(crate) word_key: WordKey,
    pub(crate) linked: SmallVec<[Card; 4]>,
}

impl Placement {
    #[inline(always)]
    pub(crate) fn new(cell: Cell, laid: LaidCard) -> Self {
        Self { laid: Arc::new(laid), cell, covered: false }
    }

    /// The number by which a challenge or a vote names it.
    pub fn id(&self) -> PlacementId {
        self.laid.id
    }

    /// Who laid it.
    pub fn player(&self) -> Seat {
        self.laid.player
    }

    /// The card laid.
    pub fn card(&self) -> &Card {
        &self.laid.card
    }

    /// Where it lies.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// The announcement, trimmed, as typed. Empty if it was only spoken.
    pub fn word(&self) -> &str {
        &self.laid.word
    }

    /// Whether a later card lies on top of it.
    pub fn is_covered(&self) -> bool {
        self.covered
    }

    /// The cards that the word had to connect it with, when it was laid.
    pub fn linked(&self) -> &[Card] {
        &self.laid.linked
    }

    /// Reads a placement as a view's JSON has it.
    ///
    /// # Errors
    ///
    /// `invalid_input`, naming the field, for anything else.
    pub fn from_json(text: &str) -> Result<Self> {
        Self::read(&mut Json::parse(text)?.fields()?, &Language::default())
    }

    pub(crate) fn word_key(&self) -> WordKey {
        self.laid.word_key
    }

    /// The same placement, with its words analysed in `language`.
    pub(crate) fn read_in(&self, language: &Language) -> Self {
        let laid = LaidCard {
            card: self.card().read_in(language),
            word: self.laid.word.clone(),
            word_key: WordKey::new(self.word(), language),
            linked: self.linked().iter().map(|card| card.read_in(language)).collect(),
            ..*self.laid
        };
        Self { laid: Arc::new(laid), ..*self }
    }

    pub(crate) fn read(fields: &mut Fields<'_>, language: &Language) -> Result<Self> {
        Self::read_with(fields, language, |json| Card::read(json, language))
    }

    pub(crate) fn read_with<'a>(
        fields: &mut Fields<'a>,
        language: &Language,
        mut card: impl FnMut(Json<'a>) -> Result<Card>,
    ) -> Result<Self> {
        let word = fields.required("word", read_word)?;
        let laid = LaidCard {
            id: fields.required("placement", PlacementId::read)?,
            player: fields.required("player", Seat::read)?,
            card: fields.required("card", &mut card)?,
            word_key: WordKey::new(&word, language),
            word: word.into(),
            linked: fields.required("linked", |cards| cards.list(MAX_BOARD_SIZE, card))?.into(),
        };
        let covered = fields.optional("covered", Json::boolean)?.unwrap_or(false);
        Ok(Self { laid: Arc::new(laid), cell: Cell::read(fields)?, covered })
    }
}

/// Reads an announcement that a game has accepted: a valid one, or none.
pub(crate) fn read_word(json: Json<'_>) -> Result<String> {
    match words::validate(&json.string()?) {
        Ok(word) => Ok(word.into()),
        Err(WordFlaw::Blank) => Ok(String::new()),
        Err(reason) => Err(Error::InvalidWord { reason }.into_detail().invalid_input()),
    }
}

impl PartialEq for Placement {
    fn eq(&self, other: &Self) -> bool {
        (self.id(), self.player(), self.cell, self.covered)
            == (other.id(), other.player(), other.cell, other.covered)
            && (self.card(), self.word(), self.linked())
                == (other.card(), other.word(), other.linked())
    }
}

impl Eq for Placement {}

impl fmt::Debug for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Placement")
            .field("id", &self.id())
            .field("player", &self.player())
            .field("card", self.card())
            .field("cell", &self.cell)
            .field("word", &self.word())
            .field("covered", &self.covered)
            .field("linked", &self.linked())
            .finish()
    }
}

impl Serialize for Placement {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.write_with(self.linked(), to)
    }
}

impl Placement {
    pub(crate) fn write_with<S: Serializer>(
        &self,
        linked: &[impl Serialize],
        to: S,
    ) -> Result<S::Ok, S::Error> {
        let mut object = to.serialize_map(Some(8))?;
        object.serialize_entry("placement", &self.id())?;
        object.serialize_entry("player", &self.player())?;
        object.serialize_entry("card", self.card())?;
        object.serialize_entry("x", &self.cell.x)?;
        object.serialize_entry("y", &self.cell.y)?;
        object.serialize_entry("word", self.word())?;
        object.serialize_entry("covered", &self.covered)?;
        object.serialize_entry("linked", linked)?;
        object.end()
    }
}
