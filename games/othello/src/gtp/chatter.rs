//! An outside engine's standard error. Its last words help, but it may flood, or hold control codes.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Mutex, PoisonError};
use std::thread;

/// In bytes, for one command, however often it is started.
const MOST: u64 = 10_000;

static PASSED_ON: Mutex<BTreeMap<String, u64>> = Mutex::new(BTreeMap::new());

/// Passes on the start of `errors`, and reads the rest. The channel is closed when they end.
pub fn pass_on(command: String, errors: impl Read + Send + 'static) -> Receiver<()> {
    let (sender, ended) = mpsc::channel();
    thread::spawn(move || {
        let (_sender, mut errors) = (sender, BufReader::new(errors));
        let mut line = Vec::new();
        while let Ok(1..) = errors.by_ref().take(MOST).read_until(b'\n', &mut line) {
            let mut all = PASSED_ON.lock().unwrap_or_else(PoisonError::into_inner);
            let count = all.entry(command.clone()).or_default();
            let had_room = *count <= MOST;
            *count += line.len() as u64;
            if *count > MOST {
                if had_room {
                    say(&format!(
                        "othello: the rest of the errors of `{command}` are left out"
                    ));
                }
                break;
            }
            say(&String::from_utf8_lossy(&line));
            line.clear();
        }
        io::copy(&mut errors, &mut io::sink())
    });
    ended
}

fn say(line: &str) {
    let line = line
        .trim_end()
        .replace(|c: char| c.is_control() && c != '\t', "?");
    let _ = writeln!(io::stderr(), "{line}");
}
