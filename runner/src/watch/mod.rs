//! The screen that checks the learner's lesson on every save.

mod changes;
mod job;
mod keys;
mod terminal;
mod view;

use std::process::ExitCode;
use std::thread::{self, Scope};

use anyhow::Result;
use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

use crate::authors::course::Course;
use crate::authors::lesson::Lesson;
use crate::commands::{debug, finish, hint, launch, own_game, tools, warm_up};
use crate::judge::locate::Attempt;
use crate::progress::{Progress, State};
use crate::report;
use crate::system::{editor, links, process, style};
use changes::Changes;
use job::{Job, News};
use keys::Keys;
use terminal::Terminal;
pub use terminal::{has_keys, is_available};
use view::{Page, View};

pub fn watch(course: &Course) -> Result<ExitCode> {
    thread::scope(|scope| {
        let mut watch = Watch {
            course,
            scope,
            terminal: Terminal::open()?,
            keys: Keys::new(),
            changes: Changes::new(course),
            job: Job::start(scope, course, None, true),
            view: View::default(),
        };
        watch.run()
    })?;
    Ok(ExitCode::SUCCESS)
}

struct Watch<'scope, 'a> {
    course: &'a Course,
    scope: &'scope Scope<'scope, 'a>,
    terminal: Terminal,
    keys: Keys,
    changes: Changes<'a>,
    job: Job<'a>,
    view: View<'a>,
}

