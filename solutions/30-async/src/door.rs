//! Given: where connections come from.

use std::io;
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpListener;

use crate::Connection;

// ANCHOR: stream
/// Anything that a task can read and write: a `TcpStream`, or in a test a stream in memory.
pub trait Stream: AsyncRead + AsyncWrite + Send + Unpin + 'static {}

impl<T: AsyncRead + AsyncWrite + Send + Unpin + 'static> Stream for T {}
// ANCHOR_END: stream

/// A client that has greeted the server.
pub struct Player {
    /// The name in its greeting.
    pub name: String,
    /// The way to reach it.
    pub connection: Connection,
}

/// Hands a listener over to tokio. Call it inside a runtime.
pub fn for_tokio(listener: std::net::TcpListener) -> io::Result<TcpListener> {
    listener.set_nonblocking(true)?;
    TcpListener::from_std(listener)
}

/// Waits for the next client. If this future is dropped, no client is lost.
pub async fn accept(listener: &TcpListener) -> Connection {
    loop {
        match listener.accept().await {
            Ok((stream, _)) if stream.set_nodelay(true).is_ok() => return Connection::new(stream),
            Ok(_) => {}
            // The usual cause is too many open files, and that passes when somebody leaves.
            Err(_) => tokio::time::sleep(Duration::from_millis(100)).await,
        }
    }
}
