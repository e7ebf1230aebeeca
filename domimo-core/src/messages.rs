//! Errors, events, reports and drawings in the players' words.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use crate::catalogue::keys::KEYS;
use crate::catalogue::template::placeholders;
use crate::catalogue::{Catalogue, say};
use crate::error::{Excerpt, detail};
use crate::limits::MAX_PLAYERS;
use crate::view::Captions;
use crate::words::is_control;
use crate::{Card, DeckReport, Error, Event, EventKind, Language, Result, Seat, View, json};

/// What to show players, in one language and with their names. A seat that has no name is counted
/// from 1. Names and words go in as they are, so show the result as plain text.
///
/// ```
/// use domimo_core::{Game, Language, Messages, Mode, Setup};
///
/// let game = Game::new(&Setup::new(Mode::Strategy, 2, 7))?;
/// let turn = game.events(None, 0)?.last().unwrap();
/// let french = Messages::new(&Language::FRENCH);
/// assert_eq!(french.event(&turn), "Joueur 1 doit jouer.");
///
/// let spanish = french.with_catalogue("turn_started = Le toca a {player}.")?;
/// assert_eq!(spanish.with_names(["Ana", "Bo"]).event(&turn), "Le toca a Ana.");
/// # Ok::<(), domimo_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Messages {
    catalogue: Catalogue,
    names: Vec<String>,
}

impl Messages {
    /// The library's own sentences in `language`, or in English if it has none.
    pub fn new(language: &Language) -> Self {
        Self { catalogue: Catalogue::of(language), names: Vec::new() }
    }

    /// The same, with a name for each seat. A blank name is no name.
    #[must_use]
    pub fn with_names(self, names: impl IntoIterator<Item: AsRef<str>>) -> Self {
        let names = names.into_iter().take(MAX_PLAYERS);
        Self {
            names: names.map(|name| Excerpt(name.as_ref().trim()).to_string()).collect(),
            ..self
        }
    }

    /// The same, with a game's own sentences, in the form that [`Messages::catalogue`] gives. Keys
    /// that it leaves out keep their sentence, and keys of another release are ignored.
    ///
    /// # Errors
    ///
    /// `invalid_input`, with the line, for one that is malformed or uses a value that it is not given.
    pub fn with_catalogue(mut self, text: &str) -> Result<Self> {
        json::check_size(text.len())?;
        let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
        for (line, number) in lines.zip(1..) {
            self.read_line(line.trim()).map_err(|error| error.at_line(number))?;
        }
        Ok(self)
    }

    /// Every sentence, as `key = sentence` lines: the file to translate.
    pub fn catalogue(&self) -> String {
        let line = |(number, key)| format!("{key} = {}\n", self.catalogue.template(number));
        KEYS.iter().enumerate().map(line).collect()
    }

