// Generated from domimo-core/protocol/protocol.toml. Do not edit.
//! The one struct of every event.

#![allow(clippy::all, unused_variables, reason = "every field is converted alike")]

use crate::card::domimo_card;
use crate::constants::DOMIMO_NONE;
use crate::sized::Growable;
use crate::store::Store;
use crate::text::domimo_str;
use domimo_core::{Event, EventKind};
use std::ptr;

/// An event from a later release. It has only `seq` and `name`, and a view can follow it.
pub const DOMIMO_EVENT_UNKNOWN: u32 = 0;
/// The table is cleared and a theme is laid. Hands are empty until the draws that follow.
///   `round`: The round, from 0.
///   `referee`: Its referee, in speed mode. It is DOMIMO_NONE if there is none.
///   `card`: Its theme.
pub const DOMIMO_EVENT_ROUND_STARTED: u32 = 1;
/// Cards join the end of a hand.
///   `player`: Who drew.
///   `count`: How many cards.
///   `cards`: The cards, for that player's eyes only. It is NULL if there is none.
pub const DOMIMO_EVENT_CARDS_DRAWN: u32 = 2;
/// A card is laid, covering any card that was on its cell.
///   `placement`: The number by which a challenge or a vote names it.
///   `player`: Who laid it.
///   `card`: The card laid.
///   `x`: Where it lies. The theme is at (0, 0). This is its column.
///   `y`: Where it lies. The theme is at (0, 0). This is its row.
///   `word`: The announcement, trimmed, as typed. Empty if it was only spoken.
///   `cards`: The cards that the word had to connect it with, when it was laid.
pub const DOMIMO_EVENT_CARD_PLACED: u32 = 3;
/// A player objects to a link. In strategy mode this opens a ballot with their vote to
/// refuse.
///   `placement`: The placement objected to.
///   `player`: Who objects.
pub const DOMIMO_EVENT_CHALLENGED: u32 = 4;
/// A player votes, after the challenge.
///   `placement`: The placement under ballot.
///   `player`: Who votes.
///   `accept`: Whether they accept the link. A flag.
pub const DOMIMO_EVENT_VOTE_CAST: u32 = 5;
/// The ballot closes and the card stays.
///   `placement`: The placement that stands.
pub const DOMIMO_EVENT_LINK_UPHELD: u32 = 6;
/// Speed mode: a challenged card goes back to the end of its player's hand.
///   `placement`: The placement taken back.
///   `player`: Its author.
///   `card`: The card.
///   `x`: The cell that it leaves. This is its column.
///   `y`: The cell that it leaves. This is its row.
pub const DOMIMO_EVENT_CARD_RETURNED: u32 = 7;
/// Strategy mode: the ballot closes, and the refused card leaves its cell to become the
/// theme.
///   `placement`: The placement refused.
///   `player`: Its author.
///   `card`: The card, now the theme.
///   `x`: The cell that it leaves. This is its column.
///   `y`: The cell that it leaves. This is its row.
pub const DOMIMO_EVENT_THEME_REPLACED: u32 = 8;
/// Strategy mode: a player who ran out of time loses a card, face up.
///   `player`: Who loses it.
///   `card`: The card.
pub const DOMIMO_EVENT_CARD_FORFEITED: u32 = 9;
/// Strategy mode: the turn passes, also to the seat that may end a closing round.
///   `player`: The seat to move.
pub const DOMIMO_EVENT_TURN_STARTED: u32 = 10;
/// No more cards may be laid, but challenges go on until the round is ended.
pub const DOMIMO_EVENT_ROUND_CLOSING: u32 = 11;
/// Speed mode: a returned card reopens play.
pub const DOMIMO_EVENT_ROUND_RESUMED: u32 = 12;
/// A round is scored.
///   `round`: The round, from 0.
///   `points`: By seat, the points of this round.
///   `scores`: By seat, the points so far.
pub const DOMIMO_EVENT_ROUND_ENDED: u32 = 13;
/// The game is finished.
///   `scores`: By seat, the final scores.
///   `winners`: The seats with the highest score, ascending.
pub const DOMIMO_EVENT_GAME_ENDED: u32 = 14;

/// Something that happened. A field that its type does not name is DOMIMO_NONE, empty or
/// NULL; for `x`, `y`, flags and counts it is 0.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domimo_event {
    /// The size of this struct.
    pub size: u32,
    /// A DOMIMO_EVENT_*.
    pub r#type: u32,
    /// Its place in the game's log, from 0, which is the same for every viewer.
    pub seq: u32,
    /// For round_started, round_ended.
    pub round: u32,
    /// For round_started.
    pub referee: u32,
    /// For cards_drawn, card_placed, challenged, vote_cast, card_returned, theme_replaced,
    /// card_forfeited, turn_started.
    pub player: u32,
    /// For card_placed, challenged, vote_cast, link_upheld, card_returned, theme_replaced.
    pub placement: u32,
    /// For card_placed, card_returned, theme_replaced.
    pub x: i32,
    /// For card_placed, card_returned, theme_replaced.
    pub y: i32,
    /// For vote_cast.
    pub accept: u32,
    /// For cards_drawn.
    pub count: u32,
    /// The length of `cards`.
    pub card_count: u32,
    /// The length of `scores`.
    pub score_count: u32,
    /// The length of `winners`.
    pub winner_count: u32,
    /// The type's name in JSON, such as "card_placed".
    pub name: domimo_str,
    /// For card_placed.
    pub word: domimo_str,
    /// For round_started, card_placed, card_returned, theme_replaced, card_forfeited.
    pub card: *const domimo_card,
    /// For cards_drawn, card_placed.
    pub cards: *const *const domimo_card,
    /// For round_ended.
    pub points: *const i32,
    /// For round_ended, game_ended.
    pub scores: *const i32,
    /// For game_ended.
    pub winners: *const u32,
}

