//! The game as it is on the solutions. The runner's tests try it on a learner's lessons.

use std::process::Command;

use kit::insta::assert_snapshot;

fn play(answers: &str) -> String {
    let mut game = Command::new(env!("CARGO_BIN_EXE_game-yours"));
    kit::program::run(&mut game, answers.replace('|', "\n")).exits(0)
}

#[test]
fn the_shortest_game_and_the_start_of_a_second() {
    let moves = "d3|c3|b3|d2|e1|d6|d7|e3|f4";
    assert_snapshot!(play(&format!("Mika|nobody|human|a1|{moves}|y|f5|quit")));
}

#[test]
fn a_run_of_discs_from_a_corner_is_safe() {
    let shown = play("|human|d3|c3|b3|b2|b1|a1|c4|c1|c2|d2|d1|e1|a2|a3|f5|e2|f1|g1|quit");
    assert!(!shown.contains("safe"), "White has the corner: {shown}");
    let shown = play("|human|d3|c3|b3|b2|c4|a3|a1|c5|a2|quit");
    assert!(shown.contains("keep 1 of them safe"), "{shown}");
}

#[test]
fn the_input_may_end_at_any_question() {
    for answers in ["", "Mika|", "Mika||", "Mika||4|", "Mika|random|d3|"] {
        assert!(play(answers).contains("(end of input)"), "{answers}");
    }
}
