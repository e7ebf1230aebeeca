use domimo_core::Mode::{Speed, Strategy};
use domimo_core::{Deck, Language, Links, Strength};
use serde_json::{Value, json};

use crate::*;

fn under_way(mode: Mode) -> Room {
    let mut room = room(mode, "epmp", "{}");
    room.leave(Seat(1), 0.1).unwrap();
    room.advance(47.3).unwrap();
    room
}

#[test]
fn a_bots_own_links_must_be_given_back() {
    let built_in = Links::builtin("fr").unwrap();
    let own = built_in.with_rows([("zorglub", "mer", Strength::Strong)]).unwrap();
    let bot = |links: &Links| Bot::new(Level::Hard, u64::MAX).with_links(links.clone());
    let game = Game::new(&Setup::new(Strategy, 4, 7)).unwrap();
    let empty = Links::empty(Language::FRENCH);
    let mut room =
        Room::new(game, [&own, &built_in, &empty, &own].map(bot), Pace::default()).unwrap();
    assert_eq!(room.links().len(), 2);

    let refusal = Room::load(&room.save()).unwrap_err();
    assert!(refusal.code() == "invalid_save" && refusal.to_string().contains("links of their own"));
    let mut loaded = Room::load_sharing(&room.save(), None, &room.links()).unwrap();
    play_out(&mut room);
    play_out(&mut loaded);
    assert_eq!(loaded.save(), room.save());
}

#[test]
fn an_expert_keeps_its_deck() {
    let (played, other) = (Deck::default(), Deck::builtin("en").unwrap());
    let seats = [&played, &other].map(|deck| Bot::new(Level::Expert, 1).with_deck(deck.clone()));
    let game = Game::new(&Setup::new(Strategy, 2, 7)).unwrap();
    let mut room = Room::new(game, seats, Pace::default()).unwrap();
    assert_eq!(
        room.save().matches(r#""themes":["#).count(),
        room.game().save().matches(r#""themes":["#).count() + 1
    );
    let mut loaded = Room::load(&room.save()).unwrap();
    play_out(&mut room);
    play_out(&mut loaded);
    assert_eq!(loaded.save(), room.save());
}

#[test]
fn other_texts_are_refused() {
    let room = under_way(Speed);
    let save = room.save();
    for text in ["", "null", "[]", "{}", &save[..save.len() / 2], &room.game().save()] {
        assert_eq!(code(Room::load(text)), "invalid_save");
    }
    assert_eq!(code(Game::load(&save)), "invalid_save");
    let later = save.replace(r#""room_format":1"#, r#""room_format":2"#);
    assert_eq!(code(Room::load(&later)), "unsupported_version");
}

/// The pointer of every value of the room's own.
fn pointers(value: &Value, path: String, found: &mut Vec<String>) {
    match value {
        _ if path == "/game" => {}
        Value::Object(fields) => {
            fields
                .iter()
                .for_each(|(name, inner)| pointers(inner, format!("{path}/{name}"), found));
        }
        Value::Array(items) => {
            (0..).zip(items).for_each(|(at, inner)| pointers(inner, format!("{path}/{at}"), found));
        }
        _ => {}
    }
    found.push(path);
}

#[test]
fn a_damaged_save_is_refused_or_plays_on() {
    let spoilers =
        [json!(null), json!(-1), json!(0), json!(u32::MAX), json!(1e308), json!(true), json!("x")];
    for mode in [Strategy, Speed] {
        let save: Value = serde_json::from_str(&under_way(mode).save()).unwrap();
        let mut paths = Vec::new();
        pointers(&save, String::new(), &mut paths);
        for (path, spoiler) in
            paths.iter().flat_map(|path| spoilers.iter().map(move |each| (path, each)))
        {
            let mut damaged = save.clone();
            *damaged.pointer_mut(path).unwrap() = spoiler.clone();
            match Room::load(&damaged.to_string()) {
                Ok(mut room) => {
                    room.advance(room.now() + 30.0).unwrap();
                    _ = room.undo(room.now());
                    let updates = room.updates(Seat(1), 1).unwrap();
                    assert_eq!(Room::load(&room.save()).unwrap().updates(Seat(1), 1), Ok(updates));
                }
                Err(Error::UnsupportedVersion { .. }) => assert_eq!(path, "/room_format"),
                Err(error) => assert_eq!(error.code(), "invalid_save", "{path} = {spoiler}"),
            }
        }
    }
}