unsafe impl Growable for domimo_event {}

impl domimo_event {
    pub(crate) fn blank() -> Self {
        Self {
            size: Self::SIZE,
            r#type: DOMIMO_EVENT_UNKNOWN,
            seq: 0,
            round: DOMIMO_NONE,
            referee: DOMIMO_NONE,
            player: DOMIMO_NONE,
            placement: DOMIMO_NONE,
            x: 0,
            y: 0,
            accept: 0,
            count: 0,
            card_count: 0,
            score_count: 0,
            winner_count: 0,
            name: domimo_str::EMPTY,
            word: domimo_str::EMPTY,
            card: ptr::null(),
            cards: ptr::null(),
            points: ptr::null(),
            scores: ptr::null(),
            winners: ptr::null(),
        }
    }
}

impl domimo_event {
    pub(crate) fn new(event: &Event, store: &mut Store) -> Self {
        let mut flat =
            Self { seq: event.seq(), name: store.text(event.kind().name()), ..Self::blank() };
        match event.kind() {
            EventKind::RoundStarted { round, referee, theme, .. } => {
                flat.r#type = DOMIMO_EVENT_ROUND_STARTED;
                flat.round = *round;
                if let Some(referee) = referee {
                    flat.referee = referee.0;
                }
                flat.card = store.card(theme);
            }
            EventKind::CardsDrawn { player, count, cards, .. } => {
                flat.r#type = DOMIMO_EVENT_CARDS_DRAWN;
                flat.player = player.0;
                flat.count = *count;
                if let Some(cards) = cards {
                    let items = Vec::from_iter(cards.iter().map(|item| store.card(item)));
                    flat.cards = store.list(items.into_iter());
                    flat.card_count = cards.len() as u32;
                }
            }
            EventKind::CardPlaced(record) => {
                flat.r#type = DOMIMO_EVENT_CARD_PLACED;
                let placement = &record.id();
                let player = &record.player();
                let card = &record.card();
                let cell = &record.cell();
                let word = &record.word();
                let covered = &record.is_covered();
                let linked = &record.linked();
                flat.placement = placement.0;
                flat.player = player.0;
                flat.card = store.card(card);
                flat.x = cell.x;
                flat.y = cell.y;
                flat.word = store.text(word);
                let items = Vec::from_iter(linked.iter().map(|item| store.card(item)));
                flat.cards = store.list(items.into_iter());
                flat.card_count = linked.len() as u32;
            }
            EventKind::Challenged { placement, player, .. } => {
                flat.r#type = DOMIMO_EVENT_CHALLENGED;
                flat.placement = placement.0;
                flat.player = player.0;
            }
            EventKind::VoteCast { placement, player, accept, .. } => {
                flat.r#type = DOMIMO_EVENT_VOTE_CAST;
                flat.placement = placement.0;
                flat.player = player.0;
                flat.accept = u32::from(*accept);
            }
            EventKind::LinkUpheld { placement, .. } => {
                flat.r#type = DOMIMO_EVENT_LINK_UPHELD;
                flat.placement = placement.0;
            }
            EventKind::CardReturned { placement, player, card, cell, .. } => {
                flat.r#type = DOMIMO_EVENT_CARD_RETURNED;
                flat.placement = placement.0;
                flat.player = player.0;
                flat.card = store.card(card);
                flat.x = cell.x;
                flat.y = cell.y;
            }
            EventKind::ThemeReplaced { placement, player, card, cell, .. } => {
                flat.r#type = DOMIMO_EVENT_THEME_REPLACED;
                flat.placement = placement.0;
                flat.player = player.0;
                flat.card = store.card(card);
                flat.x = cell.x;
                flat.y = cell.y;
            }
            EventKind::CardForfeited { player, card, .. } => {
                flat.r#type = DOMIMO_EVENT_CARD_FORFEITED;
                flat.player = player.0;
                flat.card = store.card(card);
            }
            EventKind::TurnStarted { player, .. } => {
                flat.r#type = DOMIMO_EVENT_TURN_STARTED;
                flat.player = player.0;
            }
            EventKind::RoundClosing { .. } => {
                flat.r#type = DOMIMO_EVENT_ROUND_CLOSING;
            }
            EventKind::RoundResumed { .. } => {
                flat.r#type = DOMIMO_EVENT_ROUND_RESUMED;
            }
            EventKind::RoundEnded { round, points, scores, .. } => {
                flat.r#type = DOMIMO_EVENT_ROUND_ENDED;
                flat.round = *round;
                let items = Vec::from_iter(points.iter().map(|item| *item));
                flat.points = store.list(items.into_iter());
                let items = Vec::from_iter(scores.iter().map(|item| *item));
                flat.scores = store.list(items.into_iter());
                flat.score_count = points.len().min(scores.len()) as u32;
            }
            EventKind::GameEnded { scores, winners, .. } => {
                flat.r#type = DOMIMO_EVENT_GAME_ENDED;
                let items = Vec::from_iter(scores.iter().map(|item| *item));
                flat.scores = store.list(items.into_iter());
                flat.score_count = scores.len() as u32;
                let items = Vec::from_iter(winners.iter().map(|item| item.0));
                flat.winners = store.list(items.into_iter());
                flat.winner_count = winners.len() as u32;
            }
            _ => {}
        }
        flat
    }
}
