//! Puts into words what went wrong in a conversation.

use std::fmt::Display;
use std::path::Path;

use super::child::Stream;
use super::form::{self, Found, Miss};
use super::log::Row;
use super::session::{Pace, Session, Silence, Stop};
use crate::layout::{self, clip};

/// How much a fault depends on the clock.
#[derive(Clone, Copy, PartialEq)]
pub enum Certainty {
    /// No more waiting could have changed it.
    Sure,
    /// The program may only have been slow, and deserves the whole time limit.
    Unsure,
    /// It had the whole time limit.
    OutOfTime,
}

/// The result that a check is waiting for.
#[derive(Clone, Copy)]
pub enum Due<'a> {
    Exactly(&'a str),
    Like(&'a str),
}

/// What went wrong.
pub struct Fault {
    pub(super) text: String,
    pub(super) certainty: Certainty,
    /// If the program was waiting for input, the row at which the conversation really stopped.
    pub(super) waiting_at: Option<usize>,
    /// Whether the program broke down or gave up, so that there was no result to look at.
    pub(super) is_breakdown: bool,
}

const AT_THE_END_OF_INPUT: &str = "When the input has ended, read_line returns Ok(0) at once, \
     every time. That is not an empty answer: nobody is left to ask, so the program must end.";

impl Fault {
    /// A fault that the check describes itself.
    pub fn new(why: impl Display) -> Self {
        Self {
            text: why.to_string(),
            certainty: Certainty::Sure,
            waiting_at: None,
            is_breakdown: false,
        }
    }

    /// The same, for one that a slow machine may have had a part in. It is not remembered.
    pub fn late(why: impl Display) -> Self {
        Self {
            certainty: Certainty::OutOfTime,
            ..Self::new(why)
        }
    }

    fn breakdown(why: impl Display) -> Self {
        Self {
            is_breakdown: true,
            ..Self::new(why)
        }
    }

    /// Two things that should be the same, such as two boards, side by side.
    pub fn unequal(expected: &str, yours: &str, why: impl Display) -> Self {
        Self::new(layout::compare("", expected, yours)).and(why)
    }

    pub(super) fn and(mut self, paragraph: impl Display) -> Self {
        self.text = format!("{}\n\n{paragraph}", self.text)
            .trim_end()
            .to_owned();
        self
    }

    pub(super) fn differs(s: &Session, yours: &Found, expected: &str, why: impl Display) -> Self {
        let fault = Self::unequal(expected, &yours.to_string(), why);
        let form = s.log.form_of(expected);
        // If the result has the right form, then its line is the one that was meant.
        if yours.has(form) {
            fault
        } else {
            fault.and(near_miss(&s.log.rows[s.turn..], form).unwrap_or_default())
        }
    }

    /// No result came. `why` is shown if the conversation itself suggests no cause.
    pub(super) fn missing(s: &Session, silence: &Silence, due: Due, why: impl Display) -> Self {
        let (wanted, example) = match due {
            Due::Exactly(result) => (format!("`{result}`"), result),
            Due::Like(example) => (format!("a result, such as `{example}`,"), example),
        };
        let form = s.log.form_of(example);
        let expected = format!("The check expected {wanted} here.");
        if let Some(crash) = crash(s, silence.stop) {
            // The check may have typed ahead, so what it expected need not belong to the fatal line.
            return crash;
        }
        let (before, after) = s.log.rows[s.turn..].split_at(silence.rows - s.turn);
        let miss = match form::result(&silence.unfinished, &[form]) {
            Some(found) => Some(format!(
                "`{found}` is there, but no newline ends it. Print a result with println!, and \
                 not with print!."
            )),
            None => near_miss(before, form),
        };
        let Some(then) = silence.then else {
            let fault = Self::new(format!(
                "{expected} Your program ended without printing it, in the very words of the brief."
            ));
            let code = Self::unless_success(s, silence.stop).err();
            return fault
                .and(miss.unwrap_or(why.to_string()))
                .and(code.map(|fault| fault.text).unwrap_or_default());
        };

        let mut fault = waiting(s, silence, then == Stop::Heard, &expected);
        let is_held_back = |row: &Row| match row {
            Row::Result(text) | Row::Printed(Stream::Out, text) => {
                match form::result(text, &[form]) {
                    Some(found) => !s.log.is_status(&found),
                    None => matches!(form::near_miss(text, form), Some(Miss::GoesOn(_))),
                }
            }
            _ => false,
        };
        if miss.is_none() && after.iter().take(20).any(is_held_back) {
            fault.waiting_at = None;
            let cause = match then {
                Stop::Heard => {
                    "Print a result before you call read_line. The check types nothing but \
                     answers, so it cannot press Enter to begin. Or, if the line comes from \
                     print!, it was never flushed: use println! for a result."
                }
                _ => {
                    "It seems to come from print!, and it was never flushed: Rust holds text back \
                     until its line ends. Use println! for a result."
                }
            };
            let late = "The line appeared only after the check gave up, and ended the input.";
            return fault.and(format!("{late} {cause}"));
        }
        fault.and(miss.unwrap_or(why.to_string()))
    }

    /// For a program that should end by itself.
    pub(super) fn unless_it_ended(s: &Session, silence: &Silence) -> Result<(), Self> {
        match silence.then {
            None => Self::unless_success(s, silence.stop),
            Some(then) => {
                let may_be_slow = matches!(then, Stop::Ended(_));
                Err(waiting(
                    s,
                    silence,
                    may_be_slow,
                    "The program should end here.",
                ))
            }
        }
    }

    /// For a program whose input ended in the middle of a conversation.
    pub(super) fn unless_it_gave_up(s: &Session, stop: Stop) -> Result<(), Self> {
        let looping = "The input ended, but your program did not. It went round a loop until it \
                       was stopped.";
        Self::unless_success(s, stop).map_err(|fault| match stop {
            Stop::Ended(_) => fault.and(AT_THE_END_OF_INPUT),
            _ => Self {
                text: format!("{looping}\n\n{AT_THE_END_OF_INPUT}"),
                ..fault
            },
        })
    }

    pub(super) fn unless_success(s: &Session, stop: Stop) -> Result<(), Self> {
        match (crash(s, stop), exit_code(stop)) {
            (Some(crash), _) => Err(crash),
            (None, Some(code)) if code != 0 => Err(Self::breakdown(format!(
                "Your program ended with exit code {code}, which reports an error. But nothing is \
                 wrong with this case."
            ))),
            _ => Ok(()),
        }
    }

    /// For a program that may end in any way but a crash.
    pub(super) fn unless_calm(s: &Session, stop: Stop) -> Result<(), Self> {
        crash(s, stop).map_or(Ok(()), Err)
    }

    /// For a program that should refuse its arguments, with a message that holds `naming`.
    pub(super) fn unless_error(s: &Session, stop: Stop, naming: Option<&str>) -> Result<(), Self> {
        let rule =
            "The check expected an error: a message on standard error, and exit code 1 or 2.";
        if let Some(crash) = crash(s, stop) {
            return Err(Self {
                text: format!("{rule}\n\n{}", crash.text),
                ..crash
            });
        }
        let said = form::plain(&s.log.errors).to_lowercase();
        let names = |words: &str| {
            let mut places = said.match_indices(words);
            places.any(|(at, _)| !said[at + words.len()..].starts_with(char::is_numeric))
        };
        let fault = match (exit_code(stop), naming) {
            (Some(code @ (..1 | 3..)), _) => format!(
                "Yours ended with exit code {code}. Does it notice this fault? If so, it must write \
                 its message with eprintln!, and return ExitCode::FAILURE from `main`."
            ),
            _ if said.is_empty() => "Your exit code is right, but standard error is empty. Write \
                                     the message with eprintln!, and not with println!."
                .to_owned(),
            (_, Some(words)) if !names(&words.to_lowercase()) => {
                format!("Yours is an error, but its message must hold the words `{words}`.")
            }
            _ => return Ok(()),
        };
        Err(Self::new(format!("{rule} {fault}")))
    }
}

fn exit_code(stop: Stop) -> Option<i32> {
    match stop {
        Stop::Ended(status) => status.code(),
        _ => None,
    }
}

/// The program was idle when `due` was due.
fn waiting(s: &Session, silence: &Silence, may_be_slow: bool, due: &str) -> Fault {
    Fault {
        text: format!("{due} Instead, your program waits for input that will not come."),
        certainty: match (s.pace, silence.then) {
            (Pace::Patient, _) | (_, Some(Stop::Late)) => Certainty::OutOfTime,
            _ if may_be_slow => Certainty::Unsure,
            _ => Certainty::Sure,
        },
        waiting_at: Some(silence.rows),
        is_breakdown: false,
    }
}

/// The endings that are wrong whatever the case.
fn crash(s: &Session, stop: Stop) -> Option<Fault> {
    let errors = &s.log.errors;
    let too_much = "Your program asked for too much memory, so it was stopped. Look for a loop \
                    that adds to a String or a Vec and never ends.";
    let text = match stop {
        Stop::Heard | Stop::Idle => return None,
        _ if errors.contains(" panicked at ") => panic(errors)?,
        Stop::Late => {
            let text = format!(
                "Your program was still running after {} seconds, so it was stopped. Look for a \
                 loop that never ends: what should change each time it repeats, and does it?",
                s.limit.as_secs()
            );
            return Some(Fault {
                certainty: Certainty::OutOfTime,
                ..Fault::breakdown(text)
            });
        }
        Stop::Flood => "Your program printed more than a megabyte, so it was stopped. Look for a \
                        loop that prints and never ends."
            .to_owned(),
        Stop::Memory => too_much.to_owned(),
        _ if errors.contains("memory allocation of ") => too_much.to_owned(),
        _ if errors.contains("has overflowed its stack") => "Your program overflowed the stack. \
            Either a function calls itself for ever, or the recursion is right, but too deep."
            .to_owned(),
        Stop::Ended(status) if status.code().is_none() => format!("Your program died ({status})."),
        Stop::Ended(_) => return None,
    };
    Some(Fault::breakdown(text))
}

/// The first panic, which is the cause of any others.
fn panic(errors: &str) -> Option<String> {
    let mut lines = errors.split_once(" panicked at ")?.1.lines();
    let place = lines.next()?.trim_end_matches(':').replace('\\', "/");
    let place = place
        .rsplit_once(':')
        .map_or(&*place, |(line, _column)| line);
    // The program was built in its own folder, and the learner is in the course's.
    let (number, word) = super::lesson();
    let place = if Path::new(place).has_root() || !crate::wire::under_runner() {
        place.to_owned()
    } else {
        format!("lessons/{number}-{word}/{place}")
    };
    let message = lines.next().unwrap_or_default();
    let [place, message] = [&place, message].map(|text| clip(&layout::visible(text)));
    Some(format!(
        "Your program stopped with a panic at {place}\n    {message}"
    ))
}

/// Names the last of `rows` that seems to be meant as a result of this `form`.
fn near_miss(rows: &[Row], form: &str) -> Option<String> {
    rows.iter().rev().take(50).find_map(|row| {
        let Row::Printed(stream, text) = row else {
            return None;
        };
        let fault = match (form::result(text, &[form]), stream) {
            (Some(_), Stream::Err) => {
                "It went to standard error. Print a result with println!, and not with eprintln!."
                    .to_owned()
            }
            _ => match form::near_miss(text, form)? {
                Miss::GoesOn(rest) if rest.chars().all(|sign| ".!".contains(sign)) => {
                    "One . or ! may follow a result, but no more than one.".to_owned()
                }
                Miss::GoesOn(rest) => format!(
                    "A result must end its line, and this one goes on with `{}`. Other words may \
                     come before a result, but not after it.",
                    clip(&layout::visible(&rest))
                ),
                Miss::Reworded => "Compare its words, spaces and signs with what the check \
                                   expected, one by one."
                    .to_owned(),
            },
        };
        let line = clip(&layout::visible(text.trim()));
        Some(format!("This line is a near miss:\n    {line}\n{fault}"))
    })
}
