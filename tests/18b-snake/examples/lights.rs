//! A light runs along a row, and a key should catch it in the middle.

// ANCHOR: setting
use std::io::{self, Write};
use std::time::{Duration, Instant};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{self, KeyCode};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};

fn main() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, Hide)?;
    let outcome = catch();
    execute!(io::stdout(), Show, LeaveAlternateScreen)?;
    terminal::disable_raw_mode()?;
    println!("You missed by {}.", outcome?.abs_diff(10));
    Ok(())
}

fn draw(light: usize) -> io::Result<()> {
    let mut out = io::stdout();
    queue!(out, MoveTo(0, 0))?;
    write!(out, "{}O{}", ".".repeat(light), ".".repeat(20 - light))?;
    queue!(out, MoveTo(10, 1))?;
    write!(out, "^ Press any letter here")?;
    out.flush()
}
// ANCHOR_END: setting

// ANCHOR: catch
fn catch() -> io::Result<usize> {
    let pause = Duration::from_millis(60);
    let mut light = 0;
    let mut deadline = Instant::now() + pause;
    loop {
        draw(light)?;
        let left = deadline.saturating_duration_since(Instant::now());
        if event::poll(left)? {
            let key = event::read()?.as_key_press_event();
            if key.is_some_and(|key| matches!(key.code, KeyCode::Char(_))) {
                return Ok(light);
            }
        }
        if Instant::now() >= deadline {
            light = (light + 1) % 21;
            deadline = Instant::now() + pause;
        }
    }
}
// ANCHOR_END: catch
