//! A reference that a function returns outlives the `String` that it points into.

use crate::owning::story::Answer::*;
use crate::owning::story::{Action, Block, Holds, Refusal, Step, Story, Variable};

const REFUSED: &str = r#"fn first_word(text: &str) -> &str {
    text.split(' ').next().unwrap_or("")
}

fn main() {
    let word: &str;
    {
        let typed = String::from("d3 c3");
        word = first_word(&typed);
    }
    println!("Black played {word}");
}"#;

const REPAIRED: &str = r#"fn first_word(text: &str) -> &str {
    text.split(' ').next().unwrap_or("")
}

fn main() {
    let typed = String::from("d3 c3");
    let word: &str;
    {
        word = first_word(&typed);
    }
    println!("Black played {word}");
}"#;

pub fn dangling() -> [Story; 2] {
    [refused(), repaired()]
}

fn text(row: usize) -> Block {
    Block {
        owner_type: "String",
        items: &["d", "3", " ", "c", "3"],
        capacity: 5,
        row,
    }
}

fn refused() -> Story {
    let (owner, slice) = (Holds::Owner(text(1)), Holds::Slice(text(1), 2));
    let unset = Variable::new("word", Holds::Nothing, [Unset; 3]);
    let word = Variable::new("word", slice, [Yes, ReadOnly, NotOwner]);
    let typed = Variable::new("typed", owner, [Yes, NotMut, Yes]);
    let borrowed = Variable::new("typed", owner, [Yes, NotMut, Borrowed]);
    Story {
        lead: "It borrows the first word that a player typed, and uses that word after the \
               `String` has been dropped.",
        source: REFUSED,
        steps: vec![
            Step::new(
                6,
                &[unset],
                "Line 6 declares `word`, whose scope lasts to the end of `main`. It can be given \
                 its first value later. Until then, there is nothing to read, change or move.",
            ),
            Step::new(
                8,
                &[unset, typed],
                "Line 8 makes a `String`, and `typed` owns it. `typed` is declared in the inner \
                 block, so its scope ends on line 10.",
            ),
            Step::new(
                9,
                &[word, borrowed],
                "`first_word` returns a string slice that points into the same text. By elision, \
                 its signature says that the result borrows from `text`. So `typed` stays \
                 borrowed until the last use of `word`, on line 11, and may not be moved.",
            ),
        ],
        refusal: Some(Refusal {
            code: "E0597",
            line: 9,
            marks: &[
                (9, "borrowed here"),
                (10, "dropped here"),
                (11, "used here"),
            ],
            stops_at: 10,
            needs: ("typed", Action::Move),
            caption: "Line 10 would drop `typed`, but a borrowed value may not be dropped, just \
                      as it may not be moved. The error points at line 9, where the borrow \
                      begins, and says that `typed` does not live long enough.",
            imagined: Some(Step::new(
                11,
                &[Variable::imagined("word", slice)],
                "Here is why the rule is needed. With `typed` dropped, `word` would be a dangling \
                 reference: one that points at memory which has been given back. Line 11 would \
                 read whatever happened to be there.",
            )),
            other_repair: &[
                ("word: &str", "word: String"),
                ("(&typed)", "(&typed).to_string()"),
            ],
        }),
    }
}

fn repaired() -> Story {
    let (owner, slice) = (Holds::Owner(text(0)), Holds::Slice(text(0), 2));
    let unset = Variable::new("word", Holds::Nothing, [Unset; 3]);
    let word = Variable::new("word", slice, [Yes, ReadOnly, NotOwner]);
    let ended = Variable::new("word", Holds::Ended, [Ended; 3]);
    let typed = Variable::new("typed", owner, [Yes, NotMut, Yes]);
    let borrowed = Variable::new("typed", owner, [Yes, NotMut, Borrowed]);
    Story {
        lead: "`typed` is declared before the inner block, so that the owner lives for as long as \
               the reference is used.",
        source: REPAIRED,
        steps: vec![
            Step::new(
                6,
                &[typed],
                "Line 6 makes the `String`. This time the scope of its owner, `typed`, lasts to \
                 the end of `main`.",
            ),
            Step::new(
                7,
                &[typed, unset],
                "Line 7 declares `word`, which has no value yet.",
            ),
            Step::new(
                9,
                &[borrowed, word],
                "As before, `word` points into the text, and `typed` stays borrowed until line 11. \
                 There is no change to `first_word`, because the mistake was in its caller.",
            ),
            Step::new(
                10,
                &[borrowed, word],
                "The inner block ends. No variable was declared in it, so nothing is dropped, and \
                 the text that `word` points at is still there.",
            ),
            Step::new(
                11,
                &[typed, ended],
                "Line 11 prints `Black played d3`. That is the last use of `word`, so the borrow \
                 ends, and `typed` may be moved or dropped again.",
            ),
            Step::new(
                12,
                &[],
                "`main` ends, and the `String` is dropped, after the borrow has ended. When an \
                 owner cannot live so long, there is another repair: make `word` a `String` of \
                 its own, with `first_word(&typed).to_string()`.",
            ),
        ],
        refusal: None,
    }
}
