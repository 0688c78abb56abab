//! Takes over the terminal, and gives it back however the program ends.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, panic};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result};
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};
use signal_hook::{consts, flag};

/// Whether a person is there, with a terminal that can be drawn on.
pub fn is_available() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && env::var("TERM").as_deref() != Ok("dumb")
}

/// Git Bash's window may pass for a terminal, and be only a pipe, from which no key can be read.
#[cfg(windows)]
pub fn has_keys() -> bool {
    use crossterm_winapi::{ConsoleMode, Handle};
    Handle::input_handle().is_ok_and(|input| ConsoleMode::from(input).mode().is_ok())
}

#[cfg(not(windows))]
pub fn has_keys() -> bool {
    true
}

pub struct Terminal {
    colour: bool,
    interrupted: Arc<AtomicBool>,
    terminated: Arc<AtomicBool>,
}

impl Terminal {
    pub fn open() -> Result<Self> {
        let terminal = Self {
            colour: AutoStream::choice(&io::stdout()) != ColorChoice::Never,
            interrupted: Arc::default(),
            terminated: Arc::default(),
        };
        flag::register(consts::SIGINT, Arc::clone(&terminal.interrupted))?;
        flag::register(consts::SIGTERM, Arc::clone(&terminal.terminated))?;
        #[cfg(unix)]
        for signal in [consts::SIGHUP, consts::SIGQUIT] {
            flag::register(signal, Arc::clone(&terminal.terminated))?;
        }
        let print_panic = panic::take_hook();
        panic::set_hook(Box::new(move |details| {
            give_back();
            print_panic(details);
        }));
        terminal::enable_raw_mode().context("cannot read keys from this terminal")?;
        terminal.cover()?;
        Ok(terminal)
    }

    pub fn was_told_to_stop(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
            || self.terminated.load(Ordering::Relaxed)
            || !io::stdin().is_terminal()
    }

    /// Columns and rows.
    pub fn size(&self) -> (usize, usize) {
        match terminal::size() {
            Ok((columns @ 1.., rows @ 1..)) => (columns.into(), rows.into()),
            _ => (80, 24),
        }
    }

    /// Writes over the old screen in one piece, so that nothing flickers.
    pub fn draw(&self, lines: &[String]) -> Result<()> {
        let mut frame = Vec::new();
        for (row, line) in (0..).zip(lines) {
            let line = if self.colour {
                format!("{}{}", tabletop::paint(line), anstyle::Reset)
            } else {
                anstream::adapter::strip_str(line).to_string()
            };
            queue!(
                frame,
                MoveTo(0, row),
                Clear(ClearType::CurrentLine),
                Print(line)
            )?;
        }
        let mut screen = io::stdout().lock();
        screen.write_all(&frame)?;
        Ok(screen.flush()?)
    }

    /// Gives the terminal back for as long as `task` runs. A Ctrl-C in that time is meant for it.
    /// What it printed stays in view until [`Self::cover`].
    pub fn lend(&self, task: impl FnOnce()) -> Result<()> {
        give_back();
        task();
        self.interrupted.store(false, Ordering::Relaxed);
        Ok(terminal::enable_raw_mode()?)
    }

    /// Switches to a blank screen, which hides the learner's own until the end.
    pub fn cover(&self) -> Result<()> {
        execute!(io::stdout(), EnterAlternateScreen, Hide).context("cannot draw on this terminal")
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

/// Fails only if the terminal has gone.
fn give_back() {
    let _ = execute!(io::stdout(), Show, LeaveAlternateScreen);
    let _ = terminal::disable_raw_mode();
}
