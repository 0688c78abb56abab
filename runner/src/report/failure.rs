//! Says what went wrong in one exercise, and where.

use anstream::adapter::strip_str;

use super::{habits, notes};
use crate::authors::lesson::{Exercise, Lesson, Signs, is_extra, number, word};
use crate::judge::locate::Attempt;
use crate::judge::time_limit;
use crate::judge::verdict::{Cause, CompileError, Failure, Place};
use crate::learner::folder::LARGEST_MEGABYTES;
use crate::learner::work::Work;
use crate::system::style::{self, BOLD, indent, paint, wrap};

/// `exercise` is the one that the failure belongs to, if any does.
pub fn explain(lesson: &Lesson, exercise: Option<usize>, failure: &Failure, work: &Work) -> String {
    let attempt = Attempt { lesson, work };
    let account = account(attempt, exercise, failure);
    let (heading, suspects) = match exercise {
        Some(index) => {
            let title = paint(BOLD, lesson.exercise_title(index));
            let place = attempt.place(&lesson.exercises[index]);
            let own = &lesson.exercises[index..=index];
            (format!("{title}, {place}\n"), own)
        }
        None if lesson.is_project => (String::new(), &lesson.exercises[..]),
        None => (String::new(), &[][..]),
    };
    let tip = advice(attempt, suspects, failure, &account);
    // Above a compiler's message, which may be longer than the screen.
    match (tip, failure) {
        (Some(tip), Failure::Compile(_)) => format!("{heading}{}\n\n{account}", wrap(&tip)),
        (Some(tip), _) => format!("{heading}{account}\n\n{}", wrap(&tip)),
        (None, _) => format!("{heading}{account}"),
    }
}

/// A habit is found in the code itself, and a trap only by words in the verdict, so a habit is the
/// surer of the two. A habit that `yields` is a slip with types, of which the exercise knows more.
fn advice(
    attempt: Attempt,
    suspects: &[Exercise],
    failure: &Failure,
    account: &str,
) -> Option<String> {
    let mut tips = suspects.iter().filter_map(|e| tip(e, failure, account));
    let tip = tips.next().map(str::to_owned);
    match failure {
        // The line that calls a changed function is not at fault.
        Failure::Compile(error) if attempt.changed_signature(error).is_none() => {
            match habits::on_error(error, attempt.work) {
                Some(note) if !note.yields || tip.is_none() => Some(note.text),
                _ => tip,
            }
        }
        Failure::Stopped { cause, warning, .. } if !matches!(cause, Cause::Todo { .. }) => {
            let note = |e| habits::quiet::on_wrong_answer(attempt, e, warning.is_some());
            tip.or_else(|| suspects.iter().find_map(note))
        }
        _ => tip,
    }
}

/// What the lesson's authors have to say about this very mistake.
fn tip<'a>(exercise: &'a Exercise, failure: &Failure, account: &str) -> Option<&'a str> {
    let account = style::one_line(&strip_str(account).to_string());
    let shows = |sign: &String| match failure {
        Failure::Compile(error) if error.code.as_ref() == Some(sign) => true,
        _ => !is_error_code(sign) && account.contains(sign),
    };
    let fits = |signs: &Signs| signs.all().iter().all(shows);
    let mut traps = exercise.traps.iter();
    let trap = traps.find(|trap| trap.when.as_ref().is_some_and(fits))?;
    Some(&trap.says)
}

fn is_error_code(sign: &str) -> bool {
    sign.len() == "E0382".len()
        && sign
            .strip_prefix('E')
            .is_some_and(|n| n.parse::<u16>().is_ok())
}

