//! An outside engine's process, which may hang, flood or die at any moment.

use std::io::{self, BufReader, Read, Write};
use std::process::{self, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, Once, PoisonError, Weak};
use std::thread;
use std::time::Duration;

use toolbox::{Running, interrupted};
use tournament::gtp::{Reply, read_reply};

use super::chatter;

/// In bytes, with any chatter before it.
const LONGEST_REPLY: u64 = 100_000;

type Guard = Mutex<Option<Running>>;

// ANCHOR: command_error
/// Why a command got no answer that we can use.
#[derive(Debug)]
pub enum CommandError {
    /// The engine answered `?`, with this reason. It can still take other commands.
    Refused(String),
    /// Its output ended before it answered.
    Ended,
    /// Its answer was too long, or was not text.
    Unreadable(io::Error),
    /// It did not answer in this time.
    TooSlow(Duration),
}
// ANCHOR_END: command_error

impl CommandError {
    /// What went wrong with `command`, in words for the person who started the engine.
    pub fn explain(&self, command: &str) -> String {
        match self {
            Self::Refused(why) => format!("it refused `{command}`: {why}"),
            Self::Ended => format!("it ended without answering `{command}`"),
            Self::Unreadable(error) => format!("its answer to `{command}` cannot be read: {error}"),
            Self::TooSlow(time) => {
                format!("it did not answer `{command}` in {} ms", time.as_millis())
            }
        }
    }
}

pub struct Process {
    input: ChildStdin,
    replies: Receiver<io::Result<Reply>>,
    end_of_errors: Receiver<()>,
    patience: Duration,
    _guard: Arc<Guard>,
}

impl Process {
    pub fn start(program: &str, args: &[String], patience: Duration) -> Result<Self, String> {
        let mut command = Command::new(program);
        command
            .args(args)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut running = Running::start(&mut command)
            .map_err(|error| format!("{program} cannot be started: {error}"))?;
        let input = running.0.stdin.take().expect("its input is a pipe");
        let output = running.0.stdout.take().expect("its output is a pipe");
        let errors = running.0.stderr.take().expect("its errors are a pipe");
        let name = [&[program.to_owned()], args].concat().join(" ");

        // With no room in the channel, the thread reads at most one reply ahead.
        let (sender, replies) = mpsc::sync_channel(0);
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            loop {
                let mut limited = output.by_ref().take(LONGEST_REPLY);
                let reply = match read_reply(&mut limited) {
                    _ if limited.limit() == 0 => Err(io::Error::other(format!(
                        "it is longer than {LONGEST_REPLY} bytes"
                    ))),
                    reply => reply,
                };
                if sender.send(reply).is_err() {
                    break;
                }
            }
        });
        let guard = Arc::new(Mutex::new(Some(running)));
        end_if_interrupted(&guard);
        Ok(Self {
            input,
            replies,
            end_of_errors: chatter::pass_on(name, errors),
            patience,
            _guard: guard,
        })
    }

    /// Sends a command, and returns the text of the engine's answer.
    pub fn request(&mut self, command: &str) -> Result<String, CommandError> {
        // If it has gone, the reply will tell us.
        let _ = self.input.write_all(format!("{command}\n").as_bytes());
        let printable = |text: String| text.chars().filter(|c| !c.is_control()).take(80).collect();
        let reply = match self.replies.recv_timeout(self.patience) {
            Ok(read) => read.map_err(CommandError::Unreadable)?,
            Err(RecvTimeoutError::Disconnected) => Reply::Silence,
            Err(RecvTimeoutError::Timeout) => return Err(CommandError::TooSlow(self.patience)),
        };
        match reply {
            Reply::Done(text) => Ok(printable(text)),
            Reply::Refused(text) => Err(CommandError::Refused(printable(text))),
            Reply::Silence => Err(CommandError::Ended),
        }
    }
}

impl Drop for Process {
    /// An engine may have a log or a book to save, so it gets a moment before the guard ends it.
    fn drop(&mut self) {
        self.patience = Duration::from_millis(200);
        if let Ok(_) | Err(CommandError::Refused(_)) = self.request("quit") {
            // The next thing to come is the end of its output.
            let _ = self.replies.recv_timeout(self.patience);
        }
        let _ = self.end_of_errors.recv_timeout(self.patience);
    }
}

/// After `Running::start`, Ctrl-C only sets a flag, and the main thread may be waiting for a person.
/// So a thread watches the flag, ends every engine, and then ends the program.
fn end_if_interrupted(guard: &Arc<Guard>) {
    static GUARDS: Mutex<Vec<Weak<Guard>>> = Mutex::new(Vec::new());
    static WATCHER: Once = Once::new();
    let guards = || GUARDS.lock().unwrap_or_else(PoisonError::into_inner);
    guards().retain(|guard| guard.strong_count() > 0);
    guards().push(Arc::downgrade(guard));
    WATCHER.call_once(|| {
        thread::spawn(move || {
            while !interrupted() {
                thread::sleep(Duration::from_millis(50));
            }
            for guard in guards().iter().filter_map(Weak::upgrade) {
                drop(guard.lock().map(|mut running| running.take()));
            }
            process::exit(1);
        });
    });
}
