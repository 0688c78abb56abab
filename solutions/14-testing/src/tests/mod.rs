//! Given: one module for each exercise.

mod cannot_fail;
mod good_moves;
mod opponent;
mod picture;
mod property;
mod refusals;
