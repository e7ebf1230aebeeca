//! A room's save: its game's, and every clock.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::Serialize;

use super::chair::{Chair, Duties, Record};
use super::{Clocks, Doubt, Feed, Pace, Room};
use crate::error::detail;
use crate::json::{self, Json};
use crate::limits::{MAX_DOUBTS, MAX_PLAYERS};
use crate::{Bot, Deck, Error, Game, Language, Level, Links, Result};

const FORMAT: u64 = 1;

#[derive(Serialize)]
struct SavedRoom<'a> {
    room_format: u64,
    now: f64,
    pace: Pace,
    seats: Vec<SavedChair<'a>>,
    stand_in: SavedBot<'a>,
    /// How many tables of links `load` must be given.
    own_links: usize,
    clocks: Clocks,
    feed: Feed,
    earlier_games: u32,
    first_valid_timer: u32,
    doubts: &'a [Doubt],
    game: &'a Game,
}

#[derive(Serialize)]
struct SavedChair<'a> {
    name: &'a str,
    bot: Option<SavedBot<'a>>,
    left_at: Option<f64>,
    has_stand_in: bool,
    #[serde(flatten)]
    record: Record,
    #[serde(flatten)]
    duties: Duties,
}

#[derive(Serialize)]
struct SavedBot<'a> {
    level: Level,
    seed: String,
    strict: bool,
    lenient: bool,
    links: Option<SavedLinks>,
    /// Whether it was told of the game's deck, which is written once.
    #[serde(skip_serializing_if = "core::ops::Not::not")]
    knows_deck: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    other_deck: Option<&'a Deck>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum SavedLinks {
    Builtin(String),
    /// An index into [`Room::links`].
    Own(usize),
}

impl Room {
    /// The whole room as JSON text, secrets included. Every later release opens it. It leaves out
    /// the tables of [`Room::links`], which are large and which many rooms share.
    pub fn save(&self) -> String {
        let own = self.links();
        let seats = self.chairs.iter().map(|chair| SavedChair {
            name: &chair.name,
            bot: chair.bot.as_ref().map(|bot| SavedBot::new(bot, &own, self.game.deck())),
            left_at: chair.left_at,
            has_stand_in: chair.has_stand_in,
            record: chair.record,
            duties: chair.duties,
        });
        json::write(&SavedRoom {
            room_format: FORMAT,
            now: self.now,
            pace: self.pace,
            seats: seats.collect(),
            stand_in: SavedBot::new(&self.stand_in, &own, self.game.deck()),
            own_links: own.len(),
            clocks: self.clocks,
            feed: self.feed,
            earlier_games: self.earlier_games,
            first_valid_timer: self.first_valid_timer,
            doubts: &self.doubts,
            game: &self.game,
        })
    }

    /// The bots' tables of links that are not built in: each once, by seat and then the stand-in's.
    pub fn links(&self) -> Vec<Links> {
        let bots = self.chairs.iter().filter_map(|chair| chair.bot.as_ref());
        let mut own: Vec<Links> = Vec::new();
        for links in bots.chain([&self.stand_in]).filter_map(Bot::links) {
            if !links.is_builtin() && !own.iter().any(|known| known.is_clone_of(links)) {
                own.push(links.clone());
            }
        }
        own
    }

    /// Opens a save, at the time at which it was made.
    ///
    /// # Errors
    ///
    /// Those of [`Room::load_sharing`].
    pub fn load(save: &str) -> Result<Self> {
        Self::load_sharing(save, None, &[])
    }

    /// Opens a save with what it shares with other rooms: the tables that [`Room::links`] gave, and
    /// perhaps a deck, as [`Game::load_sharing`] takes one.
    ///
    /// # Errors
    ///
    /// Those of [`Game::load`], and `invalid_save` if a table is missing.
    pub fn load_sharing(save: &str, deck: Option<&Deck>, links: &[Links]) -> Result<Self> {
        read(save, deck, links).map_err(|error| match error {
            Error::UnsupportedVersion { .. } | Error::LimitExceeded { .. } => error,
            other => other.into_detail().invalid_save(),
        })
    }
}

impl<'a> SavedBot<'a> {
    fn new(bot: &'a Bot, own: &[Links], played: &Deck) -> Self {
        let knows_deck = bot.deck() == Some(played);
        let links =
            bot.links().map(|links| match own.iter().position(|known| known.is_clone_of(links)) {
                Some(index) => SavedLinks::Own(index),
                None => SavedLinks::Builtin(links.language().tag().into()),
            });
        Self {
            level: bot.level(),
            seed: bot.seed().to_string(),
            strict: bot.is_strict(),
            lenient: bot.is_lenient(),
            links,
            knows_deck,
            other_deck: bot.deck().filter(|_| !knows_deck),
        }
    }
}