fn account(attempt: Attempt, exercise: Option<usize>, failure: &Failure) -> String {
    let lesson = attempt.lesson;
    match failure {
        Failure::Stopped {
            cause,
            case,
            printed,
            warning,
        } => {
            let mut text = wrap(&stopped(lesson, exercise.unwrap_or(0), cause, case));
            if let Some(warning) = warning {
                let place = if lesson.is_project {
                    warning.at.to_string()
                } else {
                    format!("line {}", warning.at.line)
                };
                text += &wrap(&format!(
                    "\n\nThe compiler has a warning about {place}: {}.",
                    warning.message
                ));
            }
            if !printed.is_empty() {
                text += &format!("\n\nYour code printed:\n{}", indent(printed));
            }
            text
        }
        Failure::Compile(error)
            if exercise.is_some_and(|index| lesson.exercises[index].is_drill()) =>
        {
            drill(error)
        }
        Failure::Missing(file) => wrap(&format!(
            "{} is missing. If you moved or renamed it, put it back.\n\n\
             To get a fresh copy of each missing file, and keep all your code:\n    {}\n\n{}",
            paint(BOLD, file),
            style::command("update"),
            start_again(lesson, file)
        )),
        Failure::NotText(file) => wrap(&format!(
            "{} is not UTF-8 text, which is the only kind that Rust reads. Open it in your \
             editor, and save it as UTF-8. Most editors offer that under \"Save as\" or \"Encoding\".",
            paint(BOLD, file)
        )),
        Failure::TooLarge(file) => wrap(&format!(
            "{} is larger than {LARGEST_MEGABYTES} MB, which is the limit for a file that the \
             checks build. Perhaps a program's output was saved into it.",
            paint(BOLD, file)
        )),
        Failure::Manifest { file, message } => format!(
            "Cargo cannot use {}:\n\n{}\n\n{}",
            paint(BOLD, file),
            indent(message),
            wrap(&start_again(lesson, file))
        ),
        Failure::Cargo { lesson, message } => {
            format!("Cargo could not build {lesson}:\n\n{}", indent(message))
        }
        Failure::Compile(error) => library(attempt, error),
        Failure::NoCheck => wrap(
            "The check for this exercise did not run, so it cannot pass. Look for a `#![cfg(…)]` \
             that hides your whole file. The files under tests/ must also stay as they came.",
        ),
    }
}

fn start_again(lesson: &Lesson, file: &str) -> String {
    let place = Place::new(file, 0);
    let id = place
        .lesson()
        .filter(|id| *id != "Cargo.toml")
        .unwrap_or(&lesson.id);
    let reset = style::command(&format!("reset {}", number(id)));
    format!("To start {id} again, with a backup of your code:\n    {reset}")
}

fn stopped(lesson: &Lesson, index: usize, cause: &Cause, case: &str) -> String {
    let elsewhere = |at: &Place| at.lesson().filter(|id| *id != lesson.id).map(str::to_owned);
    let what_happened = match cause {
        Cause::Wrong(account) | Cause::Late(account) if lesson.is_project => {
            return conversation(account);
        }
        Cause::Wrong(account) | Cause::Late(account) => return account.clone(),
        Cause::Todo { at, task } => {
            let own = task.strip_prefix(&format!("exercise {}: ", index + 1));
            return match (elsewhere(at), own) {
                (Some(id), _) => format!(
                    "This needs your code from lesson {id}, which still has a todo!() at {at}\n\n\
                     Solve that lesson first, or use its solution:\n    {}",
                    style::command(&format!("skip {}", number(&id)))
                ),
                (None, Some(task)) => format!("Not written yet. Replace the todo!(): {task}."),
                (None, None) => format!("Your code reached a todo!() at {at}\n{}", indent(task)),
            };
        }
        Cause::Panic { at, message } => {
            let place = at.lesson().map_or(String::new(), |_| format!(" at {at}"));
            let mut text = format!("The program stopped with a panic{place}\n");
            text += &(indent(message) + &notes::on_panic(message));
            if let Some(id) = elsewhere(at) {
                text += &format!(
                    "\n\nThat line is in {id}. If that lesson is solved, the line is right: look \
                     at the values that this exercise gives it."
                );
            }
            text
        }
        Cause::Endless => format!(
            "Your code was still running after {} seconds, so it was stopped. Look for a loop \
             that never ends: what should change each time it repeats, and does it?",
            time_limit(lesson).as_secs()
        ),
        Cause::StackOverflow => "Your code overflowed the stack. Most often a function calls \
             itself for ever: it needs a base case, and each call must come closer to it. Or else the \
             recursion is right, but too deep."
            .to_owned(),
        Cause::Flood => format!(
            "Your code printed more than a megabyte and was still running after {} seconds, so it \
             was stopped. Look for a loop that prints and never ends.",
            time_limit(lesson).as_secs()
        ),
        Cause::Memory => "Your code asked for too much memory, so it was stopped. Look for a \
             loop that adds to a String or a Vec and never ends."
            .to_owned(),
        Cause::Exited(how) => format!(
            "The program ended ({how}) before the check was done. If your code calls \
             process::exit, return a value instead."
        ),
    };
    format!("{case}\n\n{what_happened}").trim_start().to_owned()
}

