//! Drill: the loop is reading `columns` while `push` changes it. Repair it.
//! The chapter shows several ways, and any of them will do.

/// Adds the mirror image of each column to the end of the list. `[1, 3]` becomes `[1, 3, 8, 6]`.
fn add_mirrors(columns: &mut Vec<usize>) {
    for x in columns.clone().iter() {
        columns.push(9 - x);
    }
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/08-borrowing/grow_while_reading.rs"]
mod checks;
