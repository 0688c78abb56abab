//! Tests of the code that lesson 9 gives to the learner.

use game::{Game, Request, Screen, ask_request};
use input_loop::Console;
use kit::insta::assert_snapshot;
use kit::pretty_assertions::assert_eq;

#[test]
fn a_square_may_be_typed_in_many_ways() {
    let d3 = Request::Place("d3".parse().unwrap());
    let ways: [&[&str]; 9] = [
        &["d3"],
        &[" D3 \r"],
        &["d 3"],
        &["4 3"],
        &["4,3"],
        &["４　３"],
        &["ｄ３"],
        &["4", "3"],
        &["7", "d3"],
    ];
    for answers in ways {
        assert_eq!(
            ask_request(&mut Console::scripted(answers), "? "),
            d3,
            "{answers:?}"
        );
    }
}

#[test]
fn a_wrong_answer_gets_its_reason_and_quit_works_halfway() {
    let mut console = Console::scripted(&["10", "", "zz", "c9", "4 0", "4", "9", "QUIT"]);
    assert_eq!(ask_request(&mut console, "Move: "), Request::Quit);
    assert_snapshot!(console.shown());
}

#[test]
fn the_screen_marks_the_legal_moves() {
    let mut game = Game::new();
    game.play("d3".parse().unwrap()).unwrap();
    let draw = |colour, ascii| Screen { colour, ascii }.draw(&game);
    assert_snapshot!(format!("{}\n\n{}", draw(false, false), draw(false, true)));
    assert!(draw(false, true).is_ascii() && draw(true, true).is_ascii());
    assert_eq!(
        draw(true, false).matches("48;5;71").count(),
        1,
        "one square is lit"
    );
}
