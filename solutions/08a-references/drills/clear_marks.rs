//! Drill: write a whole function, `clear_marks`. A game shows the legal moves with `'*'`, and must
//! take those marks away before the next turn.
//!
//! Its one parameter is the caller's cells, each a `char`. There may be any number of them, in an
//! array or in a `Vec`. The function changes every `'*'` to `'.'`, and returns how many it changed,
//! as a `usize`.

// ANCHOR: clear_marks
fn clear_marks(cells: &mut [char]) -> usize {
    let mut cleared = 0;
    for cell in cells.iter_mut() {
        if *cell == '*' {
            *cell = '.';
            cleared += 1;
        }
    }
    cleared
}
// ANCHOR_END: clear_marks

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/08a-references/clear_marks.rs"]
mod checks;
