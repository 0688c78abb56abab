//! What the watch screen shows. It touches neither files nor the terminal.

use anyhow::Result;
use textwrap::core::display_width;

use crate::progress::{Progress, State};
use crate::report;
use crate::system::style::{self, BOLD, GOOD, paint};

pub enum Page {
    Verdict,
    Hints(String),
    /// The list of lessons, with this one selected.
    List(usize),
}

pub struct View<'a> {
    /// The lesson on screen. The first verdict decides it.
    pub focus: Option<usize>,
    pub page: Page,
    /// The line above the keys.
    pub status: String,
    /// A paragraph for a learner who has been away, or nothing.
    pub greeting: String,
    /// A paragraph on the learner's own tests, or nothing.
    pub own_tests: String,
    /// The last check, or why it could not be made.
    progress: Option<Result<Progress<'a>, String>>,
    scroll: usize,
}

const CHECKING: &str = "Checking…";

impl Default for View<'_> {
    fn default() -> Self {
        Self {
            focus: None,
            page: Page::Verdict,
            status: CHECKING.to_owned(),
            greeting: String::new(),
            own_tests: String::new(),
            progress: None,
            scroll: 0,
        }
    }
}

impl<'a> View<'a> {
    pub fn shown(&self) -> Option<(&Progress<'a>, usize)> {
        Some((self.progress.as_ref()?.as_ref().ok()?, self.focus?))
    }

    pub fn open(&mut self, page: Page) {
        (self.page, self.scroll) = (page, 0);
    }

    /// Scrolled to the end, where the newest hint is.
    pub fn open_hints(&mut self, hints: Result<String>) {
        let text = hints.unwrap_or_else(|error| format!("{error:#}"));
        (self.page, self.scroll) = (Page::Hints(text), usize::MAX);
    }

    pub fn turn_to(&mut self, lesson: usize) {
        self.focus = Some(lesson);
        self.open(Page::Verdict);
    }

    pub fn scroll_by(&mut self, lines: isize) {
        self.scroll = self.scroll.saturating_add_signed(lines);
    }

    pub fn start_checking(&mut self) {
        self.status = CHECKING.to_owned();
        self.own_tests.clear();
        if !matches!(self.page, Page::List(_)) {
            self.open(Page::Verdict);
        }
    }

    pub fn show(&mut self, progress: Progress<'a>, focus: usize) {
        (self.progress, self.focus) = (Some(Ok(progress)), Some(focus));
        self.status.clear();
    }

    pub fn show_trouble(&mut self, error: &anyhow::Error) {
        self.progress = Some(Err(style::wrap(&format!(
            "Your code could not be checked: {error:#}"
        ))));
        self.status = "Press c to try again.".to_owned();
    }

    /// Exactly `height` lines, none wider than `width`.
    pub fn lines(&mut self, width: usize, height: usize) -> Vec<String> {
        let (top, body) = self.content();
        let mut lines = fit(&top, width);
        lines.push(String::new());
        // On a very small screen, the verdict matters more than the checklist.
        if height < lines.len() + 8 {
            lines.truncate(1);
        }
        let body = fit(&body, width);
        let room = height.saturating_sub(lines.len() + 2);
        if let Page::List(selected) = self.page {
            self.scroll = selected.saturating_sub(room / 2);
        }
        self.scroll = self.scroll.min(body.len().saturating_sub(room));
        lines.extend(body.iter().skip(self.scroll).take(room).cloned());
        lines.resize(height.saturating_sub(2), String::new());

        let below = body.len().saturating_sub(self.scroll + room);
        let status = match (self.status.as_str(), below, self.scroll) {
            ("", 1.., _) => format!("↓ {below} more: press the down arrow"),
            ("", 0, 1..) => "↑ more: press the up arrow".to_owned(),
            (status, ..) => status.to_owned(),
        };
        lines.extend([status, self.keys()].map(|line| fit(&line, width).swap_remove(0)));
        lines.truncate(height);
        lines
    }

