use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::View;
use super::board_json::{BoardJson, read_board};
use super::plausible::ensure;
use super::sequence::Pending;
use crate::deck::read_language;
use crate::error::detail;
use crate::json::{self, Fields, Json};
use crate::limits::{MAX_BOARD_SIZE, MAX_CARDS, MAX_HAND_SIZE, MAX_PLACEMENTS, MAX_PLAYERS};
use crate::protocol::{Clock, Settings, read_word};
use crate::table::{BySeat, Colours, Table};
use crate::words::WordKey;
use crate::{Ballot, Card, CardId, Cell, Error, Mode, Placement, PlacementId, Result, Rules, Seat};

impl View {
    /// The view as a JSON object, with a field for each of its accessors.
    pub fn to_json(&self) -> String {
        json::write(self)
    }

    /// Reads what [`View::to_json`] wrote, in this release or a later one. Unknown fields are
    /// ignored.
    ///
    /// # Errors
    ///
    /// `invalid_input`, naming the field, for a malformed view or one that no game could give.
    pub fn from_json(text: &str) -> Result<Self> {
        read(&mut Json::parse(text)?.fields()?).map_err(|error| match error {
            Error::LimitExceeded { .. } => error,
            other => other.into_detail().invalid_input(),
        })
    }
}

fn read(fields: &mut Fields<'_>) -> Result<View> {
    let mut table = read_bare_table(fields)?;
    let scores = fields.required("scores", |scores| read_by_seat(scores, &table))?;
    let challengeable =
        fields.required("challengeable", |ids| ids.list(MAX_BOARD_SIZE, PlacementId::read))?;
    match table.settings.mode {
        Mode::Speed => table.banked = scores,
        Mode::Strategy => table.last_is_open = !challengeable.is_empty(),
    }
    read_play(fields, &mut table)?;
    let card = |card| Card::read(card, &table.language);
    let hand = fields.required("hand", |hand| hand.list(MAX_HAND_SIZE, card))?;
    let viewer = fields.optional("viewer", Seat::read)?;
    let packets = fields.optional("packets", |list| list.list(MAX_PLAYERS, Json::integer))?;
    let pending = fields.optional("pending", Pending::read)?;

    let (hand, table) = (hand.into_iter().collect(), Arc::new(table));
    let mut view = View { viewer, hand, table, pending };
    view.check_plausible()?;
    if let Some(packets) = packets.filter(|packets| *packets != view.packets()) {
        let table = Arc::make_mut(&mut view.table);
        table.colours = chosen_colours(table, packets)?;
    }
    ensure("scores", view.table.scores() == scores)?;
    ensure("challengeable", view.challengeable().iter().map(Placement::id).eq(challengeable))?;
    check_derived_fields(fields, &view)?;
    Ok(view)
}

/// The table as a round starts, with no card in play.
fn read_bare_table(fields: &mut Fields<'_>) -> Result<Table> {
    let settings = Settings::new(
        fields.required("mode", Json::name)?,
        fields.required("players", Json::integer)?,
        fields.required("rules", |rules| Rules::read_fields(&mut rules.fields()?))?,
    )?;
    let language = fields.required("language", read_language)?;
    let names = fields.optional("packet_names", |names| names.list(MAX_CARDS, Json::string))?;
    let names = names.filter(|names| !names.is_empty()).map(Arc::from);
    let theme = fields.required("theme", |theme| Card::read(theme, &language))?;
    let mut table = Table::new(settings, language, names, theme);
    table.round = fields.required("round", Json::integer)?;
    table.referee = fields.optional("referee", Seat::read)?;
    Ok(table)
}

fn read_play(fields: &mut Fields<'_>, table: &mut Table) -> Result<()> {
    table.clock = Clock::read(fields)?;
    table.next_seq = fields.required("next_seq", Json::integer)?;
    table.next_placement = fields.required("next_placement", PlacementId::read)?;
    table.phase = fields.required("phase", Json::name)?;
    table.turn = fields.optional("turn", Seat::read)?;
    table.ballot = fields.optional("ballot", Ballot::read)?;
    table.hand_sizes = fields.required("hand_sizes", |sizes| read_by_seat(sizes, table))?;
    for word in fields.required("used_words", |words| words.list(MAX_PLACEMENTS, read_word))? {
        table.used_words.push(&word, WordKey::new(&word, &table.language));
    }

    let board = fields.required("board", |board| read_board(board, &table.language))?;
    for placement in &board {
        // In speed mode, a challenge may since have cut a card off from its neighbours.
        let fits = match table.settings.mode {
            Mode::Speed => table.board.card_at(placement.cell()).is_none(),
            Mode::Strategy => table.line(placement.cell()).is_ok(),
        };
        ensure("board", fits)?;
        table.board.lay(placement.clone());
    }
    ensure("board", table.board.placements() == board)
}

