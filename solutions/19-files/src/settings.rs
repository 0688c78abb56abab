//! From the lines of a config to its keys and values.

use std::io::BufRead;

use crate::{ConfigError, bare};

// ANCHOR: setting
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
// ANCHOR_END: setting

// ANCHOR: split_setting
/// The key and the value of a line, which the first `=` separates.
///
/// The key is trimmed and put in capitals, and the value is cleaned by `bare`. Returns `None` if
/// there is no `=`, or no key before it.
pub fn split_setting(text: &str) -> Option<(String, String)> {
    let (key, value) = text.split_once('=')?;
    let key = key.trim().to_uppercase();
    if key.is_empty() {
        return None;
    }
    Some((key, bare(value).to_string()))
}
// ANCHOR_END: split_setting

// ANCHOR: read_settings
/// Every setting, in order. Blank lines are skipped, and so are those that start with `#`, even
/// after some spaces.
///
/// Any other line that `split_setting` refuses is a `NotASetting`. A failure to read is passed on.
pub fn read_settings(input: impl BufRead) -> Result<Vec<Setting>, ConfigError> {
    let mut settings = Vec::new();
    for (line, text) in (1..).zip(input.lines()) {
        let text = text?;
        let text = text.trim();
        if text.is_empty() || text.starts_with('#') {
            continue;
        }
        let (key, value) = split_setting(text).ok_or(ConfigError::NotASetting { line })?;
        settings.push(Setting { line, key, value });
    }
    Ok(settings)
}
// ANCHOR_END: read_settings
