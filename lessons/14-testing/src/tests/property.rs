//! A property of `winning_move`. `can_win` has no bug here, so you can trust it.

use crate::{Ending, Memory, can_win, take, winning_move};

// Exercise 7
// Write your test here.
