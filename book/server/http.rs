//! Takes connections, and answers one request on each.
//!
//! The games use tiny_http, but that stops listening for good when one `accept` fails, and the book
//! is left open for days.

use std::io::{self, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

/// In bytes. A browser sends every cookie that any program on this computer has given it.
const LONGEST_HEAD: usize = 1 << 16;
/// For a connection that says nothing, or that does not read its answer.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Answer {
    pub status: u16,
    pub content_type: &'static str,
    pub body: Vec<u8>,
}

/// Gives the address of each request to `answer`.
pub fn serve(listener: &TcpListener, answer: &(impl Fn(&str) -> Answer + Sync)) -> ! {
    thread::scope(|scope| {
        loop {
            let started = listener.accept().and_then(|(stream, _)| {
                // A conversation fails when the browser has gone, which is no reason to stop.
                thread::Builder::new().spawn_scoped(scope, move || converse(stream, answer))
            });
            if started.is_err() {
                // Most often there are too many open files, until some connection ends.
                thread::sleep(Duration::from_millis(50));
            }
        }
    })
}

fn converse(mut stream: TcpStream, answer: impl Fn(&str) -> Answer) -> io::Result<()> {
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    let (mut head, mut length) = (vec![0; LONGEST_HEAD], 0);
    loop {
        let more = stream.read(&mut head[length..])?;
        length += more;
        let mut headers = [httparse::EMPTY_HEADER; 100];
        let mut request = httparse::Request::new(&mut headers);
        let answer = match (request.parse(&head[..length]), request.path) {
            (Ok(parsed), _) if parsed.is_partial() && more > 0 => continue,
            (Ok(parsed), Some(address)) if parsed.is_complete() => answer(address),
            _ => Answer {
                status: 400,
                content_type: "text/plain",
                body: b"This is not a request that a browser would send.\n".to_vec(),
            },
        };
        let mut bytes = format!(
            "HTTP/1.0 {} \r\nConnection: close\r\nContent-Type: {}\r\nContent-Length: {}\r\n\r\n",
            answer.status,
            answer.content_type,
            answer.body.len()
        )
        .into_bytes();
        if request.method != Some("HEAD") {
            bytes.extend(answer.body);
        }
        return stream.write_all(&bytes);
    }
}
