//! Tests of `simple`.

use pretty_assertions::assert_eq;

use crate::{Move, simple};

// Exercise 5
// Write your tests here.
