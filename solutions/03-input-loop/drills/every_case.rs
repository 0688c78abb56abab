//! Drill: this `match` has forgotten a case. Add it.

// ANCHOR: every_case
/// Says which column was chosen, or `no column` if none was.
fn describe(column: Option<usize>) -> String {
    match column {
        Some(x) => format!("column {x}"),
        None => String::from("no column"),
    }
}
// ANCHOR_END: every_case

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/03-input-loop/every_case.rs"]
mod checks;
