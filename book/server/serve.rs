//! The rendered book and the games inside its chapters, by address.

use std::collections::HashMap;
use std::fs;
use std::net::{SocketAddr, TcpListener};
use std::ops::Range;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{Context, Result};
use http::Answer;
use site::{Front, Roster};

use crate::progress::Progress;

/// A browser keeps the reader's answers by address, so the port should be the same every day, even
/// on a computer where another program always has the first of these.
pub const USUAL_PORTS: Range<u16> = 3000..3010;

pub struct Site {
    listener: TcpListener,
    pub address: SocketAddr,
    /// Read once, by address. A request never names a file, so it cannot reach any other.
    pages: HashMap<String, Vec<u8>>,
}

impl Site {
    /// With no `port`, takes the first usual one that is free, or else any.
    pub fn bind(folder: &Path, port: Option<u16>) -> Result<Self> {
        let listener = http::listen(port, USUAL_PORTS).with_context(|| match port {
            Some(port) => format!("cannot use port {port}. Choose another with --port"),
            None => "cannot open a port".to_owned(),
        })?;
        let mut pages = HashMap::new();
        read_pages(folder, "", &mut pages).context("cannot read the rendered book")?;
        Ok(Self {
            address: listener.local_addr()?,
            listener,
            pages,
        })
    }

    pub fn serve(&self, progress: &Progress) -> ! {
        let seeds = AtomicU64::new(0);
        http::serve(&self.listener, |request| {
            let address = &request.address;
            if address == "/progress.json" {
                answer(200, "json", progress.json())
            } else if address.starts_with("/play/") {
                game(
                    &address["/play".len()..],
                    seeds.fetch_add(1, Ordering::Relaxed),
                )
            } else {
                self.page(address)
            }
        })
    }

    fn page(&self, address: &str) -> Answer {
        let (path, status) = match address.split('?').next().unwrap_or_default() {
            "/" => ("/index.html", 200),
            path if self.pages.contains_key(path) => (path, 200),
            _ => ("/404.html", 404),
        };
        answer(
            status,
            path,
            self.pages.get(path).cloned().unwrap_or_default(),
        )
    }
}

fn game(address: &str, seed: u64) -> Answer {
    let games = site::Site {
        front: Front::Menu,
        roster: Roster::standard(),
    };
    let page = games.page(address, seed);
    answer(page.status, "html", page.html().into_bytes())
}

/// `name` is a file's name, or only its extension.
fn answer(status: u16, name: &str, body: Vec<u8>) -> Answer {
    Answer {
        status,
        headers: vec![("Content-Type", content_type(name))],
        body,
    }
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
