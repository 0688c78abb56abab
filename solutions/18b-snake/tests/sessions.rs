//! The program as a person sees it. The chapter shows one of these.

use std::process::Command;
use std::time::Duration;

use kit::program::run;
use kit::talk::{self, Key, Terminal};

/// Waits for `words`, which are the last thing in a frame, and returns the screen without its margins.
fn screen_with(terminal: &mut Terminal, words: &str) -> Result<String, talk::Fault> {
    let look = |it: &Terminal| Ok(Some(it.text()).filter(|text| text.contains(words)));
    let text = terminal.expect(Duration::from_secs(60), look, |_| format!("No {words:?}."))?;
    let rows = text
        .lines()
        .map(str::trim_end)
        .filter(|row| !row.is_empty());
    Ok(Vec::from_iter(rows).join("\n"))
}

#[test]
fn a_snake_eats_twice_and_meets_the_wall() {
    let args = ["play", "24", "6", "--tick", "1", "--foods", "5,0 9,0 7,4"];
    let over =
        talk::case("", &args, &[]).in_terminal(|it| screen_with(it, "again, or q to leave."));
    kit::case("play").text(over).snapshot("play");
}

#[test]
fn another_game_keeps_the_best_score_and_random_food_appears() {
    let args = ["play", "4", "4", "--tick", "500", "--foods", "3,0"];
    talk::case("", &args, &[]).in_terminal(|terminal| {
        screen_with(terminal, "Game over")?;
        terminal.press(&[Key::Letter('r')]);
        screen_with(terminal, "score 0    best 1")
    });
    let args = ["play", "4", "4", "--tick", "10000"];
    talk::case("", &args, &[]).in_terminal(|it| screen_with(it, "●"));
    let args = ["play", "60", "60", "--tick", "10000"];
    talk::case("", &args, &[]).in_terminal(|it| screen_with(it, "does not fit"));
}

#[test]
fn each_error_names_its_cause() {
    let errors = [
        &["replay", "8", "5", "8,0", "."][..],
        &["replay", "8", "5", "3;0", "."],
        &["replay", "8", "5", "", "-x"],
        &["play", "8", "5", "--tick", "100"],
    ]
    .map(|args| run(Command::new(env!("CARGO_BIN_EXE_snake")).args(args), "").exits(1));
    kit::case("errors").text(errors.concat()).snapshot("errors");
}
