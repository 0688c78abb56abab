//! All that was said in one run of the program, and how a verdict shows it.

use super::child::Stream;
use super::form::{self, Found};
use crate::layout::{clip, visible, without_colour};

/// A conversation longer than this, even with its repeats folded, loses its middle.
const MOST_ROWS: usize = 600;
/// The most rows in a block that is folded when it repeats.
const LONGEST_BLOCK: usize = 12;

#[derive(Clone, PartialEq)]
pub enum Row {
    Printed(Stream, String),
    Result(String),
    Typed(String),
    Remark(String),
}

/// A line that has no end yet.
#[derive(Default)]
struct Partial {
    bytes: Vec<u8>,
    /// How much of it is in a row already, as a prompt is before its answer.
    shown: usize,
}

pub struct Log {
    forms: &'static [&'static str],
    pub rows: Vec<Row>,
    pub results: Vec<Found>,
    /// The result that the program may repeat just now.
    pub status: Option<String>,
    /// The whole lines of standard output.
    pub lines: Vec<String>,
    pub errors: String,
    /// The bytes printed, on both streams.
    pub size: usize,
    partials: [Partial; 2],
}

impl Log {
    pub fn new(forms: &'static [&'static str]) -> Self {
        Self {
            forms,
            rows: Vec::new(),
            results: Vec::new(),
            status: None,
            lines: Vec::new(),
            errors: String::new(),
            size: 0,
            partials: Default::default(),
        }
    }

    pub fn hear(&mut self, stream: Stream, bytes: &[u8]) {
        self.size += bytes.len();
        if stream == Stream::Err {
            self.errors += &String::from_utf8_lossy(bytes);
        }
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            let partial = &mut self.partials[stream as usize];
            partial.bytes.extend(piece);
            if piece.ends_with(b"\n") {
                let Partial { bytes, shown } = std::mem::take(partial);
                let [line, rest] = [0, shown].map(|from| text(&bytes[from..]));
                let found = form::result(&line, self.forms).filter(|_| stream == Stream::Out);
                self.rows.push(match found {
                    Some(_) => Row::Result(rest),
                    None => Row::Printed(stream, rest),
                });
                self.results.extend(found);
                self.lines.extend((stream == Stream::Out).then_some(line));
            }
        }
    }

    pub fn is_status(&self, found: &Found) -> bool {
        self.status.as_ref().is_some_and(|status| found.is(status))
    }

    /// The form that `example` has.
    pub fn form_of(&self, example: &str) -> &'static str {
        let found = form::result(example, self.forms);
        let is_its = |form: &&str| found.as_ref().is_some_and(|found| found.has(form));
        let form = self.forms.iter().copied().find(is_its);
        form.unwrap_or_else(|| panic!("the check expects `{example}`, which has none of its forms"))
    }

    /// The last line of standard output, if no newline has ended it.
    pub fn unfinished(&self) -> String {
        text(&self.partials[Stream::Out as usize].bytes)
    }

    /// Gives a row to each line that has no end yet.
    pub fn show_partials(&mut self) {
        for (stream, partial) in [Stream::Out, Stream::Err]
            .into_iter()
            .zip(&mut self.partials)
        {
            if partial.shown < partial.bytes.len() {
                let rest = text(&partial.bytes[partial.shown..]);
                self.rows.push(Row::Printed(stream, rest));
                partial.shown = partial.bytes.len();
            }
        }
    }

    pub fn add(&mut self, row: Row) {
        self.show_partials();
        self.rows.push(row);
    }

    /// Every thread may panic in the same way, and only the first panic is explained.
    pub fn leave_out_later_panics(&mut self) {
        let is_panic = |row: &Row| matches!(row, Row::Printed(Stream::Err, text) if text.contains(" panicked at "));
        let mut panics = (0..self.rows.len()).filter(|&at| is_panic(&self.rows[at]));
        if let Some(third) = panics.nth(2) {
            self.rows.truncate(third);
            self.rows.push(Row::Remark("more panics follow".to_owned()));
        }
    }

    /// One line for each row, with its mark.
    pub fn draw(&self) -> Vec<String> {
        let mut lines = Vec::from_iter(fold(&self.rows).iter().map(draw));
        if lines.len() > MOST_ROWS {
            let cut = MOST_ROWS / 10..lines.len() - MOST_ROWS / 10;
            let remark = Row::Remark(format!("{} lines are left out", cut.len()));
            lines.splice(cut, [draw(&remark)]);
        }
        lines
    }
}

