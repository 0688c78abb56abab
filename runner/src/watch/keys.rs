//! Reads the keyboard on a thread of its own.
//!
//! Once its window is closed, crossterm's reader never returns. The screen must still be able to
//! cancel its check and end. The thread reads only when asked, so a learner's program gets its keys.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use crossterm::event::{self, Event};

/// How long to wait for a key before looking at the files and the check again.
const TICK: Duration = Duration::from_millis(15);

pub struct Keys {
    requests: Sender<()>,
    answers: Receiver<io::Result<Option<Event>>>,
    asked: bool,
}

impl Keys {
    pub fn new() -> Self {
        let (requests, asked) = mpsc::channel();
        let (answer, answers) = mpsc::channel();
        thread::spawn(move || {
            for () in asked {
                let event = event::poll(TICK).and_then(|ready| ready.then(event::read).transpose());
                if answer.send(event).is_err() {
                    break;
                }
            }
        });
        Self {
            requests,
            answers,
            asked: false,
        }
    }

    /// A key or a resize, if one comes soon.
    pub fn next(&mut self) -> io::Result<Option<Event>> {
        if !self.asked {
            self.requests.send(()).map_err(io::Error::other)?;
        }
        let answer = self.answers.recv_timeout(TICK * 10);
        self.asked = answer.is_err();
        answer.unwrap_or(Ok(None))
    }
}
