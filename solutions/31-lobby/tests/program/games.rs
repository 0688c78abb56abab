//! Playing and watching.

use std::io::{BufRead, Write};

use clap::Parser;
use command_line::Options;
use input_loop::Console;
use kit::online::{Json, Model, SHORTEST_GAME, Scene};
use kit::othello::WHITE;
use kit::pretty_assertions::assert_eq;

use crate::{Running, game, lobby, serve};

#[test]
fn first_against_greedy_ends_as_it_does_at_one_keyboard() {
    let mut local = Console::scripted(&[]);
    let options = Options::parse_from(["othello", "--black", "first", "--white", "greedy"]);
    command_line::run_play(&options.play, &mut local);
    let last_lines = &local.shown()[local.shown().rfind("moves ").unwrap()..];
    assert!(last_lines.ends_with("\nblack 23 white 41\n"));

    let (_server, address) = serve("");
    let players =
        ["first", "greedy"].map(|bot| Running::start(&format!("join {address} --player {bot}")).0);
    for (code, output, errors) in players.map(Running::end) {
        assert_eq!((code, errors.as_str()), (Some(0), ""));
        assert!(
            output.ends_with(&format!("Greedy wins.\n{last_lines}")),
            "{output}"
        );
    }
}

#[test]
fn a_person_is_asked_again_and_may_quit() {
    let (_server, address) = serve("");
    let (mut ana, _) = Running::start(&format!("join {address} --name Ana --ascii"));
    let (bot, _) = Running::start(&format!("join {address} --player first"));
    let mut keyboard = ana.child.stdin.take().unwrap();
    keyboard.write_all(b"a1\nundo\nd3\nquit\n").unwrap();
    let (code, screen, _) = ana.end();
    assert_eq!(code, Some(0));
    kit::insta::assert_snapshot!("person", screen);
    assert!(bot.end().1.contains("First wins, because Ana has left."));
}

#[test]
fn a_person_at_the_prompt_hears_at_once_that_the_game_is_over() {
    let (_server, address) = serve("");
    let (ana, _) = Running::start(&format!("join {address} --name Ana"));
    let mut mika = Scene::new("Mika leaves.").connect("Mika", address);
    mika.greets();
    mika.hears(&Json::seat(WHITE), "");
    mika.leaves();
    let (code, screen, _) = ana.end();
    assert_eq!(code, Some(0));
    assert!(
        screen.contains("Ana wins, because Mika has left."),
        "{screen}"
    );
}

#[test]
fn the_servers_clock_decides() {
    let (_server, address) = serve("--move-time 50");
    let (mut ana, mut mika, _) = game(&Scene::new("Nobody moves."), address);
    for player in [&mut ana, &mut mika] {
        player.hears(&Model::default().end(Some(WHITE), "late"), "");
    }
}

#[test]
fn a_watcher_sees_the_moves_and_the_standings() {
    let (_server, address) = serve("");
    let (mut watcher, _) = Running::start(&format!("watch {address}"));
    let (mut ana, mut mika, mut model) = game(&Scene::new("A whole game."), address);
    model.play_on([&mut ana, &mut mika], SHORTEST_GAME);
    let mut screen = String::new();
    while !screen.ends_with("  Mika\n") {
        assert_ne!(
            watcher.output.read_line(&mut screen).unwrap(),
            0,
            "{screen}"
        );
    }
    assert!(screen.contains("Game 1: Ana is black, and Mika is white.\nGame 1: Ana plays e6."));
    let ending = &screen[screen.find("Game 1: Mika plays f5").unwrap()..];
    kit::insta::assert_snapshot!("watching", ending);
}

#[test]
fn a_watcher_of_one_game_sees_its_boards_and_ends_with_it() {
    let (_server, address) = serve("");
    let (watcher, _) = Running::start(&format!("watch {address} --game 2 --ascii"));
    let scene = Scene::new("Two games.");
    let (_first, (mut ana, mut mika, mut model)) = (game(&scene, address), game(&scene, address));
    model.play_on([&mut ana, &mut mika], "d3");
    mika.leaves();
    let (code, screen, _) = watcher.end();
    assert_eq!(code, Some(0));
    kit::insta::assert_snapshot!("one_game", screen);
}

#[test]
fn the_help_says_that_the_server_is_on_loopback() {
    let help = kit::program::run(&mut lobby("serve --help"), "").exits(0);
    assert!(help.contains("[default: 127.0.0.1:6464]"), "{help}");
}

#[cfg(unix)]
#[test]
fn a_signal_tells_everybody_and_ends_the_server() {
    use rustix::process::{Pid, Signal, kill_process};

    for signal in [Signal::INT, Signal::TERM] {
        let (server, address) = serve("");
        let clients = ["join", "join", "join", "watch"]
            .map(|word| Running::start(&format!("{word} {address}")).0);
        kill_process(Pid::from_child(&server.child), signal).unwrap();
        for (code, _, errors) in clients.map(Running::end) {
            assert_eq!(code, Some(1));
            assert_eq!(errors, "lobby: the server says: the lobby is closing\n");
        }
        assert_eq!(
            server.end(),
            (Some(0), "The lobby has closed.\n".into(), String::new())
        );
    }
}
