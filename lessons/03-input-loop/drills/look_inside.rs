//! Drill: `parse` may fail, so its answer is not a number yet. Look inside it with `match`.

/// The seconds on a player's clock, for the minutes in `text`. If that is not a number: 300.
fn clock_seconds(text: &str) -> usize {
    let parsed = text.parse::<usize>();
    parsed * 60
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/03-input-loop/look_inside.rs"]
mod checks;
