//! The program as a person sees it. The chapter shows two of these.

use std::process::Command;

use kit::program::{run, session};

fn connect_four(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_connect-four"));
    command.args(args);
    command
}

#[test]
fn a_replayed_win() {
    let screen = run(&mut connect_four(&["replay", "23344545755"]), "").exits(0);
    kit::case("replay").text(screen).snapshot("replay");
}

#[test]
fn the_computer_answers_and_is_taken_back() {
    let mut command = connect_four(&["play", "--computer"]);
    let screen = session(&mut command, "Column, or undo: ", &["3", "9", "undo"]);
    kit::case("computer").text(screen).snapshot("computer");
}

#[test]
fn each_error_names_its_cause() {
    let errors = [
        &["replay", "4444444"][..],
        &["replay", "48"],
        &["replay", "12121212"],
        &["best", "1212121"],
        &["play", "--alone"],
    ]
    .map(|args| run(&mut connect_four(args), "").exits(1));
    let unreadable = run(&mut connect_four(&["play"]), b"\xff\n").err;
    let screen = errors.concat() + &unreadable;
    kit::case("errors").text(screen).snapshot("errors");
}
