use domimo_core::Mode::Strategy;
use domimo_core::{CardDraft, Deck, Language};

use crate::*;

#[test]
fn a_match_rotates_the_first_seat_and_keeps_totals() {
    let mut room = room(Strategy, "ehm", "{}");
    assert_eq!(code(room.rematch(0.0)), "wrong_phase");
    assert!(room.status(None).unwrap().leaders.is_empty());
    let (mut totals, mut wins, mut hands) = ([0; 3], [0; 3], Vec::new());
    for game in 0..4 {
        assert_eq!(table(&room).turn(), Some(Seat(game % 3)));
        let hand = room.game().view(Seat(0)).unwrap().hand().to_vec();
        assert!(!hands.contains(&hand));
        hands.push(hand);

        play_out(&mut room);
        totals = [0, 1, 2].map(|seat| totals[seat] + table(&room).scores()[seat]);
        table(&room).winners().iter().for_each(|seat| wins[seat.index()] += 1);
        let finished = room.updates(None, 0).unwrap();
        room.rematch(room.now()).unwrap();
        let dealt = room.updates(None, finished.cursor).unwrap();
        assert!(dealt.view.is_some());
        for status in [finished.status, dealt.status] {
            assert_eq!(status.games_played, game + 1);
            assert_eq!([0, 1, 2].map(|seat| status.seats[seat].total), totals);
            assert_eq!([0, 1, 2].map(|seat| status.seats[seat].wins), wins);
            assert_eq!(totals.iter().max(), Some(&totals[status.leaders[0].index()]));
        }
    }
}

#[test]
fn undoing_the_end_takes_the_game_out_of_the_totals() {
    let mut room = room(Strategy, "rr", "{}");
    play_out(&mut room);
    assert!(seat_status(&room, 1).total > 0);
    room.undo(room.now()).unwrap();
    assert_eq!((seat_status(&room, 1).total, room.status(None).unwrap().games_played), (0, 0));
}

#[test]
fn a_rematch_keeps_the_colours() {
    let card = |number: usize| {
        let mut card = CardDraft::from(format!("carte{number}"));
        card.packet = Some(["bleu", "vert", "rose"][number % 3].into());
        card
    };
    let mut setup = Setup::new(Strategy, 2, 7);
    setup.deck = Deck::new(Language::FRENCH, (0..12).map(card), ["été"]).unwrap();
    setup.first_packets = vec!["rose".into(), "bleu".into()];
    let mut room = room_for(&setup, "pp", "{}");
    let colours = table(&room).packets();
    play_out(&mut room);
    room.rematch(room.now()).unwrap();
    assert_eq!((table(&room).packets(), colours), (vec![2, 0], vec![2, 0]));
}