fn text(bytes: &[u8]) -> String {
    without_colour(String::from_utf8_lossy(bytes).trim_end())
}

fn draw(row: &Row) -> String {
    let (mark, text) = match row {
        Row::Printed(Stream::Out, text) => (' ', text.clone()),
        Row::Printed(Stream::Err, text) => ('!', text.clone()),
        Row::Result(text) => ('*', text.clone()),
        Row::Typed(text) if text.is_empty() => ('>', "(an empty line)".to_owned()),
        Row::Typed(text) if text.trim() != text => ('>', format!("{text:?}")),
        Row::Typed(text) => ('>', text.clone()),
        Row::Remark(text) => (' ', format!("({text})")),
    };
    format!("{mark} {}", clip(&visible(&text)))
}

/// A block of rows that comes very many times running is shown twice.
fn fold(mut rows: &[Row]) -> Vec<Row> {
    let mut folded = Vec::new();
    while let Some(first) = rows.first() {
        let times = |size| {
            let blocks = rows.chunks(size);
            blocks
                .take_while(|block| rows.get(..size) == Some(block))
                .count()
        };
        let mut sizes = (1..=LONGEST_BLOCK).map(|size| (size, times(size)));
        let Some((size, times)) = sizes.find(|&(_, times)| times > 20) else {
            folded.push(first.clone());
            rows = &rows[1..];
            continue;
        };
        folded.extend_from_slice(&rows[..2 * size]);
        folded.push(Row::Remark("and so on, again and again".to_owned()));
        rows = &rows[size * times..];
        // A program that never stops printing is cut off in the middle of a block.
        if times > 1000 && rows.len() <= size {
            break;
        }
    }
    folded
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn a_prompt_stands_before_its_answer_and_is_part_of_the_next_line() {
        let mut log = Log::new(&["Got it in #"]);
        log.hear(Stream::Out, b"Hello\r\nWell? ");
        log.add(Row::Typed("yes".into()));
        log.hear(Stream::Out, b"Got it");
        log.hear(Stream::Err, b"Got it in 2\n");
        log.hear(Stream::Out, b" in 1\n");
        assert_eq!(
            log.draw(),
            [
                "  Hello",
                "  Well?",
                "> yes",
                "! Got it in 2",
                "* Got it in 1"
            ]
        );
        assert_eq!(log.lines, ["Hello", "Well? Got it in 1"]);
        assert!(matches!(&log.results[..], [only] if only.is("Got it in 1")));
    }

    #[test]
    fn two_panics_are_enough() {
        let mut log = Log::new(&[]);
        for thread in 1..=40 {
            log.hear(Stream::Err, format!("{thread} panicked at a\n").as_bytes());
        }
        log.leave_out_later_panics();
        let remark = "  (more panics follow)";
        assert_eq!(
            log.draw(),
            ["! 1 panicked at a", "! 2 panicked at a", remark]
        );
    }

    #[test]
    fn repeats_are_folded_and_nothing_drives_the_terminal() {
        let mut log = Log::new(&[]);
        log.hear(Stream::Out, "\x1b[2Ja\x07\nb\n".repeat(500).as_bytes());
        let remark = "  (and so on, again and again)";
        assert_eq!(log.draw(), ["  a", "  b", "  a", "  b", remark]);
    }
}
