//! A shared reference into a `Vec` is held across `push`.

use crate::owning::story::Answer::*;
use crate::owning::story::{Action, Block, Holds, Refusal, Step, Story, Variable};

const REFUSED: &str = r#"fn main() {
    let mut history = vec![19, 18];
    let first = &history[0];
    history.push(17);
    println!("Black played {first}");
}"#;

const REPAIRED: &str = r#"fn main() {
    let mut history = vec![19, 18];
    let first = &history[0];
    println!("Black played {first}");
    history.push(17);
}"#;

const FULL: Block = Block {
    owner_type: "Vec",
    items: &["19", "18"],
    capacity: 2,
    row: 1,
};

const GROWN: Block = Block {
    owner_type: "Vec",
    items: &["19", "18", "17"],
    capacity: 4,
    row: 0,
};

pub fn pushing() -> [Story; 2] {
    [refused(), repaired()]
}

fn history(block: Block) -> Variable {
    Variable::new("history", Holds::Owner(block), [Yes; 3])
}

fn borrowing() -> [Variable; 2] {
    [
        Variable::new("history", Holds::Owner(FULL), [Yes, Borrowed, Borrowed]),
        Variable::new("first", Holds::Item(FULL), [Yes, ReadOnly, Copied]),
    ]
}

fn refused() -> Story {
    Story {
        lead: "It keeps a reference to the first square that was played, while it adds another.",
        source: REFUSED,
        steps: vec![
            Step::new(
                2,
                &[history(FULL)],
                "Line 2 makes a `Vec` of two square numbers, with no room for a third. `history` \
                 owns it and is `mut`, and nothing borrows it. So it may be read, written or \
                 moved.",
            ),
            Step::new(
                3,
                &borrowing(),
                "`first` is a shared reference into the `Vec`, and line 5 is going to use it. \
                 Until then, `history` may be read, but not written or moved. The number behind \
                 `first` may be read, and copied out because it is `Copy`.",
            ),
        ],
        refusal: Some(Refusal {
            code: "E0502",
            line: 4,
            marks: &[(3, "borrowed here"), (4, "written here"), (5, "used here")],
            stops_at: 4,
            needs: ("history", Action::Write),
            caption: "`push` takes `&mut self`, so line 4 needs a mutable reference to `history` \
                      while `first` still borrows it. The compiler does not look inside `push`. \
                      It decides from the signature alone.",
            imagined: Some(Step::new(
                5,
                &[
                    Variable::imagined("history", Holds::Owner(GROWN)),
                    Variable::imagined("first", Holds::Item(FULL)),
                ],
                "Here is why the rule is needed. The `Vec` was full, so `push` might take the \
                 items to a larger allocation and give the old one back. Line 5 would then read \
                 memory that no longer belongs to the `Vec`.",
            )),
            other_repair: &[("&history[0]", "history[0]")],
        }),
    }
}

fn repaired() -> Story {
    let ended = Variable::new("first", Holds::Ended, [Ended; 3]);
    Story {
        lead: "Lines 4 and 5 change places, so that the last use of `first` comes before the \
               `push`.",
        source: REPAIRED,
        steps: vec![
            Step::new(
                2,
                &[history(FULL)],
                "Line 2 is the same as before. `history` owns a full `Vec`, which may be read, \
                 written or moved.",
            ),
            Step::new(
                3,
                &borrowing(),
                "`first` borrows from `history`, and line 4 is going to use it. Until then, \
                 `history` may only be read.",
            ),
            Step::new(
                4,
                &[history(FULL), ended],
                "Line 4 prints `Black played 19`. No later line uses `first`, so its borrow ends \
                 here, although its scope goes on. `history` may be written and moved again.",
            ),
            Step::new(
                5,
                &[history(GROWN), ended],
                "This time `push` is allowed. If it takes the items to a larger allocation, as it \
                 does in this picture, no harm is done: nothing will read the old one.",
            ),
            Step::new(
                6,
                &[],
                "`main` ends, and the `Vec` is dropped. If you need the number after the `push`, \
                 there is another repair: `let first = history[0];` copies the number, and keeps \
                 no reference.",
            ),
        ],
        refusal: None,
    }
}