/// A check's account of a project's program. The check cannot know how this learner starts the
/// runner, and the advice on a panic belongs below its message.
fn conversation(account: &str) -> String {
    let account = account.replacen("$ ludus ", &format!("$ {}", style::command("")), 1);
    let paragraphs =
        account
            .split("\n\n")
            .map(|paragraph| match paragraph.split_once("with a panic at ") {
                Some((_, rest)) if !paragraph.starts_with(' ') => {
                    let message = rest.lines().nth(1).unwrap_or_default();
                    paragraph.to_owned() + &notes::on_panic(message)
                }
                _ => paragraph.to_owned(),
            });
    paragraphs.collect::<Vec<_>>().join("\n\n")
}

fn in_checks(error: &CompileError) -> bool {
    error
        .at
        .as_ref()
        .is_some_and(|at| at.file.starts_with("tests/"))
}

fn drill(error: &CompileError) -> String {
    if !in_checks(error) {
        return format!(
            "This drill does not compile yet.\n\n{}",
            compiler_says(error)
        );
    }
    let task = "The comment at the top of the file says what is wanted.";
    let headline = error.brief.lines().next().unwrap_or_default();
    let is_missing = notes::UNDECLARED.contains(&error.code.as_deref().unwrap_or_default());
    let name = headline.split('`').nth(1).filter(|_| is_missing);
    wrap(&match name {
        Some(name) => format!("Your file does not declare `{name}` yet. {task}"),
        None => format!(
            "Your file compiles, but the check cannot use it. {task} About the check's own code, \
             the compiler says:\n\n{}",
            indent(&error.brief)
        ),
    })
}

fn library(attempt: Attempt, error: &CompileError) -> String {
    if let Some((_, signature)) = attempt.changed_signature(error) {
        let sentence = "A signature has changed, or its function is gone. The checks and later \
                        lessons call it, so it must begin like this:";
        return format!(
            "{}\n\n{}",
            wrap(sentence),
            indent(&textwrap::dedent(signature))
        );
    }
    if in_checks(error) {
        let sentence = "The checks cannot use your code. Keep the names, the types and every \
                        `pub` as the starter had them.";
        return format!("{}\n\n{}", wrap(sentence), indent(&error.brief));
    }
    let subject = error
        .at
        .as_ref()
        .and_then(Place::lesson)
        .unwrap_or(&attempt.lesson.id);
    let unlisted = unlisted_lesson(attempt.work, subject, error);
    let unlisted = unlisted.or_else(|| unlisted_crate(subject, error));
    let unlisted = unlisted.unwrap_or_default();
    format!(
        "{subject} does not compile yet.\n\n{unlisted}{}",
        compiler_says(error)
    )
}

/// For an earlier lesson that is used but not listed, the compiler advises `cargo add`. That would
/// download a stranger's crate of the same name.
fn unlisted_lesson(work: &Work, subject: &str, error: &CompileError) -> Option<String> {
    let library = |id: &str| word(id).replace('-', "_");
    let is_advised = |id: &&str| {
        error
            .rendered
            .contains(&format!("`cargo add {}`", library(id)))
    };
    let ids = work.course.lessons.iter().map(|lesson| lesson.id.as_str());
    let mut earlier = ids.filter(|&id| id < subject && !is_extra(id));
    let id = earlier.find(is_advised)?;
    let advice = format!(
        "`{}` is your own lesson {id}, so do not use `cargo add`. To use it here, lessons/{subject}/Cargo.toml \
         needs a line `[dependencies]`, with this one below it:\n\n    \
         lesson-{id} = {{ path = \"../{id}\" }}",
        library(id)
    );
    Some(wrap(&advice) + "\n\n")
}

/// The compiler does not say where to type its `cargo add`, and the course's folder is wrong.
fn unlisted_crate(subject: &str, error: &CompileError) -> Option<String> {
    let (_, advised) = error.rendered.split_once("`cargo add ")?;
    let (name, _) = advised.split_once('`')?;
    let advice = format!(
        "If `{name}` is a crate that you want, add it in the lesson's own folder:\n    \
         cd lessons/{subject}\n    cargo add {name}"
    );
    Some(wrap(&advice) + "\n\n")
}

fn compiler_says(error: &CompileError) -> String {
    let first = error.rendered.trim_end();
    match error.more {
        0 => first.to_owned(),
        1 => format!("{first}\n\n1 more error follows. Fix this one first."),
        more => format!("{first}\n\n{more} more errors follow. Fix this one first."),
    }
}
