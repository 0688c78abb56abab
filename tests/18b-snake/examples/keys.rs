//! Shows each key as it is pressed.

// ANCHOR: all
use std::io;

use crossterm::event::{self, KeyCode};
use crossterm::terminal;

fn main() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    let outcome = show_keys();
    terminal::disable_raw_mode()?;
    outcome
}

fn show_keys() -> io::Result<()> {
    print!("Press some keys, and then q.\r\n");
    loop {
        if let Some(key) = event::read()?.as_key_press_event() {
            print!("{:?} {}\r\n", key.code, key.modifiers);
            if key.code == KeyCode::Char('q') {
                return Ok(());
            }
        }
    }
}
// ANCHOR_END: all
