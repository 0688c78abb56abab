//! Lines to and from one client, without blocking the thread.

// ANCHOR: connection
use std::io::{self, ErrorKind};
use std::mem;
use std::time::Duration;

use serde::Serialize;
use sockets::{LONGEST_LINE, whole_line, write_line};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::time::timeout;

use crate::Stream;

const SENDING_TIME: Duration = Duration::from_secs(5);
const CLOSING_TIME: Duration = Duration::from_secs(1);

/// The server's end of a connection.
pub struct Connection {
    stream: BufReader<Box<dyn Stream>>,
    /// It is kept here, and not in `receive`, because that future may be dropped at any `await`.
    half_line: Vec<u8>,
    is_broken: bool,
}

impl Connection {
    /// A connection through `stream`.
    pub fn new(stream: impl Stream) -> Self {
        Self {
            stream: BufReader::with_capacity(LONGEST_LINE, Box::new(stream)),
            half_line: Vec::new(),
            is_broken: false,
        }
    }

    /// Waits for the next line, with the rules and the errors of lesson 29's `receive`.
    ///
    /// It is cancel safe: if this future is dropped, the next one goes on where it had got to.
    pub async fn receive(&mut self) -> io::Result<String> {
        if self.is_broken {
            return Err(ErrorKind::BrokenPipe.into());
        }
        let room = LONGEST_LINE - self.half_line.len();
        let mut limited = (&mut self.stream).take(room as u64);
        limited.read_until(b'\n', &mut self.half_line).await?;
        whole_line(mem::take(&mut self.half_line), LONGEST_LINE)
    }

    /// Sends `message` as one line. If that fails, or takes more than 5 seconds, the connection is
    /// broken. From then on `send` does nothing, and `receive` returns an error at once.
    pub async fn send(&mut self, message: &impl Serialize) {
        if self.is_broken {
            return;
        }
        let mut line = Vec::new();
        write_line(&mut line, message).expect("every message can be written as JSON");
        // If this future is dropped below, half a line may have gone, and nothing can follow that.
        self.is_broken = true;
        let sent = timeout(SENDING_TIME, self.stream.write_all(&line)).await;
        self.is_broken = !matches!(sent, Ok(Ok(())));
    }

    /// Shuts down our half of the connection. Then reads and ignores whatever comes, until the client
    /// has closed its half too, but for at most 1 second.
    pub async fn close(mut self) {
        let closing = async {
            self.stream.shutdown().await?;
            tokio::io::copy_buf(&mut self.stream, &mut tokio::io::sink()).await
        };
        let _ = timeout(CLOSING_TIME, closing).await;
    }
}
// ANCHOR_END: connection
