//! One check, on a thread of its own, so that the screen keeps answering keys.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread::Scope;

use anyhow::Result;

use crate::authors::course::Course;
use crate::judge::Judge;
use crate::progress::Progress;
use crate::report;

pub enum News<'a> {
    /// A slow step of a first build.
    Step(String),
    /// Where the learner stands, and the lesson that was looked at most closely.
    Verdict(Box<Progress<'a>>, usize),
    OwnTests(String),
    Trouble(anyhow::Error),
}

/// Dropping a job cancels it, and what it had still to say is never heard.
pub struct Job<'a> {
    news: Receiver<News<'a>>,
    cancel: Arc<AtomicBool>,
}

impl<'a> Job<'a> {
    pub fn start<'scope>(
        scope: &'scope Scope<'scope, 'a>,
        course: &'a Course,
        focus: Option<usize>,
        use_cache: bool,
    ) -> Self {
        let (sender, news) = mpsc::channel();
        let cancel = Arc::new(AtomicBool::new(false));
        let cancelled = Arc::clone(&cancel);
        scope.spawn(move || {
            let tell = |news| drop(sender.send(news));
            let on_progress = |step: &str| tell(News::Step(step.to_owned()));
            let mut judge = Judge::new(course);
            judge.use_cache = use_cache;
            judge.cancel = Some(&cancelled);
            judge.on_progress = &on_progress;
            if let Err(error) = check(course, judge, focus, tell) {
                tell(News::Trouble(error));
            }
        });
        Self { news, cancel }
    }

    pub fn news(&self) -> Option<News<'a>> {
        self.news.try_recv().ok()
    }
}

impl Drop for Job<'_> {
    fn drop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
    }
}

/// The verdict that the learner is waiting for comes first, and everything else after it.
fn check<'a>(
    course: &'a Course,
    mut judge: Judge,
    focus: Option<usize>,
    tell: impl Fn(News<'a>),
) -> Result<()> {
    let named = focus.map(|focus| &course.lessons[focus]);
    let mut progress = Progress::assess(course, &judge, named)?;
    let focus = progress.focus(named);
    progress.preview(focus, &judge)?;
    tell(News::Verdict(Box::new(progress.clone()), focus));

    let status = &progress.lessons[focus];
    let trouble = status.own_tests(&judge, &progress.work)?;
    tell(News::OwnTests(report::own_tests(status.lesson, trouble)));

    if !progress.is_complete() {
        judge.use_cache = true;
        progress.complete(&judge)?;
        tell(News::Verdict(Box::new(progress.clone()), focus));
    }
    Ok(())
}
