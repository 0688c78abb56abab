//! Reads what a check sends: the kit's records, between whatever the learner's code prints.
//! `tests/kit/src/wire.rs` gives their form.

use std::collections::BTreeSet;

use super::verdict::{Cause, Place};
use crate::system::style;

const SEPARATOR: u8 = 0x1e;
/// So much is kept from the end of what one case prints.
const KEPT: usize = 1 << 16;
const FLOOD: usize = 1 << 20;
const PRINTED_LINES: usize = 8;

/// What a check has said so far. It stays small, however much is printed.
#[derive(Default)]
pub struct Records {
    /// How a record begins.
    opening: Vec<u8>,
    unread: Vec<u8>,
    /// The case that is being tried, or `None` until the check has begun.
    pub case: Option<String>,
    /// How many have begun.
    pub cases: usize,
    pub passed: bool,
    /// Whether to keep all that a case prints, and not only its end. The kit then limits that.
    pub keeps_all: bool,
    /// The backtrace of the case's first panic, if the kit was asked for one.
    pub trace: String,
    /// How a project's program was last started in vain: its arguments, and what was typed.
    pub start: String,
    pub leftovers: BTreeSet<Place>,
    printed: Vec<u8>,
    bytes: usize,
    is_cut: bool,
    /// The check's own reason for ending, and the case's first panic. Each comes with the end of
    /// what had been printed by then.
    pub ending: Option<(Cause, String)>,
    panic: Option<(Cause, String)>,
}

impl Records {
    pub fn new(token: &str) -> Self {
        Self {
            opening: [&[SEPARATOR], token.as_bytes()].concat(),
            ..Self::default()
        }
    }

    pub fn read(&mut self, chunk: &[u8]) {
        let mut unread = std::mem::take(&mut self.unread);
        unread.extend_from_slice(chunk);
        let mut rest = &unread[..];
        loop {
            let (printed, after) = split(rest, 0).unwrap_or((rest, &[]));
            self.print(printed);
            rest = after;
            if self.opening.starts_with(rest) {
                break;
            } else if !rest.starts_with(&self.opening) {
                self.print(&rest[..1]);
                rest = &rest[1..];
            } else if let Some((record, after)) = split(rest, self.opening.len()) {
                self.hear(&String::from_utf8_lossy(&record[self.opening.len()..]));
                rest = &after[1..];
            } else {
                break;
            }
        }
        self.unread = rest.to_vec();
    }

    fn print(&mut self, bytes: &[u8]) {
        self.bytes += bytes.len();
        self.printed.extend_from_slice(bytes);
        let kept = if self.keeps_all { 2 * FLOOD } else { KEPT };
        if self.printed.len() > 2 * kept {
            self.printed.drain(..self.printed.len() - kept);
        }
    }

    fn hear(&mut self, record: &str) {
        let (kind, text) = record.split_once('\x1f').unwrap_or((record, ""));
        let cause = match kind {
            "case" => {
                (self.case, self.panic) = (Some(text.to_owned()), None);
                (self.bytes, self.is_cut, self.cases) = (0, false, self.cases + 1);
                self.trace.clear();
                return self.printed.clear();
            }
            "pass" => return self.passed = true,
            "trace" if self.trace.is_empty() => return self.trace = text.to_owned(),
            "start" => return self.start = text.to_owned(),
            "cut" => return self.is_cut = true,
            "leftover" => return self.leftovers.extend(place(text).map(|(at, _)| at)),
            "panic" if self.panic.is_none() => {
                return self.panic = panic(text).map(|cause| (cause, self.printed()));
            }
            "wrong" => Cause::Wrong(text.to_owned()),
            "late" => Cause::Late(text.to_owned()),
            "stuck" => Cause::Late(format!("{}\n\n{text}", self.case.as_deref().unwrap_or(""))),
            "flood" => Cause::Flood,
            "endless" => self.too_long(),
            _ => return,
        };
        if self.ending.is_none() {
            // A flood is as well shown by its middle as by its end.
            self.is_cut &= cause != Cause::Flood;
            self.ending = Some((cause, self.printed()));
        }
    }

    /// The cause of a check that ran out of time.
    pub fn too_long(&self) -> Cause {
        if self.bytes > FLOOD {
            Cause::Flood
        } else {
            Cause::Endless
        }
    }

    /// The end of what this case has printed.
    pub fn printed(&self) -> String {
        self.shown(&String::from_utf8_lossy(&self.printed))
    }