    /// The keys that no catalogue of the game's has given.
    pub fn untranslated(&self) -> Vec<&'static str> {
        let keys = KEYS.iter().enumerate();
        keys.filter(|&(number, _)| self.catalogue.own(number).is_none())
            .map(|(_, &key)| key)
            .collect()
    }

    /// A seat's name, or else "Player 1" for seat 0.
    pub fn player(&self, seat: Seat) -> String {
        self.name_of(seat)
            .unwrap_or_else(|| say!(self.catalogue, player, number = seat.counted_from_one()))
    }

    /// Why a command or an input was refused.
    pub fn error(&self, error: &Error) -> String {
        error.worded(&self.catalogue, &|seat| self.name_of(seat))
    }

    /// What happened. It never names a card that was drawn, so anybody may be shown it.
    pub fn event(&self, event: &Event) -> String {
        let catalogue = &self.catalogue;
        let name = |seat: &Seat| self.player(*seat);
        match event.kind() {
            EventKind::RoundStarted { referee: None, theme, .. } => {
                say!(catalogue, round_started, theme)
            }
            EventKind::RoundStarted { round, referee: Some(seat), theme } => {
                let (round, referee) = (u64::from(*round) + 1, name(seat));
                say!(catalogue, round_started_speed, round, theme, referee)
            }
            EventKind::CardsDrawn { player, count, .. }
                if catalogue.is_singular(*count as usize) =>
            {
                say!(catalogue, card_drawn, player = name(player), count)
            }
            EventKind::CardsDrawn { player, count, .. } => {
                say!(catalogue, cards_drawn, player = name(player), count)
            }
            EventKind::CardPlaced(laid) => {
                let (player, card) = (name(&laid.player()), laid.card());
                let linked = Vec::from_iter(laid.linked().iter().map(Card::text)).join(" + ");
                match laid.word() {
                    "" => say!(catalogue, card_placed_spoken, player, card, linked),
                    word => say!(catalogue, card_placed, player, card, linked, word),
                }
            }
            EventKind::Challenged { player, .. } => {
                say!(catalogue, challenged, player = name(player))
            }
            EventKind::VoteCast { player, accept: true, .. } => {
                say!(catalogue, vote_to_accept, player = name(player))
            }
            EventKind::VoteCast { player, .. } => {
                say!(catalogue, vote_to_refuse, player = name(player))
            }
            EventKind::LinkUpheld { .. } => say!(catalogue, link_upheld),
            EventKind::CardReturned { player, card, .. } => {
                say!(catalogue, card_returned, player = name(player), card)
            }
            EventKind::ThemeReplaced { card, .. } => say!(catalogue, theme_replaced, card),
            EventKind::CardForfeited { player, card } => {
                say!(catalogue, card_forfeited, player = name(player), card)
            }
            EventKind::TurnStarted { player } => {
                say!(catalogue, turn_started, player = name(player))
            }
            EventKind::RoundClosing {} => say!(catalogue, round_closing),
            EventKind::RoundResumed {} => say!(catalogue, round_resumed),
            EventKind::RoundEnded { points, .. } => {
                say!(catalogue, round_ended, scores = self.scores(points))
            }
            EventKind::GameEnded { scores, .. } => {
                say!(catalogue, game_ended, scores = self.scores(scores))
            }
            EventKind::Unknown { .. } => say!(catalogue, unknown_event),
        }
    }

    /// Why a bot objected.
    #[cfg(feature = "bots")]
    pub fn doubt(&self, doubt: &crate::Doubt) -> String {
        let (player, word) = (self.player(doubt.player), Excerpt(&doubt.word));
        match doubt.weakest.as_deref().map(Excerpt) {
            Some(card) => say!(self.catalogue, doubt_on_card, player, word, card),
            None => say!(self.catalogue, doubt_on_word, player, word),
        }
    }

    /// A deck's report, as [`DeckReport::message`] lays it out.
    pub fn report(&self, report: &DeckReport) -> String {
        report.worded(&self.catalogue)
    }

    /// A view, as [`View::to_text`] draws it.
    pub fn to_text(&self, view: &View) -> String {
        Captions { view, catalogue: &self.catalogue, name_of: &|seat| self.name_of(seat) }.text()
    }

    /// A view, as [`View::to_svg`] draws it. Names and sentences are escaped.
    pub fn to_svg(&self, view: &View) -> String {
        Captions { view, catalogue: &self.catalogue, name_of: &|seat| self.name_of(seat) }.svg()
    }

    fn name_of(&self, seat: Seat) -> Option<String> {
        self.names.get(seat.index()).filter(|name| !name.is_empty()).cloned()
    }

    fn scores(&self, scores: &[i32]) -> String {
        let score = |(seat, score)| {
            say!(self.catalogue, seat_score, player = self.player(Seat(seat)), score)
        };
        Vec::from_iter((0..).zip(scores).map(score)).join(", ")
    }

    fn read_line(&mut self, line: &str) -> Result<()> {
        if line.is_empty() || line.starts_with('#') {
            return Ok(());
        }
        let entry = line.split_once('=').map(|(key, sentence)| (key.trim(), sentence.trim()));
        let entry =
            entry.filter(|(_, sentence)| !sentence.is_empty() && !sentence.contains(is_control));
        let (key, sentence) = entry.ok_or_else(|| detail!(catalogue_line).invalid_input())?;
        let Some(number) = KEYS.iter().position(|known| *known == key) else { return Ok(()) };
        let english = Catalogue::english();
        let given = Vec::from_iter(placeholders(english.template(number)));
        if let Some(name) = placeholders(sentence).find(|name| !given.contains(name)) {
            let detail =
                detail!(catalogue_placeholder, name = Excerpt(name), names = given.join(", "));
            return Err(detail.invalid_input());
        }
        self.catalogue.replace(number, sentence);
        Ok(())
    }
}
