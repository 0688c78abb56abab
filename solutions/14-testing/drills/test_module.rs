//! Drill: write a test module for `groups`.
//!
//! Your tests must pass as they stand, and at least one must fail when `groups` has a bug.

/// How many groups it takes to draw these stones, with at most five in a group.
fn groups(stones: usize) -> usize {
    // The check supplies the answer: sometimes the right one, and sometimes not.
    checks::groups(stones)
}

// ANCHOR: test_module
#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_group_does_not_start_another() {
        assert_eq!(groups(10), 2);
    }

    #[test]
    fn leftover_stones_need_a_group() {
        assert_eq!(groups(11), 3);
    }
}
// ANCHOR_END: test_module

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/14-testing/test_module.rs"]
mod checks;
