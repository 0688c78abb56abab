//! The finished `othello` program, run as a script would run it.

use std::process::Command;

use clap::Parser;
use input_loop::Console;
use kit::Dice;
use kit::othello::{BLACK, EMPTY, random_game};
use kit::pretty_assertions::assert_eq;

const OTHELLO: &str = env!("CARGO_BIN_EXE_othello");

/// All that was printed. `more` are arguments that may have spaces in them.
#[track_caller]
fn othello(args: &str, more: &[&str], input: impl AsRef<[u8]>, code: i32) -> String {
    let mut command = Command::new(OTHELLO);
    command.args(args.split_whitespace()).args(more);
    kit::program::run(&mut command, input).exits(code)
}

#[test]
fn it_plays_and_replays_exactly_as_lesson_11_does() {
    for (args, input) in [
        ("othello --black RANDOM --white random --seed 7", ""),
        ("othello --black first --white-name Bot --ascii", ""),
        (
            "othello --black-name Mika --white human",
            "f5 d6 undo a1 quit",
        ),
    ] {
        let answers: Vec<_> = input.split_whitespace().collect();
        let mut console = Console::scripted(&answers);
        command_line::run_play(
            &command_line::Options::parse_from(args.split(' ')).play,
            &mut console,
        );
        assert_eq!(
            othello(&args.replace("othello", "play"), &[], answers.join("\n"), 0),
            console.shown()
        );
    }
    assert!(othello("replay -", &[], "f5 d6", 0).ends_with("moves f5d6\nblack 3 white 3\n"));
    assert_eq!(
        othello("replay -", &[], "f5 a1", 1),
        "othello: standard input: line 1: move 2 (a1) is illegal: a disc on a1 would flip nothing\n"
    );
}

#[test]
fn a_hint_comes_from_the_engine() {
    // Greedy would flip more, and miss the win.
    let said = othello(
        "--white human",
        &[],
        "d3\nc3\nb3\nd2\ne1\nd6\nd7\ne3\nhint\n",
        0,
    );
    assert!(said.contains("Try f4."), "{said}");
}

#[test]
fn perft_prints_only_the_count() {
    assert_eq!(
        othello("perft 0", &[], "", 0) + &othello("perft 9", &[], "", 0),
        "1\n3005288\n"
    );
    assert!(othello("perft 21", &[], "", 2).contains("0..=20"));
}

#[test]
fn solve_reads_files_as_people_save_them() {
    let (mut file, mut scores) = (String::from("\u{feff}% some endings\r\n\r\n"), Vec::new());
    for seed in 0..6 {
        let step = &random_game(&mut Dice::seeded(seed))[50];
        let mark = |disc| {
            if disc == EMPTY {
                '-'
            } else if disc == BLACK {
                'X'
            } else {
                'o'
            }
        };
        let line = format!(
            "{} {}",
            String::from_iter(step.position.0.map(mark)),
            mark(step.side)
        );
        scores.push(bitboards::solve(
            tournament::read_position(&line.to_uppercase()).unwrap(),
            -65,
            65,
        ));
        file += &format!(" {line} ; a comment\r\n");
    }
    file += &format!("{}OX- X\r{} O", "O".repeat(61), "X".repeat(64));
    let utf16: Vec<_> = file.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let said = othello("solve - --threads 2", &[], utf16, 0);
    let found: Vec<i32> = said
        .lines()
        .map(|line| line.split(' ').nth(1).unwrap().parse().unwrap())
        .collect();
    assert_eq!(found[..6], scores);
    assert!(said.ends_with("pass -64\npass -64\n"), "{said}");
}

#[test]
fn solve_knows_the_other_usual_signs() {
    let line = format!("{}XX{}-- X; a remark", "O".repeat(27), "O".repeat(33));
    let spelled = |[black, white, empty]: [&str; 3]| {
        line.replace('X', black)
            .replace('O', white)
            .replace('-', empty)
    };
    let signs = [
        ["*", "O", "-"],
        ["x", "o", "."],
        ["b", "w", "_"],
        ["●", "○", "・"],
        ["@", "0", "·"],
    ];
    let mut lines = Vec::from(signs.map(spelled));
    lines.extend([
        line.replace(" X", " Black"),
        line.replace(" X", "X"),
        line.replace("OOOOOOOO", "OOOOOOOO "),
    ]);
    assert_eq!(
        othello("solve -", &[], lines.join("\n"), 0),
        "h8 -54\n".repeat(8)
    );
}

