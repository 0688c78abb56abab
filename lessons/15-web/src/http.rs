//! Given: the little that we need of HTTP, the language of browsers and servers.

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};

use tiny_http::{Method, Request, Server, StatusCode};

/// In bytes. No page wants a body at all.
const LONGEST_BODY: usize = 1024;

/// Listens on this machine only. With no `port`, it takes the `usual` one, or else any free one.
pub fn listen(port: Option<u16>, usual: u16) -> io::Result<Server> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let listener = match port {
        Some(port) => bind(port)?,
        None => bind(usual).or_else(|_| bind(0))?,
    };
    Server::from_listener(listener, None).map_err(io::Error::other)
}

/// The requests as they arrive, without those that have a large body.
pub fn requests(server: &Server) -> impl Iterator<Item = Request> {
    server.incoming_requests().filter_map(|request| {
        if request.body_length() > Some(LONGEST_BODY) {
            // Dropping the request would wait for all of its body.
            std::mem::forget(request);
            return None;
        }
        Some(request)
    })
}

/// Answers a request, and has the browser close the connection.
///
/// A browser opens several connections at once, and tiny_http can leave one of them waiting until
/// another is closed. Its own `Response` would drop the header that asks for that.
pub fn respond(request: Request, status: u16, headers: &[(&str, &str)], body: &[u8]) {
    let reason = StatusCode(status).default_reason_phrase();
    let mut head = format!("HTTP/1.0 {status} {reason}\r\nConnection: close\r\n");
    for (name, value) in headers {
        head += &format!("{name}: {value}\r\n");
    }
    head += &format!("Content-Length: {}\r\n\r\n", body.len());
    let mut answer = head.into_bytes();
    if *request.method() != Method::Head {
        answer.extend(body);
    }
    let mut writer = request.into_writer();
    // This fails when the browser has gone, which is no reason to stop.
    let _ = writer.write_all(&answer).and_then(|()| writer.flush());
}
