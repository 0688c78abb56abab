//! The check's side of a conversation: what it can type, and what it can wait for.

use std::fmt::Display;

use super::fault::Fault;
use super::form::Found;
use super::log::Log;
use super::session::{Session, Stop};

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

    /// Waits for the next result, whatever it is. `example` is one that would do.
    pub fn next(&mut self, example: &str) -> Result<Found, Fault> {
        self.take(&format!("a line such as `{example}`"), example)
    }

    /// The next result must be `expected`. `why` is shown if it is another.
    pub fn expect(&mut self, expected: &str, why: impl Display) -> Result<(), Fault> {
        let yours = self.take(&format!("`{expected}`"), expected)?;
        self.compare(&yours, expected, why)
    }

    fn take(&mut self, wanted: &str, example: &str) -> Result<Found, Fault> {
        let taken = self.taken;
        if let Err(silence) = self.session.wait(|log| log.results.len() > taken) {
            return Err(Fault::missing(&self.session, &silence, wanted, example));
        }
        self.taken += 1;
        Ok(self.session.log.results[taken].clone())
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
        let missing = Fault::missing(&self.session, &silence, &format!("`{expected}`"), expected);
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

    /// The program must end by itself, with exit code 0, and with no new result.
    pub fn ends(&mut self) -> Result<(), Fault> {
        let taken = self.taken;
        let new = |log: &Log| {
            let (old, rest) = log.results.split_at(taken);
            let is_old = |yours: &Found| old.last().is_some_and(|old| yours.is(&old.to_string()));
            rest.iter().find(|yours| !is_old(yours)).cloned()
        };
        match self.session.wait(|log| new(log).is_some()) {
            Ok(()) => Err(Fault::new(format!(
                "The program should end here, but it went on to print `{}`.",
                new(&self.session.log).map_or_else(String::new, |yours| yours.to_string())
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
        Ok(self.session.log.results[self.taken..].to_vec())
    }

    /// Gives no input. The program must end with exit code 0. Returns its lines of standard output.
    pub fn run(&mut self) -> Result<Vec<String>, Fault> {
        let stop = self.session.finish();
        Fault::unless_success(&self.session, stop)?;
        Ok(self.session.log.lines.clone())
    }

    /// Runs the program in the same way, and returns its last result. `example` is one that would do.
    pub fn last(&mut self, example: &str) -> Result<Found, Fault> {
        self.last_where(&format!("a line such as `{example}`"), example, |_| true)
    }

    /// The same, among the results that have the form of `example`.
    pub fn last_like(&mut self, example: &str) -> Result<Found, Fault> {
        let form = self.session.log.form_of(example);
        self.last_where(&format!("`{example}`"), example, |found| found.has(form))
    }

    pub(super) fn last_where(
        &mut self,
        wanted: &str,
        example: &str,
        fits: impl Fn(&Found) -> bool,
    ) -> Result<Found, Fault> {
        self.run()?;
        let last = |log: &Log| log.results.iter().rfind(|found| fits(found)).cloned();
        let waited = self.session.wait(|log| last(log).is_some());
        waited.map_err(|silence| Fault::missing(&self.session, &silence, wanted, example))?;
        last(&self.session.log).ok_or_else(|| Fault::new(wanted))
    }

    /// Fails unless `yours` is `expected`.
    pub fn compare(&self, yours: &Found, expected: &str, why: impl Display) -> Result<(), Fault> {
        match yours.is(expected) {
            true => Ok(()),
            false => Err(Fault::differs(&self.session, yours, expected, why)),
        }
    }

    /// Fails with `why` unless `holds`. For rules that have no single right result.
    pub fn require(&self, holds: bool, why: impl Display) -> Result<(), Fault> {
        holds.then_some(()).ok_or_else(|| Fault::new(why))
    }
}
