//! Everything that can be wrong with a config, and the words for it.

use std::io;

use thiserror::Error;

/// Why a config was refused.
#[derive(Debug, Error)]
pub enum ConfigError {
    /// The file could not be read.
    #[error("cannot read it")]
    Read(#[from] io::Error),

    /// A line is not a setting, a comment or blank.
    #[error("line {line}: this is not a KEY=VALUE line")]
    NotASetting {
        /// The line of the file.
        line: usize,
    },
    /// A key that is needed is not there, but something like it is.
    #[error("{key} is missing. Line {line} has {found}, which is not a key")]
    Misspelt {
        /// What is needed.
        key: &'static str,
        /// The line of the file.
        line: usize,
        /// What was written.
        found: String,
    },

    // Exercise 5: this code has a bug. Find it and fix it.
    /// A key that is needed is not there. The message names it.
    #[error("something is missing")]
    Missing(&'static str),

    /// A value cannot be used. The message has all four fields.
    #[error("invalid value")]
    BadValue {
        /// The line of the file.
        line: usize,
        /// Such as `WIDTH`.
        key: &'static str,
        /// What was written.
        value: String,
        /// Such as `it must be a whole number`.
        why: String,
    },

    /// A key has two different values. The message has all three fields.
    #[error("duplicate key")]
    Conflict {
        /// The line of the second value.
        line: usize,
        /// Such as `WIDTH`.
        key: &'static str,
        /// The line of the first value.
        first: usize,
    },
}
