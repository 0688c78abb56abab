//! Drill: `prompt` writes to the terminal, and `listing` writes to a `String`. They need two
//! different traits, and only one is imported. Make both compile, by changing only the `use` lines.

use std::fmt;
use std::io::{self, Write};

/// Shows a question, and stays on its line. `flush` makes the terminal show it at once.
fn prompt(question: &str) -> io::Result<()> {
    let mut terminal = io::stdout();
    write!(terminal, "{question} ")?;
    terminal.flush()
}

/// A line for each round, with Black's move and then White's.
fn listing(rounds: &[(&str, &str)]) -> Result<String, fmt::Error> {
    let mut text = String::new();
    for (black, white) in rounds {
        writeln!(text, "{black} {white}")?;
    }
    Ok(text)
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/11a-on-your-own/import_trait.rs"]
mod checks;