    /// Why the check stopped, if anything has said so. A process may linger after its last words,
    /// until it seems to be in an endless loop.
    pub fn told(&self) -> Option<(Cause, String)> {
        match &self.ending {
            Some((Cause::Endless | Cause::Flood, _)) => self.last_words().or(self.ending.clone()),
            Some(ending) => Some(ending.clone()),
            None => self.last_words().or(self.panic.clone()),
        }
    }

    /// For the two ways to end that leave no time for a record. Rust prints these words itself.
    fn last_words(&self) -> Option<(Cause, String)> {
        let output = String::from_utf8_lossy(&self.printed);
        if let Some((printed, _)) = output.rsplit_once("memory allocation of ") {
            return Some((Cause::Memory, self.shown(printed)));
        }
        let (printed, last) = output.rsplit_once("\nthread '")?;
        let overflowed = last.contains("has overflowed its stack");
        overflowed.then(|| (Cause::StackOverflow, self.shown(printed)))
    }

    fn shown(&self, printed: &str) -> String {
        let more = "\n(It printed so much that the rest was left out.)";
        let printed = match self.keeps_all {
            true => style::harmless(printed.trim_end()),
            false => last_lines(printed),
        };
        printed + if self.is_cut { more } else { "" }
    }
}

/// Splits just before the first separator at or after `from`.
fn split(bytes: &[u8], from: usize) -> Option<(&[u8], &[u8])> {
    // Unlike a loop here, this search is optimised even when the runner is not.
    let skipped = std::io::BufRead::skip_until(&mut &bytes[from..], SEPARATOR).ok()?;
    let at = (from + skipped).checked_sub(1)?;
    (skipped > 0 && bytes[at] == SEPARATOR).then(|| bytes.split_at(at))
}

/// A file and a line, and whatever follows them.
fn place(record: &str) -> Option<(Place, &str)> {
    let mut fields = record.splitn(3, '\x1f');
    let at = Place::new(fields.next()?, fields.next()?.parse().ok()?);
    Some((at, fields.next().unwrap_or_default()))
}

fn panic(record: &str) -> Option<Cause> {
    let (at, message) = place(record)?;
    Some(match message.strip_prefix("not yet implemented") {
        Some(task) => Cause::Todo {
            at,
            task: last_lines(task.trim_start_matches(": ")),
        },
        None => Cause::Panic {
            at,
            message: last_lines(message),
        },
    })
}

/// The end of some output, made safe to show on one screen.
fn last_lines(text: &str) -> String {
    let lines: Vec<_> = text.trim_end().lines().rev().take(PRINTED_LINES).collect();
    let tidy = |line: &&str| -> String {
        let visible = line.chars().filter(|c| !c.is_control() || *c == '\t');
        visible.take(200).collect()
    };
    let lines: Vec<_> = lines.iter().rev().map(tidy).collect();
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn records_are_told_from_prints_wherever_the_chunks_end() {
        let output = "running 1 test\n\x1eT7case\x1fd3\x1ex\x1eT = \x1epass\x1f\x1e\x1eT7tick\x1f\x1e9\n\
                      \x1eT7panic\x1flessons\\07-flipping\\src\\lib.rs\x1f31\x1ftoo far\x1ethread";
        for size in 1..output.len() {
            let mut records = Records::new("T7");
            output.as_bytes().chunks(size).for_each(|c| records.read(c));
            let at = Place::new("lessons/07-flipping/src/lib.rs", 31);
            let message = "too far".to_owned();
            assert_eq!(records.case.as_deref(), Some("d3"));
            assert!(!records.passed);
            assert_eq!(
                records.panic,
                Some((Cause::Panic { at, message }, "xT = pass9".into()))
            );
        }
    }

    #[test]
    fn a_process_that_lingers_is_judged_by_its_last_words() {
        let mut records = Records::new("T");
        records.read(b"\x1eTcase\x1fd3\x1edeep\nthread 'main' (7) has overflowed its stack\n");
        records.read(b"\x1eTendless\x1f\x1e");
        assert_eq!(records.told(), Some((Cause::StackOverflow, "deep".into())));
    }

    #[test]
    fn a_flood_takes_little_memory() {
        let mut records = Records::new("T");
        (0..999).for_each(|_| records.read(&[b'x'; 9999]));
        assert!(records.printed.len() + records.unread.len() < 3 * KEPT);
        assert_eq!(records.too_long(), Cause::Flood);
    }

    #[test]
    fn printed_text_cannot_drive_the_terminal() {
        assert_eq!(last_lines("\x1b[2Jgone\x07"), "[2Jgone");
        assert_eq!(
            last_lines(&"line\n".repeat(99)).lines().count(),
            PRINTED_LINES
        );
    }
}
