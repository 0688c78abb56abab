use super::*;
use kit::call;

#[test]
fn outlived() {
    call!(commands(&["Take 3", "UNDO"]))
        .mistake(
            "Take, UNDO",
            "The words must be in small letters. `to_lowercase` makes a new `String`, so something \
             that lasts until `join` has to own it.",
        )
        .mistake("take 3, undo", "Keep only the first word of each line.")
        .expect("take, undo");
    call!(commands(&["HINT please", "take 1 2", "Quit"])).expect("hint, take, quit");
    call!(commands(&[])).expect("");
}
