//! A `String` is used after it has moved into a function.

use crate::owning::story::Answer::*;
use crate::owning::story::{Action, Block, Holds, Refusal, Step, Story, Variable};

const REFUSED: &str = r#"fn greet(name: String) {
    println!("Hello, {name}");
}

fn main() {
    let player = String::from("Mika");
    greet(player);
    println!("{player} plays Black");
}"#;

const REPAIRED: &str = r#"fn greet(name: &String) {
    println!("Hello, {name}");
}

fn main() {
    let player = String::from("Mika");
    greet(&player);
    println!("{player} plays Black");
}"#;

const MIKA: Holds = Holds::Owner(Block {
    owner_type: "String",
    items: &["M", "i", "k", "a"],
    capacity: 4,
    row: 0,
});

pub fn moving() -> [Story; 2] {
    [refused(), repaired()]
}

fn refused() -> Story {
    let player = Variable::new("player", MIKA, [Yes, NotMut, Yes]);
    let waiting = Variable::new("player", Holds::Moved, [OutOfScope; 3]);
    let moved = Variable::new("player", Holds::Moved, [Moved; 3]);
    let name = Variable::new("name", MIKA, [Yes, NotMut, Yes]).inside("greet");
    Story {
        lead: "It gives a player's name to `greet`, and then tries to use the name again.",
        source: REFUSED,
        steps: vec![
            Step::new(
                6,
                &[player],
                "Line 6 makes a `String`, whose text is on the heap. `player` owns it, and so it \
                 may be read or moved. It may not be written, because `player` was declared \
                 without `mut`.",
            ),
            Step::new(
                1,
                &[waiting, name],
                "Line 7 calls `greet`, so we go to line 1. The `String` moves into the parameter \
                 `name`. The text stays where it is on the heap, but its owner is now `name`, and \
                 `player` has no value.",
            ),
            Step::new(
                2,
                &[waiting, name],
                "Line 2 prints `Hello, Mika`. To do that, `println!` only borrows the `String`, so \
                 `name` is still the owner.",
            ),
            Step::new(
                3,
                &[moved],
                "`greet` ends, and so does the scope of `name`. The `String` is dropped, and its \
                 memory is given back. We return to `main`, where `player` still has no value.",
            )
            .returning_to(7),
        ],
        refusal: Some(Refusal {
            code: "E0382",
            line: 8,
            marks: &[(7, "moved here"), (8, "used here")],
            stops_at: 8,
            needs: ("player", Action::Read),
            caption: "The move on line 7 is allowed, but it leaves nothing for line 8 to read. The \
                      compiler finds this before the program starts, so none of these lines \
                      really runs.",
            imagined: None,
            other_repair: &[("name: String", "name: &str"), ("(player)", "(&player)")],
        }),
    }
}

fn repaired() -> Story {
    let player = Variable::new("player", MIKA, [Yes, NotMut, Yes]);
    let waiting = Variable::new("player", MIKA, [OutOfScope; 3]);
    let reference = Holds::Reference("player");
    let name = Variable::new("name", reference, [Yes, ReadOnly, NotOwner]).inside("greet");
    Story {
        lead: "`greet` only needs to read the name, so it can borrow it. Lines 1 and 7 each gain \
               a `&`.",
        source: REPAIRED,
        steps: vec![
            Step::new(
                6,
                &[player],
                "Line 6 is the same as before. `player` owns a `String`, whose text is on the \
                 heap.",
            ),
            Step::new(
                1,
                &[waiting, name],
                "Line 7 calls `greet` with `&player`, so nothing moves. `name` is a shared \
                 reference that points at `player`. Through it, `greet` may read the `String`, \
                 but may not write to it or move it.",
            ),
            Step::new(
                2,
                &[waiting, name],
                "Line 2 follows both arrows to the text, and prints `Hello, Mika`. The parameter \
                 could also be a `&str`, which is what Rust programmers usually write.",
            ),
            Step::new(
                3,
                &[player],
                "`greet` ends, and the borrow ends with it. `name` did not own the `String`, so \
                 the text stays on the heap. We return to `main`, where `player` may be used as \
                 before.",
            )
            .returning_to(7),
            Step::new(
                8,
                &[player],
                "This time `player` may be read, so line 8 prints `Mika plays Black`.",
            ),
            Step::new(
                9,
                &[],
                "`main` ends, and so does the scope of `player`. Only now is the `String` \
                 dropped, and its memory given back.",
            ),
        ],
        refusal: None,
    }
}