#[test]
fn a_bad_position_is_named_by_its_line_before_anything_is_solved() {
    let good = format!("{}OX- O\n", "X".repeat(61));
    let said = [
        good.replace("- O", " O"),
        good.replace('-', "?"),
        good.replace(" O", ""),
        format!("{} X", "-".repeat(64)),
    ]
    .map(|bad| othello("solve -", &[], format!("{good}\n{bad}"), 1));
    kit::insta::assert_snapshot!(said.concat() + &othello("solve -", &[], "", 1));
}

#[test]
fn gtp_answers_every_line_and_goes_on() {
    let moves =
        "play b d3\nplay w c3\nplay b b3\nplay w b2\nplay b f5\nplay w a3\nplay b a1\nplay w c1";
    let script = format!(
        "7 name\n\n# nothing\nfly\nplay black\nplay red d3\nplay white d3\nplay black pass\ngenmove white\nundo\n\
         boardsize 9\nset_game Go\nknown_command undo\nfinal_score\n{}\n{moves}\nplay black pass\nundo\ngenmove black\n\
         genmove white\nshowboard\nset_game Othello\nplay b d3\nplay w c3\nplay b b3\nplay w d2\nplay b e1\nplay w d6\n\
         play b d7\nplay w e3\ngenmove b\ngenmove w\nfinal_score\nquit\nname\n",
        "x".repeat(3000)
    );
    kit::insta::assert_snapshot!(othello("gtp --level 4", &[], script, 0).replace("\n\n", "\n"));
}

#[test]
fn a_level_plays_the_same_match_inside_and_over_gtp() {
    let outside = format!("gtp:{} gtp --level 2", shlex::try_quote(OTHELLO).unwrap());
    let [inside, outside] = ["engine:2", &outside]
        .map(|player| othello("match --games 3 --seed 1 random", &[player], "", 0));
    assert_eq!(inside.replace("Engine 2", "othello"), outside);
    kit::insta::assert_snapshot!(inside);
}

#[test]
fn level_5_finishes_its_games_with_hardly_any_time_and_level_4_beats_greedy() {
    let said = othello(
        "match engine greedy --games 2 --seed 1 --move-time 1",
        &[],
        "",
        0,
    );
    assert!(said.contains("  2. Greedy (computer)"), "{said}");
    let said = othello("match engine:4 greedy --games 10 --seed 1", &[], "", 0);
    assert!(said.ends_with("wins 10 draws 0 losses 0\n"), "{said}");
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_is_lost_is_an_error() {
    let full = std::fs::File::create("/dev/full").unwrap();
    let run = Command::new(OTHELLO)
        .args(["perft", "1"])
        .stdout(full)
        .output()
        .unwrap();
    assert_eq!(run.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&run.stderr).contains("cannot write the output"));
}

#[test]
fn a_bad_player_is_bad_usage() {
    for (player, words) in [
        ("engine:6", "engine:1 to engine:5"),
        ("gtp:", "a command"),
        ("wizard", "gtp:COMMAND"),
        ("human", "for computers"),
    ] {
        assert!(
            othello("match first", &[player], "", 2).contains(words),
            "{player}"
        );
    }
    assert!(
        othello("--black gtp:no-such-engine", &[], "", 1)
            .contains("no-such-engine cannot be started")
    );
}

#[cfg(unix)]
#[test]
fn a_broken_engine_ends_the_match_with_the_cause() {
    let answering = |genmove| {
        format!(
            "while read c r; do if [ $c = genmove ]; then {genmove}; else echo =; echo; fi; done"
        )
    };
    let said = [
        ("100", String::from("sleep 600")),
        ("60000", String::from("yes")),
        ("60000", answering("exit 3")),
        ("60000", answering("echo = A1; echo")),
        ("60000", answering("echo = pass; echo")),
        ("60000", answering("echo ? tired; echo")),
    ]
    .map(|(time, script)| {
        let said = othello(
            &format!("match --seed 1 --gtp-time {time} first"),
            &[&format!("gtp:sh -c '{script}'")],
            "",
            1,
        );
        said.replace("The seed is 1.\n", "")
    });
    kit::insta::assert_snapshot!(said.concat());
}
