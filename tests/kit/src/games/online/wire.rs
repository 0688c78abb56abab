//! What a visitor's bytes travel through.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::time::Duration;

use crate::wait_until;

/// Of the five seconds that a check has.
const PATIENCE: Duration = Duration::from_secs(3);

pub trait Wire {
    /// Bytes that the other end no longer takes are lost, as on a network.
    fn put(&mut self, bytes: &[u8]);

    /// As `Read::read`, but `None` if nothing is going to come.
    fn get(&mut self, buffer: &mut [u8]) -> Option<usize>;

    /// Whether `get` would return at once.
    fn is_ready(&self) -> bool {
        true
    }

    /// Once the connection has ended: whether the other end let go of it without reading to the end.
    fn was_dropped(&mut self) -> bool;

    /// Whether the `None` of `get` depends on a real clock.
    fn is_timed(&self) -> bool;
}

/// A listener on a free port of this machine, and its address.
pub fn listener() -> (TcpListener, SocketAddr) {
    let listener = or_give_up(TcpListener::bind("127.0.0.1:0"));
    let address = or_give_up(listener.local_addr());
    (listener, address)
}

pub struct Socket {
    stream: Option<TcpStream>,
    was_reset: bool,
}

impl Socket {
    /// If the server has stopped listening, this is a connection that is closed already.
    pub fn connect(address: SocketAddr) -> Self {
        let stream = TcpStream::connect(address).ok();
        if let Some(stream) = &stream {
            or_give_up(stream.set_nodelay(true).and(stream.set_nonblocking(true)));
        }
        Self {
            stream,
            was_reset: false,
        }
    }
}

impl Wire for Socket {
    fn put(&mut self, bytes: &[u8]) {
        if let Some(stream) = &mut self.stream {
            let _ = stream.write_all(bytes);
        }
    }

    fn get(&mut self, buffer: &mut [u8]) -> Option<usize> {
        let mut length = None;
        wait_until(PATIENCE, || {
            length = match self.stream.as_mut().map(|stream| stream.read(buffer)) {
                Some(Ok(length)) => Some(length),
                Some(Err(error)) if error.kind() == ErrorKind::WouldBlock => None,
                _ => {
                    self.was_reset = true;
                    Some(0)
                }
            };
            length.is_some()
        });
        length
    }

    fn is_ready(&self) -> bool {
        let peeked = self.stream.as_ref().map(|stream| stream.peek(&mut [0]));
        !matches!(peeked, Some(Err(error)) if error.kind() == ErrorKind::WouldBlock)
    }

    /// A socket that is dropped with bytes unread is reset.
    fn was_dropped(&mut self) -> bool {
        self.was_reset
    }

    fn is_timed(&self) -> bool {
        true
    }
}

fn or_give_up<T>(result: io::Result<T>) -> T {
    result.unwrap_or_else(|error| {
        crate::wire::give_up(&format!(
            "The check could not use the address 127.0.0.1, and your code is not the cause: {error}"
        ))
    })
}
