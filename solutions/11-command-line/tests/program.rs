//! The finished `othello` program, run as a person or a script would run it.

use std::process::Command;

use kit::pretty_assertions::assert_eq;
use kit::program::{Run, run};

fn othello(args: &str, input: &[u8]) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_solution-11-command-line"));
    run(command.args(args.split_whitespace()), input)
}

/// The last two lines of a run that succeeded.
fn ending(run: &Run) -> Vec<&str> {
    assert_eq!(run.code, Some(0), "{}", run.err);
    let lines: Vec<_> = run.out.lines().collect();
    lines[lines.len() - 2..].to_vec()
}

#[test]
fn the_four_games_between_computers_end_as_they_should() {
    for (black, white, count, has_pass) in [
        ("first", "first", "black 19 white 45", true),
        ("first", "greedy", "black 23 white 41", true),
        ("greedy", "first", "black 30 white 34", true),
        ("greedy", "greedy", "black 19 white 45", false),
    ] {
        let played = othello(&format!("play --black {black} --white {white}"), b"");
        assert_eq!(ending(&played)[1], count);
        assert_eq!(played.out.contains("passes"), has_pass);
        assert!(!played.out.contains('\x1b'), "colour went into a pipe");

        let replayed = othello("replay -", ending(&played).join("\n").as_bytes());
        assert_eq!(ending(&replayed), ending(&played));
    }
}

#[test]
fn a_seed_repeats_a_game_and_is_printed_when_chosen() {
    let game = |seed: &str| othello(&format!("--black random --white random {seed}"), b"").out;
    assert_ne!(game("--seed 1"), game("--seed 2"));
    let unseeded = game("");
    let seed = unseeded
        .lines()
        .next()
        .unwrap()
        .replace(|c: char| !c.is_ascii_digit(), "");
    assert_eq!(game(&format!("--seed {seed}")), unseeded);
}

#[test]
fn a_seed_gives_the_same_game_in_every_release() {
    let played = othello("play --black random --white random --seed 7", b"");
    kit::insta::assert_snapshot!(ending(&played).join("\n"));
}

#[test]
fn nonsense_and_the_end_of_input_leave_cleanly() {
    let input = [b"\xff\xfe\n".as_slice(), &[b'x'; 5000], b"\nf5"].concat();
    let played = othello("play --white first --black-name Mika --ascii", &input);
    assert_eq!(ending(&played), ["moves f5f4", "black 3 white 3"]);
    assert!(
        played.out.contains("X Mika plays f5 and flips 1."),
        "{}",
        played.out
    );
}

#[test]
fn a_bad_transcript_is_named_with_its_line_and_cause() {
    let refusal = |input: &[u8]| {
        let run = othello("replay -", input);
        assert_eq!((run.code, run.out.as_str()), (Some(1), ""));
        run.err
    };
    let inputs: [&[u8]; 8] = [
        b"f5 d6\na1",
        b"f5d6f5",
        b"f5d6c9",
        b"f5 -- d6",
        b"d3c3b3d2e1d6d7e3f4a1",
        b"f5 d6\r\n\r\nresigns",
        b"f5 d6 3-3\nf5 f6 3-3",
        &[b' '; 1_000_001],
    ];
    kit::insta::assert_snapshot!(inputs.map(refusal).concat());
}

#[test]
fn an_empty_transcript_is_pointed_out() {
    let replayed = othello("replay -", b"");
    assert_eq!(ending(&replayed), ["moves ", "black 2 white 2"]);
    assert!(replayed.out.contains("holds no moves"));
}

#[test]
fn a_missing_file_is_bad_input_and_a_wrong_option_is_bad_usage() {
    let missing = othello("replay no-such-game.txt", b"");
    assert_eq!(missing.code, Some(1));
    assert!(
        missing
            .err
            .starts_with("othello: no-such-game.txt: cannot read it")
    );
    assert_eq!(othello("play --black wizard", b"").code, Some(2));
}
