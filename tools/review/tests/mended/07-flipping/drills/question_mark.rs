//! Drill: `?` returns `None` from the function that it is in. This function cannot do that yet.
//! Change its return type, and then its last line.

/// How many squares are empty, or `None` if so many discs would not fit on the board.
fn empty_squares(black: usize, white: usize) -> Option<usize> {
    let squares: usize = 64;
    let not_black = squares.checked_sub(black)?;
    let empty = not_black.checked_sub(white)?;
    Some(empty)
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/07-flipping/question_mark.rs"]
mod checks;
