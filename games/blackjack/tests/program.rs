//! The finished `blackjack` program, run as a script would run it.

use std::process::Command;

use kit::pretty_assertions::assert_eq;

// ANCHOR: binary
const BLACKJACK: &str = env!("CARGO_BIN_EXE_blackjack");

#[test]
fn an_unknown_strategy_is_named_on_standard_error() {
    let output = Command::new(BLACKJACK)
        .args(["odds", "lucky"])
        .output()
        .expect("cargo has built the program");
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("lucky"));
}
// ANCHOR_END: binary

/// All that was printed. `more` are arguments that may have spaces in them.
#[track_caller]
fn blackjack(args: &str, more: &[&str], input: &str, code: i32) -> String {
    let mut command = Command::new(BLACKJACK);
    command.args(args.split_whitespace()).args(more);
    kit::program::run(&mut command, input).exits(code)
}

fn last_number(text: &str) -> f64 {
    text.split_whitespace().last().unwrap().parse().unwrap()
}

#[test]
fn a_simulation_agrees_with_the_exact_odds_on_any_number_of_threads() {
    let exact = blackjack("odds upcard", &[], "", 0);
    assert!(exact.ends_with("\nwin 0.432376\n"), "{exact}");
    let folder = tempfile::tempdir().unwrap();
    let [one, three] = ["1", "3"].map(|threads| {
        let plot = folder.path().join(threads);
        let args = format!("simulate upcard --rounds 100500 --seed 7 --threads {threads} --plot");
        (
            blackjack(&args, &[plot.to_str().unwrap()], "", 0),
            std::fs::read_to_string(plot).unwrap(),
        )
    });
    assert_eq!(one, three);
    assert!(
        (last_number(&one.0) - last_number(&exact)).abs() < 0.005,
        "{}",
        one.0
    );
}

#[test]
fn a_seed_gives_the_same_cards_in_every_release() {
    let said = [
        blackjack("play --seed 7", &[], "10\ns\n", 0),
        blackjack("simulate basic --seed 7 --rounds 3000", &[], "", 0),
        blackjack("simulate counter --seed 7 --rounds 15 --table", &[], "", 0),
        blackjack(
            "arena --seed 7 --rounds 20 --table open --bot look-ahead",
            &[],
            "",
            0,
        ),
    ];
    kit::insta::assert_snapshot!(said.join("\n"));
}

#[test]
fn every_bot_answers_at_every_table() {
    let messages = [
        "13 12",
        "13 12\n1\n0\n100\n11\n",
        "13 12\r\n1\r\n0\r\n100\r\n9\r\n9 10 13",
        "13 12\n1\n0\n100\n10 9\n5 5\n",
    ];
    for name in blackjack::bot_names() {
        for message in messages {
            assert_eq!(
                blackjack("bot", &[name], message, 0),
                "STAND\n",
                "{name}: {message}"
            );
        }
        assert!(last_number(&blackjack("bot", &[name], "0 500\n", 0)) <= 500.0);
    }
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (args, input, code, words) in [
        ("bot basic", "", 1, "line 1 must be"),
        ("bot basic", "5 14", 1, "each from 1 to 13"),
        ("bot basic", "5 5\nfirst", 1, "line 2"),
        ("bot optimal", "10 10 10", 1, "bust already"),
        ("odds lucky", "", 2, "seventeen, aces"),
        ("simulate basic --rounds 0", "", 2, "--rounds"),
        ("simulate basic --threads 0", "", 2, "--threads"),
        (
            "simulate basic --plot no/such/folder.svg",
            "",
            1,
            "cannot write no/such/folder.svg",
        ),
        ("arena", "", 2, "COMMAND"),
        (
            "arena -- no-such-bot",
            "",
            1,
            "no-such-bot cannot be started",
        ),
    ] {
        let said = blackjack(args, &[], input, code);
        assert!(said.contains(words), "{args}: {said}");
    }
}

#[test]
fn a_run_ends_cleanly_at_both_ends_of_the_chips() {
    let broke = blackjack("arena --seed 1 --chips 25 --bot seventeen", &[], "", 0);
    assert!(
        broke.contains("no chips left") && broke.ends_with("chips 0\n"),
        "{broke}"
    );
    let args = format!(
        "arena --seed 7 --table open --bot look-ahead --chips {}",
        u64::MAX - 1
    );
    assert!(blackjack(&args, &[], "", 0).contains("cannot count so many chips"));
}

#[cfg(unix)]
#[test]
fn a_broken_bot_is_shown_what_it_was_sent_and_what_it_said() {
    let said = [
        ("100", "echo thinking; sleep 60"),
        ("60000", "yes"),
        ("60000", "yes >&2"),
        ("60000", "echo 10; echo 'no such variable' >&2; exit 3"),
        ("60000", "printf '\\033[2J-5'"),
        ("60000", "echo 10"),
        ("60000", "true"),
    ]
    .map(|(time, script)| {
        let said = blackjack(
            &format!("arena --seed 1 --time-limit {time} -- sh -c"),
            &[script],
            "",
            1,
        );
        // Whether a slow machine gets as far as printing is a matter of luck.
        let lines = said
            .lines()
            .skip(1)
            .take(if time == "100" { 1 } else { 12 });
        format!(
            "$ {script}\n{}\n",
            lines.map(|line| format!("{line}\n")).collect::<String>()
        )
    });
    kit::insta::assert_snapshot!(said.concat());
}

#[cfg(target_os = "linux")]
#[test]
fn nothing_that_a_bot_starts_is_left_running() {
    use std::time::{Duration, Instant};
    let eventually = |holds: &dyn Fn() -> bool| {
        let deadline = Instant::now() + Duration::from_secs(60);
        while !holds() {
            assert!(Instant::now() < deadline);
            std::thread::sleep(Duration::from_millis(5));
        }
    };
    // One bot answers, one floods, and one is still thinking when the arena is interrupted.
    for ending in ["echo 10", "yes", "wait"] {
        let folder = tempfile::tempdir().unwrap();
        let script = format!("sleep 600 & echo $! > new; mv new pid; {ending}");
        let mut command = Command::new(BLACKJACK);
        command.args(["arena", "--time-limit", "600000", "--", "sh", "-c", &script]);
        let mut arena = command
            .current_dir(&folder)
            .stdout(std::process::Stdio::null())
            .stderr(std::process::Stdio::null())
            .spawn()
            .unwrap();
        eventually(&|| folder.path().join("pid").exists());
        if ending == "wait" {
            let arena = rustix::process::Pid::from_child(&arena);
            rustix::process::kill_process(arena, rustix::process::Signal::INT).unwrap();
        }
        assert_eq!(arena.wait().unwrap().code(), Some(1));
        let pid = std::fs::read_to_string(folder.path().join("pid")).unwrap();
        eventually(&|| std::fs::read_link(format!("/proc/{}/exe", pid.trim())).is_err());
    }
}
