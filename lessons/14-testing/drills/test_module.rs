//! Drill: write a test module for `groups`.
//!
//! Your tests must pass as they stand, and at least one must fail when `groups` has a bug.

/// How many groups it takes to draw these stones, with at most five in a group.
fn groups(stones: usize) -> usize {
    // The check supplies the answer: sometimes the right one, and sometimes not.
    checks::groups(stones)
}

// Write your test module here.

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/14-testing/test_module.rs"]
mod checks;
