//! `othello gtp`, as a program with a board and a clock uses it.

use std::process::Command;

use kit::pretty_assertions::assert_eq;

fn answers(options: &str, commands: &str) -> Vec<String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_othello"));
    command.arg("gtp").args(options.split_whitespace());
    let said = kit::program::run(&mut command, commands).exits(0);
    said.split_terminator("\n\n").map(String::from).collect()
}

#[test]
fn a_timed_game_starts_at_every_level() {
    let commands = "set_game Othello\nboardsize 8\nclear_board\ntime_settings 300 0 0\n\
                    time_left black 300 0\ngenmove black\ntime_left W 12 5\nknown_command time_left\n";
    for level in 1..=5 {
        let said = answers(&format!("--level {level} --move-time 10"), commands);
        assert!(
            said.iter().all(|answer| answer.starts_with('=')),
            "{said:?}"
        );
        assert_eq!(said[7], "= true");
    }
}

/// With no clock, each of these moves would take an hour.
#[test]
fn level_5_keeps_to_the_clock() {
    for clock in [
        "time_settings 2 0 0",
        "time_settings 0 1 20",
        "time_left b 0 0",
        "time_settings 2 0 0\nclear_board",
    ] {
        let said = answers("--move-time 3600000", &format!("{clock}\ngenmove b\n"));
        assert!(
            ["= D3", "= C4", "= F5", "= E6"].contains(&said.last().unwrap().as_str()),
            "{said:?}"
        );
    }
}

#[test]
fn control_characters_are_dropped_and_numbers_must_be_numbers() {
    assert_eq!(
        answers("", "na\x01me\x7f\r\n\x1b\n3\tkomi\t-6.5\0\n"),
        ["= Ludus", "=3"]
    );
    for bad in [
        "komi lots",
        "komi nan",
        "time_settings 5 0",
        "time_settings x 0 0",
        "time_left red 5 0",
        "time_left b 1e99 0",
    ] {
        assert_eq!(answers("", bad), ["? syntax error"], "{bad}");
    }
}

#[test]
fn level_4_moves_as_if_it_had_searched_nothing_before() {
    let opening = "play b d3\nplay w c5\nplay b e6\nplay w e3\nplay b c3\nplay w d2\n";
    let said = answers(
        "--level 4",
        &format!("{opening}genmove b\ngenmove w\nundo\nundo\ngenmove b\n"),
    );
    assert_eq!([&said[6], &said[10]], ["= F3"; 2]);

    let game = "genmove b\ngenmove w\n".repeat(32);
    let twice = answers("--level 4", &format!("{game}clear_board\n{game}"));
    assert_eq!(twice[..64], twice[65..]);
}
