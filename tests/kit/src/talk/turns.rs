//! The check's side of a conversation: what it can type, and what it can wait for.

use std::cell::Cell;
use std::fmt::Display;

use super::fault::{Due, Fault};
use super::form::Found;
use super::log::{Log, Row};
use super::session::{Session, Silence, Stop};

const OVERRULED: &str = "Your program printed the right result too. But a later line also ends like \
                         a result, and the last one counts.";

/// A running program.
pub struct Talk {
    pub(super) session: Session,
    /// How many of the log's results have been dealt with.
    pub(super) taken: usize,
}

impl Talk {
    /// Types a line, and presses Enter.
    pub fn say(&mut self, line: &str) {
        self.session.say(line);
    }

    /// Lets the program repeat `status` as often as it likes, until another takes its place.
    /// `next`, `expect`, `waits`, `ends` and `hang_up` pass over it.
    pub fn may_repeat(&mut self, status: &str) {
        self.session.log.status = Some(status.to_owned());
    }

    /// Waits for the next result, whatever it is. `example` is one that would do.
    pub fn next(&mut self, example: &str) -> Result<Found, Fault> {
        self.take(Due::Like(example), "")
    }

    /// The next result must be `expected`. `why` is shown if it is not.
    pub fn expect(&mut self, expected: &str, why: impl Display) -> Result<(), Fault> {
        self.expect_with(expected, |_| &why)
    }

    /// The same, where the explanation depends on which result came instead, if any did.
    pub fn expect_with<W: Display>(
        &mut self,
        expected: &str,
        why: impl Fn(Option<&Found>) -> W,
    ) -> Result<(), Fault> {
        let yours = self.take(Due::Exactly(expected), why(None))?;
        self.compare(&yours, expected, why(Some(&yours)))
    }

    fn take(&mut self, due: Due, why: impl Display) -> Result<Found, Fault> {
        self.news(Log::is_status)
            .map_err(|silence| Fault::missing(&self.session, &silence, due, why))
    }

    /// Waits for a result that is not `stale`, and deals with it and all before it.
    fn news(&mut self, stale: impl Fn(&Log, &Found) -> bool) -> Result<Found, Silence> {
        // A program in an endless loop prints too many results to look at each more than once.
        let place = Cell::new(self.taken);
        self.session.wait(|log| {
            let rest = log.results[place.get()..].iter();
            place.set(place.get() + rest.take_while(|yours| stale(log, yours)).count());
            place.get() < log.results.len()
        })?;
        self.taken = place.get() + 1;
        Ok(self.session.log.results[place.get()].clone())
    }

    /// The results that have come, and have not been dealt with.
    fn unread(&self) -> impl Iterator<Item = &Found> {
        let log = &self.session.log;
        let rest = log.results[self.taken..].iter();
        rest.filter(|yours| !log.is_status(yours))
    }

    /// Waits for a new result that is `expected`, and passes over any others before it. This suits
    /// a status, which a program is free to repeat.
    pub fn reach(&mut self, expected: &str, why: impl Display) -> Result<(), Fault> {
        let taken = self.taken;
        let place = |log: &Log| log.results[taken..].iter().position(|r| r.is(expected));
        let Err(silence) = self.session.wait(|log| place(log).is_some()) else {
            self.taken += place(&self.session.log).unwrap_or_default();
            return self.stays(expected, why);
        };
        let missing = Fault::missing(&self.session, &silence, Due::Exactly(expected), &why);
        let is_calm = match silence.stop {
            Stop::Ended(status) => status.success(),
            stop => stop == Stop::Idle,
        };
        Err(
            match self.session.log.results[taken..silence.results].last() {
                Some(yours) if is_calm => Fault {
                    text: Fault::differs(&self.session, yours, expected, why).text,
                    ..missing
                },
                _ => missing,
            },
        )
    }

