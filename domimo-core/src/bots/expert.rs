//! Choosing a move in strategy mode by playing it out in imagined games.

use alloc::sync::Arc;
use alloc::vec::Vec;

use super::speaker::{Play, Said, Speaker};
use super::{Bot, Dice, Level, SeatView, tactics};
use crate::links::{Graph, Vocabulary};
use crate::table::Table;
use crate::{Deck, Game, Phase, Seat, View};

/// The placements that one search imagines in all.
const BUDGET: u32 = 3000;

/// What it costs to imagine a game, counted in placements.
const COST_OF_IMAGINING: u32 = 3;

/// Large hands and long arms offer more moves than the budget could try.
const MOST_CHOICES: usize = 64;

/// How many turns ahead it looks, for each seat.
const HORIZON: u32 = 4;

/// What a point of lead is worth, where a win is worth 1 and a loss -1.
const WORTH_OF_A_POINT: f64 = 0.03;

struct Choice<'w, 't> {
    play: Play<'w, 't>,
    /// Summed over the games in which it has been tried.
    merit: f64,
}

/// Tries every move that has a link in the same imagined games, drops the worse half, and starts
/// again until one is left. `None` if there is no such move, or too few cards to imagine.
pub(super) fn best_play<'w, 't>(
    bot: &Bot,
    speaker: &Speaker<'w, 't>,
    seat_view: SeatView<'t>,
    dice: &mut Dice,
) -> Option<Play<'w, 't>> {
    let SeatView { seat, hand, table } = seat_view;
    let view = View {
        viewer: Some(seat),
        hand: hand.clone(),
        table: Arc::new(table.clone()),
        pending: None,
    };
    let own_deck = bot.deck().filter(|deck| view.check_deck(deck).is_ok());
    let deck: &Deck = own_deck.or_else(|| speaker.graph.everyday_deck())?;
    let turns = table.hand_sizes.iter().sum::<u32>() + table.draws_left()?.iter().sum::<u32>();
    let turns = turns.min(HORIZON * table.settings.players);

    let mut choices = choices(speaker, seat_view);
    let halvings = choices.len().next_power_of_two().ilog2();
    while choices.len() > 1 {
        let cost = COST_OF_IMAGINING + choices.len() as u32 * (1 + turns);
        // Nothing is left to chance after the game's last card.
        let games = if turns == 1 { 1 } else { (BUDGET / halvings / cost).max(1) };
        for _ in 0..games {
            let seed = dice.roll();
            let imagined = Game::imagine_ahead(&view, deck, seed, HORIZON).ok()?;
            for choice in &mut choices {
                let mut game = imagined.clone();
                let (command, analysed) = choice.play.clone().into_decision(table);
                game.apply_with(seat.into(), &command, analysed.into()).ok()?;
                for _ in 1..turns {
                    take_turn(&mut game, bot, speaker.graph, seed)?;
                }
                choice.merit += merit(game.table(), seat);
            }
        }
        choices.sort_by(|a, b| b.merit.total_cmp(&a.merit));
        choices.truncate(choices.len().div_ceil(2));
    }
    choices.pop().map(|choice| choice.play)
}

/// The moves that have a link, the most valuable at once first. A vague word is a last resort.
fn choices<'w, 't>(speaker: &Speaker<'w, 't>, seat_view: SeatView<'t>) -> Vec<Choice<'w, 't>> {
    let (cards, mut links) = (Vec::from_iter(seat_view.hand.cards()), Vec::new());
    for cell in tactics::cells_in_order(Level::Hard, seat_view, &mut Dice::new(0, 0)) {
        speaker.find_link(cell, &cards, |card, found| {
            links.push((found.is_vague(), Play { card, cell, word: Said::Known(found.word) }));
            None::<()>
        });
    }
    let all_vague = links.iter().all(|&(is_vague, _)| is_vague);
    links.retain(|&(is_vague, _)| is_vague == all_vague);
    links.into_iter().take(MOST_CHOICES).map(|(_, play)| Choice { play, merit: 0.0 }).collect()
}

/// Every seat is imagined to play as a hard bot does, and to judge as `judge` does.
fn take_turn(game: &mut Game, judge: &Bot, graph: &Graph, seed: u64) -> Option<()> {
    let table = game.table();
    let Some(seat) = table.turn.filter(|_| table.phase == Phase::Playing) else { return Some(()) };
    let (seat_view, speaker) = (game.seat_view(seat), Speaker::new(graph, Vocabulary::Full, table));
    let mut dice = super::dice(seat_view, seat_view.hand.cards().first(), seed);
    let link = tactics::with_a_link(Level::Hard, &speaker, seat_view, &mut dice);
    let is_bluff = link.is_none();
    let play = link.or_else(|| tactics::bluff(Level::Hard, &speaker, seat_view, &mut dice))?;
    let ((command, analysed), settings) = (play.into_decision(table), table.settings);
    game.apply_with(seat.into(), &command, analysed.into()).ok()?;
    for opponent in settings.seats().filter(|&other| is_bluff && other != seat) {
        if let Some(command) = judge.objection_or_vote(game.seat_view(opponent)) {
            game.apply(opponent, &command).ok()?;
        }
    }
    Some(())
}

/// Whether a seat is ahead of its best rival, and then by how much.
fn merit(table: &Table, seat: Seat) -> f64 {
    let scores = table.scores();
    let rivals = table.settings.seats().filter(|&other| other != seat);
    let best = rivals.map(|rival| scores[rival.index()]).max().unwrap_or(0);
    let lead = scores[seat.index()] - best;
    f64::from(lead.signum()) + WORTH_OF_A_POINT * f64::from(lead)
}
