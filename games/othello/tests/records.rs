//! `othello replay`, on what other programs save and share.

use std::process::Command;

use kit::Dice;
use kit::pretty_assertions::assert_eq;
use kit::program::{Run, run};

const OPENING: &str = "moves f5d6c3\nblack 5 white 2\n";
const WITH_A_PASS: &str = "moves d3c3b3b2f5a3a1c1e3\nblack 6 white 7\n";
const BOARD: &str =
    "BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]";

fn replay(text: impl AsRef<[u8]>) -> Run {
    run(
        Command::new(env!("CARGO_BIN_EXE_othello")).args(["replay", "-"]),
        text,
    )
}

/// What it said on standard error.
#[track_caller]
fn ends(text: &str, ending: &str) -> String {
    let Run { code, out, err } = replay(text);
    assert!(
        code == Some(0) && out.ends_with(ending),
        "{text}\n{out}{err}"
    );
    err
}

#[track_caller]
fn refusal(text: &str) -> String {
    let Run { code, out, err } = replay(text);
    assert_eq!((code, out.as_str()), (Some(1), ""), "{text}");
    err.replace("othello: standard input: ", "")
}

#[test]
fn ggf_and_sgf_give_the_game_of_their_main_line() {
    for text in [
        &format!("(;GM[Othello]PC[Club]PB[A]PW[B]TY[8]{BOARD}B[F5//1.5]W[D6/0.00]B[C3];)\n"),
        &format!("\u{feff}1 (;GM[othello]TI[05:00//02:00]RE[+2.000:r]{BOARD}B[f5]W[d6]B[c3];)\r\n"),
        "(;FF[4]GM[2]SZ[8]PB[A]PW[B]AB[e4][d5]AW[d4][e5]PL[B]\n;B[f5];W[d6];B[c3])",
        "(;FF[4]GM[2]AP[edax:4.5]\rAW[e5][d4]AB[d5][e4]\rRE[Void]\rB[f5];W[d6];\rB[c3];)",
        "(\n;GM[2]C[B[a1\\] was (not) played;\n];B[fe](;W[df];B[cc])(;W[f6];B[e6]))",
    ] {
        assert_eq!(ends(text, OPENING), "");
    }
    for pass in ["B[PA]", "B[pass//0.1]", "B[]", ""] {
        ends(
            &format!("(;GM[2]B[d3]W[c3]B[b3]W[b2]B[f5]W[a3]B[a1]W[c1]{pass}W[e3];)"),
            WITH_A_PASS,
        );
    }
}

#[test]
fn a_record_of_something_else_is_refused_by_name() {
    let said = [
        "(;GM[1]SZ[19];B[dd])",
        "(;GM[Amazons]B[d1-d7/g7];)",
        "(;GM[2]SZ[10];B[g6])",
        "(;GM[Othello]TY[10]B[g6];)",
        "(;GM[Othello]TY[8a]B[f5];)",
        &format!(
            "(;GM[Othello]TY[8r5]{}B[f5];)",
            BOARD.replace("-O*-", "OO*-")
        ),
        "(;GM[2]AB[d4][e5]AW[e4][d5];B[f4])",
        "(;GM[2]PL[W];W[f4])",
        "(;GM[2];B[f5]\n;B[d6])",
        "(;GM[2];B[f5]\n;W[a1])",
        "(;GM[2];B[f5];W[d9])",
        "(;GM[2];B[f5];Wd6;B[c3])",
        "(;GM[2];B[f5];[d6])",
        "(;GM[2];B[f5];W[d",
        "(;GM[2];B[f5];W[d6]",
        "(;GM[2];B[f5])\n(;GM[2];B[d3])",
        "(;GM[\x1b[2J];)",
    ];
    kit::insta::assert_snapshot!(said.map(refusal).concat());
}

#[test]
fn prose_round_the_moves_is_skipped_with_a_warning() {
    let shared = "Shared from my phone\nDate: 3 March\n\nMoves: f5d6c3\n\nA (B) 5:2 (W) B\n";
    let warning =
        "othello: standard input: warning: skipped the lines that hold no moves: 1, 2, 6\n";
    assert_eq!(ends(shared, OPENING), warning);
    for text in [
        "Reversi v2.1\nP1 against Player2\n2026/03/03 14:30:05\n1. F5 D6\n2. C3\n--\nSent from my phone",
        "I won! 🎉\n=======\nhttps://example.org/game?size=8&moves=f5d6c3\n#othello",
        "オセロの対局\n棋譜：ｆ５ｄ６ｃ３\n黒の勝ち",
        "[Event \"Table b2\"]\nPartie du jour\nf5\nd6\nc3\nBlack resigns.",
    ] {
        assert!(ends(text, OPENING).contains("warning"), "{text}");
    }
}

#[test]
fn a_damaged_move_is_never_skipped() {
    for (moves, line) in [
        ("Moves: f5d6c9", 2),
        ("Moves: f5x6c3", 2),
        ("5d6c3", 2),
        ("f5 d6 see three", 2),
        ("f5\nnonsense\nc3", 3),
        ("f5\nd6\nc", 4),
        ("f5\nd6\n3", 4),
        ("f5\nd6\ncc3", 4),
        ("f5\nd6\ni3", 4),
        ("ff\nd6\nc3", 2),
        ("1. f5 d6\n2. cb dd", 3),
        ("f5d6c3\nBest move: d3", 3),
    ] {
        let said = refusal(&format!("Shared from my phone\n{moves}\nGood game"));
        assert!(
            said.starts_with(&format!("line {line}: ")),
            "{moves}: {said}"
        );
    }
    assert!(refusal("Dear diary,\nnothing happened.").starts_with("line 1: "));
}

#[test]
fn a_second_game_is_named_by_its_line() {
    for (text, line) in [
        ("f5d6c3d3\nf5f6e6f4\n", 2),
        ("f5d6c3\nd3c3c4e3\nf5f4", 2),
        ("d3c3b3d2e1d6d7e3f4\r\n\r\nF5 D6", 3),
        ("1. f5 d6\n2. c3 d3\n\n1. f5 f6\n2. e6 f4", 4),
        ("moves,black,white\nf5d6c3d3,4,4\nf5f6e6f4,3,5", 3),
        ("My games\nf5d6c3d3\nf5f6e6f4", 3),
    ] {
        let said = refusal(text);
        assert!(
            said.starts_with(&format!("line {line}: a second game starts")),
            "{text}: {said}"
        );
    }
    assert!(refusal("f5 d6\nf5").contains("already holds a disc"));
    assert!(refusal("a1").contains("would flip nothing"));
}

#[test]
fn no_text_makes_it_panic() {
    let pieces = [
        "(;", ")", "(", ";", "B[", "W[", "]", "AB[", "f5", "d6", "\\", "é", "\n", ":", "word ", "1",
    ];
    let mut dice = Dice::seeded(28);
    for _ in 0..200 {
        let rest = String::from_iter((0..dice.roll(0..=12)).map(|_| dice.pick(&pieces)));
        let text = dice.pick(&["(;", "Hello\n", ""]).to_owned() + &rest;
        assert!(matches!(replay(&text).code, Some(0 | 1)), "{text:?}");
    }
}
