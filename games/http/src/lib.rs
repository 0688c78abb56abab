//! The server of the games and the book. It listens on this machine only, and answers one request on
//! each connection. It is left open for days, so no visitor may end it or make it grow.

mod message;
mod visitor;

use std::io::{self, Write};
use std::net::{Ipv4Addr, Shutdown, TcpListener};
use std::ops::Range;
use std::thread;
use std::time::Duration;

pub use message::{Answer, Request};
use visitor::{Crowd, Visitor};

/// With no `port`, takes the first `usual` one that is free, or else any.
pub fn listen(port: Option<u16>, mut usual: Range<u16>) -> io::Result<TcpListener> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    match port {
        Some(port) => bind(port),
        None => (usual.find_map(|port| bind(port).ok())).map_or_else(|| bind(0), Ok),
    }
}

/// Gives each request to `answer`, on a thread of its own.
pub fn serve(listener: &TcpListener, answer: impl Fn(&Request) -> Answer + Sync) -> ! {
    let (crowd, answer) = (&Crowd::default(), &answer);
    thread::scope(|scope| {
        loop {
            let started = crowd.admit(listener).and_then(|visitor| {
                // A conversation fails when the browser has gone, which is no reason to stop.
                thread::Builder::new().spawn_scoped(scope, move || converse(visitor, answer))
            });
            if started.is_err() {
                // There are too many visitors or open files, until some connection ends.
                thread::sleep(Duration::from_millis(20));
            }
        }
    })
}

fn converse(mut visitor: Visitor, answer: impl Fn(&Request) -> Answer) -> io::Result<()> {
    let bytes = match Request::read(&mut visitor)? {
        Some(request) => answer(&request).into_bytes(request.method != "HEAD"),
        None => Answer::refusal().into_bytes(true),
    };
    visitor.stream.write_all(&bytes)?;
    visitor.stream.shutdown(Shutdown::Write)?;
    // Closing with anything unread would reset the connection, and the answer could be lost.
    io::copy(&mut visitor, &mut io::sink()).map(drop)
}
