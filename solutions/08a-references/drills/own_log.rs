//! Drill: `welcome_all` adds lines to a log while it reads the names. A method of `League` could
//! not do the adding, because it would borrow the names too. So the log gets a type of its own.
//!
//! Declare a struct `Log`, with whatever fields you like, and give it these three functions:
//!
//! - `new` takes nothing, and returns an empty log.
//! - `add` is a method that takes a string slice, and adds it to the log as a line. The lines are
//!   numbered from 1, so the first might be `1. Welcome, Mika!`. Each ends with a newline.
//! - `text` is a method that returns all the lines as one text, and changes nothing.

// ANCHOR: own_log
struct Log {
    written: String,
    lines: usize,
}

impl Log {
    fn new() -> Self {
        Self {
            written: String::new(),
            lines: 0,
        }
    }

    fn add(&mut self, line: &str) {
        self.lines += 1;
        self.written.push_str(&format!("{}. {line}\n", self.lines));
    }

    fn text(&self) -> &str {
        &self.written
    }
}
// ANCHOR_END: own_log

struct League {
    names: Vec<String>,
    log: Log,
}

impl League {
    /// Adds a line to the log for each player, and then one for the league.
    fn welcome_all(&mut self) {
        for name in &self.names {
            self.log.add(&format!("Welcome, {name}!"));
        }
        self.log.add("The league begins.");
    }
}

// These lines bring in the check. Leave them as they are.
#[path = "../../../tests/08a-references/own_log.rs"]
mod checks;
