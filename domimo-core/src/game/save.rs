//! Saves: the cards, their dealt order and the accepted commands.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::Range;

use serde::{Serialize, Serializer};

use super::Game;
use super::choices::Choices;
use super::deal::Deal;
use crate::error::detail;
use crate::json::{self, Fields, Json};
use crate::limits::{MAX_CARDS, MAX_PLACEMENTS, MAX_PLAYERS};
use crate::modes::{Move, WordCheck};
use crate::protocol::Settings;
use crate::{Actor, CardId, Command, Deck, Error, Language, Mode, Result, Rules, Seat};

/// Every placement of the longest game, its challenge, and the end of each round.
const MAX_COMMANDS: usize = 2 * MAX_PLACEMENTS + MAX_PLAYERS;

/// The format that brought `first_theme` and `first_packets`.
const CHOICES_FORMAT: u64 = 2;

#[derive(Serialize)]
struct SavedGame<'a> {
    format: u64,
    mode: Mode,
    players: u32,
    seed: String,
    first: Seat,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_theme: Option<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    first_packets: Vec<String>,
    rules: Rules,
    deck: &'a Deck,
    packets: &'a [Vec<CardId>],
    themes: &'a [CardId],
    commands: Vec<SavedCommand>,
}

#[derive(Serialize)]
struct SavedCommand {
    /// `None` for the host.
    player: Option<Seat>,
    command: Command,
}

