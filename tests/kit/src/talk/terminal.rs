//! Runs a project's program in a pseudo-terminal, and reads its screen as a person would.
//!
//! A look may catch a frame that is half drawn, and may miss a frame altogether. So wait for what
//! should come, and take for a fault only what no part of a right frame could show.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use vt100::{Callbacks, Parser, Screen};

use super::fault::{Certainty, Fault};
use super::{Case, folder, program, trouble};
use crate::{layout, wait_until, wire};

const ROWS: u16 = 24;
const COLUMNS: u16 = 80;
/// How long after it is due anything may come.
const PATIENCE: Duration = Duration::from_secs(5);
const BETWEEN_LOOKS: Duration = Duration::from_millis(5);

/// What a check can press.
#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    Left,
    Up,
    Right,
    Down,
    CtrlC,
    Letter(char),
}

/// A running program, which does not outlive this value.
pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    #[cfg_attr(not(unix), expect(dead_code, reason = "it keeps the terminal open"))]
    pty: Box<dyn MasterPty + Send>,
    keyboard: Sender<Vec<u8>>,
    display: Arc<Mutex<Parser<Replies>>>,
    reader: JoinHandle<()>,
    started: Instant,
}

/// Answers what programs ask of a terminal: where its cursor is, and what kind it is.
struct Replies(Sender<Vec<u8>>);

impl Callbacks for Replies {
    fn unhandled_csi(
        &mut self,
        screen: &mut Screen,
        prefix: Option<u8>,
        _: Option<u8>,
        numbers: &[&[u16]],
        letter: char,
    ) {
        let (row, column) = screen.cursor_position();
        let reply = match (prefix, numbers, letter) {
            (None, [[6]], 'n') => format!("\x1b[{};{}R", row + 1, column + 1),
            (None, _, 'c') => "\x1b[?6c".to_owned(),
            _ => return,
        };
        let _ = self.0.send(reply.into());
    }
}

impl Case {
    /// Starts the program in a terminal, and lets `script` play it. A fault ends the check, with a
    /// picture of the screen.
    #[track_caller]
    pub fn in_terminal<T>(&self, script: impl FnOnce(&mut Terminal) -> Result<T, Fault>) -> T {
        self.redirected("", script)
    }

    /// The same, but it only says whether there was a fault. For a first try that is too quick to
    /// be fair to a busy machine.
    pub fn passes_in_terminal(
        &self,
        script: impl FnOnce(&mut Terminal) -> Result<(), Fault>,
    ) -> bool {
        script(&mut Terminal::open(&self.args, "")).is_ok()
    }

    /// The same as [`Self::in_terminal`], with a `redirection` for `sh`, such as `> /dev/null`.
    #[track_caller]
    pub fn redirected<T>(
        &self,
        redirection: &str,
        script: impl FnOnce(&mut Terminal) -> Result<T, Fault>,
    ) -> T {
        let mut terminal = Terminal::open(&self.args, redirection);
        let fault = match script(&mut terminal) {
            Ok(answer) => return answer,
            Err(fault) => fault,
        };
        let picture = terminal.picture();
        drop(terminal);
        self.tell_start(None);
        let command = format!("$ {} {redirection}", self.command_line());
        let verdict = format!(
            "{}\n\n{}\n\n{}\n\n{picture}",
            self.what,
            layout::indent(command.trim_end()),
            fault.text
        );
        match fault.certainty {
            Certainty::Sure => wire::fail(&verdict),
            _ => wire::give_up(&verdict),
        }
    }
}

impl Terminal {
    fn open(args: &[String], redirection: &str) -> Self {
        let mut command = CommandBuilder::new(program());
        if !redirection.is_empty() {
            command = CommandBuilder::new("sh");
            command.args(["-c", &format!("exec \"$0\" \"$@\" {redirection}")]);
            command.arg(program());
        }
        command.args(args);
        command.cwd(folder());
        command.env("TERM", "xterm-256color");
        command.env("RUST_BACKTRACE", "0");
        Self::start(command)
            .unwrap_or_else(|error| trouble("open a terminal", &std::io::Error::other(error)))
    }

