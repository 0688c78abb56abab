//! The changes that turn an exercise's reference code into its starter, or into another answer.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use serde::Deserialize;

use crate::authors::anchors::with_body;
use crate::authors::outline::outline;

/// A change to one exercise's reference code.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Edit {
    /// The function's body becomes a `todo!()` with this message.
    Todo(String),
    /// Only what is public is left, and each function that is named here becomes a `todo!()`.
    Outline(BTreeMap<String, String>),
    /// The function's body becomes this.
    Body(String),
    /// Everything between the anchors becomes this.
    Code(String),
    /// In each pair, the first text, which must occur once, becomes the second.
    Swap(Vec<(String, String)>),
}

impl Default for Edit {
    /// Changes nothing.
    fn default() -> Self {
        Self::Swap(Vec::new())
    }
}

/// One exercise's part in a form of the lesson.
#[derive(Clone, Copy)]
pub enum Form<'a> {
    Starter,
    Reference,
    Edited(&'a Edit),
}

impl<'a> Form<'a> {
    /// The reference throughout, but for one edited exercise.
    pub fn only(edited: usize, edit: &'a Edit) -> impl Fn(usize) -> Self {
        move |index| {
            if index == edited {
                Self::Edited(edit)
            } else {
                Self::Reference
            }
        }
    }
}

impl Edit {
    pub fn apply(&self, code: &str, margin: &str, number: usize) -> Result<String> {
        let todo = |task| format!("todo!(\"exercise {number}: {task}\")");
        match self {
            Self::Todo(task) => with_body(code, &todo(task)),
            Self::Outline(tasks) => {
                let bodies = tasks.iter().map(|(name, task)| (&**name, todo(task)));
                outline(code, &bodies.collect())
            }
            Self::Body(body) => with_body(code, body),
            Self::Code(code) => Ok(textwrap::indent(code.trim_end(), margin) + "\n"),
            Self::Swap(pairs) => pairs.iter().try_fold(code.to_owned(), |code, (old, new)| {
                let count = code.matches(old.as_str()).count();
                ensure!(count == 1, "`{old}` must occur once, not {count} times");
                Ok(code.replace(old, new))
            }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    const METHOD: &str = "    /// One.\n    pub fn one(\n        &self,\n    ) -> u8 {\n        if true {\n            1\n        }\n    }\n";

    #[test]
    fn a_todo_replaces_the_body_alone() {
        assert_eq!(
            Edit::Todo("count".into()).apply(METHOD, "    ", 3).unwrap(),
            "    /// One.\n    pub fn one(\n        &self,\n    ) -> u8 {\n        todo!(\"exercise 3: count\")\n    }\n"
        );
    }

    #[test]
    fn a_swap_that_no_longer_fits_is_an_error() {
        let stale = Edit::Swap(vec![("false".into(), "true".into())]);
        let error = stale.apply(METHOD, "", 1).unwrap_err();
        assert_eq!(error.to_string(), "`false` must occur once, not 0 times");
    }
}
