//! Computer players, which see what a person in their seat would.

mod dice;
mod expert;
mod generated;
mod hints;
mod speaker;
mod tactics;

use alloc::vec::Vec;

use crate::links::{Graph, Judgement, Line, Vocabulary};
use crate::modes::strategy;
use crate::table::Table;
use crate::view::SeatView;
use crate::words::Announcement;
use crate::{Card, Command, Deck, Language, Links, Mode, Opinion, Phase, Placement, Verdict, View};

pub(crate) use dice::Dice;
pub use generated::Level;
pub use hints::Hint;
use speaker::Speaker;

/// What tells the levels apart, besides their [`tactics`].
struct LevelTraits {
    vocabulary: Vocabulary,
    /// The least and the most time taken to lay a card, in milliseconds.
    thinking: (u32, u32),
    /// The same, to judge one.
    judging: (u32, u32),
    /// In speed mode, how often a table of such bots bluffs when none of them has a link.
    bluff_percent: usize,
}

impl Level {
    const fn traits(self) -> LevelTraits {
        let (vocabulary, thinking, judging, bluff_percent) = match self {
            Self::Random => (Vocabulary::Full, (3_000, 15_000), (1_000, 3_000), 0),
            Self::Easy => (Vocabulary::Small, (6_000, 21_000), (2_000, 4_000), 60),
            Self::Medium => (Vocabulary::Large, (4_500, 16_000), (1_500, 3_000), 40),
            Self::Hard => (Vocabulary::Full, (3_000, 11_500), (1_000, 2_000), 20),
            Self::Expert => (Vocabulary::Full, (2_500, 10_500), (1_000, 2_000), 20),
        };
        LevelTraits { vocabulary, thinking, judging, bluff_percent }
    }
}

/// A computer player for every role: placing, refereeing, challenging, voting and ending a round.
///
/// It keeps no state. Its answers depend only on its settings and the view, so it may be asked
/// every frame, or after a save is loaded.
///
/// ```
/// use domimo_core::{Bot, Game, Level, Mode, Seat, Setup};
///
/// let mut game = Game::new(&Setup::new(Mode::Strategy, 2, 7))?;
/// let bot = Bot::new(Level::Medium, 1);
/// if let Some(command) = bot.decide(&game.view(Seat(0))?) {
///     game.apply(Seat(0), &command)?;
/// }
/// assert_eq!(game.view(None)?.board().len(), 1);
/// # Ok::<(), domimo_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Bot {
    level: Level,
    seed: u64,
    links: Option<Links>,
    deck: Option<Deck>,
    strict: bool,
    lenient: bool,
}

/// A command, with the analysis of its word where the links have it.
pub(crate) type Decision<'a> = (Command, Option<&'a Announcement>);

impl Bot {
    /// A bot that uses the built-in links of each view's language.
    pub const fn new(level: Level, seed: u64) -> Self {
        Self { level, seed, links: None, deck: None, strict: false, lenient: false }
    }

    /// The same bot with a game's own links.
    #[must_use]
    pub fn with_links(self, links: Links) -> Self {
        Self { links: Some(links), ..self }
    }

    /// The same bot, told which deck is played. An expert draws the cards that it cannot see from
    /// that deck. Without one, or in a game on another, it draws from its links' everyday words.
    #[must_use]
    pub fn with_deck(self, deck: Deck) -> Self {
        Self { deck: Some(deck), ..self }
    }

    pub(crate) fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The same bot, strict or not. A strict bot refuses a link with a card that it does not know.
    /// By default it gives the benefit of the doubt, and judges by the other cards.
    #[must_use]
    pub fn with_strictness(self, strict: bool) -> Self {
        Self { strict, ..self }
    }

    /// The same bot, lenient or not. A lenient bot believes a word that it does not know. By
    /// default it objects, or else gibberish would win.
    #[must_use]
    pub fn with_leniency(self, lenient: bool) -> Self {
        Self { lenient, ..self }
    }

    /// How well it plays.
    pub fn level(&self) -> Level {
        self.level
    }

    /// What makes it differ from another bot of its level.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Its own links, if it was given any.
    pub fn links(&self) -> Option<&Links> {
        self.links.as_ref()
    }

    /// The deck that it was told of, if any.
    pub fn deck(&self) -> Option<&Deck> {
        self.deck.as_ref()
    }

    /// Whether it refuses a link with a card that it does not know.
    pub fn is_strict(&self) -> bool {
        self.strict
    }

    /// Whether it believes a word that it does not know.
    pub fn is_lenient(&self) -> bool {
        self.lenient
    }

    /// What it makes of the link that it objects to in this view, or else of the last one that is
    /// on the ballot or open to objection. Ask before its command is applied, to say why it objects.
    pub fn opinion(&self, view: &View) -> Option<Opinion> {
        let table = &*view.table;
        let open = table.challengeable();
        let may_judge = |target: &&Placement| {
            view.viewer().is_none_or(|seat| table.check_judge(seat, target).is_ok())
        };
        let refused = open.iter().filter(may_judge).find(|target| !self.accepts(table, target));
        let target =
            strategy::ballot(table).map(|(_, target)| target).or(refused).or(open.last())?;
        Some(self.opinion_of(table, target))
    }

