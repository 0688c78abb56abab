//! One case of a check, from its description to its verdict.

use std::fmt::{Debug, Display};

use crate::run::announce;
use crate::{layout, snapshot, wire};

/// Begins a case. `what` is the input, in the game's own terms.
pub fn case(what: impl Display) -> Case {
    let case = Case::unannounced(what);
    announce(&case.what);
    case
}

/// A case that is waiting for the learner's answer.
#[must_use]
#[derive(Clone)]
pub struct Case {
    what: String,
    picture: String,
    note: Option<String>,
}

impl Case {
    /// If the learner's code panics or hangs, the verdict still shows the case before this one.
    pub(crate) fn unannounced(what: impl Display) -> Self {
        Self {
            what: what.to_string(),
            picture: String::new(),
            note: None,
        }
    }

    /// Adds a picture of the input, such as a board.
    pub fn showing(mut self, picture: impl Display) -> Self {
        self.picture = picture.to_string();
        let picture = layout::indent(&self.picture);
        announce(&format!("{}\n\n{picture}", self.what));
        self
    }

    /// Takes a value that the learner's code produced.
    pub fn yours<T>(&self, yours: T) -> Answer<T> {
        let case = self.clone();
        Answer { case, yours }
    }

    /// Takes text that the learner's code produced, to be compared line by line.
    pub fn text(&self, yours: impl Into<String>) -> Text {
        Text(self.yours(yours.into()))
    }

    /// Fails with `why` unless `holds`. For rules that have no single right value.
    #[track_caller]
    pub fn require(&self, holds: bool, why: impl Display) {
        if !holds {
            wire::fail(&self.account(&layout::indent(&self.picture), &why.to_string()));
        }
    }

    /// The same, if `holds` depends on the clock. The runner does not remember such a failure.
    #[track_caller]
    pub fn require_in_time(&self, holds: bool, why: impl Display) {
        if !holds {
            wire::give_up(&self.account(&layout::indent(&self.picture), &why.to_string()));
        }
    }

    #[track_caller]
    fn fail(&self, evidence: &str) -> ! {
        wire::fail(&self.account(evidence, self.note.as_deref().unwrap_or_default()))
    }

    fn account(&self, evidence: &str, note: &str) -> String {
        let parts = [self.what.as_str(), evidence, note];
        let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        parts.join("\n\n")
    }
}

/// The learner's answer, waiting for the right one.
#[must_use = "an answer checks nothing until `expect` is called"]
pub struct Answer<T> {
    case: Case,
    yours: T,
}

impl<T: Debug> Answer<T> {
    /// Explains the failure with `why` if the answer is `wrong`.
    pub fn mistake<W>(self, wrong: W, why: &str) -> Self
    where
        T: PartialEq<W>,
    {
        self.mistake_if(|yours| *yours == wrong, why)
    }

    /// Explains the failure with `why` if the answer `looks` a certain way. The first
    /// explanation that fits is the one shown.
    pub fn mistake_if(mut self, looks: impl FnOnce(&T) -> bool, why: &str) -> Self {
        if self.case.note.is_none() && looks(&self.yours) {
            self.case.note = Some(why.to_owned());
        }
        self
    }

    /// Explains any failure that no earlier `mistake` recognised.
    pub fn note(self, why: &str) -> Self {
        self.mistake_if(|_| true, why)
    }

    /// Fails unless the answer is `expected`.
    #[track_caller]
    pub fn expect<E: Debug>(self, expected: E)
    where
        T: PartialEq<E>,
    {
        if self.yours == expected {
            return;
        }
        let (left, right) = (format!("{expected:?}"), format!("{:?}", self.yours));
        let mut evidence = layout::compare(&self.case.picture, &left, &right);
        if !wire::under_runner() && left.len() > 60 && !left.contains('\n') {
            let difference = pretty_assertions::Comparison::new(&expected, &self.yours);
            evidence += &format!("\n\nExpected is left, yours is right. {difference}");
        }
        self.case.fail(&evidence)
    }
}

/// The learner's text, waiting for the right one.
#[must_use = "text checks nothing until `expect` or `snapshot` is called"]
pub struct Text(Answer<String>);

impl Text {
    /// See [`Answer::mistake_if`].
    pub fn mistake_if(self, looks: impl FnOnce(&str) -> bool, why: &str) -> Self {
        Self(self.0.mistake_if(|yours| looks(yours), why))
    }

    /// See [`Answer::note`].
    pub fn note(self, why: &str) -> Self {
        Self(self.0.note(why))
    }

    /// Fails unless the text is exactly `expected`.
    #[track_caller]
    pub fn expect(self, expected: &str) {
        let Answer { case, yours } = self.0;
        if yours != expected {
            case.fail(&layout::compare_text(&case.picture, expected, &yours));
        }
    }

    /// Fails unless the text equals `snapshots/<name>.snap`, white space at its very end aside.
    #[track_caller]
    pub fn snapshot(mut self, name: &str) {
        #[cfg(feature = "reference")]
        snapshot::assert(name, &self.0.yours);

        let expected = snapshot::read(name);
        // insta keeps no white space at the end, so both texts get the ending of the learner's.
        let ending = if self.0.yours.ends_with('\n') {
            "\n"
        } else {
            ""
        };
        self.0.yours = self.0.yours.trim_end().to_owned() + ending;
        self.expect(&(expected + ending));
    }
}
