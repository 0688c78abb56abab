//! The rendered book, its games, and what its pages may ask for, by address.

use std::collections::HashMap;
use std::fs;
use std::net::TcpListener;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::Result;
use http::{Answer, Request};
use site::{Front, Roster};

use crate::answers::Answers;
use crate::door::Door;
use crate::runner::Runner;

const PRIVATE: [&str; 3] = ["/answers", "/progress.json", "/run"];

pub struct Site {
    /// Read once, by address. A request never names a file, so it cannot reach any other.
    pub pages: HashMap<String, Vec<u8>>,
    pub door: Door,
    pub answers: Answers,
    pub runner: Runner,
}

impl Site {
    pub fn serve(&self, listener: &TcpListener) -> ! {
        let seeds = AtomicU64::new(0);
        http::serve(listener, |request| {
            let address = request.address.as_str();
            if !self.door.is_addressed_by(request) {
                text(403, "The book is not served under this name.")
            } else if address.starts_with("/play/") {
                game(
                    &address["/play".len()..],
                    seeds.fetch_add(1, Ordering::Relaxed),
                )
            } else if !PRIVATE.contains(&address) {
                self.page(address)
            } else if self.door.admits(request) {
                (self.private(request)).unwrap_or_else(|error| text(500, &format!("{error:#}")))
            } else {
                text(
                    403,
                    "Open the address that the book printed in its terminal.",
                )
            }
        })
    }

    fn private(&self, request: &Request) -> Result<Answer> {
        match (request.method.as_str(), request.address.as_str()) {
            ("GET", "/progress.json") => return Ok(answer(200, "json", self.runner.progress())),
            ("POST", "/run") => {
                return Ok(answer(200, "json", self.runner.example(&request.body)?));
            }
            ("GET", "/answers") => return Ok(text(200, &self.answers.all())),
            ("POST", "/answers") => self.answers.keep(str::from_utf8(&request.body)?)?,
            ("DELETE", "/answers") => self.answers.forget()?,
            _ => return Ok(text(405, "That method has no meaning here.")),
        }
        Ok(text(200, ""))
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

fn text(status: u16, words: &str) -> Answer {
    answer(status, "txt", words.into())
}

/// `name` is a file's name, or only its extension.
fn answer(status: u16, name: &str, body: Vec<u8>) -> Answer {
    Answer {
        status,
        headers: vec![
            ("Content-Type", content_type(name)),
            // Another site could put the book in a frame, and lead the reader to press its buttons.
            ("Content-Security-Policy", "frame-ancestors 'self'"),
        ],
        body,
    }
}

/// By address. Each page is told that it has a server, so that it need not wait to find out.
pub fn read_pages(folder: &Path) -> Result<HashMap<String, Vec<u8>>> {
    let mut pages = HashMap::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let address = format!("/{}", entry.file_name().display());
        if entry.file_type()?.is_dir() {
            let inner = read_pages(&entry.path())?.into_iter();
            pages.extend(inner.map(|(rest, page)| (format!("{address}{rest}"), page)));
        } else if address.ends_with(".html") {
            let page = fs::read_to_string(entry.path())?.replacen("<html", "<html data-served", 1);
            pages.insert(address, page.into());
        } else {
            pages.insert(address, fs::read(entry.path())?);
        }
    }
    Ok(pages)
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
