//! A web server for the rendered book, and for the games inside its chapters.

use std::collections::HashMap;
use std::ops::Range;
use std::path::Path;
use std::sync::mpsc;
use std::{fs, thread};

use anyhow::{Context, Result};
use tiny_http::{Request, Server};
use web::{Front, Roster, http};

use crate::progress::Progress;

/// A browser keeps the reader's answers by address, so the port should be the same every day, even
/// on a computer where another program always has the first of these.
pub const USUAL_PORTS: Range<u16> = 3000..3010;

pub struct Site {
    server: Server,
    /// Read once, by address. A request never names a file, so it cannot reach any other.
    pages: HashMap<String, Vec<u8>>,
}

impl Site {
    /// With no `port`, takes the first usual one that is free, or else any.
    pub fn bind(folder: &Path, port: Option<u16>) -> Result<Self> {
        let listen = |port| http::listen(Some(port), port);
        let server = match port {
            Some(port) => listen(port)
                .with_context(|| format!("cannot use port {port}. Choose another with --port"))?,
            None => USUAL_PORTS
                .chain([0])
                .find_map(|port| listen(port).ok())
                .context("cannot open a port")?,
        };
        let mut pages = HashMap::new();
        read_pages(folder, "", &mut pages).context("cannot read the rendered book")?;
        Ok(Self { server, pages })
    }

    pub fn address(&self) -> String {
        format!("http://{}/", self.server.server_addr())
    }

    pub fn has_first_usual_port(&self) -> bool {
        let address = self.server.server_addr().to_ip();
        address.is_some_and(|address| address.port() == USUAL_PORTS.start)
    }

    pub fn serve(&self, progress: &Progress) {
        let games = web::Site {
            front: Front::Menu,
            roster: Roster::standard(),
        };
        thread::scope(|scope| {
            // Asking the runner can mean a build, so it has a thread. One answer serves all
            // who wait.
            let (asking, asked) = mpsc::channel();
            scope.spawn(move || {
                while let Ok(first) = asked.recv() {
                    let waiting: Vec<_> = [first].into_iter().chain(asked.try_iter()).collect();
                    let json = progress.json();
                    for request in waiting {
                        respond(request, 200, "json", &json);
                    }
                }
            });
            for (seed, request) in (0..).zip(http::requests(&self.server)) {
                let address = request.url().to_owned();
                if address == "/progress.json" {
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
fn respond(request: Request, status: u16, name: &str, body: &[u8]) {
    http::respond(
        request,
        status,
        &[("Content-Type", content_type(name))],
        body,
    );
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
