//! Tests of the code that lesson 10 gives to the learner.

use board::{Board, Square};
use game::{Game, Screen};
use input_loop::Console;
use kit::pretty_assertions::assert_eq;
use traits::{Computer, First, Human, Player, Strategy, Table};
use turns::Disc;

fn person() -> Box<dyn Player> {
    Box::new(Human::new("Mika".into()))
}

fn computer(strategy: impl Strategy + 'static) -> Box<dyn Player> {
    Box::new(Computer::new("Bot".into(), Box::new(strategy)))
}

/// The moves that stand at the end, and all that was shown.
fn play(black: Box<dyn Player>, white: Box<dyn Player>, answers: &str) -> (String, String) {
    let mut console = Console::scripted(&answers.split(' ').collect::<Vec<_>>());
    let (mut game, screen) = (Game::new(), Screen::default());
    Table {
        black,
        white,
        screen,
    }
    .play(&mut game, &mut console);
    let moves = game.moves().iter().map(Square::to_string).collect();
    (moves, console.shown().to_owned())
}

#[test]
fn undo_takes_back_one_move_between_people_and_two_against_a_computer() {
    assert_eq!(play(person(), person(), "d3 c3 undo").0, "d3");
    assert_eq!(play(person(), computer(First), "d3 undo f5").0, "f5f4");
}

#[test]
fn the_computers_opening_cannot_be_taken_back() {
    let (moves, shown) = play(computer(First), person(), "undo");
    assert_eq!(moves, "d3");
    assert!(shown.contains("There is no move to take back."), "{shown}");
}

#[test]
fn a_pass_a_refusal_a_hint_and_a_win_are_all_said() {
    let (_, shown) = play(person(), person(), "d3 c3 b3 b2 f5 a3 a1 c1");
    assert!(shown.contains("● Mika has no move, and passes."), "{shown}");

    let (_, shown) = play(person(), person(), "d4 hint d3 c3 b3 d2 e1 d6 d7 e3 f4");
    assert!(
        shown.contains("You cannot place there: d4 already holds a disc."),
        "{shown}"
    );
    assert!(shown.contains("Try d3."), "{shown}");
    assert!(
        shown.ends_with("● black 13, ○ white 0, empty 51\n● Mika wins.\n"),
        "{shown}"
    );
}

#[test]
fn a_computer_that_cheats_ends_the_game() {
    struct Corner;
    impl Strategy for Corner {
        fn pick(&mut self, _: &Board, _: Disc) -> Option<Square> {
            Square::new(1, 1)
        }
    }
    let (_, shown) = play(computer(Corner), person(), "");
    assert_eq!(
        shown,
        "● Bot (computer) cannot play: a disc on a1 would flip nothing.\n"
    );
}
