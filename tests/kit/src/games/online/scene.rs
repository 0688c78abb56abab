//! The story of one case, which grows as its visitors act.

use std::cell::RefCell;
use std::net::SocketAddr;
use std::rc::Rc;

use super::wire::Socket;
use super::{Json, Visitor};
use crate::{Case, case, layout};

const SHOWN_STEPS: usize = 7;

/// What a case is about, and what has happened in it so far.
#[derive(Clone)]
pub struct Scene(Rc<RefCell<Story>>);

struct Story {
    title: String,
    steps: Vec<String>,
}

impl Scene {
    /// Begins a case.
    pub fn new(title: &str) -> Self {
        crate::wire::blame_panics();
        let _ = case(title);
        let (title, steps) = (title.to_owned(), Vec::new());
        Self(Rc::new(RefCell::new(Story { title, steps })))
    }

    /// A visitor with a real connection to `address`.
    pub fn connect(&self, name: &str, address: SocketAddr) -> Visitor {
        self.step(&format!("{name} connects"));
        Visitor::new(self, name, Box::new(Socket::connect(address)))
    }

    /// The same, when it has greeted. It must have been given the seat of `side`.
    #[track_caller]
    pub fn seat(&self, name: &str, address: SocketAddr, side: char, note: &str) -> Visitor {
        let mut visitor = self.connect(name, address);
        visitor.greets();
        visitor.hears(&Json::seat(side), note);
        visitor
    }

    /// Adds a line to the story. If the learner's code now panics or hangs, it is the last one shown.
    pub fn step(&self, what: &str) {
        self.0.borrow_mut().steps.push(what.to_owned());
        let _ = case(self.story());
    }

    /// A case that tells the story, and then asks `question`. That may name a fault, because it is
    /// shown only if this case fails.
    pub fn ask(&self, question: &str) -> Case {
        let _ = case(self.story());
        Case::unannounced(format!("{}\n\n{question}", self.story()))
    }

    fn story(&self) -> String {
        let Story { title, steps } = &*self.0.borrow();
        let hidden = steps.len().saturating_sub(SHOWN_STEPS);
        let dots = if hidden > 0 { "…\n" } else { "" };
        let steps = layout::indent(&(dots.to_owned() + &steps[hidden..].join("\n")));
        format!("{title}\n\n{steps}").trim_end().to_owned()
    }
}
