//! Given: puts your tests, and the checks that judge them, into one program.

use testing::*;

#[path = "src/tests/mod.rs"]
mod tests;

include!("../../tests/14-testing/checks.rs");