    /// Any result that has come, and has not been dealt with, must be `expected`. This waits for
    /// none, so only a later wait makes it certain that there was no other.
    pub fn stays(&mut self, expected: &str, why: impl Display) -> Result<(), Fault> {
        self.session.settle();
        while let Some(yours) = self.session.log.results.get(self.taken) {
            self.compare(yours, expected, &why)?;
            self.taken += 1;
        }
        Ok(())
    }

    /// The program must now wait for an answer, with no further result. This takes a moment even
    /// if it does, so use it once in a stage.
    pub fn waits(&mut self, why: &str) -> Result<(), Fault> {
        self.session.wait_for_rest();
        match self.unread().next() {
            None => Ok(()),
            Some(yours) => Err(Fault::new(format!(
                "Your program printed `{yours}` before it had read an answer. {why}"
            ))),
        }
    }

    /// The program must end by itself, with exit code 0, and with no new result.
    pub fn ends(&mut self) -> Result<(), Fault> {
        let log = &self.session.log;
        let last = log.results[..self.taken].last().map(Found::to_string);
        let old = log.status.clone().or(last);
        match self.news(|_, yours| old.as_ref().is_some_and(|old| yours.is(old))) {
            Ok(yours) => Err(Fault::new(format!(
                "The program should end here, but it went on to print `{yours}`."
            ))),
            Err(silence) => Fault::unless_it_ended(&self.session, &silence),
        }
    }

    /// Ends the input. The program must then end, with exit code 0. Returns the results that had
    /// not been dealt with.
    pub fn hang_up(&mut self) -> Result<Vec<Found>, Fault> {
        self.session.settle();
        self.session.hang_up();
        let stop = self.session.finish();
        Fault::unless_it_gave_up(&self.session, stop)?;
        Ok(self.unread().cloned().collect())
    }

    /// Gives no input. The program must end with exit code 0. Returns its lines of standard output.
    pub fn run(&mut self) -> Result<Vec<String>, Fault> {
        let stop = self.session.finish();
        Fault::unless_success(&self.session, stop)?;
        Ok(self.session.log.lines.clone())
    }

    /// Runs the program in the same way, and returns its last result. `example` is one that would do.
    pub fn last(&mut self, example: &str) -> Result<Found, Fault> {
        self.last_where(Due::Like(example), "", |_| true)
    }

    /// The same, among the results that have the form of `expected`. `why` is shown if there is none.
    pub fn last_like(&mut self, expected: &str, why: &str) -> Result<Found, Fault> {
        let form = self.session.log.form_of(expected);
        self.last_where(Due::Exactly(expected), why, |found| found.has(form))
    }

    pub(super) fn last_where(
        &mut self,
        due: Due,
        why: &str,
        fits: impl Fn(&Found) -> bool,
    ) -> Result<Found, Fault> {
        let stop = self.session.finish();
        Fault::unless_success(&self.session, stop)?;
        let last = self.session.log.results.iter().rfind(|found| fits(found));
        last.cloned().ok_or_else(|| {
            let silence = self.session.silence(stop);
            Fault::missing(&self.session, &silence, due, why)
        })
    }

    /// Fails unless `yours` is `expected`.
    pub fn compare(&self, yours: &Found, expected: &str, why: impl Display) -> Result<(), Fault> {
        if yours.is(expected) {
            return Ok(());
        }
        let results = &self.session.log.results;
        let is_overruled = self.taken == 0 && results.iter().any(|other| other.is(expected));
        let why = if is_overruled {
            OVERRULED.to_owned()
        } else {
            why.to_string()
        };
        Err(Fault::differs(&self.session, yours, expected, why))
    }

    /// The results that have come since the last answer.
    pub fn this_turn(&self) -> &[Found] {
        let Log { rows, results, .. } = &self.session.log;
        let is_result = |row: &&Row| matches!(row, Row::Result(_));
        let count = rows[self.session.turn..].iter().filter(is_result).count();
        &results[results.len() - count..]
    }

    /// Fails with `why` unless `holds`. For rules that have no single right result.
    pub fn require(&self, holds: bool, why: impl Display) -> Result<(), Fault> {
        holds.then_some(()).ok_or_else(|| Fault::new(why))
    }
}
