//! The learner's program while it runs, and its three streams.

use std::io::{self, Read, Write};
use std::process::{self, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use super::usage::{Meter, Usage};

/// The longest that [`Child::poll`] waits.
pub const TICK: Duration = Duration::from_millis(10);
/// For so many ticks after its end, its output may be held open by something that it started.
const LINGER: u32 = 100;

#[derive(Clone, Copy, PartialEq)]
pub enum Stream {
    Out,
    Err,
}

pub enum Event {
    Printed(Stream, Vec<u8>),
    Quiet,
    /// It has ended, and all that it printed has been handed over.
    Ended(ExitStatus),
}

/// A program that does not outlive this value.
pub struct Child {
    process: process::Child,
    output: Receiver<(Stream, Vec<u8>)>,
    lingered: u32,
    meter: Meter,
}

impl Child {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        let mut process = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        let (sender, output) = mpsc::sync_channel(16);
        forward(process.stdout.take(), Stream::Out, sender.clone());
        forward(process.stderr.take(), Stream::Err, sender);
        Ok(Self {
            process,
            output,
            lingered: 0,
            meter: Meter::default(),
        })
    }

    /// A program that has stopped reading is found out by what it fails to print.
    pub fn write(&mut self, text: &str) {
        if let Some(input) = &mut self.process.stdin {
            let _ = input.write_all(text.as_bytes());
        }
    }

    /// Ends its input. Returns whether that was still to be done.
    pub fn close_input(&mut self) -> bool {
        self.process.stdin.take().is_some()
    }

    pub fn poll(&mut self) -> Event {
        let is_closed = match self.output.recv_timeout(TICK) {
            Ok((stream, bytes)) => return Event::Printed(stream, bytes),
            Err(error) => error == RecvTimeoutError::Disconnected,
        };
        match self.process.try_wait() {
            Ok(Some(status)) if is_closed || self.lingered > LINGER => return Event::Ended(status),
            Ok(Some(_)) => self.lingered += 1,
            _ if is_closed => thread::sleep(Duration::from_micros(100)),
            _ => {}
        }
        Event::Quiet
    }

    /// All zeros where the system will not say.
    pub fn usage(&mut self) -> Usage {
        self.meter.read(&self.process).unwrap_or_default()
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        // Each fails only if there is nothing left to end.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn forward(
    pipe: Option<impl Read + Send + 'static>,
    stream: Stream,
    sender: SyncSender<(Stream, Vec<u8>)>,
) {
    let Some(mut pipe) = pipe else { return };
    thread::spawn(move || {
        let mut buffer = [0; 1 << 13];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            if sender.send((stream, buffer[..length].to_vec())).is_err() {
                break;
            }
        }
    });
}