    fn start(command: CommandBuilder) -> Result<Self, Box<dyn std::error::Error + Send + Sync>> {
        let pair = native_pty_system().openpty(PtySize {
            rows: ROWS,
            cols: COLUMNS,
            ..PtySize::default()
        })?;
        let (mut input, mut output) = (pair.master.take_writer()?, pair.master.try_clone_reader()?);
        // A program that does not read must not stop the check from looking.
        let (keyboard, typed) = mpsc::channel::<Vec<u8>>();
        thread::spawn(move || typed.iter().try_for_each(|keys| input.write_all(&keys)));
        let parser = Parser::new_with_callbacks(ROWS, COLUMNS, 0, Replies(keyboard.clone()));
        let display = Arc::new(Mutex::new(parser));
        let (shared, started) = (Arc::clone(&display), Instant::now());
        let child = pair.slave.spawn_command(command)?;
        let reader = thread::spawn(move || {
            let mut buffer = [0; 1 << 13];
            while let Ok(length @ 1..) = output.read(&mut buffer) {
                lock(&shared).process(&buffer[..length]);
            }
        });
        Ok(Self {
            child,
            pty: pair.master,
            keyboard,
            display,
            reader,
            started,
        })
    }

    /// Presses these all at once.
    pub fn press(&self, keys: &[Key]) {
        let arrow = match lock(&self.display).screen().application_cursor() {
            true => "\x1bO",
            false => "\x1b[",
        };
        let code = |key: &Key| match key {
            Key::Up => format!("{arrow}A"),
            Key::Down => format!("{arrow}B"),
            Key::Right => format!("{arrow}C"),
            Key::Left => format!("{arrow}D"),
            Key::CtrlC => "\x03".to_owned(),
            Key::Letter(letter) => letter.to_string(),
        };
        let _ = self
            .keyboard
            .send(String::from_iter(keys.iter().map(code)).into());
    }

    /// No less than the time since the program started.
    pub fn age(&self) -> Duration {
        self.started.elapsed()
    }

    /// The screen, with a line for each row.
    pub fn text(&self) -> String {
        Vec::from_iter(lock(&self.display).screen().rows(0, COLUMNS)).join("\n")
    }

