//! Given: everything that can be wrong with a query, and the words for it.

use std::fmt;

use crate::LARGEST_HEAP;

/// Why a query was refused. Each `String` is the name of the parameter at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum QueryError {
    /// It is not there.
    Missing(String),
    /// It is there more than once.
    Repeated(String),
    /// It is not a number from 0 to `LARGEST_HEAP`.
    BadSize(String),
    /// `P0` is not 0, 1 or -1.
    BadTurn,
    /// Any other fault. The given code uses this.
    Other {
        /// The parameter.
        name: String,
        /// The rest of a sentence that begins with its name.
        why: String,
    },
}

impl QueryError {
    pub(crate) fn other(name: &str, why: impl fmt::Display) -> Self {
        let (name, why) = (name.to_owned(), why.to_string());
        Self::Other { name, why }
    }
}

impl fmt::Display for QueryError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Missing(name) => write!(f, "{name} is missing."),
            Self::Repeated(name) => write!(f, "{name} is given more than once."),
            Self::BadSize(name) => {
                write!(f, "{name} must be a whole number from 0 to {LARGEST_HEAP}.")
            }
            Self::BadTurn => write!(f, "P0 must be 0, 1 or -1."),
            Self::Other { name, why } => write!(f, "{name} {why}."),
        }
    }
}

impl std::error::Error for QueryError {}

/// Makes a missing parameter `None`, and leaves every other fault an error.
pub(crate) fn optional<T>(found: Result<T, QueryError>) -> Result<Option<T>, QueryError> {
    match found {
        Err(QueryError::Missing(_)) => Ok(None),
        found => found.map(Some),
    }
}
