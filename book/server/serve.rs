//! A web server for the rendered book, and for the games inside its chapters.

use std::collections::HashMap;

use std::io::Write;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::Path;
use std::sync::mpsc;
use std::{fs, thread};

use anyhow::{Context, Result, anyhow};
use tiny_http::{Method, Request, Server, StatusCode};
use web::{Front, Roster};

use crate::progress::Progress;

const USUAL_PORT: u16 = 3000;

pub struct Site {
    server: Server,
    socket: SocketAddr,
    /// Read once, by address. A request never names a file, so it cannot reach any other.
    pages: HashMap<String, Vec<u8>>,
}

impl Site {
    /// With no `port`, takes the usual one, or any that is free.
    pub fn bind(folder: &Path, port: Option<u16>) -> Result<Self> {
        let listen = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let listener = match port {
            Some(port) => listen(port)
                .with_context(|| format!("cannot use port {port}. Choose another with --port"))?,
            None => listen(USUAL_PORT)
                .or_else(|_| listen(0))
                .context("cannot open a port")?,
        };
        let mut pages = HashMap::new();
        read_pages(folder, "", &mut pages).context("cannot read the rendered book")?;
        Ok(Self {
            socket: listener.local_addr()?,
            server: Server::from_listener(listener, None).map_err(|error| anyhow!(error))?,
            pages,
        })
    }

    pub fn address(&self) -> String {
        format!("http://{}/", self.socket)
    }

    pub fn serve(&self, progress: &Progress) {
        let games = web::Site {
            front: Front::Menu,
            roster: Roster::standard(),
        };
        thread::scope(|scope| {
            // Asking the runner can mean a build, so it has a thread. One answer serves all who wait.
            let (asking, asked) = mpsc::channel();
            scope.spawn(move || {
                while let Ok(first) = asked.recv() {
                    let waiting: Vec<_> = [first].into_iter().chain(asked.try_iter()).collect();
                    let json = progress.json();
                    waiting
                        .into_iter()
                        .for_each(|request| respond(request, 200, "json", &json));
                }
            });
            for (seed, request) in (0..).zip(self.server.incoming_requests()) {
                let address = request.url().to_owned();
                if request.body_length() > Some(1024) {
                    // No page wants a body, and dropping the request would wait for all of it.
                    std::mem::forget(request);
                } else if address == "/progress.json" {
                    let _ = asking.send(request);
                } else if address.starts_with("/play/") {
                    let page = games.page(&address["/play".len()..], seed);
                    respond(request, page.status, "html", page.html().as_bytes());
                } else {
                    let (path, status) = match address.split('?').next().unwrap_or_default() {
                        "/" => ("/index.html", 200),
                        path if self.pages.contains_key(path) => (path, 200),
                        _ => ("/404.html", 404),
                    };
                    respond(
                        request,
                        status,
                        path,
                        self.pages.get(path).map_or(&[], Vec::as_slice),
                    );
                }
            }
        });
    }
}

/// `name` is a file's name, or only its extension.
///
/// A browser opens several connections at once, and tiny_http can leave one of them waiting until
/// another is closed. So every answer closes its own, with a header that `Response` would drop.
fn respond(request: Request, status: u16, name: &str, body: &[u8]) {
    let head = format!(
        "HTTP/1.0 {status} {}\r\nContent-Type: {}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n",
        StatusCode(status).default_reason_phrase(),
        content_type(name),
        body.len()
    );
    let body = if *request.method() == Method::Head {
        &[]
    } else {
        body
    };
    let mut writer = request.into_writer();
    // A browser that has gone away needs no answer.
    let _ = writer
        .write_all(&[head.as_bytes(), body].concat())
        .and_then(|()| writer.flush());
}

fn read_pages(folder: &Path, prefix: &str, pages: &mut HashMap<String, Vec<u8>>) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let address = format!("{prefix}/{}", entry.file_name().display());
        if entry.file_type()?.is_dir() {
            read_pages(&entry.path(), &address, pages)?;
        } else {
            pages.insert(address, fs::read(entry.path())?);
        }
    }
    Ok(())
}

fn content_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("json") => "application/json",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("woff2") => "font/woff2",
        _ => "text/plain; charset=utf-8",
    }
}
