//! Drill: this closure is returned, so it lives longer than the variable `name` that it borrows.
//! Make the closure the owner of `name`.

/// A closure that announces this player's points.
fn announcer(name: String) -> impl Fn(u32) -> String {
    |points| format!("{name} has {points}.")
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/22-bots/take_it_along.rs"]
mod checks;
