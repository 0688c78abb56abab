//! Given: puts your tests, and the checks that judge them, into one program.

use old_code::*;

#[path = "src/tests/mod.rs"]
mod tests;

include!("../../tests/28a-old-code/checks.rs");