    fn content(&self) -> (String, String) {
        let title = paint(BOLD, "Ludus");
        let Some((progress, focus)) = self.shown() else {
            return match &self.progress {
                Some(Err(trouble)) => (title, trouble.clone()),
                _ => (
                    title,
                    "Looking at your lessons. The first time is the slowest.".to_owned(),
                ),
            };
        };
        let body = match &self.page {
            Page::Verdict => {
                let earlier = report::on_earlier(&progress.lessons[focus], &progress.work);
                let asides = earlier + &self.own_tests + &report::strays(progress.work.course);
                let verdict = self.verdict(progress, focus);
                format!("{}{}\n{asides}", self.greeting, verdict.trim_end())
            }
            Page::Hints(hints) => hints.clone(),
            Page::List(selected) => {
                let line = |(index, status)| {
                    let pointer = if index == *selected { '>' } else { ' ' };
                    format!("{pointer} {}\n", report::list_line(status))
                };
                let list = progress.lessons.iter().enumerate().map(line).collect();
                return (format!("{title}  {}", report::tally(progress)), list);
            }
        };
        (report::heading(progress, focus), body)
    }

    fn verdict(&self, progress: &Progress, focus: usize) -> String {
        let status = &progress.lessons[focus];
        match status.state {
            State::Solved => {
                let next = match progress.unfinished() {
                    Some(next) if progress.lessons[next].lesson.is_extra() => {
                        format!(", or n for the next lesson.{}", report::step(progress))
                    }
                    Some(_) => ", or n for the next lesson.".to_owned(),
                    None => format!(".{}", report::step(progress)),
                };
                let play = match status.lesson.part {
                    Some(_) => "\nIt is now a part of your own Othello. Press p to play that.",
                    None => "",
                };
                format!(
                    "{} Press r to run your program{next}{play}\nPress v for a review of your code.",
                    paint(GOOD, "Solved.")
                )
            }
            State::NotStarted if !status.verdicts.is_empty() => format!(
                "Read chapter {} of the book. Then edit and save, and this screen follows.{}\n\n{}",
                status.lesson.number(),
                if status.lesson.is_extra() {
                    "\nA lesson with a letter may wait: press n to go on without it."
                } else {
                    ""
                },
                report::body(progress, focus)
            ),
            _ => {
                let failure = status.first_failure(&progress.work);
                let offer = failure.and_then(|(_, failure)| report::debugging(failure));
                let offer = offer.map(|it| format!("\n\n{it}, press d."));
                report::body(progress, focus) + &offer.unwrap_or_default()
            }
        }
    }

    fn keys(&self) -> String {
        let keys: &[_] = match self.page {
            Page::Verdict => &[
                ("h", "hint"),
                ("e", "edit"),
                ("r", "run"),
                ("p", "play"),
                ("l", "list"),
                ("n", "next"),
                ("c", "check again"),
                ("q", "quit"),
            ],
            Page::Hints(_) => &[("h", "next hint"), ("Enter", "back"), ("q", "quit")],
            Page::List(_) => &[
                ("↑↓", "choose"),
                ("Enter", "open"),
                ("l", "back"),
                ("q", "quit"),
            ],
        };
        let keys: Vec<_> = keys
            .iter()
            .map(|(key, does)| format!("{} {does}", paint(BOLD, key)))
            .collect();
        keys.join("   ")
    }
}

/// Breaks lines at the screen's edge. A colour goes on in the next line. There is at least one line.
fn fit(text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for line in text.trim_end().replace('\t', "    ").split('\n') {
        let (mut row, mut used, mut colours) = (String::new(), 0, String::new());
        let mut rest = line;
        while let Some(c) = rest.chars().next() {
            let length = match c {
                '\x1b' => rest.find('m').map_or(rest.len(), |end| end + 1),
                _ => c.len_utf8(),
            };
            let (piece, after) = rest.split_at(length);
            rest = after;
            let columns = display_width(piece);
            if c == '\x1b' {
                colours += piece;
            } else if used + columns > width && used > 0 {
                lines.push(std::mem::replace(&mut row, colours.clone()));
                used = 0;
            }
            row += piece;
            used += columns;
        }
        lines.push(row);
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn wide_characters_and_colours_survive_a_break() {
        assert_eq!(fit("a・・b", 4), ["a・", "・b"]);
        assert_eq!(
            fit("\x1b[1mabc\x1b[0m", 2),
            ["\x1b[1mab", "\x1b[1mc\x1b[0m"]
        );
    }

    #[test]
    fn a_screen_of_any_size_is_filled_and_not_overrun() {
        let mut view = View::default();
        view.show_trouble(&anyhow::anyhow!("{}", "long words ".repeat(200)));
        for (width, height) in [(1, 1), (2, 2), (10, 3), (40, 10), (80, 24), (300, 90)] {
            let lines = view.lines(width, height);
            assert_eq!(lines.len(), height);
            assert!(
                lines.iter().all(|line| display_width(line) <= width),
                "{lines:?}"
            );
        }
    }
}
