//! The sentence for each error.

use alloc::string::String;

use super::Error;
use crate::catalogue::{Catalogue, say};
use crate::{Guard, Phase, Restriction, Seat, WordFlaw};

impl Error {
    /// `name_of` gives the name of a seat that has one.
    pub(crate) fn worded(
        &self,
        catalogue: &Catalogue,
        name_of: &dyn Fn(Seat) -> Option<String>,
    ) -> String {
        match self {
            Self::GameOver => say!(catalogue, game_over),
            Self::WrongPhase { phase } => match phase {
                Phase::Playing => say!(catalogue, not_while_playing),
                Phase::Voting => say!(catalogue, not_while_voting),
                Phase::Closing => say!(catalogue, not_while_closing),
                Phase::Finished => say!(catalogue, game_over),
            },
            Self::NotAllowed { reason } => match reason {
                Restriction::PlayersOnly => say!(catalogue, players_only),
                Restriction::HostOnly => say!(catalogue, host_only),
                Restriction::RefereeOnlyJudges => say!(catalogue, referee_only_judges),
                Restriction::RefereeOnly => say!(catalogue, referee_only),
                Restriction::NextSeatOnly => say!(catalogue, next_seat_only),
                Restriction::OwnCard => say!(catalogue, own_card),
                Restriction::BotSeat => say!(catalogue, bot_seat),
            },
            Self::NotYourTurn { turn } => match name_of(*turn) {
                Some(player) => say!(catalogue, not_your_turn_named, player),
                None => say!(catalogue, not_your_turn, number = turn.counted_from_one()),
            },
            Self::UnknownPlayer { player, players } => {
                say!(catalogue, unknown_player, number = player.counted_from_one(), players)
            }
            Self::CardNotInHand { card } => say!(catalogue, card_not_in_hand, card),
            Self::CellOccupied { cell } => say!(catalogue, cell_occupied, cell),
            Self::NotAdjacent { cell } => say!(catalogue, not_adjacent, cell),
            Self::OffAxis { cell } => say!(catalogue, off_axis, cell),
            Self::NotChallengeable { placement } => say!(catalogue, not_challengeable, placement),
            Self::AlreadyVoted { .. } => say!(catalogue, already_voted),
            Self::InvalidWord { reason } => match reason {
                WordFlaw::Blank => say!(catalogue, word_blank),
                WordFlaw::TooLong => say!(catalogue, word_too_long),
                WordFlaw::NoLetter => say!(catalogue, word_without_letter),
                WordFlaw::ControlCharacter => say!(catalogue, word_with_control),
            },
            Self::SameFamily { word, card } => say!(catalogue, same_family, word, card),
            Self::WordAlreadyUsed { word, earlier } if word == earlier => {
                say!(catalogue, word_already_used, word)
            }
            Self::WordAlreadyUsed { word, earlier } => {
                say!(catalogue, word_already_used_as, word, earlier)
            }
            Self::Stale { guard } => match guard {
                Guard::Linked => say!(catalogue, stale_line),
                Guard::Timer => say!(catalogue, stale_timer),
            },
            Self::TooEarly { wait_ms } => {
                say!(catalogue, too_early, seconds = wait_ms.div_ceil(1000))
            }
            Self::UnsupportedVersion { format } => say!(catalogue, unsupported_version, format),
            Self::NothingToUndo => say!(catalogue, nothing_to_undo),
            Self::InvalidInput(detail)
            | Self::InvalidSetup(detail)
            | Self::InvalidDeck(detail)
            | Self::InvalidSave(detail)
            | Self::LimitExceeded { detail, .. }
            | Self::Unknown { detail, .. } => detail.worded(catalogue),
        }
    }
}
