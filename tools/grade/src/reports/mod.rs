//! The marks, for the teacher and for the students.

pub mod feedback;
pub mod gradescope;
pub mod sheet;
pub mod table;

use std::collections::BTreeSet;

/// Somebody else's text, with nothing in it that a terminal would obey.
pub fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let shown = |c: char| {
        if c.is_control() || reorders(c) {
            c.escape_default().to_string()
        } else {
            c.to_string()
        }
    };
    text.chars().map(shown).collect()
}

/// The same, for several lines.
pub fn printable_lines(text: &str) -> String {
    Vec::from_iter(text.lines().map(printable)).join("\n")
}

/// `name`, with a number after it if it has been `taken` in any letter case.
pub fn distinct(name: &str, taken: &mut BTreeSet<String>) -> String {
    let numbered = (2..).map(|number| format!("{name} {number}"));
    let mut names = [name.to_owned()].into_iter().chain(numbered);
    let free = names.find(|name| !name.is_empty() && taken.insert(name.to_lowercase()));
    free.unwrap_or_default()
}