impl Game {
    /// The whole game as JSON text, secrets included. Every later release opens it.
    ///
    /// An [imagined](Game::imagine) game gives a text that [`Game::load`] refuses.
    pub fn save(&self) -> String {
        self.try_save().unwrap_or_else(|_| r#"{"imagined":true}"#.into())
    }

    /// Like [`Game::save`], for a game that may be imagined.
    ///
    /// # Errors
    ///
    /// `invalid_save` for an [imagined](Game::imagine) game.
    pub fn try_save(&self) -> Result<String> {
        self.check_real().map(|()| json::write(self))
    }

    /// Refuses an imagined game, which has no past to write down.
    pub(crate) fn check_real(&self) -> Result<()> {
        self.deal.origin.as_ref().map_or(Ok(()), |_| Err(no_past()))
    }

    /// Opens a save by replaying its commands through the rules. Their words are not judged
    /// again, so a better word list never makes an old save unreadable.
    ///
    /// # Errors
    ///
    /// `invalid_save` if it is damaged or breaks the rules, `unsupported_version` if it comes from
    /// a later format, and `limit_exceeded` if it is larger than any save that the library writes.
    pub fn load(save: &str) -> Result<Self> {
        open(save, None)
    }

    /// Opens a save as [`Game::load`] does. If its deck equals `deck`, the game shares that one
    /// and keeps no copy of its own. A built-in deck is shared without asking.
    ///
    /// # Errors
    ///
    /// Those of [`Game::load`].
    pub fn load_sharing(save: &str, deck: &Deck) -> Result<Self> {
        open(save, Some(deck))
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.check_real().map_err(serde::ser::Error::custom)?;
        let Deal { settings, seed, first, choices, ref deck, ref packets, ref themes, .. } =
            self.deal;
        let Settings { mode, players, rules } = settings;
        let (seed, commands) =
            (seed.to_string(), Vec::from_iter(self.moves.iter().map(SavedCommand::new)));
        let (first_theme, first_packets) =
            (choices.first_theme(deck), choices.first_packets(deck, players));
        // The oldest that will do, so that older releases open all the games that they can play.
        let setup_format = rules.format().max(choices_format(first_theme, &first_packets));
        let format =
            commands.iter().map(|entry| entry.command.format()).fold(setup_format, u64::max);
        SavedGame {
            format,
            mode,
            players,
            seed,
            first,
            first_theme,
            first_packets,
            rules,
            deck,
            packets,
            themes,
            commands,
        }
        .serialize(to)
    }
}

json::deserialize_as_json!(Game, load);

impl SavedCommand {
    fn new(accepted: &Move) -> Self {
        let (player, command) = match *accepted {
            Move::Place(ref laid) => (
                Some(laid.player()),
                Command::place_card(laid.card().id(), laid.cell(), laid.word()),
            ),
            Move::Challenge { player, ref target } => {
                (Some(player), Command::challenge(target.id()))
            }
            Move::Vote { player, placement, accept } => {
                (Some(player), Command::vote(placement, accept))
            }
            Move::EndRound(actor) => (actor.seat(), Command::end_round()),
            Move::Timeout => (None, Command::timeout()),
        };
        Self { player, command }
    }
}

fn no_past() -> Error {
    detail!(imagined_save).invalid_save()
}

fn choices_format(first_theme: Option<&str>, first_packets: &[String]) -> u64 {
    if first_theme.is_none() && first_packets.is_empty() { 1 } else { CHOICES_FORMAT }
}

fn open(save: &str, known: Option<&Deck>) -> Result<Game> {
    read(save, known).map_err(|error| match error {
        Error::UnsupportedVersion { .. } | Error::LimitExceeded { .. } => error,
        other => other.into_detail().invalid_save(),
    })
}

fn read(save: &str, known: Option<&Deck>) -> Result<Game> {
    let mut fields = Json::parse(save)?.fields()?;
    if fields.optional("imagined", Json::boolean)? == Some(true) {
        return Err(no_past());
    }
    let format = fields.required("format", Json::integer)?;
    if format == 0 {
        return Err(detail!(expected_format).invalid_input().at_field("format"));
    }
    // A save has the oldest format that can hold it. If no rule, choice or command of this release
    // would need the one that it has, it uses something else.
    let rules = fields.required("rules", Rules::read);
    let first_theme = fields.optional("first_theme", Json::string)?;
    let first_packets = fields
        .optional("first_packets", |names| names.list(MAX_PLAYERS, Json::string))?
        .unwrap_or_default();
    let setup_format = rules
        .as_ref()
        .map_or(1, Rules::format)
        .max(choices_format(first_theme.as_deref(), &first_packets));
    if format > setup_format.max(Command::LATEST_FORMAT) {
        return Err(Error::UnsupportedVersion { format });
    }
    let mut game =
        Game::start(read_deal(&mut fields, rules, known, first_theme.as_deref(), &first_packets)?);
    fields
        .required("commands", |list| list.list(MAX_COMMANDS, |entry| replay(&mut game, entry)))?;
    Ok(game)
}

fn replay(game: &mut Game, entry: Json<'_>) -> Result<()> {
    let mut fields = entry.strict_fields(&["player", "command"])?;
    let actor = Actor::from(fields.optional("player", Seat::read)?);
    let command = fields.required("command", Command::read)?;
    let replayed = game.apply_with(actor, &command, WordCheck::FormOnly);
    replayed.map(drop).map_err(|refusal| refusal.into_detail().invalid_save())
}

fn read_deal(
    fields: &mut Fields<'_>,
    rules: Result<Rules>,
    known: Option<&Deck>,
    first_theme: Option<&str>,
    first_packets: &[String],
) -> Result<Deal> {
    let ids = |ids: Json<'_>| ids.list(MAX_CARDS, CardId::read);
    let mut deal = Deal {
        settings: Settings::new(
            fields.required("mode", Json::name)?,
            fields.required("players", Json::integer)?,
            rules?,
        )?,
        seed: fields.required("seed", Json::seed)?,
        first: fields.required("first", Seat::read)?,
        deck: fields
            .required("deck", |deck| Deck::read_sharing(deck, Language::default(), known))?,
        choices: Choices::default(),
        packets: fields.required("packets", |packets| packets.list(MAX_PLAYERS, ids))?,
        themes: fields.required("themes", ids)?,
        origin: None,
    };
    deal.settings.check_first(deal.first)?;
    deal.choices = Choices::new(&deal.deck, deal.settings.players, first_theme, first_packets)?;
    ensure_dealt("packets", packets_fit(&deal))?;
    ensure_dealt("themes", themes_fit(&deal))?;
    Ok(deal)
}

fn packets_fit(Deal { settings, deck, choices, packets, .. }: &Deal) -> bool {
    let is_whole = |(pile, packet): (usize, &Vec<CardId>)| {
        let number = choices.colours.of(pile);
        packet.len() >= settings.cards_per_round() as usize
            && packet.iter().all(|&card| deck.packet_of(card).is_none_or(|colour| colour == number))
    };
    packets.len() == settings.players as usize
        && packets.iter().enumerate().all(is_whole)
        && are_distinct_within(packets.concat(), 0..deck.cards().len())
}

fn themes_fit(Deal { deck, choices, themes, .. }: &Deal) -> bool {
    let first = deck.cards().len();
    themes.len() == deck.themes().len()
        && choices.theme.is_none_or(|chosen| chosen == themes[0])
        && are_distinct_within(themes.clone(), first..first + themes.len())
}

fn are_distinct_within(ids: Vec<CardId>, range: Range<usize>) -> bool {
    ids.iter().all(|id| range.contains(&(id.0 as usize))) && CardId::are_distinct(ids)
}

fn ensure_dealt(field: &str, fits: bool) -> Result<()> {
    if fits {
        return Ok(());
    }
    let detail = detail!(impossible_deal);
    Err(detail.invalid_save().at_field(field))
}
