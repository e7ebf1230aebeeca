//! Pictures of a view. Both kinds show the same `grid` with the same `captions`.

mod captions;
mod grid;
mod svg;
mod terminal;
mod wrap;

use alloc::string::String;
use core::fmt;

use super::View;
use crate::Language;
use crate::catalogue::Catalogue;

pub(crate) use captions::Captions;

impl View {
    /// The table, the scores and the viewer's hand, for a terminal 100 columns wide. The labels are
    /// in `language` if the library speaks it, otherwise in English, as they are with `Display`.
    ///
    /// The drawing is for people, and may change in any release.
    ///
    /// ```
    /// use domimo_core::{Game, Language, Mode, Seat, Setup};
    ///
    /// let view = Game::new(&Setup::new(Mode::Strategy, 2, 7))?.view(Seat(0))?;
    /// assert!(view.to_text(&Language::FRENCH).contains(view.theme().text()));
    /// println!("{view}");
    /// # Ok::<(), domimo_core::Error>(())
    /// ```
    pub fn to_text(&self, language: &Language) -> String {
        Captions { view: self, catalogue: &Catalogue::of(language), name_of: &|_| None }.text()
    }

    /// The same as an SVG picture, labelled in the deck's language in the same way.
    /// It has its own background, and no script, style sheet or link, so it can go
    /// straight into any page or notebook.
    pub fn to_svg(&self) -> String {
        Captions { view: self, catalogue: &Catalogue::of(self.language()), name_of: &|_| None }
            .svg()
    }
}

impl Captions<'_> {
    pub(crate) fn text(&self) -> String {
        terminal::draw(self.view, self)
    }

    pub(crate) fn svg(&self) -> String {
        svg::draw(self.view, self)
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_text(&Language::ENGLISH))
    }
}