    /// The column and the row of each `sign` on the screen.
    pub fn places(&self, sign: &str) -> Vec<(i32, i32)> {
        let display = lock(&self.display);
        let all = (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| (column, row)));
        let has = |&(column, row): &(u16, u16)| {
            let cell = display.screen().cell(row, column);
            cell.is_some_and(|cell| cell.contents() == sign)
        };
        all.filter(has).map(|(x, y)| (x.into(), y.into())).collect()
    }

    /// Looks again and again for `time`, or until `look` finds something. The program must not end.
    pub fn watch<T>(
        &mut self,
        time: Duration,
        mut look: impl FnMut(&Self) -> Result<Option<T>, Fault>,
    ) -> Result<Option<T>, Fault> {
        let mut found = Ok(None);
        wait_until(time, || {
            thread::sleep(BETWEEN_LOOKS);
            found = match self.child.try_wait() {
                Ok(Some(status)) => {
                    Err(self.ended(&status, "It should go on until a key ends it."))
                }
                _ => look(self),
            };
            !matches!(found, Ok(None))
        });
        found
    }

    /// Waits for something that is `due` within that time, and allows 5 seconds more. If it does
    /// not come, `why` says so.
    pub fn expect<T>(
        &mut self,
        due: Duration,
        look: impl FnMut(&Self) -> Result<Option<T>, Fault>,
        why: impl FnOnce(&Self) -> String,
    ) -> Result<T, Fault> {
        self.watch(due + PATIENCE, look)?
            .ok_or_else(|| Fault::late(why(self)))
    }

    /// `key` must end the program with exit code 0, and leave the terminal as it was found. `why`
    /// is shown if the program goes on.
    pub fn quits(&mut self, key: Key, why: &str) -> Result<(), Fault> {
        let name = match key {
            Key::Letter(letter) => letter.to_string(),
            _ => "Ctrl-C".to_owned(),
        };
        self.press(&[key]);
        let Some(status) = self.end() else {
            let cooked = "The terminal is not in raw mode, so it keeps each key until Enter.";
            let why = if self.is_raw() == Some(false) {
                cooked
            } else {
                why
            };
            return Err(Fault::late(format!(
                "The check pressed {name}, and 5 seconds later your program was still running. {why}"
            )));
        };
        if !status.success() {
            return Err(self.ended(
                &status,
                &format!("After {name}, the exit code should be 0."),
            ));
        }
        self.is_as_found()
    }

    /// The program must end by itself with a message, and with exit code 1 or 2.
    pub fn refuses(&mut self) -> Result<(), Fault> {
        let rule =
            "The check expected an error: a message on standard error, and exit code 1 or 2.";
        let Some(status) = self.end() else {
            return Err(Fault::late(format!("{rule} But your program went on.")));
        };
        if status.signal().is_some() || !matches!(status.exit_code(), 1 | 2) {
            return Err(self.ended(&status, rule));
        }
        self.is_as_found()?;
        match self.settles(|it| !it.text().trim().is_empty()) {
            true => Ok(()),
            false => Err(Fault::new(format!("{rule} No message is on the screen."))),
        }
    }

    fn end(&mut self) -> Option<ExitStatus> {
        let mut status = None;
        wait_until(PATIENCE, || {
            status = self.child.try_wait().ok().flatten();
            status.is_some()
        });
        status
    }

    /// Whether this holds once all that an ended program printed has been read.
    fn settles(&self, holds: impl Fn(&Self) -> bool) -> bool {
        // Windows does not say when that is.
        wait_until(PATIENCE, || {
            self.reader.is_finished() || cfg!(windows) && holds(self)
        });
        holds(self)
    }

    fn ended(&self, status: &ExitStatus, rule: &str) -> Fault {
        let how = match status.signal() {
            _ if self.settles(|it| it.text().contains("panicked at")) => {
                "stopped with a panic".to_owned()
            }
            Some(signal) => format!("was ended by a signal ({signal}). Is raw mode on?"),
            None => format!("ended with exit code {}", status.exit_code()),
        };
        let stop = if how.ends_with('?') { "" } else { "." };
        Fault::new(format!("Your program {how}{stop} {rule}"))
    }

    fn is_as_found(&self) -> Result<(), Fault> {
        if self.settles(|it| it.left_behind().is_none()) {
            return Ok(());
        }
        Err(Fault::new(format!(
            "Your program has ended, but {}. Undo each thing that you did to the terminal, on every \
             way out of the game. `std::process::exit` and an early `return` go past those lines.",
            self.left_behind().unwrap_or_default()
        )))
    }

    /// Whether typing is hidden, or needs no Enter. Windows does not say.
    fn is_raw(&self) -> Option<bool> {
        #[cfg(unix)]
        if let Some(modes) = self.pty.get_termios() {
            let normal = libc::ECHO | libc::ICANON;
            return Some(modes.local_flags.bits() & normal != normal);
        }
        None
    }

    fn left_behind(&self) -> Option<&'static str> {
        if self.is_raw() == Some(true) {
            return Some("the terminal is still in raw mode, so typing is not shown");
        }
        let display = lock(&self.display);
        if display.screen().alternate_screen() {
            return Some("the alternate screen is still in front");
        }
        display
            .screen()
            .hide_cursor()
            .then_some("the cursor is still hidden")
    }

    /// The fullest of a few looks, which is the least likely to be half drawn.
    fn picture(&self) -> String {
        let look = |_| {
            thread::sleep(BETWEEN_LOOKS);
            self.text()
        };
        let text = (0..8).map(look).max_by_key(|text| text.trim().len());
        let text = text.unwrap_or_default();
        let rows = text
            .trim_end()
            .lines()
            .skip_while(|row| row.trim().is_empty());
        let rows = Vec::from_iter(rows.map(|row| format!("| {row}").trim_end().to_owned()));
        match rows.is_empty() {
            true => "The screen was empty.".to_owned(),
            false => format!(
                "This was on the screen:\n\n{}",
                layout::indent(&rows.join("\n"))
            ),
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
