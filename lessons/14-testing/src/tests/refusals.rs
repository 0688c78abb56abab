//! Tests of `take`, for moves that are not legal.

use pretty_assertions::assert_eq;

use crate::{Move, MoveError, take};

// Exercise 3
// Write your tests here.
