//! What the course has ever put in a learner's folder, so that an old file is not taken for an edit.
//!
//! A line gives a file's kind, length, SHA-256 and name. The length and the digest are of its text,
//! with plain line endings. Lines are only ever added, and the last is the digest of the others.

use std::path::Path;
use std::sync::LazyLock;

use crate::system::files::{self, Files};

pub const FILE: &str = "ledger.txt";
const HEADING: &str =
    "# Every file that was ever released here. Only `ludus dev sync` writes this.\n";
const SUM: &str = "sum ";

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// What a fresh course holds, given files included.
    Starter,
    /// What `skip` puts in place of a starter.
    Reference,
}

impl Kind {
    fn name(self) -> &'static str {
        match self {
            Self::Starter => "starter",
            Self::Reference => "reference",
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct Ledger {
    lines: String,
    sum: String,
}

impl Ledger {
    /// The ledger in `folder`. A folder that has none has released nothing.
    pub fn read(folder: &Path) -> Self {
        Self::parse(&files::read_text(&folder.join(FILE)).unwrap_or_default())
    }

    pub fn parse(text: &str) -> Self {
        let (lines, sum) = text.rsplit_once(SUM).unwrap_or((text, ""));
        Self {
            lines: lines.to_owned(),
            sum: sum.trim_end().to_owned(),
        }
    }

    pub fn knows(&self, kind: Kind, file: &str, contents: &[u8]) -> bool {
        has_text(self.entries(kind, file), contents)
    }

    pub fn has(&self, kind: Kind, file: &str) -> bool {
        self.entries(kind, file).next().is_some()
    }

    /// Whether these contents are the last that the file was given.
    pub fn ends_with(&self, kind: Kind, file: &str, contents: &[u8]) -> bool {
        has_text(self.entries(kind, file).last(), contents)
    }

    /// Adds the lines that only `other` has.
    pub fn join(&mut self, other: &Self) {
        for line in other.lines.split_inclusive('\n') {
            if !self.lines.contains(line) {
                self.lines += line;
            }
        }
        self.sum = digest(&self.lines);
    }

    /// Whether no line has been lost or changed.
    pub fn is_whole(&self) -> bool {
        self.sum == digest(&self.lines) || (self.lines.is_empty() && self.sum.is_empty())
    }

    pub fn record(&mut self, kind: Kind, files: &Files) {
        if self.lines.is_empty() {
            self.lines += HEADING;
        }
        for (file, contents) in files {
            if !self.knows(kind, file, contents) {
                let (kind, text) = (kind.name(), files::text(contents));
                self.lines += &format!("{kind} {} {} {file}\n", text.len(), digest(&text));
            }
        }
        self.sum = digest(&self.lines);
    }

    pub fn text(&self) -> String {
        format!("{}{SUM}{}\n", self.lines, self.sum)
    }

    /// The length and the digest of each text that a file has had.
    fn entries(&self, kind: Kind, file: &str) -> impl Iterator<Item = [&str; 2]> {
        let lines = self.lines.lines().filter(move |line| line.ends_with(file));
        lines.filter_map(move |line| match Vec::from_iter(line.splitn(4, ' '))[..] {
            [own, length, digest, name] if [own, name] == [kind.name(), file] => {
                Some([length, digest])
            }
            _ => None,
        })
    }
}

fn has_text<'a>(entries: impl IntoIterator<Item = [&'a str; 2]>, contents: &[u8]) -> bool {
    let text = files::text(contents);
    // Most files are told apart by their length, and an unoptimised SHA-256 is slow.
    let (length, digest) = (text.len().to_string(), LazyLock::new(|| digest(&text)));
    let mut entries = entries.into_iter();
    entries.any(|entry| entry[0] == length && entry[1] == *digest)
}

fn digest(text: &str) -> String {
    let bytes = hmac_sha256::Hash::hash(text.as_bytes());
    bytes.map(|byte| format!("{byte:02x}")).concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_known_by_its_kind_name_and_text_whatever_its_line_endings() {
        let mut ledger = Ledger::read(Path::new("absent"));
        ledger.record(Kind::Starter, &[("a b.rs".into(), "abc\n".into())].into());
        let sha256 = "edeaaff3f1774ad2888673770c6d64097e391bc362d7d6fb34982ddf0efd18cb";
        assert!(
            ledger
                .text()
                .contains(&format!("starter 4 {sha256} a b.rs"))
        );
        assert!(ledger.knows(Kind::Starter, "a b.rs", "\u{feff}abc\r\n".as_bytes()));
        assert!(!ledger.knows(Kind::Starter, "a b.rs", b"abd\n"));
        assert!(!ledger.knows(Kind::Starter, "b.rs", b"abc\n"));
        assert!(!ledger.knows(Kind::Reference, "a b.rs", b"abc\n"));
    }
}
