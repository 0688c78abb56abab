//! Whole games, as a person sees them. The chapter shows the first.

use std::process::Command;

fn snapshot(name: &str, answers: &[&str]) {
    let mut guess = Command::new(env!("CARGO_BIN_EXE_guess"));
    let screen = kit::program::session(&mut guess, "Your answer: ", answers);
    kit::case(name).text(screen).snapshot(name);
}

#[test]
fn a_game_with_a_slip_of_the_fingers() {
    snapshot("game", &["lower", "hihger", "Higher", "higher", "yes"]);
}

#[test]
fn answers_that_leave_no_number() {
    snapshot("impossible", &["lower"; 6]);
}

#[test]
fn bytes_that_are_not_text_are_named() {
    let run = kit::program::run(&mut Command::new(env!("CARGO_BIN_EXE_guess")), b"\xff\n");
    assert!(run.exits(0).contains("valid UTF-8"));
}
