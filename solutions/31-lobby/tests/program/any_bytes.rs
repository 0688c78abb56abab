//! No bytes make the server panic. Most inputs are real lines with seeded damage, since those get
//! furthest.

use kit::Dice;
use kit::online::{Json, SHORTEST_GAME, Scene};
use sockets::{Event, Referee};
use turns::Disc;

use crate::{game, serve};

const LINES: [&str; 4] = [
    r#"{"type":"play","name":"Ana"}"#,
    r#"{"type":"watch"}"#,
    r#"{"type":"move","square":"d3"}"#,
    r#"{"square":"C4","type":"move"}"#,
];
const PIECES: [&str; 12] = [
    "\n", "\r", "\0", "\"", "\\", "é", "\\u001b", "\\ud800", "[", "{\"a\":", "1e999", "null",
];

fn damaged(dice: &mut Dice) -> Vec<u8> {
    let mut bytes = dice.pick(&LINES).as_bytes().to_vec();
    for _ in 0..dice.roll(0..=3) {
        let at = dice.roll(0..=bytes.len());
        let new = match dice.roll(1..=4) {
            1 => Vec::from_iter((0..dice.roll(0..=30)).map(|_| dice.roll(0..=255) as u8)),
            2 => dice.pick(&PIECES).repeat(dice.roll(1..=400)).into(),
            _ => dice.pick(&PIECES).into(),
        };
        bytes.splice(at..bytes.len().min(at + dice.roll(0..=2)), new);
    }
    bytes.push(b'\n');
    bytes
}

#[test]
fn any_line_is_a_safe_name_a_legal_move_or_refused() {
    let (mut dice, mut accepted) = (Dice::seeded(31), [0, 0]);
    let refusal = |event: Event| {
        assert_eq!(
            Json::written(serde_json::to_string(&event)),
            Json::refusal()
        )
    };
    for _ in 0..10_000 {
        let Ok(line) = sockets::read_line(&mut &damaged(&mut dice)[..], sockets::LONGEST_LINE)
        else {
            continue;
        };
        match sockets::greeting(&line) {
            Ok(name) => {
                assert!(
                    !name.contains(char::is_control) && name.chars().count() <= 20,
                    "{name:?}"
                );
                accepted[0] += 1;
            }
            Err(event) => refusal(event),
        }
        let mut referee = Referee::default();
        match referee.hear(Disc::Black, &line) {
            Ok(_) => {
                assert_eq!(referee.turn().mover(), Some(Disc::White), "{line:?}");
                accepted[1] += 1;
            }
            Err(event) => refusal(event),
        }
    }
    assert!(accepted.iter().all(|&count| count > 500), "{accepted:?}");
}

#[test]
fn a_game_outlives_any_bytes_from_strangers_and_from_other_players() {
    let (mut server, address) = serve("--max-clients 1000");
    let (scene, mut dice) = (Scene::new("Clients send damaged lines."), Dice::seeded(31));
    let (mut ana, mut mika, mut model) = game(&scene, address);
    for _ in 0..200 {
        let (black, white, _) = game(&scene, address);
        for mut client in [black, white, scene.connect("Omar", address)] {
            // A last line of nonsense ends even a connection on which all the rest was right.
            let bytes = [damaged(&mut dice), damaged(&mut dice), b"?\n".into()].concat();
            client.sends(&bytes, "damaged lines");
            while client.listens().is_some() {}
            client.is_cut_off("");
        }
    }
    model.play_on([&mut ana, &mut mika], SHORTEST_GAME);

    // A task that panics ends only itself, but it says so.
    server.child.kill().unwrap();
    assert_eq!(server.end().2, "");
}