/// What the seats started with, if they hold these packets now.
fn chosen_colours(table: &Table, mut packets: Vec<usize>) -> Result<Colours> {
    let printed = table.packet_names.as_deref().map_or(0, <[String]>::len);
    let is_spare =
        |(seat, number): (usize, &usize)| *number < printed && !packets[..seat].contains(number);
    ensure(
        "packets",
        packets.len() == table.settings.players as usize
            && packets.iter().enumerate().all(is_spare),
    )?;
    packets.rotate_left(table.round as usize);
    Ok(Colours::new(&packets))
}

fn read_by_seat<T>(json: Json<'_>, table: &Table) -> Result<BySeat<T>>
where
    T: TryFrom<i128> + Copy + Default,
{
    let numbers = json.list(MAX_PLAYERS, Json::integer)?;
    if numbers.len() != table.settings.players as usize {
        return Err(detail!(expected_number_by_seat).invalid_input());
    }
    Ok(core::array::from_fn(|seat| numbers.get(seat).copied().unwrap_or_default()))
}

/// These follow from the rest, so they may be left out, but not contradict it.
fn check_derived_fields(fields: &mut Fields<'_>, view: &View) -> Result<()> {
    let rounds = fields.optional("rounds", Json::integer)?;
    ensure("rounds", rounds.is_none_or(|rounds: u32| rounds == view.rounds()))?;
    let winners = fields.optional("winners", |list| list.list(MAX_PLAYERS, Seat::read))?;
    ensure("winners", winners.is_none_or(|winners| winners == view.winners()))?;

    let read_cell = |json: Json<'_>| {
        let mut fields = json.fields()?;
        let linked = fields.required("linked", |ids| ids.list(MAX_CARDS, CardId::read))?;
        Ok((Cell::read(&mut fields)?, linked))
    };
    let cells = fields.optional("cells", |cells| cells.list(MAX_CARDS, read_cell))?;
    let open = view.cells().map(|open| (open.cell(), open.linked().map(Card::id).collect()));
    ensure("cells", cells.is_none_or(|cells| sorted(cells) == sorted(open.collect())))
}

fn sorted(mut cells: Vec<(Cell, Vec<CardId>)>) -> Vec<(Cell, Vec<CardId>)> {
    cells.iter_mut().for_each(|(_, linked)| linked.sort_unstable());
    cells.sort_unstable();
    cells
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let challengeable = self.challengeable().iter().map(Placement::id);
        let mut object = to.serialize_map(None)?;
        object.serialize_entry("mode", &self.mode())?;
        object.serialize_entry("phase", &self.phase())?;
        object.serialize_entry("players", &self.players())?;
        object.serialize_entry("rules", self.rules())?;
        object.serialize_entry("language", self.language().tag())?;
        object.serialize_entry("viewer", &self.viewer())?;
        object.serialize_entry("round", &self.round())?;
        object.serialize_entry("rounds", &self.rounds())?;
        object.serialize_entry("step", &self.step())?;
        object.serialize_entry("next_seq", &self.next_seq())?;
        object.serialize_entry("next_placement", &self.next_placement())?;
        object.serialize_entry("timer", &self.timer())?;
        object.serialize_entry("referee", &self.referee())?;
        object.serialize_entry("turn", &self.turn())?;
        object.serialize_entry("theme", self.theme())?;
        object.serialize_entry("board", &BoardJson(self))?;
        object.serialize_entry("cells", &Vec::from_iter(self.cells()))?;
        object.serialize_entry("hand", self.hand())?;
        object.serialize_entry("hand_sizes", self.hand_sizes())?;
        object.serialize_entry("packets", &self.packets())?;
        object.serialize_entry("packet_names", self.packet_names())?;
        object.serialize_entry("scores", &self.scores())?;
        object.serialize_entry("used_words", &Vec::from_iter(self.used_words()))?;
        object.serialize_entry("challengeable", &Vec::from_iter(challengeable))?;
        object.serialize_entry("ballot", &self.ballot())?;
        object.serialize_entry("winners", &self.winners())?;
        self.pending.map_or(Ok(()), |pending| object.serialize_entry("pending", &pending))?;
        object.end()
    }
}

json::deserialize_as_json!(View);
