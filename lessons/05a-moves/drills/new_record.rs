//! Drill: write a whole function, `new_record`, which keeps the club's record up to date.
//!
//! Its caller has a `usize` variable that holds the record: the most discs that anybody has won.
//! The function has two parameters. Through the first, it can change that variable. The second is
//! the number of discs in the latest win, a plain `usize`.
//!
//! If that number is greater than the record, it becomes the record, and the function returns
//! `true`. If not, nothing changes, and the function returns `false`.

// Write `new_record` here.

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/05a-moves/new_record.rs"]
mod checks;
