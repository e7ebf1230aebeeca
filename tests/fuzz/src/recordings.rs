//! Real games, which give the fuzzer its first inputs and the states to try them in.

use std::sync::LazyLock;

use domimo_core::{
    Actor, Bot, Command, Event, Game, Language, Level, Links, Messages, Seat, Setup, View,
};

use crate::{rooms, to_json};

const SETUPS: [&str; 3] = [
    r#"{"mode": "speed", "players": 3, "seed": "7", "rules": {"hand_size": 2, "referee_plays": true},
        "deck": {"cards": ["mer", "lune", "chat", "feu", "sel", {"text": "épée", "family": ["sabre"], "key": "k"}], "themes": ["nuit"]}}"#,
    r#"{"mode": "strategy", "players": 4, "seed": 1.0, "first": 2, "shuffle": false,
        "rules": {"hand_size": 1, "cards_per_player": 2, "majority": "opponents", "family_scope": "table"},
        "deck": {"language": "en", "cards": ["sea", "moon", "cat", "fire", "salt", "egg", "king", "bed"], "themes": ["night"]}}"#,
    r#"{"mode": "strategy", "players": 2, "seed": 3, "rules": {"hand_size": 1, "check_words": false, "word_memory": "game", "covered_cards_score": true},
        "deck": {"language": "de", "cards": [{"text": "Straße", "packet": "rot"}, {"text": "Hund", "packet": "blau"}], "themes": ["Nacht"]}}"#,
];

const DECK_FILES: [&[u8]; 5] = [
    b"Mon jeu\r\nMot;Type;Couleur;Famille\r\nmer;carte;bleu;\"marin, mar\xe9e\"\r\nnuit;th\xe8me;;\r\n",
    b"\xef\xbb\xbfsep=,\ntext,theme,key\nsea,night,sea.png\nmoon,,\n",
    b"\xff\xfem\0o\0t\0\t\0k\0e\0y\0\n\0m\0e\0r\0\t\0a\0\n\0",
    b"mots\nmer\nmarin\nmer\n",
    br#"["mer", {"text": "lune", "family": ["alunir"]}]"#,
];

/// One of each kind: single bytes, several bytes, shifts, wide units and MS-DOS.
const ENCODINGS: [&str; 6] =
    ["macintosh", "shift_jis", "gb18030", "iso-2022-jp", "utf-16be", "ibm850"];

const LINKS_FILES: [&[u8]; 3] = [
    b"vague,mer,strong\nnoir,nuit,loose\nnoir,chat",
    b"Mes liens;;\r\nCarte;Force;Mot\r\nlune;forte;\"mar\xe9e\"\r\nnuit;faible;mar\xe9e\r\n",
    b"\xff\xfes\0e\0l\0\t\0m\0e\0r\0\n\0",
];

#[derive(Default)]
struct Recordings {
    stages: Vec<Game>,
    views: Vec<View>,
    commands: Vec<Command>,
    batches: Vec<Vec<Event>>,
}

static RECORDINGS: LazyLock<Recordings> = LazyLock::new(|| {
    let mut recordings = Recordings::default();
    for setup in SETUPS {
        let mut game = Game::new(&Setup::from_json(setup).unwrap()).unwrap();
        while !game.is_finished() {
            recordings.record(&mut game);
        }
        recordings.stages.push(game);
    }
    recordings
});

impl Recordings {
    fn record(&mut self, game: &mut Game) {
        let mut view = game.view(Seat(1)).unwrap();
        let (actor, command) = next_command(game, &view);
        self.stages.push(game.clone());
        game.apply(actor, &command).unwrap();
        let events: Vec<Event> = game.events(Seat(1), view.next_seq()).unwrap().collect();
        for event in &events {
            let next = view.after(event).unwrap();
            self.views.push(std::mem::replace(&mut view, next));
        }
        self.commands.push(command);
        self.batches.push(events);
    }
}

fn next_command(game: &Game, view: &View) -> (Actor, Command) {
    let (step, players) = (view.step(), view.players());
    let bot = Bot::new([Level::Random, Level::Hard, Level::Easy][step as usize % 3], 0);
    let mut seats = (0..players).map(|seat| Seat((seat + step) % players));
    let answer = seats.find_map(|seat| Some((seat.into(), bot.decide(&game.view(seat).ok()?)?)));
    answer
        .filter(|_| step % 11 != 10)
        .unwrap_or((Actor::Host, Command::timeout_guarded(view.timer())))
}

/// The recorded games, before each command and at the end.
pub fn stages() -> &'static [Game] {
    &RECORDINGS.stages
}

/// Seat 1's view before each event.
pub fn views() -> &'static [View] {
    &RECORDINGS.views
}

/// Valid inputs for a target to start from.
pub fn seeds(target: &str) -> Vec<Vec<u8>> {
    let lines = |events: &Vec<Event>| Vec::from_iter(events.iter().map(Event::to_json)).join("\n");
    let refusal = |game: &Game| game.check(Seat(0), &RECORDINGS.commands[0]).err();
    let texts: Vec<String> = match target {
        "setup" => SETUPS.map(String::from).into(),
        "command" => RECORDINGS.commands.iter().map(Command::to_json).collect(),
        "view" => views().iter().map(View::to_json).collect(),
        "event" => {
            let errors = stages().iter().filter_map(refusal).map(|error| error.to_json());
            RECORDINGS.batches.iter().map(lines).chain(errors).collect()
        }
        "save" => stages().iter().map(Game::save).collect(),
        "words" => ["dent\nbrosse à dents", "l’Œuf\nŒUFS", "goose\ngeese's", "ΟΔΟΣ\nοδός"]
            .map(String::from)
            .into(),
        "record" => records(),
        "room" => rooms::saves(),
        "updates" => rooms::messages_sent(),
        "catalogue" => {
            let whole = Messages::new(&Language::ENGLISH).catalogue();
            whole
                .lines()
                .map(|line| format!("# A note\n{line} <b>"))
                .chain([whole.clone()])
                .collect()
        }
        "deck_options" => {
            let options = |name| format!("{{\"encoding\": \"{name}\", \"themes\": [\"sky\"]}}\n");
            let files = |name| DECK_FILES.map(|file| [options(name).as_bytes(), file].concat());
            return ENCODINGS.into_iter().flat_map(files).collect();
        }
        "links_file" => return LINKS_FILES.map(Vec::from).into(),
        "deck_file" => return DECK_FILES.map(Vec::from).into(),
        _ => {
            return (1..40_u8)
                .map(|k| (0..=255).map(|n: u8| n.wrapping_mul(k) / 3).collect())
                .collect();
        }
    };
    texts.into_iter().map(String::into_bytes).collect()
}

fn records() -> Vec<String> {
    let opinion = Links::builtin("fr").unwrap().weigh("vague", &["mer", "lune"]).unwrap();
    let rules = r#"{"hand_size": 2, "rounds": 2, "referee_moves": "anticlockwise"}"#;
    let mut texts = vec![opinion.to_json(), rules.into(), stages()[0].deck().report().to_json()];
    for view in views() {
        texts.push(to_json(view.theme()));
        texts.extend(view.board().last().map(to_json));
        texts.extend(view.ballot().map(to_json));
    }
    texts
}
