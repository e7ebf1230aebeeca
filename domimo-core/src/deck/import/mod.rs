//! Deck files, as people save them.
//!
//! Bytes are decoded (`encoding`) into `text`, which is `json` or is cut into `rows`. Rows under a
//! `header` are a `table`, if they have its `shape`; any others must be a `list`.

#[cfg(feature = "bots")]
pub(crate) mod cells;
mod encoding;
mod guess;
mod header;
mod json;
mod list;
mod names;
mod prose;
mod rows;
mod shape;
mod table;
mod text;

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use super::{Builder, CardDraft, Deck};
use crate::error::Excerpt;
use crate::json::Json;
use crate::limits::MAX_CARDS;
use crate::{Language, Result};

use encoding::Encoding;
use header::Header;
use rows::{Row, Sheet};

/// An `invalid_deck` error at a line, from a key of the catalogue and its values.
macro_rules! fault {
    ($line:expr, $($sentence:tt)+) => {
        $crate::error::detail!($($sentence)+).at_line($line).invalid_deck()
    };
}

/// A note for the report, from its code and then as in [`fault`].
macro_rules! note {
    ($code:literal, $line:expr, $($sentence:tt)+) => {
        $crate::DeckNote::new($code, [].into(), $crate::error::detail!($($sentence)+).at_line($line))
    };
}

use {fault, note};

/// What a deck file may leave unsaid, for [`Deck::parse_with`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseOptions {
    /// Themes to add after any that the file has.
    pub themes: Vec<CardDraft>,
    /// A [WHATWG label](https://encoding.spec.whatwg.org/#names-and-labels) such as `macintosh`, or
    /// `ibm850`. A byte-order mark outranks it.
    pub encoding: Option<String>,
}

impl ParseOptions {
    /// Reads `{"themes", "encoding"}`, both optional, with themes as in [`Deck::from_json`].
    ///
    /// # Errors
    ///
    /// `invalid_input` for anything else.
    pub fn from_json(text: &str) -> Result<Self> {
        let mut fields = Json::parse(text)?.strict_fields(&["themes", "encoding"])?;
        let themes = fields.optional("themes", |list| list.list(MAX_CARDS, CardDraft::read))?;
        let encoding = fields.optional("encoding", Json::string)?;
        Ok(Self { themes: themes.unwrap_or_default(), encoding })
    }
}

impl Deck {
    /// Reads a deck file: JSON (a deck or a bare list of cards), a list with one card a line, or a
    /// spreadsheet's CSV or TSV, in any usual encoding. `language` is for a deck that does not give
    /// its own. Whatever was skipped or assumed is in the deck's [report](Deck::report).
    ///
    /// A table needs a header, in French or English, with the column `text`. It may have `kind`,
    /// `packet`, `family`, `key` and `theme`, and other columns are ignored.
    ///
    /// ```
    /// use domimo_core::{Deck, Language};
    ///
    /// let file = b"Mot;Type;Famille\r\nmer;carte;marin, maritime\r\n\xE9t\xE9;th\xE8me;\r\n";
    /// let deck = Deck::parse(file, Language::FRENCH)?;
    /// assert_eq!(deck.cards()[0].family(), ["marin", "maritime"]);
    /// assert_eq!(deck.themes()[0].text(), "été");
    /// # Ok::<(), domimo_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `invalid_deck`, with the line, for a file that is wrong or could be read in two ways;
    /// `limit_exceeded` past the [`limits`](crate::limits).
    pub fn parse(data: &[u8], language: Language) -> Result<Self> {
        Self::parse_with(data, language, ParseOptions::default())
    }

    /// [`Deck::parse`], with themes for the deck or the name of the file's encoding.
    ///
    /// # Errors
    ///
    /// Those of [`Deck::parse`], and `invalid_input` for an unknown encoding.
    pub fn parse_with(data: &[u8], language: Language, options: ParseOptions) -> Result<Self> {
        let encoding = options.encoding.as_deref().map(Encoding::named).transpose()?;
        let mut deck = read(data, encoding, language)?;
        deck.add_themes(options.themes)?;
        deck.finish()
    }
}

fn read(data: &[u8], encoding: Option<Encoding>, language: Language) -> Result<Builder> {
    let (decoded, encoding_note) = encoding::decode(data, encoding, &language)?;
    // Sound JSON in UTF-8 is not suspected of damage, so that whatever `to_json` wrote opens again.
    if let Cow::Borrowed(utf8) = decoded
        && let Ok(deck) = json::read(utf8.trim_start_matches('\u{feff}'), language.clone())
    {
        return Ok(deck);
    }
    let text = text::checked(&decoded)?;
    if json::is_meant(&text) {
        return json::read(&text, language);
    }
    let mut deck = Builder::new(language)?;
    encoding_note.into_iter().for_each(|note| deck.add_note(note));
    let sheet = Sheet::new(&text);
    if let Some(rows) = list::on_one_line(&sheet) {
        list::read_line(&rows, &mut deck)?;
    } else if let Some(header) = Header::find(&sheet)? {
        table::read(&sheet, &header, &mut deck)?;
    } else {
        list::read(&sheet, &mut deck)?;
    }
    Ok(deck)
}

/// Rows that hold something, but no card: titles, comments and repeated headers.
#[derive(Default)]
struct Skipped<'a> {
    first: Option<(u32, &'a str)>,
    count: usize,
}

impl<'a> Skipped<'a> {
    fn add(&mut self, row: &Row<'a>) {
        self.first.get_or_insert((row.line, row.source));
        self.count += 1;
    }

    fn report(self, deck: &mut Builder) {
        let Some((line, source)) = self.first else { return };
        let text = Excerpt(source.trim_matches(rows::is_padding));
        deck.add_note(match self.count {
            1 => note!("lines_ignored", line, file_line_ignored, text),
            count => note!("lines_ignored", line, file_lines_ignored, count, text),
        });
    }
}
