use std::cell::Cell;
use std::panic::catch_unwind;
use std::process::Command;

use kit::case;

type Formula = fn(usize) -> usize;

thread_local! {
    static FORMULA: Cell<Formula> = const { Cell::new(|moves| 4 + moves) };
}

pub fn discs_on_board(moves: usize) -> usize {
    FORMULA.get()(moves)
}

#[test]
fn first_test() {
    let marked = case("Looking for your test:");
    let this_program = std::env::current_exe().unwrap();
    let listing = Command::new(this_program).arg("--list").output().unwrap();
    marked.require(
        String::from_utf8_lossy(&listing.stdout).contains("counts_discs: test"),
        "`counts_discs` is an ordinary function, so `cargo test` would not run it. \
         Write #[test] on the line above it.",
    );

    let _ = case("Your test, against a right discs_on_board. It should pass.");
    super::counts_discs();

    let wrong: [(&str, Formula); 2] = [
        ("forgets the 4 discs of the start", |moves| moves),
        (
            "is right at the start, but adds two discs a move",
            |moves| 4 + 2 * moves,
        ),
    ];
    for (fault, formula) in wrong {
        let what = format!("Your test, against a discs_on_board that {fault}.");
        let _ = case(&what);
        FORMULA.set(formula);
        let caught = catch_unwind(super::counts_discs).is_err();
        case(&what).require(
            caught,
            "Your test passed, so this bug would get through. Add an assert_eq! that it fails.",
        );
    }
}
