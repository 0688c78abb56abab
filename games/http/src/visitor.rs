//! How many connections are open at once, and how long a silent one is kept.

use std::io::{self, ErrorKind, Read};
use std::net::{TcpListener, TcpStream};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

/// Each has a thread and an open file, and macOS allows a program 256 files.
const MOST: usize = 200;
/// For a visitor who says nothing, or who does not read the answer.
const PATIENCE: Duration = Duration::from_secs(30);
/// The same, while over half the places are taken. So silent visitors cannot keep others out.
const PATIENCE_IN_A_CROWD: Duration = Duration::from_millis(500);
/// How often a thread that waits looks at the crowd. Windows has no way to wake it.
const GLANCE: Duration = Duration::from_millis(100);

/// The number of visitors.
#[derive(Default)]
pub struct Crowd(AtomicUsize);

impl Crowd {
    /// Waits for the next visitor. It is an error if there is no room for one.
    pub fn admit(&self, listener: &TcpListener) -> io::Result<Visitor<'_>> {
        if self.size() >= MOST {
            return Err(ErrorKind::ResourceBusy.into());
        }
        let (stream, _) = listener.accept()?;
        stream.set_read_timeout(Some(GLANCE))?;
        stream.set_write_timeout(Some(PATIENCE))?;
        self.0.fetch_add(1, Ordering::Relaxed);
        Ok(Visitor {
            stream,
            crowd: self,
            first_read: None,
        })
    }

    fn size(&self) -> usize {
        self.0.load(Ordering::Relaxed)
    }

    fn patience(&self) -> Duration {
        if self.size() > MOST / 2 {
            PATIENCE_IN_A_CROWD
        } else {
            PATIENCE
        }
    }
}

pub struct Visitor<'a> {
    pub stream: TcpStream,
    crowd: &'a Crowd,
    first_read: Option<Instant>,
}

/// One limit covers all the reads together, so sending a byte at a time gains nothing.
impl Read for Visitor<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let started = *self.first_read.get_or_insert_with(Instant::now);
        while started.elapsed() < self.crowd.patience() {
            match self.stream.read(buffer).map_err(|error| error.kind()) {
                Err(ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted) => {}
                result => return Ok(result?),
            }
        }
        Err(ErrorKind::TimedOut.into())
    }
}

impl Drop for Visitor<'_> {
    fn drop(&mut self) {
        self.crowd.0.fetch_sub(1, Ordering::Relaxed);
    }
}
