//! The reader's answers to the questions. Each is a file in `.ludus/answers`, so two books that
//! run at once cannot undo each other's. The page sends and gets them as lines of `name value`.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;

const LONGEST_WORD: usize = 40;

pub struct Answers(pub PathBuf);

impl Answers {
    /// A file that is damaged counts as no answer.
    pub fn all(&self) -> String {
        let line = |entry: io::Result<fs::DirEntry>| {
            let entry = entry.ok()?;
            let name = entry.file_name().into_string().ok()?;
            let value = fs::read_to_string(entry.path()).ok()?;
            (is_word(&name) && is_word(value.trim())).then(|| format!("{name} {}\n", value.trim()))
        };
        let entries = fs::read_dir(&self.0).into_iter().flatten();
        entries.filter_map(line).collect()
    }

    pub fn keep(&self, lines: &str) -> io::Result<()> {
        let pairs = lines.lines().map(|line| line.split_once(' '));
        let pairs = pairs.map(|pair| pair.filter(|(name, value)| is_word(name) && is_word(value)));
        let pairs: Vec<_> = pairs.collect::<Option<_>>().ok_or(ErrorKind::InvalidData)?;
        for (name, value) in pairs {
            fs::create_dir_all(&self.0)?;
            let mut file = tempfile::NamedTempFile::new_in(&self.0)?;
            writeln!(file, "{value}")?;
            file.persist(self.0.join(name))?;
        }
        Ok(())
    }

    pub fn forget(&self) -> io::Result<()> {
        match fs::remove_dir_all(&self.0) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            removed => removed,
        }
    }
}

/// So a name is safe as a file's.
fn is_word(text: &str) -> bool {
    let is_plain = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-');
    (1..=LONGEST_WORD).contains(&text.len()) && text.bytes().all(is_plain)
}
