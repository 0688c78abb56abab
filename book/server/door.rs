//! Who may do what. The server runs code, so only whoever started it may ask for more than a page.
//!
//! The secret is new at each start. The page takes it from the end of its address, which a browser
//! never sends, and gives it back in a header. A cookie would go to every other port as well.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, anyhow};
use http::Request;

const HEADER: &str = "Ludus-Key";

pub struct Door {
    secret: String,
    port: u16,
    /// The name under which a GitHub codespace forwards the port.
    forwarded: Option<String>,
}

impl Door {
    pub fn new(port: u16) -> Result<Self> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).map_err(|error| anyhow!("cannot make a secret: {error}"))?;
        let name = env::var("CODESPACE_NAME").ok();
        let forwarded = name.zip(env::var("GITHUB_CODESPACES_PORT_FORWARDING_DOMAIN").ok());
        Ok(Self {
            secret: format!("{:032x}", u128::from_le_bytes(bytes)),
            port,
            forwarded: forwarded.map(|(name, domain)| format!("{name}-{port}.{domain}")),
        })
    }

    /// With the secret in it.
    pub fn address(&self) -> String {
        match &self.forwarded {
            Some(host) => format!("https://{host}/#key={}", self.secret),
            None => format!("http://127.0.0.1:{}/#key={}", self.port, self.secret),
        }
    }

    /// A file that leads to the address, and that only this user can read. A browser is started on
    /// that, because every user can read a program's arguments. A codespace has no browser.
    pub fn entrance(&self, folder: &Path) -> Result<PathBuf> {
        anyhow::ensure!(self.forwarded.is_none(), "this is a codespace");
        // A browser from a snap cannot read `/tmp`, and on Windows only that folder is private.
        let folder = if cfg!(windows) {
            &env::temp_dir()
        } else {
            folder
        };
        fs::create_dir_all(folder)?;
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        let address = self.address();
        write!(
            file,
            "<!doctype html><meta http-equiv=\"refresh\" content=\"0; url={address}\">\
             <a href=\"{address}\">Open the book</a>"
        )?;
        let path = folder.join(format!("ludus-book-{}.html", self.port));
        file.persist(&path).context("cannot write its first page")?;
        Ok(path)
    }

    /// Another site can point a name of its own at this computer, and then read what it likes.
    pub fn is_addressed_by(&self, request: &Request) -> bool {
        request.header("Host").is_some_and(|host| {
            // An editor may forward the port under another number.
            let name = host.rsplit_once(':').map_or(host, |(name, _)| name);
            matches!(name, "127.0.0.1" | "localhost") || Some(host) == self.forwarded.as_deref()
        })
    }

    /// Whether this is from the book's own page, in the browser that was given the secret.
    pub fn admits(&self, request: &Request) -> bool {
        let is_ours = |origin: &str| {
            let own = request.header("Host").map(|host| format!("http://{host}"));
            // A codespace may write either of these.
            let forwarded = (self.forwarded.iter()).flat_map(|host| {
                [
                    format!("https://{host}"),
                    format!("http://localhost:{}", self.port),
                ]
            });
            own.into_iter().chain(forwarded).any(|it| it == origin)
        };
        // Hashed, so that the time that a wrong guess takes says nothing of the secret.
        let hasher = RandomState::new();
        let is_secret =
            |key: &str| hasher.hash_one(key) == hasher.hash_one(&self.secret) && key == self.secret;
        request.header("Origin").is_none_or(is_ours)
            && request.header(HEADER).is_some_and(is_secret)
    }
}
