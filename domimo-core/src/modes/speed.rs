//! Speed mode: no turns, a referee, and a round for each player.

use super::{Dealer, Move};
use crate::table::{Board, Cells, Line, Table};
use crate::{Cell, Error, EventKind, Phase, Placement, Restriction, Result, Seat};

pub(super) fn deal(game: &mut impl Dealer, round: u32, referee: Seat) {
    game.start_round(round, Some(referee));
    let settings = game.table().settings;
    for player in settings.seats() {
        if is_dealt_in(game.table(), player) {
            game.draw(player, settings.rules.hand_size);
        }
    }
}

pub(super) fn is_dealt_in(table: &Table, player: Seat) -> bool {
    table.settings.rules.referee_plays || table.referee != Some(player)
}

pub(super) fn check_placer(table: &Table, player: Seat) -> Result<()> {
    if !is_dealt_in(table, player) {
        return Err(Restriction::RefereeOnlyJudges.refusal());
    }
    Ok(())
}

/// The cards reached by walking from an empty cell in each direction, as far as the next gap.
pub(super) fn line(board: &Board, cell: Cell) -> Result<Line<'_>> {
    if board.card_at(cell).is_some() {
        return Err(Error::CellOccupied { cell });
    }
    let mut line = Line::new();
    for direction in Cell::DIRECTIONS {
        let mut reached = cell.step(direction);
        while let Some(card) = board.card_at(reached) {
            line.push(card);
            reached = reached.step(direction);
        }
    }
    if line.is_empty() {
        return Err(Error::NotAdjacent { cell });
    }
    Ok(line)
}

/// The empty neighbours of every card.
pub(super) fn cells(board: &Board) -> Cells {
    let occupied = [Cell::THEME].into_iter().chain(board.placements().iter().map(Placement::cell));
    let mut cells = Cells::new();
    for cell in occupied.flat_map(|cell| Cell::DIRECTIONS.map(|direction| cell.step(direction))) {
        if !cells.contains(&cell) && board.card_at(cell).is_none() {
            cells.push(cell);
        }
    }
    cells
}

/// The seat that judges `author`'s cards: the referee, whose own are judged by the next seat.
pub(crate) fn judge(table: &Table, author: Seat) -> Option<Seat> {
    let referee = table.referee?;
    Some(if author == referee { table.settings.after(referee, 1) } else { referee })
}

pub(super) fn check_judge(table: &Table, player: Seat, author: Seat) -> Result<()> {
    match judge(table, author) {
        judge if judge == Some(player) => Ok(()),
        judge if judge == table.referee => Err(Restriction::RefereeOnly.refusal()),
        _ => Err(Restriction::NextSeatOnly.refusal()),
    }
}

/// A round is ended by the seat that judges its last card.
pub(super) fn check_closer(table: &Table, player: Seat) -> Result<()> {
    let finisher = finisher(table).ok_or_else(|| Restriction::RefereeOnly.refusal())?;
    check_judge(table, player, finisher)
}

/// The player who was dealt cards and has none left.
pub(crate) fn finisher(table: &Table) -> Option<Seat> {
    table
        .settings
        .seats()
        .find(|&seat| table.hand_sizes[seat.index()] == 0 && is_dealt_in(table, seat))
}

pub(super) fn play(game: &mut impl Dealer, accepted: &Move) {
    match *accepted {
        Move::Place(ref placement) => game.announce(EventKind::CardPlaced(placement.clone())),
        Move::Challenge { player, ref target } => {
            game.announce(EventKind::Challenged { placement: target.id(), player });
            game.announce(card_returned(target));
        }
        Move::EndRound(_) | Move::Timeout => return end_round(game),
        Move::Vote { .. } => {}
    }
    if let Some(event) = consequence(game.table()) {
        game.announce(event);
    }
}

/// A round closes when somebody has no card left, and resumes if they get one back.
pub(crate) fn consequence(table: &Table) -> Option<EventKind> {
    match (table.phase, finisher(table)) {
        (Phase::Playing, Some(_)) => Some(EventKind::RoundClosing {}),
        (Phase::Closing, None) => Some(EventKind::RoundResumed {}),
        _ => None,
    }
}

pub(crate) fn card_returned(target: &Placement) -> EventKind {
    let (player, card, cell) = (target.player(), target.card().clone(), target.cell());
    EventKind::CardReturned { placement: target.id(), player, card, cell }
}

/// Each card still in hand costs a point.
pub(crate) fn round_ended(table: &Table) -> EventKind {
    let points = table.by_seat(&table.hand_sizes).iter().map(|&cards| -(cards as i32));
    let scores = points.clone().zip(table.banked).map(|(points, banked)| banked + points).collect();
    EventKind::RoundEnded { round: table.round, points: points.collect(), scores }
}

fn end_round(game: &mut impl Dealer) {
    game.announce(round_ended(game.table()));
    let Table { settings, round, referee, .. } = *game.table();
    match referee {
        Some(referee) if round + 1 < settings.rounds() => {
            deal(game, round + 1, settings.referee_after(referee))
        }
        _ => game.announce(game.table().game_ended()),
    }
}
