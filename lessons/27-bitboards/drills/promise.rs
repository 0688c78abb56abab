//! Drill: `get_unchecked` skips the test for a bad index, so it needs an `unsafe` block. And
//! `weight` is a safe function, so it must be right for every `square`, even 200. Make the index
//! safe with `% 64`, add the block, and say in a `// SAFETY:` comment why it is right.

/// The weight of a square. After square 63, the numbers begin again at 0.
fn weight(weights: &[i32; 64], square: usize) -> i32 {
    *weights.get_unchecked(square)
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/27-bitboards/promise.rs"]
mod checks;
