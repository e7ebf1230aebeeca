//! Strategy mode: one round in turns, four arms around the theme, and votes.

use alloc::boxed::Box;

use super::{Dealer, Move};
use crate::table::{Ballot, Board, BySeat, Cells, Line, Table};
use crate::{
    Cell, Error, EventKind, Majority, Phase, Placement, PlacementId, Restriction, Result, Seat,
};

pub(super) fn deal(game: &mut impl Dealer, first: Seat) {
    game.start_round(0, None);
    let settings = game.table().settings;
    for player in settings.seats() {
        game.draw(player, settings.rules.hand_size);
    }
    game.announce(EventKind::TurnStarted { player: first });
}

pub(super) fn check_turn(table: &Table, player: Seat) -> Result<()> {
    match table.turn {
        Some(turn) if turn != player => Err(Error::NotYourTurn { turn }),
        _ => Ok(()),
    }
}

/// The theme and the uncovered cards of the cell's arm, except the one about to be covered.
#[inline]
pub(super) fn line(board: &Board, cell: Cell) -> Result<Line<'_>> {
    if cell == Cell::THEME {
        return Err(Error::CellOccupied { cell });
    }
    if cell.x != 0 && cell.y != 0 {
        return Err(Error::OffAxis { cell });
    }
    let arm = board.arm(cell);
    if cell.distance() as usize > arm.len() + 1 {
        return Err(Error::NotAdjacent { cell });
    }
    let mut line = Line::new();
    line.push(&board.theme);
    for placement in arm.filter(|placement| placement.cell() != cell) {
        line.push(placement.card());
    }
    Ok(line)
}

/// Every cell of each arm, and the one past its end.
#[inline]
pub(super) fn cells(board: &Board) -> Cells {
    let mut cells = Cells::new();
    for direction in Cell::DIRECTIONS {
        for distance in 1..board.arm(direction).len() as i32 + 2 {
            cells.push(Cell::new(direction.x * distance, direction.y * distance));
        }
    }
    cells
}

pub(super) fn check_opponent(player: Seat, target: &Placement) -> Result<()> {
    if player == target.player() {
        return Err(Restriction::OwnCard.refusal());
    }
    Ok(())
}

/// The open ballot, with the placement that it is about.
pub(crate) fn ballot(table: &Table) -> Option<(&Ballot, &Placement)> {
    let ballot = table.ballot.as_ref()?;
    Some((ballot, table.board.find(ballot.placement())?))
}

pub(crate) fn check_vote(table: &Table, player: Seat, placement: PlacementId) -> Result<()> {
    let (ballot, target) = ballot(table).ok_or(Error::WrongPhase { phase: table.phase })?;
    if placement != target.id() {
        return Err(Error::NotChallengeable { placement });
    }
    check_opponent(player, target)?;
    if ballot.voters().any(|voter| voter == player) {
        return Err(Error::AlreadyVoted { player });
    }
    Ok(())
}

/// Each card is worth its distance from the theme.
pub(super) fn scores(table: &Table) -> BySeat<i32> {
    let mut scores = BySeat::default();
    for placement in table.board.placements() {
        if table.settings.rules.covered_cards_score || !placement.is_covered() {
            scores[placement.player().index()] += placement.cell().distance() as i32;
        }
    }
    scores
}

pub(super) fn play(game: &mut impl Dealer, accepted: &Move) {
    match (accepted, game.table().phase) {
        (Move::Place(placement), _) => {
            game.announce(EventKind::CardPlaced(placement.clone()));
            pass_turn(game, placement.player());
        }
        (&Move::Challenge { player, ref target }, _) => {
            game.announce(EventKind::Challenged { placement: target.id(), player });
        }
        (&Move::Vote { player, placement, accept }, _) => {
            game.announce(EventKind::VoteCast { placement, player, accept });
        }
        (Move::Timeout, Phase::Voting) => uphold(game),
        (Move::Timeout, Phase::Playing) => forfeit(game),
        (Move::Timeout | Move::EndRound(_), _) => {
            game.announce(round_ended(game.table()));
            game.announce(game.table().game_ended());
        }
    }
    while let Some(event) = consequence(game.table()) {
        game.announce(event);
    }
}

/// A ballot closes as soon as its result is certain, and the round when every hand is empty.
#[inline]
pub(crate) fn consequence(table: &Table) -> Option<EventKind> {
    match table.phase {
        Phase::Voting => certain_result(table),
        Phase::Playing if table.hand_sizes == BySeat::<u32>::default() => {
            Some(EventKind::RoundClosing {})
        }
        _ => None,
    }
}

fn pass_turn(game: &mut impl Dealer, player: Seat) {
    let settings = game.table().settings;
    if game.drawn(player) < settings.cards_per_round() {
        game.draw(player, 1);
    }
    game.announce(EventKind::TurnStarted { player: settings.after(player, 1) });
}

fn forfeit(game: &mut impl Dealer) {
    if let Some(player) = game.table().turn
        && let Some(card) = game.hand(player).cards().first().cloned()
    {
        game.announce(EventKind::CardForfeited { player, card });
        pass_turn(game, player);
    }
}

/// Those who have not voted accept, so a ballot that is still open upholds the link.
fn uphold(game: &mut impl Dealer) {
    if let Some(placement) = game.table().ballot.as_ref().map(Ballot::placement) {
        game.announce(EventKind::LinkUpheld { placement });
    }
}

fn certain_result(table: &Table) -> Option<EventKind> {
    let (ballot, target) = ballot(table)?;
    let (placement, opponents) = (target.id(), table.settings.players as usize - 1);
    let needed = match table.settings.rules.majority {
        Majority::Opponents => opponents / 2 + 1,
        Majority::Players => table.settings.players as usize / 2 + 1,
    };
    if ballot.refuse().len() >= needed {
        let (player, card, cell) = (target.player(), target.card().clone(), target.cell());
        return Some(EventKind::ThemeReplaced { placement, player, card, cell });
    }
    (opponents - ballot.accept().len() < needed).then_some(EventKind::LinkUpheld { placement })
}

pub(crate) fn round_ended(table: &Table) -> EventKind {
    let scores: Box<[i32]> = table.by_seat(&scores(table)).into();
    EventKind::RoundEnded { round: 0, points: scores.clone(), scores }
}