fn read(save: &str, deck: Option<&Deck>, links: &[Links]) -> Result<Room> {
    let mut fields = Json::parse(save)?.fields()?;
    match fields.required("room_format", Json::integer)? {
        0 => return Err(detail!(expected_format).invalid_input().at_field("room_format")),
        FORMAT => {}
        format => return Err(Error::UnsupportedVersion { format }),
    }
    let count: usize = fields.required("own_links", Json::integer)?;
    if count > links.len() {
        return Err(detail!(links_needed, count).invalid_save());
    }
    let now = fields.required("now", time)?;
    let game = fields.required("game", |game| match deck {
        Some(deck) => Game::load_sharing(game.text(), deck),
        None => Game::load(game.text()),
    })?;
    let played = game.deck().clone();
    let chair = |chair: Json<'_>| read_chair(chair, now, links, &played);
    let chairs = fields.required("seats", |seats| seats.list(MAX_PLAYERS, chair))?;
    let next_seq = game.table().next_seq;
    let mut room = Room {
        now,
        stand_in: fields.required("stand_in", |bot| read_bot(bot, links, &played))?,
        clocks: fields.required("clocks", read_clocks)?,
        feed: fields.required("feed", |feed| read_feed(feed, next_seq))?,
        earlier_games: fields.required("earlier_games", Json::integer)?,
        first_valid_timer: fields.required("first_valid_timer", Json::integer)?,
        doubts: fields.required("doubts", |doubts| doubts.list(MAX_DOUBTS, Doubt::read))?,
        ..Room::seated(game, chairs.into(), fields.required("pace", Pace::read)?)?
    };
    let table = room.game.table();
    let is_possible =
        |doubt: &Doubt| doubt.seq < next_seq && doubt.player.0 < table.settings.players;
    ensure("doubts", room.doubts.iter().all(is_possible))?;
    let is_possible = |Chair { duties, .. }: &Chair| {
        duties.first_unjudged <= table.next_placement.0
            && (table.referee.is_some() || (!duties.has_passed && duties.returned_cards == 0))
    };
    ensure("seats", room.chairs.iter().all(is_possible))?;
    room.reschedule();
    Ok(room)
}

fn read_chair(json: Json<'_>, now: f64, links: &[Links], played: &Deck) -> Result<Chair> {
    let mut fields = json.fields()?;
    let chair = Chair {
        name: fields.required("name", Json::string)?,
        bot: fields.optional("bot", |bot| read_bot(bot, links, played))?,
        left_at: fields.optional("left_at", time)?,
        has_stand_in: fields.required("has_stand_in", Json::boolean)?,
        record: Record {
            total: fields.required("total", Json::integer)?,
            wins: fields.required("wins", Json::integer)?,
        },
        duties: Duties {
            moves_at: fields.optional("moves_at", time)?,
            judges_at: fields.optional("judges_at", time)?,
            waits_until: fields.optional("waits_until", time)?,
            first_unjudged: fields.required("first_unjudged", Json::integer)?,
            has_passed: fields.required("has_passed", Json::boolean)?,
            returned_cards: fields.required("returned_cards", Json::integer)?,
        },
    };
    let could_leave = |left_at| left_at <= now && chair.bot.is_none();
    ensure("left_at", chair.left_at.map_or(!chair.has_stand_in, could_leave))?;
    Ok(chair)
}

fn read_bot(json: Json<'_>, own: &[Links], played: &Deck) -> Result<Bot> {
    let mut fields = json.fields()?;
    let bot = Bot::new(fields.required("level", Json::name)?, fields.required("seed", Json::seed)?)
        .with_strictness(fields.required("strict", Json::boolean)?)
        .with_leniency(fields.required("lenient", Json::boolean)?);
    let links = fields.optional("links", |links| {
        if links.is_string() {
            return Links::builtin(&links.string()?);
        }
        own.get(links.integer::<usize>()?).cloned().ok_or_else(impossible)
    })?;
    let knows_deck = fields.optional("knows_deck", Json::boolean)? == Some(true);
    let deck = fields.optional("other_deck", |deck| Deck::read(deck, Language::default()))?;
    let deck = deck.or_else(|| knows_deck.then(|| played.clone()));
    Ok(deck.into_iter().fold(links.into_iter().fold(bot, Bot::with_links), Bot::with_deck))
}

fn read_clocks(json: Json<'_>) -> Result<Clocks> {
    let mut fields = json.fields()?;
    Ok(Clocks {
        limit: fields.optional("limit", time)?,
        pause: fields.optional("pause", time)?,
        ends_after: fields.required("ends_after", time)?,
        resumes_at: fields.required("resumes_at", time)?,
    })
}

fn read_feed(json: Json<'_>, next_seq: u32) -> Result<Feed> {
    let mut fields = json.fields()?;
    let feed = Feed {
        revision: fields.required("revision", Json::integer)?,
        first_cursor: fields.required("first_cursor", Json::integer)?,
        first_seq: fields.required("first_seq", Json::integer)?,
    };
    ensure("first_cursor", feed.first_cursor > 0)?;
    ensure("first_seq", feed.first_seq <= next_seq)?;
    Ok(feed)
}

fn time(json: Json<'_>) -> Result<f64> {
    Some(json.float()?).filter(|&time| time >= 0.0).ok_or_else(impossible)
}

fn ensure(field: &str, is_possible: bool) -> Result<()> {
    if is_possible { Ok(()) } else { Err(impossible().at_field(field)) }
}

fn impossible() -> Error {
    detail!(impossible_room).invalid_save()
}
