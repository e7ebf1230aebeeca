//! Who wins against three bots: the next level up, and players who cheat.

use domimo_core::{
    Bot, Command, Deck, Entrant, Error, Guests, Level, Links, Mode, Setup, Simulation, View,
};

use crate::{LANGUAGES, Outcome, decks};

const GAMES: u64 = 10_000;
const EXPERTS_GAMES: u64 = 2000;
const CHEATS_GAMES: u64 = 1000;

pub fn levels() -> Outcome {
    for language in LANGUAGES {
        let deck = Deck::builtin(language)?;
        for (better, worse, games) in [
            (Level::Medium, Level::Easy, GAMES),
            (Level::Hard, Level::Medium, GAMES),
            (Level::Expert, Level::Hard, EXPERTS_GAMES),
        ] {
            for (mode, players) in [(Mode::Strategy, 4), (Mode::Strategy, 2), (Mode::Speed, 4)] {
                let mut setup = Setup::new(mode, players, 1);
                setup.deck = deck.clone();
                let bots = (0..players).map(|seat| if seat == 0 { better } else { worse });
                let simulation = Simulation::new(setup, bots.map(|level| Bot::new(level, 0)))?;
                let wins = 100.0 * simulation.run(0..games)?.by_entrant[0].wins() / games as f64;
                println!("{language} {mode}, {players} players: {better} wins {wins:.1}%");
            }
        }
    }
    Ok(())
}

pub fn cheats() -> Outcome {
    for (language, rare) in LANGUAGES.into_iter().zip([RARE_FRENCH, RARE_ENGLISH]) {
        let links = Links::builtin(language)?;
        for (name, deck) in
            [("built-in", Deck::builtin(language)?), ("party", decks::party(language)?)]
        {
            let games = against_three_hard_bots(deck)?;
            let gibberish = |_: &str| Vec::from_iter(('b'..='z').map(|c| format!("zq{c}{c}urk")));
            let rare = |_: &str| Vec::from_iter(rare.split(' ').map(String::from));
            let own_card =
                |card: &str| links.suggest(&[card]).into_iter().map(String::from).collect();
            let cheats = [
                ("gibberish", Cheat(&gibberish)),
                ("rare words", Cheat(&rare)),
                ("one's own card", Cheat(&own_card)),
            ];
            for (kind, mut cheat) in cheats {
                let wins = games.run_with(0..CHEATS_GAMES, &mut cheat)?.by_entrant[0].wins();
                println!(
                    "{language} {name}: {kind} wins {:.1}%",
                    100.0 * wins / CHEATS_GAMES as f64
                );
            }
        }
    }
    Ok(())
}

fn against_three_hard_bots(deck: Deck) -> Outcome<Simulation> {
    let mut setup = Setup::new(Mode::Strategy, 4, 1);
    setup.deck = deck;
    let others = [(); 3].map(|()| Bot::new(Level::Hard, 0).into());
    Ok(Simulation::new(setup, [Entrant::Guest].into_iter().chain(others))?)
}

const RARE_FRENCH: &str = "ornithorynque palimpseste zeugma clepsydre hypoténuse tamanoir astrolabe \
    chrysalide ocarina mâchicoulis sextant narval quartz théodolite cornemuse oxymore";
const RARE_ENGLISH: &str = "platypus palimpsest zeugma clepsydra hypotenuse anteater astrolabe \
    chrysalis ocarina portcullis sextant narwhal quartz theodolite bagpipe oxymoron";

/// Lays its first card on the farthest cell, with the first allowed word of those for that card.
struct Cheat<'a>(&'a dyn Fn(&str) -> Vec<String>);

impl Guests for Cheat<'_> {
    type Error = Error;

    fn decide(&mut self, _: usize, view: &View) -> Result<Option<Command>, Error> {
        let farthest = view.cells().map(|open| open.cell()).max_by_key(|cell| cell.distance());
        let Some((card, cell)) = view.hand().first().zip(farthest) else { return Ok(None) };
        let words = self.0(card.text()).into_iter();
        let commands = words.map(|word| Command::place_card(card.id(), cell, word));
        let accepts = view.ballot().map(|ballot| Command::vote(ballot.placement(), true));
        Ok(accepts.into_iter().chain(commands).find(|command| view.check(command).is_ok()))
    }
}
