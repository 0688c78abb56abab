//! From the lines of a config to its keys and values.

use std::io::BufRead;

use crate::{ConfigError, bare};

/// One `KEY=VALUE` line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setting {
    /// Its line in the file. The first is 1.
    pub line: usize,
    /// In capitals.
    pub key: String,
    /// Without the spaces, quotes or comment around it.
    pub value: String,
}

// Exercise 3
/// The key and the value of a line, which the first `=` separates.
///
/// The key is trimmed and put in capitals, and the value is cleaned by `bare`. Returns `None` if
/// there is no `=`, or no key before it.
pub fn split_setting(text: &str) -> Option<(String, String)> {
    todo!("exercise 3: return the key and the value of this line")
}

// Exercise 4
/// Every setting, in order. Blank lines are skipped, and so are those that start with `#`, even
/// after some spaces.
///
/// Any other line that `split_setting` refuses is a `NotASetting`. A failure to read is passed on.
pub fn read_settings(input: impl BufRead) -> Result<Vec<Setting>, ConfigError> {
    todo!("exercise 4: read every setting of the config")
}
