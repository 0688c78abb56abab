//! The program as a person sees it. The chapter shows one of these.

use std::fs;
use std::process::Command;

use kit::program::{run, session};

const LEVELS: &str = "../../tests/19b-sokoban/levels.txt";

fn sokoban(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sokoban"));
    command.args(args);
    command
}

#[test]
fn a_step_into_a_wall_and_a_push_taken_back() {
    let mut command = sokoban(&["play", LEVELS, "1"]);
    let screen = session(&mut command, "or undo: ", &["u", "r", "undo"]);
    kit::case("play").text(screen).snapshot("play");
}

#[test]
fn every_level_is_solved_but_the_last() {
    let solve = |level| run(&mut sokoban(&["solve", LEVELS, level]), "").exits(0);
    let screen = ["1", "2", "3", "4", "5", "6"].map(solve).concat();
    kit::case("solve").text(screen).snapshot("solve");
}

#[test]
fn each_error_names_its_cause() {
    let folder = env!("CARGO_TARGET_TMPDIR");
    let errors = [
        (&b"#@$.#"[..], "2", ""),
        (b"#@$.#", "1", ""),
        (b"5#\n#@$.#\n5#", "1", ""),
        (b"title\n#@$.@#", "1", ""),
        (b"#@$$.#", "1", ""),
        (b"#####\n#@$.#\n#####", "1", "rr"),
        (b"#####\n#@$.#\n#####", "1", "rx"),
        (b"#####\n#@$.#\n#####", "1", "u"),
        (b"\xff\xfe#\0", "1", ""),
    ]
    .map(|(bytes, level, moves)| {
        fs::write(format!("{folder}/faulty.txt"), bytes).unwrap();
        let mut command = sokoban(&["replay", "faulty.txt", level, moves]);
        run(command.current_dir(folder), "").exits(1)
    });
    kit::case("errors").text(errors.concat()).snapshot("errors");
}
