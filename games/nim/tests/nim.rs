//! The finished `nim` program, run as a script would run it.

use std::process::Command;

use kit::pretty_assertions::assert_eq;

/// All that was printed.
#[track_caller]
fn nim(args: &str, code: i32) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nim"));
    kit::program::run(command.args(args.split_whitespace()), "").exits(code)
}

#[test]
fn best_ends_with_the_move() {
    for (args, last) in [
        ("3 4 5", "take 2 from heap 1"),
        ("0 ３ 1", "take 3 from heap 2"),
        ("0 3 1 --last-wins", "take 2 from heap 2"),
        ("1 1 1", "no winning move"),
        ("0 0", "no winning move"),
        ("4000000000 4000000001", "take 1 from heap 2"),
    ] {
        let text = nim(&format!("best {args}"), 0);
        assert_eq!(text.lines().last(), Some(last), "{args}");
    }
}

#[test]
fn bad_heaps_are_refused_with_the_reason() {
    for (args, code, words) in [
        ("best 3 -4", 2, "a heap is a whole number"),
        ("best 3 four", 2, "'four'"),
        (
            "play 99999999999999999999999",
            2,
            "a heap is a whole number",
        ),
        ("best", 2, "HEAPS"),
        ("lost 32", 2, "1..=31"),
        ("--port 80", 2, "--web"),
        ("play 0 0", 1, "at least one stone"),
        ("play 21 --web", 1, "at most 12 heaps of 20"),
    ] {
        let text = nim(args, code);
        assert!(text.contains(words), "{args}: {text}");
    }
}

#[test]
fn a_seed_gives_the_same_heaps_in_every_release() {
    assert_eq!(nim("--seed 7 --ascii", 0), nim("play --seed 7 --ascii", 0));
    kit::insta::assert_snapshot!(nim("--seed 7 --ascii", 0));
}

#[test]
#[cfg(target_os = "linux")]
fn lost_output_is_an_error_in_every_command() {
    for args in [["play", "3"], ["best", "3"], ["lost", "3"]] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_nim"));
        let output = command.args(args).stdout(full).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1), "{args:?}");
        assert!(said.contains("cannot write the output"), "{said}");
    }
}
