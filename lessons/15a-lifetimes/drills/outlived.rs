//! Drill: each item of `words` points into a `String` that is dropped too soon. No lifetime can
//! repair that. Change the body of `commands`, so that all the text still has an owner at the end.

/// The text before the first space, or all of it if there is none.
fn first_word(text: &str) -> &str {
    text.split(' ').next().unwrap_or(text)
}

/// The first word of each line that a player typed, in small letters, with commas between them.
///
/// For the lines `Take 3` and `UNDO`, that is `"take, undo"`.
fn commands(lines: &[&str]) -> String {
    let mut words = Vec::new();
    for line in lines {
        let small = line.to_lowercase();
        words.push(first_word(&small));
    }
    words.join(", ")
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/15a-lifetimes/outlived.rs"]
mod checks;
