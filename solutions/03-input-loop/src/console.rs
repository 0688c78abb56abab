//! Given: the keyboard and the screen, or a script that stands in for them.
//!
//! You need only `say`, `ask` and `narrow`. The rest uses Rust from later lessons.

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};

pub use tabletop::narrow;
use tabletop::read_line;

/// Where a program asks its questions and shows its messages.
pub struct Console {
    script: Option<Script>,
    /// The first thing that went wrong with the screen.
    failure: Option<io::ErrorKind>,
}

struct Script {
    answers: VecDeque<String>,
    shown: String,
    asked_after_end: usize,
}

impl Console {
    /// The real keyboard and screen.
    pub fn terminal() -> Self {
        Self {
            script: None,
            failure: None,
        }
    }

    /// A console that gives these answers in order, and then has no more input.
    pub fn scripted(answers: &[&str]) -> Self {
        let script = Script {
            answers: answers.iter().map(|answer| answer.to_string()).collect(),
            shown: String::new(),
            asked_after_end: 0,
        };
        Self {
            script: Some(script),
            failure: None,
        }
    }

    /// Shows one line.
    pub fn say(&mut self, line: &str) {
        self.show(&format!("{line}\n"));
    }

    /// Shows `prompt` and waits for one line. Returns `None` when the input has ended.
    ///
    /// The answer is exactly what was typed, with the newline that the Enter key adds.
    pub fn ask(&mut self, prompt: &str) -> Option<String> {
        self.show(prompt);
        let answer = match &mut self.script {
            Some(script) => script.next_answer(),
            None => read_line(),
        };
        // A terminal shows what is typed. For a file or a script, we must show it ourselves.
        match &answer {
            Some(_) if self.script.is_none() && io::stdin().is_terminal() => {}
            Some(answer) => self.say(answer.trim_end_matches(['\r', '\n'])),
            None => self.say("(end of input)"),
        }
        answer
    }

    /// Everything that a scripted console has shown, answers included.
    pub fn shown(&self) -> &str {
        self.script.as_ref().map_or("", |script| &script.shown)
    }

    /// Whether something could not be shown, so that long work may as well stop.
    pub fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    /// An error if output was lost, as on a full disk. A reader that has had enough is no error.
    pub fn finish(&self) -> io::Result<()> {
        match self.failure {
            None | Some(io::ErrorKind::BrokenPipe) => Ok(()),
            Some(kind) => Err(io::Error::new(
                kind,
                format!("cannot write the output: {kind}"),
            )),
        }
    }

    fn show(&mut self, text: &str) {
        match &mut self.script {
            Some(script) => script.shown += text,
            None => {
                let written = write!(io::stdout(), "{text}").and_then(|()| io::stdout().flush());
                self.failure = self.failure.or(written.err().map(|error| error.kind()));
            }
        }
    }
}

impl Script {
    fn next_answer(&mut self) -> Option<String> {
        if self.answers.is_empty() {
            self.asked_after_end += 1;
            assert!(
                self.asked_after_end < 100,
                "the input has ended, but the code asks again and again. Look at what it does \
                 when `ask` gives `None`"
            );
        }
        self.answers.pop_front().map(|answer| answer + "\n")
    }
}
