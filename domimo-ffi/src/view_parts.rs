//! The structs that a view is read into.

use domimo_core::{Ballot, OpenCell, View};

use crate::boundary::count;
use crate::card::domimo_card;
use crate::constants::{Constant, DOMIMO_NONE, DOMIMO_SPECTATOR, seat_or_none};
use crate::generated::rules::domimo_rules;
use crate::sized::Growable;
use crate::store::Store;
use crate::text::domimo_str;

/// A view's fields. A list "by seat" has `players` entries.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domimo_view_info {
    /// The size of this struct.
    pub size: u32,
    /// A DOMIMO_MODE_*.
    pub mode: u32,
    /// A DOMIMO_PHASE_*.
    pub phase: u32,
    /// The number of seats.
    pub players: u32,
    /// Whose view this is: a seat or DOMIMO_SPECTATOR.
    pub viewer: u32,
    /// The current round, from 0; the last one when the game is finished.
    pub round: u32,
    /// The number of rounds.
    pub rounds: u32,
    /// The number of commands accepted so far.
    pub step: u32,
    /// The number of events so far, and so the `seq` of the next one.
    pub next_seq: u32,
    /// The number that the next placement will get.
    pub next_placement: u32,
    /// Goes up by one whenever a host should restart its clock.
    pub timer: u32,
    /// The referee's seat; DOMIMO_NONE in strategy mode.
    pub referee: u32,
    /// The seat to move; DOMIMO_NONE in speed mode and when the game is finished.
    pub turn: u32,
    /// The placement under ballot, or DOMIMO_NONE.
    pub ballot: u32,
    /// The number of placements on the table, for domimo_view_placement.
    pub board_count: u32,
    /// The number of cells where a card may go, for domimo_view_cell; 0 unless playing.
    pub cell_count: u32,
    /// The number of announcements still remembered, for domimo_view_used_word.
    pub used_word_count: u32,
    /// The number of cards in `hand`; 0 for a spectator.
    pub hand_count: u32,
    /// The number of `packet_names`; 0 unless the deck names its colours.
    pub packet_name_count: u32,
    /// The number of `challengeable`.
    pub challengeable_count: u32,
    /// The number of `ballot_accept`.
    pub ballot_accept_count: u32,
    /// The number of `ballot_refuse`.
    pub ballot_refuse_count: u32,
    /// The number of `winners`; 0 until the game is finished.
    pub winner_count: u32,
    /// The deck's language.
    pub language: domimo_str,
    /// The house rules, with `cards_per_player` filled in.
    pub rules: *const domimo_rules,
    /// The card at (0, 0).
    pub theme: *const domimo_card,
    /// The viewer's cards, in order.
    pub hand: *const *const domimo_card,
    /// By seat, the number of cards in hand.
    pub hand_sizes: *const u32,
    /// By seat, the number of the packet held.
    pub packets: *const u32,
    /// By packet number, the printed colours.
    pub packet_names: *const domimo_str,
    /// By seat: in speed mode the rounds ended so far, in strategy mode the table as it stands.
    pub scores: *const i32,
    /// The numbers of the placements that someone may challenge now, oldest first.
    pub challengeable: *const u32,
    /// The seats that accept the link under ballot, in voting order.
    pub ballot_accept: *const u32,
    /// The seats that refuse it, starting with the challenger.
    pub ballot_refuse: *const u32,
    /// The seats that won, ascending.
    pub winners: *const u32,
}

unsafe impl Growable for domimo_view_info {}

impl domimo_view_info {
    pub(crate) fn new(view: &View, store: &mut Store) -> Self {
        let accept = view.ballot().map(Ballot::accept).unwrap_or_default();
        let refuse = view.ballot().map(Ballot::refuse).unwrap_or_default();
        let winners = view.winners();
        Self {
            size: Self::SIZE,
            mode: view.mode().to_c(),
            phase: view.phase().to_c(),
            players: view.players(),
            viewer: view.viewer().map_or(DOMIMO_SPECTATOR, |seat| seat.0),
            round: view.round(),
            rounds: view.rounds(),
            step: view.step(),
            next_seq: view.next_seq(),
            next_placement: view.next_placement().0,
            timer: view.timer(),
            referee: seat_or_none(view.referee()),
            turn: seat_or_none(view.turn()),
            ballot: view.ballot().map_or(DOMIMO_NONE, |ballot| ballot.placement().0),
            board_count: count(view.board().len()),
            cell_count: count(view.cells().len()),
            used_word_count: count(view.used_words().count()),
            hand_count: count(view.hand().len()),
            packet_name_count: count(view.packet_names().len()),
            challengeable_count: count(view.challengeable().len()),
            ballot_accept_count: count(accept.len()),
            ballot_refuse_count: count(refuse.len()),
            winner_count: count(winners.len()),
            language: store.text(view.language().tag()),
            rules: store.one(domimo_rules::new(view.rules())),
            theme: store.card(view.theme()),
            hand: store.cards(view.hand()),
            hand_sizes: store.numbers(view.hand_sizes()),
            packets: store.list(view.packets().into_iter().map(count)),
            packet_names: store.texts(view.packet_names()),
            scores: store.numbers(&view.scores()),
            challengeable: store.list(view.challengeable().iter().map(|open| open.id().0)),
            ballot_accept: store.seats(accept),
            ballot_refuse: store.seats(refuse),
            winners: store.seats(&winners),
        }
    }
}

/// A cell where a card may go.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domimo_cell {
    /// The size of this struct.
    pub size: u32,
    /// Its column.
    pub x: i32,
    /// Its row.
    pub y: i32,
    /// The number of `linked`, and of `linked_ids`.
    pub linked_count: u32,
    /// The cards that a word must connect with a card laid here.
    pub linked: *const *const domimo_card,
    /// Their ids, ready to be a command's guard.
    pub linked_ids: *const u32,
}

unsafe impl Growable for domimo_cell {}

impl domimo_cell {
    pub(crate) fn new(open: OpenCell<'_>, store: &mut Store) -> Self {
        let linked = Vec::from_iter(open.linked());
        Self {
            size: Self::SIZE,
            x: open.cell().x,
            y: open.cell().y,
            linked_count: count(linked.len()),
            linked_ids: store.list(linked.iter().map(|card| card.id().0)),
            linked: store.cards(linked),
        }
    }
}
