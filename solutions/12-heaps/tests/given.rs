//! Tests of the code that lesson 12 gives to the learner.

use heaps::{Ending, Move, Nim, Side, draw, play, simple};
use input_loop::Console;
use kit::pretty_assertions::assert_eq;

fn against_simple(heaps: &[usize], ending: Ending, answers: &[&str]) -> (Nim, String) {
    let mut console = Console::scripted(answers);
    let game = Nim::new(heaps.to_vec(), ending);
    let game = play(game, &|game| simple(&game.heaps), true, &mut console);
    (game, console.shown().to_owned())
}

#[test]
fn the_ending_decides_who_wins() {
    let winner = |ending, answer| against_simple(&[2], ending, &[answer]).0.winner();
    assert_eq!(winner(Ending::LastLoses, "1 1"), Some(Side::Person));
    assert_eq!(winner(Ending::LastLoses, "1 2"), Some(Side::Computer));
    assert_eq!(winner(Ending::LastWins, "1 1"), Some(Side::Computer));
    assert_eq!(winner(Ending::LastWins, "1 2"), Some(Side::Person));
}

#[test]
fn a_bad_answer_gets_its_reason_and_costs_no_turn() {
    let answers = [
        "", "0 1", "3 1", "1 0", "1 9", "1 -1", "1 2 3", "1", "x", "２", "３",
    ];
    let (game, shown) = against_simple(&[2, 6], Ending::LastLoses, &answers);
    assert_eq!(game.heaps, [2, 2]);
    kit::insta::assert_snapshot!(shown);
}

#[test]
fn a_huge_heap_is_only_counted() {
    let drawn = draw(&[usize::MAX, 0, 6], true);
    let huge = usize::MAX;
    assert_eq!(
        drawn,
        format!("heap 1: {huge}\nheap 2:  0\nheap 3:  6  ooooo o\n")
    );
}

#[test]
fn a_computer_that_cheats_or_gives_up_ends_the_game() {
    for (choice, words) in [
        (
            Some(Move { heap: 0, stones: 9 }),
            "cannot take 9 from heap 1",
        ),
        (None, "found no move"),
    ] {
        let mut console = Console::scripted(&["1 1"]);
        play(
            Nim::new(vec![3], Ending::LastWins),
            &|_| choice,
            true,
            &mut console,
        );
        assert!(console.shown().contains(words), "{}", console.shown());
    }
}
