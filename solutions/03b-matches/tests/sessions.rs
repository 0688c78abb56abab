//! Whole games, as a person sees them. The chapter shows the first.

use std::process::Command;

fn snapshot(name: &str, answers: &[&str]) {
    let mut matches = Command::new(env!("CARGO_BIN_EXE_matches"));
    let screen = kit::program::session(&mut matches, "?\n", answers);
    kit::case(name).text(screen).snapshot(name);
}

#[test]
fn a_game_that_the_computer_wins() {
    snapshot("game", &["12", "3", "2", "4", "1", "1"]);
}

#[test]
fn a_game_that_the_person_wins_after_bad_answers() {
    snapshot("beaten", &["100", "lots", "2", "", "3", "1"]);
}

#[test]
fn bytes_that_are_not_text_end_the_game() {
    let mut matches = Command::new(env!("CARGO_BIN_EXE_matches"));
    let run = kit::program::run(&mut matches, b"\xff\n5\n");
    assert!(!run.exits(0).contains("5 left"));
}
