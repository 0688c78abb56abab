//! The program as a person sees it. The chapter shows one of these.

use std::process::Command;

use kit::program::{run, session};

fn mastermind(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mastermind"));
    command.args(args.split(' '));
    command
}

#[test]
fn the_program_breaks_2431() {
    let answers = ["1 0", "0 2", "5 0", "2 1", "2 2", "4 0"];
    let screen = session(&mut mastermind("solve"), "Exact and near: ", &answers);
    kit::case("solve").text(screen).snapshot("solve");
}

#[test]
fn a_person_loses() {
    let mut answers = vec!["1122", "117", "12345"];
    answers.extend(["3456"; 9]);
    let screen = session(&mut mastermind("play --seed 7"), "Your guess: ", &answers);
    kit::case("play").text(screen).snapshot("play");
}

#[test]
fn each_error_names_its_cause() {
    for (args, cause) in [
        ("score 123 1234", "a code has 4 digits"),
        ("score 1234 1270", "only the digits 1 to 6"),
        ("left 1122", "written like 1122=10"),
        ("left 1122=32", "adds up to 4 at most"),
    ] {
        assert!(run(&mut mastermind(args), "").exits(2).contains(cause));
    }
    let unreadable = run(&mut mastermind("play"), b"\xff\n").exits(1);
    assert!(unreadable.contains("valid UTF-8"));
}