    pub(crate) fn opinion_of(&self, table: &Table, placement: &Placement) -> Opinion {
        let cards = Vec::from_iter(cards_of(placement));
        let graph = self.graph(&table.language);
        let line = cards.iter().map(|card| graph.card(card)).collect();
        weigh(graph, placement, &line).opinion(|position| cards[position].text())
    }

    /// A command that the game would accept from the viewer now, or `None` if the bot has nothing
    /// to say. It objects to a bad link before it plays. A spectator has nothing to say.
    pub fn decide(&self, view: &View) -> Option<Command> {
        self.decide_with(SeatView::of(view)?, self.seed).map(|(command, _)| command)
    }

    /// The seconds that the bot would think before acting on this view.
    pub fn delay(&self, view: &View) -> f64 {
        SeatView::of(view).map_or(0.0, |seat_view| self.delay_with(seat_view, self.seed))
    }

    pub(crate) fn delay_with(&self, seat_view: SeatView<'_>, seed: u64) -> f64 {
        let traits = self.level.traits();
        let (least, most) = if seat_view.may_place() { traits.thinking } else { traits.judging };
        // Everybody sees how long a bot takes, so its hand has no part in it.
        let last_laid = seat_view.table.challengeable().last().map(Placement::card);
        let extra = dice(seat_view, last_laid, !seed).below((most - least) as usize) as u32;
        f64::from(least + extra) / 1000.0
    }

    pub(crate) fn decide_with(&self, seat_view: SeatView<'_>, seed: u64) -> Option<Decision<'_>> {
        let SeatView { seat, table, .. } = seat_view;
        let may_close = table.phase == Phase::Closing && table.check_end_round(seat.into()).is_ok();
        match self.objection_or_vote(seat_view).or_else(|| may_close.then(Command::end_round)) {
            Some(command) => Some((command, None)),
            None => self.place(seat_view, seed),
        }
    }

    pub(crate) fn place(&self, seat_view: SeatView<'_>, seed: u64) -> Option<Decision<'_>> {
        if !seat_view.may_place() {
            return None;
        }
        let (traits, mut dice) =
            (self.level.traits(), dice(seat_view, seat_view.hand.cards().first(), seed));
        let speaker =
            Speaker::new(self.graph(&seat_view.table.language), traits.vocabulary, seat_view.table);
        let settings = seat_view.table.settings;
        let by_tactics = |level, dice: &mut Dice| {
            tactics::with_a_link(level, &speaker, seat_view, dice).or_else(|| {
                let bluffs = settings.mode == Mode::Strategy
                    || dice.below(100 * settings.players as usize) < traits.bluff_percent;
                bluffs.then(|| tactics::bluff(level, &speaker, seat_view, dice))?
            })
        };
        let play = match (self.level, settings.mode) {
            (Level::Random, _) => tactics::at_random(&speaker, seat_view, &mut dice),
            (Level::Expert, Mode::Speed) => by_tactics(Level::Hard, &mut dice),
            (Level::Expert, _) => expert::best_play(self, &speaker, seat_view, &mut dice)
                .or_else(|| by_tactics(Level::Hard, &mut dice)),
            (level, _) => by_tactics(level, &mut dice),
        };
        play.map(|play| play.into_decision(seat_view.table))
    }

    pub(crate) fn objection_or_vote(&self, seat_view: SeatView<'_>) -> Option<Command> {
        let SeatView { seat, table, .. } = seat_view;
        if let Some((_, target)) = strategy::ballot(table) {
            strategy::check_vote(table, seat, target.id()).ok()?;
            return Some(Command::vote(target.id(), self.accepts(table, target)));
        }
        let objects_to = |target: &&Placement| {
            table.check_judge(seat, target).is_ok() && !self.accepts(table, target)
        };
        table.challengeable().iter().find(objects_to).map(|target| Command::challenge(target.id()))
    }

    fn accepts(&self, table: &Table, placement: &Placement) -> bool {
        if self.level == Level::Random {
            return true;
        }
        let graph = self.graph(&table.language);
        let line = cards_of(placement).map(|card| graph.card(card)).collect();
        if placement.word().is_empty() || graph.links_directly(placement.word_key(), &line) {
            return true;
        }
        match weigh(graph, placement, &line) {
            judgement if self.strict && judgement.doubts_a_card() => false,
            judgement if self.lenient && judgement.verdict() == Verdict::Unknown => true,
            judgement => judgement.fits(),
        }
    }

    pub(crate) fn graph(&self, language: &Language) -> &Graph {
        match &self.links {
            Some(links) => links.graph_for(language),
            None => Graph::builtin(language).unwrap_or_else(Graph::blank),
        }
    }
}

fn cards_of(placement: &Placement) -> impl Iterator<Item = &Card> {
    [placement.card()].into_iter().chain(placement.linked())
}

fn weigh(graph: &Graph, placement: &Placement, line: &Line<'_>) -> Judgement {
    graph.judge(placement.word(), placement.word_key(), line)
}

/// The same numbers for the same seed, table and card, and others after every command.
fn dice(SeatView { seat, table, .. }: SeatView<'_>, card: Option<&Card>, seed: u64) -> Dice {
    let card = card.map_or(0, |card| card.id().0);
    let situation = [table.clock.step, table.board.theme.id().0, card, seat.0];
    Dice::new(seed, situation.iter().fold(0, |all, &part| all << 16 ^ u64::from(part)))
}
