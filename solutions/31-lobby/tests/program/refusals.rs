//! Clients and servers that do wrong.

use std::io::{BufRead, BufReader, Write};
use std::thread;

use kit::online::{self, SHORTEST_GAME, Scene};
use kit::program::run;
use serde_json::json;

use crate::{game, lobby, serve};

#[test]
fn each_bad_client_is_told_why_and_a_game_goes_on() {
    let (_server, address) = serve("");
    let scene = Scene::new("Bad clients come during a game.");
    let (mut ana, mut mika, mut model) = game(&scene, address);
    for (bytes, cause) in [
        (&b"GET / HTTP/1.1\r\n\r\n"[..], "begin with a line such as"),
        (
            b"{\"type\":\"move\",\"square\":\"d3\"}\n",
            "begin with a line such as",
        ),
        (b"{\"type\":\"play\",\"name\":\"Zo\xeb\"}\n", "UTF-8"),
        (
            b"{\"type\":\"play\",\"name\":\"\\u001b[2J\"}\n",
            "control codes",
        ),
        ("é".repeat(5000).as_bytes(), "at most 1000 bytes"),
    ] {
        let mut stranger = scene.connect("Omar", address);
        stranger.sends(bytes, "something bad");
        let refusal = stranger.listens().unwrap();
        assert!(refusal.field("why").contains(cause), "{refusal:?}");
        stranger.is_cut_off("");
    }
    model.play_on([&mut ana, &mut mika], SHORTEST_GAME);
}

#[test]
fn a_full_lobby_says_so() {
    let (_server, address) = serve("--max-clients 2");
    let (mut ana, mut mika, mut model) = game(&Scene::new("The lobby is full."), address);
    let said = run(&mut lobby(&format!("join {address}")), "").exits(1);
    assert_eq!(
        said,
        "lobby: the server says: the lobby is full, with 2 clients\n"
    );
    model.play_on([&mut ana, &mut mika], SHORTEST_GAME);
}

#[test]
fn bad_arguments_name_their_cause() {
    let (_taken, address) = online::listener();
    for (args, code, cause) in [
        (format!("serve --listen {address}"), 1, "cannot listen on"),
        ("serve --move-time 0".into(), 2, "--move-time"),
        (
            "join 127.0.0.1".into(),
            1,
            "cannot reach a server at \"127.0.0.1\"",
        ),
        (
            format!("join {address} --player clever"),
            2,
            "choose human, first",
        ),
    ] {
        let said = run(&mut lobby(&args), "").exits(code);
        assert!(said.contains(cause), "{args}: {said}");
    }
}

#[test]
fn no_server_can_put_control_codes_on_a_clients_terminal() {
    let start = r#"{"type":"start","black":"A\u001b[2J","white":"B\u202e\u009b"}"#;
    let news = format!(
        r#"{{"type":"game","number":1,"black":"A\u001b[2J","white":"B\u202e\u009b","event":{start}}}"#
    );
    let (seat, refusal) = (
        r#"{"type":"seat","side":"black"}"#,
        r#"{"type":"refused","why":"\u001bc"}"#,
    );
    let standings = r#"{"type":"standings","best":[{"name":"\r","wins":"\u009b"}]}"#;
    for (command, lines) in [
        ("join", [seat, start, refusal]),
        ("watch", [standings, &news, refusal]),
    ] {
        let ((listener, address), lines) = (online::listener(), lines.join("\n") + "\n");
        thread::spawn(move || {
            let mut client = BufReader::new(listener.accept().unwrap().0);
            client.read_line(&mut String::new()).unwrap();
            client.get_mut().write_all(lines.as_bytes()).unwrap();
        });
        let said = run(&mut lobby(&format!("{command} {address}")), "").exits(1);
        assert!(said.contains("A�[2J is black, and B�� is white."), "{said}");
        assert!(
            !said
                .replace('\n', "")
                .contains(sockets::join::is_control_code),
            "{said:?}"
        );
    }
}

#[test]
fn names_that_look_alike_are_one_name_and_an_invisible_one_is_none() {
    let name =
        |name: &str| sockets::greeting(&json!({"type": "play", "name": name}).to_string()).ok();
    for alike in [
        "Zoe\u{308} B",
        "Z\u{200b}oë\u{a0}B",
        "\u{feff} Ｚoë  B\u{3164}",
    ] {
        assert_eq!(name(alike).as_deref(), Some("Zoë B"), "{alike:?}");
    }
    for invisible in ["\u{200b}", "\u{3164} \u{2800}", "\u{ad}\u{e0041}", "A\nB"] {
        assert_eq!(name(invisible), None, "{invisible:?}");
    }
}

#[test]
fn the_standings_forget_the_worst_names() {
    let mut standings = lobby::Standings::default();
    for guest in 0..10_000 {
        assert!(guest < 9_999 || standings.best(usize::MAX).len() == 10_000);
        standings.record(
            "Zoë",
            &guest.to_string(),
            game::Outcome::Win(turns::Disc::Black),
        );
    }
    let rows = json!(standings.best(usize::MAX));
    assert_eq!(rows.as_array().unwrap().len(), 5_000);
    assert_eq!(rows[0]["wins"], 10_000);
}

#[test]
fn a_watcher_is_told_that_their_game_is_over() {
    let (_server, address) = serve("");
    let (mut ana, mut mika, mut model) = game(&Scene::new("A watcher is late."), address);
    model.play_on([&mut ana, &mut mika], SHORTEST_GAME);
    let said = run(&mut lobby(&format!("watch {address} --game 1")), "").exits(0);
    assert!(said.ends_with("Game 1 is already over.\n"), "{said}");
}

#[test]
fn a_seat_cannot_put_control_codes_on_a_clients_terminal() {
    let (listener, address) = online::listener();
    thread::spawn(move || {
        let mut client = BufReader::new(listener.accept().unwrap().0);
        client.read_line(&mut String::new()).unwrap();
        writeln!(client.get_mut(), r#"{{"type":"seat","side":"\u0007"}}"#).unwrap();
    });
    let said = run(&mut lobby(&format!("join {address}")), "").exits(1);
    assert!(said.contains("You are �."), "{said:?}");
    assert!(!said.contains('\u{7}'), "{said:?}");
}

#[test]
fn a_server_that_hangs_up_is_not_called_slow() {
    let (listener, address) = online::listener();
    thread::spawn(move || listener.accept().unwrap().0.peek(&mut [0]));
    let said = run(&mut lobby(&format!("join {address}")), "").exits(1);
    assert_eq!(said, "lobby: the server has closed the connection\n");
}