impl<'a> Watch<'_, 'a> {
    fn run(&mut self) -> Result<()> {
        let mut changed = true;
        while !self.terminal.was_told_to_stop() {
            if let Some(edited) = self.changes.poll() {
                self.follow(&edited);
                self.check(true);
                changed = true;
            }
            while let Some(news) = self.job.news() {
                self.hear(news);
                changed = true;
            }
            if changed {
                let (width, height) = self.terminal.size();
                let lines = self.view.lines(width, height).into_iter();
                let lines = lines.map(|line| links::add(&line, &self.course.root));
                self.terminal.draw(&Vec::from_iter(lines))?;
            }
            let event = self.keys.next()?;
            changed = event.is_some();
            if let Some(Event::Key(key)) = event
                && !key.is_release()
            {
                if is_quit(key) {
                    break;
                }
                self.press(key.code)?;
            }
        }
        Ok(())
    }

    /// Starts a check. Dropping the one before cancels it.
    fn check(&mut self, use_cache: bool) {
        self.job = Job::start(self.scope, self.course, self.view.focus, use_cache);
        self.view.start_checking();
    }

    /// Turns to the lesson that was saved, unless the save may be a repair for the one on screen.
    fn follow(&mut self, edited: &[usize]) {
        let &[edited] = edited else {
            return;
        };
        let is_repair = self.view.shown().is_some_and(|(progress, focus)| {
            let status = &progress.lessons[focus];
            let mut needed = progress.work.needed_by(status.lesson).into_iter();
            status.state == State::InProgress
                && needed.any(|lesson| lesson.id == self.course.lessons[edited].id)
        });
        if !is_repair {
            self.view.turn_to(edited);
        }
    }

    fn hear(&mut self, news: News<'a>) {
        match news {
            News::Step(step) => self.view.status = format!("Checking… {}", step.trim()),
            News::Verdict(progress, focus) => {
                self.view.greeting = warm_up::greeting(&progress);
                self.view.show(*progress, focus);
            }
            News::OwnTests(paragraph) => self.view.own_tests = paragraph,
            News::Trouble(error) => self.view.show_trouble(&error),
        }
    }

    fn press(&mut self, key: KeyCode) -> Result<()> {
        let can_list = self.view.shown().is_some();
        let last = self.course.lessons.len() - 1;
        let key = match key {
            KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
            other => other,
        };
        match (key, &mut self.view.page) {
            (KeyCode::Up | KeyCode::Char('k'), Page::List(at)) => *at = at.saturating_sub(1),
            (KeyCode::Down | KeyCode::Char('j'), Page::List(at)) => *at = last.min(*at + 1),
            (KeyCode::Enter, &mut Page::List(at)) => self.open(at),
            (KeyCode::Esc | KeyCode::Enter, _) | (KeyCode::Char('l'), Page::List(_)) => {
                self.view.open(Page::Verdict);
            }
            (KeyCode::Up | KeyCode::Char('k'), _) => self.view.scroll_by(-1),
            (KeyCode::Down | KeyCode::Char('j'), _) => self.view.scroll_by(1),
            (KeyCode::PageUp, _) => self.view.scroll_by(-10),
            (KeyCode::PageDown | KeyCode::Char(' '), _) => self.view.scroll_by(10),
            (KeyCode::Char('c'), _) => self.check(false),
            (KeyCode::Char('l'), _) if can_list => {
                self.view.open(Page::List(self.view.focus.unwrap_or(0)))
            }
            (KeyCode::Char('d'), _) => {
                self.lend_for(|course, it| debug::debug(course, it, false))?
            }
            (KeyCode::Char('e'), _) => self.edit()?,
            (KeyCode::Char('h'), _) => self.hint(),
            (KeyCode::Char('n'), _) => self.next(),
            (KeyCode::Char('p'), _) => self.lend("Ctrl-C stops the game.", own_game::play)?,
            (KeyCode::Char('r'), _) => self.run_program()?,
            (KeyCode::Char('v'), _) => self.lend_for(tools::review)?,
            (KeyCode::Char('w'), _) => self.lend("A warm-up.", warm_up::warm_up)?,
            _ => {}
        }
        Ok(())
    }

    fn open(&mut self, lesson: usize) {
        self.view.turn_to(lesson);
        self.check(true);
    }

    fn hint(&mut self) {
        if let Some((progress, focus)) = self.view.shown() {
            let hints = hint::next(self.course, progress, focus);
            self.view.open_hints(hints);
        }
    }

    fn next(&mut self) {
        let Some((progress, focus)) = self.view.shown() else {
            return;
        };
        match next_lesson(progress, focus) {
            Ok(next) => self.open(next),
            Err(reason) => self.view.status = reason,
        }
    }

    /// An editor may want the terminal, so it has it until it ends or goes into a window of its own.
    fn edit(&mut self) -> Result<()> {
        let Some((progress, focus)) = self.view.shown() else {
            return Ok(());
        };
        let (status, work) = (&progress.lessons[focus], &progress.work);
        let (exercise, failure) = status.first_failure(work).unzip();
        let lesson = status.lesson;
        let at = Attempt { lesson, work }.line_to_edit(exercise.flatten(), failure);
        let mut editor = match editor::command(&self.course.root.join(at.file), at.line) {
            Ok(editor) => editor,
            Err(error) => {
                self.view.status = error.to_string();
                return Ok(());
            }
        };
        self.terminal.lend(|| {
            self.view.status = match process::hand_over(&mut editor) {
                Ok(status) if status.success() => String::new(),
                Ok(status) => format!("Your editor failed ({status})."),
                Err(error) => format!("Your editor: {error:#}"),
            };
        })?;
        self.terminal.cover()
    }

    fn run_program(&mut self) -> Result<()> {
        let Some(lesson) = self.view.focus.map(|focus| &self.course.lessons[focus]) else {
            return Ok(());
        };
        let heading = format!("Your program from {}. Ctrl-C stops it.", lesson.id);
        let args = Vec::from_iter(lesson.own_args().iter().map(Into::into));
        self.lend(&heading, |course| {
            launch::run(course, Some(lesson), lesson.demo.release, None, &args)
        })
    }

    /// The same as [`Self::lend`], for a command about the lesson on screen.
    fn lend_for(
        &mut self,
        command: fn(&Course, Option<&Lesson>) -> Result<ExitCode>,
    ) -> Result<()> {
        let Some(lesson) = self.view.focus.map(|focus| &self.course.lessons[focus]) else {
            return Ok(());
        };
        self.lend(&lesson.id, |course| command(course, Some(lesson)))
    }

    /// Gives the terminal to a command, and leaves what it printed in view until a key is pressed.
    fn lend(
        &mut self,
        heading: &str,
        command: impl FnOnce(&Course) -> Result<ExitCode>,
    ) -> Result<()> {
        self.terminal.lend(|| {
            say!("\n{heading}\n");
            finish(command(self.course));
            say!("\nPress Enter to go back.");
        })?;
        while !self.terminal.was_told_to_stop() {
            if matches!(self.keys.next()?, Some(Event::Key(key)) if key.is_press()) {
                break;
            }
        }
        self.terminal.cover()
    }
}

fn next_lesson(progress: &Progress, focus: usize) -> Result<usize, String> {
    match progress.unfinished() {
        Some(next) if next != focus => Ok(next),
        Some(_) if progress.lessons[focus].lesson.is_extra() => progress
            .unfinished_numbered()
            .ok_or_else(|| "No numbered lesson is left to do.".to_owned()),
        Some(_) => {
            let skip = style::command(&format!("skip {}", progress.lessons[focus].lesson.number()));
            Err(format!("Solve this lesson first, or quit and type: {skip}"))
        }
        None => Err(style::one_line(&report::nothing_left(progress))),
    }
}

fn is_quit(key: KeyEvent) -> bool {
    match key.code {
        KeyCode::Char('c' | 'd') => key.modifiers.contains(KeyModifiers::CONTROL),
        code => matches!(code, KeyCode::Char('q' | 'Q')),
    }
}
