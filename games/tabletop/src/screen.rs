//! What a game shows.

use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::process;

use crate::board::EMPTY;
use crate::paint;

/// Shows one line, as `println!` does. On a terminal, discs and boards are painted.
pub fn say(line: impl Display) {
    show(&format!("{line}\n"));
}

/// Wipes the terminal, so that a player cannot read what was on it.
pub fn clear() {
    if can_draw() {
        show("\x1b[2J\x1b[H");
    }
}

/// Colour is for a terminal that can show it, and never when `NO_COLOR` is set.
pub fn has_colour() -> bool {
    can_draw() && !anstyle_query::no_color()
}

fn can_draw() -> bool {
    io::stdout().is_terminal()
        && anstyle_query::term_supports_color()
        && anstyle_query::windows::enable_ansi_colors().unwrap_or(true)
}

/// Ends the program if nobody can see the game any more.
pub fn show(text: &str) {
    let text = if has_colour() {
        // Painted white, a filled circle looks more like a disc. And many fonts lack the wide dot.
        paint(text).replace('○', "●").replace(EMPTY, "· ")
    } else {
        text.to_owned()
    };
    let mut screen = io::stdout();
    match write!(screen, "{text}").and_then(|()| screen.flush()) {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => process::exit(0),
        Err(error) => {
            eprintln!("cannot write the output: {error}");
            process::exit(1)
        }
    }
}
