//! Listens to a running program, within the limits on its time, its memory and its output.

use std::process::ExitStatus;
use std::time::{Duration, Instant};

use super::child::{Child, Event, TICK};
use super::log::{Log, Row};
use crate::clock::Stopwatch;

const MOST_OUTPUT: usize = 1 << 20;
const MOST_MEMORY: u64 = 256 << 20;
/// A program that neither prints nor computes for this long is probably waiting for input.
const IDLE: Duration = Duration::from_millis(150);
/// How often the system is asked about the program.
const LOOK: Duration = Duration::from_millis(20);

/// How a case is tried.
#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    /// Answers at once, and suspects an idle program of waiting for input.
    Quick,
    /// The same, but lets the program finish printing before each answer.
    Gentle,
    /// Gentle, and gives an idle program the whole time limit.
    Patient,
}

/// Why we stopped listening.
#[derive(Clone, Copy, PartialEq)]
pub enum Stop {
    /// What we waited for has come.
    Heard,
    Ended(ExitStatus),
    Idle,
    Late,
    Flood,
    Memory,
}

/// A wait that was in vain.
pub struct Silence {
    pub stop: Stop,
    /// If the program was idle, what it did when it was then given the end of its input.
    pub then: Option<Stop>,
    /// How long the log's lists were before that.
    pub rows: usize,
    pub results: usize,
    /// The line that it had begun to print by then.
    pub unfinished: String,
}

pub struct Session {
    pub log: Log,
    /// The longest wait for one result.
    pub limit: Duration,
    pub pace: Pace,
    /// The first row since the last answer.
    pub turn: usize,
    child: Child,
    ended: Option<ExitStatus>,
    looked: Instant,
}

impl Session {
    pub fn new(child: Child, log: Log, limit: Duration, pace: Pace) -> Self {
        Self {
            log,
            limit,
            pace,
            turn: 0,
            child,
            ended: None,
            looked: Instant::now(),
        }
    }

    pub fn say(&mut self, line: &str) {
        self.settle();
        if self.ended.is_none() {
            self.child.write(&format!("{line}\n"));
            self.log.add(Row::Typed(line.to_owned()));
            self.turn = self.log.rows.len();
        }
    }

    /// Ends the input in the middle of a conversation.
    pub fn hang_up(&mut self) {
        if self.child.close_input() && self.ended.is_none() {
            self.log.add(Row::Remark("the input ends here".to_owned()));
        }
    }

    /// Gives no more input, and listens until the program ends.
    pub fn finish(&mut self) -> Stop {
        self.child.close_input();
        self.listen(|_| false, Duration::MAX, self.limit)
    }

    /// Unless the pace is quick, lets the program finish what it is printing.
    pub fn settle(&mut self) {
        if self.pace != Pace::Quick {
            self.listen(|_| false, TICK, 10 * TICK);
        }
    }

    /// Listens until `done`. A program that seems to wait for input is then given the end of it.
    pub fn wait(&mut self, done: impl Fn(&Log) -> bool) -> Result<(), Silence> {
        let (patience, afterwards) = match self.pace {
            Pace::Patient => (self.limit, Duration::from_secs(1)),
            _ => (IDLE, self.limit),
        };
        let stop = self.listen(&done, patience, self.limit);
        if stop == Stop::Heard {
            return Ok(());
        }
        let mut silence = self.silence(stop);
        if stop == Stop::Idle {
            self.hang_up();
            match self.listen(&done, Duration::MAX, afterwards) {
                Stop::Memory => silence.stop = Stop::Memory,
                then => silence.then = Some(then),
            }
            self.log.show_partials();
        }
        Err(silence)
    }

    /// Listens until the program is idle, or has ended.
    pub fn wait_for_rest(&mut self) {
        self.listen(|_| false, IDLE, self.limit);
    }

    /// How things stand, now that we have stopped listening.
    pub fn silence(&mut self, stop: Stop) -> Silence {
        self.log.show_partials();
        Silence {
            stop,
            then: None,
            rows: self.log.rows.len(),
            results: self.log.results.len(),
            unfinished: self.log.unfinished(),
        }
    }

    /// `patience` is how long the program may be idle, and `limit` how long it may take in all.
    fn listen(&mut self, done: impl Fn(&Log) -> bool, patience: Duration, limit: Duration) -> Stop {
        let (mut waited, mut idle) = (Duration::ZERO, Duration::ZERO);
        let (mut watch, mut work) = (Stopwatch::start(), None);
        while !done(&self.log) {
            let is_late = waited >= limit;
            if let Some(status) = self.ended {
                return Stop::Ended(status);
            } else if self.log.size > MOST_OUTPUT {
                return Stop::Flood;
            } else if idle >= patience || (is_late && patience == limit && idle >= limit / 2) {
                return Stop::Idle;
            } else if is_late {
                return Stop::Late;
            }

            let event = self.child.poll();
            let gap = watch.lap();
            (waited, idle) = (waited + gap, idle + gap);
            match event {
                Event::Printed(stream, bytes) => {
                    self.log.hear(stream, &bytes);
                    idle = Duration::ZERO;
                }
                Event::Ended(status) => self.ended = Some(status),
                Event::Quiet => {}
            }
            if self.looked.elapsed() > LOOK && self.ended.is_none() {
                let usage = self.child.usage();
                self.looked = Instant::now();
                if usage.bytes > MOST_MEMORY {
                    return Stop::Memory;
                }
                let before = work.replace(usage.milliseconds);
                if usage.is_awake || before.is_some_and(|before| before != usage.milliseconds) {
                    idle = Duration::ZERO;
                }
            }
        }
        Stop::Heard
    }
}
