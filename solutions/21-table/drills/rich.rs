//! Drill: a lucky player breaks this function. Make it count in `u64`, and make it return `None`
//! if even that is too small. It must never panic.

// ANCHOR: rich
/// The chips of a player who starts with 10,000, bets them all each time, and always wins.
fn after_wins(wins: u32) -> Option<u64> {
    let mut chips: u64 = 10_000;
    for _ in 0..wins {
        chips = chips.checked_mul(2)?;
    }
    Some(chips)
}
// ANCHOR_END: rich

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/21-table/rich.rs"]
mod checks;
