//! Saves: the cards, their dealt order and the accepted commands.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::Range;

use serde::{Serialize, Serializer};

use super::Game;
use super::deal::Deal;
use crate::error::detail;
use crate::json::{self, Fields, Json};
use crate::limits::{MAX_CARDS, MAX_PLACEMENTS, MAX_PLAYERS};
use crate::modes::{Move, WordCheck};
use crate::protocol::Settings;
use crate::{Actor, CardId, Command, Deck, Error, Language, Mode, Result, Rules, Seat};

/// Every placement of the longest game, its challenge, and the end of each round.
const MAX_COMMANDS: usize = 2 * MAX_PLACEMENTS + MAX_PLAYERS;

#[derive(Serialize)]
struct Save<'a> {
    format: u64,
    mode: Mode,
    players: u32,
    seed: String,
    first: Seat,
    rules: Rules,
    deck: &'a Deck,
    packets: &'a [Vec<CardId>],
    themes: &'a [CardId],
    commands: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    /// `None` for the host.
    player: Option<Seat>,
    command: Command,
}

impl Game {
    /// The whole game as JSON text, secrets included. Every later release opens it.
    pub fn save(&self) -> String {
        json::write(self)
    }

    /// Opens a save by replaying its commands through the rules. Their words are not judged
    /// again, so a better word list never makes an old save unreadable.
    ///
    /// # Errors
    ///
    /// `invalid_save` if it is damaged or breaks the rules, `unsupported_version` if it comes from
    /// a later format, and `limit_exceeded` if it is larger than any save that the library writes.
    pub fn load(save: &str) -> Result<Self> {
        read(save).map_err(|error| match error {
            Error::UnsupportedVersion { .. } | Error::LimitExceeded { .. } => error,
            other => other.into_detail().invalid_save(),
        })
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let Deal { settings, seed, first, ref deck, ref packets, ref themes } = self.deal;
        let Settings { mode, players, rules } = settings;
        let (seed, commands) =
            (seed.to_string(), Vec::from_iter(self.moves.iter().map(Entry::new)));
        // The oldest that will do, so that older releases open all the games that they can play.
        let format =
            commands.iter().map(|entry| entry.command.format()).fold(rules.format(), u64::max);
        Save { format, mode, players, seed, first, rules, deck, packets, themes, commands }
            .serialize(to)
    }
}

json::deserialize_as_json!(Game, load);

impl Entry {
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

fn read(save: &str) -> Result<Game> {
    let mut fields = Json::parse(save)?.fields()?;
    let format = fields.required("format", Json::integer)?;
    if format == 0 {
        return Err(detail!(expected_format).invalid_input().at_field("format"));
    }
    // A save has the oldest format that can hold it. If no rule or command of this release would
    // need the one that it has, it uses something else.
    let rules = fields.required("rules", Rules::read);
    if format > rules.as_ref().map_or(1, Rules::format).max(Command::LATEST_FORMAT) {
        return Err(Error::UnsupportedVersion { format });
    }
    let mut game = Game::start(read_deal(&mut fields, rules)?);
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

fn read_deal(fields: &mut Fields<'_>, rules: Result<Rules>) -> Result<Deal> {
    let ids = |ids: Json<'_>| ids.list(MAX_CARDS, CardId::read);
    let deal = Deal {
        settings: Settings::new(
            fields.required("mode", Json::name)?,
            fields.required("players", Json::integer)?,
            rules?,
        )?,
        seed: fields.required("seed", Json::seed)?,
        first: fields.required("first", Seat::read)?,
        deck: fields.required("deck", |deck| Deck::read(deck, Language::default()))?,
        packets: fields.required("packets", |packets| packets.list(MAX_PLAYERS, ids))?,
        themes: fields.required("themes", ids)?,
    };
    deal.settings.check_first(deal.first)?;
    ensure_dealt("packets", packets_fit(&deal))?;
    ensure_dealt("themes", themes_fit(&deal))?;
    Ok(deal)
}

fn packets_fit(Deal { settings, deck, packets, .. }: &Deal) -> bool {
    let is_whole = |(number, packet): (usize, &Vec<CardId>)| {
        packet.len() >= settings.cards_per_round() as usize
            && packet.iter().all(|&card| deck.packet_of(card).is_none_or(|colour| colour == number))
    };
    packets.len() == settings.players as usize
        && packets.iter().enumerate().all(is_whole)
        && are_distinct_within(packets.concat(), 0..deck.cards().len())
}

fn themes_fit(Deal { deck, themes, .. }: &Deal) -> bool {
    let first = deck.cards().len();
    themes.len() == deck.themes().len()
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
