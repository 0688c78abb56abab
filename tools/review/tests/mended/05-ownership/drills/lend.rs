//! Drill: `crown` takes the name away from its caller, who still needs it.
//! Make `crown` take a mutable reference to the `String`, and make the caller pass one.

/// Adds a star to the end of a winner's name.
fn crown(name: &mut String) {
    name.push('*');
}

/// A name with one star for each win.
fn with_stars(name: &str, wins: usize) -> String {
    let mut starred = String::from(name);
    for _ in 0..wins {
        crown(&mut starred);
    }
    starred
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/05-ownership/lend.rs"]
mod checks;
